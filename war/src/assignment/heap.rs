//! A heap like Turbo Pascal's, because Rust's own has no `MemAvail` and `MaxAvail` to print.
//!
//! It has a fixed size and hands out the first free block ("first fit"). It holds only nodes,
//! so every block has the size of a node: 16 bytes on a 64-bit machine.
//!
//! ```text
//! used free free used free used ... used     MemAvail = 3 blocks, MaxAvail = 2 blocks
//! ```

use std::{array, fmt, mem};

use super::node::Node;

const HEAP_BYTES: usize = 512;
const BLOCK_BYTES: usize = mem::size_of::<Node>();

/// The memory that nodes are made from: room for one deck, and some to spare.
pub struct Heap<'heap> {
    /// This is only memory. A card is reached through its list, never by its place here.
    blocks: [Node<'heap>; HEAP_BYTES / BLOCK_BYTES],
}

impl<'heap> Heap<'heap> {
    /// A heap with all of its memory free.
    pub fn new() -> Self {
        let blocks = array::from_fn(|_| Node::default());
        Self { blocks }
    }

    /// The blocks in which new nodes can be made, lowest first.
    pub(super) fn free_blocks(&self) -> impl Iterator<Item = &Node<'heap>> {
        self.blocks.iter().filter(|block| block.is_free())
    }

    /// How much is free at this moment.
    pub fn memory(&self) -> Memory {
        let mut memory = Memory {
            mem_avail: 0,
            max_avail: 0,
        };
        // Cutting the heap at each used block leaves the runs of free blocks.
        for free_run in self.blocks.split(|block| !block.is_free()) {
            let bytes = free_run.len() * BLOCK_BYTES;
            memory.mem_avail += bytes;
            memory.max_avail = memory.max_avail.max(bytes);
        }
        memory
    }
}

/// Turbo Pascal's two figures, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Memory {
    /// All the free memory.
    pub mem_avail: usize,
    /// The largest unbroken piece of it.
    pub max_avail: usize,
}

impl fmt::Display for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sum, largest) = (self.mem_avail, self.max_avail);
        write!(f, "MemAvail: {sum}  MaxAvail: {largest}")
    }
}
