//! A game in progress.

use crate::{Cell, CellSet, Game, Mark};
use std::fmt;

/// The moves of a game so far. Only legal moves can be made on it.
///
/// ```
/// # use kryziukai_rules::{Board, Game, Mark, Outcome};
/// let game = Game::new(3, 3, 3).unwrap();
/// let moves = [(2, 2), (1, 1), (2, 1), (1, 0), (2, 0)].map(|(x, y)| game.cell(x, y).unwrap());
/// let board = Board::after(game, moves).unwrap();
/// assert_eq!(board.to_string(), ". o x\n\
///                                . o x\n\
///                                . . x\n");
/// assert_eq!(board.outcome(), Some(Outcome::Won(Mark::X)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    game: Game,
    stones: [CellSet; 2],
    moves: Vec<Cell>,
    winning_cells: CellSet,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This player has K or more in a row.
    Won(Mark),
    /// The board is full.
    Drawn,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    /// The cell is not on this board.
    Outside(Cell),
    /// The cell has a mark already.
    Taken(Cell),
    /// The game ended before this move.
    GameOver(Cell),
}

impl Board {
    /// The empty board.
    pub fn new(game: Game) -> Board {
        Board {
            game,
            stones: [CellSet::EMPTY; 2],
            moves: Vec::new(),
            winning_cells: CellSet::EMPTY,
        }
    }

    /// The board after these moves, x first.
    pub fn after(game: Game, moves: impl IntoIterator<Item = Cell>) -> Result<Board, IllegalMove> {
        let mut board = Board::new(game);
        moves.into_iter().try_for_each(|cell| board.play(cell))?;
        Ok(board)
    }

    /// A position that no game need lead to, with x to move, in which nobody has a line.
    /// It has no moves, so it is for the search alone: the books go by moves.
    pub fn set_up(game: Game, x: CellSet, o: CellSet) -> Board {
        Board {
            stones: [x, o],
            ..Board::new(game)
        }
    }

    /// The game that is being played.
    pub fn game(&self) -> Game {
        self.game
    }

    /// The moves so far, x first.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Mark {
        [Mark::X, Mark::O][self.moves.len() % 2]
    }

    /// The cells that hold this mark.
    pub fn stones(&self, mark: Mark) -> CellSet {
        self.stones[mark.index()]
    }

    /// The cells that hold no mark.
    pub fn free(&self) -> CellSet {
        self.game.cells() - self.stones[0] - self.stones[1]
    }

    /// The mark on a cell.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        let is_there = |&mark: &Mark| self.stones(mark).contains(cell);
        [Mark::X, Mark::O].into_iter().find(is_there)
    }

    /// The cells of every line that the last move completed.
    pub fn winning_cells(&self) -> CellSet {
        self.winning_cells
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if !self.winning_cells.is_empty() {
            Some(Outcome::Won(!self.to_move()))
        } else {
            self.free().is_empty().then_some(Outcome::Drawn)
        }
    }

    /// Makes a move for the side whose turn it is. An illegal move changes nothing.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver(cell));
        } else if !self.game.cells().contains(cell) {
            return Err(IllegalMove::Outside(cell));
        } else if !self.free().contains(cell) {
            return Err(IllegalMove::Taken(cell));
        }
        let own = &mut self.stones[self.to_move().index()];
        *own |= CellSet::of(cell);
        for step in [1, Cell::STRIDE - 1, Cell::STRIDE, Cell::STRIDE + 1] {
            let run = run_through(cell, step, *own);
            if run.len() >= self.game.k() {
                self.winning_cells |= run;
            }
        }
        self.moves.push(cell);
        Ok(())
    }

    /// Takes the last move back and returns it.
    pub fn undo(&mut self) -> Option<Cell> {
        let cell = self.moves.pop()?;
        self.stones[self.to_move().index()] -= CellSet::of(cell);
        self.winning_cells = CellSet::EMPTY;
        Some(cell)
    }
}

/// The unbroken run of `stones` through `cell` whose indices lie `step` apart.
fn run_through(cell: Cell, step: usize, stones: CellSet) -> CellSet {
    let mut run = CellSet::of(cell);
    loop {
        let longer = CellSet(run.0 | run.0 << step | run.0 >> step) & stones;
        if longer == run {
            return run;
        }
        run = longer;
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for cell in self.game.cells().iter() {
            match self.mark_at(cell) {
                Some(mark) => write!(f, "{mark}")?,
                None => f.write_str(".")?,
            }
            let ends_row = cell.column() + 1 == self.game.width();
            f.write_str(if ends_row { "\n" } else { " " })?;
        }
        Ok(())
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            IllegalMove::Outside(cell) => write!(f, "cell {cell} is outside the board"),
            IllegalMove::Taken(cell) => write!(f, "cell {cell} is taken"),
            IllegalMove::GameOver(cell) => write!(f, "the game is over before the move {cell}"),
        }
    }
}

impl std::error::Error for IllegalMove {}
