//! A depth-first walk through the levels of a chapter.
//!
//! The checker verifies one level at a time, and derives the claim of each case that the walk goes
//! on to. A leaf of another share is only added to the tally, and its claim is never built. That
//! keeps the walk short: (10,9,5) has over five million leaves.

use super::share::Share;
use super::summary::{ProofSize, Summary, Tally};
use crate::plan::{Claim, check_level};
use anyhow::Context;
use kryziukai_checker::{self as checker, Flaw, RouteStep};
use kryziukai_rules::{Cell, CellSet};
use kryziukai_solver::book::Chapter;
use kryziukai_solver::{Link, Step};
use std::collections::HashMap;

/// The walk remembers a claim if this many leaves and nodes together lie below it.
const LEAST_REMEMBERED_WORK: u64 = 100;
/// It remembers at most this many claims. Each takes about a kilobyte.
const MOST_REMEMBERED: usize = 50_000;

/// Proves a leaf, which it gets in the planner's form and in the checker's.
pub type ProveLeaf<'a> = dyn FnMut(&Claim, &checker::Claim) -> anyhow::Result<ProofSize> + 'a;

/// One level of a chapter.
pub struct StoredLevel {
    /// The claim after the prover's steps.
    pub claim: Claim,
    /// The opponent's moves, each with the link to its level, or [`Link::LEAF`].
    pub cases: Vec<(Cell, Link)>,
}

impl StoredLevel {
    /// Reads the level for `claim`, which begins at `link`.
    pub fn read(chapter: Chapter, mut link: Link, claim: &Claim) -> Result<StoredLevel, Flaw> {
        let mut claim = claim.clone();
        loop {
            let (step, next) = match Step::read(chapter.steps, link) {
                Some(Step::Move(cell, next)) => (RouteStep::Move(cell), next),
                Some(Step::Pairs(pairs, next)) => (RouteStep::Pairs(pairs), next),
                Some(Step::Block(next)) => (RouteStep::Block, next),
                Some(Step::HardCases(hard)) => {
                    let cases = claim.position.with_leaves(chapter.game, &hard);
                    return Ok(StoredLevel { claim, cases });
                }
                _ => return Err(Flaw::Malformed),
            };
            claim = claim.after(step);
            link = next;
        }
    }
}

/// Has the checker verify the levels by which the chapter's steps prove a claim, and passes each
/// leaf of `share` to `prove_leaf`.
pub(super) fn walk_from(
    chapter: Chapter,
    claim: &Claim,
    checkers_claim: &checker::Claim,
    share: Share,
    prove_leaf: &mut ProveLeaf,
) -> anyhow::Result<Summary> {
    let mut walk = Walk {
        chapter,
        share,
        prove_leaf,
        known: HashMap::new(),
    };
    if chapter.root == Link::LEAF && !share.has(CellSet::EMPTY) {
        return Ok(Summary::default());
    }
    walk.visit(chapter.root, claim, checkers_claim, CellSet::EMPTY)
}

struct Walk<'a, 'b> {
    chapter: Chapter<'a>,
    share: Share,
    prove_leaf: &'a mut ProveLeaf<'b>,
    /// The claims that have passed: by their steps, the cells played, and all of their lines.
    known: HashMap<(Link, CellSet, Box<[u8]>), Summary>,
}

impl Walk<'_, '_> {
    /// Checks that the steps from `link` on prove a claim, whose route has `played` these cells.
    fn visit(
        &mut self,
        link: Link,
        claim: &Claim,
        checkers_claim: &checker::Claim,
        played: CellSet,
    ) -> anyhow::Result<Summary> {
        let key = (link, played, checkers_claim.packed());
        if let Some(&summary) = self.known.get(&key) {
            return Ok(summary);
        }
        let summary = match link {
            Link::LEAF => (self.prove_leaf)(claim, checkers_claim)?.into(),
            _ => self.level(link, claim, checkers_claim, played)?,
        };
        if self.known.len() == MOST_REMEMBERED {
            self.known.clear();
        }
        if summary.tally.leaves + summary.proved.nodes >= LEAST_REMEMBERED_WORK {
            self.known.insert(key, summary);
        }
        Ok(summary)
    }

    fn level(
        &mut self,
        link: Link,
        claim: &Claim,
        checkers_claim: &checker::Claim,
        mut played: CellSet,
    ) -> anyhow::Result<Summary> {
        let invalid = || format!("invalid proof at \"{}\"", claim.route);
        let level = StoredLevel::read(self.chapter, link, claim).with_context(invalid)?;
        let steps = level.claim.steps_since(claim);
        let moves = level.cases.iter().map(|&(cell, _)| cell).collect();
        let checkers_claim = check_level(checkers_claim, steps, moves).with_context(invalid)?;
        for step in steps {
            if let RouteStep::Move(cell) = step {
                played |= CellSet::of(*cell);
            }
        }
        let mut summary = Summary::from(Tally::of_level(&checkers_claim, &level.cases));
        for (cell, link) in level.cases {
            let played = played | CellSet::of(cell);
            if link != Link::LEAF || self.share.has(played) {
                let claim = level.claim.after(RouteStep::Move(cell));
                summary =
                    summary + self.visit(link, &claim, &checkers_claim.after(cell), played)?;
            }
        }
        Ok(summary)
    }
}
