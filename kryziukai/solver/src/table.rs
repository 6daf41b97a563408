//! The transposition table: what the solver remembers of the positions that it has seen.
//!
//! It is split into shards with a lock each, so threads rarely wait for one another. A full shard
//! drops the half of its entries that took the fewest nodes, since those are quickest to find again.

use crate::key::Key;
use crate::numbers::ProofNumbers;
use crate::position::Role;
use crate::step::{Decision, Link, PASS};
use kryziukai_rules::Cell;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::atomic::{AtomicBool, AtomicU16, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

/// The state of one position's proof.
#[derive(Clone, Copy)]
pub struct ProofEntry {
    pub numbers: ProofNumbers,
    /// The proof, once the position is settled.
    pub link: Link,
    /// The move with which the mover succeeds, once it does.
    pub cell: Cell,
    /// The nodes spent on the position: what it would cost to forget it.
    pub work: u32,
}

impl ProofEntry {
    pub fn open(numbers: ProofNumbers) -> ProofEntry {
        ProofEntry::new(numbers, Link::NONE, PASS)
    }

    /// The answer, if the position is settled.
    pub fn answer(self, mover: Role) -> Option<Decision> {
        self.numbers.is_settled().then(|| Decision {
            winner: self.numbers.winner(mover),
            link: self.link,
            cell: self.cell,
        })
    }

    pub fn new(numbers: ProofNumbers, link: Link, cell: Cell) -> ProofEntry {
        ProofEntry {
            numbers,
            link,
            cell,
            work: 0,
        }
    }
}

/// While this lives, a position is marked as one that a thread is working on.
pub struct BusyMark<'a>(&'a AtomicU16);

impl Drop for BusyMark<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

const BUSY_SLOTS: usize = 1 << 12;

type Shard = HashMap<Key, ProofEntry, BuildHasherDefault<AlreadyHashed>>;

/// A table that starts empty, grows up to a cap or until memory is refused, and then forgets its cheapest entries.
pub struct ProofTable {
    shards: Vec<Mutex<Shard>>,
    shard_capacity: usize,
    /// The number of threads that are searching each position, by which they avoid one another.
    /// Positions may share a slot, which at worst sends a thread to its second choice.
    busy: [AtomicU16; BUSY_SLOTS],
    has_evicted: AtomicBool,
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
            busy: [const { AtomicU16::new(0) }; BUSY_SLOTS],
            has_evicted: AtomicBool::new(false),
        }
    }

    /// Whether an entry has ever been dropped. Which of two equal entries goes depends on the order
    /// of a hash map, so from then on the search may differ between compilers and processors.
    pub fn has_evicted(&self) -> bool {
        self.has_evicted.load(Relaxed)
    }

    pub fn get(&self, key: Key) -> Option<ProofEntry> {
        self.shard(key).get(&key).copied()
    }

    /// Stores an entry, unless another thread has settled the position meanwhile.
    pub fn put(&self, key: Key, entry: ProofEntry) {
        let mut shard = self.shard(key);
        if shard.len() >= self.shard_capacity || shard.try_reserve(1).is_err() {
            self.has_evicted.store(true, Relaxed);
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
        if !slot.numbers.is_settled() {
            *slot = entry;
        }
    }

    pub fn mark_busy(&self, key: Key) -> BusyMark<'_> {
        let slot = &self.busy[key.pick(BUSY_SLOTS)];
        slot.fetch_add(1, Relaxed);
        BusyMark(slot)
    }

    pub fn is_busy(&self, key: Key) -> bool {
        self.busy[key.pick(BUSY_SLOTS)].load(Relaxed) > 0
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
