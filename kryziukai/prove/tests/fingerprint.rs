//! The solver proves the book's leaves just as it did when the book was made.

use kryziukai_prove::verify::solver_fingerprint;

const PINNED: u64 = 0xceb1_b6ad_bd9a_b0ae;

#[test]
fn the_leaf_solver_is_frozen() {
    let found = solver_fingerprint().0;
    assert!(
        found == PINNED,
        "The solver now searches in another order: its fingerprint is {found:#018x}. A leaf of the \
         book may no longer fit its budget, and the engine would then lose its guarantee. Undo the \
         change, or pay for it: `make proofs REPAIR=1` proves every leaf again, in about 15 hours \
         of one core, and all unfinished jobs start again. Only then pin the new fingerprint."
    );
}
