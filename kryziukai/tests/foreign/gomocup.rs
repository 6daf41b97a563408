//! The referee as the manager of Gomocup programs, with the habits that real ones have.

use crate::mock::{HANG, Mock, Step, endless, hear, say};
use crate::support::{UNTIMED, assert_forfeits, assert_refuses, contest, summary};
use serde_json::Value;
use std::time::{Duration, Instant};

trials![
    the_second_player_is_told_what_the_protocol_says,
    a_banner_and_remarks_are_no_fault,
    unknown_is_no_fault_after_info,
    a_suggestion_is_played,
    long_and_endless_debug_output_is_cut,
    the_winner_of_a_forfeit_is_told_to_end,
    a_program_has_a_second_after_end,
    the_time_to_start_can_be_set,
    other_answers_forfeit,
    a_refused_board_ends_the_match,
];

fn player(mock: &Mock) -> String {
    format!("gomocup:{}", mock.command())
}

fn one_game(players: [&str; 2]) -> Value {
    summary(contest("9 9 5 --games 1 --nodes 7", players))
}

/// Checks that a brain wins down the last column, if it starts and makes each move in this way.
#[track_caller]
fn wins(start: &[Step], turn: impl Fn(&str) -> Vec<Step>) -> Mock {
    let moves = (0..5).flat_map(|row| {
        let question = hear(if row == 0 { "BEGIN" } else { "TURN" });
        [vec![question], turn(&format!("8,{row}"))].concat()
    });
    let mock = Mock::new(start.iter().cloned().chain(moves).chain([hear("END")]));
    let summary = one_game([&player(&mock), "first-free"]);
    assert_eq!(summary["wins"], 1, "{summary}");
    mock
}

fn the_second_player_is_told_what_the_protocol_says() {
    let moves = (0..4).flat_map(|row| [hear("TURN"), say(&format!("8,{row}"))]);
    let mock = Mock::new([say("OK")].into_iter().chain(moves).chain([hear("END")]));
    let summary = one_game(["first-free", &player(&mock)]);
    assert_eq!(summary["forfeits"], 0);
    let start = "START 9;INFO rule 0;INFO timeout_turn 60000;INFO timeout_match 0;INFO max_node 7;";
    let turns = [0, 1, 2, 3].map(|column| format!("INFO time_left 2147483647;TURN {column},0;"));
    let expected = format!("{start}{}END;", turns.concat());
    assert_eq!(mock.heard(), expected.replace(';', "\r\n"));
}

fn a_banner_and_remarks_are_no_fault() {
    let start = [say("Okapi 2.0"), say("1,1"), say("ok - everything is good")];
    wins(&start, |cell| vec![say(&format!("{cell} (depth 12)"))]);
    wins(&[say("OK")], |cell| vec![say(&format!("{cell} 12 plies"))]);
}

fn unknown_is_no_fault_after_info() {
    let start = [say("OK"), Step::Print("UNKNOWN command\n".into(), 4)];
    wins(&start, |cell| vec![say("UNKNOWN"), say(cell)]);
}

fn a_suggestion_is_played() {
    let mock = wins(&[say("OK")], |cell| {
        vec![say(&format!("SUGGEST {cell}")), hear("PLAY"), say(cell)]
    });
    assert!(mock.heard().contains("BEGIN\r\nPLAY 8,0\r\n"));
}

fn long_and_endless_debug_output_is_cut() {
    let long = [say("DEBUG"), Step::Print("DEBUG ".into(), 1_000_000)];
    wins(&[&long[..], &[say(""), say("OK")]].concat(), |cell| {
        vec![say(cell)]
    });
    let chatter = Step::Chatter(format!("DEBUG {}\n", "thinking ".repeat(100)), false);
    wins(&[chatter, say("OK")], |cell| vec![say(cell)]);
}

fn the_winner_of_a_forfeit_is_told_to_end() {
    let mock = Mock::new([say("OK"), say("4,4"), hear("END"), HANG]);
    let summary = one_game([&player(&mock), &Mock::new([say("junk")]).command()]);
    assert!(summary["incidents"].to_string().contains("did not end"));
    assert!(mock.heard().ends_with("END\r\n"));
}

/// Only a least time is asserted, which a loaded machine cannot spoil.
fn a_program_has_a_second_after_end() {
    let mock = Mock::new([say("OK"), say("4,4"), hear("END"), HANG]);
    let start = Instant::now();
    one_game([&player(&mock), &Mock::new([say("junk")]).command()]);
    assert!(start.elapsed() >= Duration::from_secs(1));
}

fn the_time_to_start_can_be_set() {
    let mock = Mock::new([HANG]);
    let player = format!("gomocup:start-ms=200:{}", mock.command());
    assert_forfeits(UNTIMED, &player, "no OK within 200 ms");
}

fn other_answers_forfeit() {
    for (script, reason) in [
        ([say("OK"), say("ERROR no")], "not a move"),
        ([say("OK"), say("SUGGEST nothing")], "not a move"),
        ([say("OK"), endless("UNKNOWN\n")], "not a move"),
        ([say("OK"), endless("8,8\n")], "cell 9,9 is taken"),
        ([say("OK"), endless("\n")], "flooded"),
        ([say("banner"), endless("banner\n")], "flooded"),
    ] {
        assert_forfeits(UNTIMED, &player(&Mock::new(script)), reason);
    }
}

fn a_refused_board_ends_the_match() {
    let mock = Mock::new([say("ERROR too small"), HANG]);
    let contest = contest("10 10 5", [&player(&mock), "random"]);
    assert_refuses(contest, b"", "refuses the board");
}
