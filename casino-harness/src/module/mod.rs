//! A user's module, played in a process of its own.
//!
//! The casino starts its own program again as a [`host`]. The host loads the module, deals the same
//! numbers as the casino, makes the judge's calls, and leaves the results in [`shared`] memory. So
//! the casino never waits for a single call, every contest starts from a fresh module, and a crash
//! ends only the host. This is not a sandbox: the module can do all that its user can.

mod build;
mod cleanup;
mod host;
mod library;
mod note;
mod platform;
mod process;
mod shared;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, Once, OnceLock};
use std::time::Duration;
use std::{mem, thread};

use anyhow::{Context, Result, bail};
use clap::Parser;

use crate::console::{NOTICEABLE_WAIT, Progress, is_interrupted, say};
use crate::series::{Series, Source};
use crate::{Game, Tally};
use cleanup::Cleanup;
pub use host::Linked;
use host::Task;
use note::AnswerCounts;
pub use process::TimeLimits;
use process::{Failure, Process};
use shared::{RING_GAMES, SharedMemory, Stage};

/// How long the casino sleeps between two checks of a host.
const POLL_INTERVAL: Duration = Duration::from_micros(500);

/// The command lines with which the casino starts its own program.
#[derive(Parser)]
enum Child {
    #[command(name = host::SUBCOMMAND)]
    Host(host::Arguments),
    #[command(name = cleanup::SUBCOMMAND)]
    Cleanup,
}

/// If the casino started this process, does its job. Otherwise returns `None`.
pub fn run_if_child(linked: Option<Linked>) -> Option<Result<()>> {
    Some(match Child::try_parse().ok()? {
        Child::Host(arguments) => host::run(arguments, linked),
        Child::Cleanup => cleanup::run(),
    })
}

/// Compiles those of `files` that are source, and checks that each module can be loaded.
pub fn prepare(
    linked: Option<Linked>,
    files: &[PathBuf],
    limits: TimeLimits,
) -> Result<Vec<Module>> {
    if linked.is_none() && files.is_empty() {
        return Ok(Vec::new());
    }
    let cleanup = Arc::new(Cleanup::start()?);
    let module = |name, library| Module {
        name,
        library,
        limits,
        cleanup: Arc::clone(&cleanup),
        answers: Mutex::default(),
        slow_start_notice: Once::new(),
        failure: OnceLock::new(),
    };

    let mut modules = Vec::from_iter(linked.map(|it| module(it.name.to_owned(), None)));
    for file in files {
        let name = file.display().to_string();
        let library = build::library(file, &cleanup)
            .with_context(|| format!("cannot load the module {name}"))?;
        let module = module(name, Some(library));
        let source = Source::Olympiad;
        module.play(Series { games: 0, source }, &Progress::hidden(), None)?;
        modules.push(module);
    }
    Ok(modules)
}

/// A function that is called with every game played.
type Observer<'a> = &'a mut dyn FnMut(&Game) -> Result<()>;

/// A module that is ready to play, on any number of threads.
pub struct Module {
    name: String,
    /// `None` for the [`Linked`] module.
    library: Option<PathBuf>,
    limits: TimeLimits,
    cleanup: Arc<Cleanup>,
    /// The answers since the last call of [`Module::take_note`].
    answers: Mutex<AnswerCounts>,
    slow_start_notice: Once,
    /// The message of the first failure. It stops the contests on other threads too.
    failure: OnceLock<String>,
}

impl Module {
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Plays `series` in a new process, until it is over or Ctrl-C is pressed.
    pub fn play(
        &self,
        series: Series,
        progress: &Progress,
        mut observer: Option<Observer>,
    ) -> Result<Tally> {
        let task = Task {
            series,
            with_answers: observer.is_some(),
        };
        let mut process = Process::start(&self.cleanup, task, self.library.as_deref())
            .with_context(|| format!("cannot start a process for the module {}", self.name))?;
        let mut dealer = series.source.dealer();
        let mut games_read = 0;
        while self.failure.get().is_none() {
            // The ending is checked first, so the tally of a host that has ended is its final one.
            let ending = if is_interrupted() {
                process.kill();
                Some(Ok(()))
            } else {
                process.ending(self.limits)
            };
            self.cleanup.keep_terminal_usable();

            let tally = process.memory.tally(series.games);
            if let Some(observer) = &mut observer {
                for index in games_read..tally.games {
                    let (numbers, answers) = (dealer.deal(), process.memory.answers(index));
                    observer(&Game { numbers, answers })?;
                }
                process.memory.mark_read(tally.games);
            }
            let new_games = tally.games.saturating_sub(games_read);
            games_read = tally.games;
            self.show_progress(&process, progress, new_games);

            match ending {
                Some(Ok(())) => {
                    process
                        .memory
                        .add_answers_to(&mut self.answers(), tally.games);
                    return Ok(tally);
                }
                Some(Err(failure)) => {
                    let explain = || self.explain(&failure, &process.memory, series);
                    self.failure.get_or_init(explain);
                }
                // The host may be waiting for room in the ring, so there is no time to sleep.
                None if task.with_answers && new_games > RING_GAMES / 2 => {}
                None => thread::sleep(POLL_INTERVAL),
            }
        }
        bail!("{}", self.failure.wait())
    }

    /// Before the first game there is only a line of text: a bar would erase a module's prompt.
    fn show_progress(&self, process: &Process, progress: &Progress, new_games: u64) {
        if new_games > 0 || !process.memory.stage().is_start() {
            progress.add(new_games);
        } else if process.time_in_call() > 2 * NOTICEABLE_WAIT && io::stderr().is_terminal() {
            let (name, limit) = (&self.name, self.limits.start);
            let notice = || say(format!("waiting up to {limit:?} for {name} to initialise"));
            self.slow_start_notice.call_once(notice);
        }
    }

    /// The note on the answers since this was last called, if they need one.
    pub fn take_note(&self) -> Option<String> {
        mem::take(&mut *self.answers()).note(&self.name)
    }

    fn answers(&self) -> MutexGuard<'_, AnswerCounts> {
        self.answers.lock().expect("counting cannot panic")
    }

    /// Says in one line how the host failed, and in which call.
    fn explain(&self, failure: &Failure, memory: &SharedMemory, series: Series) -> String {
        let (name, source) = (&self.name, series.source);
        let place = match memory.stage() {
            Stage::Loading => {
                let cause = memory.load_error();
                let cause = cause.unwrap_or_else(|| format!("it {failure} while loading"));
                return format!("cannot load the module {name}: {cause}");
            }
            Stage::Initialising => "in inicjalizuj, before game 1".to_owned(),
            Stage::Playing { game, numbers: 0 } => {
                format!("in nowa_rozgrywka, game {game} (seed: {source}); no numbers so far")
            }
            Stage::Playing { game, numbers } => {
                let mut dealer = source.dealer();
                let deals = (0..game.min(series.games)).map(|_| dealer.deal());
                let dealt = deals.last().unwrap_or_default().map(|x| format!("{x:.12}"));
                let so_far = dealt[..numbers].join(" ");
                format!(
                    "in kolejna_liczba, game {game} (seed: {source}); its numbers so far: {so_far}"
                )
            }
            Stage::Finished => "while being unloaded".to_owned(),
        };
        format!("the module {name} {failure} {place}")
    }
}
