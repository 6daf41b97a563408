//! The judge's protocol, on readers and writers in memory.

use kryziukai_engine::judge::{Budget, Error, Lines, Session, Settings};
use kryziukai_rules::notation::{parse_game, parse_moves};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::io::{self, BufRead, BufReader, Read};

/// What a session printed, and how it ended.
struct Transcript {
    moves: String,
    remarks: String,
    ending: Result<(), Error>,
}

fn settings(opening: &str) -> Settings {
    Settings {
        budget: Budget::new(None, Some(200)),
        opening: opening.into(),
        ..Settings::default()
    }
}

fn converse(settings: Settings, input: impl BufRead) -> Transcript {
    let mut moves = Vec::new();
    let mut remarks = Vec::new();
    let ending = Session::new(settings, input, &mut moves, &mut remarks).play();
    let [moves, remarks] = [moves, remarks].map(|bytes| String::from_utf8(bytes).unwrap());
    Transcript {
        moves,
        remarks,
        ending,
    }
}

fn complaint(opening: &str, input: impl BufRead) -> String {
    converse(settings(opening), input)
        .ending
        .unwrap_err()
        .to_string()
}

/// On 3×3, o is to move and cannot stop both 3,1 and 1,3.
const FORK: &str = "1,1 2,2 2,1 3,3 1,2";

#[test]
fn input_is_read_however_it_was_saved() {
    for input in [
        "3 3 3\no\n3 1\n",
        "3 3 3\no\n3 1",
        "\u{feff}3 3 3\r\nO\r\n3 1\r\n",
        "3 3 3\r0\r3,1\r",
        "\n \n\t3  3\t3 \n\no\u{a0}\n\n+3, 01\n",
        "3\n3\n3\no\n3\n1\n",
        "3 3 3 o 3 1",
        "3 3\n3 o 3\n\n1",
        "3 3 3\r\no\r\n3 1\x1a",
        "3 3 3\n\u{43e}\n3 1\n",
        "3 3 3\n\u{41e}\n3 1\n",
        "3 3 3\no\n3 1\nnothing is read after the game",
    ] {
        let transcript = converse(settings(FORK), input.as_bytes());
        transcript.ending.unwrap();
        assert_eq!(
            (&*transcript.moves, &*transcript.remarks),
            ("1 3\n", ""),
            "{input:?}"
        );
    }
}

#[test]
fn the_input_may_end_anywhere() {
    for input in [
        "",
        "\n",
        "3 3 3\n",
        "3 3 3\nX\n",
        "3 3 3 \u{445}",
        "3 3 3 \u{425}\r\n\x1a",
    ] {
        let transcript = converse(settings(""), input.as_bytes());
        assert!(
            transcript.ending.is_ok() && transcript.moves.is_empty(),
            "{input:?}"
        );
    }
}

#[test]
fn bad_input_is_named_with_its_line() {
    for (input, expected) in [
        ("11 3 3", "line 1: the width must be from 3 to 10, not 11"),
        ("\r\n\r\n3 2 3", "line 3: the height must be from 3 to 10"),
        ("11\n3\n3", "line 1: the width"),
        ("3\n11\n3", "line 2: the height"),
        ("3\n3\n0", "line 3: K must"),
        ("3\nthree\n3", "line 2: expected three whole numbers"),
        ("3 3", "line 1: expected three whole numbers"),
        (",\n,\n,\n,", "line 3: expected three whole numbers"),
        ("3 3 3 o\n4\n1", "line 2: cell 4,1 is outside"),
        ("3 3 3 o\n1\n4", "line 3: cell 1,4 is outside"),
        ("3 3 0", "line 1: K must be at least 1"),
        ("3 3 -3", "line 1: expected three whole numbers, W H K"),
        ("3 3 3\n\x1b", "line 2: expected the opponent's mark"),
        ("3 3 3\no\n2 2", "line 3: cell 2,2 is taken"),
        ("3 3 3\no\n0 1", "line 3: cell 0,1 is outside the board"),
        ("3 3 3\no\n1", "line 3: expected a move, column and row"),
    ] {
        let complaint = complaint(FORK, input.as_bytes());
        assert!(complaint.starts_with(expected), "{complaint}");
    }
    assert_eq!(
        complaint("1,1 1,1", &b"3 3 3"[..]),
        "--moves: cell 1,1 is taken"
    );
}

