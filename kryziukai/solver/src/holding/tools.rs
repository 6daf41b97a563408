//! What a search works with.

use super::guide::{Guide, Sight};
use crate::key::Key;
use crate::shared::Meter;

pub struct Tools<'a, 'b, const SIDES: usize> {
    pub meter: &'a mut Meter<'b>,
    pub guide: &'a Guide<SIDES>,
    /// The trainer, if it is watching.
    pub observer: Option<&'a mut dyn Observer<SIDES>>,
}

impl<'a, 'b, const SIDES: usize> Tools<'a, 'b, SIDES> {
    pub fn new(meter: &'a mut Meter<'b>, guide: &'a Guide<SIDES>) -> Self {
        let observer = None;
        Tools {
            meter,
            guide,
            observer,
        }
    }
}

/// Watches a search at work.
pub trait Observer<const SIDES: usize> {
    /// It begins on a position with the attacker to move, which has a sight if it needs a guess.
    fn enter(&mut self, key: Key, sight: Option<Sight<SIDES>>);
    /// It leaves the last such position, with so many nodes spent on it or expected still.
    fn leave(&mut self, cost: f32);
}
