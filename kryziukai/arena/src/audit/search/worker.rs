//! A thread of the search: it takes lines from the frontier, and plays each to the end.

use super::frontier::{Frontier, Line};
use super::opponent::Opponent;
use crate::audit::game::{AuditGame, expected_result};
use crate::audit::plan::AuditPlan;
use crate::players::{Player, PlayerConfig, PlayerError, Stop};
use kryziukai_engine::search::{Report, Verdict};
use kryziukai_rules::{Board, Cell, CellSet, Game, Mark};
use kryziukai_solver::Value;
use std::time::Duration;

/// A line is given up when the player has left it `MAX_MISSES` times.
const MAX_MISSES: u8 = 12;

/// The parts of a line's cost. The cheapest line is played first.
mod cost {
    /// Playing the second best move instead of the best.
    pub const DISCREPANCY: u32 = 4;
    /// Each further alternative in the same position.
    pub const NEXT_TRY: u32 = 2;
    /// Each move that is already on the board. An early change makes the most different game.
    pub const PER_MOVE: u32 = 4;
    /// The search scores a win as 1000. Each 100 below that cost 1.
    pub const SCORE_PER_UNIT: u32 = 100;
    /// A position in which only a foul could be a flaw.
    pub const ONLY_FOULS: u32 = 100;
}

/// Creates the player for one game.
pub type PlayerFactory<'a> = &'a dyn Fn(PlayerConfig) -> Box<dyn Player>;

pub struct Worker<'a> {
    plan: &'a AuditPlan,
    game: Game,
    create_player: PlayerFactory<'a>,
    frontier: &'a Frontier,
    stop: &'a Stop,
    opponent: Opponent,
    /// What the player should get as x and as o.
    expected_value: [Value; 2],
}

impl<'a> Worker<'a> {
    pub fn new(
        plan: &'a AuditPlan,
        game: Game,
        create_player: PlayerFactory<'a>,
        frontier: &'a Frontier,
        stop: &'a Stop,
    ) -> Worker<'a> {
        Worker {
            plan,
            game,
            create_player,
            frontier,
            stop,
            opponent: Opponent::new(stop.clone()),
            expected_value: [Mark::X, Mark::O].map(|side| expected_result(game, side)),
        }
    }

    /// Works until the frontier is empty or the audit is stopped. Fails if the player cannot be started.
    pub fn run(mut self) -> Result<(), PlayerError> {
        while let Some(line) = self.frontier.take(self.stop) {
            if !self.frontier.is_short_enough(line.moves.len() + 1) {
                self.frontier.give_up(&line);
            } else if line.untried.is_empty() {
                self.play(&line)?;
            } else {
                self.split(line);
            }
            self.frontier.finish();
        }
        Ok(())
    }

    /// Makes a line of its own for the best of the untried moves.
    fn split(&mut self, mut line: Line) {
        let moves = line.moves.iter().copied();
        let board = Board::after(self.game, moves).expect("the line has been played");
        let report = self.opponent.next_best(&board, line.untried);
        line.position_cost = line.position_cost.max(position_cost(report.verdict));
        self.frontier.add(Line {
            moves: [&line.moves[..], &[report.cell]].concat(),
            untried: CellSet::EMPTY,
            ..line
        });
        line.untried -= CellSet::of(report.cell);
        line.discrepancy_cost += cost::NEXT_TRY;
        if !line.untried.is_empty() {
            self.frontier.add(line);
        }
    }

    /// Plays one game: along the line for as long as the player keeps to it, then freely.
    fn play(&mut self, line: &Line) -> Result<(), PlayerError> {
        self.opponent.begin_game();
        let config = self.plan.player_config();
        let log = config.log.clone();
        let mut player = (self.create_player)(config);
        let side = line.side();
        let mut board = Board::new(self.game);
        let mut script = &line.moves[..];
        let mut times = Vec::new();
        let mut foul = None;
        while board.outcome().is_none() && foul.is_none() {
            let made = board.moves().len();
            if !self.frontier.is_short_enough(made + 1) {
                self.frontier.give_up(line);
                return Ok(());
            } else if board.to_move() != side {
                let cell = script.get(made).copied();
                let cell = cell.unwrap_or_else(|| self.branch(&board, line));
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
                Err(PlayerError::Foul(committed)) => foul = Some(committed),
                Err(PlayerError::Stopped) => {
                    self.frontier.give_up(line);
                    return Ok(());
                }
                Err(error) => return Err(error),
            }
        }
        let game = AuditGame {
            side,
            board,
            times,
            foul,
            last_error: log.last(),
        };
        if game.foul.is_none()
            && self.frontier.watches_endings()
            && let Err(exit) = player.finish(&game.board, self.stop)
        {
            self.frontier.note_bad_exit(game.clone(), exit);
        }
        if !line.is_repeat || game.board.moves() != line.moves {
            self.frontier.note_game(&game);
        }
        if game.is_flaw() {
            self.frontier.note_flaw(game);
        }
        Ok(())
    }

    /// Checks the player's move, and tells whether the game can still differ from all earlier ones.
    /// If the move leaves the planned line, that line goes back to the frontier for another try.
    fn follow(&self, board: &Board, script: &mut &[Cell], line: &Line) -> bool {
        let (&played, before) = board.moves().split_last().expect("the player has moved");
        match script.get(before.len()) {
            Some(&expected) if expected == played => return true,
            Some(&expected) => {
                self.frontier.note_inconsistency(before, [expected, played]);
                *script = &[];
                self.retry(line);
            }
            None => {}
        }
        let is_new = self.frontier.reach(line.side(), board.moves());
        if !is_new && board.moves().starts_with(&line.moves) {
            self.frontier.give_up(line);
        }
        is_new
    }

    fn retry(&self, line: &Line) {
        if line.misses == MAX_MISSES {
            return self.frontier.give_up(line);
        }
        self.frontier.add(Line {
            discrepancy_cost: line.discrepancy_cost + cost::DISCREPANCY,
            misses: line.misses + 1,
            ..line.clone()
        });
    }

    /// The opponent's move in a new position. The other moves go to the frontier.
    fn branch(&mut self, board: &Board, line: &Line) -> Cell {
        let matters = self.can_be_beaten(board, line.side());
        let Report { cell, verdict, .. } = self.opponent.choose(board, matters);
        let untried = board.free() - CellSet::of(cell);
        if !untried.is_empty() {
            let penalty = if matters { 0 } else { cost::ONLY_FOULS };
            self.frontier.add(Line {
                discrepancy_cost: line.discrepancy_cost + cost::DISCREPANCY,
                position_cost: position_cost(verdict)
                    + penalty
                    + board.moves().len() as u32 * cost::PER_MOVE,
                is_x: line.is_x,
                moves: board.moves().to_vec(),
                untried,
                misses: 0,
                is_repeat: false,
            });
        }
        cell
    }

    /// Whether the player could still get less than it should without a foul.
    fn can_be_beaten(&self, board: &Board, side: Mark) -> bool {
        match self.expected_value[side.index()] {
            Value::Win => true,
            Value::Draw => (board.game().lines()).any(|line| !line.meets(board.stones(side))),
            Value::Loss => false,
        }
    }
}

/// The cost of a position that the opponent does not expect to win.
fn position_cost(verdict: Verdict) -> u32 {
    u32::from(verdict.expectation().abs_diff(1000)) / cost::SCORE_PER_UNIT
}
