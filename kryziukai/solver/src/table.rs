//! What the solver remembers of the positions that it has seen.

use super::cost::Costs;
use super::key::Key;
use super::step::{Link, PASS};
use kryziukai_rules::Cell;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

/// The state of one position's proof.
#[derive(Clone, Copy)]
pub struct ProofEntry {
    pub costs: Costs,
    /// The proof, once the position is settled.
    pub link: Link,
    /// The move with which the mover succeeds, once it does.
    pub cell: Cell,
    /// The nodes spent on the position: what it would cost to forget it.
    pub work: u32,
}

impl ProofEntry {
    pub fn open(costs: Costs) -> ProofEntry {
        ProofEntry::settled(costs, Link::OMITTED, PASS)
    }

    pub fn settled(costs: Costs, link: Link, cell: Cell) -> ProofEntry {
        ProofEntry {
            costs,
            link,
            cell,
            work: 0,
        }
    }
}

/// While this lives, a position is marked as one that a thread is working on.
pub struct Attendance<'a>(&'a AtomicU16);

impl Drop for Attendance<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

const ATTENDANCE_SLOTS: usize = 1 << 12;

type Shard = HashMap<Key, ProofEntry, BuildHasherDefault<AlreadyHashed>>;

/// A table that starts empty, grows up to a cap or until memory is refused, and then forgets its cheapest entries.
pub struct ProofTable {
    shards: Vec<Mutex<Shard>>,
    shard_capacity: usize,
    /// The threads in each position. Positions may share a slot: it only steers.
    attendance: [AtomicU16; ATTENDANCE_SLOTS],
}

impl ProofTable {
    /// A table of at most about this size.
    pub fn new(bytes: usize) -> ProofTable {
        // A map has a power of two of slots, seven eighths of them usable, and a byte beside each.
        const SLOTS: usize = 1 << 11;
        const SHARD_BYTES: usize = SLOTS * (size_of::<(Key, ProofEntry)>() + 1);
        // An eighth is left for the gaps that growing maps leave in the heap.
        let shards = (bytes / 8 * 7 / SHARD_BYTES).max(1);
        let doublings = (shards / 64).max(1).ilog2();
        ProofTable {
            shards: (0..shards >> doublings).map(|_| Mutex::default()).collect(),
            shard_capacity: (SLOTS << doublings) / 8 * 7,
            attendance: [const { AtomicU16::new(0) }; ATTENDANCE_SLOTS],
        }
    }

    pub fn get(&self, key: Key) -> Option<ProofEntry> {
        self.shard(key).get(&key).copied()
    }

    /// Stores an entry, unless another thread has settled the position meanwhile.
    pub fn put(&self, key: Key, entry: ProofEntry) {
        let mut shard = self.shard(key);
        if shard.len() >= self.shard_capacity || shard.try_reserve(1).is_err() {
            let mut entries = Vec::new();
            if entries.try_reserve_exact(shard.len()).is_ok() {
                entries.extend(shard.drain());
            }
            shard.clear();
            let half = entries.len() / 2;
            if half > 0 {
                entries.select_nth_unstable_by_key(half, |(_, entry)| entry.work);
            } else if shard.capacity() == 0 {
                return;
            }
            shard.extend(entries.drain(half..));
        }
        let slot = shard.entry(key).or_insert(entry);
        if !slot.costs.is_settled() {
            *slot = entry;
        }
    }

    pub fn attend(&self, key: Key) -> Attendance<'_> {
        let slot = &self.attendance[key.pick(ATTENDANCE_SLOTS)];
        slot.fetch_add(1, Relaxed);
        Attendance(slot)
    }

    pub fn is_attended(&self, key: Key) -> bool {
        self.attendance[key.pick(ATTENDANCE_SLOTS)].load(Relaxed) > 0
    }

    fn shard(&self, key: Key) -> MutexGuard<'_, Shard> {
        let shard = &self.shards[key.pick(self.shards.len())];
        shard.lock().expect("no thread panics")
    }
}

#[derive(Default)]
struct AlreadyHashed(u64);

impl Hasher for AlreadyHashed {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = u64::from_ne_bytes(bytes.try_into().expect("a key is one word"));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
