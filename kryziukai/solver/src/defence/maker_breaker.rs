//! A position in which the defender only blocks: the Maker–Breaker game.

use super::attack::Attack;
use super::constants::{BLOCKING_QUICK_REPAIR, BLOCKING_THOROUGH_REPAIR, IterationLimit};
use super::model::{Codes, Features};
use super::node::{Deferred, Need, Node};
use super::rows::RowSet;
use crate::key::Key;
use kryziukai_rules::{Cell, CellSet, Game};

#[derive(Clone)]
pub struct MakerBreaker<'a>(pub Attack<'a>);

impl<'a> Node<'a, 1> for MakerBreaker<'a> {
    const QUICK_REPAIR: IterationLimit = BLOCKING_QUICK_REPAIR;
    const THOROUGH_REPAIR: IterationLimit = BLOCKING_THOROUGH_REPAIR;

    fn attack(&self) -> &Attack<'a> {
        &self.0
    }

    fn attack_mut(&mut self) -> &mut Attack<'a> {
        &mut self.0
    }

    fn key(&self) -> Key {
        self.0.live.key
    }

    fn key_after(&self, reply: Cell) -> Key {
        self.0.live.key_if_blocked(reply)
    }

    fn after_attack(&self, cell: Cell) -> Self {
        let mut next = self.clone();
        next.0.take(cell);
        next
    }

    fn reply(&mut self, cell: Cell) -> RowSet {
        self.0.live.block(cell)
    }

    fn free(&self) -> CellSet {
        self.0.live.free
    }

    fn threat(&self) -> Option<CellSet> {
        self.0.live.threat()
    }

    fn needs(&mut self, game: Game, Deferred { pairs, .. }: &mut Deferred) -> Need {
        let (moves, changed) = self.0.live.simplify(pairs);
        if self.threat().is_some() || self.0.matching.is_hopeless {
            return Need::Hopeless;
        }
        let settled = Need::without_cases(&mut self.0, changed, Self::THOROUGH_REPAIR);
        settled.unwrap_or_else(|| Need::Cases(self.0.live.distinct(moves, game)))
    }

    #[inline]
    fn codes(&self) -> [Codes; 1] {
        [self.0.codes()]
    }

    #[inline]
    fn features(&self) -> Features<1> {
        self.0.features()
    }
}
