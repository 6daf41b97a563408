//! The player's opponent in an audit: it takes lines from the tree, and plays each to the end.

use super::opponent::Opponent;
use super::tree::{Line, Tree};
use super::{AuditPlan, Flaw, due};
use crate::players::{Player, RemarkLog, Stop, Terms, Trouble};
use anyhow::bail;
use kryziukai_engine::rules::{Board, Cell, CellSet, Mark, Outcome};
use kryziukai_engine::search::{Report, Verdict};
use kryziukai_solver::Value;
use std::time::Duration;

/// A line off which the player has turned so often is given up.
const MOST_MISSES: u8 = 12;

/// What makes a line wait.
mod cost {
    /// Passing over the best move.
    pub const DETOUR: u32 = 4;
    /// Passing over one more in the same position.
    pub const NEXT_TRY: u32 = 2;
    /// Each move that is already on the board. An early change makes the most different game.
    pub const A_MOVE: u32 = 4;
    /// So much less of the expected result, of 1000, costs 1.
    pub const OUTLOOK_A_POINT: u32 = 100;
    /// A position in which only a foul could be a flaw.
    pub const ONLY_FOULS: u32 = 100;
}

/// Gives the player for one game.
pub type Seater<'a> = &'a dyn Fn(Terms) -> Box<dyn Player>;

pub struct Walker<'a> {
    plan: &'a AuditPlan,
    seat: Seater<'a>,
    tree: &'a Tree,
    stop: &'a Stop,
    opponent: Opponent,
    /// What the player should get as x and as o.
    due: [Value; 2],
}

impl<'a> Walker<'a> {
    pub fn new(
        plan: &'a AuditPlan,
        seat: Seater<'a>,
        tree: &'a Tree,
        stop: &'a Stop,
    ) -> Walker<'a> {
        Walker {
            plan,
            seat,
            tree,
            stop,
            opponent: Opponent::new(stop.clone()),
            due: [Mark::X, Mark::O].map(|side| due(plan.game, side)),
        }
    }

    /// Works until the tree is empty or the audit is stopped. Fails if the player cannot be started.
    pub fn walk(mut self) -> anyhow::Result<()> {
        while let Some(line) = self.tree.take(self.stop) {
            if !self.tree.is_short_enough(line.moves.len() + 1) {
                self.tree.give_up(&line);
            } else if line.untried.is_empty() {
                self.play(&line)?;
            } else {
                self.split(line);
            }
            self.tree.finish();
        }
        Ok(())
    }

    /// Makes a line of its own for the best of the untried moves.
    fn split(&mut self, mut line: Line) {
        let moves = line.moves.iter().copied();
        let board = Board::after(self.plan.game, moves).expect("the line has been played");
        let report = self.opponent.next_best(&board, line.untried);
        line.shortfall = line.shortfall.max(shortfall(report.verdict));
        self.tree.add(Line {
            moves: [&line.moves[..], &[report.cell]].concat(),
            untried: CellSet::EMPTY,
            ..line
        });
        line.untried -= CellSet::of(report.cell);
        line.detours += cost::NEXT_TRY;
        if !line.untried.is_empty() {
            self.tree.add(line);
        }
    }

    /// Plays one game: along the line for as long as the player keeps to it, then freely.
    fn play(&mut self, line: &Line) -> anyhow::Result<()> {
        self.opponent.begin_game();
        let mut player = (self.seat)(Terms {
            // A player that takes chances must not seem to repeat itself.
            seed: rand::random(),
            log: RemarkLog::default(),
            budget: self.plan.move_budget,
            margin: self.plan.margin,
        });
        let (side, mut board) = (line.side(), Board::new(self.plan.game));
        let (mut script, mut times, mut foul) = (&line.moves[..], Vec::new(), None);
        while board.outcome().is_none() && foul.is_none() {
            let made = board.moves().len();
            if !self.tree.is_short_enough(made + 1) {
                self.tree.give_up(line);
                return Ok(());
            } else if board.to_move() != side {
                let cell = script.get(made).copied();
                let cell = cell.unwrap_or_else(|| self.advise(&board, line));
                board.play(cell).expect("the opponent's move is legal");
                times.push(Duration::ZERO);
                continue;
            }
            match player.answer(&board, self.stop) {
                Ok(answer) => {
                    board = answer.board;
                    times.push(answer.time);
                    if !self.follow(&board, &mut script, line) {
                        return Ok(());
                    }
                }
                Err(Trouble::Foul(committed)) => foul = Some(committed),
                Err(Trouble::Stopped) => {
                    self.tree.give_up(line);
                    return Ok(());
                }
                Err(trouble) => bail!("player \"{}\" {trouble}", self.plan.player),
            }
        }
        let is_flaw = foul.is_some() || result(&board, side) < self.due[side.index()];
        let flaw = is_flaw.then_some(Flaw {
            side,
            board,
            times,
            foul,
        });
        self.tree.note_game(side, flaw);
        Ok(())
    }

    /// Takes in the player's move, and tells whether the game can still be a new one. If the move is
    /// not the script's, the script is over and its line waits for another try.
    fn follow(&self, board: &Board, script: &mut &[Cell], line: &Line) -> bool {
        let (&played, before) = board.moves().split_last().expect("the player has moved");
        match script.get(before.len()) {
            Some(&expected) if expected == played => return true,
            Some(&expected) => {
                self.tree.note_wavering(before, [expected, played]);
                *script = &[];
                self.retry(line);
            }
            None => {}
        }
        let is_new = self.tree.reach(line.side(), board.moves());
        if !is_new && board.moves().starts_with(&line.moves) {
            self.tree.give_up(line);
        }
        is_new
    }

    fn retry(&self, line: &Line) {
        if line.misses == MOST_MISSES {
            return self.tree.give_up(line);
        }
        self.tree.add(Line {
            detours: line.detours + cost::DETOUR,
            misses: line.misses + 1,
            ..line.clone()
        });
    }

    /// The opponent's move in a new position. The other moves go to the tree.
    fn advise(&mut self, board: &Board, line: &Line) -> Cell {
        let matters = self.has_hope(board, line.side());
        let Report { cell, verdict, .. } = self.opponent.choose(board, matters);
        let untried = board.free() - CellSet::of(cell);
        if !untried.is_empty() {
            let dullness = if matters { 0 } else { cost::ONLY_FOULS };
            self.tree.add(Line {
                detours: line.detours + cost::DETOUR,
                shortfall: shortfall(verdict)
                    + dullness
                    + board.moves().len() as u32 * cost::A_MOVE,
                is_x: line.is_x,
                moves: board.moves().to_vec(),
                untried,
                misses: 0,
            });
        }
        cell
    }

    /// Whether the player could still get less than it should without a foul.
    fn has_hope(&self, board: &Board, side: Mark) -> bool {
        match self.due[side.index()] {
            Value::Win => true,
            Value::Draw => (board.game().lines()).any(|line| !line.meets(board.stones(side))),
            Value::Loss => false,
        }
    }
}

/// What a line costs for being less than a win.
fn shortfall(verdict: Verdict) -> u32 {
    u32::from(verdict.expectation().abs_diff(1000)) / cost::OUTLOOK_A_POINT
}

/// What a finished game gave a side.
fn result(board: &Board, side: Mark) -> Value {
    match board.outcome() {
        Some(Outcome::Won(mark)) if mark == side => Value::Win,
        Some(Outcome::Won(_)) => Value::Loss,
        _ => Value::Draw,
    }
}
