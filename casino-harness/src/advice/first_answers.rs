//! Finds a misreading of what a rank is. The first number of a game tells most, because nothing else
//! is known yet: its answer should depend on that number alone.

use super::idea::Idea;
use crate::{Game, ILE_LICZB};

/// A pattern in fewer games than this may be chance.
const MIN_GAMES: u64 = 20;

/// What the first answers of the games say about how a module understands ranks.
#[derive(Default)]
pub struct FirstAnswers {
    games: u64,
    /// The lowest and the highest first answer.
    range: Option<(i32, i32)>,
    /// Whether some later answer differed from the first answer of its game.
    varies_within_game: bool,
    /// Games that began with a number in the lowest or the highest third of (0, 1).
    outer: u64,
    /// Those of them in which the first answer was in the opposite half of the ranks.
    opposite: u64,
}

impl FirstAnswers {
    pub fn record(&mut self, game: &Game) {
        const MIDDLE_RANK: i32 = ILE_LICZB as i32 / 2 + 1;
        let (x, answer) = (game.numbers[0], game.answers[0]);
        let (lowest, highest) = self.range.unwrap_or((answer, answer));
        self.games += 1;
        self.range = Some((lowest.min(answer), highest.max(answer)));
        self.varies_within_game |= game.answers != [answer; ILE_LICZB];

        let (is_small, is_large) = (x < 1.0 / 3.0, x > 2.0 / 3.0);
        let is_opposite = (is_small && answer >= MIDDLE_RANK) || (is_large && answer < MIDDLE_RANK);
        self.outer += u64::from(is_small || is_large);
        self.opposite += u64::from(is_opposite);
    }

    pub fn misreading_of_rules(&self) -> Option<Idea> {
        let (lowest, highest) = self.range?;
        if lowest == highest && !self.varies_within_game {
            Some(Idea::Constant(lowest))
        } else if self.outer >= MIN_GAMES && 10 * self.opposite >= 9 * self.outer {
            Some(Idea::CountsFromLargest)
        } else if self.games >= MIN_GAMES && (lowest, highest) == (0, ILE_LICZB as i32 - 1) {
            Some(Idea::CountsFromZero)
        } else {
            None
        }
    }
}
