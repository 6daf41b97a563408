//! The book: the top of each solved game's proof.
//!
//! A *chapter* is one game's part. It ends at *leaves*: positions that the solver proves again in
//! play, within a budget of nodes. The book stores only the moves that lead to anything larger. Of
//! the 70 moves in a position on 9×9, perhaps five need a stored reply, and the others are leaves.
//!
//! `make proofs` writes the file as a run of chapters. A chapter has the bytes W, H and K; a byte
//! that is twice the index of its [`TimeTier`], plus 1 for a win; the link to its first step; the
//! length of its steps, written as a link; and its steps.

pub use crate::constants::{LEAF_BUDGET, LEAF_TABLE_BYTES};
pub use crate::leaf::Leaf;

use crate::position::{Position, Role};
use crate::step::{Link, StepReader};
use crate::strategy::Strategy;
use kryziukai_rules::{Board, Game};
use std::time::Duration;

static BOOK: &[u8] = include_bytes!("../data/book.bin");

/// The least limit on a move for which a chapter is made. A leaf takes at most half of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeTier {
    /// One second.
    Slow,
    /// 100 ms.
    Medium,
    /// 10 ms.
    Quick,
}

impl TimeTier {
    const ALL: [TimeTier; 3] = [TimeTier::Slow, TimeTier::Medium, TimeTier::Quick];

    /// The limit on a move.
    pub fn time(self) -> Duration {
        Duration::from_millis([1000, 100, 10][self as usize])
    }

    /// Every leaf of the game's chapter takes fewer nodes than this. `winner` is the side whose
    /// success the chapter proves.
    pub fn budget(self, game: Game, winner: Role) -> u64 {
        // The rule below would give 75. This chapter has two leaves beyond that, of 76 and 89 nodes.
        if self == TimeTier::Quick && Game::new(10, 10, 6).is_ok_and(|exception| game == exception)
        {
            return 90;
        }
        let budget = LEAF_BUDGET / [1, 10, 100][self as usize];
        // A node takes about twice as long with lines longer than five, which can be paired in more
        // ways, or in the complete search on a board with hundreds of lines.
        let has_long_lines = game.k() > 5;
        let has_many_lines = winner == Role::Attacker && game.cells().len() > 64;
        if has_long_lines || has_many_lines {
            budget / 2
        } else {
            budget
        }
    }
}

/// One game's part of the book.
#[derive(Clone, Copy, Debug)]
pub struct Chapter<'a> {
    /// The game, no higher than it is wide.
    pub game: Game,
    /// The side that succeeds when x attacks on the empty board.
    pub winner: Role,
    /// The time that its leaves need.
    pub tier: TimeTier,
    /// The first step.
    pub root: Link,
    /// The steps.
    pub steps: &'a [u8],
}

impl Chapter<'_> {
    /// The position at which the chapter begins.
    pub fn start(&self) -> Position {
        Position::new(&Board::new(self.game), Role::Attacker)
    }

    /// Each of its leaves takes fewer nodes than this.
    pub fn budget(&self) -> u64 {
        self.tier.budget(self.game, self.winner)
    }

    /// The chapter as it stands in a book.
    pub fn to_bytes(&self) -> Vec<u8> {
        let kind = 2 * self.tier as usize + usize::from(self.winner == Role::Attacker);
        let header = [self.game.width(), self.game.height(), self.game.k(), kind];
        let mut bytes = header.map(|number| number as u8).to_vec();
        self.root.write(&mut bytes);
        Link(self.steps.len() as u64).write(&mut bytes);
        bytes.extend(self.steps);
        bytes
    }
}

/// The chapters of a book that `make proofs` wrote. They end before the first damaged header.
pub fn read(book: &[u8]) -> impl Iterator<Item = Chapter<'_>> {
    let mut rest = StepReader(book);
    std::iter::from_fn(move || {
        let header = rest.0.split_off(..4)?.first_chunk()?;
        let [width, height, k, kind] = header.map(usize::from);
        let root = rest.link()?;
        let length = usize::try_from(rest.link()?.0).ok()?;
        Some(Chapter {
            game: Game::new(width, height, k).ok()?,
            winner: [Role::Defender, Role::Attacker][kind % 2],
            tier: *TimeTier::ALL.get(kind / 2)?,
            root,
            steps: rest.0.split_off(..length)?,
        })
    })
}

/// The chapters of the built-in book.
pub fn chapters() -> impl Iterator<Item = Chapter<'static>> {
    read(BOOK)
}

/// The built-in chapter for a game in either orientation.
pub fn chapter(game: Game) -> Option<Chapter<'static>> {
    let width = game.width();
    let height = game.height();
    let wide = Game::new(width.max(height), width.min(height), game.k()).ok()?;
    chapters().find(|chapter| chapter.game == wide)
}

/// Whether the book has this game, in either orientation.
pub fn has(game: Game) -> bool {
    chapter(game).is_some()
}

/// The least limit on a move at which the book guarantees this game, if it has it.
pub fn least_time(game: Game) -> Option<Duration> {
    chapter(game).map(|chapter| chapter.tier.time())
}

/// The strategy from the empty board: x's if the game is a win, and either side's if it is a draw.
pub fn strategy(game: Game) -> Option<Strategy> {
    let chapter = chapter(game)?;
    let Chapter { winner, root, .. } = chapter;
    let steps = chapter.steps.into();
    let mut strategy = Strategy::new(chapter.game, chapter.start(), winner, steps, root);
    strategy.is_quick = chapter.tier == TimeTier::Quick;
    Some(if chapter.game == game {
        strategy
    } else {
        strategy.transposed()
    })
}
