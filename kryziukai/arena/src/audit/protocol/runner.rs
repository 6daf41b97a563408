//! Plays one trial in one dialect, and notes all that the program does.

use super::dialect::Dialect;
use super::fault::ExtraText;
use super::reader::MoveReader;
use super::trial::Trial;
use crate::audit::game::AuditGame;
use crate::players::{
    BadExit, Clock, Foul, MessageLog, PlayerError, Process, Program, Protocol, Stop,
};
use kryziukai_rules::notation::parse_cell;
use kryziukai_rules::{BadInput, Board};
use std::time::Duration;

/// How long a trial waits.
#[derive(Clone, Copy, Debug)]
pub struct Waits {
    /// For each move.
    pub for_move: Duration,
    /// For a reaction, when no move has come and the input has been closed.
    pub after_close: Duration,
    /// For the program to exit after the game.
    pub for_exit: Duration,
}

/// What happened in a trial.
#[derive(Debug)]
pub struct TrialResult {
    pub game: AuditGame,
    /// A line that was not a move, and came before a legal move or after the last one.
    pub extra_text: Option<ExtraText>,
    pub ending: Ending,
    /// What was wrong with its exit after a whole game.
    pub bad_exit: Option<BadExit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The game is over, or the trial did not need a whole game.
    Played,
    /// It crashed, or made an illegal move.
    Foul,
    /// No move came. Its input was then closed, with this effect.
    Silent(Option<Reaction>),
}

/// What a silent program did when its input was closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reaction {
    pub after: Duration,
    /// Whether it printed a move. Otherwise it exited without one.
    pub moved: bool,
}

/// Runs a program again and again, and remembers how it answers.
#[derive(Debug)]
pub struct Runner {
    program: Program,
    stop: Stop,
    /// Whether its moves have had to be picked from the end of other text.
    pub moves_follow_text: bool,
    /// Its slowest move so far. That includes its start, and so reflects the machine's load.
    pub slowest: Duration,
}

impl Runner {
    pub fn new(program: &Program, stop: Stop) -> Runner {
        Runner {
            program: program.clone(),
            stop,
            moves_follow_text: false,
            slowest: Duration::ZERO,
        }
    }

    /// Fails only if the program cannot be started, or the audit is interrupted.
    pub fn play(
        &mut self,
        trial: &Trial,
        dialect: Dialect,
        waits: Waits,
    ) -> Result<TrialResult, PlayerError> {
        let log = MessageLog::default();
        let protocol = if dialect.on_terminal {
            Protocol::JudgeOnTerminal
        } else {
            Protocol::Judge
        };
        let mut process = Process::spawn(&self.program, &[], protocol, &log, &self.stop)?;
        let mut reader = MoveReader {
            moves_follow_text: self.moves_follow_text,
            text: None,
        };
        let size = trial.game;
        let side = trial.side;
        let mark = if dialect.own_mark { side } else { !side };
        process.send(format_args!(
            "{} {} {}\n{mark}",
            size.width(),
            size.height(),
            size.k()
        ));

        let mut game = AuditGame::new(Board::new(size), side);
        let mut extra_text = None;
        while !trial.is_over(&game.board) && game.foul.is_none() {
            if game.board.to_move() != side {
                let cell = trial.choose(&game.board);
                game.board.play(cell).expect("the cell is free");
                process.send(dialect.input.write(cell));
                continue;
            }
            match reader.next_move(&mut process, Clock::start(waits.for_move), &self.stop) {
                Ok((numbers, time)) => {
                    self.slowest = self.slowest.max(time);
                    game.foul = play_move(&mut game.board, dialect.output.read(numbers)).err();
                }
                Err(PlayerError::Foul(foul)) => game.foul = Some(foul),
                Err(error) => return Err(error),
            }
            if game.foul.is_none() {
                extra_text = extra_text.or(reader.text.take().map(ExtraText::during_game));
                self.moves_follow_text = reader.moves_follow_text;
            }
        }
        game.last_error = log.last();

        let mut bad_exit = None;
        if game.board.outcome().is_some() {
            bad_exit = reader.bad_exit(&mut process, Clock::start(waits.for_exit), &self.stop)?;
            extra_text = extra_text.or(reader.text.take().map(ExtraText::after_game));
        }
        let ending = match game.foul {
            Some(Foul::Late(_)) => {
                if let Some(text) = reader.text.take() {
                    game.foul = Some(BadInput::unexpected("a move", &text).into());
                }
                Ending::Silent(self.close_input(&mut process, &mut reader, waits.after_close)?)
            }
            Some(_) => Ending::Foul,
            None => Ending::Played,
        };
        Ok(TrialResult {
            game,
            extra_text,
            ending,
            bad_exit,
        })
    }

    /// A program that waits for input reacts to its end at once. One that is thinking does not.
    fn close_input(
        &self,
        process: &mut Process,
        reader: &mut MoveReader,
        wait: Duration,
    ) -> Result<Option<Reaction>, PlayerError> {
        process.close_input();
        let clock = Clock::start(wait);
        let moved = match reader.next_move(process, clock, &self.stop) {
            Ok(_) => true,
            Err(PlayerError::Foul(Foul::Late(_))) => return Ok(None),
            Err(PlayerError::Foul(_)) => false,
            Err(error) => return Err(error),
        };
        let after = clock.asked.elapsed();
        Ok(Some(Reaction { after, moved }))
    }
}

fn play_move(board: &mut Board, [column, row]: [i64; 2]) -> Result<(), Foul> {
    let cell = parse_cell(board.game(), &format!("{column} {row}"))?;
    Ok(board.play(cell).map_err(BadInput::Illegal)?)
}

impl TrialResult {
    pub fn has_foul(&self) -> bool {
        self.game.foul.is_some()
    }

    /// Whether there were more than `moves` moves, counting an illegal one.
    pub fn got_beyond(&self, moves: usize) -> bool {
        self.moves() > moves || matches!(self.game.foul, Some(Foul::Illegal(_)))
    }

    pub fn moves(&self) -> usize {
        self.game.board.moves().len()
    }
}
