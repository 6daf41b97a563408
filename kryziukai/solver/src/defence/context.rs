//! The node counter, the model and the training observer of one search.

use super::model::{Features, Model};
use crate::context::NodeCounter;
use crate::key::Key;

pub struct Context<'a, 'b, const SIDES: usize> {
    pub counter: &'a mut NodeCounter<'b>,
    pub model: &'a Model<SIDES>,
    /// Set only while training samples are collected.
    pub observer: Option<&'a mut dyn Observer<SIDES>>,
}

impl<'a, 'b, const SIDES: usize> Context<'a, 'b, SIDES> {
    pub fn new(counter: &'a mut NodeCounter<'b>, model: &'a Model<SIDES>) -> Self {
        Context {
            counter,
            model,
            observer: None,
        }
    }
}

/// Receives a call when a search enters an AND node, and another when it leaves that node.
pub trait Observer<const SIDES: usize> {
    /// The search enters a node. It has no features if it is already decided.
    fn enter(&mut self, key: Key, features: Option<Features<SIDES>>);
    /// The search leaves the node that it entered last. `size` is the nodes that it spent there,
    /// plus the proof number that remains.
    fn leave(&mut self, size: f32);
}
