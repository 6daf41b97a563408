//! A user's module, played in a process of its own.
//!
//! The casino starts its own program again as a [`host`]. The host loads the module, deals the same
//! numbers as the casino, makes the judge's calls, and leaves the results in [`shared`] memory. So
//! the casino never waits for a single call, every contest starts from a fresh module, and a crash
//! ends only the host. This is not a sandbox: the module can do all that its user can.

mod build;
mod cleanup;
mod compiler;
mod failure;
mod generator;
mod host;
mod kit;
mod library;
mod note;
mod platform;
mod process;
mod shared;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, Once, OnceLock};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::Parser;

use crate::console::{NOTICEABLE_WAIT, Progress, is_interrupted, say};
use crate::series::{Series, Source};
use crate::{Game, Seed, Tally};
use cleanup::Cleanup;
use compiler::Language;
pub use host::Linked;
use host::Task;
use kit::Objection;
pub use kit::{Kit, Kits};
use note::AnswerCounts;
use process::Process;
pub use process::TimeLimits;
use shared::RING_GAMES;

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

/// What is asked of every module.
#[derive(Clone, Copy)]
pub struct Rules {
    pub kits: Kits,
    /// Whether the score has to be the judge's, so that a module must build under its kit.
    pub is_olympiad: bool,
    pub limits: TimeLimits,
}

/// Compiles those of `files` that are source, and checks that each module can be loaded.
pub fn prepare(linked: Option<Linked>, files: &[PathBuf], rules: Rules) -> Result<Vec<Module>> {
    if linked.is_none() && files.is_empty() {
        return Ok(Vec::new());
    }
    let cleanup = Arc::new(Cleanup::start()?);
    let module = |name, library, objection| Module {
        name,
        library,
        objection,
        limits: rules.limits,
        cleanup: Arc::clone(&cleanup),
        answers: Mutex::default(),
        used_generator: AtomicBool::new(false),
        slow_start_notice: Once::new(),
        failure: OnceLock::new(),
    };

    let mut modules = Vec::from_iter(linked.map(|it| module(it.name.to_owned(), None, None)));
    for file in files {
        let name = file.display().to_string();
        let built = build::module(file, rules, &cleanup)
            .with_context(|| format!("cannot load the module {name}"))?;
        let module = module(name, Some(built.library), built.objection);
        let source = Source::Olympiad;
        module.play(Series { games: 0, source }, &Progress::hidden(), None)?;
        if rules.is_olympiad
            && let Some(objection) = &module.objection
        {
            bail!("the module {} {objection}", module.name);
        }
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
    objection: Option<Objection>,
    limits: TimeLimits,
    cleanup: Arc<Cleanup>,
    /// The answers since the last call of [`Module::forget_answers`].
    answers: Mutex<AnswerCounts>,
    used_generator: AtomicBool,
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
        observer: Option<Observer>,
    ) -> Result<Tally> {
        let Process { memory, .. } = &self.run_host(series, progress, observer)?;
        let tally = memory.tally(series.games);
        memory.add_answers_to(&mut self.answers(), tally.games);
        self.used_generator
            .fetch_or(memory.used_generator(), Relaxed);
        Ok(tally)
    }

    /// Plays the first game of `seed`, which the notes do not count. It is `None` after Ctrl-C.
    pub fn first_game(&self, seed: Seed) -> Result<Option<Game>> {
        let source = Source::Seeded(seed);
        let mut first = None;
        let mut keep = |game: &Game| {
            first = Some(*game);
            Ok(())
        };
        self.run_host(
            Series { games: 1, source },
            &Progress::hidden(),
            Some(&mut keep),
        )?;
        Ok(first)
    }

    /// Starts a host, watches it, and returns it when it has ended.
    fn run_host(
        &self,
        series: Series,
        progress: &Progress,
        mut observer: Option<Observer>,
    ) -> Result<Process> {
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
                Some(Ok(())) => return Ok(process),
                Some(Err(failure)) => {
                    let is_rust = Language::of(Path::new(&self.name)) == Some(Language::Rust);
                    let explain = || failure.explain(&self.name, is_rust, &process.memory, series);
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

    /// Whether play on the Olympiad's numbers has shown that the judge would have drawn others.
    pub fn changes_judges_numbers(&self) -> bool {
        self.used_generator.load(Relaxed)
    }

    /// What the user should know besides the report.
    pub fn notes(&self) -> Vec<String> {
        let name = &self.name;
        let mut notes = Vec::from_iter(self.answers().note(name));
        notes.extend(self.objection.as_ref().map(|it| format!("{name} {it}")));
        if self.changes_judges_numbers() {
            notes.push(format!(
                "{name} uses rand or srand, and the Olympiad's judge draws from the same \
                 generator, so the judge's numbers would differ and this is not its score; \
                 use a generator of your own, or none"
            ));
        }
        notes
    }

    /// Leaves the answers so far out of the notes.
    pub fn forget_answers(&self) {
        *self.answers() = AnswerCounts::default();
    }

    fn answers(&self) -> MutexGuard<'_, AnswerCounts> {
        self.answers.lock().expect("counting cannot panic")
    }
}
