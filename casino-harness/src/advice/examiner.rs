//! Compares a player's answers with the reference's, and sums their losses by flaw and by cause.

use super::first_answers::FirstAnswers;
use super::flaws::{Flaw, Kind};
use super::loss::{Example, Loss};
use super::switch::{Fit, Histogram, Switch};
use crate::{Choice, Game, ILE_LICZB, Reference};

/// A threshold that is off by less than this has only been rounded.
const ROUNDING: f64 = 1e-4;

/// A threshold this close to `k / n` is meant to be there. Rounding `x` to hundredths moves it so far.
const NEARLY_EQUAL: f64 = 0.01;

/// Rounding to hundredths, or finer, confuses only numbers that are closer than this.
const NEAR_TIE: f64 = 0.01;

/// A switch with more [`Switch::blur`] than this is not a threshold at all.
const MAX_BLUR: f64 = 0.2;

/// Fewer answers than this are too few to say that a player never changes its choice.
const MIN_ANSWERS: u64 = 100;

/// All the losses, divided by their cause. The first three are those of answers that were not free.
#[derive(Clone, Copy, Default)]
pub struct Causes {
    /// Two numbers of the game were so close that the player may have taken them for equal.
    pub near_tie: Loss,
    /// The rank had been given already, or is outside 1 to 9.
    pub unavailable: Loss,
    /// The rank was unused, but in the wrong order with an earlier answer.
    pub out_of_order: Loss,
    /// The wins lost by choices that follow no threshold.
    pub scatter: f64,
    /// The wins lost by thresholds in the wrong place.
    pub thresholds: f64,
}

impl Causes {
    /// The sum to which the answer at index `turn` belongs, if it is not free.
    fn of_contradiction(&mut self, game: &Game, turn: usize) -> &mut Loss {
        let mut numbers = [&game.numbers[..=turn], &[0.0, 1.0]].concat();
        numbers.sort_by(f64::total_cmp);
        let answer = game.answers[turn];
        let is_rank = (1..=ILE_LICZB as i32).contains(&answer);
        if numbers.windows(2).any(|pair| pair[1] - pair[0] < NEAR_TIE) {
            &mut self.near_tie
        } else if is_rank && !game.answers[..turn].contains(&answer) {
            &mut self.out_of_order
        } else {
            &mut self.unavailable
        }
    }
}

/// All that the answers show.
pub struct Diagnosis {
    /// The costliest first.
    pub flaws: Vec<Flaw>,
    pub causes: Causes,
    pub first_answers: FirstAnswers,
    /// Whether the answers follow thresholds for at least one number of free ranks. If there were
    /// too few games to tell, the answer is yes.
    pub follows_any_thresholds: bool,
    /// Whether every threshold fits the rule that gives each free rank an equal part of the gap.
    pub divides_equally: bool,
    /// Whether the scatter affects the first answer of a game about as much as the later ones.
    pub is_first_answer_scattered: bool,
}

/// What has been seen in gaps with one number of free ranks.
struct Observations {
    /// How many answers were free ranks.
    answers: u64,
    /// One for each threshold, from the lowest.
    histograms: Vec<Histogram>,
    not_free: Loss,
}

impl Observations {
    fn never_changes(&self) -> bool {
        let mut extremes = self.histograms.iter().map(|it| it.extremes);
        self.answers >= MIN_ANSWERS && extremes.all(Switch::is_one_sided)
    }
}

/// Examines games one by one, in constant memory.
pub struct Examiner<'a> {
    reference: &'a dyn Reference,
    games: u64,
    /// For 1 free rank, for 2, and so on.
    observations: Vec<Observations>,
    /// Only the answers that were not free. The other causes are known after the last game.
    causes: Causes,
    first_answers: FirstAnswers,
}

impl<'a> Examiner<'a> {
    pub fn new(reference: &'a dyn Reference) -> Self {
        let unseen = |free_ranks| Observations {
            answers: 0,
            histograms: (1..free_ranks).map(|_| Histogram::new()).collect(),
            not_free: Loss::default(),
        };
        Self {
            reference,
            games: 0,
            observations: (1..=ILE_LICZB).map(unseen).collect(),
            causes: Causes::default(),
            first_answers: FirstAnswers::default(),
        }
    }

    pub fn record(&mut self, game: &Game) {
        self.games += 1;
        self.first_answers.record(game);
        for (turn, choice) in self.reference.choices(game).enumerate() {
            self.record_answer(game, turn, choice);
        }
    }

