//! A heap like Turbo Pascal's: of fixed size, first-fit, handed out in units of 8 bytes.
//!
//! It has 64 units, so one integer with a bit for each is all the bookkeeping it needs. Free
//! neighbours are a longer run of ones, which leaves nothing to merge:
//!
//! ```text
//! unit   0 1 2 3 4 5 6 7 8 9 …
//! free   0 0 1 1 0 0 1 1 1 0 …     MemAvail = 5 units, MaxAvail = 3 units
//! ```
//!
//! `free & (free >> 1)` marks the units where a free run of two begins. Doing that again marks the
//! runs of three, and so on; the lowest mark is the first fit.

#![expect(unsafe_code, reason = "an allocator hands out raw memory")]

#[cfg(test)]
mod tests;

use std::cell::{Cell, UnsafeCell};
use std::fmt;
use std::mem::{MaybeUninit, offset_of};
use std::ptr::NonNull;

const UNIT: usize = 8;
const UNITS: usize = u64::BITS as usize;
const FIRST_UNIT: usize = offset_of!(Heap, units);

/// The memory that list nodes are made from: room for one deck, and some to spare.
///
/// A heap is aligned to its own size, so rounding a block's address down finds the heap that it
/// came from, and a block cannot be given back to the wrong one.
#[repr(C, align(1024))]
pub struct Heap {
    free: Cell<u64>,
    units: UnsafeCell<MaybeUninit<[[u8; UNIT]; UNITS]>>,
}

const _: () = assert!(size_of::<Heap>() == align_of::<Heap>());

impl Heap {
    /// Every block begins at a multiple of this.
    pub(super) const ALIGNMENT: usize = UNIT;

    /// A heap with all of its memory free.
    pub fn new() -> Self {
        Self {
            free: Cell::new(u64::MAX),
            units: UnsafeCell::new(MaybeUninit::uninit()),
        }
    }

    /// How much is free at this moment.
    pub fn memory(&self) -> Memory {
        let fitting = (1..=UNITS).take_while(|&units| self.first_fit(units).is_some());
        Memory {
            mem_avail: self.free.get().count_ones() as usize * UNIT,
            max_avail: fitting.count() * UNIT,
        }
    }

    /// Pascal's `GetMem`: the first free block of `bytes`, if there is one.
    /// It stays valid for as long as the heap stays borrowed.
    #[inline]
    pub(super) fn get_mem(&self, bytes: usize) -> Option<NonNull<u8>> {
        let units = units_for(bytes);
        let first = self.first_fit(units)?;
        self.free.update(|free| free ^ run(first, units));
        // SAFETY: `first` is one of the heap's units, so the address is inside the heap.
        Some(unsafe {
            NonNull::from(self)
                .cast::<u8>()
                .add(FIRST_UNIT + first * UNIT)
        })
    }

    /// Pascal's `FreeMem`: gives a block back to its heap.
    ///
    /// # Safety
    ///
    /// `block` came from `get_mem(bytes)` on a heap that is still borrowed, and is not used again.
    #[inline]
    pub(super) unsafe fn free_mem(block: NonNull<u8>, bytes: usize) {
        let offset = block.addr().get() % align_of::<Self>();
        // SAFETY: `get_mem` made `block` by adding this offset to a pointer to the whole heap.
        let heap = unsafe { block.sub(offset).cast::<Self>().as_ref() };
        heap.free
            .update(|free| free | run((offset - FIRST_UNIT) / UNIT, units_for(bytes)));
    }

    /// The lowest unit at which so many free units begin.
    #[inline]
    fn first_fit(&self, units: usize) -> Option<usize> {
        let starts =
            (1..units.min(UNITS + 1)).fold(self.free.get(), |marks, _| marks & (marks >> 1));
        (starts != 0).then_some(starts.trailing_zeros() as usize)
    }
}

impl Default for Heap {
    fn default() -> Self {
        Self::new()
    }
}

#[inline]
fn units_for(bytes: usize) -> usize {
    bytes.div_ceil(UNIT).max(1)
}

/// The bits of a block.
#[inline]
fn run(first: usize, units: usize) -> u64 {
    (u64::MAX >> (UNITS - units)) << first
}

/// Turbo Pascal's two figures, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Memory {
    /// The sum of the free blocks.
    pub mem_avail: usize,
    /// The largest free block.
    pub max_avail: usize,
}

impl fmt::Display for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "MemAvail: {}  MaxAvail: {}",
            self.mem_avail, self.max_avail
        )
    }
}
