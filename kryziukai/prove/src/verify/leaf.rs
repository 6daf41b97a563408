//! Proves and checks one leaf of the book.

use super::summary::ProofSize;
use crate::plan::Claim;
use anyhow::{Context, ensure};
use kryziukai_checker as checker;
use kryziukai_solver::Unproved;
use kryziukai_solver::book::Leaf;
use std::time::Instant;

/// Proves a claim as the engine would in play, in fewer nodes than `budget`, or tells why it cannot.
/// It is an error if the solver finds a proof and the checker refuses it for `checkers_claim`, its own form
/// of the claim.
pub fn prove_and_check_leaf(
    claim: &Claim,
    checkers_claim: &checker::Claim,
    budget: u64,
) -> anyhow::Result<Result<ProofSize, Unproved>> {
    let leaf = Leaf::new(checkers_claim.game);
    prove_and_check_with(&leaf, claim, checkers_claim, budget)
}

/// The error for a leaf that the solver does not prove in time.
pub fn unproved_leaf(route: &str, budget: u64) -> anyhow::Error {
    anyhow::anyhow!("the leaf \"{route}\" was not proved within {budget} nodes")
}

/// [`prove_and_check_leaf`] with the caller's `leaf`, which must be new.
pub fn prove_and_check_with(
    leaf: &Leaf,
    claim: &Claim,
    checkers_claim: &checker::Claim,
    budget: u64,
) -> anyhow::Result<Result<ProofSize, Unproved>> {
    let start = Instant::now();
    let route = &claim.route;
    let proof = leaf.prove_within(&claim.position, claim.prover(), budget);
    ensure!(
        !leaf.has_evicted(),
        "the leaf \"{route}\" overflowed the solver's table, or memory was refused, \
         so another machine might prove it differently"
    );
    let (steps, root) = match proof {
        Ok(proof) => proof,
        Err(unproved) => return Ok(Err(unproved)),
    };
    let size = ProofSize {
        leaves: 1,
        nodes: leaf.nodes(),
        largest: leaf.nodes(),
        slowest: start.elapsed(),
    };
    let verdict = checkers_claim.verify(&steps, root.0);
    verdict.with_context(|| format!("invalid proof of the leaf \"{route}\""))?;
    Ok(Ok(size))
}

#[test]
fn a_leaf_that_evicts_from_its_table_is_an_error() {
    let board = kryziukai_rules::Board::new(kryziukai_rules::Game::new(10, 9, 5).unwrap());
    let route = checker::Route::parse(board.game(), "o holds: 4,2 5,5 5,2 6,5 8,1").unwrap();
    let claim = Claim::at(&board, &route);
    let checkers_claim = claim.for_checker(&board);
    assert!(
        prove_and_check_leaf(&claim, &checkers_claim, 15_000)
            .unwrap()
            .is_ok()
    );
    let cramped = Leaf::with_table(board.game(), 0);
    let error = prove_and_check_with(&cramped, &claim, &checkers_claim, 15_000).unwrap_err();
    assert!(error.to_string().contains("8,1\" overflowed"), "{error}");
}

#[test]
fn stopping_early_saves_nodes_on_a_large_claim_and_changes_no_proof() {
    let board = kryziukai_rules::Board::new(kryziukai_rules::Game::new(10, 10, 5).unwrap());
    let attempt = |leaf: Leaf, route| {
        let claim = Claim::at(&board, &checker::Route::parse(board.game(), route).unwrap());
        let proof = leaf.prove_within(&claim.position, claim.prover(), 15_000);
        (proof, leaf.nodes())
    };
    let small = "o holds: 5,4 6,5 2,4 6,4 6,3 4,5 6,6";
    let (proof, nodes) = attempt(Leaf::new(board.game()), small);
    assert!(proof.is_ok() && nodes > 2_000, "{nodes}");
    assert!(attempt(Leaf::stopping_early(board.game()), small) == (proof, nodes));

    let large = "o holds: 5,5";
    assert!(attempt(Leaf::new(board.game()), large).1 >= 15_000);
    let (proof, nodes) = attempt(Leaf::stopping_early(board.game()), large);
    assert_eq!(proof.err(), Some(Unproved::Unfinished));
    assert!(nodes < 2_000, "{nodes}");
}
