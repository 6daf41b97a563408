//! The position as a Gomocup manager describes it: our stones and the opponent's.
//!
//! The protocol does not say who began, and lets stones be listed and taken back in any order.
//! A [`Board`] is therefore made up only when it is time to move.

use super::Point;
use anyhow::{Context, ensure};
use kryziukai_engine::rules::{Board, Cell, Game};

/// Whose stone it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Us,
    Opponent,
}

/// The stones of one game, in the order in which they came.
#[derive(Clone, Debug)]
pub struct Stones {
    pub game: Game,
    placed: Vec<(Cell, Owner)>,
}

impl Stones {
    pub fn new(game: Game) -> Stones {
        let placed = Vec::new();
        Stones { game, placed }
    }

    pub fn place(&mut self, point: Point, owner: Owner) -> anyhow::Result<()> {
        let cell = point.cell(self.game).ok();
        let cell = cell.with_context(|| format!("{point} is outside the board"))?;
        ensure!(self.find(point).is_none(), "{point} is taken");
        self.placed.push((cell, owner));
        Ok(())
    }

    pub fn take_back(&mut self, point: Point) -> anyhow::Result<()> {
        let index = self
            .find(point)
            .with_context(|| format!("{point} holds no stone"))?;
        self.placed.remove(index);
        Ok(())
    }

    fn find(&self, point: Point) -> Option<usize> {
        self.placed
            .iter()
            .position(|&(cell, _)| Point::of(cell) == point)
    }

    /// A game that leads to these stones with us to move.
    pub fn board(&self) -> anyhow::Result<Board> {
        let [ours, theirs] = [Owner::Us, Owner::Opponent].map(|wanted| {
            let owned = self.placed.iter().filter(|(_, owner)| *owner == wanted);
            owned.map(|&(cell, _)| cell).collect::<Vec<_>>()
        });
        let (own, other) = (ours.len(), theirs.len());
        ensure!(
            other == own || other == own + 1,
            "it cannot be our turn with {own} stones against {other}"
        );
        let sides = if own == other {
            [ours, theirs]
        } else {
            [theirs, ours]
        };
        let moves = (0..own + other).map(|ply| sides[ply % 2][ply / 2]);
        Board::after(self.game, moves)
            .ok()
            .context("the game is over")
    }
}
