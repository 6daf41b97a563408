//! A program that speaks the judge's protocol.
//!
//! The protocol cannot set up a position. A command line with `{moves}` gets it there; any other
//! is led through the game from its first move, for as long as it repeats its own.

use super::clock::Clock;
use super::process::{Process, Program, Protocol};
use super::{Answer, Foul, Player, Stop, Terms, Trouble};
use crate::platform;
use kryziukai_engine::judge::{BadInput, Spoken, numbers, parse_cell};
use kryziukai_engine::rules::{Board, Cell};
use std::time::Duration;

/// What a command line has in the place of the opening.
pub const PLACEHOLDER: &str = "{moves}";

/// The player behind a command line.
#[derive(Debug)]
pub struct JudgeProgram {
    program: Program,
    terms: Terms,
    /// The program, and the moves that it knows of.
    running: Option<(Process, Board)>,
}

impl JudgeProgram {
    /// The program is started when it is first asked to move.
    pub fn new(program: Program, terms: Terms) -> JudgeProgram {
        JudgeProgram {
            program,
            terms,
            running: None,
        }
    }

    fn start(&self, board: &Board) -> Result<(Process, Board), Trouble> {
        let (game, opponent) = (board.game(), !board.to_move());
        let command = with_opening(&self.program.command, board.moves());
        let mut process = Process::spawn(&command, Protocol::Judge, &self.terms.log)?;
        let (width, height, k) = (game.width(), game.height(), game.k());
        process.say(format_args!("{width} {height} {k}\n{opponent}"));
        if self.program.command.contains(PLACEHOLDER) {
            Ok((process, board.clone()))
        } else {
            Ok((process, Board::new(game)))
        }
    }
}

impl Player for JudgeProgram {
    fn answer(&mut self, board: &Board, stop: &Stop) -> Result<Answer, Trouble> {
        let mut allowance = self.terms.allowance();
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
                process.say(Spoken(cell));
            }
            let (text, time) = hear_move(&mut process, clock, stop)?;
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

    fn leave(&mut self, board: &Board) -> bool {
        // The protocol has no word for a game that is cut short, so the program is just stopped.
        let running = self.running.take().filter(|_| board.outcome().is_some());
        running.is_none_or(|(mut process, known)| {
            if let Some(&last) = board.moves().get(known.moves().len()) {
                process.say(Spoken(last));
            }
            process.ending().is_some()
        })
    }
}

/// The command line with the opening as one word, whether or not the placeholder is in quotes.
fn with_opening(command: &str, moves: &[Cell]) -> String {
    let opening = moves
        .iter()
        .map(Cell::to_string)
        .collect::<Vec<_>>()
        .join(" ");
    let mut pieces = command.split(PLACEHOLDER);
    let mut result = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let quote = platform::quote_after(&result);
        result.extend([quote, &opening, quote, piece]);
    }
    result
}

/// The next move that a program prints. As for `scanf`, its two numbers may be on two lines.
fn hear_move(
    process: &mut Process,
    clock: Clock,
    stop: &Stop,
) -> Result<(String, Duration), Trouble> {
    let (text, time) = process.hear(clock, stop)?;
    if numbers(&text).is_none_or(|numbers| numbers.len() != 1) {
        return Ok((text, time));
    }
    match process.hear(clock, stop) {
        Ok((row, time)) => Ok((format!("{text} {row}"), time)),
        Err(Trouble::Foul(_)) => Ok((text, time)),
        Err(trouble) => Err(trouble),
    }
}
