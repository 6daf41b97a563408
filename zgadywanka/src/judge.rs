//! The conversation with an interactive judge: numbers in, one rank per line out, and a new game
//! after every nine numbers.
//!
//! A judge waits for each answer, while a file is quickest answered in bulk. The answers are
//! flushed exactly when all the input so far has been read, which suits both.

use std::fmt::Display;
use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;

use casino_harness::{Strategy, ILE_LICZB};

pub use crate::input::Error;
use crate::input::Numbers;
use crate::zga::Zga;

/// A conversation with a judge.
pub struct Session<R, W: Write> {
    input: Numbers<R>,
    output: BufWriter<W>,
    player: Box<dyn Strategy>,
    /// How many numbers of the current game have been answered.
    answered: usize,
}

impl<R: Read, W: Write> Session<R, W> {
    /// A session at the start of its first game.
    pub fn new(input: R, output: W) -> Self {
        let mut player: Box<dyn Strategy> = Box::<Zga>::default();
        player.inicjalizuj();
        Session {
            input: Numbers::new(input),
            output: BufWriter::new(output),
            player,
            answered: 0,
        }
    }

    /// Answers up to the end of the input, or to the first mistake in it. If it is called again
    /// after a mistake, it goes on with the same game from the next line.
    pub fn serve(&mut self) -> Result<(), Error> {
        let outcome = self.answer_all();
        self.output.flush()?;
        outcome
    }

    fn answer_all(&mut self) -> Result<(), Error> {
        while let Some(x) = self.input.next(&mut self.output)? {
            if self.answered == 0 {
                self.player.nowa_rozgrywka();
            }
            writeln!(self.output, "{}", self.player.kolejna_liczba(x))?;
            self.answered = (self.answered + 1) % ILE_LICZB;
        }
        Ok(())
    }
}

/// Prints the error, if there is one. It is no error that the reader has closed the output.
pub fn exit_status(outcome: Result<(), Error>) -> ExitCode {
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(Error::Io(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            say(error);
            ExitCode::from(2)
        }
    }
}

/// Prints a line on standard error. Unlike `eprintln!`, it does not panic when that is closed.
pub fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "zgadywanka: {message}");
}
