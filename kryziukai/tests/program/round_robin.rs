//! A class's round robin goes on whatever is wrong with some of the programs.

use crate::support::{assert_refuses, contest, program, summary};
use serde_json::{Value, json};
use std::fs;
use tempfile::{TempDir, tempdir};

/// Takes the first free cell of 3×3, until its input ends or it has moved three times.
const PUPIL: &str = "#include <stdio.h>
int main(void) {
    int taken[9] = {0}, x, y;
    char mark;
    if (scanf(\"%*d %*d %*d %c\", &mark) != 1) return 1;
    for (int turn = 0; turn < 3; turn++) {
        if (turn > 0 || mark == 'x') {
            if (scanf(\"%d %d\", &x, &y) != 2) return 0;
            taken[3 * y + x - 4] = 1;
        }
        int cell = 0;
        while (taken[cell]) cell++;
        taken[cell] = 1;
        printf(\"%d %d\\n\", cell % 3 + 1, cell / 3 + 1);
        fflush(stdout);
    }
    return 0;
}
";

fn class() -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("anna.c"), PUPIL).unwrap();
    fs::write(folder.path().join("benas.c"), "int main( {").unwrap();
    folder
}

#[test]
fn a_program_that_does_not_compile_or_start_is_last_with_its_error() {
    let class = class();
    let round_robin = |concurrency| {
        let arguments = format!(
            "match 3 3 3 --games 4 --nodes 1 --concurrency {concurrency} \
             --player ./absent --player . --player first-free --player engine"
        );
        let mut command = program(&arguments);
        command.current_dir(&class);
        command
    };
    for concurrency in [1, 4] {
        let table = summary(round_robin(concurrency));
        let rows = table["standings"].as_array().unwrap();
        let column = |key| Value::from_iter(rows.iter().map(|row| row[key].clone()));
        let players = ["engine", "first-free", "anna.c", "./absent", "benas.c"];
        assert_eq!(column("player"), json!(players));
        assert_eq!(column("rank"), json!([1, 2, 3, 4, 4]));
        assert_eq!(column("games"), json!([8, 8, 8, 0, 0]));
        let error = |row: usize| rows[row]["error"].as_str();
        assert_eq!(error(2), None);
        assert!(error(3).unwrap().starts_with("cannot be started: "));
        assert!(error(4).unwrap().starts_with("does not compile: "));
    }
    let text = String::from_utf8(round_robin(1).output().unwrap().stdout).unwrap();
    assert!(
        text.contains("\nNo games: benas.c does not compile: "),
        "{text}"
    );
}

#[test]
fn games_against_a_program_that_turns_out_not_to_start_do_not_count() {
    // As x, the first player forfeits before its opponent has been started.
    let arguments = "3 3 3 --games 2 --nodes 1";
    let mut command = contest(arguments, ["echo junk", "./absent"]);
    command.args(["--player", "random"]);
    let table = summary(command);
    assert_eq!(table["games"], 2);
    assert_eq!(table["standings"][2]["player"], "./absent");
    assert_eq!(table["standings"][2]["wins"], 0);
}

#[test]
fn without_two_programs_that_start_there_is_no_match() {
    let class = class();
    for (players, cause) in [
        ("--player .", "player \"benas.c\" does not compile: "),
        (
            "--player ./absent --player benas.c --player easy",
            "; player \"benas.c\" does not compile: ",
        ),
    ] {
        let mut command = program(&format!("match 3 3 3 --nodes 1 {players}"));
        command.current_dir(&class);
        assert_refuses(command, b"", cause);
    }
}

#[test]
fn play_names_a_compilers_error_or_a_folder_before_it_opens_the_screen() {
    let class = class();
    for (player, cause) in [("benas.c", "does not compile: "), (".", "is a folder")] {
        let mut command = program(&format!("play --o {player}"));
        command.current_dir(&class);
        assert_refuses(command, b"", cause);
    }
}

#[test]
fn a_crash_after_the_game_is_an_incident_and_the_result_stands() {
    let player = "read game; read mark; echo 2 2; echo oops >&2; exit 3";
    // The referee waits only a moment for the exit, which a loaded machine may miss.
    let summaries =
        (0..20).map(|_| summary(contest("3 3 1 --games 1 --nodes 1", [player, "easy"])));
    let reason = "crashed after the game (exit status: 3, after \"oops\")";
    let mut summaries = summaries.filter(|summary| summary["incidents"][0]["reason"] == reason);
    let summary = summaries.next().unwrap();
    assert_eq!([&summary["wins"], &summary["forfeits"]], [1, 0]);
    assert_eq!(summary["incidents"][0]["forfeit"], false);
}
