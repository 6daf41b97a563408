//! Proves and checks one leaf of the book.

use crate::plan::Question;
use anyhow::Context;
use kryziukai_checker::Obligation;
use kryziukai_rules::Game;
use kryziukai_solver::book::{Leaf, Unproved};
use serde::{Deserialize, Serialize};
use std::iter::Sum;
use std::ops::Add;
use std::time::{Duration, Instant};

/// The leaves below a position. One that several paths reach is counted for each.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct ProofSize {
    /// Their number.
    pub leaves: u64,
    /// The solver's nodes for all of them.
    pub nodes: u64,
    /// The most nodes for one.
    pub largest: u64,
    /// The longest time for one.
    #[serde(skip)]
    pub slowest: Duration,
}

impl Add for ProofSize {
    type Output = ProofSize;

    fn add(self, other: ProofSize) -> ProofSize {
        ProofSize {
            leaves: self.leaves + other.leaves,
            nodes: self.nodes + other.nodes,
            largest: self.largest.max(other.largest),
            slowest: self.slowest.max(other.slowest),
        }
    }
}

impl Sum for ProofSize {
    fn sum<I: Iterator<Item = ProofSize>>(sizes: I) -> ProofSize {
        sizes.fold(ProofSize::default(), Add::add)
    }
}

/// Proves a question as the engine would in play, in fewer nodes than `budget`, or tells why it
/// cannot. It is an error if the solver finds a proof and the checker refuses it for `claim`.
pub fn check_leaf(
    game: Game,
    question: &Question,
    claim: &Obligation,
    budget: u64,
) -> anyhow::Result<Result<ProofSize, Unproved>> {
    let (start, leaf) = (Instant::now(), Leaf::new(game));
    let (steps, root) = match leaf.prove_within(&question.position, question.prover(), budget) {
        Ok(proof) => proof,
        Err(unproved) => return Ok(Err(unproved)),
    };
    let size = ProofSize {
        leaves: 1,
        nodes: leaf.nodes(),
        largest: leaf.nodes(),
        slowest: start.elapsed(),
    };
    let verdict = claim.verify(&steps, root.0);
    verdict.with_context(|| format!("invalid proof of the leaf \"{}\"", question.route))?;
    Ok(Ok(size))
}
