//! The host: the process in which a module runs.
//!
//! The module reads the casino's standard input, as it would under a kit's driver. What it prints
//! goes to the casino's standard error, so that it cannot mix with the report.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use clap::Args;

use super::library::Library;
use super::shared::SharedMemory;
use super::{generator, platform};
use crate::series::{Series, Source};
use crate::{Seed, Strategy};

pub const SUBCOMMAND: &str = "module-host";

/// A module that is compiled into the program itself, as in the Rust kit.
#[derive(Clone, Copy)]
pub struct Linked {
    pub name: &'static str,
    pub player: fn() -> Box<dyn Strategy>,
}

/// What a host is to play, and whether it reports every answer or only counts the wins.
#[derive(Clone, Copy)]
pub struct Task {
    pub series: Series,
    pub with_answers: bool,
}

/// A host's command line.
#[derive(Args)]
pub struct Arguments {
    memory_file: PathBuf,
    games: u64,
    #[arg(long)]
    key: Option<u64>,
    #[arg(long, default_value_t = 0)]
    run: u64,
    #[arg(long)]
    with_answers: bool,
    #[arg(long)]
    library: Option<PathBuf>,
}

impl Arguments {
    /// Adds to `command` the arguments that make it a host.
    pub fn add_to(command: &mut Command, memory_file: &Path, task: Task, library: Option<&Path>) {
        command.arg(SUBCOMMAND).arg(memory_file);
        command.arg(task.series.games.to_string());
        if let Source::Seeded(Seed { key, run }) = task.series.source {
            command.args([format!("--key={key}"), format!("--run={run}")]);
        }
        command.args(task.with_answers.then_some("--with-answers"));
        if let Some(library) = library {
            command.arg("--library").arg(library);
        }
    }

    fn task(&self) -> Task {
        let seeded = |key| Source::Seeded(Seed { key, run: self.run });
        Task {
            series: Series {
                games: self.games,
                source: self.key.map_or(Source::Olympiad, seeded),
            },
            with_answers: self.with_answers,
        }
    }
}

/// The host's `main`.
pub fn run(arguments: Arguments, linked: Option<Linked>) -> Result<()> {
    platform::set_up_host();
    let memory = SharedMemory::open(&arguments.memory_file)?;
    let task = arguments.task();
    platform::on_program_stack(|| match &arguments.library {
        Some(path) => platform::as_outermost_frame(&|| load_and_play(path, task, &memory)),
        None => {
            let linked = linked.context("this program has no module of its own")?;
            play(&mut *(linked.player)(), task, &memory)
        }
    })
}

fn load_and_play(path: &Path, task: Task, memory: &SharedMemory) -> Result<()> {
    let mut library = match Library::load(path) {
        Ok(library) => library,
        Err(cause) => return Ok(memory.set_load_error(&format!("{cause:#}"))?),
    };
    play(&mut library, task, memory)?;
    let Series { games, source } = task.series;
    if games > 0 && matches!(source, Source::Olympiad) && generator::is_disturbed(path) {
        memory.set_used_generator();
    }
    Ok(())
}

fn play<S: Strategy + ?Sized>(module: &mut S, task: Task, memory: &SharedMemory) -> Result<()> {
    // A task of no games only checks that the module loads, and skips even `inicjalizuj`.
    if task.series.games > 0 {
        let mut counted = Counted { module, memory };
        task.series.play(&mut counted, |index, game| {
            if task.with_answers {
                memory.write_answers(index, game);
            }
            memory.count(game);
            Ok(true)
        })?;
    }
    memory.finish();
    Ok(())
}

/// A module whose calls are counted, so that the casino knows in which one it hangs or crashes.
struct Counted<'a, S: ?Sized> {
    module: &'a mut S,
    memory: &'a SharedMemory,
}

impl<S: Strategy + ?Sized> Strategy for Counted<'_, S> {
    fn inicjalizuj(&mut self) {
        self.memory.begin_call();
        self.module.inicjalizuj();
    }

    fn nowa_rozgrywka(&mut self) {
        self.memory.begin_call();
        self.module.nowa_rozgrywka();
    }

    fn kolejna_liczba(&mut self, x: f64) -> i32 {
        self.memory.begin_call();
        self.module.kolejna_liczba(x)
    }
}
