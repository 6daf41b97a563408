//! Won games, played with too little time.

use crate::support::{after, board, engine, outcome, thinker};
use kryziukai_engine::judge::{Budget, Session, Settings};
use kryziukai_engine::limits::Limits;
use kryziukai_engine::player::Proved;
use kryziukai_engine::search::{SearchOptions, Searcher, Verdict};
use kryziukai_rules::{Board, Game, Mark, Outcome};
use kryziukai_solver::{Log, Position, Role, Solver, Value, book};
use std::time::Duration;

const X_WINS: Outcome = Outcome::Won(Mark::X);

/// The clock of a busy judge, which has run out before the engine gets to think.
fn too_late() -> Limits {
    Limits::time(Duration::ZERO)
}

fn roomy_games_of_four() -> impl Iterator<Item = Game> {
    (6..=10).flat_map(|width| (6..=10).map(move |height| Game::new(width, height, 4).unwrap()))
}

#[test]
fn the_first_move_of_four_in_a_row_wins_however_short_the_time() {
    let empty = board("10 10 4", "");
    let solver = Solver::new(empty.game(), 64 << 20, 1, Log::new(None));
    for limits in [too_late(), Limits::nodes(1), Limits::nodes(20_000)] {
        let report = engine().choose(&empty, &limits).unwrap();
        let defence = Position::new(&after(&empty, report.cell), Role::Defender);
        let decision = solver.decide_by_dfpn(&defence, &Limits::nodes(1_000_000));
        assert_eq!(decision.unwrap().winner, Role::Attacker, "{report:?}");
    }
}

#[test]
fn without_a_proof_a_late_move_is_still_searched() {
    for board in [board("10 10 4", "1,1 10,10"), board("10 10 5", "3,3 6,5")] {
        let report = engine().choose(&board, &too_late()).unwrap();
        assert!(report.depth > 1, "{report:?}");
        assert!((1000..1200).contains(&report.nodes), "{report:?}");
    }
}

#[test]
fn four_in_a_row_is_won_even_if_every_move_is_late() {
    for game in roomy_games_of_four() {
        let mut engine = engine();
        let late = |board: &Board| engine.choose(board, &too_late()).unwrap().cell;
        let outcome = outcome(Board::new(game), late, thinker(10_000));
        assert_eq!(outcome, X_WINS, "{game}");
    }
}

#[test]
fn the_search_alone_wins_four_in_a_row() {
    let mut options = SearchOptions::new(1 << 20, 1);
    options.opening_book = false;
    options.solver = false;
    for game in roomy_games_of_four() {
        let mut searcher = Searcher::with_options(options);
        let limits = Limits::nodes(5000);
        let search = |board: &Board| searcher.search(board, board.free(), &limits).cell;
        let outcome = outcome(Board::new(game), search, thinker(10_000));
        assert_eq!(outcome, X_WINS, "{game}");
    }
}

#[test]
fn the_narrow_boards_are_won_as_announced_on_few_nodes() {
    for game in ["9 4 4", "4 9 4", "10 4 4"] {
        for (nodes, resistance) in [(1, 300), (300, 30_000), (3000, 3000), (100_000, 10_000)] {
            let mut engine = engine();
            let mut last_stone = usize::MAX;
            let hasty = |board: &Board| {
                let report = engine.choose(board, &Limits::nodes(nodes)).unwrap();
                let Verdict::Win(moves) = report.verdict else {
                    panic!("{report:?} on {board:?}");
                };
                last_stone = last_stone.min(board.moves().len() + 2 * usize::from(moves));
                assert!(board.moves().len() < last_stone, "{board:?}");
                report.cell
            };
            let outcome = outcome(board(game, ""), hasty, thinker(resistance));
            assert_eq!(outcome, X_WINS, "{game} on {nodes} nodes");
        }
    }
}

