//! The strategies at play.

mod common;

use casino_harness::{Contest, Game, Seed};
use proptest::prelude::*;
use zga::derivation::BEST_THRESHOLDS;
use zga::zga::{Zga, OPTIMAL};
use zga::BuiltIn;

fn contest(games: u64) -> Contest {
    Contest {
        games,
        seed: Seed::new(1),
    }
}

#[test]
fn the_first_answer_changes_exactly_at_each_threshold() {
    for (rank, &threshold) in (1..).zip(&BEST_THRESHOLDS[9]) {
        assert_eq!(Zga::new(&OPTIMAL).kolejna_liczba(threshold), rank);
        assert_eq!(
            Zga::new(&OPTIMAL).kolejna_liczba(threshold.next_up()),
            rank + 1
        );
    }
}

#[test]
fn every_strategy_wins_as_often_as_its_exact_chance_says() {
    let contest = contest(1_000_000);
    for strategy in BuiltIn::ALL {
        let wins = contest.play(&mut *strategy.player(contest.seed)).wins as f64;
        let mean = strategy.chance() * contest.games as f64;
        assert!(
            (wins - mean).abs() < 4.0 * mean.sqrt(),
            "{strategy:?} won {wins}, not {mean}"
        );
    }
}

#[test]
fn the_random_strategy_names_every_rank_once() {
    for mut game in contest(100).games(&mut *BuiltIn::Random.player(Seed::new(1))) {
        game.answers.sort_unstable();
        assert_eq!(game.answers, [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    }
}

fn any_double() -> impl Strategy<Value = f64> {
    let special = vec![
        f64::NAN,
        -f64::NAN,
        f64::INFINITY,
        f64::NEG_INFINITY,
        -0.0,
        0.0,
        0.5,
        1.0,
    ];
    prop_oneof![
        0.0..1.0,
        prop::sample::select(special),
        any::<u64>().prop_map(f64::from_bits)
    ]
}

proptest! {
    #![proptest_config(common::seeded())]

    #[test]
    fn any_calls_get_a_rank_and_leave_the_next_game_unharmed(
        numbers in prop::collection::vec(any_double(), 0..30),
    ) {
        let mut player = Zga::new(&OPTIMAL);
        for x in numbers {
            prop_assert!((1..=9).contains(&player.kolejna_liczba(x)));
        }
        let easy = [0.5, 0.05, 0.95, 0.3, 0.7, 0.2, 0.8, 0.4, 0.6];
        prop_assert!(Game::play(&mut player, easy).is_won());
        prop_assert_eq!(player.kolejna_liczba(0.45), 1, "a tenth number");
    }
}
