//! The root of the search: iterative deepening with aspiration windows.
//!
//! The root is searched to depth 1, then 2, and so on. So there is an answer whenever time runs out,
//! and each iteration finds the best moves of the last one in the table. The score rarely changes
//! much, so an iteration begins with a narrow window around the last score, which prunes more.
//! After a score of 100 that is (36, 164). If the score falls outside, the window is widened.
//!
//! See <https://www.chessprogramming.org/Iterative_Deepening> and
//! <https://www.chessprogramming.org/Aspiration_Windows>.

use super::depth::PLY;
use super::job::SearchJob;
use super::ordering::Ranking;
use super::pvs::{SearchThread, Stopped};
use crate::rules::{Cell, CellSet};
use crate::search::patterns::{PatternBoard, Tactics};
use crate::search::score::{Score, Window};
use std::sync::atomic::Ordering::Relaxed;

/// The deepest iteration.
const MAX_DEPTH: u8 = 120;
/// The first window of an iteration reaches this far on each side of the last score.
const ASPIRATION_MARGIN: i32 = 64;

/// What one thread found.
#[derive(Clone, Copy)]
pub struct RootResult {
    pub cell: Cell,
    pub score: Score,
    pub depth: u8,
    pub nodes: u64,
}

/// The moves that the threats leave: a best move is among them. There are none if no line is live.
pub fn relevant_moves(position: &PatternBoard) -> CellSet {
    let (ours, theirs) = (position.ours(), position.theirs());
    match position.tactics() {
        Tactics::Choose(moves) => moves,
        _ => [ours.fives, theirs.fives, ours.forks, theirs.forks]
            .into_iter()
            .find(|cells| !cells.is_empty())
            .unwrap_or_default(),
    }
}

/// Searches ever deeper, from `first_depth` on, until the job is done.
pub fn deepen(job: &SearchJob, first_depth: u8) -> RootResult {
    let mut thread = SearchThread::new(job);
    let estimate = thread.evaluate(job.root);
    let mut ranking = Ranking::EMPTY;
    thread.rank(job.root, job.moves, &mut ranking);
    let (best_rated, _) = ranking.pop().expect("there is a move");
    let (mut completed, mut last_score) = (0, Score::DRAW);
    for depth in first_depth..=job.limits.depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH) {
        let Ok(score) = aspiration_search(&mut thread, depth) else {
            break;
        };
        let was_forced = last_score.is_win() || last_score.is_loss();
        (completed, last_score) = (depth, score);
        // One more iteration after a forced result finds a shorter win, or a longer defence.
        if job.moves.len() == 1 || was_forced {
            break;
        }
    }
    job.done.store(true, Relaxed);
    let (cell, score) = thread.best.unwrap_or((best_rated, estimate));
    // One good move proves a win, but it takes a whole iteration to prove a loss.
    let score = if last_score.is_loss() {
        last_score
    } else {
        score.max(-Score::MAX_ESTIMATE)
    };
    RootResult {
        cell,
        score,
        depth: completed,
        nodes: thread.visited(),
    }
}

/// One iteration, in a window around the last score that widens until it holds the new one.
fn aspiration_search(thread: &mut SearchThread, depth: u8) -> Result<Score, Stopped> {
    let job = thread.job;
    let mut margin = ASPIRATION_MARGIN;
    let mut window = Window {
        alpha: -Score::INFINITE,
        beta: Score::INFINITE,
    };
    if let Some((_, score)) = thread.best {
        (window.alpha, window.beta) = (score - margin, score + margin);
    }
    loop {
        let known = thread.best;
        thread.evaluate(job.root);
        let first = known.map(|(cell, _)| cell);
        let result =
            thread.search_moves(job.root, job.moves, first, i32::from(depth) * PLY, window);
        let (_, score) = result?;
        margin *= 2;
        if score <= window.alpha {
            window.alpha = score - margin;
        } else if score >= window.beta {
            window.beta = score + margin;
        } else {
            return Ok(score);
        }
    }
}
