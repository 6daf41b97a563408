//! Walks the tree of parts, mends it, and finds the jobs that are left.

use super::cut::Cut;
use super::cutter::{self, Choice};
use super::part::{Note, Part};
use super::top::Top;
use crate::certificate::write::progress::spinner;
use anyhow::Context;
use indicatif::ProgressBar;
use kryziukai_engine::rules::Board;
use kryziukai_solver::Value;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Cuts that no note calls for.
#[derive(Clone, Debug, Default)]
pub struct Wishes {
    /// The largest jobs are cut until there are this many, or all are trifles.
    pub jobs: usize,
    /// Jobs to cut, by their certificates: from the folder on, or by a path that leads there.
    pub cuts: Vec<PathBuf>,
}

/// How far a proof in parts has come.
#[derive(Clone, Debug)]
pub struct State {
    /// The value that the jobs are to prove.
    pub value: Value,
    /// The jobs that are left, the largest first.
    pub jobs: Vec<Part>,
    /// The number of jobs that are done.
    pub done: usize,
    /// The number of parts that were cut just now.
    pub cut: usize,
    /// The number of choices that were found wrong just now, and replaced.
    pub replaced: usize,
}

/// Begins a proof in a folder, or carries on the one that is there.
pub fn split(board: &Board, folder: &Path, wishes: &Wishes) -> anyhow::Result<State> {
    let mut top = Top::open(board, folder)?;
    let mut survey = Survey {
        board,
        to_cut: top.parts().into_iter().map(|part| part.file).collect(),
        trifles: HashSet::new(),
        bar: spinner(),
        state: State {
            value: top.value,
            jobs: Vec::new(),
            done: 0,
            cut: 0,
            replaced: 0,
        },
    };
    top = survey.all(top)?;
    for name in &wishes.cuts {
        let file = survey.job_named(folder, name);
        let name = name.display();
        let file = file.with_context(|| format!("--cut: {name} is not a job that is left"))?;
        survey.to_cut.insert(file);
    }
    if !wishes.cuts.is_empty() {
        top = survey.all(top)?;
    }
    while survey.mark_largest(wishes.jobs) {
        top = survey.all(top)?;
    }
    Ok(survey.state)
}

struct Survey<'a> {
    board: &'a Board,
    to_cut: HashSet<PathBuf>,
    /// The parts that have turned out too small to cut.
    trifles: HashSet<PathBuf>,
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
        self.state.value = top.value;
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
        let is_wished = self.to_cut.remove(&part.file);
        if part.is_proved(self.board)? {
            self.state.done += 1;
            return Ok(true);
        }
        let mut choice = match (part.note()?, Cut::load(part)?) {
            (Some(Note::Refuted), _) => Choice::Hopeless,
            (_, Some(cut)) => Choice::Cut(cut),
            (note, None) if note.is_some() || is_wished => self.cut(part, Vec::new())?,
            (_, None) => Choice::Whole,
        };
        while let Choice::Cut(mut cut) = choice {
            let parts = cut.lay_out(self.board, part)?;
            self.state.done += usize::from(parts.is_empty());
            if self.first_hopeless(parts)?.is_none() {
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
        self.bar
            .set_message(format!("{} parts cut", self.state.cut));
        self.bar.tick();
        let choice = cutter::choose(self.board, part, failed);
        match &choice {
            Choice::Cut(cut) => {
                cut.save(part)?;
                self.state.cut += 1;
            }
            Choice::Whole => _ = self.trifles.insert(part.file.clone()),
            Choice::Hopeless => {}
        }
        part.remove_note()?;
        Ok(choice)
    }

    fn job_named(&self, folder: &Path, name: &Path) -> Option<PathBuf> {
        let name = name.with_extension("proof");
        let files = [folder.join(&name), std::path::absolute(&name).ok()?];
        let job = self.state.jobs.iter().find(|job| files.contains(&job.file));
        job.map(|job| job.file.clone())
    }

    /// Marks some of the largest jobs for cutting, and tells whether there were any.
    fn mark_largest(&mut self, wanted: usize) -> bool {
        /// No cut makes more jobs, so the marks do not overshoot by more than one cut.
        const MOST_CASES: usize = 100;
        /// A smaller job waits, as the parts of the largest may still be larger.
        const PEER: f32 = 0.25;
        let jobs = self.state.jobs.iter();
        let count = wanted.saturating_sub(jobs.len()).div_ceil(MOST_CASES);
        let mut jobs = jobs
            .filter(|job| !self.trifles.contains(&job.file))
            .peekable();
        let least = jobs.peek().map_or(0.0, |largest| largest.nodes * PEER);
        let largest = jobs.take(count).filter(|job| job.nodes >= least);
        self.to_cut = largest.map(|job| job.file.clone()).collect();
        !self.to_cut.is_empty()
    }
}
