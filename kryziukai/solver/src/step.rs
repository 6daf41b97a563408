//! The steps of a proof, and their form as bytes.
//!
//! A proof is written from its leaves up, each step after those that it rests on, so it can go
//! to a file while the search runs. Steps name no positions: a reader derives those on its way down.

use crate::cycle::Cycle;
use crate::position::{Pair, Role};
use kryziukai_rules::Cell;

/// Where a proof goes on: the offset of a step, or one of two special values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Link(pub u64);

impl Link {
    /// The position needs no more proof: see [`Step::Evident`].
    pub const EVIDENT: Link = Link(0);
    /// The proof was left out: see [`Step::Omitted`].
    pub const OMITTED: Link = Link(1);
    /// The number of bytes before the first step, so that none has a special offset.
    pub const RESERVED: usize = 2;

    /// Appends the link, seven bits a byte from the lowest, with the top bit set on all but the last.
    pub fn write(self, bytes: &mut Vec<u8>) {
        let mut rest = self.0;
        while rest >= 0x80 {
            bytes.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        bytes.push(rest as u8);
    }
}

/// One step in the proof that a side, the prover, succeeds in its role.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// The prover wins within two moves, or defends by the potential.
    Evident,
    /// Only in a book: a leaf, which the solver proves again within its budget.
    Omitted,
    /// The prover moves.
    Move(Cell, Link),
    /// The opponent moves. A move that is not listed is no better than one that is, or loses at once.
    Cases(Vec<(Cell, Link)>),
    /// Only in a book: the opponent moves, and each of [`Position::cases`](crate::Position::cases)
    /// that is not listed leads to a leaf.
    HardCases(Vec<(Cell, Link)>),
    /// The defender sets pairs aside.
    Pairs(Vec<Pair>, Link),
    /// The defender sets a cycle aside.
    Cycle(Cycle, Link),
    /// The defender gives up its own lines.
    Block(Link),
}

/// The answer to a question.
#[derive(Clone, Copy, Debug)]
pub struct Decision {
    /// The side that succeeds in its role.
    pub winner: Role,
    /// Its proof, in the solver's log.
    pub link: Link,
    /// Its move, if it is the mover and does not pass.
    pub cell: Cell,
}

/// A cell of no board. To move there is to pass, for a spare stone never hurts.
pub const PASS: Cell = Cell::from_index(Cell::SLOTS - 1);

impl Step {
    /// Appends the step to `bytes`, which hold a proof from the offset `start` on.
    pub fn write(&self, bytes: &mut Vec<u8>, start: u64) -> Link {
        let link = Link(start + bytes.len() as u64);
        match self {
            Step::Evident => return Link::EVIDENT,
            Step::Omitted => return Link::OMITTED,
            Step::Move(cell, next) => {
                bytes.extend([b'M', cell.index() as u8]);
                next.write(bytes);
            }
            Step::Cases(cases) => write_cases(bytes, cases),
            Step::HardCases(cases) => write_list(bytes, b'H', cases),
            Step::Pairs(pairs, next) => write_pairs(bytes, pairs, *next),
            Step::Cycle(Cycle { start, pairs }, next) => {
                bytes.extend([b'Y', start.index() as u8]);
                write_pair_list(bytes, pairs, *next);
            }
            Step::Block(next) => {
                bytes.push(b'B');
                next.write(bytes);
            }
        }
        link
    }

    /// The step at a link of a proof that [`Step::write`] made. Other bytes may make it panic.
    pub fn read(proof: &[u8], link: Link) -> Step {
        match link {
            Link::EVIDENT => Step::Evident,
            Link::OMITTED => Step::Omitted,
            Link(offset) => StepReader(&proof[offset as usize..]).step(),
        }
    }

    /// The links to the steps that this one rests on.
    pub fn links(&mut self) -> Vec<&mut Link> {
        match self {
            Step::Evident | Step::Omitted => Vec::new(),
            Step::Move(_, next)
            | Step::Pairs(_, next)
            | Step::Cycle(_, next)
            | Step::Block(next) => vec![next],
            Step::Cases(cases) | Step::HardCases(cases) => {
                cases.iter_mut().map(|(_, next)| next).collect()
            }
        }
    }
}

/// Appends a [`Step::Cases`].
pub fn write_cases(bytes: &mut Vec<u8>, cases: &[(Cell, Link)]) {
    write_list(bytes, b'C', cases);
}

fn write_list(bytes: &mut Vec<u8>, kind: u8, cases: &[(Cell, Link)]) {
    bytes.extend([kind, cases.len() as u8]);
    for (cell, next) in cases {
        bytes.push(cell.index() as u8);
        next.write(bytes);
    }
}

/// Appends a [`Step::Pairs`].
pub fn write_pairs(bytes: &mut Vec<u8>, pairs: &[Pair], next: Link) {
    bytes.push(b'P');
    write_pair_list(bytes, pairs, next);
}

fn write_pair_list(bytes: &mut Vec<u8>, pairs: &[Pair], next: Link) {
    bytes.push(pairs.len() as u8);
    bytes.extend(pairs.as_flattened().iter().map(|cell| cell.index() as u8));
    next.write(bytes);
}

/// The bytes that are still to be read.
pub struct StepReader<'a>(pub &'a [u8]);

impl StepReader<'_> {
    fn step(&mut self) -> Step {
        match self.byte() {
            b'M' => Step::Move(self.cell(), self.link()),
            b'C' => Step::Cases(self.list(|from| (from.cell(), from.link()))),
            b'H' => Step::HardCases(self.list(|from| (from.cell(), from.link()))),
            b'P' => Step::Pairs(self.pairs(), self.link()),
            b'Y' => {
                let (start, pairs) = (self.cell(), self.pairs());
                Step::Cycle(Cycle { start, pairs }, self.link())
            }
            _ => Step::Block(self.link()),
        }
    }

    fn pairs(&mut self) -> Vec<Pair> {
        self.list(|from| [from.cell(), from.cell()])
    }

    fn list<T>(&mut self, item: fn(&mut Self) -> T) -> Vec<T> {
        (0..self.byte()).map(|_| item(self)).collect()
    }

    pub fn link(&mut self) -> Link {
        match self.byte() as u64 {
            low @ 0x80.. => Link(low & 0x7f | self.link().0 << 7),
            last => Link(last),
        }
    }

    fn cell(&mut self) -> Cell {
        Cell::from_index(self.byte().into())
    }

    pub fn byte(&mut self) -> u8 {
        let byte = self.0[0];
        self.0 = &self.0[1..];
        byte
    }
}
