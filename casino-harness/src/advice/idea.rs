//! The idea that a module lacks, in words that need only the assignment.
//!
//! The ideas are tried in the order in which a contestant needs them: first what a rank is, then
//! which ranks are possible, then how to choose among those. The first number of a game tells most,
//! because nothing else is known yet: its answer should depend on that number alone.

use std::fmt;

use super::flaws::{Examiner, Flaw, Kind};
use crate::{Game, ILE_LICZB, Reference};

/// A pattern in fewer games than this may be chance.
const MIN_GAMES: u64 = 20;

/// The most important thing to change in a module. It displays as a paragraph of advice.
#[derive(Clone, Copy, PartialEq)]
pub enum Idea {
    /// Every answer is this one, as in a kit's empty module.
    Constant(i32),
    CountsFromLargest,
    CountsFromZero,
    IgnoresEarlierAnswers,
    /// The first answer follows thresholds, but later answers do not.
    IgnoresPosition,
    /// Even the first answer does not follow thresholds.
    Noisy,
    /// It holds the optimal thresholds for three free ranks, as an example.
    DividesEqually([f64; 2]),
    WrongThresholds,
}

impl Idea {
    /// Chooses the idea for a module that has these `flaws`.
    pub fn find(
        reference: &dyn Reference,
        first: &FirstAnswers,
        examiner: &Examiner,
        flaws: &[Flaw],
    ) -> Self {
        let share_of_loss = |is_included: fn(&Flaw) -> bool| {
            let included = flaws.iter().filter(|flaw| is_included(flaw));
            included.map(|flaw| flaw.loss.wins).sum::<f64>()
                / flaws.iter().map(|flaw| flaw.loss.wins).sum::<f64>()
        };
        if let Some(idea) = first.misreading_of_rules() {
            idea
        } else if share_of_loss(|flaw| matches!(flaw.kind, Kind::NotFree)) > 0.1 {
            Self::IgnoresEarlierAnswers
        } else if share_of_loss(Flaw::is_blurred) > 0.5 {
            if examiner.is_first_answer_blurred() {
                Self::Noisy
            } else {
                Self::IgnoresPosition
            }
        } else if examiner.divides_equally() {
            Self::DividesEqually([1, 2].map(|below| reference.threshold(3, below)))
        } else {
            Self::WrongThresholds
        }
    }

    /// Whether the module is far enough along for a list of its thresholds to be of use.
    pub fn needs_thresholds(self) -> bool {
        matches!(
            self,
            Self::Noisy | Self::DividesEqually(_) | Self::WrongThresholds
        )
    }
}

impl fmt::Display for Idea {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Constant(answer) => write!(
                f,
                "Your module always answers {answer}, as if it were still empty.\n\
                 kolejna_liczba(x) must guess the rank of x among the game's nine numbers: 1 for\n\
                 the smallest, 9 for the largest. A simple first try is 1 + int(9 * x)."
            ),
            Self::CountsFromLargest => f.write_str(
                "Your module counts from the largest number.\n\
                 The smallest number has rank 1, and the largest has rank 9. Where you now\n\
                 answer r, answer 10 - r.",
            ),
            Self::CountsFromZero => f.write_str(
                "Your module counts from 0.\n\
                 The smallest number has rank 1, and the largest has rank 9. Add 1 to every answer.",
            ),
            Self::IgnoresEarlierAnswers => f.write_str(
                "Your module ignores its earlier answers.\n\
                 No rank can be used twice, and a larger number needs a larger rank. Suppose that\n\
                 you gave rank 2 to 0.2 and rank 6 to 0.6. A number between those two can then\n\
                 only have rank 3, 4 or 5. These are its free ranks. Any other answer must lose.\n\
                 Remember each number of the game with its rank, and forget them all in\n\
                 nowa_rozgrywka. Find the nearest earlier numbers below and above x, and answer\n\
                 with a rank between theirs. Treat the ends as earlier numbers too: 0 has rank 0,\n\
                 and 1 has rank 10. If no rank is free, the game is lost, and any answer will do.",
            ),
            Self::IgnoresPosition => f.write_str(
                "Your module does not choose by where x lies between its two neighbours.\n\
                 Let low and high be the nearest earlier numbers below and above x, or 0 and 1 if\n\
                 there are none. The free ranks are the ranks between theirs. The best of them\n\
                 depends only on how many there are, and on the position of x in that gap:\n\
                 (x - low) / (high - low). Near position 0 take the lowest free rank, near 1 the\n\
                 highest. As a first try, give each free rank an equal part of the gap.",
            ),
            Self::Noisy => f.write_str(
                "Your module's answers are noisy, as with a Monte Carlo simulation.\n\
                 For the first number of a game, a larger x sometimes gets a lower rank. Random\n\
                 trials cannot tell two nearly equal chances apart, and they are not needed: the\n\
                 best rank changes at fixed points, which can be calculated exactly. If you use\n\
                 no random numbers, check that nowa_rozgrywka forgets the previous game.",
            ),
            Self::DividesEqually([low, high]) => write!(
                f,
                "Your module divides a gap equally among the ranks that fit there.\n\
                 That is close, but some ranks deserve more, because they make the rest of the\n\
                 game easier. Suppose that three ranks fit between two earlier numbers. The\n\
                 middle one leaves a single rank on each side, where you cannot choose wrongly.\n\
                 So it is the best answer from {low:.3} to {high:.3} of the gap, more than a third."
            ),
            Self::WrongThresholds => f.write_str(
                "Your module has the right method, but changes its answer at the wrong points.",
            ),
        }
    }
}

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

    fn misreading_of_rules(&self) -> Option<Idea> {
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
