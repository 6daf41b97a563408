//! Cuts a whole proof down to a chapter, and confirms that a chapter can be played.

use super::{Chapter, Pace};
use crate::leaf::{BUDGET, Leaf};
use crate::{Link, Position, Role, Step, Strategy};
use kryziukai_rules::{Board, Cell, Game};
use std::collections::{HashMap, HashSet};
use std::fmt;
use std::time::{Duration, Instant};

/// Works on the chapters of one game, and proves no position twice.
pub struct Editor {
    game: Game,
    winner: Role,
    budget: u64,
    /// How long each position took to prove again, or `None` if it is beyond the budget.
    tried: HashMap<Position, Option<Duration>>,
}

/// What a walk through a chapter has confirmed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Survey {
    /// The positions at which the chapter ends, all within the budget.
    pub leaves: usize,
    /// The longest that one of them took.
    pub slowest: Duration,
}

/// Why a chapter cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// A position at which it ends was not proved within the budget.
    HardLeaf,
    /// It has no case for this move.
    Unanswered(Cell),
}

impl Editor {
    /// An editor for the proof that `winner` gets its way in `game`.
    pub fn new(game: Game, winner: Role) -> Editor {
        let tried = HashMap::new();
        Editor {
            game,
            winner,
            budget: BUDGET,
            tried,
        }
    }

    /// The same, for leaves that a solver of this kind proves in fewer nodes than `budget`.
    pub fn within(game: Game, winner: Role, budget: u64) -> Editor {
        Editor {
            budget,
            ..Editor::new(game, winner)
        }
    }

    /// The first step and the steps of the chapter that is the top of this checked proof.
    pub fn cut(&mut self, proof: &[u8], root: Link) -> (Link, Vec<u8>) {
        let mut steps = vec![0; Link::RESERVED];
        let root = self.cut_onto(&mut steps, proof, root, self.start());
        (root, steps)
    }

    /// Appends the top of the proof of any position to `steps`, and returns its first step.
    pub fn cut_onto(
        &mut self,
        steps: &mut Vec<u8>,
        proof: &[u8],
        root: Link,
        position: Position,
    ) -> Link {
        self.copy(proof, root, position, steps, &mut HashMap::new())
    }

    /// Visits every position of a chapter, as a strategy would.
    pub fn walk(&mut self, chapter: Chapter) -> Result<Survey, Gap> {
        let mut survey = Survey::default();
        let mut seen = HashSet::new();
        let mut pending = vec![(chapter.root, self.start())];
        while let Some((link, position)) = pending.pop() {
            if !seen.insert((link, position.sorted())) {
                continue;
            }
            let step = Step::read(chapter.steps, link);
            match step {
                Step::Omitted => {
                    let time = self.time_to_prove(&position).ok_or(Gap::HardLeaf)?;
                    survey.slowest = survey.slowest.max(time);
                    survey.leaves += 1;
                }
                Step::Cases(_) => self.confirm_cases(&position, &step)?,
                _ => {}
            }
            pending.extend(step.sequels(&position));
        }
        Ok(survey)
    }

    fn start(&self) -> Position {
        Position::new(&Board::new(self.game), Role::Attacker)
    }

    fn copy(
        &mut self,
        proof: &[u8],
        link: Link,
        position: Position,
        steps: &mut Vec<u8>,
        copied: &mut HashMap<Position, Link>,
    ) -> Link {
        let position = position.sorted();
        if let Some(&copy) = copied.get(&position) {
            return copy;
        } else if self.time_to_prove(&position).is_some() {
            return Link::OMITTED;
        }
        let mut step = Step::read(proof, link);
        let sequels = step.sequels(&position);
        for (link, (next, sequel)) in step.links().into_iter().zip(sequels) {
            *link = self.copy(proof, next, sequel, steps, copied);
        }
        let copy = step.write(steps, 0);
        copied.insert(position, copy);
        copy
    }

    fn confirm_cases(&self, position: &Position, cases: &Step) -> Result<(), Gap> {
        let strategy = Strategy::new(
            self.game,
            position.clone(),
            self.winner,
            [][..].into(),
            Link::EVIDENT,
        );
        let is_answered = |&cell: &Cell| strategy.clone().imagine(cell, cases).is_some();
        let unanswered = position.cells().iter().find(|cell| !is_answered(cell));
        unanswered.map_or(Ok(()), |cell| Err(Gap::Unanswered(cell)))
    }

    fn time_to_prove(&mut self, position: &Position) -> Option<Duration> {
        *self.tried.entry(position.sorted()).or_insert_with(|| {
            let start = Instant::now();
            let proof = Leaf::new(self.game).prove_within(position, self.winner, self.budget);
            proof.ok().map(|_| start.elapsed())
        })
    }
}

impl Step {
    /// The links of the step, each with the position that it has to prove.
    pub fn sequels(&self, position: &Position) -> Vec<(Link, Position)> {
        match self {
            Step::Evident | Step::Omitted => Vec::new(),
            Step::Move(cell, next) => vec![(*next, position.after(*cell))],
            Step::Cases(cases) => cases
                .iter()
                .map(|&(cell, next)| (next, position.after(cell)))
                .collect(),
            Step::Block(next) => vec![(*next, position.clone().blocked())],
            Step::Pairs(pairs, next) => {
                let mut rest = position.clone();
                rest.pair_off(pairs);
                vec![(*next, rest)]
            }
        }
    }

    /// The links alone, in the same order.
    pub fn links(&mut self) -> Vec<&mut Link> {
        match self {
            Step::Evident | Step::Omitted => Vec::new(),
            Step::Move(_, next) | Step::Pairs(_, next) | Step::Block(next) => vec![next],
            Step::Cases(cases) => cases.iter_mut().map(|(_, next)| next).collect(),
        }
    }
}

impl Chapter<'_> {
    /// The chapter as it stands in a book, at the slowest pace.
    pub fn to_bytes(self) -> Vec<u8> {
        self.to_bytes_at(Pace::ALL[0])
    }

    /// The same at any pace.
    pub fn to_bytes_at(self, pace: Pace) -> Vec<u8> {
        let Chapter {
            game,
            winner,
            root,
            steps,
        } = self;
        let place = Pace::ALL.iter().position(|&known| known == pace);
        let kind = 2 * place.unwrap_or(0) + usize::from(winner == Role::Attacker);
        let mut bytes = [game.width(), game.height(), game.k(), kind]
            .map(|n| n as u8)
            .to_vec();
        root.write(&mut bytes);
        Link(steps.len() as u64).write(&mut bytes);
        bytes.extend(steps);
        bytes
    }
}

impl fmt::Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Gap::HardLeaf => write!(f, "the book ends at a position beyond the budget"),
            Gap::Unanswered(cell) => write!(f, "the book has no answer to the move {cell}"),
        }
    }
}

impl std::error::Error for Gap {}
