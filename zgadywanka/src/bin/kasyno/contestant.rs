//! Whoever can enter a contest.

use std::fmt;
use std::path::PathBuf;

use anyhow::Result;
use casino_harness::{Seed, Strategy};
use zga::strategies::BuiltIn;

use crate::module::Module;

/// A built-in strategy, or the file of somebody's module.
pub enum Contestant {
    BuiltIn(BuiltIn),
    Module(PathBuf),
}

impl Contestant {
    /// A player in its initial state. A module is loaded anew, as in a fresh process.
    pub fn player(&self, seed: Seed) -> Result<Box<dyn Strategy>> {
        Ok(match self {
            Self::BuiltIn(strategy) => strategy.player(seed),
            Self::Module(path) => Box::new(Module::load(path)?),
        })
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(strategy) => f.pad(strategy.name()),
            Self::Module(path) => f.pad(&path.to_string_lossy()),
        }
    }
}