#[test]
fn an_endless_line_is_refused() {
    let endless = BufReader::new(b"3 3 3\n".chain(io::repeat(b' ')));
    assert_eq!(
        complaint("", endless),
        "line 2: the line is longer than 4096 bytes"
    );
}

#[test]
fn two_moves_may_share_a_line() {
    // x's first move threatens the top row, so our first answer is forced.
    let transcript = converse(settings("1,1 1,2"), &b"3 3 3 x\n2 1 2 2\n"[..]);
    transcript.ending.unwrap();
    assert!(transcript.moves.starts_with("3 1\n") && transcript.moves.lines().count() == 2);
}

#[test]
fn other_encodings_are_named_and_not_quoted() {
    let utf_16: Vec<_> = "3 3 3\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let marked = [&[0xff, 0xfe], &utf_16[..]].concat();
    for (input, line) in [(&utf_16[..], 1), (&marked, 1), (b"3 3 3\n\xee\n", 2)] {
        let complaint = complaint("", input);
        assert!(complaint.starts_with(&format!("line {line}: ")));
        assert!(complaint.ends_with("the input is not UTF-8 text"));
    }
}

#[test]
fn blank_lines_have_a_limit() {
    for blank in ["\n", "\r\n", " \r"] {
        let input = |count| format!("3 3 3\n{}", blank.repeat(count));
        for rest in ["", "x"] {
            let input = input(10_000) + rest;
            converse(settings(""), input.as_bytes()).ending.unwrap();
        }
        assert_eq!(
            complaint("", input(10_001).as_bytes()),
            "line 10002: over 10000 blank lines in a row"
        );
    }
}

#[test]
fn a_person_is_asked_again() {
    let input = format!(
        "3 3 x o\n{}\n3 3\n3\nme\no\n1 1 2 2\n3 1\n",
        "?".repeat(10_000)
    );
    let transcript = converse(
        Settings {
            interactive: true,
            ..settings(FORK)
        },
        input.as_bytes(),
    );
    transcript.ending.unwrap();
    assert_eq!(transcript.moves, "1 3\n");
    assert_eq!(transcript.remarks.matches("Type the width").count(), 3);
    assert!(transcript.remarks.contains("So far 3 3; type the rest\n"));
    assert!(transcript.remarks.contains("cell 1,1 is taken\n"));
    assert!(!transcript.remarks.contains("cell 2,2"));
    assert!(
        transcript
            .remarks
            .ends_with("x x o\nx o .\nx . o\nx wins\n")
    );
}

#[test]
fn k_has_no_upper_bound() {
    let transcript = converse(settings(""), &b"3 3 99999999999999999999999\no\n"[..]);
    assert_eq!(transcript.moves.lines().count(), 1);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn lines_agree_with_splitting(text in "[ab \r\n]{0,40}") {
        let expected = text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
        prop_assert!(Lines::new(text.as_bytes()).map(Result::unwrap).eq(expected));
    }

    #[test]
    fn arbitrary_bytes_get_one_plain_line(start in "(|4 4 3\n|4 4 3\nx\n)", bytes: Vec<u8>) {
        if let Err(error) = converse(settings(""), start.as_bytes().chain(&bytes[..])).ending {
            let message = error.to_string();
            prop_assert!(message.starts_with("line ") && !message.contains(char::is_control));
        }
    }

    #[test]
    fn an_accepted_opening_is_played_as_written(text in "([0-4],[0-4] ){0,6}|\\PC*") {
        if let Ok(board) = parse_moves(parse_game("4 4 3").unwrap(), &text) {
            let written: String = board.moves().iter().map(|cell| format!("{cell} ")).collect();
            prop_assert_eq!(written.trim(), text.trim_matches([' ', ',']));
        }
    }
}
