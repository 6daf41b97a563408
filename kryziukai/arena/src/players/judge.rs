//! A program that speaks the judge's protocol.
//!
//! The protocol cannot set up a position. A command line with `{moves}` gets the position as an
//! argument. Any other program replays the game from the start, until it chooses a different move.

use super::clock::Clock;
use super::command::{PLACEHOLDER, with_opening};
use super::process::{Process, Program, Protocol};
use super::{Answer, Foul, Player, PlayerConfig, PlayerError, Stop};
use kryziukai_engine::judge::BadInput;
use kryziukai_engine::rules::Board;
use kryziukai_engine::rules::notation::{Spoken, numbers, parse_cell};
use std::time::Duration;

/// The player behind a command line.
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

    fn start(&self, board: &Board) -> Result<(Process, Board), PlayerError> {
        let (game, opponent) = (board.game(), !board.to_move());
        let command = with_opening(&self.program.command, board.moves());
        let mut process = Process::spawn(&command, Protocol::Judge, &self.config.log)?;
        let (width, height, k) = (game.width(), game.height(), game.k());
        process.send(format_args!("{width} {height} {k}\n{opponent}"));
        if self.program.command.contains(PLACEHOLDER) {
            Ok((process, board.clone()))
        } else {
            Ok((process, Board::new(game)))
        }
    }
}

impl Player for JudgeProgram {
    fn answer(&mut self, board: &Board, stop: &Stop) -> Result<Answer, PlayerError> {
        let mut allowance = self.config.allowance();
        let (mut process, mut known) = match self.running.take() {
            Some((process, known)) if board.moves().starts_with(known.moves()) => (process, known),
            _ => {
                allowance += self.program.start_up();
                self.start(board)?
            }
        };
        loop {
            let clock = Clock::start(allowance);
            if known.to_move() != board.to_move() {
                let cell = board.moves()[known.moves().len()];
                known.play(cell).expect("it was legal on the board");
                process.send(Spoken(cell));
            }
            let (text, time) = receive_move(&mut process, clock, stop)?;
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

    fn finish(&mut self, board: &Board) -> bool {
        // The protocol has no word for a game that is cut short, so the program is just stopped.
        let running = self.running.take().filter(|_| board.outcome().is_some());
        running.is_none_or(|(mut process, known)| {
            if let Some(&last) = board.moves().get(known.moves().len()) {
                process.send(Spoken(last));
            }
            process.ending().is_some()
        })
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
