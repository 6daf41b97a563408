//! Training samples: positions, each with a target for the value and for the policy.
//!
//! The target for the value is that of TD(λ) (Sutton, "Learning to Predict by the Methods of
//! Temporal Differences", 1988). It blends the search's score with the next position's target,
//! which knows more about how the game went on. With λ = 0.8, a score of 0.1 and a next target of
//! 0.6 for the same side, it is 0.2 · 0.1 + 0.8 · 0.6 = 0.5. After a random move the later
//! scores say nothing about the position, so the target is its own score.

use super::record::SelfPlayGame;
use kryziukai_engine::search::network::PatternBoard;
use kryziukai_rules::Board;

/// λ: the share of a target that comes from the next position's.
const LAMBDA: f32 = 0.8;

/// One position, as the network sees it.
pub struct Sample {
    /// The classes of the live cells: the best move, then the other moves, then the rest.
    pub cells: Box<[[u8; 8]]>,
    /// How many of the cells the policy chooses among. It is 0 in a lost position.
    pub moves: usize,
    /// The mover's expected result, from -1 to 1.
    pub target: f32,
}

/// The positions of a game in which the search would ask the network.
pub fn samples(record: &SelfPlayGame) -> Vec<Sample> {
    let mut position = PatternBoard::new(&Board::new(record.game));
    let mut positions = Vec::new();
    for turn in &record.turns {
        positions.push(position.clone());
        position.play(turn.played);
    }
    let mut samples = Vec::new();
    let mut next_target: Option<f32> = None;
    for (turn, position) in record.turns.iter().zip(positions).rev() {
        let Some(label) = turn.label else { break };
        let input = position.network_input();
        let own = f32::from(label.score) / 1000.0;
        // A forced move is hardly searched, so its own score is ignored.
        let lambda = if input.is_some() { LAMBDA } else { 1.0 };
        let following = next_target.filter(|_| turn.played == label.best && own.abs() < 1.0);
        let target = following.map_or(own, |next| (1.0 - lambda) * own - lambda * next);
        next_target = Some(target);
        if let Some((live, moves)) = input {
            let mut cells: Vec<_> = live.iter().collect();
            cells.sort_by_key(|&cell| (cell != label.best, !moves.contains(cell)));
            samples.push(Sample {
                cells: cells
                    .iter()
                    .map(|&cell| position.classes_at(cell))
                    .collect(),
                moves: if own > -1.0 { moves.len() } else { 0 },
                target,
            });
        }
    }
    samples
}
