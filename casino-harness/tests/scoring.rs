//! Money, scores and statistics.

use casino_harness::{Distribution, Money, Score, Tally};

const OPTIMUM: f64 = 0.033375334460841;

fn points(games: u64, wins: u64) -> usize {
    Tally { games, wins }.score().points()
}

#[test]
fn money_is_exact_to_the_hundredth() {
    assert_eq!(Money::after(33_457, 966_543).to_string(), "1108106.64");
    assert_eq!(Money::after(0, 1).to_string(), "-13.53");
    assert_eq!(format!("{:>6}", Money::after(0, 0)), "  0.00");
    assert!((Money::expected(OPTIMUM) - 1.072376).abs() < 1e-6);
}

#[test]
fn full_marks_take_33199_wins() {
    assert_eq!(points(1_000_000, 33_198), 99);
    assert_eq!(points(1_000_000, 33_199), 100);
}

#[test]
fn the_score_is_scaled_to_a_million_games_and_capped() {
    assert_eq!(points(1000, 32), 47);
    assert_eq!(points(1_000_000_000_000, 32_000_000_000), 47);
    assert_eq!(points(1, 0), 0);
    assert_eq!(points(1_000_000_000_000, 1_000_000_000_000), 100);
}

#[test]
fn perfect_play_gets_full_marks_in_84_percent_of_contests() {
    let share = Distribution::exact(1_000_000, OPTIMUM).share(Score::FULL);
    assert!((0.835..0.84).contains(&share), "{share}");
}

#[test]
fn a_short_contest_gets_full_marks_with_any_win() {
    let share = Distribution::exact(10, OPTIMUM).share(Score::FULL);
    assert!((share - (1.0 - (1.0 - OPTIMUM).powi(10))).abs() < 1e-14);
}
