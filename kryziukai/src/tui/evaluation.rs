//! What the engine thinks of a live game.
//!
//! The screen calls a win proved only after the coach has confirmed it, so that it always agrees
//! with `analyse`. Until then it says that the engine expects a win.

use super::background::Background;
use crate::coach;
use kryziukai_coach::Worth;
use kryziukai_engine::limits::Limits;
use kryziukai_engine::search::Verdict;
use kryziukai_rules::{Board, Mark};
use std::fmt;

/// The work for a confirmation: about half a second.
const PROOF_NODES: u64 = 1_000_000;

/// A verdict, and the check of it.
pub struct Evaluation {
    mark: Mark,
    verdict: Verdict,
    /// The side to move on the board that is checked, and the worth for it.
    check: Option<(Mark, Background<Worth>)>,
}

impl Evaluation {
    /// The verdict for `mark` on this board. A win counts the moves still to be made.
    pub fn new(board: &Board, mark: Mark, verdict: Verdict) -> Evaluation {
        let check = matches!(verdict, Verdict::Win(_) | Verdict::Loss(_)).then(|| {
            let mover = board.to_move();
            let board = board.clone();
            let work = Background::start(Limits::nodes(PROOF_NODES), move |limits, publish| {
                publish(coach::new_coach().evaluate(&board, limits));
            });
            (mover, work)
        });
        Evaluation {
            mark,
            verdict,
            check,
        }
    }
}

/// A worth for the side to move, in words that name the side.
pub fn in_words(mover: Mark, worth: Worth) -> String {
    match worth {
        Worth::Win(length) => format!("proved win in {length} for {mover}"),
        Worth::Loss(length) => in_words(!mover, Worth::Win(length)),
        Worth::Draw => "proved draw".into(),
        Worth::Estimate(score) => {
            format!(
                "estimate {:.0}% for {mover}",
                50.0 + f32::from(score) / 20.0
            )
        }
        Worth::Unknown => "no estimate".into(),
    }
}

impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let checked =
            (self.check.as_ref()).and_then(|(mover, work)| Some((*mover, work.latest()?)));
        let words = match (checked, self.verdict) {
            (Some((mover, worth)), _) if worth.value().is_some() => in_words(mover, worth),
            (_, Verdict::Win(_)) => format!("expects {} to win", self.mark),
            (_, Verdict::Loss(_)) => format!("expects {} to win", !self.mark),
            (_, Verdict::Draw) => in_words(self.mark, Worth::Draw),
            (_, Verdict::Estimate(score)) => in_words(self.mark, Worth::Estimate(score)),
        };
        write!(f, "Engine: {words}")
    }
}
