//! The worth of one position, in one call.

use crate::coach::Coach;
use crate::effort::Effort;
use crate::knowledge::Knowledge;
use crate::worth::Worth;
use kryziukai_engine::limits::Limits;
use kryziukai_rules::Board;

impl Coach {
    /// The worth of a position for the side to move, without that of each cell. This goes on until
    /// the worth is exact or the limits are reached, counting nodes as [`Coach::nodes`] does.
    pub fn evaluate(&mut self, board: &Board, limits: &Limits) -> Worth {
        self.begin_task();
        let (mut position, start) = (Knowledge::new(board.clone()), self.nodes());
        for round in 0.. {
            let is_exact = position.is_proved() && !position.lacks_length();
            if is_exact || limits.reached(self.nodes() - start) {
                break;
            }
            let effort = Effort::of_round(round, limits);
            if !position.is_proved() {
                position.estimate(self, effort);
                position.prove(self, effort);
            }
            position.find_length(self, effort);
        }
        position.worth(board.to_move(), 0)
    }
}
