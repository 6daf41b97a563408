//! Where a game went wrong.
//!
//! Each round goes backwards through the game, since a late position is easy and its proof is part
//! of the earlier ones'. Wherever the value falls, an [`Analysis`] looks for the better moves.

use crate::analysis::Analysis;
use crate::coach::{Coach, Effort};
use crate::line::Line;
use crate::mistake::Mistake;
use crate::study::Study;
use kryziukai_engine::limits::Limits;
use kryziukai_engine::rules::{Board, Cell};
use kryziukai_solver::Value;
use std::collections::{BTreeMap, VecDeque};

/// Without a proof, an expected result beyond this, of 1000, is called a win or a loss.
const DECISIVE: i16 = 700;
/// Without a proof, a move is blamed only if the expected result falls by this much.
const BLUNDER: i16 = 300;
/// After this round a refutation stays as short as it is.
const LAST_POLISH: u32 = 12;

/// The review of one game, as far as it has got.
#[derive(Clone, Debug)]
pub struct Review {
    /// The position before each move that is reviewed, and the last one.
    studies: Vec<Study>,
    /// The analysis of the position before each proved mistake, by its place.
    alternatives: BTreeMap<usize, Analysis>,
    /// The line after each mistake, by the same place.
    refutations: BTreeMap<usize, Line>,
    /// What is left of this round.
    tasks: VecDeque<Task>,
    /// The rounds begun.
    rounds: u32,
}

/// One step, for the position at a place.
#[derive(Clone, Copy, Debug)]
enum Task {
    Estimate(usize),
    Prove(usize),
    /// Plans the two below, once the round has shown the mistakes.
    Explain,
    Refute(usize),
    FindBetter(usize),
}

impl Review {
    /// A review that has not begun, of the moves on this board after the first `opening`.
    pub fn new(board: &Board, opening: usize) -> Review {
        let mut board = board.clone();
        let mut studies = vec![Study::new(board.clone())];
        while board.moves().len() > opening {
            board.undo();
            studies.push(Study::new(board.clone()));
        }
        studies.reverse();
        let mut review = Review {
            studies,
            alternatives: BTreeMap::new(),
            refutations: BTreeMap::new(),
            tasks: VecDeque::new(),
            rounds: 0,
        };
        review.infer();
        review
    }

    /// The mistakes found so far, in the order of the game.
    pub fn mistakes(&self) -> Vec<Mistake> {
        self.falls()
            .into_iter()
            .map(|(_, mistake)| mistake)
            .collect()
    }

    /// Whether the value of every position is proved, so that no mistake can be missing.
    pub fn is_proved(&self) -> bool {
        self.studies.iter().all(Study::is_proved)
    }

    /// Whether more steps would change nothing. On a large open board that may never come.
    pub fn is_done(&self) -> bool {
        let is_explained = |place| {
            let is_refuted = self
                .refutations
                .get(place)
                .is_some_and(|line| line.is_whole);
            (self.alternatives.get(place)).is_some_and(Analysis::is_proved)
                && (is_refuted || self.rounds > LAST_POLISH)
        };
        self.is_proved() && self.falls().iter().all(|(place, _)| is_explained(place))
    }