    fn record_answer(&mut self, game: &Game, turn: usize, choice: Choice) {
        let (answer, best, free) = (game.answers[turn], choice.best, choice.free);
        let chance_after = |rank| {
            let mut ranks = game.answers;
            ranks[turn] = rank;
            let numbers = &game.numbers[..=turn];
            self.reference.chance(numbers, &ranks[..=turn])
        };
        let loss = |wins| Loss {
            wins,
            example: Some(Example::new(self.games, game, turn, best)),
        };

        let seen = &mut self.observations[free.len() - 1];
        if !free.contains(&answer) {
            let loss = loss(chance_after(best));
            seen.not_free.add(loss);
            self.causes.of_contradiction(game, turn).add(loss);
            return;
        }
        seen.answers += 1;
        for (lower, histogram) in free.zip(&mut seen.histograms) {
            histogram.record(choice.position, answer > lower);
            if (answer > lower) != (best > lower) {
                let wins = (chance_after(lower + 1) - chance_after(lower)).abs();
                histogram.add_loss(choice.position, loss(wins));
            }
        }
    }

    pub fn diagnose(self) -> Diagnosis {
        let fits: Vec<_> = (1..=ILE_LICZB).map(|n| self.fits(n)).collect();
        let causes = self.divide_losses(&fits);
        let mut flaws = Vec::new();
        let mut follow_thresholds = Vec::new();
        let mut divides_equally = true;
        for ((free_ranks, seen), fits) in (1..).zip(&self.observations).zip(&fits) {
            // If scatter costs most, its whole range is shown. Otherwise stray answers are left out.
            let switch = |(histogram, fit): (&Histogram, &Fit)| match fit.switch {
                Some(fitted) if causes.scatter <= causes.thresholds => fitted,
                _ => histogram.extremes,
            };
            let switches: Vec<_> = seen.histograms.iter().zip(fits).map(switch).collect();
            let follows = !seen.never_changes() && switches.iter().all(|it| it.blur() <= MAX_BLUR);
            if free_ranks > 1 && seen.answers >= MIN_ANSWERS {
                follow_thresholds.push(follows);
            }
            divides_equally &= (1..).zip(&switches).all(|(below, switch)| {
                switch.fits(f64::from(below) / free_ranks as f64, NEARLY_EQUAL)
            });
            flaws.extend(self.flaws(free_ranks, follows.then_some(&switches)));
        }
        flaws.retain(|flaw| flaw.loss.example.is_some());
        flaws.sort_by(|a, b| b.loss.wins.total_cmp(&a.loss.wins));

        let most_misfits = |fits: &[Fit]| fits.iter().map(|fit| fit.misfits).fold(0.0, f64::max);
        let in_first_answers = most_misfits(&fits[ILE_LICZB - 1]);
        let in_any_answers = fits.iter().map(|it| most_misfits(it)).fold(0.0, f64::max);
        Diagnosis {
            flaws,
            causes,
            first_answers: self.first_answers,
            follows_any_thresholds: follow_thresholds.is_empty()
                || follow_thresholds.contains(&true),
            divides_equally,
            is_first_answer_scattered: 10.0 * in_first_answers > in_any_answers,
        }
    }

    /// The best fit for each threshold of a gap with `free_ranks`.
    fn fits(&self, free_ranks: usize) -> Vec<Fit> {
        let histograms = (1..).zip(&self.observations[free_ranks - 1].histograms);
        histograms
            .map(|(below, histogram)| histogram.fit(self.reference.threshold(free_ranks, below)))
            .collect()
    }

    /// Completes the causes with the losses of the answers that were free.
    fn divide_losses(&self, fits: &[Vec<Fit>]) -> Causes {
        let mut causes = self.causes;
        for (seen, fits) in self.observations.iter().zip(fits) {
            for (histogram, fit) in seen.histograms.iter().zip(fits) {
                let all = histogram.loss.wins;
                let scatter = if seen.never_changes() {
                    all
                } else {
                    fit.scatter
                };
                causes.scatter += scatter;
                causes.thresholds += all - scatter;
            }
        }
        causes
    }

    /// The flaws in gaps with `free_ranks`, where the player follows these `switches` or none.
    fn flaws(&self, free_ranks: usize, switches: Option<&[Switch]>) -> Vec<Flaw> {
        let seen = &self.observations[free_ranks - 1];
        let flaw = |kind, loss| Flaw {
            free_ranks,
            kind,
            loss,
        };
        let mut flaws = vec![flaw(Kind::NotFree, seen.not_free)];
        let Some(switches) = switches else {
            let mut total = Loss::default();
            seen.histograms.iter().for_each(|it| total.add(it.loss));
            flaws.push(flaw(Kind::NoThresholds, total));
            return flaws;
        };
        for ((below, &observed), histogram) in (1..).zip(switches).zip(&seen.histograms) {
            let optimal = self.reference.threshold(free_ranks, below);
            if !observed.fits(optimal, ROUNDING) {
                let moved = Kind::Moved {
                    below,
                    optimal,
                    observed,
                };
                flaws.push(flaw(moved, histogram.loss));
            }
        }
        flaws
    }
}
