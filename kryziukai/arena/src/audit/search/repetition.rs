//! Looks for chance in a program that has played every game without a flaw.
//!
//! Most positions have then been asked only once, and a random reply may just have been lucky. So
//! the games are played again, in rounds. Many programs seed their chance with the clock's seconds,
//! so each round begins in a new second. A reply that depends on a fair coin, tossed once a second,
//! survives the search and all 8 rounds once in 256 audits.
//!
//! The first round has every game. Once the rounds have taken 10 seconds, the others have only one
//! game for each opening.

use super::frontier::Line;
use std::collections::HashSet;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

const ROUNDS: usize = 8;
/// No round of all games begins after this time.
const TIME_FOR_ALL_GAMES: Duration = Duration::from_secs(10);
/// An opening is the first four moves, two of each side.
const OPENING_MOVES: usize = 4;

/// The lines of each round. Taking a round waits until it may begin. A built-in player does not
/// read the clock, so it gets only the first.
pub fn rounds(games: &[Line], is_program: bool) -> impl Iterator<Item = Vec<Line>> {
    let start = Instant::now();
    let count = if is_program { ROUNDS } else { 1 };
    (0..count).map(move |_| {
        if is_program {
            await_next_second();
        }
        if start.elapsed() < TIME_FOR_ALL_GAMES {
            games.to_vec()
        } else {
            one_for_each_opening(games)
        }
    })
}

fn one_for_each_opening(games: &[Line]) -> Vec<Line> {
    let mut openings = HashSet::new();
    let has_new_opening = |game: &&Line| {
        let opening = Vec::from_iter(game.moves.iter().copied().take(OPENING_MOVES));
        openings.insert((game.is_x, opening))
    };
    games.iter().filter(has_new_opening).cloned().collect()
}

fn await_next_second() {
    /// C's `time` may lag behind the precise clock by a tick of the kernel.
    const TICK: Duration = Duration::from_millis(20);
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let in_this_second = Duration::from_nanos(now.subsec_nanos().into());
    thread::sleep(Duration::from_secs(1) - in_this_second + TICK);
}
