//! Going on with a game that was left unfinished, against a program that takes no opening.

use crate::support::{PROGRAM, Terminal};
use serde_json::{Value, json};
use std::fs;
use std::process::Command;
use tempfile::{TempDir, tempdir};

/// As o, it fills the fourth column from the top.
const MINE: &str = "read game; read mark; for row in 1 2 3 4; do read move; echo 4 $row; done";

fn start(folder: &TempDir, command_line: &str) -> Terminal {
    let mut shell = Command::new("sh");
    shell.args(["-c", command_line]).current_dir(folder);
    let terminal = Terminal::start(&shell);
    terminal.expect("Quit");
    terminal
}

fn click(terminal: &Terminal, column: usize, row: usize) {
    terminal.click((4 * column + 1, 2 * row));
}

/// Makes a move in the first column, and waits for the answer in the fourth.
fn exchange(terminal: &Terminal, row: usize) {
    click(terminal, 1, row);
    terminal.expect(&format!(" {row} │ X │   │   │[O]│"));
}

fn saved_game(folder: &TempDir) -> Value {
    serde_json::from_slice(&fs::read(folder.path().join("-my games")).unwrap()).unwrap()
}

#[test]
fn the_printed_command_resumes_against_the_same_program() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("my 'own'"), MINE).unwrap();
    let player = r#"sh "my 'own'""#;
    let mut words = vec![PROGRAM, "play", "4", "4", "4", "--nodes", "7"];
    words.extend(["--o", player, "--save=-my games"]);
    let terminal = start(&folder, &shell_words::join(words));
    exchange(&terminal, 1);
    exchange(&terminal, 2);
    terminal.press("q");
    terminal.read_until("To go on:\r\n");
    let command = terminal.read_until("\r\n");
    assert!(command.contains(" --nodes 7 "), "{command}");

    let terminal = start(&folder, command.trim());
    exchange(&terminal, 3);
    click(&terminal, 1, 4);
    terminal.expect("x wins");
    let game = saved_game(&folder);
    assert_eq!([&game["x"], &game["o"]], ["human", player]);
    let moves = [[1, 1], [4, 1], [1, 2], [4, 2], [1, 3], [4, 3], [1, 4]];
    assert_eq!(game["moves"], json!(moves));
    assert_eq!(game["opening"], 4);
}

#[test]
fn if_the_program_now_plays_differently_the_game_goes_on_from_there() {
    let folder = tempdir().unwrap();
    let mut words = vec![PROGRAM, "play", "4", "4", "4", "--nodes", "7"];
    words.extend([
        "--moves",
        "1,1 2,2 3,3 2,3 3,4",
        "--o",
        MINE,
        "--save=-my games",
    ]);
    let terminal = start(&folder, &shell_words::join(words));
    terminal.expect(" 1 │ X │   │   │[O]│");
    exchange(&terminal, 2);
    exchange(&terminal, 3);
    click(&terminal, 1, 4);
    terminal.expect("x wins");
    let game = saved_game(&folder);
    assert_eq!(game["opening"], 1);
    assert_eq!(game["times_ms"].as_array().unwrap().len(), 6);
}
