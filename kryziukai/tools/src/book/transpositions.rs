//! The builder's transposition table, and the checkpoint that it leaves of a long job.

use super::constants::CHECKPOINT_ENTRIES;
use super::job_file;
use super::steps::{LinkAsNumber, StepWriter};
use kryziukai_prove::plan::Claim;
use kryziukai_prove::split::Part;
use kryziukai_prove::verify::Summary;
use kryziukai_solver::Link;
use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::{Hash, Hasher};

/// The extension of a checkpoint's file.
pub const CHECKPOINT: &str = "checkpoint";

/// How far the proof of a claim has come.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Status {
    /// The link to its steps, and its leaves.
    Proved(#[serde(with = "LinkAsNumber")] Link, Summary),
    /// It should still take this many nodes.
    Open(f32),
    /// No proof was found.
    Failed,
}

impl Status {
    /// Whether there is work left that looks smaller than `threshold`.
    pub fn is_open_below(self, threshold: f32) -> bool {
        matches!(self, Status::Open(nodes) if nodes < threshold)
    }

    /// The nodes that the proof should still take. A failed one would never end.
    pub fn nodes_left(self) -> f32 {
        match self {
            Status::Proved(..) => 0.0,
            Status::Open(nodes) => nodes,
            Status::Failed => f32::INFINITY,
        }
    }
}

/// Whether an entry is about a claim, or about the cases of a plan. The position alone does not tell:
/// if the opponent is to move, as at the root of a draw, a claim and its plan have the same one.
#[derive(Clone, Copy, Hash)]
pub enum Kind {
    Claim,
    Plan,
}

/// A 128-bit hash of a position and a [`Kind`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Key([u64; 2]);

impl Key {
    pub fn of(claim: &Claim, kind: Kind) -> Key {
        let mut hasher = SipHasher13::new();
        (claim.position.sorted(), kind).hash(&mut hasher);
        Key([0, 1].map(|half| {
            hasher.write_u8(half);
            hasher.finish()
        }))
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Entry {
    status: Status,
    /// The nodes spent on it so far.
    spent: u64,
}

/// The statuses of claims and plans, and the steps of those that are proved.
pub struct TranspositionTable {
    entries: HashMap<Key, Entry>,
    pub steps: StepWriter,
    /// The nodes spent on all leaves so far, including the tries that failed.
    pub total_spent: u64,
}

#[derive(Serialize, Deserialize)]
struct Checkpoint {
    entries: Vec<(Key, Entry)>,
    spent: u64,
}

impl TranspositionTable {
    pub fn new() -> TranspositionTable {
        TranspositionTable {
            entries: HashMap::new(),
            steps: StepWriter::new(),
            total_spent: 0,
        }
    }

    /// The status of a claim or a plan, unless it has not been begun.
    pub fn get(&self, key: Key) -> Option<Status> {
        self.entries.get(&key).map(|entry| entry.status)
    }

    /// The nodes that have been spent on an entry.
    pub fn spent(&self, key: Key) -> u64 {
        self.entries.get(&key).map_or(0, |entry| entry.spent)
    }

    /// Enters a status, on which `nodes` more nodes have been spent.
    pub fn put(&mut self, key: Key, status: Status, nodes: u64) {
        let spent = self.spent(key) + nodes;
        self.entries.insert(key, Entry { status, spent });
    }

    /// The table that this solver has left for this part, or else an empty one.
    pub fn load(part: &Part) -> anyhow::Result<TranspositionTable> {
        let Some((saved, steps)) = job_file::load::<Checkpoint>(part, CHECKPOINT)? else {
            return Ok(TranspositionTable::new());
        };
        let mut table = TranspositionTable::of(saved.entries, &steps)?;
        table.total_spent = saved.spent;
        Ok(table)
    }

    /// Writes the checkpoint. The entries that it leaves out are quick to find again.
    pub fn save(&self, part: &Part) -> anyhow::Result<()> {
        let mut entries = Vec::from_iter(self.entries.iter().map(|(&key, &entry)| (key, entry)));
        entries.sort_unstable_by_key(|&(key, entry)| (Reverse(entry.spent), key));
        entries.truncate(CHECKPOINT_ENTRIES);
        let kept = TranspositionTable::of(entries, &self.steps.bytes)?;
        let checkpoint = Checkpoint {
            entries: kept.entries.into_iter().collect(),
            spent: self.total_spent,
        };
        job_file::save(part, CHECKPOINT, &checkpoint, &kept.steps.bytes)
    }

    /// A table of these entries, with a copy of the steps that they rest on.
    fn of(entries: Vec<(Key, Entry)>, steps: &[u8]) -> anyhow::Result<TranspositionTable> {
        let mut table = TranspositionTable::new();
        for (key, mut entry) in entries {
            if let Status::Proved(link, _) = &mut entry.status {
                *link = table.steps.copy(steps, *link)?;
            }
            table.entries.insert(key, entry);
        }
        Ok(table)
    }
}
