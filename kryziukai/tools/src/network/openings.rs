//! Growing the opening book.
//!
//! The book is a tree. Where the engine is to play it has one move, and where the opponent is, the
//! few best replies. Each position has a cost that grows with its depth and with the ranks of the
//! replies that lead to it. The cheapest position is searched next, so the likeliest lines get the
//! most entries. For example, two best replies in a row cost 6, and one fifth-best reply costs 7.

use kryziukai_engine::limits::Limits;
use kryziukai_engine::search::{Searcher, openings};
use kryziukai_rules::{Board, Cell, CellSet, Game, Mark, Symmetry};

/// How many replies of the opponent are followed.
const REPLIES: usize = 6;
/// The searches that rank the replies get the nodes of an entry divided by this.
const RANKING_DIVISOR: u64 = 100;
/// What the opponent's best reply adds to the cost of a line. Each lower rank adds one more.
const MOVE_COST: usize = 3;

/// A book of `entries` positions of one game, each from a search of `nodes` nodes.
pub fn grow(searcher: &mut Searcher, game: Game, entries: usize, nodes: u64) -> Vec<u8> {
    let empty = Board::new(game);
    let mut waiting = vec![(0, empty.clone())];
    waiting.extend(
        replies(searcher, &empty, nodes / RANKING_DIVISOR)
            .into_iter()
            .enumerate(),
    );
    let mut book = Vec::new();
    let mut count = 0;
    while count < entries {
        waiting.sort_by_key(|&(cost, _)| std::cmp::Reverse(cost));
        let Some((cost, board)) = waiting.pop() else {
            break;
        };
        if board.outcome().is_some() || openings::look_up(&book, &board).is_some() {
            continue;
        }
        let report = searcher.search(&board, distinct_moves(&board), &Limits::nodes(nodes));
        book.extend(openings::entry(&board, &report));
        count += 1;
        let next = replies(
            searcher,
            &after(&board, report.cell),
            nodes / RANKING_DIVISOR,
        );
        waiting.extend((cost + MOVE_COST..).zip(next));
    }
    book
}

/// The boards after the best few moves, the best first.
fn replies(searcher: &mut Searcher, board: &Board, nodes: u64) -> Vec<Board> {
    let mut left = distinct_moves(board);
    let mut boards = Vec::new();
    while boards.len() < REPLIES && !left.is_empty() && board.outcome().is_none() {
        let cell = searcher.search(board, left, &Limits::nodes(nodes)).cell;
        left -= CellSet::of(cell);
        boards.push(after(board, cell));
    }
    boards
}

/// The free cells, without those that mirror an earlier one.
fn distinct_moves(board: &Board) -> CellSet {
    let stones = [Mark::X, Mark::O].map(|mark| board.stones(mark));
    let keeps = |symmetry: &Symmetry| stones.map(|cells| symmetry.cells(cells)) == stones;
    let symmetries: Vec<_> = Symmetry::all(board.game()).filter(keeps).collect();
    let is_first = |&cell: &Cell| {
        symmetries
            .iter()
            .all(|symmetry| symmetry.cell(cell) >= cell)
    };
    board.free().iter().filter(is_first).collect()
}

fn after(board: &Board, cell: Cell) -> Board {
    let mut next = board.clone();
    next.play(cell).expect("the search chooses a free cell");
    next
}
