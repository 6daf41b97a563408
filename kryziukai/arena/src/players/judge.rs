//! A program that speaks the judge's protocol.
//!
//! The protocol cannot set up a position. A command line with `{moves}` gets the position as an
//! argument. Any other program replays the game from the start, until it chooses a different move.

use super::clock::Clock;
use super::process::{Process, Protocol};
use super::{Answer, BadExit, Foul, Player, PlayerConfig, PlayerError, Program, Stop};
use kryziukai_coach::ruling;
use kryziukai_rules::notation::{Spoken, numbers, parse_cell};
use kryziukai_rules::{BadInput, Board, Mark};
use std::time::Duration;

/// The player behind a command line or a file.
#[derive(Debug)]
pub struct JudgeProgram {
    program: Program,
    config: PlayerConfig,
    /// The program, and the moves that it knows of.
    running: Option<(Process, Board)>,
}

impl JudgeProgram {
    /// The program is started when it is first asked to move.
    pub fn new(program: Program, config: PlayerConfig) -> JudgeProgram {
        JudgeProgram {
            program,
            config,
            running: None,
        }
    }

    fn start(&self, board: &Board, stop: &Stop) -> Result<(Process, Board), PlayerError> {
        let game = board.game();
        let opponent = !board.to_move();
        let log = &self.config.log;
        let mut process = Process::spawn(&self.program, board.moves(), Protocol::Judge, log, stop)?;
        let size = format!("{} {} {}", game.width(), game.height(), game.k());
        process.send(format_args!("{size}\n{opponent}"));
        if self.program.takes_opening() {
            Ok((process, board.clone()))
        } else {
            Ok((process, Board::new(game)))
        }
    }

    /// Plays the last free cell of a game that the referee has called a draw. It costs no time,
    /// and shows how the program ends. `side` is the program's mark.
    fn fill_last_cell(&mut self, board: &mut Board, side: Mark, stop: &Stop) {
        if board.to_move() != side {
            let cell = board.free().first().expect("a cell is free");
            board.play(cell).expect("the game goes on");
        } else if let Ok(answer) = self.answer(board, stop) {
            *board = answer.board;
        }
    }
}

impl Player for JudgeProgram {
    fn answer(&mut self, board: &Board, stop: &Stop) -> Result<Answer, PlayerError> {
        let running = self.running.take();
        let running = running.filter(|(_, known)| board.moves().starts_with(known.moves()));
        let mut is_starting = running.is_none();
        let (mut process, mut known) = match running {
            Some(running) => running,
            None => self.start(board, stop)?,
        };
        loop {
            let start_up = is_starting.then(|| self.program.start_up());
            let clock = Clock::start(self.config.allowance() + start_up.unwrap_or_default());
            if known.to_move() != board.to_move() {
                let cell = board.moves()[known.moves().len()];
                known.play(cell).expect("it was legal on the board");
                process.send(Spoken(cell));
            }
            let (text, time) = match receive_move(&mut process, clock, stop) {
                Err(PlayerError::Foul(Foul::Late(time))) if is_starting => {
                    return Err(Foul::LateFirstMove(time).into());
                }
                received => received?,
            };
            is_starting = false;
            parse_cell(known.game(), &text)
                .and_then(|cell| known.play(cell).map_err(BadInput::Illegal))
                .map_err(Foul::from)?;
            if !board.moves().starts_with(known.moves()) {
                self.running = Some((process, known.clone()));
                return Ok(Answer {
                    board: known,
                    time,
                    verdict: None,
                });
            }
        }
    }

    fn finish(&mut self, board: &Board, stop: &Stop) -> Result<(), BadExit> {
        let mut board = board.clone();
        if let Some((_, known)) = &self.running
            && board.free().len() == 1
            && ruling::is_blocked(&board)
        {
            self.fill_last_cell(&mut board, !known.to_move(), stop);
        }
        // The protocol has no word for a game that is cut short, so the program is just stopped.
        let running = self.running.take().filter(|_| board.outcome().is_some());
        let Some((mut process, known)) = running else {
            return Ok(());
        };
        if let Some(&last) = board.moves().get(known.moves().len()) {
            process.send(Spoken(last));
        }
        process.await_exit()
    }
}

/// The next move that a program prints. As for `scanf`, its two numbers may be on two lines.
fn receive_move(
    process: &mut Process,
    clock: Clock,
    stop: &Stop,
) -> Result<(String, Duration), PlayerError> {
    let (text, time) = process.receive(clock, stop)?;
    if numbers(&text).is_none_or(|numbers| numbers.len() != 1) {
        return Ok((text, time));
    }
    match process.receive(clock, stop) {
        Ok((row, time)) => Ok((format!("{text} {row}"), time)),
        Err(PlayerError::Foul(_)) => Ok((text, time)),
        Err(error) => Err(error),
    }
}
