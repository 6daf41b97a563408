//! Builds a large chapter as independent jobs.
//!
//! The folder is that of a proof in parts, but a job leaves a [`Subproof`] of a few kilobytes instead
//! of a certificate, and a checkpoint while it runs. The jobs that are left are always listed in
//! `jobs.txt`. So a run can be stopped at any moment, and the jobs can be run here or on a cluster.

use super::builder::{self, Built};
use super::settings::{Settings, spelled};
use super::steps::StepWriter;
use super::subproof::{RESULT, Subproof};
use super::transpositions::CHECKPOINT;
use anyhow::{Context, ensure};
use kryziukai_prove::plan::Claim;
use kryziukai_prove::split::{Branches, JobFailure, JobsStatus, Part, Request, if_there, split};
use kryziukai_prove::verify::{Summary, Tally};
use kryziukai_rules::Board;
use kryziukai_solver::{Link, Value};
use rayon::iter::{ParallelBridge, ParallelIterator};
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{env, fs};

/// The folder of one game's jobs.
pub struct Folder {
    settings: Settings,
    board: Board,
    path: PathBuf,
}

impl Folder {
    pub fn of(settings: Settings, parent: &Path) -> anyhow::Result<Folder> {
        Ok(Folder {
            settings,
            board: Board::new(settings.game),
            path: path::absolute(parent.join(spelled(settings.game, '-')))?,
        })
    }

    pub fn is_begun(&self) -> bool {
        self.path.exists()
    }

    pub fn remove(&self) -> anyhow::Result<()> {
        if_there(&self.path, fs::remove_dir_all(&self.path)).map(drop)
    }

    /// Cuts the game into up to this many jobs, and lists them.
    pub fn list_jobs(&self, jobs: usize) -> anyhow::Result<()> {
        self.report(&self.update(jobs)?);
        Ok(())
    }

    /// Runs jobs on all cores, until the chapter is whole or `most_nodes` are spent.
    pub fn build(&self, most_nodes: u64) -> anyhow::Result<Option<Subproof>> {
        let spent = AtomicU64::new(0);
        let has_nodes_left = || spent.load(Relaxed) < most_nodes;
        // A job that fails is cut by the next update, which makes new jobs.
        loop {
            // No number of jobs is asked for, so nothing else is cut.
            let status = self.update(0)?;
            if status.jobs.is_empty() {
                return self.join(&status.roots[0]).map(Some);
            } else if !has_nodes_left() {
                self.report(&status);
                return Ok(None);
            }
            let jobs = status.jobs.iter().take_while(|_| has_nodes_left());
            jobs.par_bridge().try_for_each(|part| {
                spent.fetch_add(run_job(self.settings, part)?.spent, Relaxed);
                anyhow::Ok(())
            })?;
        }
    }

    /// Finds the jobs that are left, cuts the largest until there are about `jobs`, and writes a
    /// command for each into `jobs.txt`.
    fn update(&self, jobs: usize) -> anyhow::Result<JobsStatus> {
        let game = self.settings.game;
        let request = Request {
            jobs,
            cuts: Vec::new(),
        };
        let is_done = |part: &Part| Ok(Subproof::load(part)?.is_some());
        let status = split(&self.board, &self.path, &request, &is_done)?;
        ensure!(
            status.value == Value::Draw,
            "{game} seems to be a win for x"
        );

        let program = env::current_exe()?;
        let program = program.to_string_lossy();
        let game = spelled(game, ',');
        let command = |job: &Part| {
            let route = job.route.to_string();
            let file = job.file.to_string_lossy();
            shell_words::join([&program, "book-job", &game, &route, &file]) + "\n"
        };
        let commands: String = status.jobs.iter().map(command).collect();
        safe_output::save(&self.list(), commands.as_bytes())?;
        Ok(status)
    }

    fn list(&self) -> PathBuf {
        self.path.join("jobs.txt")
    }

    fn report(&self, status: &JobsStatus) {
        let game = self.settings.game;
        let left = status.jobs.len();
        println!(
            "{game:<10} has {left} jobs left, in {}",
            self.list().display()
        );
    }

    /// Joins the results of all jobs. The whole must have just the leaves that the jobs recorded.
    fn join(&self, root: &Part) -> anyhow::Result<Subproof> {
        let mut steps = StepWriter::new();
        let (link, summary) = self.write_part(root, &mut steps)?;
        let whole = Subproof {
            root: link,
            steps: steps.bytes,
            summary,
        };
        whole.ensure_whole(self.settings, &Claim::at(&self.board, &root.route))?;
        Ok(whole)
    }

    /// Writes the steps for a part: its job's result, or else its level with all that lies below.
    fn write_part(&self, part: &Part, steps: &mut StepWriter) -> anyhow::Result<(Link, Summary)> {
        let claim = Claim::at(&self.board, &part.route);
        if let Some(result) = Subproof::load(part)? {
            let file = part.file.with_extension(RESULT);
            let damaged = || {
                format!(
                    "{} is damaged; remove it to run its job again",
                    file.display()
                )
            };
            result
                .ensure_whole(self.settings, &claim)
                .with_context(damaged)?;
            return Ok((steps.copy(&result.steps, result.root)?, result.summary));
        }
        let branches =
            Branches::of(&self.board, part)?.context("a job's result has gone missing")?;
        let mut cases = Vec::new();
        let mut summary = Summary::default();
        for (cell, part) in &branches.cases {
            let (link, below) = self.write_part(part, steps)?;
            cases.push((*cell, link));
            summary = summary + below;
        }
        let before_cases =
            (branches.steps.iter().cloned()).fold(claim, |claim, step| claim.after(step));
        summary = summary + Tally::of_level(&before_cases.for_checker(&self.board), &cases).into();
        let cases = steps.cases(cases);
        Ok((steps.leading_to(&branches.steps, cases), summary))
    }
}

/// Builds a part's subproof, unless it is there. If that fails, the next update cuts the part.
pub fn run_job(settings: Settings, part: &Part) -> anyhow::Result<Built> {
    if let subproof @ Some(_) = Subproof::load(part)? {
        return Ok(Built { subproof, spent: 0 });
    }
    let game = settings.game;
    let claim = Claim::at(&Board::new(game), &part.route);
    let built = builder::build(settings, &claim, Some(part))?;
    let outcome = match &built.subproof {
        Some(subproof) => subproof.save(part).map(|()| "proved")?,
        None => part
            .record_failure(JobFailure::NeedsCut)
            .map(|()| "not proved")?,
    };
    let checkpoint = part.file.with_extension(CHECKPOINT);
    if_there(&checkpoint, fs::remove_file(&checkpoint))?;
    println!(
        "{game:<10} {}: {outcome}, {} nodes",
        part.route, built.spent
    );
    Ok(built)
}
