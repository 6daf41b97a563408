//! Finds the thresholds that a player follows, and what each wrong one costs.
//!
//! The loss of an answer (its *regret*) is the chance of winning after the best answer, minus the
//! chance after the answer given. Both assume perfect play from then on. Summed over a game, the
//! losses telescope: their expected sum is the optimum's chance minus the player's. So the luck of
//! the later numbers plays no part, and a flaw shows long before the count of wins would show it.
//!
//! For example, take two free ranks and a number at position 0.6. The higher rank wins if the last
//! number falls below it, with chance 0.6. The lower rank wins with chance 0.4. Answering with the
//! lower rank loses 0.2 of a win, times the chance that the other gaps are won.
//!
//! An answer that is several ranks off has crossed several thresholds. Each gets the loss of its
//! own step.

use crate::{Choice, Game, ILE_LICZB, Reference};

/// A threshold that is off by less than this has only been rounded.
const ROUNDING: f64 = 1e-4;

/// A switch with less [`Switch::blur`] than this counts as a single point.
pub const SHARP: f64 = 0.001;

/// A switch with more [`Switch::blur`] than this is not a threshold at all.
const MAX_BLUR: f64 = 0.2;

/// Fewer answers than this are too few to say that a player never changes its choice.
const MIN_ANSWERS: u64 = 100;

/// Something that the player does wrong in gaps with a given number of free ranks.
pub struct Flaw {
    pub free_ranks: usize,
    pub kind: Kind,
    pub loss: Loss,
}

impl Flaw {
    /// Whether the position of a number is not enough to predict the player's choice of free rank.
    pub fn is_blurred(&self) -> bool {
        match self.kind {
            Kind::Moved { observed, .. } => observed.blur() > SHARP,
            Kind::NoThresholds => true,
            Kind::NotFree => false,
        }
    }
}

pub enum Kind {
    /// The switch to leaving at least `below` free ranks under a number comes in the wrong place.
    Moved {
        below: usize,
        optimal: f64,
        observed: Switch,
    },
    /// The answers do not rise with the position.
    NoThresholds,
    /// Answers contradict the earlier ones, or are outside 1 to 9.
    NotFree,
}

/// Where in the gap a player changes from the lower answers to the higher.
#[derive(Clone, Copy)]
pub struct Switch {
    /// The highest position that got a lower answer.
    pub last_lower: f64,
    /// The lowest position that got a higher answer.
    pub first_higher: f64,
}

impl Switch {
    pub fn middle(self) -> f64 {
        self.last_lower.midpoint(self.first_higher)
    }

    /// The width of the part of the gap that gets both answers. It is negative for a true threshold.
    pub fn blur(self) -> f64 {
        self.last_lower - self.first_higher
    }

    /// Whether every answer seen fits a threshold at `position`.
    fn fits(self, position: f64) -> bool {
        (self.last_lower - position).max(position - self.first_higher) <= ROUNDING
    }
}

/// The sum of the losses that have one cause.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    /// The expected number of wins lost, over all the games.
    pub wins: f64,
    /// `None` if there was no loss.
    pub example: Option<Example>,
}

impl Loss {
    fn add(&mut self, other: Self) {
        self.wins += other.wins;
        if other.example.map(|it| it.clarity) > self.example.map(|it| it.clarity) {
            self.example = other.example;
        }
    }
}

/// A game that shows a flaw.
#[derive(Clone, Copy)]
pub struct Example {
    /// Whether the best answer was also the true rank, and how many answers were right. The game
    /// with the highest value is kept, as the flaw is most plainly what lost it.
    clarity: (bool, usize),
    /// The game's number, from 1.
    pub number: u64,
    pub game: Game,
}

impl Example {
    /// The answer at index `turn` should have been `best`.
    fn new(number: u64, game: &Game, turn: usize, best: i32) -> Self {
        let ranks = Game::ranks(&game.numbers);
        let right = ranks.iter().zip(&game.answers).filter(|(a, b)| a == b);
        Self {
            clarity: (ranks[turn] == best, right.count()),
            number,
            game: *game,
        }
    }
}

/// What has been seen in gaps with one number of free ranks.
struct Observations {
    /// How many answers were free ranks.
    answers: u64,
    /// One for each threshold, from the lowest.
    switches: Vec<(Switch, Loss)>,
    not_free: Loss,
}

