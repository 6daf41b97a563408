//! Games of self-play, as they are kept on disk.
//!
//! A game is its width, height and number of turns, a byte each, and then four bytes a turn: the
//! cell played, the cell that the search chose, and the search's score.

use anyhow::{Context, Result};
use kryziukai_rules::{Cell, Game};

/// The K of every game that the network learns from.
pub const K: usize = 5;
/// Stands for the choice in a position that was not searched.
const UNSEARCHED: u8 = u8::MAX;

/// What the search said of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Label {
    pub best: Cell,
    /// The mover's expected result, in thousandths.
    pub score: i16,
}

/// One move, with the label of the position before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SearchedMove {
    pub played: Cell,
    pub label: Option<Label>,
}

/// One game.
#[derive(Clone, Debug, PartialEq)]
pub struct SelfPlayGame {
    pub game: Game,
    pub turns: Vec<SearchedMove>,
}

impl SelfPlayGame {
    /// Appends the game to the bytes of a file.
    pub fn write(&self, bytes: &mut Vec<u8>) {
        bytes.extend([self.game.width(), self.game.height(), self.turns.len()].map(|n| n as u8));
        for SearchedMove { played, label } in &self.turns {
            let best = label.map_or(UNSEARCHED, |label| label.best.index() as u8);
            bytes.extend([played.index() as u8, best]);
            bytes.extend(label.map_or(0, |label| label.score).to_le_bytes());
        }
    }

    /// The games in the bytes of a file.
    pub fn read_all(mut bytes: &[u8]) -> Result<Vec<SelfPlayGame>> {
        let mut records = Vec::new();
        while !bytes.is_empty() {
            let (&header, rest) = bytes.split_first_chunk().context("a game is cut short")?;
            let [width, height, turns] = <[u8; 3]>::map(header, usize::from);
            let (turns, rest) = rest
                .split_at_checked(4 * turns)
                .context("a game is cut short")?;
            records.push(SelfPlayGame {
                game: Game::new(width, height, K)?,
                turns: turns.as_chunks().0.iter().map(read_turn).collect(),
            });
            bytes = rest;
        }
        Ok(records)
    }
}

fn read_turn(&[played, best, low, high]: &[u8; 4]) -> SearchedMove {
    SearchedMove {
        played: Cell::from_index(played.into()),
        label: (best != UNSEARCHED).then_some(Label {
            best: Cell::from_index(best.into()),
            score: i16::from_le_bytes([low, high]),
        }),
    }
}
