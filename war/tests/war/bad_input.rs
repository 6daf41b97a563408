//! Bad input gets a message that names the cause, and status 2.

use std::io::{self, Read};

use crate::WON_DECK;
use crate::program::{feed, war};

fn assert_refused(arguments: &[&str], input: impl Read + Send, cause: &str) {
    let output = feed(war(arguments).spawn().unwrap(), input);
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.contains(cause), "{message}");
    assert_eq!(output.status.code(), Some(2), "{message}");
}

#[test]
fn a_bad_deck_is_refused_with_the_card_at_fault() {
    let decks = [
        (WON_DECK.replace("KH ", ""), "KH is missing"),
        (WON_DECK.replace("KH", "as"), "AS is doubled"),
        (format!("{WON_DECK} 9S"), "9S is doubled"),
        (WON_DECK.replace("KH", "8H"), "\"8H\" is not a card"),
        ("x".repeat(100_000), "\"xxxxxxxxxxxxxxxx\" is not a card"),
        (String::new(), "only 0 of the 24"),
    ];
    for (deck, cause) in decks {
        assert_refused(&["--deck", &deck], io::empty(), cause);
    }
}

#[test]
fn a_bad_option_is_refused_by_name() {
    let options: [(&[&str], &str); 8] = [
        (&["--games", "1.000"], "ambiguous"),
        (&["--seed", "-1"], "--seed"),
        (
            &["--pickup", "any"],
            "winner-first, loser-first, player1-first, random",
        ),
        (&["--games", "0"], "--games"),
        (&["--games", "9", "--threads", "0"], "--threads"),
        (&["--games", "9", "--deck", WON_DECK], "cannot be used with"),
        (&["--json"], "--games"),
        (&["--sead", "1"], "--seed"),
    ];
    for (arguments, cause) in options {
        assert_refused(arguments, io::empty(), cause);
    }
}

#[test]
fn control_characters_are_quoted_as_escapes() {
    let text = "\x1b[2J\r\u{9b}";
    for arguments in [&[text][..], &["--seed", text], &["--pickup", text]] {
        assert_refused(arguments, io::empty(), r"'\u{1b}[2J\r\u{9b}'");
    }
    assert_refused(&["--deck", text], io::empty(), r#""\u{1b}[2J""#);
}

#[test]
fn endless_input_without_a_key_is_refused() {
    for byte in [0, b'\n', 0xff] {
        let input = b"n\nn\n".chain(io::repeat(byte));
        assert_refused(&["--deck", WON_DECK], input, "over 1 MB");
    }
}
