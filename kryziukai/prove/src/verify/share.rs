//! One of several equal shares of a chapter's leaves.

use siphasher::sip::SipHasher13;

/// The leaves whose hash leaves the remainder `index` when it is divided by `count`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    index: u64,
    count: u64,
}

impl Share {
    /// All leaves.
    pub const ALL: Share = Share { index: 0, count: 1 };

    /// The share of job `number` among `jobs`, counted from 1.
    pub fn of_job(number: u32, jobs: u32) -> Option<Share> {
        (1..=jobs).contains(&number).then(|| Share {
            index: (number - 1).into(),
            count: jobs.into(),
        })
    }

    /// One of `count` parts of this share, which together are just this share.
    pub(super) fn part(self, index: usize, count: usize) -> Share {
        Share {
            index: self.index + self.count * index as u64,
            count: self.count * count as u64,
        }
    }

    /// Whether the leaf with this packed claim belongs here.
    pub(super) fn has(self, claim: &[u8]) -> bool {
        SipHasher13::new().hash(claim) % self.count == self.index
    }
}
