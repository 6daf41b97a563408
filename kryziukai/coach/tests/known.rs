//! The analysis against positions that a solver independent of this project has solved.

use kryziukai_coach::{Analysis, Coach, value_name};
use kryziukai_engine::limits::Limits;
use kryziukai_rules::notation::{parse_game, parse_moves};

/// A line is `W H K | moves, x first | value for the side to move | every move that keeps it`.
const POSITIONS: &str = include_str!("../../engine/tests/proof/positions.txt");

#[test]
fn it_finds_exactly_the_moves_that_keep_the_value() {
    // Every fourth position has every game with up to 49 cells among it.
    for line in POSITIONS.lines().step_by(4) {
        let fields: Vec<_> = line.split('|').map(str::trim).collect();
        let board = parse_moves(parse_game(fields[0]).unwrap(), fields[1]).unwrap();
        if board.game().cells().len() > 49 {
            continue;
        }
        let (mut analysis, mut coach) = (Analysis::new(&board), Coach::new(64 << 20));
        while !analysis.is_proved() {
            analysis.step(&mut coach, &Limits::default());
        }
        let best: Vec<_> = analysis
            .best()
            .iter()
            .map(|cell| cell.to_string())
            .collect();
        let value = analysis.worth().value().map(value_name);
        assert_eq!(
            (value, &*best.join(" ")),
            (Some(fields[2]), fields[3]),
            "{line}"
        );
    }
}
