//! One level of a proof, with a part for each case, and its two files.

use super::part::{Part, if_there};
use super::question::extended;
use crate::certificate::write::draft::ending_of_part;
use crate::certificate::write::write_part_step;
use anyhow::{Context, ensure};
use kryziukai_checker::Obligation;
use kryziukai_checker::{Leg, Route};
use kryziukai_engine::rules::{Board, Cell};
use kryziukai_solver::{Link, Step};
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
    pub attempt: String,
    /// The same and then any pairs: the route to the cases.
    pub route: String,
    pub cases: Vec<Case>,
    /// The attempts before this one, each of which had a case that failed.
    pub failed: Vec<String>,
}

/// A move of the opponent. Cells are given by their bytes in a certificate.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Case {
    pub cell: u8,
    pub nodes: f32,
    pub replies: Vec<u8>,
}

impl Cut {
    pub fn load(part: &Part) -> anyhow::Result<Option<Cut>> {
        load_plan(&part.folder())
    }

    pub fn save(&self, part: &Part) -> anyhow::Result<()> {
        save_plan(&part.folder(), self)
    }

    /// The parts that the cut rests on. Its certificate is written unless it is there.
    pub fn lay_out(&self, board: &Board, part: &Part) -> anyhow::Result<Vec<Part>> {
        let stray = || {
            format!(
                "{} does not fit its part",
                part.folder().join(PLAN).display()
            )
        };
        let route = Route::parse(board.game(), &self.route).with_context(stray)?;
        let legs = route.legs.strip_prefix(&part.route.legs[..]);
        let (steps, root) = self.steps(legs.with_context(stray)?);
        let below = |(number, case): (u64, &Case)| Part {
            file: part.folder().join(format!("{number}.proof")),
            route: extended(&route, Leg::Move(cell(case.cell))),
            nodes: case.nodes,
            moves: case.replies.iter().copied().map(cell).collect(),
        };
        let parts: Vec<Part> = (1..).zip(&self.cases).map(below).collect();

        // A flaw here would otherwise show only when all the jobs have run.
        let is_asked_for = |number: u64, owed| {
            ensure!(owed == Obligation::at(board, &parts[number as usize - 1].route));
            Ok(())
        };
        let owed = Obligation::at(board, &part.route);
        (owed.verify_top(&steps, root.0, is_asked_for)).with_context(stray)?;

        let (header, ending) = (part.header(board), ending_of_part(root));
        save_if_changed(
            &part.file,
            &[header.as_bytes(), &steps, ending.as_bytes()].concat(),
        )?;
        Ok(parts)
    }

    fn steps(&self, legs: &[Leg]) -> (Vec<u8>, Link) {
        let mut steps = vec![0; Link::RESERVED];
        let cases: Vec<_> = ((1..).zip(&self.cases))
            .map(|(number, case)| (cell(case.cell), write_part_step(&mut steps, number)))
            .collect();
        let mut link = Link::EVIDENT;
        if !cases.is_empty() {
            link = Step::Cases(cases).write(&mut steps, 0);
        }
        for leg in legs.iter().rev() {
            let step = match leg {
                Leg::Move(cell) => Step::Move(*cell, link),
                Leg::Pairs(pairs) => Step::Pairs(pairs.clone(), link),
                Leg::Block => Step::Block(link),
            };
            link = step.write(&mut steps, 0);
        }
        (steps, link)
    }
}

fn cell(byte: u8) -> Cell {
    Cell::from_index(byte.into())
}

pub fn load_plan<T: DeserializeOwned>(folder: &Path) -> anyhow::Result<Option<T>> {
    /// Far more than a plan has, so that junk is not read to its end.
    const MOST_BYTES: u64 = 1 << 20;
    let path = folder.join(PLAN);
    let file = if_there(&path, File::open(&path))?;
    let read =
        |file| serde_json::from_reader(BufReader::new(std::io::Read::take(file, MOST_BYTES)));
    let plan = file.map(read).transpose();
    plan.with_context(|| format!("{} is damaged", path.display()))
}

pub fn save_plan(folder: &Path, plan: &impl Serialize) -> anyhow::Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    safe_output::save(&folder.join(PLAN), &serde_json::to_vec(plan)?)
}

pub fn save_if_changed(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let is_as_long = path
        .metadata()
        .is_ok_and(|old| old.len() == bytes.len() as u64);
    if is_as_long && fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    safe_output::save(path, bytes)
}
