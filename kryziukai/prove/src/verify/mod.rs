//! Verifies a chapter of the book.
//!
//! A walk gives the checker one level of the chapter at a time. At a leaf, the solver proves the
//! position just as the engine would in play, and the checker verifies that proof too. So no more
//! than one leaf's proof is ever held in memory.
//!
//! Each leaf belongs to one [`Share`]. Threads and jobs all walk the whole chapter, and each proves
//! the leaves of its own share. Each also makes the [`Tally`] of all leaves, which must be the one
//! in the game's row of the table.

mod digest;
mod fingerprint;
mod leaf;
mod share;
mod summary;
mod walk;

pub use digest::Digest;
pub use fingerprint::solver_fingerprint;
pub use leaf::{prove_and_check_leaf, prove_and_check_with, unproved_leaf};
pub use share::Share;
pub use summary::{ProofSize, Summary, Tally};
pub use walk::{ProveLeaf, StoredLevel};

use crate::certificate::draft::top_steps;
use crate::plan::Claim;
use crate::progress::with_progress;
use anyhow::Context;
use indicatif::HumanCount;
use kryziukai_checker::{self as checker, Certificate, Goal};
use kryziukai_rules::{Board, Mark};
use kryziukai_solver::book::Chapter;
use kryziukai_solver::{Link, Role, Value};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use walk::walk_from;

/// The claim that a chapter proves: x wins, or o holds.
pub fn root_claim(board: &Board, winner: Role) -> Claim {
    match winner {
        Role::Attacker => Claim::new(board, Mark::X, Goal::Win),
        Role::Defender => Claim::new(board, Mark::O, Goal::AvoidLoss),
    }
}

/// Checks that the chapter proves its game's value, that its leaves are the `recorded` ones, and
/// that those of `share` are proved within its budget. Returns the cost of these.
pub fn verify(
    chapter: Chapter,
    recorded: Tally,
    share: Share,
    threads: usize,
) -> anyhow::Result<ProofSize> {
    let game = chapter.game;
    let budget = chapter.budget();
    let spent = AtomicU64::new(0);
    let work = |share| {
        let summary = walk(chapter, share, &mut |claim, checkers_claim| {
            let outcome = prove_and_check_leaf(claim, checkers_claim, budget)?;
            let size = outcome.map_err(|_| unproved_leaf(&claim.route.to_string(), budget))?;
            spent.fetch_add(size.nodes, Relaxed);
            Ok(size)
        })?;
        summary.tally.ensure_same(recorded)?;
        Ok(summary.proved)
    };
    let in_threads = || {
        thread::scope(|scope| {
            let shares = (1..threads).map(|thread| share.part(thread, threads));
            let spawn = |share| thread::Builder::new().spawn_scoped(scope, move || work(share));
            let others = shares.map(spawn).collect::<Result<Vec<_>, _>>()?;
            let own = work(share.part(0, threads));
            let results = others.into_iter().map(|t| t.join().expect("no panic"));
            results.chain([own]).sum::<anyhow::Result<ProofSize>>()
        })
    };
    let status = || format!("{game}: {} nodes", HumanCount(spent.load(Relaxed)));
    with_progress(status, in_threads).with_context(|| game.to_string())
}

/// Has the checker verify that the chapter's levels prove its game's value from its leaves, and
/// passes each leaf of `share` to `prove_leaf`.
pub fn walk(chapter: Chapter, share: Share, prove_leaf: &mut ProveLeaf) -> anyhow::Result<Summary> {
    let board = Board::new(chapter.game);
    let (value, claimed) = match chapter.winner {
        Role::Attacker => (Value::Win, checker::Value::Win),
        Role::Defender => (Value::Draw, checker::Value::Draw),
    };
    let claim = root_claim(&board, chapter.winner);
    let (steps, roots) = top_steps(&board, value);
    let top = Certificate {
        board,
        value: claimed,
        roots: roots.map(|root| root.0),
        steps,
    };
    // The checker itself derives the first claim from the value.
    let mut summary = Summary::default();
    top.verify_top(|_, checked| {
        summary = summary + walk_from(chapter, &claim, &checked, share, prove_leaf)?;
        if chapter.root == Link::LEAF {
            summary.tally = Tally::of_only_leaf(&checked);
        }
        anyhow::Ok(())
    })?;
    Ok(summary)
}

/// Checks the chapter's levels, and makes the tally of its leaves without proving any.
pub fn tally(chapter: Chapter) -> anyhow::Result<Tally> {
    Ok(walk(chapter, Share::NONE, &mut no_leaf)?.tally)
}

/// The same for steps that prove another claim than the game's value, such as a job's.
pub fn tally_below(chapter: Chapter, claim: &Claim) -> anyhow::Result<Tally> {
    let checked = claim.for_checker(&Board::new(chapter.game));
    Ok(walk_from(chapter, claim, &checked, Share::NONE, &mut no_leaf)?.tally)
}

fn no_leaf(_: &Claim, _: &checker::Claim) -> anyhow::Result<ProofSize> {
    unreachable!("the empty share has no leaf")
}
