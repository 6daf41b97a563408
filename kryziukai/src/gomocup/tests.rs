//! Conversations with the brain.

use super::*;
use kryziukai_engine::player::Options;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn converse(commands: &[u8]) -> (Vec<String>, anyhow::Result<()>) {
    let input = [b"INFO max_node 200\n", commands].concat();
    let mut output = Vec::new();
    let ending = serve(Brain::new(Options::default()), &input[..], &mut output);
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
    let refused = "TURN 0,0;TURN 3,0;TURN x;BOARD;0,0,1;DONE;BOARD;0,0,1;0,0,2;DONE;START 20";
    let commands = format!("{NEARLY_FULL};TAKEBACK 2,2;TAKEBACK 1,2;{refused};TURN 1,2");
    let errors = [
        "ERROR 0,0 is taken",
        "ERROR 3,0 is outside",
        "ERROR expected",
        "ERROR it cannot be our turn",
        "ERROR 0,0 is taken",
        "ERROR the width",
    ];
    expect(
        &commands,
        &[&["OK", "2,2", "OK", "OK"], &errors[..], &["2,2"]].concat(),
    );
}

#[test]
fn other_rules_are_refused() {
    expect("START 10;INFO rule 4;BEGIN", &["OK", "ERROR only rule 0"]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn arbitrary_bytes_are_refused(bytes: Vec<u8>) {
        let (replies, _) = converse(&bytes);
        prop_assert!(replies.iter().all(|reply| reply.starts_with("UNKNOWN")));
    }

    #[test]
    fn any_commands_get_replies_of_the_protocol(
        commands in "START 5\n((RESTART|BEGIN|BOARD|DONE|(TURN |TAKEBACK |RECTSTART )[0-6],[0-6]|[0-5],[0-5],[0-3]|INFO (time_left|timeout_turn|max_memory|max_depth) -?[0-9]{1,20})\n){0,12}"
    ) {
        let (replies, ending) = converse(commands.as_bytes());
        prop_assert!(ending.is_ok());
        for reply in replies {
            let is_keyword = ["OK", "ERROR ", "UNKNOWN "].iter().any(|word| reply.starts_with(word));
            prop_assert!(is_keyword || reply.parse::<Point>().is_ok(), "{reply}");
        }
    }
}
