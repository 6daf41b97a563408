//! The lines that are still to be played, the most promising first.
//!
//! This is limited discrepancy search (Harvey and Ginsberg, "Limited Discrepancy Search", 1995). A
//! game follows a line and then the search's advice. Each move that it passed over on the way starts
//! another line, which costs more the worse that move looks. So no line comes twice, and when none
//! is left, all have been walked.

use super::Flaw;
use crate::players::Stop;
use kryziukai_engine::rules::{Cell, CellSet, Mark};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::hash::BuildHasher;
use std::sync::atomic::Ordering;
use std::sync::{Condvar, Mutex, MutexGuard};
use std::time::Duration;

/// The most lines that wait, and the most positions that are remembered. This bounds the memory.
const CAPACITY: usize = 1 << 18;
/// How often a walker without work looks at the stop flag.
const GLANCE: Duration = Duration::from_millis(20);

/// The start of a game, or of several.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    /// The cost of the better moves that were passed over on the way.
    pub detours: u32,
    /// The cost of how little the position promises.
    pub shortfall: u32,
    /// Whether the player has x.
    pub is_x: bool,
    pub moves: Vec<Cell>,
    /// If there are any, the line stands for `moves` followed by each of these.
    pub untried: CellSet,
    /// How often the player has turned off this line.
    pub misses: u8,
}

/// What the games so far have shown. Arrays of two are for the player as x and as o.
#[derive(Debug, Default)]
pub struct Findings {
    pub games: [u64; 2],
    /// The shortest flaw.
    pub flaw: Option<Flaw>,
    /// The first position in which the player chose differently, and its two moves.
    pub wavering: Option<(Vec<Cell>, [Cell; 2])>,
    /// If some line was not walked: how many of the opponent's moves were walked in every line.
    pub walked_moves: [Option<usize>; 2],
}

/// The lines and the findings, which the walkers share.
#[derive(Debug)]
pub struct Tree {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Debug, Default)]
struct State {
    /// Each with its cost.
    lines: BinaryHeap<Reverse<(u32, Line)>>,
    /// The lines that have been taken, and may yet give new ones.
    in_hand: usize,
    /// Hashes of the move orders that the player's moves have led to.
    reached: HashSet<u64>,
    findings: Findings,
}

impl Line {
    pub fn side(&self) -> Mark {
        if self.is_x { Mark::X } else { Mark::O }
    }
}

impl Findings {
    fn note_unwalked(&mut self, line: &Line) {
        let chosen = usize::from(line.untried.is_empty());
        let moves = line.moves.len().saturating_sub(chosen) / 2;
        let walked = &mut self.walked_moves[line.side().index()];
        *walked = Some(walked.map_or(moves, |known| known.min(moves)));
    }
}

impl Tree {
    /// The empty board, with the player on either side.
    pub fn new() -> Tree {
        let start = |is_x| Line {
            detours: 0,
            shortfall: 0,
            is_x,
            moves: Vec::new(),
            untried: CellSet::EMPTY,
            misses: 0,
        };
        let state = State {
            lines: [true, false].map(|is_x| Reverse((0, start(is_x)))).into(),
            ..State::default()
        };
        Tree {
            state: Mutex::new(state),
            changed: Condvar::new(),
        }
    }

    /// The cheapest line, or `None` at the end. [`Tree::finish`] must follow.
    pub fn take(&self, stop: &Stop) -> Option<Line> {
        let mut state = self.state();
        while !stop.load(Ordering::Relaxed) {
            if let Some(Reverse((_, line))) = state.lines.pop() {
                state.in_hand += 1;
                return Some(line);
            } else if state.in_hand == 0 {
                break;
            }
            state = self.changed.wait_timeout(state, GLANCE).ok()?.0;
        }
        None
    }

    /// Says that a line which was taken will give no more new ones.
    pub fn finish(&self) {
        self.state().in_hand -= 1;
        self.changed.notify_all();
    }

    pub fn add(&self, line: Line) {
        let mut state = self.state();
        if state.lines.len() < CAPACITY {
            state
                .lines
                .push(Reverse((line.detours + line.shortfall, line)));
            self.changed.notify_one();
        } else {
            state.findings.note_unwalked(&line);
        }
    }

    /// Notes that a line will not be walked to its end.
    pub fn give_up(&self, line: &Line) {
        self.state().findings.note_unwalked(line);
    }

    /// Notes that a game has come this way, and tells whether it is the first.
    pub fn reach(&self, side: Mark, moves: &[Cell]) -> bool {
        let reached = &mut self.state().reached;
        let hash = reached.hasher().hash_one((side, moves));
        if reached.len() < CAPACITY {
            reached.insert(hash)
        } else {
            !reached.contains(&hash)
        }
    }

    pub fn note_wavering(&self, moves: &[Cell], choices: [Cell; 2]) {
        let wavering = &mut self.state().findings.wavering;
        wavering.get_or_insert_with(|| (moves.to_vec(), choices));
    }

    /// Counts a whole game, and keeps its flaw if that is the shortest.
    pub fn note_game(&self, side: Mark, flaw: Option<Flaw>) {
        let findings = &mut self.state().findings;
        findings.games[side.index()] += 1;
        let flaws = findings.flaw.take().into_iter().chain(flaw);
        findings.flaw = flaws.min_by_key(|flaw| flaw.board.moves().len());
    }

    /// Whether a game of so many moves would be the shortest flaw.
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
        let State {
            lines,
            mut findings,
            ..
        } = std::mem::take(&mut *self.state());
        lines
            .iter()
            .for_each(|Reverse((_, line))| findings.note_unwalked(line));
        findings
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("a walker does not panic")
    }
}
