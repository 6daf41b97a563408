//! The position as a Gomocup manager describes it: our stones and the opponent's.
//!
//! The protocol does not say who began, and lets stones be listed and taken back in any order.
//! A [`Board`] is therefore built only when it is time to move.

use super::Point;
use anyhow::{Context, ensure};
use kryziukai_rules::{Board, Cell, CellSet, Game};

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

    pub fn of(&self, wanted: Owner) -> impl Iterator<Item = Cell> {
        let owned = self
            .placed
            .iter()
            .filter(move |(_, owner)| *owner == wanted);
        owned.map(|&(cell, _)| cell)
    }

    pub fn free(&self) -> CellSet {
        self.game.cells() - self.placed.iter().map(|&(cell, _)| cell).collect()
    }

    /// Whether the board is full, or somebody has five in a row.
    pub fn is_over(&self) -> bool {
        let has_won = |owner| {
            let stones: CellSet = self.of(owner).collect();
            self.game.lines().any(|line| stones.covers(line))
        };
        self.free().is_empty() || has_won(Owner::Us) || has_won(Owner::Opponent)
    }

    /// A game that leads to these stones with us to move, if their numbers allow one.
    pub fn as_game(&self) -> Option<Board> {
        let [ours, theirs] =
            [Owner::Us, Owner::Opponent].map(|owner| Vec::from_iter(self.of(owner)));
        let sides = match theirs.len().checked_sub(ours.len())? {
            0 => [ours, theirs],
            1 => [theirs, ours],
            _ => return None,
        };
        let moves = (0..self.placed.len()).map(|ply| sides[ply % 2][ply / 2]);
        Board::after(self.game, moves).ok()
    }
}
