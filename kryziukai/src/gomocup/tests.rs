//! Conversations with the brain.

use super::*;
use kryziukai_engine::player::Options;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::io::Cursor;

fn converse(commands: &[u8]) -> (Vec<String>, anyhow::Result<()>) {
    let input = [b"INFO max_node 200\n", commands].concat();
    let mut output = Vec::new();
    let ending = serve(
        Brain::new(Options::default()),
        Cursor::new(input),
        &mut output,
    );
    let output = String::from_utf8(output).unwrap();
    (output.lines().map(String::from).collect(), ending)
}

/// Checks the replies to commands separated by `;`. Each reply must start as expected.
#[track_caller]
fn expect(commands: &str, expected: &[&str]) {
    let (replies, ending) = converse(commands.replace(';', "\r\n").as_bytes());
    ending.unwrap();
    assert_eq!(replies.len(), expected.len(), "{replies:?}");
    for (reply, start) in replies.iter().zip(expected) {
        assert!(reply.starts_with(start), "{replies:?}");
    }
}

/// A 3×3 board on which only 2,2 is free, with us to move.
const NEARLY_FULL: &str = "START 3;BOARD;0,0,1;1,0,2;2,0,1;0,1,2;1,1,1;2,1,2;0,2,1;1,2,2;DONE";

#[test]
fn sizes_up_to_ten_are_accepted() {
    expect("START 10;rectstart 10,6;RESTART", &["OK"; 3]);
    expect(
        "START 15;RECTSTART 10,11;START 0;START;START x;RESTART;BEGIN",
        &["ERROR"; 7],
    );
}

#[test]
fn nothing_is_answered_after_end() {
    expect(
        "ABOUT;INFO folder /a b;PLAY 1,1;END;ABOUT",
        &["name=\"kryziukai\"", "UNKNOWN"],
    );
}

#[test]
fn a_board_may_list_its_stones_in_any_order() {
    expect(NEARLY_FULL, &["OK", "2,2"]);
    expect(
        "RECTSTART 4,3;BOARD;0,0,1;1,0,1;2,0,1;0,1,1;1,1,1;2,1,2;0,2,2;1,2,2;2,2,2;3,0,2;3,2,2;DONE",
        &["OK", "3,1"],
    );
}

#[test]
fn a_move_can_be_taken_back_and_made_again() {
    let again = "TAKEBACK 2,2;TAKEBACK 2,2;TAKEBACK 1,2;TURN 2,2";
    expect(
        &format!("{NEARLY_FULL};{again}"),
        &["OK", "2,2", "OK", "ERROR 2,2 holds no stone", "OK", "1,2"],
    );
}

#[test]
fn a_refused_command_changes_nothing() {
    let refused = "TURN 0,0;TURN 3,0;TURN x;BOARD;0,0,3;DONE;BOARD;0,0,1;0,0,2;DONE;START 20";
    let commands = format!("{NEARLY_FULL};TAKEBACK 2,2;TAKEBACK 1,2;{refused};TURN 1,2");
    let errors = [
        "ERROR 0,0 is taken",
        "ERROR 3,0 is outside",
        "ERROR expected",
        "ERROR expected a stone",
        "ERROR 0,0 is taken",
        "ERROR the width",
    ];
    expect(
        &commands,
        &[&["OK", "2,2", "OK", "OK"], &errors[..], &["2,2"]].concat(),
    );
}

#[test]
fn what_cannot_be_honoured_is_refused_when_a_move_is_due() {
    for rule in ["1", "2", "4", "8", "-1", "renju"] {
        let commands = format!("INFO rule {rule};{NEARLY_FULL};INFO rule 0;{NEARLY_FULL}");
        expect(&commands, &["OK", "ERROR only rule 0", "OK", "2,2"]);
    }
    let commands = format!("INFO max_memory 1000000;{NEARLY_FULL};INFO max_memory 0;{NEARLY_FULL}");
    expect(&commands, &["OK", "ERROR max_memory must be", "OK", "2,2"]);
}

