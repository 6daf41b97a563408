//! The idea that a module lacks, in words that need only the assignment.
//!
//! A module that remembers the previous game, or that misreads what a rank is, is told so first,
//! because either spoils all its answers. Otherwise the idea is the one whose lack costs most wins.

use std::fmt;

use super::examiner::Diagnosis;
use super::loss::Example;
use crate::Reference;

/// A loss under this share of another is too small to be its cause.
const MINOR: f64 = 0.1;

/// The most important thing to change in a module. It displays as a paragraph of advice.
#[derive(Clone, Copy, PartialEq)]
pub enum Idea {
    /// Every answer is this one, as in a kit's empty module.
    Constant(i32),
    CountsFromLargest,
    CountsFromZero,
    RemembersPreviousGame,
    IgnoresEarlierAnswers,
    OutOfOrder,
    LosesPrecision,
    /// The first answer follows thresholds, but later answers do not.
    IgnoresPosition,
    /// Even the first answer does not follow thresholds.
    Noisy,
    /// It holds the optimal thresholds for three free ranks, as an example.
    DividesEqually([f64; 2]),
    WrongThresholds,
}

impl Idea {
    /// Chooses the idea for a module with this `diagnosis`.
    pub fn find(reference: &dyn Reference, diagnosis: &Diagnosis, remembers: bool) -> Self {
        if remembers {
            return Self::RemembersPreviousGame;
        }
        let misreading = diagnosis.first_answers.misreading_of_rules();
        misreading.unwrap_or_else(|| Self::costliest(reference, diagnosis))
    }

    fn costliest(reference: &dyn Reference, diagnosis: &Diagnosis) -> Self {
        let causes = diagnosis.causes;
        let contradictions = causes.unavailable.wins + causes.out_of_order.wins;
        let for_contradictions = if causes.unavailable.wins < MINOR * contradictions {
            Self::OutOfOrder
        } else {
            Self::IgnoresEarlierAnswers
        };
        // A module that does not find a number's neighbours cannot choose by its position between
        // them. Its scatter is then a consequence of the same mistake.
        let for_method = if contradictions > MINOR * causes.scatter {
            for_contradictions
        } else if diagnosis.is_first_answer_scattered {
            Self::Noisy
        } else {
            Self::IgnoresPosition
        };
        let for_thresholds = if diagnosis.divides_equally {
            Self::DividesEqually([1, 2].map(|below| reference.threshold(3, below)))
        } else {
            Self::WrongThresholds
        };
        let costs = [
            (for_method, contradictions + causes.scatter),
            (Self::LosesPrecision, causes.near_tie.wins),
            (for_thresholds, causes.thresholds),
        ];
        let costliest = costs.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        costliest.expect("the array is not empty").0
    }

    /// The clearest game of the costliest flaw that the idea is about.
    pub fn example(self, diagnosis: &Diagnosis) -> Option<Example> {
        let mut flaws = diagnosis.flaws.iter();
        let loss = match self {
            Self::Constant(_) => return None,
            Self::IgnoresEarlierAnswers => diagnosis.causes.unavailable,
            Self::OutOfOrder => diagnosis.causes.out_of_order,
            Self::LosesPrecision => diagnosis.causes.near_tie,
            Self::IgnoresPosition | Self::Noisy => flaws.find(|it| it.is_blurred())?.loss,
            _ => flaws.next()?.loss,
        };
        loss.example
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
            Self::RemembersPreviousGame => f.write_str(
                "Your module remembers the previous game.\n\
                 Its first game after a fresh start goes far better than the later ones. Games\n\
                 have nothing to do with one another, so nowa_rozgrywka must reset everything that\n\
                 kolejna_liczba changes: the earlier numbers, their ranks, any counter, and any\n\
                 flag that says that the game is lost.",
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
            Self::OutOfOrder => f.write_str(
                "Your module does not keep its answers in order.\n\
                 It is not enough that a rank is unused: a larger number needs a larger rank.\n\
                 Suppose that you gave rank 2 to 0.2 and rank 6 to 0.6. A number between those two\n\
                 can then only have rank 3, 4 or 5. These are its free ranks. Any other must lose.\n\
                 Remember each number of the game with its rank. Find the nearest earlier numbers\n\
                 below and above x, and answer with a rank between theirs. Treat the ends as\n\
                 earlier numbers too: 0 has rank 0, and 1 has rank 10.",
            ),
            Self::LosesPrecision => f.write_str(
                "Your module loses precision: it confuses numbers that are very close.\n\
                 The numbers have 12 decimal places. If you round them, or compare them with a\n\
                 tolerance, two of them can look equal, and their ranks can come out in the wrong\n\
                 order. Keep x as it is, in a 64-bit float, and compare with a plain <.",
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
