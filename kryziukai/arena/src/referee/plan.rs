//! What is to be played.

use super::openings::OpeningSource;
use super::statistics::Sprt;
use crate::players::Spec;
use kryziukai_engine::judge::Budget;
use kryziukai_engine::rules::Game;
use std::path::PathBuf;
use std::time::Duration;

/// A match that can be played.
#[derive(Debug)]
pub struct MatchPlan {
    pub game: Game,
    /// A and B.
    pub players: [Spec; 2],
    pub games: u64,
    pub budget: Budget,
    pub margin: Duration,
    pub openings: OpeningSource,
    pub play_out: bool,
    pub seed: u64,
    pub sprt: Option<Sprt>,
}

/// A round robin: a match for each two players on each board. The smallest is one match.
#[derive(Debug)]
pub struct Tournament {
    pub players: Vec<Spec>,
    /// Each match, with the places of its A and B among the players.
    pub matches: Vec<([usize; 2], MatchPlan)>,
    pub concurrency: usize,
    pub record: Option<PathBuf>,
    pub show: bool,
    /// Whether the result is printed as JSON.
    pub json: bool,
}
