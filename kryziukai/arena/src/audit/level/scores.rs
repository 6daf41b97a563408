//! The results against the ladder so far, and which opponent to play next.
//!
//! Each game is compared with the value of the board. A program *holds its own* against an opponent
//! if it does better than that value at least as often as worse. So on a drawn board it must win as
//! often as it loses. On a board that x wins, a loss as o counts for nothing.
//!
//! The level is found by binary search, with one pair of games at each step. That leaves two
//! neighbours: the program held the lower one, and not the higher. Only these two matches decide the
//! level, so only they are played to the end. If one of them then turns round, the search goes on
//! from there. For example, of 8 opponents a program holds 4 and 6, but not 7. It then plays up to
//! ten games each against 7 and 6, and its level is 6.

use crate::audit::game::AuditGame;
use crate::players::Level;
use kryziukai_solver::Value;
use std::cmp::Ordering;
use std::fmt;

/// The most games against one opponent.
const MAX_GAMES: usize = 10;
/// A match ends early when either side leads by this many games.
const CLEAR_LEAD: usize = 3;

/// A program's results against one opponent.
#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    wins: usize,
    draws: usize,
    losses: usize,
    /// The games in which it got more than the value of the board, less those with less.
    lead: isize,
}

impl Score {
    pub fn games(self) -> usize {
        self.wins + self.draws + self.losses
    }

    fn add(&mut self, result: Value, expected: Value) {
        match result {
            Value::Win => self.wins += 1,
            Value::Draw => self.draws += 1,
            Value::Loss => self.losses += 1,
        }
        match result.cmp(&expected) {
            Ordering::Greater => self.lead += 1,
            Ordering::Equal => {}
            Ordering::Less => self.lead -= 1,
        }
    }

    fn holds(self) -> bool {
        self.lead >= 0
    }

    fn is_final(self) -> bool {
        self.games() >= MAX_GAMES || self.lead.unsigned_abs() >= CLEAR_LEAD
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "won {}, drew {}, lost {}",
            self.wins, self.draws, self.losses
        )
    }
}

/// The score against each opponent.
#[derive(Debug, Default)]
pub struct Scores {
    by_level: [Score; Level::TOP.number() + 1],
    /// Whether it has made no move in a whole pair of games. No opponent is then weak enough.
    cannot_move: bool,
}

/// Where the binary search stands.
struct Bracket {
    /// The highest level that it has found held.
    held: Level,
    /// The opponent that it must play next, if the search has not ended.
    unplayed: Option<Level>,
}

impl Scores {
    pub fn against(&self, opponent: Level) -> Score {
        self.by_level[opponent.number()]
    }

    pub fn game_count(&self) -> usize {
        self.by_level.iter().map(|score| score.games()).sum()
    }

    pub fn add(&mut self, opponent: Level, pair: &[AuditGame; 2]) {
        for game in pair {
            self.by_level[opponent.number()].add(game.result(), game.expected_result());
        }
        self.cannot_move = pair.iter().all(AuditGame::has_no_move);
    }

    pub fn level(&self) -> Level {
        if self.cannot_move {
            return Level::BOTTOM;
        }
        self.binary_search().held
    }

    /// The opponent of the next pair of games, or `None` if the level is confirmed.
    pub fn next_opponent(&self) -> Option<Level> {
        if self.cannot_move {
            return None;
        }
        let Bracket { held, unplayed } = self.binary_search();
        let neighbours = [held.next(), Level::with_opponent(held.number())];
        let mut unfinished = neighbours.into_iter().flatten();
        unplayed.or(unfinished.find(|&level| !self.against(level).is_final()))
    }

    fn binary_search(&self) -> Bracket {
        let mut held = Level::BOTTOM;
        let mut not_held = Level::TOP.number() + 1;
        while not_held - held.number() > 1 {
            let middle = Level::with_opponent((held.number() + not_held) / 2);
            let middle = middle.expect("it lies between two levels");
            let score = self.against(middle);
            if score.games() == 0 {
                let unplayed = Some(middle);
                return Bracket { held, unplayed };
            } else if score.holds() {
                held = middle;
            } else {
                not_held = middle.number();
            }
        }
        let unplayed = None;
        Bracket { held, unplayed }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Value::{Draw, Loss, Win};

    /// The level of a program with these results as x and as o, given the opponent and the games
    /// played against it so far.
    fn level(expected: [Value; 2], results: impl Fn(usize, usize) -> [Value; 2]) -> usize {
        let mut scores = Scores::default();
        while let Some(opponent) = scores.next_opponent() {
            let score = &mut scores.by_level[opponent.number()];
            let [as_x, as_o] = results(opponent.number(), score.games());
            score.add(as_x, expected[0]);
            score.add(as_o, expected[1]);
        }
        scores.level().number()
    }

    #[test]
    fn one_untypical_pair_against_each_opponent_changes_no_level() {
        for strength in 0..=Level::TOP.number() {
            let results = |opponent, games| match (opponent <= strength) == (games > 0) {
                true => [Win; 2],
                false => [Loss; 2],
            };
            assert_eq!(level([Draw; 2], results), strength);
        }
    }

    #[test]
    fn draws_hold_an_opponent_but_one_loss_among_them_does_not() {
        let results = |opponent, games| match (opponent, games) {
            (6.., 8) => [Draw, Loss],
            _ => [Draw; 2],
        };
        assert_eq!(level([Draw; 2], results), 5);
    }

    #[test]
    fn where_x_wins_only_the_games_as_x_can_count_against_a_program() {
        let top = Level::TOP.number();
        assert_eq!(level([Win, Loss], |_, _| [Win, Loss]), top);
        assert_eq!(level([Win, Loss], |_, _| [Draw, Loss]), 0);
    }
}
