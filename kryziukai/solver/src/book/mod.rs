//! The top of each game's proof, down to positions that the solver proves again in a moment.
//!
//! `make proofs` writes the book as a run of chapters. A chapter is the bytes W, H and K, then twice
//! the place of its [`Pace`], plus 1 for a win, the link to its first step, its length as a link, and
//! its steps.

mod editor;

pub use crate::leaf::BUDGET;
pub use {
    super::leaf::{Leaf, Unproved},
    editor::{Editor, Gap, Survey},
};

use crate::position::{Position, Role};
use crate::step::{Link, StepReader};
use crate::strategy::Strategy;
use kryziukai_rules::{Board, Game};
use std::time::Duration;

/// The book that is built in. If `KRYZIUKAI_BOOK_BYTES` is set for the build, it has only the
/// chapters that fit into that many bytes. The file holds the shortest chapters first.
static BOOK: [u8; BUILT_IN_BYTES] = *FILE.first_chunk().unwrap();
const FILE: &[u8] = include_bytes!("../../data/book.bin");
const BUILT_IN_BYTES: usize = match option_env!("KRYZIUKAI_BOOK_BYTES") {
    None => FILE.len(),
    Some(digits) => match usize::from_str_radix(digits, 10) {
        Ok(most) => whole_chapters(FILE, most),
        Err(_) => panic!("KRYZIUKAI_BOOK_BYTES must be a whole number"),
    },
};

/// The length of the first chapters of a book, as many as fit into `most` bytes.
const fn whole_chapters(book: &[u8], most: usize) -> usize {
    let mut end = 0;
    while end < book.len() {
        let mut reader = StepReader(book.split_at(end + 4).1);
        let (_root, steps) = (reader.link(), reader.link().0 as usize);
        let next = book.len() - reader.0.len() + steps;
        if next > most {
            break;
        }
        end = next;
    }
    end
}

/// A limit on a move, and the leaves that it is enough for: they take half of it at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    /// The limit, in milliseconds.
    pub time_ms: u64,
    /// Each leaf takes fewer nodes than this.
    pub budget: u64,
}

impl Pace {
    /// The paces that a chapter can have, the slowest first.
    pub const ALL: [Pace; 3] = [
        Pace::of(1000, BUDGET),
        Pace::of(100, 3000),
        Pace::of(10, 300),
    ];

    const fn of(time_ms: u64, budget: u64) -> Pace {
        Pace { time_ms, budget }
    }
}

/// One game's part of the book.
#[derive(Clone, Copy, Debug)]
pub struct Chapter<'a> {
    /// The game, no higher than it is wide.
    pub game: Game,
    /// Who gets its way when x attacks on the empty board.
    pub winner: Role,
    /// The first step.
    pub root: Link,
    /// The steps.
    pub steps: &'a [u8],
}

/// The chapters of the built-in book.
pub fn chapters() -> impl Iterator<Item = Chapter<'static>> {
    read(&BOOK)
}

/// The chapters of a book that `make proofs` wrote.
pub fn read(book: &[u8]) -> impl Iterator<Item = Chapter<'_>> {
    read_paced(book).map(|(chapter, _)| chapter)
}

/// The same, each with its pace.
pub fn read_paced(book: &[u8]) -> impl Iterator<Item = (Chapter<'_>, Pace)> {
    let mut rest = StepReader(book);
    std::iter::from_fn(move || {
        rest.0.first()?;
        let [width, height, k, kind] = [(); 4].map(|()| usize::from(rest.byte()));
        let (root, length) = (rest.link(), rest.link().0 as usize);
        let chapter = Chapter {
            game: Game::new(width, height, k).ok()?,
            winner: [Role::Defender, Role::Attacker][kind % 2],
            root,
            steps: rest.0.split_off(..length)?,
        };
        Some((chapter, *Pace::ALL.get(kind / 2)?))
    })
}

/// Whether the book has this game, in either orientation.
pub fn has(game: Game) -> bool {
    paced_chapter(game).is_some()
}

/// The least limit on a move at which the book guarantees this game, if it has it.
pub fn least_time(game: Game) -> Option<Duration> {
    paced_chapter(game).map(|(_, pace)| Duration::from_millis(pace.time_ms))
}

/// The built-in chapter for a game in either orientation, and its pace.
pub fn paced_chapter(game: Game) -> Option<(Chapter<'static>, Pace)> {
    let (width, height) = (game.width(), game.height());
    let wide = Game::new(width.max(height), width.min(height), game.k()).ok()?;
    read_paced(&BOOK).find(|(chapter, _)| chapter.game == wide)
}

/// The strategy from the empty board: x's if the game is a win, and either side's if it is a draw.
pub fn strategy(game: Game) -> Option<Strategy> {
    let (chapter, pace) = paced_chapter(game)?;
    let wide = chapter.game;
    let start = Position::new(&Board::new(wide), Role::Attacker);
    let mut strategy = Strategy::new(
        wide,
        start,
        chapter.winner,
        chapter.steps.into(),
        chapter.root,
    );
    strategy.is_quick = pace == Pace::ALL[2];
    Some(if wide == game {
        strategy
    } else {
        strategy.transposed()
    })
}
