//! The program `kasyno`: from the command line to the exit status.

mod options;
mod session;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use anyhow::Result;

use crate::console::{self, say};
use crate::module::{self, Linked};
use crate::{Entry, Kits, Reference, Strategy, profit};
use options::Options;
use session::Session;

/// The driver with all its options and reports.
pub struct Casino {
    reference: &'static dyn Reference,
    /// The built-in strategies. The first is the one that `reference` describes.
    entries: Vec<Entry>,
    kits: Kits,
    linked: Option<Linked>,
}

impl Casino {
    /// A casino that compares answers with those of `reference`, which plays as the entry `best`.
    /// It checks that a module builds under one of `kits`.
    pub fn new(
        reference: &'static dyn Reference,
        best: Entry,
        others: impl IntoIterator<Item = Entry>,
        kits: Kits,
    ) -> Self {
        Self {
            reference,
            entries: [best].into_iter().chain(others).collect(),
            kits,
            linked: None,
        }
    }

    /// Enters the strategy `S` in every contest, as if `--module` had named it.
    pub fn with_module<S: Strategy + Default + 'static>(mut self, name: &'static str) -> Self {
        let player = || Box::<S>::default() as Box<dyn Strategy>;
        self.linked = Some(Linked { name, player });
        self
    }

    /// Plays a million games of one seed with every strategy, and returns a table of their profits.
    pub fn profit_table(&self) -> String {
        profit::table(&self.entries, self.linked)
    }

    /// Does what the command line asks.
    ///
    /// This must be all that `main` does, because a module is played by starting the program again.
    pub fn run(&self) -> ExitCode {
        let is_broken_pipe = |error: &anyhow::Error| {
            let cause = error.downcast_ref::<io::Error>();
            cause.is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe)
        };
        match module::run_if_child(self.linked).unwrap_or_else(|| self.run_for_user()) {
            Err(error) if !is_broken_pipe(&error) => {
                say(format_args!("{error:#}"));
                ExitCode::from(2)
            }
            _ if console::is_interrupted() => console::exit_interrupted(),
            _ => ExitCode::SUCCESS,
        }
    }

    fn run_for_user(&self) -> Result<()> {
        let options = Options::read(self.entries.iter().map(|entry| entry.name));
        Session::prepare(self, &options)?.run(&mut safe_output::report_stream(&options.plot))
    }
}
