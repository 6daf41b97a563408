//! The best way to divide one row's lines into groups, which is called a *cut*.
//!
//! A row with two groups takes four cells rather than two, but their cores are larger. With K = 5,
//! a row of seven cells a to g has the lines a–e, b–f and c–g. As one group they need two of c, d
//! and e. As two groups they can use {b, c} for the first two lines and {f, g} for the third, and
//! leave d and e to other rows.
//!
//! Neighbouring nodes mostly ask about the same rows in the same state, so the answers are kept in
//! a direct-mapped cache. It holds each question in full, and so never changes an answer.

use super::live_lines::LiveLines;
use super::rows::{PLACES, places};
use kryziukai_rules::CellSet;
use std::cell::Cell;

// A cut costs 1 for each group, and these penalties for each of the two cells that a group needs.
/// The penalty if no cell is *available* for it: unused, or already the row's own.
pub const UNAVAILABLE: u32 = 4;
/// The penalty if every cell that it could take is contested by another row.
pub const CONTESTED: u32 = 32;

/// The cache has 2 to this power entries.
const CACHE_BITS: u32 = 10;

/// A row's groups, a byte each: the low six bits of a `Group`, with the top bit set.
pub type Cut = u64;

/// All that a cut depends on: the row with its lines, and its free, uncontested and available cells.
type RowState = [u64; 4];

/// The cuts that were found last, each with its row's state and its cost.
pub struct CutCache([Cell<(RowState, (u32, Cut))>; 1 << CACHE_BITS]);

impl CutCache {
    /// No row that is asked about has the state of all zeros, since it has a live line.
    pub const fn empty() -> CutCache {
        CutCache([const { Cell::new(([0; 4], (0, 0))) }; _])
    }
}

/// The cost of a row's cheapest cut, and that cut.
#[inline]
pub fn best_cut(
    live: &LiveLines,
    row: usize,
    uncontested: CellSet,
    available: CellSet,
) -> (u32, Cut) {
    let free = live.row_index.cells[row] & live.free;
    // No two cells of a row are 64 apart, so the two halves of such a set can be merged.
    let merged = |cells: CellSet| (cells & free).0 as u64 | ((cells & free).0 >> 64) as u64;
    let lines = (row as u64) << 32 | u64::from(live.sizes[row]);
    let state = [lines, merged(free), merged(uncontested), merged(available)];
    let mix =
        |hash: u64, word: u64| (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let hash: u64 = state.into_iter().fold(0, mix);
    let entry = &live.row_index.cuts.0[(hash >> (64 - CACHE_BITS)) as usize];
    let (known, answer) = entry.get();
    if (0..4).fold(0, |differences, i| differences | (known[i] ^ state[i])) == 0 {
        return answer;
    }
    let answer = find_cut(live, row, uncontested, available);
    entry.set((state, answer));
    answer
}

/// The same without the cache, by dynamic programming over the lines.
#[inline(never)]
fn find_cut(live: &LiveLines, row: usize, uncontested: CellSet, available: CellSet) -> (u32, Cut) {
    let missing =
        |cells: CellSet| 2 - u32::from(!cells.is_empty()) - u32::from(cells.has_several());
    // For each line: its place, the best cut of those before it, and the uncontested cells taken last.
    let mut starts = [(0, 0, 0, CellSet::EMPTY); PLACES];
    let mut best = (0, 0, CellSet::EMPTY);
    for (index, last) in places(live.sizes[row]).enumerate() {
        starts[index % PLACES] = (last, best.0, best.1, best.2);
        best.0 = u32::MAX;
        for &(first, cost, cut, taken) in starts[..=index % PLACES].iter().rev() {
            let core = live.row_index.spans[row][first % PLACES][last] & live.free;
            if first != last && !core.has_several() {
                break;
            }
            let (uncontested, available) =
                ((core & uncontested) - taken, (core & available) - taken);
            let cost =
                cost + 1 + CONTESTED * missing(uncontested) + UNAVAILABLE * missing(available);
            if cost <= best.0 {
                best = (
                    cost,
                    cut << 8 | (0x80 | first << 3 | last) as Cut,
                    uncontested,
                );
            }
        }
        best.2 -= best.2.without_first().without_first();
    }
    (best.0, best.1)
}

#[cfg(test)]
mod tests {
    use super::super::rows::{RowIndex, members};
    use super::*;
    use kryziukai_rules::Game;
    use rand::seq::IteratorRandom;
    use rand::{RngExt, SeedableRng};

    #[test]
    fn the_cache_changes_no_answer() {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        let game = Game::new(10, 10, 5).unwrap();
        let row_index = RowIndex::new(game, &game.lines().collect::<Vec<_>>()).unwrap();
        for _ in 0..50 {
            let mut live = LiveLines::new(&row_index);
            for _ in 0..12 {
                live.block(live.free.iter().choose(&mut rng).unwrap());
                // Each set has few cells, so that many questions recur.
                let mut sparse = || CellSet(rng.random::<u128>() & rng.random::<u128>());
                let (a, b) = (sparse(), sparse());
                for row in members(live.rows) {
                    assert_eq!(best_cut(&live, row, a, b), find_cut(&live, row, a, b));
                }
            }
        }
    }
}
