//! What is to be played.

use super::openings::OpeningSource;
use super::statistics::Sprt;
use super::tally::Tally;
use crate::players::Spec;
use kryziukai_engine::judge::Budget;
use kryziukai_rules::Game;
use std::time::Duration;

/// A round robin: a match for each two players on each board. The smallest is a single match.
#[derive(Debug)]
pub struct Tournament {
    /// Two or more. In a match, the earlier one is A and the later one is B.
    pub players: Vec<Spec>,
    /// One or more, each with its openings.
    pub boards: Vec<(Game, OpeningSource)>,
    /// The number of games in each match.
    pub games: u64,
    /// A match ends sooner if this many of its games in a row have repeated earlier ones.
    pub max_repeats: Option<u64>,
    /// What each move may cost.
    pub budget: Budget,
    /// How late a move may come before it forfeits the game.
    pub margin: Duration,
    /// Whether a game goes on after every line is blocked.
    pub play_out: bool,
    /// The seed of the openings and of the players' random choices.
    pub seed: u64,
    /// The test that may end a single match early.
    pub sprt: Option<Sprt>,
    /// The number of games that are played at once.
    pub concurrency: usize,
    /// Whether each game is printed when it ends.
    pub show: bool,
    /// Whether the result is printed as JSON.
    pub json: bool,
}

/// One match of a tournament.
#[derive(Clone, Copy, Debug)]
pub struct Match<'a> {
    pub tournament: &'a Tournament,
    pub game: Game,
    pub openings: &'a OpeningSource,
    /// The indices of A and B in the tournament's players.
    pub indices: [usize; 2],
}

impl Tournament {
    /// Every match, board by board.
    pub(super) fn matches(&self) -> Vec<Match<'_>> {
        let count = self.players.len();
        let mut matches = Vec::new();
        for (game, openings) in &self.boards {
            let pairings = (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b]));
            matches.extend(pairings.map(|indices| Match {
                tournament: self,
                game: *game,
                openings,
                indices,
            }));
        }
        matches
    }
}

impl<'a> Match<'a> {
    /// A and B.
    pub fn players(&self) -> [&'a Spec; 2] {
        self.indices.map(|index| &self.tournament.players[index])
    }

    /// Whether the match ends after these games.
    pub fn is_over(&self, tally: &Tally) -> bool {
        let Tournament { games, sprt, .. } = self.tournament;
        let is_decided = sprt.is_some_and(|test| test.judge(tally.sample()).accepted.is_some());
        tally.games() == *games || is_decided || self.stops_on_repeats(tally)
    }

    /// Whether the match ends early because its games only repeat. It never ends within a pair.
    pub fn stops_on_repeats(&self, tally: &Tally) -> bool {
        let Tournament {
            games, max_repeats, ..
        } = self.tournament;
        let only_repeats = max_repeats.is_some_and(|most| tally.repeats_in_a_row >= most);
        only_repeats && tally.games().is_multiple_of(2) && tally.games() < *games
    }
}
