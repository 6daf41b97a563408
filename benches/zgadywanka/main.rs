//! Timings of zgadywanka, its two ratios against C, and the table of profits.
//!
//! Cargo runs benchmarks in the order of their names, so `cargo bench` ends with that table.

mod c;
#[path = "../profit/main.rs"]
mod profit;

use std::hint::black_box;
use std::io;
use std::time::Duration;

use casino_harness::{Contest, Dealer, ILE_LICZB, Numbers, Seed};
use criterion::{Criterion, SamplingMode, Throughput};
use zga::BuiltIn;
use zga::judge::Session;

use c::Module;

/// Far too many for the branch predictor to learn.
const GAMES: usize = 100_000;

fn main() {
    let mut dealer = Dealer::new(Seed::new(1));
    let games: Vec<_> = (0..GAMES).map(|_| dealer.deal()).collect();
    let (ours, baseline) = (Module::ours(), Module::baseline());
    for &numbers in &games {
        assert_eq!(ours.play(numbers), baseline.play(numbers));
    }

    let mut criterion = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    timings(&mut criterion, &games);
    criterion.final_summary();

    let in_plain_c = || answer_all(baseline, &games);
    let calls = race(60, in_plain_c, || answer_all(ours, &games));
    let nanoseconds = calls.map(|seconds| seconds * 1e9 / (GAMES * ILE_LICZB) as f64);
    report("kolejna_liczba", "ns a call", nanoseconds);

    let contests = race(15, c::run_driver, || play_contest(Contest::OLYMPIAD_GAMES));
    let milliseconds = contests.map(|seconds| seconds * 1e3);
    report("kasyno", "ms a million games", milliseconds);

    println!();
    profit::main();
}

/// Every timing is per number.
fn timings(criterion: &mut Criterion, games: &[Numbers]) {
    let lines: String = games
        .as_flattened()
        .iter()
        .map(|x| format!("{x:.12}\n"))
        .collect();
    let mut group = criterion.benchmark_group("zgadywanka");
    group.sampling_mode(SamplingMode::Flat);
    group.throughput(Throughput::Elements((GAMES * ILE_LICZB) as u64));
    for (name, module) in [
        ("kolejna_liczba", Module::ours()),
        ("plain C", Module::baseline()),
    ] {
        group.bench_function(name, |bencher| bencher.iter(|| answer_all(module, games)));
    }
    group.bench_function("kasyno", |bencher| {
        bencher.iter(|| play_contest(GAMES as u64))
    });
    group.bench_function("piped lines", |bencher| {
        bencher.iter(|| Session::new(lines.as_bytes(), io::sink()).serve().unwrap());
    });
    group.finish();
}

fn answer_all(module: Module, games: &[Numbers]) {
    for &numbers in games {
        black_box(module.play(numbers).answers);
    }
}

/// Deals, calls and judges as `kasyno` does, with every call made through a pointer.
fn play_contest(games: u64) {
    let seed = Seed::new(1);
    let mut player = black_box(BuiltIn::Optimal.player(seed));
    black_box(Contest { games, seed }.play(&mut *player));
}

/// The best time of each, in processor seconds, to which other programs do not add. The two take
/// turns, so that a period in which the machine is slow affects both.
fn race(rounds: u32, theirs: impl Fn(), ours: impl Fn()) -> [f64; 2] {
    let mut best = [f64::INFINITY; 2];
    for _ in 0..rounds {
        for (best, work) in best.iter_mut().zip([&theirs as &dyn Fn(), &ours]) {
            let start = c::processor_seconds();
            work();
            *best = best.min(c::processor_seconds() - start);
        }
    }
    best
}

fn report(what: &str, unit: &str, [theirs, ours]: [f64; 2]) {
    let ratio = theirs / ours;
    println!("{what}: {ours:.1} {unit}, C {theirs:.1}: {ratio:.2}x as fast");
}
