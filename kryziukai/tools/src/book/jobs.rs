//! Builds a large chapter as independent jobs.
//!
//! The folder is that of a proof in parts, but a job leaves a [`JobResult`] of a few kilobytes instead
//! of a certificate, and a checkpoint while it runs. The jobs that are left are always listed in
//! `jobs.txt`. So a run can be stopped at any moment, and the jobs can be run here or on a cluster.

use super::builder;
use super::job_result::{JobResult, RESULT};
use super::sample::{self, FinishedJob, Projection};
use super::settings::{Settings, spelled};
use super::steps::StepWriter;
use super::subproof::Subproof;
use super::transposed_jobs::TransposedJobs;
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
        self.report(&self.update(jobs)?)
    }

    /// Runs jobs on all cores, until the chapter is whole or `most_nodes` are spent.
    pub fn build(&self, most_nodes: u64) -> anyhow::Result<Option<Subproof>> {
        let spent = AtomicU64::new(0);
        let has_nodes_left = || spent.load(Relaxed) < most_nodes;
        // A job that fails is cut by the next update, which makes new jobs.
        loop {
            // No number of jobs is asked for, so nothing else is cut.
            let mut status = self.update(0)?;
            if status.jobs.is_empty() {
                return self.join(&status.roots[0]).map(Some);
            } else if !has_nodes_left() {
                self.report(&status)?;
                return Ok(None);
            }
            sample::sort(&mut status.jobs);
            let all = status.done.iter().chain(&status.jobs);
            let transposed = TransposedJobs::among(self.settings, &self.board, all);
            let jobs = status.jobs.iter().take_while(|_| has_nodes_left());
            jobs.par_bridge().try_for_each(|part| {
                transposed.share_with(part)?;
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
            looks_ahead: true,
        };
        let is_done = |part: &Part| Ok(JobResult::load(part)?.is_some());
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

    /// Prints how many jobs are left, and what they should take.
    fn report(&self, status: &JobsStatus) -> anyhow::Result<()> {
        let game = self.settings.game;
        let left = status.jobs.len();
        println!(
            "{game:<10} has {left} jobs left, in {}",
            self.list().display()
        );
        let mut finished = Vec::new();
        for job in status.done.iter().cloned() {
            let spent = JobResult::load(&job)?.map(|result| result.spent);
            finished.extend(spent.map(|spent| FinishedJob { job, spent }));
        }
        if let Some(projection) = sample::project(&finished, &status.jobs) {
            let done = finished.len();
            let spent = finished.iter().map(|job| job.spent).sum::<u64>() as f64;
            let Projection {
                nodes,
                standard_error,
                sampled,
            } = projection;
            println!("{game:<10} has {done} jobs done, which took {spent:.2e} nodes");
            println!(
                "{game:<10} should take {nodes:.2e} ± {standard_error:.1e} more, \
                 by a random sample of {sampled} jobs"
            );
        }
        Ok(())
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
        if let Some(JobResult { subproof, .. }) = JobResult::load(part)? {
            let file = part.file.with_extension(RESULT);
            let damaged = || {
                format!(
                    "{} is damaged; remove it to run its job again",
                    file.display()
                )
            };
            subproof
                .ensure_whole(self.settings, &claim)
                .with_context(damaged)?;
            let link = steps.copy(&subproof.steps, subproof.root)?;
            return Ok((link, subproof.summary));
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

/// How one run of a job has ended.
pub struct JobRun {
    pub is_proved: bool,
    /// The nodes that this run spent.
    pub spent: u64,
}

/// Builds a part's subproof, unless it is there. If that fails, the next update cuts the part.
pub fn run_job(settings: Settings, part: &Part) -> anyhow::Result<JobRun> {
    if JobResult::load(part)?.is_some() {
        return Ok(JobRun {
            is_proved: true,
            spent: 0,
        });
    }
    let game = settings.game;
    let claim = Claim::at(&Board::new(game), &part.route);
    let built = builder::build(settings, &claim, Some(part))?;
    let run = JobRun {
        is_proved: built.subproof.is_some(),
        spent: built.spent,
    };
    let spent = built.spent_before + built.spent;
    match built.subproof {
        Some(subproof) => JobResult { subproof, spent }.save(part)?,
        None => part.record_failure(JobFailure::NeedsCut)?,
    }
    let checkpoint = part.file.with_extension(CHECKPOINT);
    if_there(&checkpoint, fs::remove_file(&checkpoint))?;
    let outcome = if run.is_proved {
        "proved"
    } else {
        "not proved"
    };
    println!("{game:<10} {}: {outcome}, {spent} nodes", part.route);
    Ok(run)
}
