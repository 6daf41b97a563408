//! Brings a folder up to date: cuts or replaces the jobs that have failed, and finds those that are left.

use super::cut::Cut;
use super::cutter::{self, Choice};
use super::part::{JobFailure, Part};
use super::top::Top;
use crate::progress::spinner;
use anyhow::Context;
use indicatif::ProgressBar;
use kryziukai_rules::Board;
use kryziukai_solver::Value;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Cuts that the user asks for.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// The largest jobs are cut for as long as no more than this many are then left.
    pub jobs: usize,
    /// Jobs to cut, by their certificates: from the folder on, or by a path that leads there.
    pub cuts: Vec<PathBuf>,
    /// Whether each reply is chosen by a search many moves ahead, which may take minutes.
    pub looks_ahead: bool,
}

/// How far a proof in parts has come.
#[derive(Clone, Debug)]
pub struct JobsStatus {
    /// The value that the jobs are to prove.
    pub value: Value,
    /// The parts on which that value rests directly.
    pub roots: Vec<Part>,
    /// The jobs that are left, the largest first.
    pub jobs: Vec<Part>,
    /// The jobs that are done, and the cuts that have no case.
    pub done: Vec<Part>,
    /// The number of parts that were cut just now.
    pub cut: usize,
    /// The number of choices that were found wrong just now, and replaced.
    pub replaced: usize,
}

/// Tells whether a job has left its result: a certificate, or steps for the book.
pub type IsDone<'a> = &'a dyn Fn(&Part) -> anyhow::Result<bool>;

/// Begins a proof in a folder, or carries on the one that is there.
pub fn split(
    board: &Board,
    folder: &Path,
    request: &Request,
    is_done: IsDone,
) -> anyhow::Result<JobsStatus> {
    let mut top = Top::open(board, folder)?;
    let mut update = Update {
        board,
        is_done,
        looks_ahead: request.looks_ahead,
        to_cut: top.parts().into_iter().map(|part| part.file).collect(),
        bar: spinner(),
        status: JobsStatus {
            value: top.value,
            roots: Vec::new(),
            jobs: Vec::new(),
            done: Vec::new(),
            cut: 0,
            replaced: 0,
        },
    };
    top = update.visit_all(top)?;
    for name in &request.cuts {
        let file = update.job_named(folder, name);
        let name = name.display();
        let file = file.with_context(|| format!("--cut: {name} is not a job that is left"))?;
        update.to_cut.insert(file);
    }
    while !update.to_cut.is_empty() || update.cut_largest(request.jobs)? {
        top = update.visit_all(top)?;
    }
    Ok(update.status)
}

/// One call of [`split`].
struct Update<'a> {
    board: &'a Board,
    is_done: IsDone<'a>,
    looks_ahead: bool,
    /// The files of the jobs that are to be cut when they are next visited.
    to_cut: HashSet<PathBuf>,
    bar: ProgressBar,
    status: JobsStatus,
}

impl Update<'_> {
    /// Visits every part, and changes the value if it has to.
    fn visit_all<'t>(&mut self, mut top: Top<'t>) -> anyhow::Result<Top<'t>> {
        self.status.jobs = Vec::new();
        self.status.done = Vec::new();
        while let Some(refuted) = self.first_unprovable(top.parts())? {
            top = top.revise(&refuted)?;
            (self.to_cut).extend(top.parts().into_iter().map(|part| part.file));
        }
        self.to_cut.clear();
        self.status.value = top.value;
        self.status.roots = top.parts();
        self.status.jobs.sort_by(|a, b| b.size.total_cmp(&a.size));
        Ok(top)
    }

    /// Visits the parts of one choice. If one of them is unprovable, the others do not count.
    fn first_unprovable(&mut self, parts: Vec<Part>) -> anyhow::Result<Option<Part>> {
        let jobs = self.status.jobs.len();
        let done = self.status.done.len();
        for part in parts {
            if !self.visit(&part)? {
                self.status.jobs.truncate(jobs);
                self.status.done.truncate(done);
                self.status.replaced += 1;
                return Ok(Some(part));
            }
        }
        Ok(None)
    }

    /// Whether the part may still be proved.
    fn visit(&mut self, part: &Part) -> anyhow::Result<bool> {
        if (self.is_done)(part)? {
            part.remove_temporary_files();
            self.status.done.push(part.clone());
            return Ok(true);
        }
        let is_requested = self.to_cut.remove(&part.file);
        let mut choice = match (part.failure()?, Cut::load(part)?) {
            (Some(JobFailure::Unprovable), _) => Choice::Unprovable,
            (_, Some(cut)) => Choice::Cut(cut),
            (failure, None) if failure.is_some() || is_requested => self.cut(part, Vec::new())?,
            (_, None) => Choice::Whole,
        };
        while let Choice::Cut(mut cut) = choice {
            let parts = cut.lay_out(self.board, part)?;
            if parts.is_empty() {
                self.status.done.push(part.clone());
            }
            let jobs_before = self.status.jobs.len();
            if self.first_unprovable(parts)?.is_none() {
                // Until the parts below are done, a run of the uncut job may still be of use.
                if self.status.jobs.len() == jobs_before {
                    part.remove_temporary_files();
                }
                return Ok(true);
            }
            part.discard()?;
            cut.failed.push(cut.choice);
            choice = self.cut(part, cut.failed)?;
        }
        let is_job = matches!(choice, Choice::Whole);
        self.status.jobs.extend(is_job.then(|| part.clone()));
        Ok(is_job)
    }

    fn cut(&mut self, part: &Part, failed: Vec<String>) -> anyhow::Result<Choice> {
        let choice = cutter::choose(self.board, part, failed, self.looks_ahead);
        if let Choice::Cut(cut) = &choice {
            self.save(cut, part)?;
        }
        part.forget_failure()?;
        Ok(choice)
    }

    fn save(&mut self, cut: &Cut, part: &Part) -> anyhow::Result<()> {
        self.status.cut += 1;
        (self.bar).set_message(format!("{} parts cut", self.status.cut));
        self.bar.tick();
        cut.save(part)
    }

    fn job_named(&self, folder: &Path, name: &Path) -> Option<PathBuf> {
        let name = name.with_extension("proof");
        let files = [folder.join(&name), std::path::absolute(&name).ok()?];
        let job = self
            .status
            .jobs
            .iter()
            .find(|job| files.contains(&job.file));
        job.map(|job| job.file.clone())
    }

    /// Cuts the largest job again and again, until the next cut would leave more than `most` jobs.
    /// Tells whether the folder has changed.
    fn cut_largest(&mut self, most: usize) -> anyhow::Result<bool> {
        let mut by_size: Vec<Part> = self.status.jobs.iter().rev().cloned().collect();
        let mut count = by_size.len();
        let cut_before = self.status.cut;
        while let Some(part) = by_size.pop().filter(|_| count < most) {
            match cutter::choose(self.board, &part, Vec::new(), self.looks_ahead) {
                Choice::Whole => {}
                Choice::Unprovable => {
                    return part.record_failure(JobFailure::Unprovable).map(|()| true);
                }
                Choice::Cut(cut) if count - 1 + cut.cases.len() > most => break,
                Choice::Cut(cut) => {
                    self.save(&cut, &part)?;
                    count = count - 1 + cut.cases.len();
                    for below in cut.lay_out(self.board, &part)? {
                        let place = by_size.partition_point(|job| job.size < below.size);
                        by_size.insert(place, below);
                    }
                }
            }
        }
        Ok(self.status.cut > cut_before)
    }
}
