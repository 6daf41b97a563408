//! The proof of one claim as steps of the book: the result of a job, or a whole chapter.

use super::settings::Settings;
use super::steps::{LinkAsNumber, StepWriter};
use anyhow::Context;
use kryziukai_prove::plan::Claim;
use kryziukai_prove::verify::{Summary, tally_below};
use kryziukai_solver::Link;
use kryziukai_solver::book::Chapter;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Subproof {
    #[serde(with = "LinkAsNumber")]
    pub root: Link,
    /// In a file they follow the JSON, as bytes.
    #[serde(skip)]
    pub steps: Vec<u8>,
    /// Its leaves, as the checker accepted them.
    pub summary: Summary,
}

impl Subproof {
    /// The proof that begins at `root`, without the steps that it does not rest on.
    pub fn extract(steps: &[u8], root: Link, summary: Summary) -> anyhow::Result<Subproof> {
        let mut kept = StepWriter::new();
        let root = kept.copy(steps, root)?;
        let steps = kept.bytes;
        Ok(Subproof {
            root,
            steps,
            summary,
        })
    }

    /// The steps in the form of a chapter.
    pub fn chapter(&self, settings: Settings) -> Chapter<'_> {
        Chapter {
            game: settings.game,
            winner: settings.prover,
            tier: settings.tier,
            root: self.root,
            steps: &self.steps,
        }
    }

    /// Checks that the steps prove `claim` from just the leaves that the checker accepted. Of
    /// leaves with one key in the transposition table, it has seen only the first; `verify` proves each.
    pub fn ensure_whole(&self, settings: Settings, claim: &Claim) -> anyhow::Result<()> {
        let found = tally_below(self.chapter(settings), claim);
        let compared = found.and_then(|found| found.ensure_same(self.summary.tally));
        compared.with_context(|| format!("{} \"{}\"", settings.game, claim.route))
    }
}
