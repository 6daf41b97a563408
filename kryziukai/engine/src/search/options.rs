//! What a search may use.

/// The resources of a [`Searcher`](super::Searcher), and the optional parts that it uses.
///
/// ```
/// use kryziukai_engine::search::{SearchOptions, Searcher};
///
/// let mut options = SearchOptions::new(1 << 20, 1);
/// options.opening_book = false;
/// let searcher = Searcher::with_options(options);
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SearchOptions {
    /// The most memory for the transposition table.
    pub table_bytes: usize,
    /// The number of threads.
    pub threads: usize,
    /// Whether a position in the opening book is answered from it.
    pub opening_book: bool,
    /// Whether the solver is asked inside the tree. It takes up to a sixteenth more memory.
    pub solver: bool,
    /// Whether the history heuristic adds to the network's order of moves. That helps a network
    /// in training. The shipped one gains nothing by it.
    pub history: bool,
}

impl SearchOptions {
    /// The options for playing: with the opening book and the solver, and without history.
    pub fn new(table_bytes: usize, threads: usize) -> SearchOptions {
        SearchOptions {
            table_bytes,
            threads,
            opening_book: true,
            solver: true,
            history: false,
        }
    }

    /// The options for self-play, in which the network must not lean on the book or the solver.
    pub fn for_training(table_bytes: usize, threads: usize) -> SearchOptions {
        SearchOptions {
            table_bytes,
            threads,
            opening_book: false,
            solver: false,
            history: true,
        }
    }
}
