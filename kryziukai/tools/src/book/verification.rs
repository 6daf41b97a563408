//! Verifies a chapter in shares, and records each one, so that a stopped run goes on where it was.
//!
//! The record of (10,9,5) is `kryziukai/verified/10-9-5.json`. It holds only for the chapter and the
//! solver that it names. After a change to either, all shares have to be done again.

use super::settings::spelled;
use anyhow::Context;
use kryziukai_prove::split::if_there;
use kryziukai_prove::verify::{Digest, Share, Tally, prove_and_check_leaf, solver_fingerprint};
use kryziukai_prove::verify::{ProofSize, unproved_leaf, walk};
use kryziukai_rules::Game;
use kryziukai_solver::book::Chapter;
use rayon::iter::{ParallelBridge, ParallelIterator};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// How far the verification of one chapter has come.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The hash of the chapter's bytes.
    pub chapter: Digest,
    /// The solver's fingerprint.
    pub solver: Digest,
    /// Whether the checker accepted every leaf, as this solver proves it, when the chapter was made.
    pub accepted_when_built: bool,
    /// The number of shares. Share I of N has the leaves of `kryziukai verify --job I/N`.
    pub shares: u32,
    /// The shares that are done, by their numbers.
    pub done: BTreeMap<u32, ShareResult>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct ShareResult {
    /// The leaves that the checker has accepted.
    pub leaves: u64,
    /// The solver's nodes for them.
    pub nodes: u64,
    /// The routes of the leaves that were not proved within the budget.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub failed: Vec<String>,
}

/// What a share does at a leaf that is not proved within the budget.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnFailure {
    /// It ends with an error that names the leaf.
    Stop,
    /// It lists the leaf for repair, and goes on.
    List,
}

/// Where a game's record is kept.
pub fn record_path(checkout: &Path, game: Game) -> PathBuf {
    checkout.join(format!("kryziukai/verified/{}.json", spelled(game, '-')))
}

impl Record {
    /// A record of a chapter about which nothing is known.
    pub fn new(chapter: Chapter, shares: u32) -> Record {
        Record {
            chapter: Digest::of(&chapter.to_bytes()),
            solver: solver_fingerprint(),
            accepted_when_built: false,
            shares,
            done: BTreeMap::new(),
        }
    }

    /// The record in a file, unless there is none, or it is for other bytes or another solver.
    pub fn load(path: &Path, chapter: Chapter) -> anyhow::Result<Option<Record>> {
        let Some(bytes) = if_there(path, fs::read(path))? else {
            return Ok(None);
        };
        let damaged = || format!("{} is damaged", path.display());
        let record: Record = serde_json::from_slice(&bytes).with_context(damaged)?;
        let is_share = |&number: &u32| Share::of_job(number, record.shares).is_some();
        anyhow::ensure!(
            record.shares > 0 && record.done.keys().all(is_share),
            damaged()
        );
        let current = Record::new(chapter, record.shares);
        let is_current = record.chapter == current.chapter && record.solver == current.solver;
        Ok(is_current.then_some(record))
    }

    pub fn save(&self, path: &Path) -> anyhow::Result<()> {
        let folder = path.parent().context("a record lies in a folder")?;
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        safe_output::save(
            path,
            (serde_json::to_string_pretty(self)? + "\n").as_bytes(),
        )
    }

    /// The leaves that the shares have accepted so far.
    pub fn leaves(&self) -> u64 {
        self.done.values().map(|share| share.leaves).sum()
    }

    /// The nodes of those leaves.
    pub fn nodes(&self) -> u64 {
        self.done.values().map(|share| share.nodes).sum()
    }

    /// The routes of the leaves that have failed so far.
    pub fn failed(&self) -> impl Iterator<Item = &String> {
        self.done.values().flat_map(|share| &share.failed)
    }

    /// Does the shares that are left, one on each core, and calls `on_progress` after each. Each
    /// compares the chapter's leaves with `tally`.
    pub fn complete(
        self,
        chapter: Chapter,
        tally: Tally,
        on_failure: OnFailure,
        on_progress: impl Fn(&Record) -> anyhow::Result<()> + Sync,
    ) -> anyhow::Result<Record> {
        if let Some(route) = self.failed().next()
            && on_failure == OnFailure::Stop
        {
            return Err(needs_repair(route, chapter));
        }
        let shares = self.shares;
        let is_left = |number: &u32| !self.done.contains_key(number);
        let left: Vec<u32> = (1..=shares).filter(is_left).collect();
        let record = Mutex::new(self);
        left.into_iter().par_bridge().try_for_each(|number| {
            let share = Share::of_job(number, shares).expect("the number is in range");
            let result = verify_share(chapter, tally, share, on_failure)?;
            let mut record = record.lock().expect("no thread panics");
            record.done.insert(number, result);
            on_progress(&record)
        })?;
        Ok(record.into_inner().expect("no thread panics"))
    }
}

fn verify_share(
    chapter: Chapter,
    tally: Tally,
    share: Share,
    on_failure: OnFailure,
) -> anyhow::Result<ShareResult> {
    let mut failed = Vec::new();
    let summary = walk(chapter, share, &mut |claim, checkers_claim| {
        if let Ok(size) = prove_and_check_leaf(claim, checkers_claim, chapter.budget())? {
            return Ok(size);
        }
        let route = claim.route.to_string();
        if on_failure == OnFailure::Stop {
            return Err(needs_repair(&route, chapter));
        }
        failed.push(route);
        Ok(ProofSize::default())
    })?;
    summary.tally.ensure_same(tally)?;
    Ok(ShareResult {
        leaves: summary.proved.leaves,
        nodes: summary.proved.nodes,
        failed,
    })
}

fn needs_repair(route: &str, chapter: Chapter) -> anyhow::Error {
    let error = unproved_leaf(route, chapter.budget());
    let game = spelled(chapter.game, ',');
    anyhow::anyhow!("{error}; `make proofs ONLY={game} VERIFY=1 REPAIR=1` deepens such leaves")
}
