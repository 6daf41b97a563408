//! A move for any stones, whether or not a game could have led to them.

use super::stones::{Owner, Stones};
use kryziukai_engine::limits::Limits;
use kryziukai_engine::player::{Engine, Options};
use kryziukai_engine::search::Searcher;
use kryziukai_rules::{Board, Cell};

/// The engine, once it has been needed, and the options with which it was made.
#[derive(Debug, Default)]
pub struct MoveSearch(Option<(Engine, Options)>);

impl MoveSearch {
    /// Our move, unless the game is over.
    pub fn choose(&mut self, stones: &Stones, options: Options, limits: Limits) -> Option<Cell> {
        if stones.is_over() {
            return None;
        }
        let Some(board) = stones.as_game() else {
            // Free the engine: its tables and the searcher's may not fit in memory together.
            self.0 = None;
            return Some(search_handicap(stones, options, limits));
        };
        self.0.take_if(|(_, made_with)| *made_with != options);
        let (engine, _) = (self.0).get_or_insert_with(|| (Engine::new(options), options));
        Some(engine.choose(&board, &limits)?.cell)
    }

    /// See [`Engine::stall_warning`].
    pub fn stall_warning(&self) -> Option<&'static str> {
        let (engine, _) = self.0.as_ref()?;
        engine.stall_warning()
    }
}

/// The books need a sequence of moves. A position that no game leads to is only searched.
fn search_handicap(stones: &Stones, options: Options, mut limits: Limits) -> Cell {
    let [ours, theirs] = [Owner::Us, Owner::Opponent].map(|owner| stones.of(owner).collect());
    let board = Board::set_up(stones.game, ours, theirs);
    // Any limit on the depth keeps the search from its opening book.
    limits.depth.get_or_insert(u8::MAX);
    let mut searcher = Searcher::new(options.memory_bytes / 2, options.threads);
    searcher.search(&board, board.free(), &limits).cell
}
