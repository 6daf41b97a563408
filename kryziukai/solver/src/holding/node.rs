//! A position in which the defender only blocks: the attacker's lines, and the best attempt to pair them.

use super::field::Field;
use super::grid::{Grid, RowSet};
use super::ground::Ground;
use super::guide::{COUNTS, Codes, FLAG, Sight};
use super::matching::Matching;
use crate::key::Key;
use crate::position::Pair;
use crate::potential;
use kryziukai_rules::{Cell, CellSet, Game};

/// The cuts tried without gain at the start of a search.
pub const FIRST_PATIENCE: u32 = 40;

#[derive(Clone)]
pub struct Node<'a> {
    pub field: Field<'a>,
    pub matching: Matching,
}

/// What a position needs with the attacker to move, once its free pairs are set aside.
pub enum Need {
    /// The attacker wins.
    Hopeless,
    /// The pairs, and the potential, hold it.
    Nothing,
    /// An answer to each of these moves.
    Cases(CellSet),
}

impl<'a> Node<'a> {
    pub fn new(grid: &'a Grid) -> Node<'a> {
        let (field, mut matching) = (Field::new(grid), Matching::EMPTY);
        matching.refit(&field, field.rows);
        matching.improve(&field, FIRST_PATIENCE);
        Node { field, matching }
    }

    /// Mends the matching after these rows have changed, and tells whether it is a whole pairing.
    pub fn repair(&mut self, changed: RowSet, patience: u32) -> bool {
        self.matching.refit(&self.field, changed);
        self.matching.improve(&self.field, patience)
    }

    /// Whether the potential holds the position, or a pairing, which is then added to `pairs`.
    pub fn is_held(&mut self, changed: RowSet, patience: u32, pairs: &mut Vec<Pair>) -> bool {
        let is_paired = self.repair(changed, patience);
        if is_paired {
            self.matching.list(pairs);
        }
        is_paired || potential::is_harmless(self.field.lines(!0).map(|line| line.1))
    }

    /// Whether a pairing is far off.
    pub fn is_far(&self) -> bool {
        self.matching.deficit > 4
    }

    /// The counts, each brought to about the range from -2 to 2, and a constant.
    #[inline]
    pub fn counts(&self) -> [f32; COUNTS] {
        let Node { field, matching } = self;
        let (deficit, lines) = (matching.deficit as f32, field.counts.map(f32::from));
        [
            2.0,
            deficit / 4.0,
            deficit.min(2.0) - 1.0,
            deficit.min(4.0) / 2.0 - 1.0,
            matching.contested.len() as f32 / 16.0 - 2.0,
            matching.used.len() as f32 / 16.0 - 3.0,
            field.rows.count_ones() as f32 / 8.0 - 3.0,
            lines[2],
            lines[3] / 4.0 - 1.0,
            lines[4] / 8.0 - 2.0,
            lines[5] / 16.0 - 1.0,
            lines[6] / 32.0,
        ]
    }
}

impl<'a> Ground<'a, 1> for Node<'a> {
    const BRIEF: u32 = 5;
    const THOROUGH: u32 = 30;

    fn node(&self) -> &Node<'a> {
        self
    }

    fn node_mut(&mut self) -> &mut Node<'a> {
        self
    }

    fn key(&self) -> Key {
        self.field.key
    }

    fn key_after(&self, reply: Cell) -> Key {
        self.field.key_if_blocked(reply)
    }

    fn attacked(&self, cell: Cell) -> Node<'a> {
        let mut node = self.clone();
        let changed = node.field.take(cell);
        if node.field.counts[1] == 0 {
            node.repair(changed, 0);
        } else {
            // The reply is forced, so nothing asks which cells are contested.
            node.matching.refit(&node.field, changed);
        }
        node
    }

    fn reply(&mut self, cell: Cell) -> RowSet {
        self.field.block(cell)
    }

    fn free(&self) -> CellSet {
        self.field.free
    }

    fn threat(&self) -> Option<CellSet> {
        self.field.threat()
    }

    fn needs(&mut self, game: Game, pairs: &mut Vec<Pair>) -> Need {
        let (moves, changed) = self.field.simplify(pairs);
        if self.field.threat().is_some() || self.matching.is_hopeless {
            Need::Hopeless
        } else if self.is_held(changed, Self::THOROUGH, pairs) {
            Need::Nothing
        } else {
            Need::Cases(self.field.distinct(moves, game))
        }
    }

    #[inline]
    fn codes(&self) -> [Codes; 1] {
        let mut codes = self.field.heat;
        (codes.as_flattened_mut().iter_mut()).for_each(|heat| *heat = (*heat).min(FLAG - 1));
        for (direction, wanted) in self.matching.wanted_along.iter().enumerate() {
            (wanted.iter()).for_each(|cell| codes[cell.index()][direction] |= FLAG);
        }
        [codes]
    }

    #[inline]
    fn sight(&self) -> Sight<1> {
        Sight {
            cells: self.field.free,
            codes: self.codes(),
            counts: [self.counts()],
        }
    }
}
