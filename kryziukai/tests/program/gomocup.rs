//! The Gomocup protocol over real pipes.

use crate::support::{PROGRAM, contest, eventually, program, summary};
use std::env::consts::EXE_SUFFIX;
use std::io::{self, BufRead, BufReader, Write};
use std::process::Child;
use std::thread;
use std::time::Duration;

#[test]
fn a_pbrain_answers_every_command_however_soon_it_comes() {
    let folder = tempfile::tempdir().unwrap();
    let pbrain = folder.path().join(format!("pbrain-kryziukai{EXE_SUFFIX}"));
    #[cfg(unix)]
    std::os::unix::fs::symlink(PROGRAM, &pbrain).unwrap();
    #[cfg(windows)]
    std::fs::copy(PROGRAM, &pbrain).unwrap();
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

/// A brain that is asked to think for ten minutes, and in the same breath is told `more`.
fn thinking(more: &str) -> (Child, impl Iterator<Item = io::Result<String>> + use<>) {
    let mut brain = program("gomocup").spawn().unwrap();
    let mut output = BufReader::new(brain.stdout.take().unwrap()).lines();
    let stones = "0,0,1\n9,9,2\n0,9,1\n9,1,2\n";
    let input = format!("START 10\nINFO timeout_turn 600000\nBOARD\n{stones}DONE\n{more}");
    let mut pipe = brain.stdin.as_ref().unwrap();
    pipe.write_all(input.as_bytes()).unwrap();
    assert_eq!(output.next().unwrap().unwrap(), "OK");
    (brain, output)
}

/// Checks that the brain ends well, long before its time is up, and has printed this many moves.
#[track_caller]
fn assert_ends(
    (mut brain, output): (Child, impl Iterator<Item = io::Result<String>>),
    moves: usize,
) {
    let has_ended = eventually(|| brain.try_wait().unwrap().is_some());
    brain.kill().unwrap();
    assert!(has_ended && brain.wait().unwrap().success());
    let replies: Vec<_> = output.map(Result::unwrap).collect();
    assert!(replies.len() == moves && replies.iter().all(|reply| reply.contains(',')));
}

#[test]
fn end_stops_the_thinking_and_no_move_follows() {
    let (brain, output) = thinking("");
    thread::sleep(Duration::from_secs(2));
    writeln!(brain.stdin.as_ref().unwrap(), "END").unwrap();
    assert_ends((brain, output), 0);
}

#[test]
fn a_script_that_ends_at_once_still_gets_its_move() {
    assert_ends(thinking("END\n"), 1);
}

#[test]
fn stop_and_yxstop_get_the_move_at_once() {
    for command in ["STOP", "YXSTOP"] {
        let (mut brain, output) = thinking("");
        writeln!(brain.stdin.take().unwrap(), "{command}").unwrap();
        assert_ends((brain, output), 1);
    }
}

#[test]
fn a_depth_without_a_clock_is_not_cut_at_the_default_time() {
    let mut brain = program("gomocup").spawn().unwrap();
    let mut input = brain.stdin.take().unwrap();
    writeln!(input, "START 10\nINFO max_depth 90\nBEGIN").unwrap();
    drop(input);
    thread::sleep(Duration::from_secs(2));
    let has_ended = brain.try_wait().unwrap().is_some();
    brain.kill().unwrap();
    let output = brain.wait_with_output().unwrap().stdout;
    assert!(!has_ended && b"OK\n".starts_with(&output));
}

#[test]
fn with_too_little_time_it_says_once_that_the_guarantee_is_off() {
    let remarks = |limits: &str| {
        let input = format!("START 8\nINFO max_node 100\n{limits}\nBEGIN\nRESTART\nBEGIN\n");
        let mut brain = assert_cmd::Command::from_std(program("gomocup"));
        String::from_utf8(brain.write_stdin(input).unwrap().stderr).unwrap()
    };
    let warning = "kryziukai: the guarantee is off: (8,8,5) needs 100 ms a move, and has 20\n";
    assert_eq!(remarks("INFO timeout_turn 20"), warning);
    assert_eq!(remarks("INFO time_left 340"), warning);
    assert_eq!(remarks("INFO timeout_turn 60000"), "");
}
