//! The judge's protocol over real pipes.

use crate::support::{assert_refuses, on_terminal, program};
use kryziukai_rules::notation::{Spoken, parse_cell, parse_game};
use kryziukai_rules::{Board, Mark, Outcome};
use std::io::{BufRead, BufReader, Write};

/// Plays the first free cell against the program, which must end with the game, input still open.
fn judge(game: &str, opponent: Mark) -> Board {
    let mut child = program("--nodes 2e3").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut board = Board::new(parse_game(game).unwrap());
    writeln!(input, "{game}\n{opponent}").unwrap();
    while board.outcome().is_none() {
        let cell = if board.to_move() == opponent {
            let cell = board.free().first().unwrap();
            writeln!(input, "{}", Spoken(cell)).unwrap();
            cell
        } else {
            let line = output.next().unwrap().unwrap();
            let cell = parse_cell(board.game(), &line).unwrap();
            assert_eq!(line, Spoken(cell).to_string());
            cell
        };
        board.play(cell).unwrap();
    }
    assert!(output.next().is_none());
    let ending = child.wait_with_output().unwrap();
    assert!(
        ending.status.success() && ending.stderr.is_empty(),
        "{ending:?}"
    );
    board
}

#[test]
fn it_beats_the_sample_opponent_with_either_mark() {
    for game in ["3 3 3", "7 4 4", "4 9 4", "10 10 5"] {
        for opponent in [Mark::X, Mark::O] {
            assert_eq!(
                judge(game, opponent).outcome(),
                Some(Outcome::Won(!opponent)),
                "{game}"
            );
        }
    }
}

#[test]
fn it_ends_after_a_loss_and_on_a_full_board() {
    assert_eq!(
        judge("3 3 1", Mark::X).outcome(),
        Some(Outcome::Won(Mark::X))
    );
    for opponent in [Mark::X, Mark::O] {
        assert_eq!(judge("5 3 11", opponent).outcome(), Some(Outcome::Drawn));
    }
}

#[test]
fn nodes_make_play_reproducible() {
    assert_eq!(judge("10 9 5", Mark::O), judge("10 9 5", Mark::O));
    assert_eq!(judge("10 10 5", Mark::O), judge("10 10 5", Mark::O));
}

#[test]
fn verbose_keeps_standard_output_for_moves() {
    let mut command = assert_cmd::Command::from_std(program("--verbose --time-ms 10 --threads 2"));
    command
        .args(["--moves", "1,1 3,3 2,1 1,3"])
        .write_stdin("3 3 3\no\n");
    let ending = command.assert().success().stdout("3 1\n");
    let remarks = String::from_utf8_lossy(&ending.get_output().stderr);
    assert!(
        ["depth", "score win in 1", "nodes/s"]
            .iter()
            .all(|word| remarks.contains(word)),
        "{remarks}"
    );
}

#[test]
fn bad_input_ends_with_status_2() {
    assert_refuses(
        program(""),
        b"3 3 3\nx\n4 1\n",
        "line 3: cell 4,1 is outside",
    );
    assert_refuses(
        program(""),
        &vec![0xff; 1 << 20],
        "line 1: the line is longer",
    );
    assert_refuses(
        program("--moves 1,1,2"),
        b"3 3 3\n",
        "--moves: expected moves",
    );
}

#[test]
#[cfg_attr(windows, ignore = "Wine has no pseudo-console")]
fn at_a_terminal_it_says_what_to_type_and_asks_again() {
    let mut terminal = on_terminal(&["--nodes", "1"]);
    terminal.expect("Type the width");
    terminal.press("3 3 three\r");
    terminal.expect("expected three whole numbers");
    terminal.press("3 3\r");
    terminal.expect("So far 3 3");
    terminal.press("1\rx\r2 2\r");
    terminal.expect("x wins");
    assert!(terminal.ending().success());
}

#[test]
fn it_has_a_version_and_help_with_examples() {
    let printed =
        |arguments| String::from_utf8(program(arguments).output().unwrap().stdout).unwrap();
    assert_eq!(
        printed("--version"),
        format!("kryziukai {}\n", env!("CARGO_PKG_VERSION"))
    );
    for arguments in ["--help", "play --help", "match --help", "gomocup --help"] {
        assert!(printed(arguments).contains("\nExample"), "{arguments}");
    }
}
