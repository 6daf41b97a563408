//! What the search asks of a position, whether the defender only blocks or also threatens.

use super::grid::RowSet;
use super::guide::{Codes, Sight};
use super::node::{Need, Node};
use crate::key::Key;
use crate::log::Log;
use crate::position::{Pair, Position};
use crate::step::Link;
use kryziukai_rules::{Cell, CellSet, Game};

/// A position in which the lines of so many sides count: the attacker's alone, or both.
pub trait Ground<'a, const SIDES: usize>: Clone {
    /// The cuts of the matching that are tried without gain after a reply that may never be played,
    const BRIEF: u32;
    /// and in a position whose moves would all need an answer, and which they inherit.
    const THOROUGH: u32;

    /// The attacker's lines and their matching.
    fn node(&self) -> &Node<'a>;

    /// The same, for a repair.
    fn node_mut(&mut self) -> &mut Node<'a>;

    /// The key with the attacker to move.
    fn key(&self) -> Key;

    /// The key after the defender's move.
    fn key_after(&self, reply: Cell) -> Key;

    /// The position after the attacker's move.
    fn attacked(&self, cell: Cell) -> Self;

    /// Makes the defender's move, and returns the rows whose matching needs repair.
    fn reply(&mut self, cell: Cell) -> RowSet;

    /// The cells that the defender could move on.
    fn free(&self) -> CellSet;

    /// If the attacker were to move and win quickly: the cells on which a reply might prevent it.
    fn threat(&self) -> Option<CellSet>;

    /// With the defender to move: the only replies worth a look, if they are few.
    fn urgent_replies(&self) -> Option<CellSet> {
        self.threat()
    }

    /// With the attacker to move: sets pairs aside, adding them to `pairs`, and says what else the
    /// proof needs.
    fn needs(&mut self, game: Game, pairs: &mut Vec<Pair>) -> Need;

    /// Adds the cases that [`Ground::needs`] has left out because the defender then wins.
    fn refute(&self, _: Game, _: &mut Log, _: &mut Vec<(Cell, Link)>) {}

    /// The plain form of a duel, with the attacker to move, unless that move is forced.
    fn plain(&self) -> Option<Position> {
        None
    }

    /// How the reply model sees the cells.
    fn codes(&self) -> [Codes; SIDES];

    /// How the cost model sees the position, with the attacker to move.
    fn sight(&self) -> Sight<SIDES>;

    /// The sight of a position that is neither paired nor lost at a glance.
    fn open_sight(&self) -> Option<Sight<SIDES>> {
        (self.node().matching.deficit > 0 && self.threat().is_none()).then(|| self.sight())
    }

    /// The position after the defender's move, with its matching mended.
    fn defended(mut self, reply: Cell) -> Self {
        let changed = self.reply(reply);
        self.node_mut().repair(changed, Self::BRIEF);
        self
    }
}
