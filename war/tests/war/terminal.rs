//! The program on a real pseudo-terminal. On Windows, ask for these tests with `-- --ignored`.

use test_terminal::{Terminal, eventually};

use crate::program::war;
use crate::{DRAWN_DECK, WON_DECK};

pub const PROMPT: &str = "k: stop";
const CTRL_C: &str = "\x03";

fn start(arguments: &[&str], no_color: &str) -> Terminal {
    Terminal::start(
        war(arguments)
            .env("TERM", "xterm")
            .env("NO_COLOR", no_color),
    )
}

/// A game that is waiting for its first key.
pub fn playing(deck: &str) -> Terminal {
    let terminal = start(&["--deck", deck], "1");
    terminal.expect(PROMPT);
    terminal
}

#[test]
#[cfg_attr(windows, ignore = "needs a pseudo-console, which Wine lacks")]
fn keys_act_at_once_in_either_case_and_others_are_ignored() {
    let mut terminal = playing(WON_DECK);
    terminal.press("n");
    terminal.expect("player 1 lays A♠ 9♣ K♣");
    terminal.press("z \r\x1b[AN");
    terminal.expect("Step 2");
    terminal.press("K");
    terminal.expect("Result: stopped after 2 steps");
    assert!(!terminal.read_until("Result:").contains('z'));
    assert!(terminal.ending().success());
}

#[test]
#[cfg_attr(windows, ignore = "needs a pseudo-console, which Wine lacks")]
fn the_last_step_is_not_followed_by_a_wait() {
    let mut terminal = playing(DRAWN_DECK);
    terminal.press("n");
    terminal.expect("Result: draw");
    assert!(terminal.ending().success());
    assert!(!terminal.screen().contents().contains(PROMPT));
}

#[test]
#[cfg_attr(windows, ignore = "needs a pseudo-console, which Wine lacks")]
fn ctrl_d_stops_the_game() {
    let mut terminal = playing(WON_DECK);
    terminal.press("\x04");
    terminal.expect("Result: stopped");
    assert!(terminal.ending().success());
}

#[test]
#[cfg_attr(windows, ignore = "needs a pseudo-console, which Wine lacks")]
fn ctrl_c_ends_the_game_and_takes_the_prompt_away() {
    let mut terminal = playing(WON_DECK);
    terminal.press(CTRL_C);
    assert!(!terminal.ending().success());
    assert!(eventually(|| !terminal
        .screen()
        .contents()
        .contains(PROMPT)));
}

#[test]
#[cfg_attr(windows, ignore = "needs a pseudo-console, which Wine lacks")]
fn cards_are_in_colour_unless_no_color_is_set() {
    let inks = |no_color| {
        let terminal = start(&["--deck", WON_DECK], no_color);
        ["Player", "A♠", "A♥"].map(|text| {
            let (column, row) = terminal.expect(text);
            let screen = terminal.screen();
            screen.cell(row as u16, column as u16).unwrap().fgcolor()
        })
    };
    let [text, spade, heart] = inks("");
    assert!(heart != spade && heart != text);
    assert_eq!(inks("1"), [text; 3]);
}

#[test]
#[cfg_attr(windows, ignore = "needs a pseudo-console, which Wine lacks")]
fn a_bad_deck_leaves_the_terminal_as_it_was() {
    assert_eq!(start(&["--deck", "AS"], "").ending().exit_code(), 2);
}

#[test]
#[cfg_attr(windows, ignore = "needs a pseudo-console, which Wine lacks")]
fn on_ctrl_c_a_simulation_reports_in_place_of_its_progress() {
    const PROGRESS: &str = "of 1,000,000,000,000 games,";
    let mut terminal = start(&["--games", "1e12", "--threads", "1"], "");
    terminal.resize(80, 99);
    terminal.expect(PROGRESS);
    terminal.press(CTRL_C);
    terminal.expect("All list memory was given back.");
    let report = terminal.screen().contents();
    assert!(report.contains("Interrupted") && report.contains("player 1 wins"));
    assert!(!report.contains(PROGRESS), "{report}");
    assert_eq!(terminal.ending().exit_code(), 130);
}
