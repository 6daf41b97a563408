//! The top of a proof in parts: the value that is claimed, and a part for each side that has to prove.

use super::constants::{GUESS_NODES, GUESS_TABLE_BYTES};
use super::cut::{PLAN, load_json, save_if_changed, save_json};
use super::part::{Part, if_there};
use crate::certificate::draft::{ending, header, top_steps};
use crate::certificate::{describe, value_name};
use crate::plan::{Claim, Evaluator};
use anyhow::{Context, ensure};
use kryziukai_checker::{Goal, TOP};
use kryziukai_engine::search::Verdict;
use kryziukai_rules::Board;
use kryziukai_solver::limits::Limits;
use kryziukai_solver::{Log, Solver, Value};
use serde::{Deserialize, Serialize};
use std::path::Path;

/// What the folder's own `plan.json` holds.
#[derive(Serialize, Deserialize)]
struct SavedTop {
    position: String,
    value: String,
}

pub struct Top<'a> {
    board: &'a Board,
    folder: &'a Path,
    pub value: Value,
}

impl<'a> Top<'a> {
    /// The top in a folder, or a new one if the folder is empty or not there.
    pub fn open(board: &'a Board, folder: &'a Path) -> anyhow::Result<Top<'a>> {
        let name = folder.display();
        ensure!(
            board.outcome().is_none(),
            "the game is over: there is nothing to split"
        );
        let Some(saved) = load_json::<SavedTop>(folder)? else {
            let entries = if_there(folder, folder.read_dir())?;
            ensure!(
                entries.is_none_or(|mut entries| entries.next().is_none()),
                "{name} holds other files: give a new or an empty folder"
            );
            return Top::begin(board, folder, guess(board));
        };
        ensure!(
            saved.position == describe(board),
            "{name} holds the proof of {}, not of {}",
            saved.position,
            describe(board)
        );
        let mut values = [Value::Win, Value::Draw, Value::Loss].into_iter();
        let value = values.find(|&value| value_name(Some(value)) == saved.value);
        let value = value.with_context(|| {
            let path = folder.join(PLAN);
            let value = &saved.value;
            format!(
                "{} is damaged: {value:?} is not win, draw or loss",
                path.display()
            )
        })?;
        Top::begin(board, folder, value)
    }

    fn begin(board: &'a Board, folder: &'a Path, value: Value) -> anyhow::Result<Top<'a>> {
        let saved = SavedTop {
            position: describe(board),
            value: value_name(Some(value)).to_owned(),
        };
        save_json(folder, &saved)?;
        let (steps, roots) = top_steps(board, value);
        let header = header(board, Some("top"));
        let ending = ending(value, roots);
        let bytes = [header.as_bytes(), &steps, ending.as_bytes()].concat();
        save_if_changed(&folder.join(TOP), &bytes)?;
        Ok(Top {
            board,
            folder,
            value,
        })
    }

    pub fn parts(&self) -> Vec<Part> {
        let mover = self.board.to_move();
        let claims: &[_] = match self.value {
            Value::Win => &[(mover, Goal::Win)],
            Value::Loss => &[(!mover, Goal::Win)],
            Value::Draw if self.board.moves().is_empty() => &[(!mover, Goal::AvoidLoss)],
            Value::Draw => &[(!mover, Goal::AvoidLoss), (mover, Goal::AvoidLoss)],
        };
        let part = |(number, &(prover, goal)): (u64, _)| {
            let file = self.folder.join(format!("{number}.proof"));
            Part::new(file, Claim::new(self.board, prover, goal).route)
        };
        (1..).zip(claims).map(part).collect()
    }

    /// Begins again with the value that is likely now that one of the parts has turned out unprovable.
    pub fn revise(self, refuted: &Part) -> anyhow::Result<Top<'a>> {
        let value = match refuted.route.goal {
            Goal::Win => Value::Draw,
            Goal::AvoidLoss if refuted.route.prover == self.board.to_move() => Value::Loss,
            Goal::AvoidLoss => Value::Win,
        };
        self.parts().iter().try_for_each(Part::discard)?;
        Top::begin(self.board, self.folder, value)
    }
}

fn guess(board: &Board) -> Value {
    let solver = Solver::new(board.game(), GUESS_TABLE_BYTES, 1, Log::discarding());
    let solution = solver.solve(board, &Limits::nodes(GUESS_NODES));
    let searched = || match Evaluator::without_estimate(board.clone()).verdict() {
        Verdict::Win(_) => Value::Win,
        Verdict::Loss(_) => Value::Loss,
        _ => Value::Draw,
    };
    solution.map_or_else(searched, |solution| solution.value)
}
