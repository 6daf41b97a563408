//! The games of the protocol check, and the referee's moves in them.

use crate::audit::game::AuditGame;
use crate::audit::plan::is_small;
use kryziukai_engine::limits::Limits;
use kryziukai_engine::player::{Engine, Options};
use kryziukai_rules::{Board, Cell, CellSet, Game, Mark};

/// The engine's limit for a move. It is enough to win on 4×3.
const WINNING_NODES: u64 = 20_000;
/// The length of a trial on a large board, in moves of both sides.
const SHORT_GAME: usize = 4;
/// The referee's moves in the last column and the last row of 10×10, counted from 0.
const FAR_EDGES: [(usize, usize); 5] = [(9, 9), (0, 9), (9, 0), (4, 9), (9, 4)];

/// One game of the check.
#[derive(Clone, Debug)]
pub struct Trial {
    pub game: Game,
    /// The program's mark.
    pub side: Mark,
    goal: Goal,
}

/// How the referee plays.
#[derive(Clone, Debug)]
enum Goal {
    /// It leaves the program's lines open, so that the program wins.
    Lose,
    /// It blocks but does not win, so that the board is filled.
    Fill,
    Win,
    /// It plays as for `Fill`, but only for `SHORT_GAME` moves.
    Start,
    /// It takes the cells of `FAR_EDGES`, and then stops.
    FarEdges,
    /// It repeats its moves from an earlier game.
    Repeat(Vec<Cell>),
}

impl Trial {
    /// The trials for an audit of these games. They cover both marks, a wide and a tall board, the
    /// last row and column, and the four endings: either side wins, or either side fills the board.
    /// These boards are small, so that a program with a plain minimax search can play them. A few
    /// moves on each larger board follow, and last a few on the far edges of 10×10.
    pub fn suite(audited: &[Game]) -> Vec<Trial> {
        let mut trials = vec![
            Trial::new([3, 3, 3], Mark::X, Goal::Lose),
            Trial::new([3, 3, 3], Mark::O, Goal::Fill),
            // With K = 4 only three lines fit, so blocking always fills the board.
            Trial::new([4, 3, 4], Mark::X, Goal::Fill),
            Trial::new([3, 4, 4], Mark::O, Goal::Fill),
            // Here x can force a win, even against a perfect program.
            Trial::new([4, 3, 3], Mark::O, Goal::Win),
        ];
        let far_edges = Trial::new([10, 10, 5], Mark::O, Goal::FarEdges);
        let large = (audited.iter()).filter(|&&game| !is_small(game) && game != far_edges.game);
        trials.extend(large.map(|&game| Trial {
            game,
            side: Mark::O,
            goal: Goal::Start,
        }));
        trials.push(far_edges);
        trials
    }

    /// The program wins with its first move, and so can exit without reading more.
    pub fn instant_win() -> Trial {
        Trial::new([3, 3, 1], Mark::X, Goal::Lose)
    }

    /// A program for 3×3 alone cannot play this one to its end.
    pub fn larger_square() -> Trial {
        Trial::new([4, 4, 4], Mark::O, Goal::Fill)
    }

    pub fn repeating(earlier: &AuditGame) -> Trial {
        Trial {
            game: earlier.board.game(),
            side: earlier.side,
            goal: Goal::Repeat(earlier.board.moves().to_vec()),
        }
    }

    fn new([width, height, k]: [usize; 3], side: Mark, goal: Goal) -> Trial {
        let game = Game::new(width, height, k).expect("the size is valid");
        Trial { game, side, goal }
    }

    /// Whether the board is 3×3, on which even the slowest search should soon answer.
    pub fn is_smallest(&self) -> bool {
        self.game.cells().len() == 9
    }

    /// Whether the board is 10×10.
    pub fn is_largest(&self) -> bool {
        self.game.cells().len() == 100
    }

    pub fn is_over(&self, board: &Board) -> bool {
        let length = match self.goal {
            Goal::Start => SHORT_GAME,
            Goal::FarEdges => 2 * FAR_EDGES.len(),
            _ => usize::MAX,
        };
        board.outcome().is_some() || board.moves().len() >= length
    }

    /// The referee's move in a game that is not over.
    pub fn choose(&self, board: &Board) -> Cell {
        let planned = match &self.goal {
            Goal::Win => winning_move(board),
            Goal::Repeat(moves) => moves.get(board.moves().len()).copied(),
            Goal::FarEdges => {
                let (column, row) = FAR_EDGES[board.moves().len() / 2];
                self.game.cell(column, row)
            }
            // The bottom right corner comes first, so that the program reads the largest numbers.
            _ if board.moves().len() < 2 => board.free().iter().last(),
            _ => None,
        };
        let planned = planned.filter(|&cell| board.free().contains(cell));
        let best = board
            .free()
            .iter()
            .min_by_key(|&cell| self.cost(board, cell));
        planned.or(best).expect("the game is not over")
    }

    /// The referee plays the cell with the least cost. Its own win comes last. Among equal cells it
    /// takes the top left ones. On a board that is not square, that leaves the program the cells
    /// which fall off the board when the row and the column are swapped.
    fn cost(&self, board: &Board, cell: Cell) -> (bool, usize, usize) {
        let lines = || self.game.lines().filter(|line| line.contains(cell));
        let [ours, theirs] = [!self.side, self.side].map(|mark| board.stones(mark));
        let completes = |stones| lines().any(|line| line - stones == CellSet::of(cell));
        let preference = match self.goal {
            Goal::Lose => {
                let open = lines().filter(|line| !line.meets(ours));
                open.map(|line| 1 << (3 * (line & theirs).len())).sum()
            }
            _ => usize::from(!completes(theirs)),
        };
        (completes(ours), preference, cell.column().max(cell.row()))
    }
}

fn winning_move(board: &Board) -> Option<Cell> {
    let mut engine = Engine::new(Options {
        memory_bytes: 1 << 20,
        threads: 1,
    });
    Some(engine.choose(board, &Limits::nodes(WINNING_NODES))?.cell)
}
