//! The heap against a model that keeps a flag for each unit and searches by looking.

use proptest::prelude::*;

use super::*;

#[derive(Clone, Debug)]
enum Request {
    Get(usize),
    Free(prop::sample::Index),
}

fn requests() -> impl Strategy<Value = Vec<Request>> {
    let request = prop_oneof![
        (1..100_usize).prop_map(Request::Get),
        any::<prop::sample::Index>().prop_map(Request::Free)
    ];
    prop::collection::vec(request, 0..60)
}

fn unit_of(heap: &Heap, block: NonNull<u8>) -> usize {
    (block.addr().get() - heap.units.get().addr()) / UNIT
}

/// Carries out the requests, and holds each block to be the model's first fit.
fn serve(heap: &Heap, requests: Vec<Request>) -> [bool; UNITS] {
    let mut free = [true; UNITS];
    let mut held = Vec::new();
    for request in requests {
        match request {
            Request::Get(bytes) => {
                let units = bytes.div_ceil(UNIT);
                let first_fit = free.windows(units).position(|run| !run.contains(&false));
                let block = heap.get_mem(bytes);
                assert_eq!(block.map(|block| unit_of(heap, block)), first_fit);
                if let Some(block) = block {
                    free[unit_of(heap, block)..][..units].fill(false);
                    held.push((block, bytes));
                }
            }
            Request::Free(_) if held.is_empty() => {}
            Request::Free(which) => {
                let (block, bytes) = held.swap_remove(which.index(held.len()));
                free[unit_of(heap, block)..][..bytes.div_ceil(UNIT)].fill(true);
                // SAFETY: the block came from this heap with this size, and is no longer held.
                unsafe { Heap::free_mem(block, bytes) };
            }
        }
    }
    free
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn mem_avail_is_the_sum_of_the_free_blocks(requests in requests()) {
        let heap = Heap::new();
        let free_units = serve(&heap, requests).iter().filter(|&&free| free).count();
        prop_assert_eq!(heap.memory().mem_avail, free_units * UNIT);
    }

    #[test]
    fn a_block_of_max_avail_can_be_had_and_no_larger(requests in requests()) {
        let heap = Heap::new();
        serve(&heap, requests);
        let max_avail = heap.memory().max_avail;
        prop_assert!(heap.get_mem(max_avail + 1).is_none());
        prop_assert_eq!(heap.get_mem(max_avail).is_some(), max_avail > 0);
    }
}

#[test]
fn the_whole_heap_is_one_block() {
    let heap = Heap::new();
    assert!(heap.get_mem(usize::MAX).is_none());
    assert!(heap.get_mem(UNITS * UNIT).is_some());
    assert_eq!(
        heap.memory(),
        Memory {
            mem_avail: 0,
            max_avail: 0
        }
    );
}
