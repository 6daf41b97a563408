//! Repairs a chapter by deepening the leaves that no longer fit their budget.
//!
//! Each such leaf gets a subproof of its own from the builder. The chapter is then written again,
//! level by level, with that subproof in the leaf's place. All other moves stay as they were. A step
//! cannot simply be patched, since it may serve hundreds of positions of which only one has failed.

use super::builder;
use super::settings::Settings;
use super::steps::StepWriter;
use super::subproof::Subproof;
use super::verification::Record;
use anyhow::Context;
use kryziukai_checker::{Route, RouteStep};
use kryziukai_prove::plan::Claim;
use kryziukai_prove::verify::{ProofSize, StoredLevel, root_claim};
use kryziukai_rules::Board;
use kryziukai_solver::book::Chapter;
use kryziukai_solver::{Link, Position};
use rayon::iter::{IntoParallelIterator, ParallelIterator};
use std::collections::HashMap;

/// The steps of a repaired chapter.
pub struct Repaired {
    pub root: Link,
    pub steps: Vec<u8>,
    /// The leaves that have taken the place of the failed ones.
    pub added: ProofSize,
}

/// Deepens the leaves that have failed in a complete `record`.
pub fn deepen(chapter: Chapter, record: &Record) -> anyhow::Result<Repaired> {
    let board = Board::new(chapter.game);
    let mut failed = HashMap::new();
    for route in record.failed() {
        let claim = Claim::at(&board, &Route::parse(chapter.game, route)?);
        failed.entry(claim.position.sorted()).or_insert(claim);
    }
    let build = |(position, claim): (Position, Claim)| {
        let built = builder::build(Settings::of(chapter), &claim, None)?;
        let route = &claim.route;
        let unproved = || format!("no proof was found below the leaf \"{route}\"");
        anyhow::Ok((position, built.subproof.with_context(unproved)?))
    };
    let mut rewriter = Rewriter {
        chapter,
        subproofs: failed
            .into_par_iter()
            .map(build)
            .collect::<Result<_, _>>()?,
        steps: StepWriter::new(),
        added: ProofSize::default(),
    };
    let root = rewriter.rewrite(chapter.root, &root_claim(&board, chapter.winner))?;
    Ok(Repaired {
        root,
        steps: rewriter.steps.bytes,
        added: rewriter.added,
    })
}

struct Rewriter<'a> {
    chapter: Chapter<'a>,
    /// The subproof of each failed leaf, by its sorted position.
    subproofs: HashMap<Position, Subproof>,
    steps: StepWriter,
    added: ProofSize,
}

impl Rewriter<'_> {
    /// Writes the new steps for a claim whose old ones begin at `link`.
    fn rewrite(&mut self, link: Link, claim: &Claim) -> anyhow::Result<Link> {
        if link == Link::LEAF {
            let Some(subproof) = self.subproofs.get(&claim.position.sorted()) else {
                return Ok(Link::LEAF);
            };
            self.added = self.added + subproof.summary.proved;
            return Ok(self.steps.copy(&subproof.steps, subproof.root)?);
        }
        let mut level = StoredLevel::read(self.chapter, link, claim)?;
        for (cell, link) in &mut level.cases {
            *link = self.rewrite(*link, &level.claim.after(RouteStep::Move(*cell)))?;
        }
        let cases = self.steps.cases(level.cases);
        Ok(self.steps.leading_to(level.claim.steps_since(claim), cases))
    }
}
