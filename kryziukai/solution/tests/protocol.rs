//! The solution as a judge sees it. Every move that a test expects is forced, so none depends on the clock.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const SOLUTION: &str = env!("CARGO_BIN_EXE_kryziukai-solution");

fn start(command: &mut Command) -> Child {
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// The status, standard output and standard error for this input.
fn run(command: &mut Command, input: &[u8]) -> (Option<i32>, String, String) {
    let mut child = start(command);
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code(),
        text(output.stdout),
        text(output.stderr),
    )
}

fn assert_prints(input: &str, moves: &str) {
    let expected = (Some(0), moves.to_owned(), String::new());
    assert_eq!(
        run(&mut Command::new(SOLUTION), input.as_bytes()),
        expected,
        "{input:?}"
    );
}

/// Plays against an opponent who takes the last free cell, and gives the winner.
/// The input stays open, so a program that does not flush or does not stop never returns.
fn winner(program: &str, (width, height, k): (i32, i32, i32), opponent: char) -> Option<char> {
    let mut child = start(&mut Command::new(program));
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    writeln!(input, "{width} {height} {k}\n{opponent}").unwrap();
    let mut free: Vec<_> = (1..=height)
        .flat_map(|y| (1..=width).map(move |x| (x, y)))
        .collect();
    let mut marks = HashMap::new();
    let mut winner = None;
    for mark in ['x', 'o'].into_iter().cycle().take(free.len()) {
        let cell = if mark == opponent {
            let (x, y) = free.pop().unwrap();
            writeln!(input, "{x} {y}").unwrap();
            (x, y)
        } else {
            let line = lines.next().unwrap().unwrap();
            let index = free.iter().position(|(x, y)| line == format!("{x} {y}"));
            free.remove(index.expect("the move is a free cell"))
        };
        marks.insert(cell, mark);
        let begins_a_row = |&(x, y): &(i32, i32)| {
            [(1, 0), (0, 1), (1, 1), (1, -1)]
                .iter()
                .any(|(dx, dy)| (0..k).all(|i| marks.get(&(x + i * dx, y + i * dy)) == Some(&mark)))
        };
        if marks.keys().any(begins_a_row) {
            winner = Some(mark);
            break;
        }
    }
    assert!(lines.next().is_none(), "output after the game's end");
    assert!(child.wait().unwrap().success());
    winner
}

#[test]
fn it_stops_after_each_kind_of_ending() {
    assert_eq!(winner(SOLUTION, (3, 3, 1), 'o'), Some('x'));
    assert_eq!(winner(SOLUTION, (3, 3, 1), 'x'), Some('x'));
    assert_eq!(winner(SOLUTION, (10, 3, 2), 'o'), Some('x'));
    assert_eq!(winner(SOLUTION, (3, 10, 2), 'x'), Some('x'));
    for opponent in ['x', 'o'] {
        assert_eq!(winner(SOLUTION, (3, 4, 5), opponent), None);
        assert_eq!(winner(SOLUTION, (10, 10, i32::MAX), opponent), None);
    }
}

#[test]
fn it_blocks_the_only_line_of_a_long_board() {
    for game in [(10, 3, 10), (3, 10, 10), (3, 3, 3)] {
        assert_ne!(winner(SOLUTION, game, 'x'), Some('x'), "{game:?}");
    }
}

#[test]
fn every_step_of_the_tutorial_plays_whole_games() {
    let steps = [
        env!("CARGO_BIN_EXE_kryziukai-step1"),
        env!("CARGO_BIN_EXE_kryziukai-step2"),
        env!("CARGO_BIN_EXE_kryziukai-step3"),
        env!("CARGO_BIN_EXE_kryziukai-step4"),
        env!("CARGO_BIN_EXE_kryziukai-step5"),
        env!("CARGO_BIN_EXE_kryziukai-step6"),
        env!("CARGO_BIN_EXE_kryziukai-step7"),
        env!("CARGO_BIN_EXE_kryziukai-step8"),
        env!("CARGO_BIN_EXE_kryziukai-step9"),
        env!("CARGO_BIN_EXE_kryziukai-step10"),
    ];
    // Step 1 lets x fill the last row. All later steps block it.
    for (index, step) in steps.iter().enumerate() {
        assert_eq!(
            winner(step, (3, 3, 3), 'x') == Some('x'),
            index == 0,
            "{step}"
        );
        assert_eq!(winner(step, (3, 3, 4), 'x'), None, "{step}");
    }
}

#[test]
fn a_move_is_the_column_and_then_the_row() {
    assert_prints("9 3 4\no\n", "5 2\n");
    assert_prints("3 9 4\no\n", "2 5\n");
}

#[test]
fn the_layout_of_the_input_does_not_matter() {
    // The reply to 3 3 can only be 2 2, and then 3 2 must be blocked.
    for input in [
        "3 3 3\nx\n3 3\n3 2\n",
        "3 3 3\r\nx\r\n3 3\r\n3 2\r\n",
        "3 3 3\rx\r3 3\r3 2\r",
        "\u{feff}3 3 3\nX\n3 3\n3 2",
        "\u{feff}\n\n 3\t3  3 x 3\n3 03 +2 \n\n",
    ] {
        assert_prints(input, "2 2\n3 1\n");
    }
    assert_prints("3 3 3 O", "2 2\n");
}

#[test]
fn the_end_of_the_input_is_no_error() {
    for input in ["", "3 3", "3 3 3\n", "3 3 3\nx\n", "3 3 3\nx\n1"] {
        assert_prints(input, "");
    }
}

#[test]
fn bad_input_is_named() {
    let cases: [(&[u8], &str); 12] = [
        (b"2 3 3", "the width must be at least 3, not 2"),
        (b"3 11 3", "the height must be at most 10, not 11"),
        (b"3 3 0", "K must be at least 1, not 0"),
        (b"3 3 -1", "cannot read K from \"-1\""),
        (b"3 3 99999999999999999999", "too large"),
        (b"3 3 3 z", "mark must be x or o, not \"z\""),
        (b"4 3 3 x 0 1", "the column must be at least 1, not 0"),
        (b"4 3 3 x 4 4", "the row must be at most 3, not 4"),
        (b"3 3 3 o 2 2", "the cell 2 2 is already taken"),
        (b"\xff", "cannot read the width from \"\u{fffd}\""),
        (b"\x1b[2J", "\"\\u{1b}[2J\""),
        (&[b'1'; 200], "a word of more than 100 bytes"),
    ];
    for (input, message) in cases {
        let (status, _, error) = run(&mut Command::new(SOLUTION), input);
        assert_eq!(status, Some(2), "{message}");
        assert!(error.contains(message), "{error}");
        assert_eq!(error.lines().count(), 1, "{error}");
    }
}

#[test]
fn a_closed_output_is_no_error() {
    let mut child = start(&mut Command::new(SOLUTION));
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"3 3 3 o ").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(output.stderr, b"");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let mut shell = Command::new("sh");
    shell.args(["-c", "exec \"$0\" >/dev/full", SOLUTION]);
    let (status, _, error) = run(&mut shell, b"3 3 3 o ");
    assert_eq!(status, Some(2));
    assert!(error.contains("cannot write the move"), "{error}");
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
fn it_searches_within_16_mb() {
    let mut shell = Command::new("sh");
    shell.args(["-c", "ulimit -v 16384; exec \"$0\"", SOLUTION]);
    let (status, moves, error) = run(&mut shell, b"10 10 5 x 5 5");
    assert_eq!((status, moves.lines().count()), (Some(0), 1), "{error}");
}
