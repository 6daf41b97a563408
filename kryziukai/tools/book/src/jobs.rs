//! Builds a large chapter as independent jobs.
//!
//! The folder is that of a proof in parts, but a job leaves a [`Piece`] of a few kilobytes instead
//! of a certificate, and a checkpoint while it runs. The jobs that are left are always listed in
//! `jobs.txt`. So a run can be stopped at any moment, and the jobs can be run here or on a cluster.

use crate::builder;
use crate::piece::Piece;
use crate::recipe::Recipe;
use crate::steps::StepWriter;
use crate::transpositions::CHECKPOINT;
use anyhow::{Context, ensure};
use kryziukai_prove::certificate::Resources;
use kryziukai_prove::estimate::{Size, estimate};
use kryziukai_prove::plan::Question;
use kryziukai_prove::split::{Branches, Note, Part, Request, if_there, split};
use kryziukai_prove::verify::ProofSize;
use kryziukai_rules::{Board, Game};
use kryziukai_solver::limits::Limits;
use kryziukai_solver::{Link, Value};
use rayon::iter::{ParallelBridge, ParallelIterator};
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;
use std::{env, fs};

/// The time for estimating a game before it is begun.
const ESTIMATE_TIME: Duration = Duration::from_secs(10);

#[derive(Debug, clap::Args)]
pub struct JobOptions {
    /// Begin no game that looks larger than this, and no job once a game has taken this many nodes
    #[arg(long, value_name = "N", value_parser = count::parse::<u64>)]
    pub nodes: u64,
    /// Cut each large game into up to this many jobs, and only list them
    #[arg(long, value_name = "N", value_parser = count::parse::<usize>)]
    pub jobs: Option<usize>,
}

/// The folder of one game's jobs.
pub struct Folder {
    board: Board,
    path: PathBuf,
}

impl Folder {
    pub fn of(game: Game, parent: &Path) -> anyhow::Result<Folder> {
        let name = format!("{}-{}-{}", game.width(), game.height(), game.k());
        let (board, path) = (Board::new(game), path::absolute(parent.join(name))?);
        Ok(Folder { board, path })
    }

    pub fn remove(&self) -> anyhow::Result<()> {
        if self.path.exists() {
            fs::remove_dir_all(&self.path)?;
        }
        Ok(())
    }

    /// Runs jobs on all cores, until the chapter is whole or the nodes are spent.
    pub fn build(&self, recipe: Recipe, options: &JobOptions) -> anyhow::Result<Option<Piece>> {
        let (game, only_lists) = (recipe.game, options.jobs.is_some());
        if !only_lists && !self.path.exists() && !self.looks_smaller_than(options.nodes) {
            println!("{game:<10} looks larger than {} nodes", options.nodes);
            return Ok(None);
        }
        let request = Request {
            jobs: options.jobs.unwrap_or(0),
            cuts: Vec::new(),
        };
        let (is_done, spent) = (|p: &Part| Ok(Piece::load(p)?.is_some()), AtomicU64::new(0));
        loop {
            let state = split(&self.board, &self.path, &request, &is_done)?;
            ensure!(state.value == Value::Draw, "{game} seems to be a win for x");
            let list = self.list(&state.jobs)?;
            if state.jobs.is_empty() {
                let mut steps = StepWriter::new();
                let (root, size) = self.join(&state.roots[0], &mut steps)?;
                let steps = steps.bytes;
                return Ok(Some(Piece { root, steps, size }));
            } else if only_lists || spent.load(Relaxed) >= options.nodes {
                let (left, list) = (state.jobs.len(), list.display());
                println!("{game:<10} has {left} jobs left, in {list}");
                return Ok(None);
            }
            let jobs = state.jobs.iter();
            let jobs = jobs.take_while(|_| spent.load(Relaxed) < options.nodes);
            jobs.par_bridge().try_for_each(|part| {
                spent.fetch_add(run_job(recipe, part)?.spent, Relaxed);
                anyhow::Ok(())
            })?;
        }
    }

    fn looks_smaller_than(&self, most: u64) -> bool {
        let resources = Resources {
            limits: Limits::time(ESTIMATE_TIME),
            table_bytes: 64 << 20,
            threads: 1,
        };
        match estimate(&self.board, &resources).size {
            Size::Sampled { nodes, .. } => nodes < most as f64,
            Size::Solved(..) => true,
            Size::Unknown => false,
        }
    }

    /// Writes a command for each job, and returns the list's path.
    fn list(&self, jobs: &[Part]) -> anyhow::Result<PathBuf> {
        let (program, game) = (env::current_exe()?, self.board.game());
        let game = format!("{},{},{}", game.width(), game.height(), game.k());
        let command = |job: &Part| {
            let (program, file) = (program.to_string_lossy(), job.file.to_string_lossy());
            shell_words::join([&program, "job", &game, &job.route.to_string(), &file]) + "\n"
        };
        let (path, list) = (self.path.join("jobs.txt"), jobs.iter().map(command));
        safe_output::save(&path, list.collect::<String>().as_bytes())?;
        Ok(path)
    }

    /// Writes the steps for a part: its job's piece, or else its cut with all that lies below.
    fn join(&self, part: &Part, steps: &mut StepWriter) -> anyhow::Result<(Link, ProofSize)> {
        if let Some(piece) = Piece::load(part)? {
            return Ok((steps.copy(&piece.steps, piece.root), piece.size));
        }
        let branches = Branches::of(&self.board, part)?.context("a piece has gone missing")?;
        let (mut cases, mut total) = (Vec::new(), ProofSize::default());
        for (cell, below) in &branches.cases {
            let (link, size) = self.join(below, steps)?;
            cases.push((*cell, link));
            total = total + size;
        }
        let cases = steps.cases(cases);
        Ok((steps.legs(&branches.legs, cases), total))
    }
}

/// How a job ended.
pub struct JobOutcome {
    pub is_proved: bool,
    /// The nodes that it spent on leaves.
    pub spent: u64,
}

/// Builds a part's piece, unless it is there. If that fails, a note asks for the part to be cut.
pub fn run_job(recipe: Recipe, part: &Part) -> anyhow::Result<JobOutcome> {
    let (mut is_proved, mut spent) = (true, 0);
    if Piece::load(part)?.is_none() {
        let question = Question::at(&Board::new(recipe.game), &part.route);
        let (piece, nodes) = builder::build(recipe, &question, Some(part))?;
        match &piece {
            Some(piece) => piece.save(part)?,
            None => part.leave_note(Note::TooHard)?,
        }
        if_there(
            &part.file,
            fs::remove_file(part.file.with_extension(CHECKPOINT)),
        )?;
        (is_proved, spent) = (piece.is_some(), nodes);
        let outcome = if is_proved { "proved" } else { "not proved" };
        println!(
            "{:<10} {}: {outcome}, {spent} nodes",
            recipe.game, part.route
        );
    }
    Ok(JobOutcome { is_proved, spent })
}
