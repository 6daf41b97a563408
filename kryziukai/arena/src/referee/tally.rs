//! The running count of a match.

use super::game::{PlayedGame, Side};
use super::statistics::{Pairs, Sample};
use crate::players::{BadExit, Foul};
use kryziukai_rules::Outcome;
use serde::Serialize;
use std::collections::{HashMap, HashSet};
use std::hash::BuildHasher;
use std::mem::{Discriminant, discriminant};
use std::time::Duration;

/// The games so far, from A's side.
#[derive(Debug, Default)]
pub struct Tally {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    pub pairs: Pairs,
    /// The longest move of A and of B. One that never came counts as long as it was awaited.
    pub slowest: [Duration; 2],
    pub incidents: Vec<Incident>,
    /// How many of the last games in a row were repeats.
    pub repeats_in_a_row: u64,
    /// A hash of each game's moves, and of who had x.
    distinct: HashSet<u64>,
    /// A's half points in each pair of which one game has ended.
    open_pairs: HashMap<u64, usize>,
}

/// One kind of misbehaviour by one player.
#[derive(Clone, Debug, Serialize)]
pub struct Incident {
    pub player: Side,
    /// Whether it lost the game.
    pub forfeit: bool,
    /// In how many games it happened.
    pub games: u64,
    pub first_game: u64,
    /// What happened in the first of them.
    pub reason: String,
    #[serde(skip)]
    pub kind: IncidentKind,
}

/// Incidents of one kind are counted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IncidentKind {
    Foul(Discriminant<Foul>),
    BadExit(Discriminant<BadExit>),
}

impl Tally {
    pub fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    pub fn distinct_games(&self) -> u64 {
        self.distinct.len() as u64
    }

    pub fn sample(&self) -> Sample {
        self.pairs.sample(self.distinct_games())
    }

    /// The games that one side lost by a foul.
    pub fn forfeits(&self, side: Side) -> u64 {
        let fouls = self
            .incidents
            .iter()
            .filter(|i| i.forfeit && i.player == side);
        fouls.map(|incident| incident.games).sum()
    }

    pub fn add(&mut self, played: &PlayedGame) {
        let hash = (self.distinct.hasher()).hash_one((played.number % 2, played.board.moves()));
        let is_new = self.distinct.insert(hash);
        self.repeats_in_a_row = if is_new { 0 } else { self.repeats_in_a_row + 1 };
        let (count, half_points) = match played.outcome() {
            Outcome::Won(mark) if Side::of(mark, played.number) == Side::A => (&mut self.wins, 2),
            Outcome::Won(_) => (&mut self.losses, 0),
            Outcome::Drawn => (&mut self.draws, 1),
        };
        *count += 1;
        let pair = played.number / 2;
        match self.open_pairs.remove(&pair) {
            Some(earlier) => self.pairs.0[earlier + half_points] += 1,
            None => _ = self.open_pairs.insert(pair, half_points),
        }
        for &(side, time) in &played.times {
            self.slowest[side as usize] = self.slowest[side as usize].max(time);
        }
        if let Some((side, foul)) = &played.foul {
            let slowest = &mut self.slowest[*side as usize];
            *slowest = foul.time_waited().unwrap_or_default().max(*slowest);
            let kind = IncidentKind::Foul(discriminant(foul));
            self.note(played.number, *side, kind, foul.to_string());
        }
        for (side, exit) in &played.bad_exits {
            let kind = IncidentKind::BadExit(discriminant(exit));
            self.note(played.number, *side, kind, exit.to_string());
        }
    }

    fn note(&mut self, number: u64, player: Side, kind: IncidentKind, reason: String) {
        let is_same = |known: &&mut Incident| (known.player, known.kind) == (player, kind);
        match self.incidents.iter_mut().find(is_same) {
            Some(incident) => incident.games += 1,
            None => self.incidents.push(Incident {
                player,
                forfeit: matches!(kind, IncidentKind::Foul(_)),
                games: 1,
                first_game: number + 1,
                reason,
                kind,
            }),
        }
    }
}