#[test]
fn the_solver_goes_on_where_the_last_move_left_it() {
    // The book has nothing for this position, and one move's nodes do not solve it.
    let board = board("6 5 4", "2,2 1,1");
    let solver = Solver::new(board.game(), 64 << 20, 1, Log::new(None));
    let solution = solver.solve(&board, &Limits::default()).unwrap();
    assert_eq!(solution.value, Value::Win);
    let limits = Limits {
        depth: Some(1),
        ..Limits::nodes(solver.nodes() * 8)
    };
    let mut engine = engine();
    let mut verdicts = (0..100).map(|_| engine.choose(&board, &limits).unwrap().verdict);
    let first_win = verdicts.position(|verdict| matches!(verdict, Verdict::Win(_)));
    assert!(first_win > Some(0), "{first_win:?}");
}

#[test]
fn below_the_least_limit_it_says_once_that_the_guarantee_is_off() {
    let remarks = |game: &str, time: Option<Duration>| {
        let settings = Settings {
            budget: Budget::new(time, Some(100)),
            ..Settings::default()
        };
        // The engine may have taken the second of these cells, which ends the game with an error.
        let input = format!("{game}\nx\n1 1\n1 4\n");
        let mut moves = vec![];
        let mut remarks = vec![];
        let _ = Session::new(settings, input.as_bytes(), &mut moves, &mut remarks).play();
        assert!(!moves.is_empty());
        String::from_utf8(remarks).unwrap()
    };
    for game in ["9 4 4", "4 9 4", "8 8 5"] {
        let least = book::least_time(board(game, "").game()).unwrap();
        let warning = remarks(game, Some(least / 2));
        let needs = format!("needs {} ms", least.as_millis());
        assert_eq!(warning.lines().count(), 1, "{warning}");
        assert!(warning.contains("the guarantee is off") && warning.contains(&needs));
        assert_eq!(remarks(game, None), "");
        // On a slow or busy machine the time may really run out, which has another warning.
        let at_the_limit = remarks(game, Some(least));
        assert!(at_the_limit.is_empty() || at_the_limit.contains("time ran out"));
    }
    // An open game has no guarantee to lose.
    assert_eq!(remarks("10 10 5", Some(Duration::from_millis(1))), "");
}

/// These moves follow the book of (10,9,5) to a leaf of almost 15,000 nodes.
const LARGE_LEAF: &str = "4,2 5,5 5,2 6,5 8,1";

#[test]
fn it_warns_when_the_time_runs_out_during_a_leaf() {
    let mut engine = engine();
    engine.choose(&board("10 9 5", "4,2"), &too_late());
    assert_eq!(engine.stall_warning(), None);
    assert_eq!(engine.last_move_proved(), Some(Proved::Holds));

    engine.choose(&board("10 9 5", LARGE_LEAF), &too_late());
    assert!(
        engine
            .stall_warning()
            .unwrap()
            .contains("the guarantee is off")
    );
    assert_eq!(engine.last_move_proved(), None);
}

#[test]
fn verbose_marks_the_moves_that_are_proved() {
    for (game, opening, ending) in [
        ("10 9 5", LARGE_LEAF, "nodes/s  proved not to lose"),
        ("6 5 4", "", "nodes/s  proved to win"),
        ("3 3 3", "2,2", "nodes/s  proved not to lose"),
        ("3 3 3", "2,2 2,1", "nodes/s  proved to win"),
        // o has lost the first of these games, and the second is not solved.
        ("6 5 4", "3,3", "nodes/s"),
        ("10 10 5", "5,5", "nodes/s"),
    ] {
        let settings = Settings {
            budget: Budget::new(None, Some(100)),
            opening: opening.into(),
            verbose: true,
            ..Settings::default()
        };
        let input = format!("{game}\n{}\n", !board(game, opening).to_move());
        let mut remarks = Vec::new();
        let session = Session::new(settings, input.as_bytes(), std::io::sink(), &mut remarks);
        session.play().unwrap();
        let remarks = String::from_utf8(remarks).unwrap();
        assert_eq!(remarks.lines().count(), 1, "{remarks}");
        assert!(remarks.trim_end().ends_with(ending), "{game}: {remarks}");
    }
}
