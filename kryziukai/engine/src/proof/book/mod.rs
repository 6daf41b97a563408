//! The top of each game's proof, down to positions that the solver proves again in a moment.
//!
//! `make proofs` writes the book as a run of chapters. A chapter is the bytes W, H and K, then 1 for
//! a win or 0 for a draw, the link to its first step, its length as a link, and its steps.

#[cfg(not(submission))]
mod editor;

#[cfg(not(submission))]
pub use editor::{Editor, Gap, Survey};

use super::log::Log;
use super::position::{Position, Role};
use super::solver::Solver;
use super::step::{Link, Reader};
use super::strategy::Strategy;
use crate::limits::Limits;
use crate::rules::{Board, Game};

#[cfg(not(submission))]
const BOOK: &[u8] = include_bytes!("whole.bin");
/// The shorter chapters, which fit into a submitted source file.
#[cfg(submission)]
const BOOK: &[u8] = include_bytes!("abridged.bin");

/// The nodes within which the solver proves every position at which the book ends.
pub const BUDGET: u64 = 6_000;

/// One game's part of the book.
#[derive(Clone, Copy, Debug)]
pub struct Chapter<'a> {
    /// The game, no higher than it is wide.
    pub game: Game,
    /// Who gets its way when x attacks on the empty board.
    pub victor: Role,
    /// The first step.
    pub root: Link,
    /// The steps.
    pub steps: &'a [u8],
}

/// The chapters of the built-in book.
pub fn chapters() -> impl Iterator<Item = Chapter<'static>> {
    read(BOOK)
}

/// The chapters of a book that `make proofs` wrote.
pub fn read(book: &[u8]) -> impl Iterator<Item = Chapter<'_>> {
    let mut rest = Reader(book);
    std::iter::from_fn(move || {
        rest.0.first()?;
        let [width, height, k, won] = [(); 4].map(|()| usize::from(rest.byte()));
        let (root, length) = (rest.link(), rest.link().0 as usize);
        Some(Chapter {
            game: Game::new(width, height, k).ok()?,
            victor: [Role::Defender, Role::Attacker][won],
            root,
            steps: rest.0.split_off(..length)?,
        })
    })
}

/// Whether the book has this game, in either orientation.
pub fn has(game: Game) -> bool {
    chapter(game).is_some()
}

fn chapter(game: Game) -> Option<Chapter<'static>> {
    let (width, height) = (game.width(), game.height());
    let wide = Game::new(width.max(height), width.min(height), game.k()).ok()?;
    chapters().find(|chapter| chapter.game == wide)
}

/// The strategy from the empty board: x's if the game is a win, and either side's if it is a draw.
pub fn strategy(game: Game) -> Option<Strategy> {
    let chapter = chapter(game)?;
    let wide = chapter.game;
    let start = Position::new(&Board::new(wide), Role::Attacker);
    let strategy = Strategy::new(
        wide,
        start,
        chapter.victor,
        chapter.steps.into(),
        chapter.root,
    );
    Some(if wide == game {
        strategy
    } else {
        strategy.transposed()
    })
}

/// Proves from an empty table, within [`BUDGET`], that `role` gets its way. The outcome depends on
/// the position alone, unless `limits` cut the search short.
pub(super) fn prove_again(
    game: Game,
    position: &Position,
    role: Role,
    limits: &Limits,
) -> Option<(Vec<u8>, Link)> {
    const TABLE_BYTES: usize = 16 << 20;
    let solver = Solver::new(game, TABLE_BYTES, 1, Log::new(None));
    let limits = Limits {
        nodes: Some(BUDGET),
        ..limits.clone()
    };
    let finding = match role {
        Role::Attacker => solver.settle(&position.sorted(), &limits),
        Role::Defender => solver.decide(&position.sorted(), &limits),
    };
    let link = finding.filter(|finding| finding.victor == role)?.link;
    let proof = solver.log().bytes().to_vec();
    Some((proof, link))
}
