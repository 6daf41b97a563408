//! The strategy for an interactive judge: a number a line in, a rank a line out, and a new game
//! after every nine.
//!
//! A judge waits for each answer, while a file is best answered in bulk. Flushing exactly when no
//! whole line is left in the input buffer serves both.

use std::fmt;
use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Read, Write};
use std::process::ExitCode;

use crate::line::{self, BadLine, LONGEST_LINE};
use crate::zga::{Zga, ILE_LICZB, OPTIMAL};

const BUFFER_SIZE: usize = 1 << 16;

/// Why the answers stopped before the end of the input.
#[derive(Debug)]
pub enum Error {
    /// The line with this number, counted from 1, was refused.
    Line(u64, BadLine),
    /// Reading or writing failed.
    Io(io::Error),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(number, cause) => write!(f, "line {number}: {cause}"),
            Self::Io(cause) => write!(f, "cannot read or write: {cause}"),
        }
    }
}

impl std::error::Error for Error {}

/// A conversation with a judge.
pub struct Session<R, W: Write> {
    input: BufReader<R>,
    output: BufWriter<W>,
    line: Vec<u8>,
    lines_read: u64,
    player: Zga,
    answered: usize,
}

impl<R: Read, W: Write> Session<R, W> {
    /// A session at the start of its first game.
    pub fn new(input: R, output: W) -> Self {
        Self {
            input: BufReader::with_capacity(BUFFER_SIZE, input),
            output: BufWriter::with_capacity(BUFFER_SIZE, output),
            line: Vec::new(),
            lines_read: 0,
            player: Zga::new(&OPTIMAL),
            answered: 0,
        }
    }

    /// Answers up to the end of the input or the first bad line, which leaves the game as it was.
    pub fn serve(&mut self) -> Result<(), Error> {
        while self.read_line()? {
            match line::parse(&self.line) {
                Ok(Some(x)) => self.answer(x)?,
                Ok(None) => {}
                Err(cause) => {
                    self.output.flush()?;
                    return Err(Error::Line(self.lines_read, cause));
                }
            }
        }
        Ok(())
    }

    /// Reads a line, or enough of it to show that it is too long. False at the end of the input.
    fn read_line(&mut self) -> io::Result<bool> {
        if !self.input.buffer().contains(&b'\n') {
            self.output.flush()?;
        }
        self.line.clear();
        self.lines_read += 1;
        let mut bounded = self
            .input
            .by_ref()
            .take((LONGEST_LINE + "\r\n".len()) as u64);
        Ok(bounded.read_until(b'\n', &mut self.line)? > 0)
    }

    fn answer(&mut self, x: f64) -> io::Result<()> {
        let rank = self.player.kolejna_liczba(x);
        self.answered += 1;
        if self.answered == ILE_LICZB {
            self.answered = 0;
            self.player.nowa_rozgrywka();
        }
        self.output.write_all(&[b'0' + rank as u8, b'\n'])
    }
}

/// Serves standard input. A bad line ends it with status 2, but a person is asked again.
pub fn run() -> ExitCode {
    let typed = io::stdin().is_terminal();
    if typed {
        say("type nine numbers between 0 and 1, one a line, to get their ranks; Ctrl-D ends");
    }
    let mut session = Session::new(io::stdin().lock(), io::stdout().lock());
    loop {
        match session.serve() {
            Err(Error::Line(_, cause)) if typed => say(format_args!("{cause}; try again")),
            outcome => return exit_status(outcome),
        }
    }
}

/// Reports an error. A reader who has closed the output is no error.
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

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn say(message: impl fmt::Display) {
    let _ = writeln!(io::stderr(), "zgadywanka: {message}");
}
