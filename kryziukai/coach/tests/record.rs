//! The record's format.

use kryziukai_coach::record::{Record, Winner, games};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const LINE: &str = concat!(
    r#"{"version":1,"game":1,"width":3,"height":3,"k":2,"x":"a","o":"b","opening":0,"#,
    r#""moves":[[1,1],[3,3],[2,1]],"times_ms":[],"result":"x","forfeit":null,"notes":[]}"#
);

#[test]
fn a_finished_game_is_written_as_it_is_read() {
    let (record, mut board) = Record::parse(LINE).unwrap();
    assert_eq!(record.to_line(), LINE);
    assert_eq!(Record::of(&board, "a", "b"), Some(record));
    board.undo();
    assert_eq!(Record::of(&board, "a", "b"), None);
}

#[test]
fn the_opening_may_be_the_whole_game() {
    let line = LINE.replace(r#""opening":0"#, r#""opening":3"#);
    assert_eq!(Record::parse(&line).unwrap().0.opening, 3);
}

#[test]
fn a_bad_line_is_named_and_spoils_no_other() {
    for (from, to, expected) in [
        (r#""version":1"#, r#""version":2"#, "format version 2"),
        ("[3,3]", "[1,1]", "cell 1,1 is taken"),
        ("[3,3]", "[3,4]", "outside the board"),
        (r#""result":"x""#, r#""result":"o""#, "do not lead to"),
        (r#""opening":0"#, r#""opening":4"#, "opening has 4 moves"),
        ("}", "", "EOF while parsing an object at column"),
    ] {
        let text = format!(
            "\u{feff}{LINE}\r\n\r\n{}\r{LINE}\n\u{1a}",
            LINE.replace(from, to)
        );
        let read: Vec<_> = games(&text).collect();
        let [(1, Ok(_)), (3, Err(fault)), (4, Ok(_))] = &read[..] else {
            panic!("{read:?}");
        };
        assert!(fault.to_string().contains(expected), "{fault}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn damage_gives_an_error_or_a_legal_game(place in 0..LINE.len(), patch in "[ -~]{0,2}") {
        let mut damaged = LINE.to_owned();
        damaged.replace_range(place..=place, &patch);
        if let Ok((record, board)) = Record::parse(&damaged) {
            prop_assert_eq!(board.outcome().map(Winner::from), Some(record.result));
        }
    }
}
