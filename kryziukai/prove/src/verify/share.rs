//! One of several equal shares of a chapter's leaves.

use super::digest::Digest;
use kryziukai_rules::CellSet;

/// The leaves whose hash leaves the remainder `index` when it is divided by `count`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    index: u64,
    count: u64,
}

impl Share {
    /// All leaves.
    pub const ALL: Share = Share { index: 0, count: 1 };

    /// No leaf, for a walk that only checks the levels and makes the tally.
    pub const NONE: Share = Share { index: 1, count: 1 };

    /// The share of job `number` among `jobs`, counted from 1.
    pub fn of_job(number: u32, jobs: u32) -> Option<Share> {
        (1..=jobs).contains(&number).then(|| Share {
            index: (number - 1).into(),
            count: jobs.into(),
        })
    }

    /// One of `count` parts of this share, which together are just this share.
    pub(super) fn part(self, index: usize, count: usize) -> Share {
        debug_assert!(self != Share::NONE && index < count);
        Share {
            index: self.index + self.count * index as u64,
            count: self.count * count as u64,
        }
    }

    /// Whether a leaf belongs here. Its hash is that of the cells played on its route, so a leaf
    /// that several orders of the same moves reach is proved in one share only.
    pub(super) fn has(self, played: CellSet) -> bool {
        Digest::of(&played.0.to_le_bytes()).0 % self.count == self.index
    }
}
