//! Money, scores and statistics.

use casino_harness::{Distribution, Interval, Money, Paired, Score, Tally};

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

#[test]
fn wilsons_interval_has_its_textbook_values() {
    for (wins, low, high) in [(50, 0.4038, 0.5962), (0, 0.0, 0.0370)] {
        let interval = Interval::of_win_rate(Tally { games: 100, wins });
        assert!((interval.low - low).abs() < 1e-4 && (interval.high - high).abs() < 1e-4);
    }
}

#[test]
fn a_paired_difference_counts_the_games_won_by_one_side() {
    let mut paired = Paired::default();
    for (won, reference_won, times) in [(true, true, 50), (true, false, 20), (false, true, 30)] {
        (0..times).for_each(|_| paired.record(won, reference_won));
    }
    assert_eq!(
        paired.tally,
        Tally {
            games: 100,
            wins: 70
        }
    );
    assert_eq!(paired.difference(), -10);
    assert!((paired.margin() - 1.96 * 7.0).abs() < 1e-3);
}
