//! The search: its nodes a second, the time that two threads save, and the cost of a move.

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use kryziukai::bench::{positions, search};
use kryziukai_engine::search::network::PatternBoard;
use std::hint::black_box;
use std::time::Duration;

/// Deep enough that starting a thread takes no share of the time.
const DEPTH: u8 = 10;

/// The same depth on one thread and on two. Both are credited with the nodes that one needs, so
/// the throughputs compare as the times do.
fn searches(criterion: &mut Criterion) {
    let boards = positions();
    let search_all = |threads| -> u64 {
        let reports = boards.iter().map(|board| search(board, DEPTH, threads));
        reports.map(|report| report.nodes).sum()
    };
    let mut group = criterion.benchmark_group("kryziukai/search");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.throughput(Throughput::Elements(search_all(1)));
    for threads in [1, 2] {
        group.bench_function(BenchmarkId::new("threads", threads), |bencher| {
            bencher.iter(|| search_all(threads));
        });
    }
}

/// A move with all its threats: from the position before it, and from the bare board.
fn moves(criterion: &mut Criterion) {
    let longest = positions()
        .into_iter()
        .max_by_key(|board| board.moves().len());
    let mut board = longest.expect("there are positions");
    let after = board.clone();
    let cell = board.undo().expect("there are stones");
    let before = PatternBoard::new(&board);
    let mut group = criterion.benchmark_group("kryziukai/move");
    group.bench_function("incremental", |bencher| {
        bencher.iter(|| {
            let mut next = black_box(&before).clone();
            next.play(black_box(cell));
            black_box(&next);
        });
    });
    group.bench_function("from scratch", |bencher| {
        bencher.iter(|| PatternBoard::new(black_box(&after)));
    });
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(3))
        .configure_from_args();
    searches(&mut criterion);
    moves(&mut criterion);
    criterion.final_summary();
}
