//! Whether a program keeps the protocol, how well it plays, and whether it can be beaten.
//!
//! An audit of one program has three steps. First `protocol` plays a few short games, and names the
//! cause if one goes wrong. Then, on each board, `level` places the program on a ladder of
//! opponents, and `search` looks for a game in which it gets less than perfect play would.
//!
//! `report` and `json` present one program. `ranking` and `spreadsheet` present a class.

mod game;
mod json;
mod level;
mod plan;
mod program;
mod protocol;
mod ranking;
mod report;
mod search;
mod spreadsheet;
mod workers;

pub use plan::AuditPlan;

use crate::players::Orphans;
use crate::record::Recorder;
use crate::signals::Signals;
use crate::threads;
use indicatif::{ProgressBar, ProgressStyle};
use ranking::Ranking;
use report::{ProgramReport, Verdict};
use safe_output::PlannedFile;
use std::io::Write;
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

/// Where the result of an audit goes.
pub struct Outputs {
    /// For the text or the JSON.
    pub screen: Box<dyn Write>,
    /// For the games that show a flaw.
    pub recorder: Option<Recorder>,
    /// For the table of a class, with each program's feedback.
    pub csv: Option<PlannedFile>,
}

/// Audits each player and writes the result. If it was cut short, the feedback goes to the screen
/// instead of the CSV file. Returns the number of flawed players.
pub fn run(plan: &AuditPlan, mut outputs: Outputs) -> anyhow::Result<usize> {
    let signals = Signals::catch()?;
    let _orphans = Orphans::adopt();
    let reports = audit_all(plan, &signals)?;

    // Part of a class must not replace the grades of a whole one.
    let csv = outputs
        .csv
        .filter(|_| reports.iter().all(|report| report.is_complete));
    // A failure of one output must not cost the others.
    let printed = print(&mut outputs.screen, plan, &reports, csv.is_some());
    let saved = csv.map_or(Ok(()), |csv| csv.save(&spreadsheet::of(&reports)?));
    let recorded = (outputs.recorder).map_or(Ok(()), |recorder| record(recorder, &reports));
    saved.and(recorded)?;
    signals.check()?;

    let is_flawed = |report: &&ProgramReport| report.verdict() == Verdict::Flawed;
    match reports.iter().filter(is_flawed).count() {
        0 => printed.map(|()| 0),
        // A closed output must not turn the exit status into a success.
        flawed => Ok(flawed),
    }
}

/// A report for each player, in their order. Several are audited at once.
fn audit_all<'a>(plan: &'a AuditPlan, signals: &Signals) -> anyhow::Result<Vec<ProgramReport<'a>>> {
    let mut reports = Vec::from_iter(plan.players.iter().map(|p| ProgramReport::new(p, plan)));
    let bar = class_bar(plan)?;
    let waiting = Mutex::new(reports.iter_mut());
    let next_report = || waiting.lock().ok()?.next();
    let work = || -> anyhow::Result<()> {
        while let Some(report) = next_report().filter(|_| signals.check().is_ok()) {
            bar.set_message(report.player.to_string());
            program::audit(report, signals)?;
            bar.inc(1);
        }
        Ok(())
    };
    let ending = thread::scope(|scope| {
        let threads = threads::start_games(scope, plan.players_at_once(), || work)?;
        let mut endings = threads.into_iter().map(|thread| thread.join());
        endings.try_for_each(|ending| ending.expect("an audit does not panic"))
    });
    bar.finish_and_clear();
    ending.map(|()| reports)
}

fn class_bar(plan: &AuditPlan) -> anyhow::Result<ProgressBar> {
    if !plan.is_class {
        return Ok(ProgressBar::hidden());
    }
    let style =
        ProgressStyle::with_template("{bar:30} {pos}/{len}  {elapsed_precise}  {wide_msg}")?;
    let bar = ProgressBar::new(plan.players.len() as u64).with_style(style);
    bar.enable_steady_tick(Duration::from_secs(1));
    Ok(bar)
}

/// The feedback of a class is printed only if no file takes it.
fn print(
    screen: &mut dyn Write,
    plan: &AuditPlan,
    reports: &[ProgramReport],
    has_csv: bool,
) -> anyhow::Result<()> {
    if plan.json {
        writeln!(screen, "{}", json::to_line(plan, reports)?)?;
    } else if !plan.is_class {
        write!(screen, "{}", reports[0])?;
    } else {
        for report in reports.iter().filter(|_| !has_csv) {
            writeln!(screen, "{report}")?;
        }
        write!(screen, "{}", Ranking(reports))?;
    }
    Ok(())
}

fn record(mut recorder: Recorder, reports: &[ProgramReport]) -> anyhow::Result<()> {
    for record in reports.iter().flat_map(ProgramReport::records) {
        recorder.append(&record)?;
    }
    recorder.sync()
}
