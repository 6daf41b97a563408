//! The strategies built into the casino: the optimum, and three weaker ones for comparison.

use std::array;

use casino_harness::{Dealer, Game, Seed, Strategy};

use crate::derivation::{chance_over, Thresholds, BEST_CHANCES};
use crate::zga::{Rule, Zga, ILE_LICZB, OPTIMAL};

/// A strategy that the casino knows by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltIn {
    /// Has the highest possible chance of winning.
    Optimal,
    /// Gives each free rank an equal part of the gap.
    EqualSpacing,
    /// Gives each rank a ninth of (0, 1), and remembers nothing.
    Blind,
    /// Names the nine ranks in a random order.
    Random,
}

impl BuiltIn {
    /// All of them, best first.
    pub const ALL: [Self; 4] = [Self::Optimal, Self::EqualSpacing, Self::Blind, Self::Random];

    /// Its name on the command line and in tables.
    pub fn name(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::EqualSpacing => "equal-spacing",
            Self::Blind => "blind",
            Self::Random => "random",
        }
    }

    /// A fresh player for the contest with this seed.
    pub fn player(self, seed: Seed) -> Box<dyn Strategy> {
        match self {
            Self::Optimal => Box::new(Zga::new(&OPTIMAL)),
            Self::EqualSpacing => Box::new(Zga::new(&EQUAL_SPACING)),
            Self::Blind => Box::new(Blind),
            Self::Random => Box::new(Random::new(seed)),
        }
    }

    /// Its exact chance of winning a game.
    pub fn chance(self) -> f64 {
        let orders = (1..=ILE_LICZB).product::<usize>() as f64;
        match self {
            Self::Optimal => BEST_CHANCES[ILE_LICZB],
            Self::EqualSpacing => equal_spacing_chance(),
            // Each ninth must receive one number.
            Self::Blind => orders / (ILE_LICZB as f64).powi(ILE_LICZB as i32),
            Self::Random => 1.0 / orders,
        }
    }
}

static EQUAL_SPACING: Rule = {
    let mut thresholds: Thresholds = [[1.0; ILE_LICZB - 1]; ILE_LICZB + 1];
    let mut n = 0;
    while n <= ILE_LICZB {
        let mut k = 1;
        while k < n {
            thresholds[n][k - 1] = k as f64 / n as f64;
            k += 1;
        }
        n += 1;
    }
    Rule::new(&thresholds)
};

/// The recurrence of the optimum, with `k / n` for its thresholds.
fn equal_spacing_chance() -> f64 {
    let mut p = [1.0; ILE_LICZB + 1];
    for n in 1..=ILE_LICZB {
        let threshold = |k: usize| k as f64 / n as f64;
        p[n] = (0..n)
            .map(|k| chance_over(threshold(k), threshold(k + 1), &p, n, k))
            .sum();
    }
    p[ILE_LICZB]
}

struct Blind;

impl Strategy for Blind {
    fn nowa_rozgrywka(&mut self) {}

    fn kolejna_liczba(&mut self, x: f64) -> i32 {
        (x * ILE_LICZB as f64) as i32 + 1
    }
}

/// Answers with the ranks of an unrelated game, which are a uniform permutation.
struct Random {
    dealer: Dealer,
    answers: array::IntoIter<i32, ILE_LICZB>,
}

impl Random {
    fn new(seed: Seed) -> Self {
        let dealer = Dealer::new(Seed {
            key: !seed.key,
            ..seed
        });
        Self {
            dealer,
            answers: [1; ILE_LICZB].into_iter(),
        }
    }
}

impl Strategy for Random {
    fn nowa_rozgrywka(&mut self) {
        self.answers = Game::ranks(&self.dealer.deal()).into_iter();
    }

    fn kolejna_liczba(&mut self, _: f64) -> i32 {
        self.answers.next().unwrap_or(1)
    }
}
