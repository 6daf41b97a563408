//! The steps of a proof, and their form as bytes.
//!
//! A proof is written from its leaves up, each step after those that it rests on, so it can go
//! to a file while the search runs. Steps name no positions: a reader derives those on its way down.

use crate::cycle::Cycle;
use crate::position::{Pair, Role};
use kryziukai_rules::Cell;

/// Where a proof goes on: the offset of a step, or one of the constants below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Link(pub u64);

impl Link {
    /// The position needs no more proof: see [`Step::Evident`].
    pub const EVIDENT: Link = Link(0);
    /// The book ends here: see [`Step::Leaf`].
    pub const LEAF: Link = Link(1);
    /// The log had no memory for the step: see [`Step::Dropped`].
    pub const DROPPED: Link = Link(u64::MAX >> 1);
    /// The search has found a cover, and is about to log it. No proof holds this link.
    pub(crate) const UNLOGGED: Link = Link(u64::MAX - 1);
    /// The position is not proved. No proof holds this link.
    pub(crate) const NONE: Link = Link(u64::MAX);
    /// The number of bytes before the first step, so that none has a special offset.
    pub const RESERVED: usize = 2;

    /// Appends the link, seven bits a byte from the lowest, with the top bit set on all but the last.
    pub fn write(self, bytes: &mut Vec<u8>) {
        debug_assert!(self != Link::NONE && self != Link::UNLOGGED);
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
    Leaf,
    /// Only in a log that was refused memory: the step is lost, and has to be proved again.
    Dropped,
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

/// Which side succeeds in a position, with the proof.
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
            Step::Leaf => return Link::LEAF,
            Step::Dropped => return Link::DROPPED,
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

    /// The step at a link of a proof, or `None` if [`Step::write`] wrote no step there.
    pub fn read(proof: &[u8], link: Link) -> Option<Step> {
        match link {
            Link::EVIDENT => Some(Step::Evident),
            Link::LEAF => Some(Step::Leaf),
            Link::DROPPED => Some(Step::Dropped),
            Link(offset) => {
                let mut step = StepReader(proof.get(usize::try_from(offset).ok()?..)?).step()?;
                // Links point backwards, so that a reader never goes round in a circle.
                let is_earlier = |next: &mut Link| next.0 < offset || *next == Link::DROPPED;
                let is_sound = step.links().into_iter().all(is_earlier);
                is_sound.then_some(step)
            }
        }
    }

    /// The links to the steps that this one rests on.
    pub fn links(&mut self) -> Vec<&mut Link> {
        match self {
            Step::Evident | Step::Leaf | Step::Dropped => Vec::new(),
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

/// The bytes that are still to be read. Each method gives `None` for bytes that are damaged.
pub struct StepReader<'a>(pub &'a [u8]);

impl StepReader<'_> {
    fn step(&mut self) -> Option<Step> {
        Some(match self.byte()? {
            b'M' => Step::Move(self.cell()?, self.link()?),
            b'C' => Step::Cases(self.cases()?),
            b'H' => Step::HardCases(self.cases()?),
            b'P' => Step::Pairs(self.pairs()?, self.link()?),
            b'Y' => {
                let start = self.cell()?;
                let pairs = self.pairs()?;
                Step::Cycle(Cycle { start, pairs }, self.link()?)
            }
            b'B' => Step::Block(self.link()?),
            _ => return None,
        })
    }

    fn cases(&mut self) -> Option<Vec<(Cell, Link)>> {
        self.list(|from| Some((from.cell()?, from.link()?)))
    }

    fn pairs(&mut self) -> Option<Vec<Pair>> {
        self.list(|from| Some([from.cell()?, from.cell()?]))
    }

    fn list<T>(&mut self, item: fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.byte()?).map(|_| item(self)).collect()
    }

    pub fn link(&mut self) -> Option<Link> {
        let mut link = 0;
        for shift in (0..63).step_by(7) {
            let byte = self.byte()?;
            link |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(Link(link));
            }
        }
        None
    }

    fn cell(&mut self) -> Option<Cell> {
        let index = usize::from(self.byte()?);
        (index < Cell::SLOTS).then(|| Cell::from_index(index))
    }

    pub fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Option<Step> {
        Step::read(&[&[0; Link::RESERVED], bytes].concat(), Link(2))
    }

    #[test]
    fn an_unknown_tag_is_no_step() {
        assert_eq!(read(b"B\0"), Some(Step::Block(Link::EVIDENT)));
        for tag in (0..=u8::MAX).filter(|tag| !b"MCHPYB".contains(tag)) {
            assert_eq!(read(&[tag, 0, 0, 0]), None, "{tag}");
        }
    }

    #[test]
    fn a_step_that_is_cut_short_or_rests_on_itself_is_no_step() {
        for bytes in [
            &b""[..],
            b"M\x05",
            b"M\xff\0",
            b"C\x02\x05\0",
            b"B\x02",
            b"B\x80",
        ] {
            assert_eq!(read(bytes), None, "{bytes:?}");
        }
    }

    #[test]
    fn a_dropped_step_is_not_read_as_a_leaf() {
        let mut bytes = Vec::new();
        Step::Block(Link::DROPPED).write(&mut bytes, 0);
        assert_eq!(read(&bytes), Some(Step::Block(Link::DROPPED)));
        assert_eq!(Step::read(&[], Link::DROPPED), Some(Step::Dropped));
    }
}
