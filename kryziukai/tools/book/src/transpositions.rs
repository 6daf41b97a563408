//! The builder's transposition table, and the checkpoint that it leaves of a long job.

use crate::piece;
use crate::steps::{LinkAsNumber, StepWriter};
use kryziukai_prove::plan::Question;
use kryziukai_prove::split::Part;
use kryziukai_prove::verify::ProofSize;
use kryziukai_solver::Link;
use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::{Hash, Hasher};

/// The extension of a checkpoint's file.
pub const CHECKPOINT: &str = "checkpoint";
/// A checkpoint keeps this many entries: those that took the most nodes.
const SAVED_ENTRIES: usize = 4_000;

/// How far the proof of a question has come.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Status {
    /// The link to its steps, and its leaves.
    Proved(#[serde(with = "LinkAsNumber")] Link, ProofSize),
    /// The nodes that it should still take.
    Open(f32),
    /// No proof was found.
    Failed,
}

impl Status {
    pub fn open(nodes: f32) -> Status {
        if nodes.is_finite() {
            Status::Open(nodes)
        } else {
            Status::Failed
        }
    }

    pub fn nodes_left(self) -> f32 {
        match self {
            Status::Proved(..) => 0.0,
            Status::Open(nodes) => nodes,
            Status::Failed => f32::INFINITY,
        }
    }
}

/// What an entry is about. The position alone does not tell: a chapter's first question may be the
/// very position at which its plan lists the cases.
#[derive(Clone, Copy, Hash)]
pub enum Kind {
    Question,
    Plan,
}

/// A 128-bit hash of a position and a [`Kind`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Key([u64; 2]);

impl Key {
    pub fn of(question: &Question, kind: Kind) -> Key {
        let mut hasher = SipHasher13::new();
        (question.position.sorted(), kind).hash(&mut hasher);
        Key([0, 1].map(|half| {
            hasher.write_u8(half);
            hasher.finish()
        }))
    }
}

/// The statuses of questions and plans, and the steps of those that are proved.
pub struct TranspositionTable {
    /// Each status, with the nodes spent on it.
    entries: HashMap<Key, (Status, u64)>,
    pub steps: StepWriter,
}

#[derive(Serialize, Deserialize)]
struct Checkpoint {
    entries: Vec<(Key, (Status, u64))>,
}

impl TranspositionTable {
    pub fn new() -> TranspositionTable {
        let (entries, steps) = (HashMap::new(), StepWriter::new());
        TranspositionTable { entries, steps }
    }

    pub fn get(&self, key: Key) -> Option<Status> {
        self.entries.get(&key).map(|entry| entry.0)
    }

    /// The nodes that have been spent on an entry.
    pub fn spent(&self, key: Key) -> u64 {
        self.entries.get(&key).map_or(0, |entry| entry.1)
    }

    /// Enters a status, on which `spent` more nodes have been spent.
    pub fn put(&mut self, key: Key, status: Status, spent: u64) {
        let entry = self.entries.entry(key).or_insert((status, 0));
        *entry = (status, entry.1 + spent);
    }

    /// The table that this solver has left for this part, or else an empty one.
    pub fn load(part: &Part) -> anyhow::Result<TranspositionTable> {
        let saved = piece::load::<Checkpoint>(part, CHECKPOINT)?;
        Ok(
            saved.map_or_else(TranspositionTable::new, |(saved, steps)| {
                TranspositionTable::of(saved.entries, &steps)
            }),
        )
    }

    /// Writes the checkpoint. The entries that it leaves out are quick to find again.
    pub fn save(&self, part: &Part) -> anyhow::Result<()> {
        let mut entries = Vec::from_iter(self.entries.iter().map(|(&key, &entry)| (key, entry)));
        entries.sort_unstable_by_key(|&(key, (_, spent))| (Reverse(spent), key));
        entries.truncate(SAVED_ENTRIES);
        let kept = TranspositionTable::of(entries, &self.steps.bytes);
        let entries = kept.entries.into_iter().collect();
        piece::save(part, CHECKPOINT, &Checkpoint { entries }, &kept.steps.bytes)
    }

    /// A table of these entries, with a copy of the steps that they rest on.
    fn of(entries: Vec<(Key, (Status, u64))>, steps: &[u8]) -> TranspositionTable {
        let mut table = TranspositionTable::new();
        for (key, (mut status, spent)) in entries {
            if let Status::Proved(link, _) = &mut status {
                *link = table.steps.copy(steps, *link);
            }
            table.put(key, status, spent);
        }
        table
    }
}
