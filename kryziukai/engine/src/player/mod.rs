//! The engine as a player.

use crate::limits::Limits;
use crate::rules::Board;
use crate::search::{Report, Searcher};

/// What the engine may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The most memory for all of its tables together.
    pub memory_bytes: usize,
    /// The number of threads that search.
    pub threads: usize,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            memory_bytes: 64 << 20,
            threads: 1,
        }
    }
}

/// The player. It may be asked about any position of any game, in any order.
#[derive(Debug)]
pub struct Engine {
    searcher: Searcher,
}

impl Engine {
    /// A player that has not thought about anything yet.
    pub fn new(options: Options) -> Engine {
        Engine {
            searcher: Searcher::new(options.memory_bytes, options.threads),
        }
    }

    /// The move for the side whose turn it is, or `None` if the game is over.
    pub fn choose(&mut self, board: &Board, limits: &Limits) -> Option<Report> {
        let goes_on = board.outcome().is_none();
        goes_on.then(|| self.searcher.search(board, board.free(), limits))
    }
}
