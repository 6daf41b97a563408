//! The bitboard rules against the plainest implementation that could be right.

use kryziukai_rules::{Board, Cell, CellSet, Game, IllegalMove, Mark, Outcome, Symmetry};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::{BTreeSet, HashMap};

type Coordinates = (i32, i32);
type Size = (i32, i32, i32);

/// A board as a map from points to marks.
struct Naive {
    size: Size,
    marks: HashMap<Coordinates, Mark>,
    lines: Vec<Vec<Coordinates>>,
    last: Mark,
}

impl Naive {
    fn new(size: Size) -> Naive {
        let mut naive = Naive {
            size,
            marks: HashMap::new(),
            lines: Vec::new(),
            last: Mark::O,
        };
        for (x, y) in grid() {
            for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                let line: Vec<_> = (0..size.2)
                    .map(|step| (x + step * dx, y + step * dy))
                    .collect();
                if line.iter().all(|&point| naive.has(point)) {
                    naive.lines.push(line);
                }
            }
        }
        naive
    }

    fn has(&self, (x, y): Coordinates) -> bool {
        (0..self.size.0).contains(&x) && (0..self.size.1).contains(&y)
    }

    fn winning_cells(&self) -> CellSet {
        let is_own = |point| self.marks.get(point) == Some(&self.last);
        let filled = self.lines.iter().filter(|line| line.iter().all(is_own));
        filled.flatten().copied().map(cell).collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        if !self.winning_cells().is_empty() {
            return Some(Outcome::Won(self.last));
        }
        (self.marks.len() as i32 == self.size.0 * self.size.1).then_some(Outcome::Drawn)
    }

    fn play(&mut self, point: Coordinates) -> Result<(), IllegalMove> {
        if self.outcome().is_some() {
            Err(IllegalMove::GameOver(cell(point)))
        } else if !self.has(point) {
            Err(IllegalMove::Outside(cell(point)))
        } else if self.marks.contains_key(&point) {
            Err(IllegalMove::Taken(cell(point)))
        } else {
            self.last = !self.last;
            self.marks.insert(point, self.last);
            Ok(())
        }
    }
}

fn grid() -> impl Iterator<Item = Coordinates> {
    (0..100).map(|index| (index % 10, index / 10))
}

fn cell((x, y): Coordinates) -> Cell {
    Cell::new(x as usize, y as usize).unwrap()
}

fn game((width, height, k): Size) -> Game {
    Game::new(width as usize, height as usize, k as usize).unwrap()
}

fn sizes() -> impl Strategy<Value = Size> {
    (3..=10, 3..=10, 1..=11)
}

/// Every point of the largest board twice, in any order, so that many moves are illegal.
fn attempts() -> impl Strategy<Value = Vec<Coordinates>> {
    Just(grid().chain(grid()).collect::<Vec<_>>()).prop_shuffle()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_game_has_each_line_once(size in sizes()) {
        let as_set = |line: Vec<Coordinates>| line.into_iter().map(cell).collect();
        let expected: BTreeSet<CellSet> = Naive::new(size).lines.into_iter().map(as_set).collect();
        let mut lines: Vec<_> = game(size).lines().collect();
        lines.sort();
        prop_assert_eq!(lines, Vec::from_iter(expected));
    }

    #[test]
    fn moves_and_outcomes_agree(size in sizes(), attempts in attempts()) {
        let (mut board, mut naive) = (Board::new(game(size)), Naive::new(size));
        for point in attempts {
            let before = board.clone();
            let played = board.play(cell(point));
            prop_assert_eq!(played, naive.play(point));
            prop_assert_eq!(board.outcome(), naive.outcome());
            prop_assert_eq!(board.winning_cells(), naive.winning_cells());
            prop_assert_eq!(board.mark_at(cell(point)), naive.marks.get(&point).copied());
            let mut undone = board.clone();
            if played.is_ok() {
                prop_assert_eq!(undone.undo(), Some(cell(point)));
            }
            prop_assert_eq!(undone, before);
        }
    }

    #[test]
    fn symmetries_keep_the_lines_and_can_be_undone(size in sizes()) {
        let lines: BTreeSet<_> = game(size).lines().collect();
        for symmetry in Symmetry::all(game(size)) {
            prop_assert!(lines.iter().all(|&line| lines.contains(&symmetry.cells(line))));
            let returns = |cell| symmetry.inverse().cell(symmetry.cell(cell)) == cell;
            prop_assert!(game(size).cells().iter().all(returns));
        }
    }
}
