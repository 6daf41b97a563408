//! The Gomocup protocol over real pipes.

use crate::support::{PROGRAM, assert_refuses, contest, program, summary};
use std::os::unix::fs::symlink;

#[test]
fn a_pbrain_answers_every_command_however_soon_it_comes() {
    let folder = tempfile::tempdir().unwrap();
    let pbrain = folder.path().join("pbrain-kryziukai");
    symlink(PROGRAM, &pbrain).unwrap();
    let stones = "0,3,1\n0,4,2\n1,3,1\n2,8,2\n2,3,1\n5,9,2\n3,3,1\n9,9,2\n";
    let round = format!("BOARD\n{stones}DONE\nTAKEBACK 4,3\nRESTART\n");
    let input = format!(
        "START 10\nINFO timeout_turn 50\n{}END\nABOUT\n",
        round.repeat(20)
    );
    let ending = assert_cmd::Command::new(pbrain).write_stdin(input).assert();
    ending
        .success()
        .stdout(format!("OK\n{}", "4,3\nOK\nOK\n".repeat(20)));
}

#[test]
fn our_referee_and_our_brain_understand_each_other() {
    let brain = format!("gomocup:'{PROGRAM}' gomocup");
    for arguments in ["9 9 5", "10 7 5 --openings 3"] {
        let arguments = format!("{arguments} --games 2 --nodes 500 --seed 1");
        let summary = summary(contest(&arguments, [&brain, "random"]));
        assert_eq!([&summary["wins"], &summary["forfeits"]], [2, 0]);
    }
}

#[test]
fn junk_is_refused() {
    assert_refuses(
        program("gomocup"),
        b"START 9\n\0\0\n",
        "line 2: the input is not text",
    );
    assert_refuses(
        program("gomocup"),
        &[b'a'; 5000],
        "line 1: the line is longer",
    );
}
