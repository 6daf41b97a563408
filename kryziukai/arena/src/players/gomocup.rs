//! A program that speaks the Gomocup protocol, with us as its manager.
//!
//! It gets the commands that Piskvork would send. Harmless habits, such as a banner, are accepted.

use super::clock::Clock;
use super::output::starts_with_any;
use super::process::{Process, Protocol};
use super::{Answer, BadExit, Foul, Player, PlayerConfig, PlayerError, Program, Stop};
use crate::gomocup::Point;
use kryziukai_rules::{BadInput, Board, Game};
use std::fmt::Display;
use std::thread;
use std::time::Duration;

/// How long a program may take to accept the board, unless the user allows it more.
const HANDSHAKE: Duration = Duration::from_secs(10);
/// The most lines that a program may print before its `OK`.
const LONGEST_BANNER: usize = 1000;
/// Some programs drop a command that comes right after their own move. The game pauses for this
/// time, because an opponent that started to think could take their processor.
const PAUSE_AFTER_MOVE: Duration = Duration::from_millis(10);
/// The protocol's `time_left` for a match without a clock.
const UNLIMITED: i32 = i32::MAX;

/// The player behind `gomocup:COMMAND`.
#[derive(Debug)]
pub struct GomocupProgram {
    program: Program,
    config: PlayerConfig,
    /// The program, and the moves that it knows of.
    running: Option<(Conversation, Board)>,
}

impl GomocupProgram {
    /// The program is started when it is first asked to move.
    pub fn new(program: Program, config: PlayerConfig) -> GomocupProgram {
        GomocupProgram {
            program,
            config,
            running: None,
        }
    }

    fn start(&self, game: Game, stop: &Stop) -> Result<Conversation, PlayerError> {
        let log = &self.config.log;
        let mut process = Process::spawn(&self.program, &[], Protocol::Gomocup, log, stop)?;
        process.send(match (game.width(), game.height()) {
            (width, height) if width == height => format!("START {width}"),
            (width, height) => format!("RECTSTART {width},{height}"),
        });
        self.await_ok(&mut process, stop)?;
        let mut brain = Conversation { process, infos: 0 };
        let budget = self.config.budget;
        brain.send_info("rule", 0);
        let turn = budget.time.unwrap_or(PlayerConfig::UNTIMED);
        brain.send_info("timeout_turn", turn.as_millis());
        brain.send_info("timeout_match", 0);
        if let Some(nodes) = budget.nodes {
            brain.send_info("max_node", nodes);
        }
        Ok(brain)
    }

    /// Waits for the answer to `START`. Anything before it is a banner.
    fn await_ok(&self, process: &mut Process, stop: &Stop) -> Result<(), PlayerError> {
        let clock = Clock::start(self.program.time_to_start.unwrap_or(HANDSHAKE));
        for _ in 0..=LONGEST_BANNER {
            let (line, _) = process.receive(clock, stop).map_err(|error| match error {
                PlayerError::Foul(Foul::Late(time)) => Foul::LateToStart(time).into(),
                error => error,
            })?;
            let first_word = line.split(|c: char| !c.is_alphanumeric()).next();
            if first_word.is_some_and(|word| word.eq_ignore_ascii_case("OK")) {
                return Ok(());
            } else if starts_with_any(&line, &["ERROR", "UNKNOWN"]) {
                let cause = format!("it refuses the board: {:?}", line);
                return Err(PlayerError::CannotStart(cause));
            }
            self.config.log.push(&line);
        }
        Err(Foul::Flood.into())
    }
}

impl Player for GomocupProgram {
    fn answer(&mut self, board: &Board, stop: &Stop) -> Result<Answer, PlayerError> {
        let allowance = self.config.allowance();
        let (mut brain, question, allowance) = match (self.running.take(), board.moves()) {
            (Some((brain, known)), [earlier @ .., last]) if known.moves() == earlier => {
                (brain, format!("TURN {}", Point::of(*last)), allowance)
            }
            _ => (
                self.start(board.game(), stop)?,
                first_question(board),
                allowance + self.program.start_up(),
            ),
        };
        let (point, time) = brain.ask(&question, Clock::start(allowance), stop)?;
        let mut board = board.clone();
        let cell = point.cell(board.game());
        cell.and_then(|cell| board.play(cell).map_err(BadInput::Illegal))
            .map_err(Foul::from)?;
        thread::sleep(PAUSE_AFTER_MOVE);
        self.running = Some((brain, board.clone()));
        Ok(Answer {
            board,
            time,
            verdict: None,
        })
    }

    fn finish(&mut self, _board: &Board, _stop: &Stop) -> Result<(), BadExit> {
        let Some((mut brain, _)) = self.running.take() else {
            return Ok(());
        };
        brain.process.send("END");
        brain.process.await_exit()
    }
}

/// A program that has accepted the board.
#[derive(Debug)]
struct Conversation {
    process: Process,
    /// The number of `UNKNOWN` replies that are still tolerated: one for each `INFO` sent.
    infos: usize,
}

impl Conversation {
    fn send_info(&mut self, key: &str, value: impl Display) {
        self.process.send(format_args!("INFO {key} {value}"));
        self.infos += 1;
    }

    /// The move with which it answers. A `SUGGEST` is always accepted, as in a tournament.
    fn ask(
        &mut self,
        question: &str,
        clock: Clock,
        stop: &Stop,
    ) -> Result<Timed<Point>, PlayerError> {
        const SUGGEST: &str = "SUGGEST";
        self.send_info("time_left", UNLIMITED);
        self.process.send(question);
        let (mut text, mut time) = self.reply(clock, stop)?;
        if starts_with_any(&text, &[SUGGEST]) {
            let point = Point::at_start_of(&text[SUGGEST.len()..]).map_err(Foul::from)?;
            self.process.send(format_args!("PLAY {point}"));
            (text, time) = self.reply(clock, stop)?;
        }
        Ok((Point::at_start_of(&text).map_err(Foul::from)?, time))
    }

    fn reply(&mut self, clock: Clock, stop: &Stop) -> Result<Timed<String>, PlayerError> {
        loop {
            let (text, time) = self.process.receive(clock, stop)?;
            if self.infos == 0 || !starts_with_any(&text, &["UNKNOWN"]) {
                return Ok((text, time));
            }
            self.infos -= 1;
        }
    }
}

/// An answer, and how long it took.
type Timed<T> = (T, Duration);

/// The command that asks for a move on a board that the program has not seen.
fn first_question(board: &Board) -> String {
    let stone = |&cell| {
        let is_own = board.stones(board.to_move()).contains(cell);
        format!("{},{}\n", Point::of(cell), if is_own { 1 } else { 2 })
    };
    match board.moves() {
        [] => "BEGIN".into(),
        [first] => format!("TURN {}", Point::of(*first)),
        moves => format!("BOARD\n{}DONE", moves.iter().map(stone).collect::<String>()),
    }
}
