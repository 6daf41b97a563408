//! The best *grouping* of a row: the way to divide its lines into groups.
//!
//! A row with two groups takes four cells rather than two, but their cores are larger. With K = 5,
//! a row of seven cells a to g has the lines a–e, b–f and c–g. As one group they need two of c, d
//! and e. As two groups they can use {b, c} for the first two lines and {f, g} for the third, and
//! leave d and e to other rows.
//!
//! A grouping costs 1 for each group, and a penalty for each cell that a group will find hard to get.

use super::constants::{CONTESTED, UNAVAILABLE};
use super::grouping_cache::Grouping;
use super::live_lines::LiveLines;
use super::rows::{PLACES, places};
use kryziukai_rules::CellSet;

/// The cost of a row's cheapest grouping, and that grouping.
#[inline]
pub fn best_grouping(
    live: &LiveLines,
    row: usize,
    uncontested: CellSet,
    available: CellSet,
) -> (u32, Grouping) {
    let free = live.row_index.cells[row] & live.free;
    // No two cells of a row are 64 apart, so the two halves of such a set can be merged.
    let merged = |cells: CellSet| (cells & free).0 as u64 | ((cells & free).0 >> 64) as u64;
    let lines = (row as u64) << 32 | u64::from(live.sizes[row]);
    let state = [lines, merged(free), merged(uncontested), merged(available)];
    let compute = || find_grouping(live, row, uncontested, available);
    live.row_index.groupings.get_or_compute(state, compute)
}

/// The same without the cache, by dynamic programming over the lines.
#[inline(never)]
fn find_grouping(
    live: &LiveLines,
    row: usize,
    uncontested: CellSet,
    available: CellSet,
) -> (u32, Grouping) {
    let missing =
        |cells: CellSet| 2 - u32::from(!cells.is_empty()) - u32::from(cells.has_several());
    // For each line: its place, and the best grouping of the lines before it.
    let mut starts = [(0, Prefix::EMPTY); PLACES];
    let mut best = Prefix::EMPTY;
    for (index, last) in places(live.sizes[row]).enumerate() {
        starts[index % PLACES] = (last, best);
        best.cost = u32::MAX;
        for &(first, before) in starts[..=index % PLACES].iter().rev() {
            let core = live.row_index.spans[row][first % PLACES][last] & live.free;
            if first != last && !core.has_several() {
                break;
            }
            let uncontested = (core & uncontested) - before.taken;
            let available = (core & available) - before.taken;
            let penalty = CONTESTED * missing(uncontested) + UNAVAILABLE * missing(available);
            let cost = before.cost + 1 + penalty;
            if cost <= best.cost {
                best = Prefix {
                    cost,
                    grouping: before.grouping << 8 | (0x80 | first << 3 | last) as Grouping,
                    taken: uncontested,
                };
            }
        }
        // A group takes only two cells.
        best.taken -= best.taken.without_first().without_first();
    }
    (best.cost, best.grouping)
}

/// A grouping of the first lines of a row.
#[derive(Clone, Copy)]
struct Prefix {
    cost: u32,
    grouping: Grouping,
    /// The uncontested cells that its last group takes.
    taken: CellSet,
}

impl Prefix {
    const EMPTY: Prefix = Prefix {
        cost: 0,
        grouping: 0,
        taken: CellSet::EMPTY,
    };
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
                // Each set has few cells, so that many states recur.
                let mut sparse = || CellSet(rng.random::<u128>() & rng.random::<u128>());
                let a = sparse();
                let b = sparse();
                for row in members(live.rows) {
                    assert_eq!(
                        best_grouping(&live, row, a, b),
                        find_grouping(&live, row, a, b)
                    );
                }
            }
        }
    }
}
