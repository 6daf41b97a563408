//! What is known of the leaves below a claim: which they are, and what they cost.
//!
//! Both add up over the cases of a level, so the results of jobs can be joined in any order. A leaf
//! that several routes reach is counted for each.

use super::digest::Digest;
use anyhow::ensure;
use indicatif::HumanCount;
use kryziukai_checker as checker;
use kryziukai_rules::Cell;
use kryziukai_solver::Link;
use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;
use std::iter::Sum;
use std::ops::Add;
use std::time::Duration;

/// Which leaves a proof has.
///
/// The book lists no leaf: every case without a step is one. So a chapter that has lost steps is
/// still well formed, and only has fewer leaves, which are far too hard. A job that proves one leaf
/// in a hundred would hardly ever meet one of them. It compares this tally instead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// Their number.
    pub leaves: u64,
    /// The sum of a hash of each one's claim.
    pub digest: Digest,
}

impl Tally {
    /// The tally of the leaves among the `cases` of one level. `before` is the checker's claim
    /// before those moves. That claim and the move determine a leaf's claim, and hashing the two
    /// is far quicker than building it.
    pub fn of_level(before: &checker::Claim, cases: &[(Cell, Link)]) -> Tally {
        let hasher = SipHasher13::new_with_keys(Digest::of(&before.packed()).0, 0);
        let leaf = |&(cell, _): &(Cell, Link)| Tally {
            leaves: 1,
            digest: Digest(hasher.hash(&[cell.index() as u8])),
        };
        let leaves = cases.iter().filter(|(_, link)| *link == Link::LEAF);
        leaves.map(leaf).fold(Tally::default(), Add::add)
    }

    /// The tally of a chapter that is one leaf, and has no level.
    pub fn of_only_leaf(claim: &checker::Claim) -> Tally {
        Tally {
            leaves: 1,
            digest: Digest::of(&claim.packed()),
        }
    }

    /// Fails unless these are the leaves that were `recorded` when the checker accepted them.
    pub fn ensure_same(self, recorded: Tally) -> anyhow::Result<()> {
        ensure!(
            self == recorded,
            "the proof is not the one that was checked: it has {} leaves with the digest {}, \
             but {} with the digest {} are recorded",
            HumanCount(self.leaves),
            self.digest,
            HumanCount(recorded.leaves),
            recorded.digest
        );
        Ok(())
    }
}

/// The cost of the leaves that the solver has proved, and the checker has accepted.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct ProofSize {
    /// Their number.
    pub leaves: u64,
    /// The solver's nodes for all of them.
    pub nodes: u64,
    /// The most nodes for one.
    pub largest: u64,
    /// The longest time for one.
    #[serde(skip)]
    pub slowest: Duration,
}

/// All leaves below a claim, and the cost of those that have been proved.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Summary {
    /// The leaves. Each is counted by the level above it.
    pub tally: Tally,
    /// The cost.
    pub proved: ProofSize,
}

impl From<ProofSize> for Summary {
    fn from(proved: ProofSize) -> Summary {
        let tally = Tally::default();
        Summary { tally, proved }
    }
}

impl From<Tally> for Summary {
    fn from(tally: Tally) -> Summary {
        let proved = ProofSize::default();
        Summary { tally, proved }
    }
}

impl Add for Tally {
    type Output = Tally;

    fn add(self, other: Tally) -> Tally {
        Tally {
            leaves: self.leaves + other.leaves,
            digest: self.digest + other.digest,
        }
    }
}

impl Add for ProofSize {
    type Output = ProofSize;

    fn add(self, other: ProofSize) -> ProofSize {
        ProofSize {
            leaves: self.leaves + other.leaves,
            nodes: self.nodes + other.nodes,
            largest: self.largest.max(other.largest),
            slowest: self.slowest.max(other.slowest),
        }
    }
}

impl Sum for ProofSize {
    fn sum<I: Iterator<Item = ProofSize>>(sizes: I) -> ProofSize {
        sizes.fold(ProofSize::default(), Add::add)
    }
}

impl Add for Summary {
    type Output = Summary;

    fn add(self, other: Summary) -> Summary {
        Summary {
            tally: self.tally + other.tally,
            proved: self.proved + other.proved,
        }
    }
}
