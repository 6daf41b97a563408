//! The memory through which a host reports to the casino: a file that both processes map.
//!
//! A report costs the host one store, and can still be read after any crash. It also leaves the
//! host's standard input and output free for the module.
//!
//! The answers pass through a ring buffer with one writer and one reader. The host writes the
//! answers of game `i` to slot `i % RING_GAMES`, and then counts the game as a win or a loss. The
//! casino reads every slot that is counted, and then publishes how many games it has read. The host
//! waits whenever it is a whole ring ahead of that.

#![allow(unsafe_code)]

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicI32, AtomicU64};
use std::thread;
use std::time::Duration;

use memmap2::{MmapOptions, MmapRaw};

use super::note::AnswerCounts;
use crate::{Game, ILE_LICZB, Tally};

/// How many games' answers the ring buffer holds.
pub const RING_GAMES: u64 = 8192;

const SIZE: usize = size_of::<Layout>();
const CALLS_PER_GAME: u64 = 1 + ILE_LICZB as u64;
/// The value of [`Layout::calls`] after the last game.
const FINISHED: u64 = u64::MAX;

/// The casino writes `games_read`, and the host all the rest.
#[repr(C)]
struct Layout {
    /// How many calls of the module have begun.
    calls: AtomicU64,
    wins: AtomicU64,
    losses: AtomicU64,
    /// How many answers were outside 1 to 9.
    out_of_range: AtomicU64,
    /// In how many games every answer was 1, as from a kit's empty module.
    games_of_ones: AtomicU64,
    /// 1 if the module has used the generator from which the Olympiad's judge drew.
    used_generator: AtomicU64,
    games_read: AtomicU64,
    ring: [[AtomicI32; ILE_LICZB]; RING_GAMES as usize],
}

/// What a host is doing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Loading,
    Initialising,
    /// `game` counts from 1. `numbers` is how many of its numbers the module has been given.
    Playing {
        game: u64,
        numbers: usize,
    },
    Finished,
}

impl Stage {
    /// Whether the first game has yet to begin.
    pub fn is_start(self) -> bool {
        matches!(self, Self::Loading | Self::Initialising)
    }
}

/// One process's view of the memory.
pub struct SharedMemory {
    path: PathBuf,
    map: MmapRaw,
}

impl SharedMemory {
    /// Maps the file at `path`. An empty file is first filled with zeros.
    pub fn open(path: &Path) -> io::Result<Self> {
        let mut file = File::options().read(true).write(true).open(path)?;
        if file.metadata()?.len() == 0 {
            file.write_all(&vec![0; SIZE])?;
        }
        Ok(Self {
            path: path.to_owned(),
            map: MmapOptions::new().len(SIZE).map_raw(&file)?,
        })
    }

    #[inline]
    fn fields(&self) -> &Layout {
        // SAFETY: the mapping starts a page, has the size of `Layout`, and lasts as long as `self`.
        // `Layout` holds only atomic integers, for which any bytes and any sharing are valid.
        unsafe { &*self.map.as_mut_ptr().cast() }
    }

    #[inline]
    fn slot(&self, game_index: u64) -> &[AtomicI32; ILE_LICZB] {
        &self.fields().ring[(game_index % RING_GAMES) as usize]
    }
}

/// The host's side.
impl SharedMemory {
    #[inline]
    pub fn begin_call(&self) {
        add(&self.fields().calls, 1);
    }

    /// Puts a game's answers in the ring, as soon as it has room. [`Self::count`] publishes them.
    pub fn write_answers(&self, game_index: u64, game: &Game) {
        while game_index - self.fields().games_read.load(Acquire) >= RING_GAMES {
            thread::sleep(Duration::from_micros(100));
        }
        for (cell, answer) in self.slot(game_index).iter().zip(game.answers) {
            cell.store(answer, Relaxed);
        }
    }

    /// Counts a finished game.
    #[inline]
    pub fn count(&self, game: &Game) {
        let fields = self.fields();
        let is_out_of_range = |answer: &&i32| !(1..=ILE_LICZB as i32).contains(answer);
        let out_of_range = game.answers.iter().filter(is_out_of_range).count();
        add(&fields.out_of_range, out_of_range as u64);
        if game.answers == [1; ILE_LICZB] {
            add(&fields.games_of_ones, 1);
        }
        if game.is_won() {
            add(&fields.wins, 1);
        } else {
            add(&fields.losses, 1);
        }
    }

    pub fn set_used_generator(&self) {
        self.fields().used_generator.store(1, Relaxed);
    }

    pub fn finish(&self) {
        self.fields().calls.store(FINISHED, Release);
    }

    /// Appends to the file the reason why the module cannot be loaded.
    pub fn set_load_error(&self, reason: &str) -> io::Result<()> {
        let mut file = File::options().append(true).open(&self.path)?;
        file.write_all(reason.as_bytes())
    }
}

/// The casino's side.
impl SharedMemory {
    pub fn stage(&self) -> Stage {
        match self.fields().calls.load(Acquire) {
            0 => Stage::Loading,
            1 => Stage::Initialising,
            FINISHED => Stage::Finished,
            calls => Stage::Playing {
                game: (calls - 2) / CALLS_PER_GAME + 1,
                numbers: ((calls - 2) % CALLS_PER_GAME) as usize,
            },
        }
    }

    /// The games counted so far: at most `max_games`, even if a faulty module overwrote the counts.
    pub fn tally(&self, max_games: u64) -> Tally {
        let wins = self.fields().wins.load(Acquire).min(max_games);
        let games = wins + self.fields().losses.load(Acquire).min(max_games - wins);
        Tally { games, wins }
    }

    /// Adds to `counts` the answers of a host that has ended after `games` games.
    pub fn add_answers_to(&self, counts: &mut AnswerCounts, games: u64) {
        counts.games += games;
        counts.out_of_range += self.fields().out_of_range.load(Relaxed);
        counts.games_of_ones += self.fields().games_of_ones.load(Relaxed);
    }

    /// Whether a host that has ended called [`Self::set_used_generator`].
    pub fn used_generator(&self) -> bool {
        self.fields().used_generator.load(Relaxed) == 1
    }

    /// The answers of a game that is counted and not yet marked as read.
    pub fn answers(&self, game_index: u64) -> [i32; ILE_LICZB] {
        let slot = self.slot(game_index);
        slot.each_ref().map(|cell| cell.load(Relaxed))
    }

    /// Lets the host reuse the slots of the first `games` games.
    pub fn mark_read(&self, games: u64) {
        self.fields().games_read.store(games, Release);
    }

    pub fn load_error(&self) -> Option<String> {
        let bytes = fs::read(&self.path).ok()?;
        (bytes.len() > SIZE).then(|| String::from_utf8_lossy(&bytes[SIZE..]).into_owned())
    }
}

/// A counter has only one writer, so it needs no `fetch_add`, which is several times slower.
#[inline]
fn add(counter: &AtomicU64, amount: u64) {
    counter.store(counter.load(Relaxed) + amount, Release);
}
