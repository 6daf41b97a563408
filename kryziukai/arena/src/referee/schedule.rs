//! The order of a tournament's games.
//!
//! The games are played round by round. In a round, each match gets one pair of games. Within it,
//! the matches follow the circle method, in which every player meets one opponent before anybody
//! meets the next. For four players the order is 0–1 2–3, then 0–2 1–3, then 0–3 1–2. So whenever
//! a tournament is interrupted, all players have played almost equally often.
//!
//! Every random number is drawn here, and each match has its own generator. A seed therefore gives
//! the same games at any concurrency.

use super::openings::OpeningSupply;
use super::plan::Match;
use kryziukai_rules::Board;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::VecDeque;

/// One game that is to be played.
#[derive(Debug)]
pub struct ScheduledGame {
    /// The index of its match.
    pub match_index: usize,
    /// Its number in the match, from 0. Games 2n and 2n + 1 are a pair.
    pub number: u64,
    pub opening: Board,
    /// For x and for o.
    pub seeds: [u64; 2],
}

/// The games that are left: a queue of the unfinished matches.
#[derive(Debug)]
pub struct Schedule(VecDeque<MatchState>);

#[derive(Debug)]
struct MatchState {
    index: usize,
    scheduled: u64,
    games: u64,
    rng: ChaCha8Rng,
    openings: OpeningSupply,
    /// The opening of the current pair.
    opening: Board,
}

impl Schedule {
    /// Fails if a board has no space for its openings.
    pub fn new(matches: &[Match]) -> anyhow::Result<Schedule> {
        let mut order = Vec::from_iter(matches.iter().enumerate());
        order.sort_by_key(|(_, plan)| circle_step(plan.indices, plan.tournament.players.len()));
        let states = order.into_iter().map(|(index, plan)| {
            Ok(MatchState {
                index,
                scheduled: 0,
                games: plan.tournament.games,
                rng: ChaCha8Rng::seed_from_u64(plan.tournament.seed),
                openings: plan.openings.open(plan.game)?,
                opening: Board::new(plan.game),
            })
        });
        states.collect::<anyhow::Result<_>>().map(Schedule)
    }

    /// Drops the games that are left of one match.
    pub fn cancel(&mut self, match_index: usize) {
        self.0.retain(|state| state.index != match_index);
    }
}

impl Iterator for Schedule {
    type Item = anyhow::Result<ScheduledGame>;

    fn next(&mut self) -> Option<Self::Item> {
        let state = self.0.front_mut()?;
        let game = state.next_game();
        if state.scheduled >= state.games {
            self.0.pop_front();
        } else if state.scheduled.is_multiple_of(2) {
            self.0.rotate_left(1);
        }
        Some(game)
    }
}

impl MatchState {
    fn next_game(&mut self) -> anyhow::Result<ScheduledGame> {
        let number = self.scheduled;
        self.scheduled += 1;
        if number.is_multiple_of(2) {
            self.opening = self.openings.next(number / 2, &mut self.rng)?;
        }
        Ok(ScheduledGame {
            match_index: self.index,
            number,
            opening: self.opening.clone(),
            seeds: self.rng.random(),
        })
    }
}

/// The step of the circle method in which players `a < b` meet. An odd number of players stand in
/// a circle, and in step s the players with a + b ≡ s + 1 meet. That leaves out the one with
/// 2a ≡ s + 1, who meets the last player if their number is even.
fn circle_step([a, b]: [usize; 2], players: usize) -> usize {
    let circle = (players - 1) | 1;
    (a + if b == circle { a } else { b } + circle - 1) % circle
}

#[cfg(test)]
#[test]
fn nobody_has_two_opponents_in_one_step() {
    for players in 2..12 {
        let mut busy = std::collections::HashSet::new();
        for (a, b) in (0..players).flat_map(|b| (0..b).map(move |a| (a, b))) {
            let step = circle_step([a, b], players);
            assert!(step < players && busy.insert((step, a)) && busy.insert((step, b)));
        }
    }
}
