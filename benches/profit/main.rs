//! The table of profits, which the benchmark `zgadywanka` also ends with.

/// Says where to measure another strategy, and prints the table.
pub fn main() {
    println!(
        "To measure your own strategy, put it in zgadywanka/zga_rs/zga.rs and run `cargo bench` there."
    );
    println!("\n{}", zga::casino().profit_table());
}
