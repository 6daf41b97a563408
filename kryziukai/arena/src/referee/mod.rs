//! The referee of a match or a round robin: which player is better.
//!
//! Games come in pairs that share an opening and exchange the marks. The luck of the opening
//! cancels within a pair, so the pair is the unit of all statistics.

mod game;
mod openings;
mod openings_file;
mod plan;
mod schedule;
mod standings;
mod statistics;
mod summary;
mod tally;

pub use game::millis;
pub use openings::{OpeningSource, StoneCount};
pub use openings_file::read_openings;
pub use plan::{MatchPlan, Tournament};
pub use statistics::Sprt;

use crate::players::{Orphans, Stop};
use crate::record::Recorder;
use crate::room;
use crate::signals::Signals;
use game::Played;
use indicatif::{ProgressBar, ProgressStyle};
use schedule::Schedule;
use serde::Serialize;
use standings::CrossTable;
use std::fmt::Display;
use std::io::{self, Write};
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;
use summary::Summary;
use tally::Tally;

/// A sequential test learns nothing from repeats, and is given up after so many in a row.
const MOST_REPEATS: u64 = 200;

/// The place of a match, and a finished game of it or why it cannot go on.
type GameEnding = (usize, anyhow::Result<Played>);

/// Plays the matches and prints the result, also if they were cut short.
pub fn run(tournament: &Tournament) -> anyhow::Result<()> {
    let fixtures = (tournament.matches.iter()).map(|(_, plan)| Ok((plan, Schedule::new(plan)?)));
    let fixtures = fixtures.collect::<anyhow::Result<Vec<_>>>()?;
    let mut scorer = Scorer::new(tournament)?;
    let _orphans = Orphans::adopt();
    let stop = Stop::default();
    let ending = thread::scope(|scope| {
        let (sender, reports) = mpsc::sync_channel(0);
        room::start_games(scope, tournament.concurrency, || {
            let (sender, fixtures, stop) = (sender.clone(), &fixtures, &stop);
            move || work(fixtures, stop, &sender)
        })?;
        drop(sender);
        let ending = scorer.follow(&reports);
        stop.store(true, Ordering::Relaxed);
        ending
    });
    scorer.bar.finish_and_clear();
    match (&tournament.matches[..], &scorer.tallies[..]) {
        (_, tallies) if tallies.iter().all(|tally| tally.games() == 0) => {}
        ([(_, plan)], [tally]) => print(&Summary::new(plan, tally), tournament.json)?,
        (_, tallies) => print(&CrossTable::new(tournament, tallies), tournament.json)?,
    }
    ending
}

fn print(result: &(impl Display + Serialize), json: bool) -> anyhow::Result<()> {
    let text = if json {
        serde_json::to_string(result)?
    } else {
        result.to_string()
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// Plays games until there are none left, or nobody waits for them.
fn work(fixtures: &[(&MatchPlan, Schedule)], stop: &Stop, reports: &SyncSender<GameEnding>) {
    for (place, (plan, schedule)) in fixtures.iter().enumerate() {
        while let Some(fixture) = schedule.next() {
            let report = fixture.and_then(|fixture| game::play(plan, fixture, stop));
            if reports.send((place, report)).is_err() {
                return;
            }
        }
    }
}

/// Takes in each game as it ends.
struct Scorer<'a> {
    tournament: &'a Tournament,
    /// One for each match.
    tallies: Vec<Tally>,
    recorder: Option<Recorder>,
    bar: ProgressBar,
    signals: Signals,
}

impl Scorer<'_> {
    fn new(tournament: &Tournament) -> anyhow::Result<Scorer<'_>> {
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len}  {msg}  {elapsed}")?;
        let games = tournament.matches.iter().map(|(_, plan)| plan.games);
        Ok(Scorer {
            tournament,
            tallies: tournament
                .matches
                .iter()
                .map(|_| Tally::default())
                .collect(),
            recorder: tournament
                .record
                .as_deref()
                .map(Recorder::open)
                .transpose()?,
            bar: ProgressBar::new(games.fold(0, u64::saturating_add)).with_style(style),
            signals: Signals::catch()?,
        })
    }

    fn follow(&mut self, reports: &Receiver<GameEnding>) -> anyhow::Result<()> {
        while !self.is_test_over() {
            self.signals.check()?;
            match reports.recv_timeout(Duration::from_millis(50)) {
                Ok((place, report)) => self.score(place, &report?)?,
                Err(RecvTimeoutError::Timeout) => self.bar.tick(),
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        Ok(())
    }

    /// Only a single match has a sequential test.
    fn is_test_over(&self) -> bool {
        let ((_, plan), tally) = (&self.tournament.matches[0], &self.tallies[0]);
        plan.sprt.is_some_and(|test| {
            test.judge(tally.sample()).accepted.is_some() || tally.repeats_running >= MOST_REPEATS
        })
    }

    fn score(&mut self, place: usize, played: &Played) -> anyhow::Result<()> {
        let (_, plan) = &self.tournament.matches[place];
        let heading = match &plan.players {
            _ if self.tallies.len() == 1 => String::new(),
            [a, b] => format!("{}, A: {a}, B: {b}\n", plan.game),
        };
        let tally = &mut self.tallies[place];
        tally.add(played);
        if let Some((side, foul)) = &played.foul {
            let number = played.number + 1;
            self.bar
                .println(format!("{heading}Game {number}: {side:?} {foul}"));
        }
        let score = format!("+{} ={} -{}", tally.wins, tally.draws, tally.losses);
        self.bar.set_message(match self.tallies.len() {
            1 => score,
            matches => format!("match {} of {matches}: {score}", place + 1),
        });
        self.bar.inc(1);
        if let Some(recorder) = &mut self.recorder {
            recorder.append(&played.record(plan))?;
        }
        if self.tournament.show {
            self.bar
                .suspend(|| writeln!(io::stdout(), "{heading}{played}"))?;
        }
        Ok(())
    }
}