    /// Does one short piece of work, which `limits` may cut shorter.
    pub fn step(&mut self, coach: &mut Coach, limits: &Limits) {
        if self.tasks.is_empty() {
            let open = (0..self.studies.len()).filter(|&place| !self.studies[place].is_proved());
            let tasks = open
                .rev()
                .flat_map(|place| [Task::Estimate(place), Task::Prove(place)]);
            self.tasks = tasks.chain([Task::Explain]).collect();
            self.rounds += 1;
        }
        let effort = Effort::of_round(self.rounds - 1, limits);
        match self.tasks.pop_front() {
            Some(Task::Estimate(place) | Task::Prove(place)) if self.studies[place].is_proved() => {
            }
            Some(Task::Estimate(place)) => self.studies[place].estimate(coach, effort),
            Some(Task::Prove(place)) => self.studies[place].prove(coach, effort),
            Some(Task::Explain) | None => self.plan_explanations(),
            Some(Task::Refute(place)) => self.refute(place, coach, effort),
            Some(Task::FindBetter(place)) => {
                let fresh = || Analysis::new(&self.studies[place].board);
                let analysis = self.alternatives.entry(place).or_insert_with(fresh);
                analysis.step(coach, limits);
                // A mistake that shows late gets the rounds that it has missed.
                if analysis.rounds_done() < self.rounds && !analysis.is_proved() {
                    self.tasks.push_front(Task::FindBetter(place));
                }
            }
        }
        self.infer();
    }

    fn plan_explanations(&mut self) {
        for (place, mistake) in self.falls() {
            if self
                .refutations
                .get(&place)
                .is_none_or(|line| !line.is_whole)
            {
                self.tasks.push_back(Task::Refute(place));
            }
            if mistake.proved && self.alternatives.get(&place).is_none_or(|a| !a.is_proved()) {
                self.tasks.push_back(Task::FindBetter(place));
            }
        }
    }

    fn refute(&mut self, place: usize, coach: &mut Coach, effort: Effort) {
        let line = Line::from(&self.studies[place + 1], coach, effort);
        if !effort.is_called_off() {
            self.refutations.insert(place, line);
        }
    }

    /// Passes what is proved along the game, in both directions.
    fn infer(&mut self) {
        let places = 1..self.studies.len();
        for place in places.clone().rev().chain(places) {
            let (earlier, later) = self.studies.split_at_mut(place);
            earlier[place - 1].share_with(&mut later[0]);
        }
    }

    /// The mistakes, each with the place of the position before it.
    fn falls(&self) -> Vec<(usize, Mistake)> {
        let last = self.studies.last().expect("a game has a position");
        // The expected result for the side to move, with hindsight.
        let mut outlook = last.outlook(last.board.to_move());
        let mut falls = Vec::new();
        for (place, pair) in self.studies.windows(2).enumerate().rev() {
            let (before, mark) = (&pair[0], pair[0].board.to_move());
            let cell = last.board.moves()[before.board.moves().len()];
            let kept = -outlook;
            // If the search chose the same move, the later position only shows more of the truth.
            let has_rival = before
                .favourite()
                .is_some_and(|favourite| favourite != cell);
            let had = if has_rival {
                before.chances(mark).max(kept)
            } else {
                kept
            };
            outlook = before.within_bounds(mark, had);
            if outlook - kept >= BLUNDER && value_of(outlook) > value_of(kept) {
                let values = [outlook, kept].map(value_of);
                falls.push((place, self.mistake(place, cell, values)));
            }
        }
        falls.reverse();
        falls
    }

    fn mistake(&self, place: usize, cell: Cell, [from, to]: [Value; 2]) -> Mistake {
        let (before, after) = (&self.studies[place], &self.studies[place + 1]);
        let proved = before.is_proved() && after.is_proved();
        let better = match self.alternatives.get(&place) {
            Some(analysis) => analysis.keeping(from).iter().collect(),
            None if proved => Vec::new(),
            None => Vec::from_iter(before.favourite().filter(|&other| other != cell)),
        };
        let refutation = self
            .refutations
            .get(&place)
            .filter(|line| line.is_proved || !proved);
        Mistake {
            number: after.board.moves().len(),
            mark: before.board.to_move(),
            cell,
            from,
            to,
            better,
            proved,
            refutation: refutation
                .map(|line| line.moves.clone())
                .unwrap_or_default(),
        }
    }
}

/// The value that an expected result suggests.
fn value_of(outlook: i16) -> Value {
    match outlook {
        DECISIVE.. => Value::Win,
        _ if outlook <= -DECISIVE => Value::Loss,
        _ => Value::Draw,
    }
}
