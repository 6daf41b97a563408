//! The interactive program: its parser, and the real binary over pipes and a terminal.

mod common;

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};

use assert_cmd::assert::Assert;
use proptest::prelude::*;
use zga::judge::{Error, Session};

const PROGRAM: &str = env!("CARGO_BIN_EXE_zgadywanka");

fn answer(input: impl Into<Vec<u8>>) -> Assert {
    assert_cmd::Command::new(PROGRAM)
        .write_stdin(input)
        .assert()
}

fn start(input: impl Into<Stdio>) -> Child {
    let mut command = Command::new(PROGRAM);
    command
        .stdin(input)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn a_new_game_starts_after_every_nine() {
    let game = "0.5\n0.05\n0.95\n0.3\n0.7\n0.2\n0.8\n0.4\n0.6\n";
    answer(game.repeat(5000))
        .success()
        .stdout("5\n1\n9\n3\n7\n2\n8\n4\n6\n".repeat(5000));
}

#[test]
fn the_way_of_typing_changes_nothing() {
    let input = "\u{feff}0,5\r\n\r\n \t5E-2  \n\n+.95\u{a0}\n3,0e-1";
    answer(input).success().stdout("5\n1\n9\n3\n").stderr("");
    answer("").success().stdout("");
}

#[test]
fn numbers_are_read_within_and_across_lines() {
    for input in [
        "0.5 0.05 0.95",
        "0.5\t0.05\n0.95 \n",
        "0.5\r0.05\r0.95\r",
        "0,5\u{a0}0,05\u{2003}0,95",
        "0.5\r\n0.05\r\n0.95\r\n\x1a",
        "0.5\n0.05\n0.95\x1a",
    ] {
        answer(input).success().stdout("5\n1\n9\n").stderr("");
    }
    let one_long_line = "0.5 0.05 0.95 0.3 0.7 0.2 0.8 0.4 0.6 ".repeat(1000);
    answer(one_long_line)
        .success()
        .stdout("5\n1\n9\n3\n7\n2\n8\n4\n6\n".repeat(1000));
}

#[test]
fn lines_are_counted_whatever_ends_them() {
    for end in ["\n", "\r\n", "\r"] {
        let run = answer(["0.5", "", "0.05 2 0.3", ""].join(end)).code(2);
        run.stdout("5\n1\n")
            .stderr("zgadywanka: line 3: 2 is outside (0, 1)\n");
    }
}

#[test]
fn ten_thousand_blank_lines_pass_and_endless_ones_are_refused() {
    for blank in ["\n", "\r\n", "\r", " \u{a0}\x1a\n"] {
        let gap = blank.repeat(10_000);
        answer(format!("{gap}0.5{blank}{gap}0.05"))
            .success()
            .stdout("5\n1\n");
        let refusal = "zgadywanka: line 10002: over 10000 blank lines in a row\n";
        answer(format!("0.5{blank}{gap}{blank}0.05"))
            .code(2)
            .stdout("5\n")
            .stderr(refusal);
    }
    assert!(Session::new(io::repeat(b'\n'), io::sink()).serve().is_err());
}

#[test]
fn after_a_mistake_the_game_goes_on_from_the_next_line() {
    let mut answers = Vec::new();
    let mut session = Session::new(&b"0.5 7 0.3 x\n0.05"[..], &mut answers);
    assert!(matches!(
        session.serve(),
        Err(Error::BadLine { line: 1, .. })
    ));
    session.serve().unwrap();
    drop(session);
    assert_eq!(answers, b"5\n1\n");
}

#[test]
fn a_bad_line_is_named_after_the_answers_so_far() {
    for (line, cause) in [
        (&b"1"[..], "1 is outside (0, 1)"),
        (b"0", "0 is outside (0, 1)"),
        (b"-0,5", "-0,5 is outside (0, 1)"),
        (b"NaN", "\"NaN\" is not a number (like 0.25)"),
        (b"0.1,0.2", "\"0.1,0.2\" is not a number (like 0.25)"),
        (
            b"0\0.\x005\0",
            "not a number: the input is not ASCII or UTF-8 text",
        ),
        (
            b"0.5\xa0",
            "not a number: the input is not ASCII or UTF-8 text",
        ),
        (
            b"\xff\xfe",
            "not a number: the input is not ASCII or UTF-8 text",
        ),
    ] {
        let message = format!("zgadywanka: line 3: {cause}\n");
        answer([b"0.5\n\n", line, b"\n0.1\n"].concat())
            .code(2)
            .stdout("5\n")
            .stderr(message);
    }
}

#[test]
fn a_number_may_have_4096_bytes_and_an_endless_one_is_refused() {
    answer(format!("{:>4096}\r\n", 0.5)).success().stdout("5\n");
    answer(format!(" {:>4096}\r\n", 0.5)).code(2).stdout("");
    let endless = Session::new(io::repeat(b' '), io::sink()).serve();
    assert_eq!(
        endless.unwrap_err().to_string(),
        "line 1: too long: over 4096 bytes"
    );
}

#[test]
fn a_wrong_option_is_quoted_without_its_control_characters() {
    let output = Command::new(PROGRAM).arg("--a\rb").output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(message.contains(r"'--a\rb'"), "{message:?}");
}

#[test]
fn an_answer_is_written_before_the_program_waits() {
    let mut child = start(Stdio::piped());
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (sent, rank) in [
        ("0.5\n", "5"),
        ("0.05\n\n", "1"),
        ("0.95\n0.", "9"),
        ("3\r", "3"),
        ("\n0.7 ", "7"),
    ] {
        input.write_all(sent.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), rank);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_output_ends_it_quietly() {
    let mut child = start(Stdio::piped());
    drop(child.stdout.take());
    let mut input = child.stdin.take().unwrap();
    while input.write_all(b"0.5\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
#[cfg(unix)]
fn a_person_at_a_terminal_is_asked_again() {
    let mut terminal = test_terminal::Terminal::start(&Command::new(PROGRAM));
    terminal.read_until("Ctrl-D ends\r\n");
    for (typed, reply) in [
        ("0.5", "5"),
        ("7", "zgadywanka: 7 is outside (0, 1); try again"),
        ("0.05", "1"),
    ] {
        terminal.press(&format!("{typed}\r"));
        terminal.read_until(&format!("{typed}\r\n{reply}\r\n"));
    }
    terminal.press("\x04");
    assert!(terminal.ending().success());
}

fn plausible_bytes() -> impl Strategy<Value = Vec<u8>> {
    let near_misses = "(0[.,][0-9]{1,3}\r?\n|[-+0-9.,eE \t\n]){0,20}".prop_map(String::into_bytes);
    prop_oneof![any::<Vec<u8>>(), near_misses]
}

proptest! {
    #![proptest_config(common::seeded())]

    #[test]
    fn any_input_gets_ranks_and_at_most_a_message_of_one_line(bytes in plausible_bytes()) {
        let mut output = Vec::new();
        if let Err(error) = Session::new(&bytes[..], &mut output).serve() {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
        prop_assert!(output.chunks(2).all(|line| matches!(line, [b'1'..=b'9', b'\n'])));
    }

    #[test]
    fn any_input_has_the_same_outcome_however_it_is_cut(
        bytes in plausible_bytes(),
        cut: prop::sample::Index,
    ) {
        let serve = |input: &mut dyn Read| {
            let mut output = Vec::new();
            let outcome = Session::new(input, &mut output).serve().map_err(|it| it.to_string());
            (outcome, output)
        };
        let (head, tail) = bytes.split_at(cut.index(bytes.len() + 1));
        prop_assert_eq!(serve(&mut head.chain(tail)), serve(&mut &bytes[..]));
    }
}
