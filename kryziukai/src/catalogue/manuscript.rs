//! A chapter of the book while it is worked on.

use kryziukai_engine::rules::{Board, Game};
use kryziukai_solver::book::{self, Chapter};
use kryziukai_solver::{Link, Position, Role};
use std::hash::{DefaultHasher, Hash, Hasher};

/// A [`Chapter`] that owns its steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Manuscript {
    pub game: Game,
    pub winner: Role,
    pub root: Link,
    pub steps: Vec<u8>,
}

impl Manuscript {
    /// The bare claim: the whole proof is one leaf.
    pub fn blank(game: Game, winner: Role) -> Manuscript {
        Manuscript {
            game,
            winner,
            root: Link::OMITTED,
            steps: vec![0; Link::RESERVED],
        }
    }

    /// The first chapter in these bytes.
    pub fn read(bytes: &[u8]) -> Option<Manuscript> {
        book::read(bytes).next().map(Manuscript::from)
    }

    pub fn chapter(&self) -> Chapter<'_> {
        Chapter {
            game: self.game,
            winner: self.winner,
            root: self.root,
            steps: &self.steps,
        }
    }
}

impl From<Chapter<'_>> for Manuscript {
    fn from(chapter: Chapter) -> Manuscript {
        Manuscript {
            root: chapter.root,
            steps: chapter.steps.to_vec(),
            ..Manuscript::blank(chapter.game, chapter.winner)
        }
    }
}

/// The question that every chapter answers: whether x wins on the empty board.
pub fn start(game: Game) -> Position {
    Position::new(&Board::new(game), Role::Attacker)
}

/// The hash of a position. No proof rests on it, since the checker compares claims in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PositionId(pub u64);

impl PositionId {
    pub fn of(position: &Position) -> PositionId {
        let mut hasher = DefaultHasher::new();
        position.sorted().hash(&mut hasher);
        PositionId(hasher.finish())
    }
}
