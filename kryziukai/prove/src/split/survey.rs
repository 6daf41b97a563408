//! Walks the tree of parts, mends it, and finds the jobs that are left.

use super::cut::Cut;
use super::cutter::{self, Choice};
use super::part::{Note, Part};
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
}

/// How far a proof in parts has come.
#[derive(Clone, Debug)]
pub struct State {
    /// The value that the jobs are to prove.
    pub value: Value,
    /// The parts on which that value rests directly.
    pub roots: Vec<Part>,
    /// The jobs that are left, the largest first.
    pub jobs: Vec<Part>,
    /// The number of jobs that are done.
    pub done: usize,
    /// The number of parts that were cut just now.
    pub cut: usize,
    /// The number of choices that were found wrong just now, and replaced.
    pub replaced: usize,
}

/// Tells whether a job has left its result: a certificate, or a piece of the book.
pub type IsDone<'a> = &'a dyn Fn(&Part) -> anyhow::Result<bool>;

/// Begins a proof in a folder, or carries on the one that is there.
pub fn split(
    board: &Board,
    folder: &Path,
    request: &Request,
    is_done: IsDone,
) -> anyhow::Result<State> {
    let mut top = Top::open(board, folder)?;
    let mut survey = Survey {
        board,
        is_done,
        to_cut: top.parts().into_iter().map(|part| part.file).collect(),
        bar: spinner(),
        state: State {
            value: top.value,
            roots: Vec::new(),
            jobs: Vec::new(),
            done: 0,
            cut: 0,
            replaced: 0,
        },
    };
    top = survey.all(top)?;
    for name in &request.cuts {
        let file = survey.job_named(folder, name);
        let name = name.display();
        let file = file.with_context(|| format!("--cut: {name} is not a job that is left"))?;
        survey.to_cut.insert(file);
    }
    while !survey.to_cut.is_empty() || survey.cut_largest(request.jobs)? {
        top = survey.all(top)?;
    }
    Ok(survey.state)
}

struct Survey<'a> {
    board: &'a Board,
    is_done: IsDone<'a>,
    to_cut: HashSet<PathBuf>,
    bar: ProgressBar,
    state: State,
}

impl Survey<'_> {
    /// Visits every part, and changes the value if it has to.
    fn all<'t>(&mut self, mut top: Top<'t>) -> anyhow::Result<Top<'t>> {
        (self.state.jobs, self.state.done) = (Vec::new(), 0);
        while let Some(refuted) = self.first_hopeless(top.parts())? {
            top = top.revise(&refuted)?;
            (self.to_cut).extend(top.parts().into_iter().map(|part| part.file));
        }
        self.to_cut.clear();
        (self.state.value, self.state.roots) = (top.value, top.parts());
        self.state.jobs.sort_by(|a, b| b.nodes.total_cmp(&a.nodes));
        Ok(top)
    }

    /// Visits the parts of one choice. If one of them is hopeless, the others do not count.
    fn first_hopeless(&mut self, parts: Vec<Part>) -> anyhow::Result<Option<Part>> {
        let (jobs, done) = (self.state.jobs.len(), self.state.done);
        for part in parts {
            if !self.visit(&part)? {
                self.state.jobs.truncate(jobs);
                self.state.done = done;
                self.state.replaced += 1;
                return Ok(Some(part));
            }
        }
        Ok(None)
    }

    /// Whether the part may still be proved.
    fn visit(&mut self, part: &Part) -> anyhow::Result<bool> {
        if (self.is_done)(part)? {
            part.remove_temporary_files();
            self.state.done += 1;
            return Ok(true);
        }
        let is_requested = self.to_cut.remove(&part.file);
        let mut choice = match (part.note()?, Cut::load(part)?) {
            (Some(Note::Refuted), _) => Choice::Hopeless,
            (_, Some(cut)) => Choice::Cut(cut),
            (note, None) if note.is_some() || is_requested => self.cut(part, Vec::new())?,
            (_, None) => Choice::Whole,
        };
        while let Choice::Cut(mut cut) = choice {
            let parts = cut.lay_out(self.board, part)?;
            self.state.done += usize::from(parts.is_empty());
            let jobs_before = self.state.jobs.len();
            if self.first_hopeless(parts)?.is_none() {
                // Until the parts below are done, a run of the uncut job may still be of use.
                if self.state.jobs.len() == jobs_before {
                    part.remove_temporary_files();
                }
                return Ok(true);
            }
            part.discard()?;
            cut.failed.push(cut.attempt);
            choice = self.cut(part, cut.failed)?;
        }
        let is_job = matches!(choice, Choice::Whole);
        self.state.jobs.extend(is_job.then(|| part.clone()));
        Ok(is_job)
    }

    fn cut(&mut self, part: &Part, failed: Vec<String>) -> anyhow::Result<Choice> {
        let choice = cutter::choose(self.board, part, failed);
        if let Choice::Cut(cut) = &choice {
            self.save(cut, part)?;
        }
        part.remove_note()?;
        Ok(choice)
    }

    fn save(&mut self, cut: &Cut, part: &Part) -> anyhow::Result<()> {
        self.state.cut += 1;
        (self.bar).set_message(format!("{} parts cut", self.state.cut));
        self.bar.tick();
        cut.save(part)
    }

    fn job_named(&self, folder: &Path, name: &Path) -> Option<PathBuf> {
        let name = name.with_extension("proof");
        let files = [folder.join(&name), std::path::absolute(&name).ok()?];
        let job = self.state.jobs.iter().find(|job| files.contains(&job.file));
        job.map(|job| job.file.clone())
    }

    /// Cuts the largest job again and again, until the next cut would leave more than `most` jobs.
    /// Tells whether the folder has changed.
    fn cut_largest(&mut self, most: usize) -> anyhow::Result<bool> {
        let mut by_size: Vec<Part> = self.state.jobs.iter().rev().cloned().collect();
        let (mut count, cut_before) = (by_size.len(), self.state.cut);
        while let Some(part) = by_size.pop().filter(|_| count < most) {
            match cutter::choose(self.board, &part, Vec::new()) {
                Choice::Whole => {}
                Choice::Hopeless => return part.leave_note(Note::Refuted).map(|()| true),
                Choice::Cut(cut) if count - 1 + cut.cases.len() > most => break,
                Choice::Cut(cut) => {
                    self.save(&cut, &part)?;
                    count = count - 1 + cut.cases.len();
                    for below in cut.lay_out(self.board, &part)? {
                        let place = by_size.partition_point(|job| job.nodes < below.nodes);
                        by_size.insert(place, below);
                    }
                }
            }
        }
        Ok(self.state.cut > cut_before)
    }
}
