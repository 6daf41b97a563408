//! The referee of a match or a round robin: which player is better.
//!
//! Games come in pairs that share an opening and exchange the marks. The luck of the opening
//! cancels within a pair, so the pair is the unit of all statistics.

mod game;
mod openings;
mod openings_file;
mod plan;
mod repeats;
mod schedule;
mod scoreboard;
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
use crate::threads;
use game::PlayedGame;
use plan::Match;
use schedule::Schedule;
use scoreboard::Scoreboard;
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::sync::Mutex;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, SyncSender};
use std::thread;

/// A finished game, or why there was none.
type GameEnding = anyhow::Result<PlayedGame>;

/// Plays the tournament and prints its result to `out`, also if it was cut short. Each game goes
/// to the recorder when it counts.
pub fn run(
    tournament: &Tournament,
    recorder: Option<Recorder>,
    out: &mut dyn Write,
) -> anyhow::Result<()> {
    let matches = tournament.matches();
    let schedule = Mutex::new(Schedule::new(&matches)?);
    warn_of_too_little_time(tournament);
    let mut scoreboard = Scoreboard::new(&matches, &schedule, recorder, out)?;
    let _orphans = Orphans::adopt();
    let stop = Stop::default();
    let ending = thread::scope(|scope| {
        scoreboard.compile_players()?;
        let (sender, endings) = mpsc::sync_channel(0);
        threads::start_games(scope, tournament.concurrency, || {
            let sender = sender.clone();
            || work(&matches, &schedule, &stop, sender)
        })?;
        drop(sender);
        let ending = scoreboard.follow(&endings);
        stop.store(true, Ordering::Relaxed);
        ending
    });
    scoreboard.conclude(ending)
}

/// Says once for each board and limit that the engine cannot guarantee the game's value.
fn warn_of_too_little_time(tournament: &Tournament) {
    let mut warnings = BTreeSet::new();
    for &(game, _) in &tournament.boards {
        let players = tournament.players.iter();
        warnings.extend(players.filter_map(|player| player.warning(game, tournament.budget)));
    }
    for warning in warnings {
        // The games do not depend on the warning.
        let _ = writeln!(io::stderr(), "{warning}");
    }
}

/// Plays games until there are none left, or the scoreboard takes no more results.
fn work(matches: &[Match], schedule: &Mutex<Schedule>, stop: &Stop, out: SyncSender<GameEnding>) {
    let next_game = || schedule.lock().ok()?.next();
    while let Some(next) = next_game() {
        let ending = next.and_then(|next| Ok(game::play(&matches[next.match_index], next, stop)?));
        if out.send(ending).is_err() {
            return;
        }
    }
}
