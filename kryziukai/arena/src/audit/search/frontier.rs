//! The lines that are still to be played, the most promising first.
//!
//! This is limited discrepancy search (Harvey and Ginsberg, "Limited Discrepancy Search", 1995).
//! A game follows its line, and after that the opponent always plays the move that looks best. Each
//! other move that the opponent could have played is a discrepancy, and starts a new line. Lines with
//! few discrepancies, early in the game and in promising positions, are played first.
//!
//! For example, the first game on 3×3 may start with the opponent's 2,2. That adds one entry for the
//! eight other first moves. When its turn comes, the best of the eight becomes a line of its own, and
//! seven remain. No line is played twice, so an empty frontier means that every game was played.

use crate::audit::game::AuditGame;
use crate::players::{BadExit, Stop};
use kryziukai_rules::{Cell, CellSet, Mark};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::hash::BuildHasher;
use std::sync::atomic::Ordering;
use std::sync::{Condvar, Mutex, MutexGuard};
use std::time::Duration;

/// The most lines that wait, and the most positions that are remembered. This bounds the memory.
const CAPACITY: usize = 1 << 18;
/// A late exit costs a wait and a second trial, so endings are watched only until four are bad.
const MAX_BAD_EXITS: usize = 4;
/// How often a worker without work looks at the stop flag.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// The start of a game, or of several.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    /// The cost of the moves in it that were not the opponent's first choice.
    pub discrepancy_cost: u32,
    /// The cost of its last position: higher if a flaw is less likely there.
    pub position_cost: u32,
    /// Whether the player has x.
    pub is_x: bool,
    pub moves: Vec<Cell>,
    /// If there are any, the line stands for `moves` followed by each of these.
    pub untried: CellSet,
    /// How often the player has chosen a different move, and so left this line.
    pub misses: u8,
    /// Whether it is a whole game that has been played before.
    pub is_repeat: bool,
}

/// What the games so far have shown. Arrays of two are for the player as x and as o.
#[derive(Debug, Default)]
pub struct Findings {
    pub games: [u64; 2],
    /// The games after which the program did not exit at once with status 0.
    pub bad_exits: Vec<(AuditGame, BadExit)>,
    /// The shortest game that breaks the protocol, or else the shortest with any flaw.
    pub flaw: Option<AuditGame>,
    /// The first position in which the player chose differently, and its two moves.
    pub inconsistency: Option<(Vec<Cell>, [Cell; 2])>,
    /// If some line was not played: how many of the opponent's moves were covered in every line.
    pub walked_moves: [Option<usize>; 2],
}

/// The lines and the findings, which the workers share.
#[derive(Debug)]
pub struct Frontier {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Debug, Default)]
struct State {
    /// Each with its cost.
    lines: BinaryHeap<Reverse<(u32, Line)>>,
    /// The lines that have been taken, and may yet give new ones.
    in_progress: usize,
    /// Hashes of the move orders that the player's moves have led to.
    reached: HashSet<u64>,
    /// The games that have been played, as lines that repeat them.
    played: Vec<Line>,
    /// Whether a line has not been played to its end.
    has_given_up: bool,
    watch_endings: bool,
    findings: Findings,
}

impl Line {
    /// The line that begins with these moves, and costs nothing.
    fn new(side: Mark, moves: &[Cell]) -> Line {
        Line {
            discrepancy_cost: 0,
            position_cost: 0,
            is_x: side == Mark::X,
            moves: moves.into(),
            untried: CellSet::EMPTY,
            misses: 0,
            is_repeat: false,
        }
    }

    pub fn side(&self) -> Mark {
        if self.is_x { Mark::X } else { Mark::O }
    }
}

impl State {
    fn note_unplayed(&mut self, line: &Line) {
        self.has_given_up = true;
        if line.is_repeat {
            return;
        }
        let chosen = usize::from(line.untried.is_empty());
        let moves = line.moves.len().saturating_sub(chosen) / 2;
        let walked = &mut self.findings.walked_moves[line.side().index()];
        *walked = Some(walked.map_or(moves, |known| known.min(moves)));
    }
}

impl Frontier {
    /// The empty board, with the player on either side.
    pub fn new(watch_endings: bool) -> Frontier {
        let start = |side| Reverse((0, Line::new(side, &[])));
        let state = State {
            lines: [Mark::X, Mark::O].map(start).into(),
            watch_endings,
            ..State::default()
        };
        Frontier {
            state: Mutex::new(state),
            changed: Condvar::new(),
        }
    }

