//! The visualiser, as a person sees it.

use crate::support::{Terminal, assert_refuses, on_terminal, program};
#[cfg(unix)]
use crate::support::{contest, is_alive, process_ids, signal, summary};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const END: &str = "\x1b[F";

/// `play` with these options, separated by spaces, and then with `more`.
fn play(options: &str, more: &[&str]) -> Terminal {
    let options: Vec<_> = options.split_whitespace().collect();
    let terminal = on_terminal(&[&["play"], &options[..], more].concat());
    terminal.expect("Quit");
    terminal
}

/// Where a cell of the ruled board lies on the screen.
fn cell(column: usize, row: usize) -> (usize, usize) {
    (4 * column + 1, 2 * row)
}

#[test]
#[cfg_attr(windows, ignore = "Wine has no pseudo-console")]
fn a_whole_game_is_played_by_mouse() {
    let mut terminal = play("--o first-free", &[]);
    for column in 6..=9 {
        terminal.click(cell(column, 10));
        terminal.expect(&format!(" 1 │{}[O]", " O │".repeat(column - 6)));
    }
    terminal.click(cell(10, 10));
    terminal.expect("x wins");
    terminal.expect("10 │   │   │   │   │   │*X*│*X*│*X*│*X*│[X]│");
    terminal.click(terminal.expect("Undo"));
    terminal.expect("x to move");
    terminal.click(terminal.expect("Quit"));
    assert!(terminal.ending().success());
}

#[test]
#[cfg_attr(windows, ignore = "Wine has no pseudo-console")]
fn two_people_play_by_keys_with_hints() {
    let terminal = play("3 3 3 --o human --nodes 1000", &[]);
    terminal.press(&format!("\r\r{UP}{UP} {LEFT}\r{DOWN}\r"));
    terminal.expect(" 2 │[O]│ X │   │");
    terminal.press("h");
    terminal.expect("hint: 3,3");
    terminal.expect("proved win in 1 for x");
    terminal.press("\r");
    terminal.expect("x wins");
}

#[test]
#[cfg_attr(windows, ignore = "Wine has no pseudo-console")]
fn the_engine_shows_its_verdict() {
    let terminal = play("3 3 3 --x engine --nodes 100000", &["--moves", "2,2 2,1"]);
    terminal.expect("Engine: proved win in 2 for x");
    let terminal = play("3 3 4 --x engine --nodes 100000", &[]);
    terminal.expect("Engine: proved draw");
    let terminal = play("--x engine --nodes 100", &[]);
    terminal.expect("Engine: estimate");
}

#[test]
#[cfg_attr(windows, ignore = "Wine has no pseudo-console")]
fn a_new_game_takes_another_size_and_other_players() {
    let terminal = play("", &[]);
    terminal.press(&format!(
        "n{LEFT}{LEFT}{DOWN}{LEFT}{DOWN}{RIGHT}{DOWN}{DOWN}{RIGHT}\r"
    ));
    terminal.expect("8×9, 6 in a row");
    terminal.expect("O medium");
}

#[test]
#[cfg_attr(windows, ignore = "Wine has no pseudo-console")]
fn two_programs_can_be_watched() {
    let terminal = play("3 3 2 --x first-free --o first-free", &[]);
    terminal.expect("o wins");
    terminal.press("u");
    terminal.expect("Paused");
}

#[cfg(unix)]
#[test]
fn remarks_and_fouls_appear_as_plain_text() {
    let terminal = play("3 3 3 --x", &[r"printf 'hi\033[2J\n' >&2; echo junk; cat"]);
    terminal.expect(r"hi\u{1b}[2J");
    terminal.expect("o wins: x forfeits");
    terminal.expect("x printed something that is not a move");
}

#[cfg(unix)]
#[test]
fn undo_leads_a_program_through_the_game_again() {
    let terminal = play(
        "4 4 4 --o",
        &["read game; read mark; for row in 1 2 3 4; do read move; echo 4 $row; done"],
    );
    for (column, row) in [(1, 1), (2, 2)] {
        terminal.click(cell(column, row));
        terminal.expect(&format!(
            " {row} │{} X │{}[O]",
            "   │".repeat(row - 1),
            "   │".repeat(3 - row)
        ));
    }
    terminal.press("u");
    terminal.click(cell(3, 2));
    terminal.expect(" 2 │   │   │ X │[O]│");
}

#[cfg(unix)]
#[test]
fn it_responds_and_can_be_resized_while_a_program_thinks() {
    let list = tempfile::NamedTempFile::new().unwrap();
    let mut terminal = play(
        "--nodes 1 --x",
        &[&format!("echo $$ >{:?}; sleep 100", list.path())],
    );
    let ids = process_ids(list.path(), 1);
    terminal.expect("x is thinking");
    terminal.resize(50, 13);
    terminal.expect("10  · · · · · · · · · ·");
    terminal.resize(20, 4);
    terminal.expect("larger");
    terminal.resize(80, 24);
    terminal.press("n");
    terminal.expect("Player o");
    terminal.press("\x03");
    assert!(terminal.ending().success() && !ids.iter().any(is_alive));
}

#[test]
#[cfg_attr(windows, ignore = "Wine has no pseudo-console")]
fn a_key_that_comes_with_a_resize_is_not_lost() {
    let terminal = play("3 3 3 --o human", &[]);
    for (columns, key, turn) in [(81, "\r", "o to move"), (80, "u", "x to move")].repeat(100) {
        terminal.resize(columns, 24);
        // The signal has to be first, but only just.
        std::thread::yield_now();
        terminal.press(key);
        terminal.expect(turn);
    }
}

#[cfg(unix)]
#[test]
fn a_signal_restores_the_terminal() {
    let mut terminal = play("", &[]);
    signal("TERM", terminal.id());
    assert_eq!(terminal.ending().exit_code(), 143);
}

#[cfg(unix)]
#[test]
fn a_record_can_be_stepped_through() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    let mut command = contest(
        "3 3 3 --games 2 --nodes 1",
        ["first-free", "echo 3 3; echo junk; cat"],
    );
    command.args(["--record", path]);
    summary(command);
    let terminal = play("--replay", &[path]);
    terminal.press(&format!("{RIGHT}{RIGHT}{LEFT}"));
    terminal.expect("Game 1 of 2, move 1 of 3");
    terminal.expect(" 1 │[X]│");
    terminal.press(&format!("{DOWN}{END}"));
    terminal.expect("Game 2 of 2, move 2 of 2");
    terminal.expect("o wins: x forfeits");
}

#[test]
#[cfg_attr(windows, ignore = "Wine has no pseudo-console")]
fn a_record_of_format_1_still_opens() {
    let terminal = play("--replay tests/records/format-1.jsonl", &[]);
    terminal.expect("Game 1 of 5");
    for ending in [
        "x wins",
        "A draw: every line",
        "A draw",
        "x wins: o forfeits",
        "did not end",
    ] {
        terminal.expect(" to move");
        terminal.press(END);
        terminal.expect(ending);
        terminal.press(DOWN);
    }
}

#[test]
fn what_cannot_be_shown_is_refused() {
    assert_refuses(program("play"), b"", "needs a terminal");
    for (length, cause) in [(2 << 20, "line 1: the line is longer"), (0, "no games")] {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len(length).unwrap();
        let mut replay = program("play --replay");
        replay.arg(file.path());
        assert_refuses(replay, b"", cause);
    }
}
