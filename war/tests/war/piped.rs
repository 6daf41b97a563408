//! One game, with its keys and its output in pipes.

use std::io::{self, BufRead, BufReader};

use crate::program::{after, feed, output_of, war};
use crate::{DRAWN_DECK, ENDLESS_DECK, WON_DECK};

const ENDLESS: [&str; 4] = ["--deck", ENDLESS_DECK, "--pickup", "player1-first"];

#[test]
fn a_step_shows_the_table_the_hands_and_the_memory() {
    let expected = "\
MemAvail: 512  MaxAvail: 512
Player 1: AS 9C KC KD QD QH 9H AC 10S 9S 10D JS
Player 2: AD AH JD 10C QS 9D 10H KS JC KH JH QC

Step 1
  player 1 lays AS 9C KC
  player 2 lays AD AH JD
  player 1 takes the table
Player 1: KD QD QH 9H AC 10S 9S 10D JS AS 9C KC AD AH JD
Player 2: 10C QS 9D 10H KS JC KH JH QC
MemAvail: 128  MaxAvail: 128

Result: stopped after 1 step
MemAvail: 512  MaxAvail: 512
";
    assert_eq!(output_of(&["--deck", WON_DECK], "nkn"), expected);
}

#[test]
fn the_memory_pairs_are_equal_however_the_game_ends() {
    let endings = [
        (
            WON_DECK,
            &"n".repeat(50)[..],
            "player 1 wins after 20 steps",
            20,
        ),
        (DRAWN_DECK, "nn", "draw after 1 step", 1),
        (WON_DECK, "nnnkn", "stopped after 3 steps", 3),
        (WON_DECK, "nn", "stopped after 2 steps", 2),
        (WON_DECK, "", "stopped after 0 steps", 0),
    ];
    for (deck, keys, result, steps) in endings {
        let output = output_of(&["--deck", deck], keys);
        assert_eq!(after("Result: ", &output), [result]);
        assert_eq!(after("Player 2:", &output).len(), 1 + steps);
        let memory = after("MemAvail: ", &output);
        assert_eq!(memory.len(), 1 + steps + 1);
        assert_eq!(memory.first(), memory.last());
    }
}

#[test]
fn the_winner_ends_with_all_the_cards() {
    let output = output_of(&["--deck", WON_DECK, "--auto"], "k");
    assert_eq!(
        after("Player 1:", &output)
            .pop()
            .unwrap()
            .split_whitespace()
            .count(),
        24
    );
    assert_eq!(after("Player 2:", &output).pop(), Some(""));
}

#[test]
fn a_player_who_runs_out_in_a_tie_loses() {
    // Player 1 loses the first step. The second is one long tie, and he is the first to run out.
    let deck = "9S KH 9H 9D 9C 10S 10H 10D 10C JS JH JD JC QS QH QD QC KS KD KC AS AH AD AC";
    let output = output_of(&["--deck", deck, "--auto"], "");
    assert!(output.contains("player 1 has no card left to lay\n  player 2 takes the table"));
    assert_eq!(after("Result: ", &output), ["player 2 wins after 2 steps"]);
}

#[test]
fn it_does_not_matter_how_the_input_was_typed() {
    let expected = output_of(&["--deck", WON_DECK], "nnnk");
    let untidy_deck = format!(
        "\u{feff} {},\r\n\x1a",
        WON_DECK
            .to_lowercase()
            .replace(' ', ",\t")
            .replace("10", "t")
            .replace('h', "♥\u{fe0f}")
            .replace('s', "♤")
            .replace('d', "♦")
    );
    for keys in [
        "NnNK",
        "n\nn\nn",
        "n\rn\rń n\x1a",
        "\u{feff}n\r\n\r\n\t n x? n\r\nk\r\nn",
    ] {
        assert_eq!(
            output_of(&["--deck", &untidy_deck], keys),
            expected,
            "{keys:?}"
        );
    }
}

#[test]
fn keys_are_read_in_any_encoding() {
    let expected = output_of(&["--deck", WON_DECK], "nn");
    let utf_16_le = b"\xff\xfen\0n\0k\0n\0\r\0\n\0";
    let utf_16_be = b"\xfe\xff\0n\0n\0k\0n\0\r\0\n";
    let windows_1250 = b"n \xf1 n\r\nk\r\nn";
    for keys in [&utf_16_le[..], utf_16_be, windows_1250] {
        let output = feed(war(&["--deck", WON_DECK]).spawn().unwrap(), keys);
        assert_eq!(output.stdout, expected.as_bytes(), "{keys:?}");
    }
}

#[test]
fn a_deck_needs_no_quotes() {
    let unquoted: Vec<_> = ["--deck"].into_iter().chain(WON_DECK.split(' ')).collect();
    assert_eq!(
        output_of(&unquoted, "n"),
        output_of(&["--deck", WON_DECK], "n")
    );
}

#[test]
fn a_seed_gives_the_same_deal_in_every_version() {
    let output = output_of(&["--seed", "1"], "");
    assert_eq!(
        after("Player 1: ", &output),
        ["QH AC JS QS AH AD KH 9C QC KC JC 10D"]
    );
    assert_eq!(
        after("Player 2: ", &output),
        ["JD 10S KS 9H 9S AS KD 10H 9D 10C JH QD"]
    );
}

#[test]
fn an_unseeded_game_prints_the_seed_that_replays_it() {
    for arguments in [
        &["--auto"][..],
        &["--auto", "--pickup", "random", "--deck", WON_DECK],
    ] {
        let output = output_of(arguments, "");
        let seed = after("Seed: ", &output)[0].split(' ').next().unwrap();
        assert_eq!(
            output_of(&[arguments, &["--seed", seed]].concat(), ""),
            output
        );
    }
}

#[test]
fn unseeded_games_differ() {
    let first = output_of(&[], "");
    assert!((0..3).any(|_| output_of(&[], "") != first));
}

#[test]
fn an_endless_game_ends_an_automatic_run() {
    let output = output_of(&[&ENDLESS[..], &["--auto"]].concat(), "");
    assert_eq!(after("Result: endless", &output).len(), 1);
}

#[test]
fn an_endless_game_played_by_key_says_so_once_and_goes_on() {
    let output = output_of(&ENDLESS, &"n".repeat(5000));
    assert_eq!(output.matches("endless").count(), 1);
    assert_eq!(after("Result: ", &output), ["stopped after 5000 steps"]);
}

#[test]
fn closing_the_output_mid_game_ends_it_quietly() {
    let mut child = war(&ENDLESS).spawn().unwrap();
    let first_line = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert!(first_line.unwrap().unwrap().starts_with("MemAvail"));
    let output = feed(child, io::repeat(b'n'));
    assert_eq!(
        (output.status.code(), &output.stderr[..]),
        (Some(0), &b""[..])
    );
}

#[test]
fn it_tells_its_version_and_gives_examples() {
    assert_eq!(
        output_of(&["--version"], ""),
        format!("war {}\n", env!("CARGO_PKG_VERSION"))
    );
    assert!(output_of(&["--help"], "").contains("war --seed 7 --auto"));
}
