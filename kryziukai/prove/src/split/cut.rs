//! One level of a proof, with a part for each case, and its two files.

use super::part::{Part, if_there};
use crate::certificate::draft::ending_of_part;
use crate::plan::Level;
use anyhow::{Context, ensure};
use kryziukai_checker::{Route, RouteStep};
use kryziukai_rules::{Board, Cell};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

/// The file in each folder that tells how its parts came about. The checker never reads it.
pub const PLAN: &str = "plan.json";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cut {
    /// The route with the prover's choices: whether it blocks, and its move if the turn is its own.
    #[serde(rename = "attempt")]
    pub choice: String,
    /// The same and then any pairs: the route to the cases.
    pub route: String,
    pub cases: Vec<Case>,
    /// The choices before this one, each of which had a case that failed.
    pub failed: Vec<String>,
}

/// A move of the opponent.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Case {
    /// The cell, as its byte in a certificate.
    pub cell: u8,
    /// The guessed size of its proof.
    #[serde(rename = "nodes")]
    pub size: f32,
}

impl Case {
    fn cell(&self) -> Cell {
        Cell::from_index(self.cell.into())
    }
}

/// What a part that is cut rests on.
pub struct Branches {
    /// The prover's steps.
    pub steps: Vec<RouteStep>,
    /// The opponent's moves, each with its part.
    pub cases: Vec<(Cell, Part)>,
}

impl Branches {
    /// The branches of a part, unless it is a job.
    pub fn of(board: &Board, part: &Part) -> anyhow::Result<Option<Branches>> {
        let checked = Cut::load(part)?.map(|cut| cut.checked(board, part));
        Ok(checked.transpose()?.map(|(branches, _)| branches))
    }
}

impl Cut {
    pub fn load(part: &Part) -> anyhow::Result<Option<Cut>> {
        load_json(&part.folder())
    }

    pub fn save(&self, part: &Part) -> anyhow::Result<()> {
        save_json(&part.folder(), self)
    }

    /// The parts that the cut rests on. Its certificate is written unless it is there.
    pub fn lay_out(&self, board: &Board, part: &Part) -> anyhow::Result<Vec<Part>> {
        let (branches, level) = self.checked(board, part)?;
        let header = part.header(board);
        let ending = ending_of_part(level.root);
        let bytes = [header.as_bytes(), &level.steps, ending.as_bytes()].concat();
        save_if_changed(&part.file, &bytes)?;
        Ok(branches.cases.into_iter().map(|case| case.1).collect())
    }

    /// Has the cut checked now. A flaw would otherwise show only when all the jobs have run.
    fn checked(&self, board: &Board, part: &Part) -> anyhow::Result<(Branches, Level)> {
        let plan = part.folder().join(PLAN);
        let stray = || format!("{} does not fit its part", plan.display());
        let route = Route::parse(board.game(), &self.route).with_context(stray)?;
        let steps = route.steps.strip_prefix(&part.route.steps[..]);
        let steps = steps.with_context(stray)?.to_vec();
        let below = |(number, case): (u64, &Case)| {
            let file = part.folder().join(format!("{number}.proof"));
            let mut route = route.clone();
            let size = case.size;
            route.steps.push(RouteStep::Move(case.cell()));
            (case.cell(), Part { file, route, size })
        };
        let cases: Vec<_> = (1..).zip(&self.cases).map(below).collect();
        let level = Level::new(&steps, self.cases.iter().map(Case::cell));
        let claims = level.check(&part.route.claim(board));
        for (index, claim) in claims.with_context(stray)? {
            let listed = cases[index].1.route.claim(board);
            ensure!(claim == listed, stray());
        }
        Ok((Branches { steps, cases }, level))
    }
}

pub fn load_json<T: DeserializeOwned>(folder: &Path) -> anyhow::Result<Option<T>> {
    /// Far more than a plan has, so that junk is not read to its end.
    const MOST_BYTES: u64 = 1 << 20;
    let path = folder.join(PLAN);
    let file = if_there(&path, File::open(&path))?;
    let read =
        |file| serde_json::from_reader(BufReader::new(std::io::Read::take(file, MOST_BYTES)));
    let plan = file.map(read).transpose();
    plan.with_context(|| format!("{} is damaged", path.display()))
}

pub fn save_json(folder: &Path, plan: &impl Serialize) -> anyhow::Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    safe_output::save(&folder.join(PLAN), &serde_json::to_vec(plan)?)
}

/// Writes a file whole, unless it has these bytes already.
pub fn save_if_changed(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let is_as_long = path
        .metadata()
        .is_ok_and(|old| old.len() == bytes.len() as u64);
    if is_as_long && fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    safe_output::save(path, bytes)
}
