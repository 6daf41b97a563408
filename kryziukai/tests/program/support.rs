//! Running the program.

use serde_json::{Value, json};
use std::process::{Command, Stdio};

pub use test_terminal::{Terminal, eventually};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_kryziukai");

/// No clock, so that a loaded machine cannot turn one foul into another.
pub const UNTIMED: &str = "--nodes 1";

/// The program with these arguments, separated by spaces, and pipes for its three streams.
pub fn program(arguments: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command
        .args(arguments.split_whitespace())
        .stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The program on a terminal of its own.
pub fn on_terminal(arguments: &[&str]) -> Terminal {
    Terminal::start(Command::new(PROGRAM).args(arguments))
}

/// A shell script, in which `$0` is the program.
#[cfg(unix)]
pub fn in_shell(script: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", script, PROGRAM]);
    command
}

/// A match between two players.
pub fn contest(arguments: &str, players: [&str; 2]) -> Command {
    let mut command = program(&format!("match {arguments}"));
    command.args(["--player", players[0], "--player", players[1]]);
    command
}

/// The JSON summary of a match that must succeed.
pub fn summary(mut contest: Command) -> Value {
    let output = contest.arg("--json").output().unwrap();
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Checks that the program ends with status 2 and an error that holds `cause`. That is one line,
/// unless it is about the arguments: then clap adds how to get help.
#[track_caller]
pub fn assert_refuses(command: Command, input: &[u8], cause: &str) {
    let output = assert_cmd::Command::from_std(command)
        .write_stdin(input)
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    let error = message.trim_end_matches("\nFor more information, try '--help'.\n");
    assert_eq!(
        (output.status.code(), error.lines().count()),
        (Some(2), 1),
        "{message}"
    );
    assert!(error.contains(cause), "{message}");
}

/// Checks that a mock forfeits both games of a pair, and that the reason is given.
#[track_caller]
pub fn assert_forfeits(options: &str, mock: &str, reason: &str) {
    let arguments = format!("9 9 5 --games 2 {options}");
    let summary = summary(contest(&arguments, ["first-free", mock]));
    let incident = &summary["incidents"][0];
    let counts = [&summary["wins"], &summary["forfeits"], &incident["games"]];
    assert_eq!(counts, [2, 2, 2], "{summary}");
    assert_eq!(incident["player"], json!("B"));
    let given = incident["reason"].as_str().unwrap();
    assert!(given.contains(reason), "{summary}");
}

/// Waits until a file lists this many process ids, one a line.
#[cfg(unix)]
pub fn process_ids(file: &std::path::Path, count: usize) -> Vec<String> {
    let text = || std::fs::read_to_string(file).unwrap_or_default();
    assert!(eventually(|| text().matches('\n').count() >= count));
    text().lines().map(String::from).collect()
}

/// Sends a signal, by its name, and tells whether the process was there.
#[cfg(unix)]
pub fn signal(name: &str, id: impl std::fmt::Display) -> bool {
    let mut kill = Command::new("sh");
    kill.args(["-c", &format!("kill -{name} {id} 2>/dev/null")]);
    kill.status().unwrap().success()
}

#[cfg(unix)]
pub fn is_alive(id: &String) -> bool {
    signal("0", id)
}
