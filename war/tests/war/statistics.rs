//! `war --games`: its figures, its threads and its replays.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;

use serde_json::Value;
use war::rules::{Outcome, Pickup, Seed};
use war::statistics::Simulation;

use crate::deque_game::DequeGame;
use crate::program::{after, output_of};

const GAMES: f64 = 100_000.0;

/// From an independent simulator, over 5,000,000 deals each: the shares of player 1, player 2,
/// draws and endless games, then the mean and the standard deviation of the steps.
const KNOWN: [(Pickup, [f64; 4], f64, f64); 4] = [
    (
        Pickup::WinnerFirst,
        [0.5000, 0.4999, 659.0 / 5e6, 0.0],
        40.77,
        30.0,
    ),
    (
        Pickup::LoserFirst,
        [0.5001, 0.4998, 741.0 / 5e6, 0.0],
        42.70,
        31.4,
    ),
    (
        Pickup::Player1First,
        [0.2165, 0.2526, 47.0 / 5e6, 0.5309],
        70.60,
        62.8,
    ),
    (
        Pickup::Random,
        [0.4996, 0.5003, 191.0 / 5e6, 0.0],
        56.10,
        45.1,
    ),
];

fn report(arguments: &str) -> String {
    output_of(&arguments.split(' ').collect::<Vec<_>>(), "")
}

fn json(arguments: &str) -> Value {
    serde_json::from_str(&report(&format!("{arguments} --json"))).unwrap()
}

fn assert_near(found: f64, expected: f64, standard_error: f64) {
    assert!(
        (found - expected).abs() <= 4.0 * standard_error,
        "{found} is not near {expected}"
    );
}

fn total(rows: &Value, key: &str) -> u64 {
    rows.as_array()
        .unwrap()
        .iter()
        .map(|row| row[key].as_u64().unwrap())
        .sum()
}

#[test]
fn all_four_orders_agree_with_the_known_figures() {
    for (pickup, shares, mean, deviation) in KNOWN {
        let found = json(&format!("--games {GAMES} --seed 1 --pickup {pickup}"));
        let figure = |key| found[key].as_f64().unwrap();
        for (key, share) in ["player1", "player2", "draws", "endless"]
            .into_iter()
            .zip(shares)
        {
            assert_near(
                figure(key),
                GAMES * share,
                (GAMES * share * (1.0 - share)).sqrt(),
            );
        }
        let standard_error = deviation / (GAMES - figure("endless")).sqrt();
        assert_near(figure("mean_steps"), mean, standard_error);
        assert_near(figure("deviation_steps"), deviation, 2.0 * standard_error);
        assert_eq!(found["heaps_whole"], true);
    }
}

#[test]
fn the_deques_play_games_of_the_known_length() {
    let mut deques = DequeGame::default();
    for (pickup, _, mean, deviation) in KNOWN {
        let games = (0..10_000).map(|seed| deques.play_shuffled(pickup, Seed(seed)));
        let ended: Vec<u64> = games
            .filter(|game| game.0 != Outcome::Endless)
            .map(|game| game.1)
            .collect();
        let count = ended.len() as f64;
        assert_near(
            ended.iter().sum::<u64>() as f64 / count,
            mean,
            deviation / count.sqrt(),
        );
    }
}

#[test]
fn the_breakdowns_add_up_and_the_aces_fall_as_they_should() {
    let found = json("--games 20001 --seed 2");
    assert_eq!(total(&found["histogram"], "games"), 20_001);
    assert_eq!(total(&found["by_aces"], "deals"), 20_001);
    assert_eq!(total(&found["by_aces"], "player1"), found["player1"]);

    // Of the C(24, 4) places for the aces, C(12, k) C(12, 4 - k) give player 1 just k of them.
    for (aces, places) in [495.0, 2640.0, 4356.0, 2640.0, 495.0]
        .into_iter()
        .enumerate()
    {
        let expected = 20_001.0 * places / 10_626.0_f64;
        assert_near(
            found["by_aces"][aces]["deals"].as_f64().unwrap(),
            expected,
            expected.sqrt(),
        );
    }
    assert!(found["by_aces"][4]["player1"].as_u64() > found["by_aces"][0]["player1"].as_u64());
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let on = |threads| {
        report(&format!(
            "--games 15000 --seed 3 --pickup player1-first --threads {threads}"
        ))
    };
    let alone = on(1);
    assert!(alone.contains("The first endless game"));
    assert_eq!(on(2), alone);
    assert_eq!(on(13), alone);
}

#[test]
fn every_game_named_is_replayed_by_its_command() {
    let named = [
        ("random", "longest_game", "player"),
        ("winner-first", "first_draw", "draw"),
        ("player1-first", "first_endless", "endless"),
    ];
    for (pickup, key, outcome) in named {
        let game = &json(&format!("--games 30000 --seed 1 --pickup {pickup}"))[key];
        let replay = report(
            game["replay"]
                .as_str()
                .unwrap()
                .strip_prefix("war ")
                .unwrap(),
        );
        let result = after("Result: ", &replay)[0];
        assert!(result.starts_with(outcome), "{result}");
        assert!(
            result.contains(&format!("after {} step", game["steps"])),
            "{result}"
        );
    }
}

#[test]
fn a_stopped_simulation_is_exactly_a_shorter_one() {
    let run = |games, stop| {
        let simulation = Simulation {
            games,
            pickup: Pickup::default(),
            seed: Seed(4),
        };
        let threads = NonZeroUsize::new(3).unwrap();
        simulation
            .run(threads, &AtomicBool::new(stop), |_| ())
            .unwrap()
            .to_json()
    };
    let mut stopped = run(u64::MAX, true);
    assert_eq!(stopped["interrupted"].take(), true);
    let mut shorter = run(stopped["games"].as_u64().unwrap(), false);
    assert_eq!(shorter["interrupted"].take(), false);
    assert_eq!(stopped, shorter);
}

#[test]
fn a_simulation_in_which_no_game_ends_has_no_lengths() {
    let arguments = "--games 1 --seed 6 --pickup player1-first";
    assert!(report(arguments).contains("No game ended."));
    assert_eq!(json(arguments)["mean_steps"], Value::Null);
}
