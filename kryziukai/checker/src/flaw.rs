//! The ways in which a proof can fail.

use kryziukai_rules::Cell;

/// Why a proof is invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    /// The bytes are no step, or a link does not point backwards.
    #[error("a step is malformed")]
    Malformed,
    /// A step that is not allowed for this goal, or on this turn.
    #[error("a step does not apply to its position")]
    Misplaced,
    /// A move of the opponent has no reply.
    #[error("the move {0} has no reply")]
    Unanswered(Cell),
    /// Two pairs share a cell, or one holds the start of its cycle.
    #[error("the cell {0} is set aside twice in one step")]
    Overlap(Cell),
    /// The opponent completes a line.
    #[error("the opponent completes a line")]
    Lost,
    /// The proof ends before the goal is certain.
    #[error("the proof ends before its goal is reached")]
    Unfinished,
}

pub fn require(condition: bool, flaw: Flaw) -> Result<(), Flaw> {
    if condition { Ok(()) } else { Err(flaw) }
}
