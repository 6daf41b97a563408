//! One command: who plays, which reports are made, and in which order they are printed.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use safe_output::PlannedFile;

use super::Casino;
use super::options::Options;
use crate::Reference;
use crate::console::{catch_interrupt, is_interrupted, say};
use crate::contestant::{Contestant, Entry};
use crate::module::{self, Module, Rules};
use crate::report::{Comparison, Mistakes, Plot, Report, Runs, Summary, show_games};
use crate::series::Series;

/// A command that is ready to play.
pub struct Session<'a> {
    options: &'a Options,
    series: Series,
    reference: &'static dyn Reference,
    /// The built-in strategies, of which the first is the optimal one.
    entries: &'a [Entry],
    modules: Vec<Module>,
    plot_file: Option<PlannedFile>,
}

impl<'a> Session<'a> {
    /// Checks the plot's path and builds every module, so that a mistake shows before any play.
    pub fn prepare(casino: &'a Casino, options: &'a Options) -> Result<Self> {
        let mut inputs = options.module.clone();
        inputs.extend(
            options
                .module
                .iter()
                .map(|file| file.with_file_name("zga.h")),
        );
        inputs.extend(casino.linked.map(|module| PathBuf::from(module.name)));
        let plot_path = options.plot.as_deref();
        let plot_file = plot_path.map(|path| PlannedFile::check(path, &inputs));
        let rules = Rules {
            kits: casino.kits,
            is_olympiad: options.olympiad,
            limits: options.time_limits(),
        };
        Ok(Self {
            options,
            series: options.series(),
            reference: casino.reference,
            entries: &casino.entries,
            plot_file: plot_file.transpose()?,
            modules: module::prepare(casino.linked, &options.module, rules)?,
        })
    }

    /// Plays, and prints the results. After Ctrl-C they cover the games finished so far.
    pub fn run(mut self, out: &mut impl Write) -> Result<()> {
        catch_interrupt()?;
        let mut plot_saved = Ok(());
        if let Some(file) = self.plot_file.take() {
            let plot = Plot::play(self.series, &self.compared())?;
            if is_interrupted() {
                say("the plot was not written");
                return self.print(plot.summaries().map(boxed).collect(), out);
            }
            plot_saved = file.save(plot.svg()?.as_bytes());
        }
        if let Some(games) = self.options.show {
            let games = games.min(self.series.games);
            let first_games = Series {
                games,
                ..self.series
            };
            for contestant in self.chosen() {
                show_games(self.reference, first_games, contestant, out)?;
            }
        }
        // The games so far are about to be played again, and must not be counted twice.
        for module in &self.modules {
            module.forget_answers();
        }
        plot_saved.and(self.print(self.reports()?, out))
    }

    fn reports(&self) -> Result<Vec<Box<dyn Report + '_>>> {
        let (options, series, reference) = (self.options, self.series, self.reference);
        let (optimal, chosen) = (&self.entries[0], self.chosen());
        let compare = |contestants: &[_]| {
            let comparison = Comparison::play(reference, optimal, series, contestants)?;
            Ok(vec![boxed(comparison)])
        };
        if let Some(runs) = options.runs {
            let play = |contestant| Runs::play(optimal, series, contestant, runs, options.threads);
            chosen.into_iter().map(|it| play(it).map(boxed)).collect()
        } else if options.mistakes {
            let play = |contestant| Mistakes::play(reference, series, contestant);
            chosen.into_iter().map(|it| play(it).map(boxed)).collect()
        } else if options.compare {
            compare(&self.compared())
        } else if let [contestant] = chosen[..] {
            Ok(vec![boxed(Summary::play(series, contestant)?)])
        } else {
            compare(&chosen)
        }
    }

    fn print(&self, mut reports: Vec<Box<dyn Report + '_>>, out: &mut impl Write) -> Result<()> {
        reports.retain(|report| !report.is_empty());
        match (is_interrupted(), reports.is_empty()) {
            (true, true) => say("interrupted before there was a result"),
            (true, false) => say("interrupted; this is the result so far"),
            (false, _) => {}
        }
        for (index, report) in reports.iter().enumerate() {
            match (self.options.json, index) {
                (true, _) => writeln!(out, "{}", report.json())?,
                (false, 0) => write!(out, "{report}")?,
                (false, _) => write!(out, "\n{report}")?,
            }
        }
        for note in self.modules.iter().flat_map(Module::notes) {
            say(format_args!("note: {note}"));
        }
        Ok(())
    }

    /// The strategies and modules on the command line. If there are none, the optimal strategy.
    fn chosen(&self) -> Vec<Contestant<'_>> {
        if self.options.strategy.is_empty() && self.modules.is_empty() {
            return vec![Contestant::BuiltIn(&self.entries[0])];
        }
        let named = self.options.strategy.iter().filter_map(|name| {
            let mut entries = self.entries.iter();
            entries.find(|entry| entry.name.eq_ignore_ascii_case(name))
        });
        self.with_modules(named)
    }

    /// Like [`Session::chosen`], but with every built-in strategy if none is named.
    fn compared(&self) -> Vec<Contestant<'_>> {
        if self.options.strategy.is_empty() {
            return self.with_modules(self.entries.iter());
        }
        self.chosen()
    }

    fn with_modules(&self, entries: impl Iterator<Item = &'a Entry>) -> Vec<Contestant<'_>> {
        let mut contestants: Vec<_> = entries.map(Contestant::BuiltIn).collect();
        contestants.extend(self.modules.iter().map(Contestant::Module));
        contestants
    }
}

fn boxed<'a>(report: impl Report + 'a) -> Box<dyn Report + 'a> {
    Box::new(report)
}
