//! Whole games of War: the linked lists against `VecDeque`s, and two threads against one.

mod ratio;
#[path = "../../war/tests/war/rival.rs"]
mod rival;

use std::hint::black_box;
use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, Throughput};
use war::cards::Heap;
use war::rules::{Game, Outcome, Pickup, Seed};
use war::survey::Survey;

use self::ratio::Race;
use self::rival::Rival;

const ORDERS: [Pickup; 4] = [
    Pickup::WinnerFirst,
    Pickup::LoserFirst,
    Pickup::Player1First,
    Pickup::Random,
];
const GAMES_A_ROUND: u64 = 500;
/// Enough that starting a thread, and waiting for its last batch, hardly count.
const GAMES_A_SURVEY: u64 = 400_000;

/// Builds, shuffles and deals a deck, plays it out, and gives its nodes back.
fn on_lists(heap: &Heap, pickup: Pickup, seed: Seed) -> (Outcome, u64) {
    let mut game = Game::shuffled(heap, pickup, seed);
    (game.play_out(), game.steps())
}

/// A round of games, new ones each time: a processor would learn the branches of repeated deals.
fn rounds(pickup: Pickup, mut play: impl FnMut(Pickup, Seed) -> (Outcome, u64)) -> impl FnMut() {
    let mut seeds = (0..).map(Seed);
    move || {
        for seed in seeds.by_ref().take(GAMES_A_ROUND as usize) {
            black_box(play(black_box(pickup), seed));
        }
    }
}

fn list_rounds(pickup: Pickup) -> impl FnMut() {
    let heap = Heap::new();
    rounds(pickup, move |pickup, seed| on_lists(&heap, pickup, seed))
}

fn rival_rounds(pickup: Pickup) -> impl FnMut() {
    let mut rival = Rival::default();
    rounds(pickup, move |pickup, seed| {
        rival.play_shuffled(pickup, seed)
    })
}

fn surveys(threads: usize) -> impl FnMut() {
    let survey = Survey {
        games: GAMES_A_SURVEY,
        pickup: Pickup::default(),
        seed: Seed(1),
    };
    let threads = NonZeroUsize::new(threads).expect("at least one thread");
    move || {
        black_box(
            survey
                .run(threads, &AtomicBool::new(false), |_| ())
                .expect("threads start"),
        );
    }
}

fn time_games(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("war");
    group.throughput(Throughput::Elements(GAMES_A_ROUND));
    for pickup in ORDERS {
        let (mut lists, mut rival) = (list_rounds(pickup), rival_rounds(pickup));
        group.bench_function(BenchmarkId::new("lists", pickup), |bencher| {
            bencher.iter(&mut lists)
        });
        group.bench_function(BenchmarkId::new("VecDeque", pickup), |bencher| {
            bencher.iter(&mut rival)
        });
    }
    group.finish();
}

fn print_ratios() {
    println!("\nwar: millions of games a second, and the median ratio of rounds run in turn");
    for pickup in ORDERS {
        let race = Race::run(
            GAMES_A_ROUND,
            801,
            list_rounds(pickup),
            rival_rounds(pickup),
        );
        println!("  {pickup:14} lists : VecDeque    {race}");
    }
    let race = Race::run(GAMES_A_SURVEY, 15, surveys(2), surveys(1));
    println!("  {:14} 2 threads : 1       {race}", Pickup::default());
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
