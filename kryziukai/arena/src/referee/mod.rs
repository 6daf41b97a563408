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

pub use openings::{OpeningSource, StoneCount};
pub use openings_file::read_openings;
pub use plan::Tournament;
pub(crate) use standings::rank_label;
pub use statistics::Sprt;

use crate::players::{Orphans, Stop};
use crate::record::Recorder;
use crate::signals::Signals;
use crate::{json, threads};
use game::PlayedGame;
use indicatif::{ProgressBar, ProgressStyle};
use plan::Match;
use schedule::Schedule;
use serde::Serialize;
use standings::CrossTable;
use std::fmt::Display;
use std::io::Write;
use std::sync::Mutex;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;
use summary::Summary;
use tally::Tally;

/// A sequential test learns nothing from repeats, so it ends after `MAX_REPEATS` in a row.
const MAX_REPEATS: u64 = 200;

/// A finished game, or why the tournament cannot go on.
type GameEnding = anyhow::Result<PlayedGame>;

/// Plays the tournament and prints its result to `out`, also if it was cut short. Each game goes
/// to the recorder when it ends.
pub fn run(
    tournament: &Tournament,
    recorder: Option<Recorder>,
    out: &mut dyn Write,
) -> anyhow::Result<()> {
    let matches = tournament.matches();
    let schedule = Mutex::new(Schedule::new(&matches)?);
    let mut scoreboard = Scoreboard::new(tournament, &matches, recorder)?;
    let _orphans = Orphans::adopt();
    let stop = Stop::default();
    let ending = thread::scope(|scope| {
        let (sender, endings) = mpsc::sync_channel(0);
        threads::start_games(scope, tournament.concurrency, || {
            let (sender, matches, schedule, stop) = (sender.clone(), &matches, &schedule, &stop);
            move || work(matches, schedule, stop, &sender)
        })?;
        drop(sender);
        let ending = scoreboard.follow(&endings, out);
        stop.store(true, Ordering::Relaxed);
        ending
    });
    scoreboard.bar.finish_and_clear();
    let synced = scoreboard.recorder.as_ref().map_or(Ok(()), Recorder::sync);
    let printed = match (&matches[..], &scoreboard.tallies[..]) {
        (_, tallies) if tallies.iter().all(|tally| tally.games() == 0) => Ok(()),
        ([plan], [tally]) => print(&Summary::new(plan, tally), tournament.json, out),
        (_, tallies) => print(&CrossTable::new(&matches, tallies), tournament.json, out),
    };
    synced.and(ending).and(printed)
}

fn print(
    result: &(impl Display + Serialize),
    as_json: bool,
    out: &mut dyn Write,
) -> anyhow::Result<()> {
    let text = if as_json {
        json::to_line(result)?
    } else {
        result.to_string()
    };
    Ok(writeln!(out, "{text}")?)
}

/// Plays games until there are none left, or the scoreboard takes no more results.
fn work(matches: &[Match], schedule: &Mutex<Schedule>, stop: &Stop, out: &SyncSender<GameEnding>) {
    let next_game = || schedule.lock().ok()?.next();
    while let Some(next) = next_game() {
        let ending = next.and_then(|next| game::play(&matches[next.match_index], next, stop));
        if out.send(ending).is_err() {
            return;
        }
    }
}

/// Counts, records and shows each game when it ends.
struct Scoreboard<'a> {
    tournament: &'a Tournament,
    matches: &'a [Match<'a>],
    /// One for each match.
    tallies: Vec<Tally>,
    recorder: Option<Recorder>,
    bar: ProgressBar,
    signals: Signals,
}

impl<'a> Scoreboard<'a> {
    fn new(
        tournament: &'a Tournament,
        matches: &'a [Match<'a>],
        recorder: Option<Recorder>,
    ) -> anyhow::Result<Scoreboard<'a>> {
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len}  {msg}  {elapsed}")?;
        let games = tournament.games.saturating_mul(matches.len() as u64);
        Ok(Scoreboard {
            tournament,
            matches,
            tallies: matches.iter().map(|_| Tally::default()).collect(),
            recorder,
            bar: ProgressBar::new(games).with_style(style),
            signals: Signals::catch()?,
        })
    }

    fn follow(
        &mut self,
        endings: &Receiver<GameEnding>,
        out: &mut dyn Write,
    ) -> anyhow::Result<()> {
        while !self.is_test_over() {
            self.signals.check()?;
            match endings.recv_timeout(Duration::from_millis(50)) {
                Ok(ending) => self.score(&ending?, out)?,
                Err(RecvTimeoutError::Timeout) => self.bar.tick(),
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        Ok(())
    }

    /// Only a single match has a sequential test.
    fn is_test_over(&self) -> bool {
        let tally = &self.tallies[0];
        self.tournament.sprt.is_some_and(|test| {
            test.judge(tally.sample()).accepted.is_some() || tally.repeats_in_a_row >= MAX_REPEATS
        })
    }

    fn score(&mut self, played: &PlayedGame, out: &mut dyn Write) -> anyhow::Result<()> {
        let plan = &self.matches[played.match_index];
        let tally = &mut self.tallies[played.match_index];
        tally.add(played);
        let (heading, progress) = if self.matches.len() == 1 {
            let score = format!("+{} ={} -{}", tally.wins, tally.draws, tally.losses);
            (String::new(), score)
        } else {
            let ([a, b], rounds) = (plan.players(), self.tournament.games.div_ceil(2));
            let round = format!("round {} of {rounds}", played.number / 2 + 1);
            (format!("{}, A: {a}, B: {b}\n", plan.game), round)
        };
        if let Some((side, foul)) = &played.foul {
            let number = played.number + 1;
            self.bar
                .println(format!("{heading}Game {number}: {side:?} {foul}"));
        }
        self.bar.set_message(progress);
        self.bar.inc(1);
        if let Some(recorder) = &mut self.recorder {
            recorder.append(&played.record(plan))?;
        }
        if self.tournament.show {
            self.bar.suspend(|| writeln!(out, "{heading}{played}"))?;
        }
        Ok(())
    }
}
