//! Whole games of War: the linked lists against `VecDeque`s, and two threads against one.

#[path = "../../war/tests/war/deque_game.rs"]
mod deque_game;
mod ratio;

use std::hint::black_box;
use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, Throughput};
use war::cards::Heap;
use war::rules::{Game, Outcome, Pickup, Seed};
use war::statistics::Simulation;

use self::deque_game::DequeGame;
use self::ratio::Comparison;

const ORDERS: [Pickup; 4] = [
    Pickup::WinnerFirst,
    Pickup::LoserFirst,
    Pickup::Player1First,
    Pickup::Random,
];
const GAMES_PER_ROUND: u64 = 500;
/// Enough that starting a thread, and waiting for its last batch, hardly count.
const GAMES_PER_SIMULATION: u64 = 400_000;

/// Builds, shuffles and deals a deck, plays it out, and gives its nodes back.
fn on_lists<'heap>(heap: &'heap Heap<'heap>, pickup: Pickup, seed: Seed) -> (Outcome, u64) {
    let mut game = Game::shuffled(heap, pickup, seed);
    (game.play_out(), game.steps())
}

/// A round of games, new ones each time: a processor would learn the branches of repeated deals.
fn rounds(pickup: Pickup, mut play: impl FnMut(Pickup, Seed) -> (Outcome, u64)) -> impl FnMut() {
    let mut seeds = (0..).map(Seed);
    move || {
        for seed in seeds.by_ref().take(GAMES_PER_ROUND as usize) {
            black_box(play(black_box(pickup), seed));
        }
    }
}

fn list_rounds<'heap>(heap: &'heap Heap<'heap>, pickup: Pickup) -> impl FnMut() {
    rounds(pickup, move |pickup, seed| on_lists(heap, pickup, seed))
}

fn deque_rounds(pickup: Pickup) -> impl FnMut() {
    let mut deques = DequeGame::default();
    rounds(pickup, move |pickup, seed| {
        deques.play_shuffled(pickup, seed)
    })
}

fn simulations(threads: usize) -> impl FnMut() {
    let simulation = Simulation {
        games: GAMES_PER_SIMULATION,
        pickup: Pickup::default(),
        seed: Seed(1),
    };
    let threads = NonZeroUsize::new(threads).expect("at least one thread");
    move || {
        black_box(
            simulation
                .run(threads, &AtomicBool::new(false), |_| ())
                .expect("threads start"),
        );
    }
}

fn time_games(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("war");
    group.throughput(Throughput::Elements(GAMES_PER_ROUND));
    let heap = Heap::new();
    for pickup in ORDERS {
        let (mut lists, mut deques) = (list_rounds(&heap, pickup), deque_rounds(pickup));
        group.bench_function(BenchmarkId::new("lists", pickup), |bencher| {
            bencher.iter(&mut lists)
        });
        group.bench_function(BenchmarkId::new("VecDeque", pickup), |bencher| {
            bencher.iter(&mut deques)
        });
    }
    group.finish();
}

fn print_ratios() {
    println!("\nwar: millions of games a second, and the median ratio of rounds run in turn");
    let heap = Heap::new();
    for pickup in ORDERS {
        let comparison = Comparison::run(
            GAMES_PER_ROUND,
            801,
            list_rounds(&heap, pickup),
            deque_rounds(pickup),
        );
        println!("  {pickup:14} lists : VecDeque    {comparison}");
    }
    let comparison = Comparison::run(GAMES_PER_SIMULATION, 15, simulations(2), simulations(1));
    println!(
        "  {:14} 2 threads : 1       {comparison}",
        Pickup::default()
    );
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .sample_size(10)
        .configure_from_args();
    time_games(&mut criterion);
    criterion.final_summary();
    print_ratios();
}
