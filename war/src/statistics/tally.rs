//! The counts of a simulation. They are the same in whatever order games are added.

use std::cmp::Reverse;

use super::lengths::Lengths;
use super::proportion::Proportion;
use crate::rules::{Outcome, Player, Seed};

/// Player 1 is dealt from none to all four of the aces.
const ACE_COUNTS: usize = 5;

/// What is kept of one game.
#[derive(Clone, Copy)]
pub struct GameSummary {
    /// Its place in the simulation, from 0.
    pub deal: u64,
    pub seed: Seed,
    /// How many of the aces player 1 was dealt.
    pub aces: usize,
    pub outcome: Outcome,
    pub steps: u64,
}

#[derive(Default)]
pub struct Tally {
    /// The number of games, by player 1's aces and then by [`column()`].
    counts: [[u64; Outcome::ALL.len()]; ACE_COUNTS],
    pub lengths: Lengths,
    pub longest: Option<GameSummary>,
    pub first_draw: Option<GameSummary>,
    pub first_endless: Option<GameSummary>,
    /// Whether some heap had less free memory after its games than before.
    pub leaked: bool,
}

impl Tally {
    pub fn add(&mut self, game: GameSummary) {
        self.counts[game.aces][column(game.outcome)] += 1;
        if game.outcome != Outcome::Endless {
            self.lengths.add(game.steps, 1);
        }
        self.keep_if_notable(game);
    }

    pub fn merge(&mut self, other: &Self) {
        for (count, more) in self
            .counts
            .iter_mut()
            .flatten()
            .zip(other.counts.iter().flatten())
        {
            *count += more;
        }
        self.lengths.merge(&other.lengths);
        for game in [other.longest, other.first_draw, other.first_endless]
            .into_iter()
            .flatten()
        {
            self.keep_if_notable(game);
        }
        self.leaked |= other.leaked;
    }

    pub fn games(&self) -> u64 {
        self.counts.iter().flatten().sum()
    }

    /// The games with this outcome, among all games.
    pub fn proportion(&self, outcome: Outcome) -> Proportion {
        Proportion {
            count: self.counts.iter().map(|row| row[column(outcome)]).sum(),
            total: self.games(),
        }
    }

    /// Player 1's wins among the deals that gave him no ace, one ace, and so on.
    pub fn wins_by_aces(&self) -> [Proportion; ACE_COUNTS] {
        let won = column(Outcome::Win(Player::One));
        self.counts.map(|row| Proportion {
            count: row[won],
            total: row.iter().sum(),
        })
    }

    /// Updates the longest game, the first draw and the first endless game. If two games are equally
    /// long, the earlier deal is kept.
    fn keep_if_notable(&mut self, game: GameSummary) {
        match game.outcome {
            Outcome::Endless => return keep_least(&mut self.first_endless, game, |game| game.deal),
            Outcome::Draw => keep_least(&mut self.first_draw, game, |game| game.deal),
            Outcome::Win(_) => {}
        }
        keep_least(&mut self.longest, game, |game| {
            (Reverse(game.steps), game.deal)
        });
    }
}

fn column(outcome: Outcome) -> usize {
    match outcome {
        Outcome::Win(player) => player as usize,
        Outcome::Draw => 2,
        Outcome::Endless => 3,
    }
}

fn keep_least<Key: Ord>(
    kept: &mut Option<GameSummary>,
    game: GameSummary,
    key: impl Fn(GameSummary) -> Key,
) {
    if kept.is_none_or(|kept| key(game) < key(kept)) {
        *kept = Some(game);
    }
}
