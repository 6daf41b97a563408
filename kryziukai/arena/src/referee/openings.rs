//! The openings of a match: random, or listed.
//!
//! From the empty board strong players mostly draw, and repeat one game. A few random stones in
//! the centre make games decisive, and different from one another.

use anyhow::{Context, ensure};
use kryziukai_coach::ruling;
use kryziukai_rules::{Board, Cell, CellSet, Game, Mark, Symmetry};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use std::collections::HashSet;
use std::str::FromStr;
use std::sync::Arc;

/// After this many tries, an opening may repeat an earlier one.
const TRIES_FOR_NEW: usize = 20;
/// After this many tries, we conclude that every opening is a finished game.
const TRIES: usize = 10_000;

/// How many stones an opening has: `3`, or `2-4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoneCount {
    least: usize,
    most: usize,
}

impl FromStr for StoneCount {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<StoneCount, Self::Err> {
        let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
        match (count::parse(least.trim()), count::parse(most.trim())) {
            (Ok(least), Ok(most)) if least <= most => Ok(StoneCount { least, most }),
            _ => Err("expected a number, or a rising range such as 2-4"),
        }
    }
}

/// Where a match's openings come from.
#[derive(Clone, Debug)]
pub enum OpeningSource {
    /// Random stones in the centre.
    Random(StoneCount),
    /// At least one. They are taken in order, and then again.
    Listed(Arc<[Board]>),
}

/// The openings of a match that is under way.
#[derive(Debug)]
pub enum OpeningSupply {
    Random(RandomOpenings),
    Listed(Arc<[Board]>),
}

impl OpeningSource {
    /// Whether a game may start with stones on the board.
    pub fn has_stones(&self) -> bool {
        match self {
            OpeningSource::Random(stones) => stones.most > 0,
            OpeningSource::Listed(boards) => boards.iter().any(|board| !board.moves().is_empty()),
        }
    }

    pub(super) fn open(&self, game: Game) -> anyhow::Result<OpeningSupply> {
        match self {
            OpeningSource::Random(stones) => {
                RandomOpenings::new(game, *stones).map(OpeningSupply::Random)
            }
            OpeningSource::Listed(boards) => Ok(OpeningSupply::Listed(boards.clone())),
        }
    }
}

impl OpeningSupply {
    /// The opening of the next pair of games, whose number from 0 is `pair`.
    pub fn next(&mut self, pair: u64, rng: &mut impl Rng) -> anyhow::Result<Board> {
        match self {
            OpeningSupply::Random(openings) => openings.draw(rng),
            OpeningSupply::Listed(boards) => {
                Ok(boards[(pair % boards.len() as u64) as usize].clone())
            }
        }
    }
}

/// Random openings that avoid repeats, mirror images included.
#[derive(Debug)]
pub struct RandomOpenings {
    game: Game,
    stones: StoneCount,
    centre: Vec<Cell>,
    seen: HashSet<[CellSet; 2]>,
}

impl RandomOpenings {
    /// The centre is the board without its two outer rings of cells, but at least 3×3.
    pub fn new(game: Game, stones: StoneCount) -> anyhow::Result<RandomOpenings> {
        let is_central = |place: usize, side: usize| {
            let rings = ((side - 3) / 2).min(2);
            (rings..side - rings).contains(&place)
        };
        let centre: Vec<Cell> = (game.cells().iter())
            .filter(|cell| is_central(cell.column(), game.width()))
            .filter(|cell| is_central(cell.row(), game.height()))
            .collect();
        let most = stones.most;
        let cells = centre.len();
        ensure!(
            most <= cells,
            "--openings: {most} stones do not fit in the {cells} central cells"
        );
        Ok(RandomOpenings {
            game,
            stones,
            centre,
            seen: HashSet::new(),
        })
    }

    /// The next opening, in which the game is not over.
    pub fn draw(&mut self, rng: &mut impl Rng) -> anyhow::Result<Board> {
        let attempt = |tries| {
            let count = rng.random_range(self.stones.least..=self.stones.most);
            let (cells, _) = self.centre.partial_shuffle(rng, count);
            let board = Board::after(self.game, cells.iter().copied()).ok();
            let board = board.filter(|board| ruling::outcome(board, false).is_none())?;
            (self.seen.insert(canonical_form(&board)) || tries >= TRIES_FOR_NEW).then_some(board)
        };
        let opening = (0..TRIES).find_map(attempt);
        opening.context("--openings: with that number of stones the game is already over")
    }
}

/// The least of a position's mirror images, which is the same for all of them.
fn canonical_form(board: &Board) -> [CellSet; 2] {
    let stones = [Mark::X, Mark::O].map(|mark| board.stones(mark));
    let images = Symmetry::all(board.game()).map(|symmetry| stones.map(|set| symmetry.cells(set)));
    images.min().unwrap_or(stones)
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::{ProptestConfig, prop_assert, proptest};
    use proptest::test_runner::RngSeed;
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    fn draw(game: (usize, usize, usize), stones: &str, count: usize) -> anyhow::Result<Vec<Board>> {
        let game = Game::new(game.0, game.1, game.2)?;
        let mut openings = RandomOpenings::new(game, stones.parse().unwrap())?;
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        (0..count).map(|_| openings.draw(&mut rng)).collect()
    }

    #[test]
    fn openings_are_central_distinct_and_of_every_size() {
        let boards = draw((10, 9, 5), "2-4", 200).unwrap();
        assert_eq!(
            boards
                .iter()
                .map(canonical_form)
                .collect::<HashSet<_>>()
                .len(),
            200
        );
        let sizes: HashSet<_> = boards.iter().map(|board| board.moves().len()).collect();
        assert_eq!(sizes, [2, 3, 4].into());
        for cell in boards.iter().flat_map(Board::moves) {
            assert!((2..8).contains(&cell.column()) && (2..7).contains(&cell.row()));
        }
    }

    #[test]
    fn a_small_board_repeats_openings_but_never_a_finished_game() {
        let boards = draw((3, 3, 3), "7", 200).unwrap();
        assert!(
            boards
                .iter()
                .all(|board| ruling::outcome(board, false).is_none())
        );
    }

    #[test]
    fn impossible_openings_are_refused() {
        assert!(draw((3, 3, 3), "10", 1).is_err());
        assert!(draw((3, 3, 1), "1", 1).is_err());
        assert!("4-2".parse::<StoneCount>().is_err());
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_text_is_refused_or_gives_that_number_of_stones(text in "[0-9]{1,2}([-–][0-9]{1,2})?|(?s:.*)") {
            if let Ok(StoneCount { least, most }) = text.parse() {
                for board in draw((10, 10, 6), &text, 2).unwrap_or_default() {
                    prop_assert!((least..=most).contains(&board.moves().len()));
                }
            }
        }
    }
}
