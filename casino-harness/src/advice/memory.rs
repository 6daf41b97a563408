//! Tests whether a player remembers the previous game.
//!
//! Such a player plays its first game sensibly and the later ones absurdly, but one good game may be
//! luck. So if many games show a symptom, the player is started afresh for a few more first games.
//! If the symptom were as frequent there, it would soon show. For example, a symptom of half of all
//! games is missing from ten games by chance only once in 1,024 times.

use anyhow::Result;

use crate::contestant::Contestant;
use crate::{Game, Reference, Seed};

/// The test is made after this many games, and not at the end: a module whose list of numbers keeps
/// growing gets so slow that its contest is likely to be interrupted.
const GAMES_TO_WATCH: u64 = 1000;

/// A rarer symptom would take over 20 fresh starts to test.
const MIN_SHARE: f64 = 0.3;

/// The accepted probability of calling a player that forgets one that remembers.
const FALSE_ALARM: f64 = 0.001;

/// The test of one contestant.
pub struct MemoryTest<'a> {
    reference: &'a dyn Reference,
    contestant: Contestant<'a>,
    in_contest: Symptoms,
    verdict: Option<bool>,
}

impl<'a> MemoryTest<'a> {
    pub fn new(reference: &'a dyn Reference, contestant: Contestant<'a>) -> Self {
        Self {
            reference,
            contestant,
            in_contest: Symptoms::default(),
            verdict: None,
        }
    }

    /// Watches the next game of the contest.
    pub fn record(&mut self, game: &Game) -> Result<()> {
        if self.verdict.is_none() {
            self.in_contest.record(self.reference, game);
            if self.in_contest.games == GAMES_TO_WATCH {
                self.verdict = Some(self.has_better_first_games()?);
            }
        }
        Ok(())
    }

    /// Whether the contestant remembers the previous game.
    pub fn finish(self) -> Result<bool> {
        match self.verdict {
            Some(verdict) => Ok(verdict),
            None => self.has_better_first_games(),
        }
    }

    /// Whether a frequent symptom of the contest is missing from enough first games.
    fn has_better_first_games(&self) -> Result<bool> {
        let seen = &self.in_contest;
        // Without contradictions, wild starts are more likely the noise of random trials.
        let Some(for_contradictions) = seen.games_to_test(seen.contradictions) else {
            return Ok(false);
        };
        let for_wild_starts = seen.games_to_test(seen.wild_starts);

        let mut fresh = Symptoms::default();
        while fresh.contradictions == 0 || (fresh.wild_starts == 0 && for_wild_starts.is_some()) {
            let Some(game) = self.contestant.first_game(Seed::new(fresh.games))? else {
                break;
            };
            fresh.record(self.reference, &game);
            if (fresh.contradictions == 0 && fresh.games == for_contradictions)
                || (fresh.wild_starts == 0 && Some(fresh.games) == for_wild_starts)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// How many games show each of two absurd ways to play.
#[derive(Default)]
struct Symptoms {
    games: u64,
    /// Games with an answer that was not free. The choices of a game end with the first such.
    contradictions: u64,
    /// Games whose first answer was two or more ranks from the best.
    wild_starts: u64,
}

impl Symptoms {
    fn record(&mut self, reference: &dyn Reference, game: &Game) {
        self.games += 1;
        for (turn, choice) in reference.choices(game).enumerate() {
            let answer = game.answers[turn];
            self.contradictions += u64::from(!choice.free.contains(&answer));
            self.wild_starts += u64::from(turn == 0 && answer.abs_diff(choice.best) >= 2);
        }
    }

    /// How many first games must lack a symptom that was seen in `count` games, if it can be tested.
    fn games_to_test(&self, count: u64) -> Option<u64> {
        // Laplace's rule of succession keeps the share below 1, and modest after only a few games.
        let share = (count + 1) as f64 / (self.games + 2) as f64;
        let is_frequent = count > 0 && share >= MIN_SHARE;
        is_frequent.then(|| FALSE_ALARM.log(1.0 - share).ceil() as u64)
    }
}
