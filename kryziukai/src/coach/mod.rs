//! Telling a person what went wrong: in a position, in a game, and in a program.
//!
//! The thinking is [`kryziukai_coach`]'s. Here it gets a clock, and its results get their words.

pub mod analyse;
pub mod review;

use kryziukai_coach::{Analysis, Coach, Review};
use kryziukai_engine::limits::Limits;
use kryziukai_engine::rules::Board;

/// The coach's tables take up to this much, and far less on small boards.
const MEMORY_BYTES: usize = 128 << 20;
/// The part of the limits that is kept for tracing the best line, in percent.
const LINE_PERCENT: u32 = 6;
/// Once every value is proved, the lengths of the wins get this part of what is left.
const LENGTHS_PERCENT: u32 = 30;

/// A coach with as much memory as the system will spare.
pub fn hire() -> Coach {
    Coach::new(kryziukai_arena::room::table_bytes(MEMORY_BYTES))
}

/// Analyses a position until that is done, or the limits are reached.
pub fn analyse(board: &Board, coach: &mut Coach, limits: &Limits) -> Analysis {
    let (mut analysis, start) = (Analysis::new(board), coach.nodes());
    let stages = [
        (100 - LINE_PERCENT, Analysis::is_proved as fn(&_) -> _),
        (LENGTHS_PERCENT, Analysis::is_done),
    ];
    for (percent, is_over) in stages {
        let (share, before) = (limits.share(percent, coach.nodes() - start), coach.nodes());
        while !is_over(&analysis) && !share.reached(coach.nodes() - before) {
            analysis.step(coach, &share);
        }
    }
    analysis.trace_line(coach, limits);
    analysis
}

/// Goes on with a review until it is done, or the limits are reached.
pub fn work_on(review: &mut Review, coach: &mut Coach, limits: &Limits) {
    let start = coach.nodes();
    while !review.is_done() && !limits.reached(coach.nodes() - start) {
        review.step(coach, limits);
    }
}