    /// The cheapest line, or `None` at the end. [`Frontier::finish`] must follow.
    pub fn take(&self, stop: &Stop) -> Option<Line> {
        let mut state = self.state();
        while !stop.load(Ordering::Relaxed) {
            if let Some(Reverse((_, line))) = state.lines.pop() {
                state.in_progress += 1;
                return Some(line);
            } else if state.in_progress == 0 {
                break;
            }
            state = self.changed.wait_timeout(state, POLL_INTERVAL).ok()?.0;
        }
        None
    }

    /// Says that a line which was taken will give no more new ones.
    pub fn finish(&self) {
        self.state().in_progress -= 1;
        self.changed.notify_all();
    }

    pub fn add(&self, line: Line) {
        let mut state = self.state();
        if state.lines.len() < CAPACITY {
            state
                .lines
                .push(Reverse((line.discrepancy_cost + line.position_cost, line)));
            self.changed.notify_one();
        } else {
            state.note_unplayed(&line);
        }
    }

    /// Notes that a line will not be played to its end.
    pub fn give_up(&self, line: &Line) {
        self.state().note_unplayed(line);
    }

    /// Notes that a game has reached these moves, and tells whether it is the first.
    pub fn reach(&self, side: Mark, moves: &[Cell]) -> bool {
        let reached = &mut self.state().reached;
        let hash = reached.hasher().hash_one((side, moves));
        if reached.len() < CAPACITY {
            reached.insert(hash)
        } else {
            !reached.contains(&hash)
        }
    }

    pub fn note_inconsistency(&self, moves: &[Cell], choices: [Cell; 2]) {
        let inconsistency = &mut self.state().findings.inconsistency;
        inconsistency.get_or_insert_with(|| (moves.to_vec(), choices));
    }

    /// Counts a whole game that has not been played before.
    pub fn note_game(&self, game: &AuditGame) {
        let mut state = self.state();
        state.findings.games[game.side.index()] += 1;
        if state.played.len() < CAPACITY {
            state.played.push(Line {
                is_repeat: true,
                ..Line::new(game.side, game.board.moves())
            });
        }
    }

    /// Keeps the flaw if it is the shortest.
    pub fn note_flaw(&self, flaw: AuditGame) {
        let kept = &mut self.state().findings.flaw;
        let flaws = kept.take().into_iter().chain([flaw]);
        *kept = flaws.min_by_key(|flaw| (!flaw.breaks_protocol(), flaw.board.moves().len()));
    }

    /// Whether every line has been played, and the player has neither failed nor varied its moves.
    pub fn is_exhausted_without_flaw(&self) -> bool {
        let state = self.state();
        let is_exhausted = state.lines.is_empty() && !state.has_given_up;
        is_exhausted && state.findings.flaw.is_none() && state.findings.inconsistency.is_none()
    }

    /// A line for every possible game, if they have all been played without a flaw.
    pub fn every_game(&self) -> Option<Vec<Line>> {
        let is_complete = self.is_exhausted_without_flaw() && self.state().played.len() < CAPACITY;
        is_complete.then(|| self.state().played.clone())
    }

    /// Whether a worker should wait for the program's exit after a game.
    pub fn watches_endings(&self) -> bool {
        let state = self.state();
        state.watch_endings && state.findings.bad_exits.len() < MAX_BAD_EXITS
    }

    pub fn note_bad_exit(&self, game: AuditGame, exit: BadExit) {
        self.state().findings.bad_exits.push((game, exit));
    }

    /// Whether a game with this number of moves would be the shortest flaw.
    pub fn is_short_enough(&self, moves: usize) -> bool {
        let flaw = &self.state().findings.flaw;
        flaw.as_ref()
            .is_none_or(|flaw| moves < flaw.board.moves().len())
    }

    /// The number of games, and whether one has shown a flaw.
    pub fn progress(&self) -> (u64, bool) {
        let findings = &self.state().findings;
        (findings.games.iter().sum(), findings.flaw.is_some())
    }

    pub fn into_findings(self) -> Findings {
        let mut state = std::mem::take(&mut *self.state());
        for Reverse((_, line)) in std::mem::take(&mut state.lines) {
            state.note_unplayed(&line);
        }
        state.findings
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("a worker does not panic")
    }
}
