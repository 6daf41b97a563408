//! The program's outer layer: from arguments, streams and signals to an exit status.

mod options;

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::num::{NonZeroU64, NonZeroUsize};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, thread};

use anstream::AutoStream;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use self::options::Options;
use crate::cards::Heap;
use crate::error::{Error, INTERRUPTED};
use crate::play::{self, CardStyle, Keyboard, Keys, PipedKeys, Screen, Setup};
use crate::rules::Seed;
use crate::statistics::Simulation;

/// Does what the command line says.
pub fn run() -> ExitCode {
    match run_command() {
        Ok(status) => status,
        Err(Error::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            // If standard error is closed too, only the exit status can report the error.
            let _ = writeln!(io::stderr(), "war: {error}");
            error.status().into()
        }
    }
}

fn run_command() -> Result<ExitCode, Error> {
    match Options::from_arguments(env::args_os()) {
        Ok(options) => match options.games {
            Some(games) => many_games(&options, games),
            None => one_game(&options).map(|()| ExitCode::SUCCESS),
        },
        Err(error) if error.use_stderr() => error.exit(),
        Err(help_or_version) => Ok(help_or_version.print().map(|()| ExitCode::SUCCESS)?),
    }
}

fn one_game(options: &Options) -> Result<(), Error> {
    // A deck typed without quotes comes as a word for each card.
    let deck = options.deck.as_ref().map(|words| words.join(" "));
    let setup = Setup {
        deck: deck.as_deref(),
        pickup: options.pickup,
        seed: options.seed.unwrap_or_else(Seed::fresh),
    };
    let keys: Option<&mut dyn Keys> = if options.auto {
        None
    } else if io::stdin().is_terminal() {
        Some(&mut Keyboard::open().map_err(Error::Input)?)
    } else {
        Some(&mut PipedKeys(io::stdin().lock()))
    };
    // This makes a Windows console understand the codes for colours.
    let stdout = AutoStream::always(io::stdout());
    let mut screen = Screen::new(BufWriter::new(stdout), CardStyle::of_stdout());
    play::play(&Heap::new(), &setup, keys, &mut screen)
}

fn many_games(options: &Options, games: NonZeroU64) -> Result<ExitCode, Error> {
    let cores = || thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let simulation = Simulation {
        games: games.get(),
        pickup: options.pickup,
        seed: options.seed.unwrap_or_else(Seed::fresh),
    };
    static STOP: AtomicBool = AtomicBool::new(false);
    ctrlc::set_handler(|| STOP.store(true, Ordering::Relaxed))
        .map_err(|error| Error::Start(io::Error::other(error)))?;

    let bar = progress_bar(games.get());
    let threads = options.threads.unwrap_or_else(cores);
    let statistics = simulation
        .run(threads, &STOP, move |games| bar.inc(games))
        .map_err(Error::Start)?;

    if options.json {
        writeln!(io::stdout(), "{:#}", statistics.to_json())?;
    } else {
        write!(io::stdout(), "{statistics}")?;
    }
    Ok(if statistics.was_interrupted() {
        INTERRUPTED.into()
    } else {
        ExitCode::SUCCESS
    })
}

/// The bar is drawn on standard error if that is a terminal, and is erased when it is dropped.
fn progress_bar(games: u64) -> ProgressBar {
    // The cursor must rest at the line's start. At its end, the `^C` that a terminal echoes would
    // wrap to the next line, and that line would be erased instead of the bar.
    let template = "{wide_bar} {human_pos} of {human_len} games, {eta} left\r";
    let style = ProgressStyle::with_template(template);
    ProgressBar::new(games)
        .with_style(style.expect("the template is well formed"))
        .with_finish(ProgressFinish::AndClear)
}