#[test]
fn a_board_may_have_any_numbers_of_stones() {
    let on_ten = |stones: &str, replies: &[&str]| {
        let commands = format!("START 10;BOARD;{stones}");
        expect(&commands, &[&["OK"], replies].concat());
    };
    on_ten("0,0,1;1,0,1;2,0,1;3,0,1;DONE", &["4,0"]);
    on_ten("0,0,2;1,1,2;2,2,2;3,3,2;DONE", &["4,4"]);
    // Only 3,3 makes two fours at once, and of these the opponent can block but one.
    let fork = "0,3,1;1,3,1;2,3,1;3,0,1;3,1,1;3,2,1;9,9,2;DONE;TURN 4,3";
    on_ten(fork, &["3,3", "3,4"]);
    on_ten(
        "0,0,2;1,0,2;2,0,2;3,0,2;4,0,2;DONE",
        &["ERROR the game is over"],
    );
}

#[test]
fn yixin_board_is_understood() {
    let set_up = "yxboard;0,0,1;9,9,2;0,1,1;7,9,2;0,2,1;5,9,2;0,3,1;done";
    expect(&format!("start 10 10;{set_up};turn 5,5"), &["OK", "0,4"]);
    expect(
        &format!("start 10 10;{set_up};turn 0,0"),
        &["OK", "ERROR 0,0 is taken"],
    );
    // On a board 7 wide and 3 high, its cells go up to 2,6.
    expect(
        "START 7 3;BOARD;2,6,1;2,5,1;2,4,1;2,3,1;DONE",
        &["OK", "2,2"],
    );
}

#[test]
fn any_other_block_gets_one_unknown() {
    for block in [
        "SWAP2BOARD;DONE",
        "SWAP2BOARD;7,7;8,7;9,9;DONE",
        "yxblock;1,1,x;done",
    ] {
        expect(&format!("{block};ABOUT"), &["UNKNOWN", "name="]);
    }
    expect(
        "YXHASHCLEAR;YXSHOWINFO;ABOUT;DONE",
        &["UNKNOWN", "UNKNOWN", "name=", "UNKNOWN"],
    );
}

#[test]
fn a_strange_line_never_ends_it() {
    for line in [&b"\0\x01\x1b[2J"[..], b"\xff\xfe", &vec![b'a'; 1 << 20]] {
        let (replies, ending) = converse(&[line, b"\nSTART 9\n"].concat());
        ending.unwrap();
        assert!(replies[0].starts_with("UNKNOWN") && !replies[0].contains(char::is_control));
        assert_eq!(replies[1..], ["OK"]);
    }
    let (replies, _) = converse(b"INFO folder C:\\\xe8\nSTART 9\n");
    assert_eq!(replies, ["OK"]);
}

#[test]
fn a_stream_without_commands_is_junk() {
    for (start, line) in [("", "junk\n"), ("", "1,1\n"), ("BOARD\n", "1,1,1\n")] {
        let (_, ending) = converse((String::from(start) + &line.repeat(10_000)).as_bytes());
        let complaint = ending.unwrap_err().to_string();
        assert!(complaint.ends_with("10000 lines in a row were not Gomocup commands"));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn arbitrary_bytes_are_unknown(bytes: Vec<u8>) {
        let (replies, ending) = converse(&bytes);
        prop_assert!(ending.is_ok());
        prop_assert!(replies.iter().all(|reply| reply.starts_with("UNKNOWN")));
    }

    #[test]
    fn any_commands_get_replies_of_the_protocol(
        commands in "START 5\n((RESTART|BEGIN|BOARD|YXBOARD|STOP|YXSTOP|DONE|(TURN |TAKEBACK |RECTSTART )[0-6],[0-6]|[0-5],[0-5],[0-3]|INFO (time_left|timeout_turn|max_memory|max_depth) -?[0-9]{1,20})\n){0,12}"
    ) {
        let (replies, ending) = converse(commands.as_bytes());
        prop_assert!(ending.is_ok());
        for reply in replies {
            let is_keyword = ["OK", "ERROR ", "UNKNOWN "].iter().any(|word| reply.starts_with(word));
            prop_assert!(is_keyword || reply.parse::<Point>().is_ok(), "{reply}");
        }
    }
}
