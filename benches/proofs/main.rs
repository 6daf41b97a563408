//! The solver: each proof from nothing, with its certificate written and checked; then two threads
//! against one, and positions of the largest boards.

mod positions;
mod threads;

use kryziukai::check::Certificate;
use kryziukai::solve::{Resources, attempt};
use kryziukai_engine::limits::Limits;
use kryziukai_rules::{Board, Game};
use std::error::Error;
use std::path::Path;
use std::time::Instant;

fn main() -> Result<(), Box<dyn Error>> {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench.proof");
    let resources = Resources {
        limits: Limits::default(),
        table_bytes: 1 << 30,
        threads: 1,
    };
    println!("Game      Value      Nodes  Evaluations   Solve   Check  Certificate");
    for (width, height, k) in [(7, 7, 5), (9, 8, 6), (8, 4, 4)] {
        let game = Game::new(width, height, k)?;
        let solved = attempt(&Board::new(game), &resources, Some(&file))?;
        let start = Instant::now();
        let certificate = Certificate::open(&file)?;
        certificate.verify()?;
        println!(
            "{game:<9} {:<5} {:>10} {:>12} {:>6.3}s {:>6.3}s {:>10} B",
            certificate.value,
            solved.nodes,
            solved.evaluations,
            solved.time.as_secs_f64(),
            start.elapsed().as_secs_f64(),
            file.metadata()?.len(),
        );
    }
    threads::measure(&resources)?;
    positions::measure(&resources)
}
