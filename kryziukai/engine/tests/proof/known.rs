//! Positions that a solver independent of this project has solved.
//!
//! A line is `W H K | moves, x first | value for the side to move | every move that keeps it`.

use kryziukai_rules::notation::parse_cell;
use kryziukai_rules::notation::{parse_game, parse_moves};
use kryziukai_rules::{Board, CellSet};
use kryziukai_solver::Value;

pub struct Known {
    pub line: &'static str,
    pub board: Board,
    pub value: Value,
    pub best: CellSet,
}

pub fn positions() -> impl Iterator<Item = Known> {
    include_str!("positions.txt").lines().map(|line| {
        let fields: Vec<_> = line.split('|').map(str::trim).collect();
        let game = parse_game(fields[0]).unwrap();
        let cell = |text| parse_cell(game, text).unwrap();
        Known {
            line,
            board: parse_moves(game, fields[1]).unwrap(),
            value: match fields[2] {
                "win" => Value::Win,
                "draw" => Value::Draw,
                "loss" => Value::Loss,
                other => panic!("{other} is no value"),
            },
            best: fields[3].split_whitespace().map(cell).collect(),
        }
    })
}
