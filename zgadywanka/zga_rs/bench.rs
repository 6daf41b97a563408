//! `cargo bench`: how long a call of `zga.rs` takes, and then its profit beside the optimum's.

mod zga;

use std::hint::black_box;

use casino_harness::{Dealer, Seed, Strategy, ILE_LICZB};
use criterion::Criterion;

/// Far too many for the branch predictor to learn.
const GAMES: usize = 100_000;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    time_a_call(&mut criterion);
    criterion.final_summary();

    let casino = reference::casino().with_module::<zga::Zga>("zga.rs");
    println!("{}", casino.profit_table());
}

/// One iteration is one call of `kolejna_liczba`. Every ninth includes a call of `nowa_rozgrywka`.
fn time_a_call(criterion: &mut Criterion) {
    let mut dealer = Dealer::new(Seed::new(1));
    let numbers: Vec<_> = (0..GAMES).flat_map(|_| dealer.deal()).collect();
    let mut calls = numbers.iter().enumerate().cycle();

    let mut player: Box<dyn Strategy> = black_box(Box::<zga::Zga>::default());
    player.inicjalizuj();
    criterion.bench_function("zga.rs/kolejna_liczba", |bencher| {
        bencher.iter(|| {
            let (index, &x) = calls.next().expect("a cycle has no end");
            if index % ILE_LICZB == 0 {
                player.nowa_rozgrywka();
            }
            player.kolejna_liczba(x)
        })
    });
}
