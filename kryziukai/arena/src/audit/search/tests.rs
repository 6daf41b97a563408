//! The search of noughts and crosses, against players whose every move is known.

use super::frontier::{Findings, Frontier};
use super::worker::Worker;
use crate::audit::plan::AuditPlan;
use crate::players::{Answer, Foul, Player, PlayerError, Spec, Stop};
use kryziukai_engine::judge::Budget;
use kryziukai_rules::{Board, Cell, CellSet, Game, Mark, Outcome};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

/// A player's move after each order of moves. Where it has none, it commits a foul.
type Script = HashMap<Vec<Cell>, Cell>;

type Choose = dyn Fn(&Board) -> Option<Cell>;

struct Scripted(Rc<Choose>);

impl Player for Scripted {
    fn answer(&mut self, board: &Board, _: &Stop) -> Result<Answer, PlayerError> {
        let board = after(board, self.0(board).ok_or(Foul::Flood)?);
        Ok(Answer {
            board,
            time: Duration::ZERO,
            verdict: None,
        })
    }
}

fn empty() -> Board {
    Board::new(Game::new(3, 3, 3).unwrap())
}

fn after(board: &Board, cell: Cell) -> Board {
    let mut next = board.clone();
    next.play(cell).unwrap();
    next
}

fn audit(choose: impl Fn(&Board) -> Option<Cell> + 'static) -> Findings {
    let plan = AuditPlan {
        games: vec![empty().game()],
        players: vec![Spec::engine()],
        json: false,
        move_budget: Budget::default(),
        margin: Duration::ZERO,
        budget: None,
        is_class: false,
        concurrency: 1,
    };
    let (choose, frontier) = (Rc::new(choose), Frontier::new(false));
    let create_player = |_| Box::new(Scripted(choose.clone())) as Box<dyn Player>;
    Worker::new(
        &plan,
        plan.games[0],
        &create_player,
        &frontier,
        &Stop::default(),
    )
    .run()
    .unwrap();
    frontier.into_findings()
}

/// Perfect play by minimax, and all that can happen to it.
#[derive(Default)]
struct Perfect {
    values: HashMap<[CellSet; 2], i8>,
    script: Script,
    /// Its whole games as x and as o.
    games: [u64; 2],
    /// Each move that it could make instead and lose by.
    slips: Vec<(Vec<Cell>, Cell)>,
}

impl Perfect {
    fn new() -> Perfect {
        let mut perfect = Perfect::default();
        for side in [Mark::X, Mark::O] {
            perfect.explore(&empty(), side);
        }
        perfect
    }

    /// What a move gives the side that plays it: -1, 0 or 1.
    fn value(&mut self, board: &Board, cell: Cell) -> i8 {
        let next = after(board, cell);
        let key = [Mark::X, Mark::O].map(|mark| next.stones(mark));
        let value = match (self.values.get(&key), next.outcome()) {
            (Some(&value), _) => value,
            (_, Some(outcome)) => i8::from(outcome != Outcome::Drawn),
            _ => next
                .free()
                .iter()
                .map(|reply| -self.value(&next, reply))
                .min()
                .unwrap(),
        };
        self.values.insert(key, value);
        value
    }

    fn explore(&mut self, board: &Board, side: Mark) {
        let (free, moves) = (board.free(), board.moves().to_vec());
        if board.outcome().is_some() {
            self.games[side.index()] += 1;
        } else if board.to_move() == side {
            let best = free
                .iter()
                .max_by_key(|&cell| self.value(board, cell))
                .unwrap();
            let slip = free.iter().find(|&cell| self.value(board, cell) < 0);
            self.slips.extend(slip.map(|cell| (moves.clone(), cell)));
            self.script.insert(moves, best);
            self.explore(&after(board, best), side);
        } else {
            free.iter()
                .for_each(|cell| self.explore(&after(board, cell), side));
        }
    }

    /// The best move anywhere, also off the script.
    fn best(&mut self, board: &Board) -> Option<Cell> {
        board
            .free()
            .iter()
            .max_by_key(|&cell| self.value(board, cell))
    }
}

#[test]
fn a_perfect_player_meets_every_line_once() {
    let Perfect { script, games, .. } = Perfect::new();
    let findings = audit(move |board| script.get(board.moves()).copied());
    assert!(findings.flaw.is_none() && findings.inconsistency.is_none());
    assert_eq!((findings.games, findings.walked_moves), (games, [None; 2]));
}

#[test]
fn a_single_slip_is_found_wherever_it_is() {
    let perfect = Rc::new(RefCell::new(Perfect::new()));
    let slips = perfect.borrow().slips.clone();
    assert!(slips.len() > 300);
    // The test above shows that no line is left out, so a spread of the slips will do.
    for (moves, cell) in slips.into_iter().step_by(23) {
        let (slip, perfect) = ([&moves[..], &[cell]].concat(), perfect.clone());
        let slips_here = move |board: &Board| (board.moves() == moves).then_some(cell);
        let findings = audit(move |board| slips_here(board).or(perfect.borrow_mut().best(board)));
        let flaw = findings.flaw.unwrap();
        assert!(flaw.board.moves().starts_with(&slip));
        assert_eq!(flaw.board.outcome(), Some(Outcome::Won(!flaw.side)));
    }
}

#[test]
fn a_foul_on_the_last_free_cell_is_a_flaw() {
    let Perfect { mut script, .. } = Perfect::new();
    let last = script
        .keys()
        .filter(|moves| moves.len() == 8)
        .max()
        .unwrap()
        .clone();
    script.remove(&last);
    let flaw = audit(move |board| script.get(board.moves()).copied())
        .flaw
        .unwrap();
    assert_eq!(
        (flaw.board.moves(), flaw.foul),
        (&last[..], Some(Foul::Flood))
    );
}

#[test]
fn a_player_that_changes_its_mind_is_noticed() {
    let (perfect, has_played) = (RefCell::new(Perfect::new()), RefCell::new(false));
    let findings = audit(move |board| {
        let is_first_game = board.moves().is_empty() && !has_played.replace(true);
        let corner = board.free().first().filter(|_| is_first_game);
        corner.or(perfect.borrow_mut().best(board))
    });
    assert!(findings.flaw.is_none());
    assert_eq!(findings.inconsistency.unwrap().0, []);
}
