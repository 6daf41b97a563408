//! The heap, against a model of Turbo Pascal's: first fit over 64 units of 8 bytes.

use proptest::prelude::*;
use war::cards::{Card, Heap, List, Memory};

const UNIT: usize = 8;
const NODE_UNITS: usize = 2;

fn one_card<'heap>(heap: &'heap Heap<'heap>) -> List<'heap> {
    let mut list = List::new();
    list.push(Card::all().next().unwrap(), heap);
    list
}

fn figures(free: &[bool]) -> Memory {
    let fits = |units: &usize| free.windows(*units).any(|run| !run.contains(&false));
    Memory {
        mem_avail: UNIT * free.iter().filter(|&&free| free).count(),
        max_avail: UNIT * (1..=free.len()).take_while(fits).count(),
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    /// A request is for a new node, or to give back one of those held.
    #[test]
    fn the_figures_are_those_of_first_fit(
        requests in prop::collection::vec(prop::option::weighted(0.3, any::<prop::sample::Index>()), 0..90),
    ) {
        let heap = Heap::new();
        let mut free = [true; 64];
        let mut held = Vec::new();
        for request in requests {
            let first_fit = free.windows(NODE_UNITS).position(|run| !run.contains(&false));
            match (request, first_fit) {
                (None, Some(unit)) => {
                    free[unit..][..NODE_UNITS].fill(false);
                    held.push((one_card(&heap), unit));
                }
                (Some(which), _) if !held.is_empty() => {
                    let (_, unit) = held.swap_remove(which.index(held.len()));
                    free[unit..][..NODE_UNITS].fill(true);
                }
                _ => {}
            }
            prop_assert_eq!(heap.memory(), figures(&free));
        }
    }
}

#[test]
#[should_panic = "heap overflow"]
fn a_full_heap_gives_no_more() {
    let heap = Heap::new();
    let _all: Vec<_> = (0..32).map(|_| one_card(&heap)).collect();
    assert_eq!(heap.memory(), figures(&[false; 64]));
    one_card(&heap);
}
