//! Junk, endless input, little memory, and streams that close.

use crate::support::program;
#[cfg(target_os = "linux")]
use crate::support::{assert_refuses, in_shell};
use std::io::{BufRead, BufReader, Write};

// Only Linux enforces a cap on the address space.
#[cfg(target_os = "linux")]
#[test]
fn endless_junk_is_refused_in_256_mb() {
    for arguments in ["", "gomocup", "play --replay /dev/stdin"] {
        for (source, cause) in [
            ("yes 1 | tr -d '\\n'", "line 1: the line is longer"),
            ("yes \"$(printf '\\377\\1')\"", "line 1"),
            ("yes ''", "line 10001: over 10000 blank lines"),
            ("yes junk", "line 1"),
        ] {
            let script = format!("ulimit -v 262144; ({source}) 2>&- | \"$0\" {arguments}");
            assert_refuses(in_shell(&script), b"", cause);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_whole_game_fits_in_128_mb() {
    let player = r#"ulimit -v 131072; exec '$0' --nodes 20000"#;
    let script = format!(
        r#""$0" match 10 10 5 --player "{player}" --player medium --games 1 --nodes 1 --seed 1"#
    );
    let printed = String::from_utf8(in_shell(&script).output().unwrap().stdout).unwrap();
    assert!(printed.contains("Losses: 0  Forfeits: 0"), "{printed}");
}

#[test]
fn bad_arguments_are_named_with_control_characters_escaped() {
    for (arguments, cause) in [
        ("--time-ms 0", "invalid value '0' for '--time-ms <N>'"),
        ("--nodes 1.000", "ambiguous"),
        ("--time 10", "'--time-ms'"),
        ("match 3 3 3", "--player"),
        ("mach", "'match'"),
        ("--nodes 1\x07", r"'1\u{7}'"),
        ("review --a\u{9b}", r"use '-- --a\u{9b}'"),
        ("match 3 3 3 --openings \x1b[2J", r"'\u{1b}[2J'"),
        ("audit 3 3 3 --player engine:\u{9b}", r"'engine:\u{9b}'"),
    ] {
        let output = program(arguments).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{message}");
        let has_control = message.contains(|c: char| c.is_control() && c != '\n');
        assert!(message.contains(cause) && !has_control, "{message:?}");
    }
}

#[test]
fn the_help_lists_a_pupils_commands_before_the_proof_tools() {
    let help = String::from_utf8(program("--help").output().unwrap().stdout).unwrap();
    let (first, rest) = help.split_once("\nProof tools:\n").unwrap();
    let lists = |text: &str, name| text.contains(&format!("\n  {name} "));
    for name in ["play", "audit", "review", "analyse", "match"] {
        assert!(lists(first, name), "{help}");
    }
    for name in ["check", "table", "verify"] {
        assert!(lists(rest, name) && !lists(first, name), "{help}");
    }
}

#[test]
fn a_stream_that_closes_in_mid_game_ends_it_quietly() {
    for (arguments, start, more) in [
        // The first answer is a forced block at 3,1.
        ("--nodes 1 --moves 1,1,2,2,2,1", "3 3 3\nx\n", "1 3\n"),
        ("gomocup", "START 9\n", "ABOUT\n"),
    ] {
        for closes_output in [false, true] {
            let mut child = program(arguments).spawn().unwrap();
            let mut input = child.stdin.take().unwrap();
            let mut output = BufReader::new(child.stdout.take().unwrap());
            input.write_all(start.as_bytes()).unwrap();
            assert!(output.read_line(&mut String::new()).unwrap() > 0);
            if closes_output {
                drop(output);
                input.write_all(more.as_bytes()).unwrap();
            }
            drop(input);
            let ending = child.wait_with_output().unwrap();
            assert!(
                ending.status.success() && ending.stderr.is_empty(),
                "{ending:?}"
            );
        }
    }
}

#[test]
fn a_match_that_nobody_reads_ends_quietly() {
    let mut child = program("match 3 3 3 --player easy --player easy --games 1000000000 --show")
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let ending = child.wait_with_output().unwrap();
    assert!(
        ending.status.success() && ending.stderr.is_empty(),
        "{ending:?}"
    );
}