impl Observations {
    fn new(free_ranks: usize) -> Self {
        let unseen = Switch {
            last_lower: 0.0,
            first_higher: 1.0,
        };
        Self {
            answers: 0,
            switches: vec![(unseen, Loss::default()); free_ranks - 1],
            not_free: Loss::default(),
        }
    }

    fn record(&mut self, position: f64, left_below: usize) {
        self.answers += 1;
        for (below, (switch, _)) in (1..).zip(&mut self.switches) {
            if left_below < below {
                switch.last_lower = switch.last_lower.max(position);
            } else {
                switch.first_higher = switch.first_higher.min(position);
            }
        }
    }

    fn switches(&self) -> impl Iterator<Item = Switch> {
        self.switches.iter().map(|&(switch, _)| switch)
    }

    fn follow_thresholds(&self) -> bool {
        let is_one_sided = |it: Switch| it.last_lower == 0.0 || it.first_higher == 1.0;
        let never_changes = self.answers >= MIN_ANSWERS && self.switches().all(is_one_sided);
        !never_changes && self.switches().all(|it| it.blur() <= MAX_BLUR)
    }
}

/// Compares a player's answers with the reference's, game by game, in constant memory.
pub struct Examiner<'a> {
    reference: &'a dyn Reference,
    games: u64,
    /// For 1 free rank, for 2, and so on.
    observations: Vec<Observations>,
}

impl<'a> Examiner<'a> {
    pub fn new(reference: &'a dyn Reference) -> Self {
        Self {
            reference,
            games: 0,
            observations: (1..=ILE_LICZB).map(Observations::new).collect(),
        }
    }

    pub fn record(&mut self, game: &Game) {
        self.games += 1;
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
            seen.not_free.add(loss(chance_after(best)));
            return;
        }
        seen.record(choice.position, (answer - free.start) as usize);
        for lower in answer.min(best)..answer.max(best) {
            let (_, total) = &mut seen.switches[(lower - free.start) as usize];
            total.add(loss((chance_after(lower + 1) - chance_after(lower)).abs()));
        }
    }

    /// The flaws, the costliest first.
    pub fn flaws(&self) -> Vec<Flaw> {
        let mut flaws = Vec::new();
        for (free_ranks, seen) in (1..).zip(&self.observations) {
            let flaw = |kind, loss| Flaw {
                free_ranks,
                kind,
                loss,
            };
            flaws.push(flaw(Kind::NotFree, seen.not_free));
            if !seen.follow_thresholds() {
                let mut total = Loss::default();
                seen.switches.iter().for_each(|&(_, loss)| total.add(loss));
                flaws.push(flaw(Kind::NoThresholds, total));
                continue;
            }
            for (below, &(observed, loss)) in (1..).zip(&seen.switches) {
                let optimal = self.reference.threshold(free_ranks, below);
                if !observed.fits(optimal) {
                    let moved = Kind::Moved {
                        below,
                        optimal,
                        observed,
                    };
                    flaws.push(flaw(moved, loss));
                }
            }
        }
        flaws.retain(|flaw| flaw.loss.example.is_some());
        flaws.sort_by(|a, b| b.loss.wins.total_cmp(&a.loss.wins));
        flaws
    }

    /// Whether the answers follow thresholds for at least one number of free ranks. If there were
    /// too few games to tell, the answer is yes.
    pub fn follows_any_thresholds(&self) -> bool {
        let with_choice = self.observations[1..].iter();
        let mut tested = with_choice
            .filter(|it| it.answers >= MIN_ANSWERS)
            .peekable();
        tested.peek().is_none() || tested.any(Observations::follow_thresholds)
    }

    /// Whether a larger first number of a game has got a lower rank than a smaller one.
    pub fn is_first_answer_blurred(&self) -> bool {
        let all_free = &self.observations[ILE_LICZB - 1];
        all_free.switches().any(|switch| switch.blur() > SHARP)
    }

    /// Whether every answer fits the rule that gives each free rank an equal part of the gap.
    pub fn divides_equally(&self) -> bool {
        (1..).zip(&self.observations).all(|(free_ranks, seen)| {
            let mut switches = (1..).zip(seen.switches());
            switches.all(|(below, switch)| switch.fits(f64::from(below) / f64::from(free_ranks)))
        })
    }
}
