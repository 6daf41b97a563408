//! A position's key in the table: the sum of a hash of each of its lines.
//!
//! A sum does not depend on the order of the lines, and one pass gives the keys of all children.
//!
//! The two searches share the table, but not their entries. The complete search uses [`Key::of`].
//! The search for a defence builds other keys, line by line from [`Key::BLOCKED`].

use crate::position::{Position, Role};
use kryziukai_rules::{Cell, CellSet};
use std::num::Wrapping;

/// The hash of a position.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(Wrapping<u64>);

impl Key {
    /// For the search for a defence: the key of no lines, with the attacker to move.
    pub const BLOCKED: Key = Key(Wrapping(0x5851_f42d_4c95_7f2d));

    /// This key with a line added if `sign` is 1, or removed if it is -1.
    #[inline]
    pub fn with_line(self, line: CellSet, sign: i8) -> Key {
        Key(self.0 + hash(line, Key::BLOCKED.0) * Wrapping(i64::from(sign) as u64))
    }

    /// The key of the same lines with the defender to move.
    #[inline]
    pub fn with_defender_to_move(self) -> Key {
        self.with_line(CellSet::EMPTY, 1)
    }

    /// For the full rules: this key of the attacker's lines, joined with that of the defender's.
    #[inline]
    pub fn against(self, defence: Key) -> Key {
        Key(self.0 + defence.0 * Wrapping(0x9e37_79b9_7f4a_7c15))
    }

    /// The key as the seed of random numbers.
    pub fn to_seed(self) -> u64 {
        self.0.0
    }

    /// The key of a position.
    pub fn of(position: &Position) -> Key {
        let [own, other] = salts(position);
        let sum =
            |lines: &[CellSet], salt| lines.iter().map(|&l| hash(l, salt)).sum::<Wrapping<_>>();
        Key(own + sum(&position.own, own) + sum(&position.other, other))
    }

    /// The keys after each move, before lines that contain others are dropped.
    pub(crate) fn children(self, position: &Position, moves: CellSet) -> [Key; Cell::SLOTS] {
        let [own, other] = salts(position);
        let mut keys = [Key(self.0 - own + other); Cell::SLOTS];
        for &line in &position.own {
            let before = hash(line, own);
            let change = |cell| hash(line - CellSet::of(cell), own) - before;
            (line & moves).each(|cell| keys[cell.index()].0 += change(cell));
        }
        for &line in &position.other {
            let before = hash(line, other);
            (line & moves).each(|cell| keys[cell.index()].0 -= before);
        }
        keys
    }

    /// A number below `count`, from bits that a hash map does not use.
    pub(crate) fn pick(self, count: usize) -> usize {
        (((self.0.0 >> 25 & 0xffff_ffff) * count as u64) >> 32) as usize
    }
}

/// Arbitrary numbers that tell the mover's lines from the other side's.
fn salts(position: &Position) -> [Wrapping<u64>; 2] {
    let salt = |number| hash(CellSet(number), Wrapping(0));
    match position.role {
        Role::Attacker => [salt(1), salt(2)],
        Role::Defender => [salt(2), salt(1)],
    }
}

#[inline]
fn hash(line: CellSet, salt: Wrapping<u64>) -> Wrapping<u64> {
    let mix = |word: u64| {
        let product = u128::from(word) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    };
    Wrapping(mix(
        mix(mix(line.0 as u64 ^ salt.0) ^ (line.0 >> 64) as u64),
    ))
}
