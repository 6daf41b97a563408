//! The strategies at play, and the audit of their answers.

mod common;

use casino_harness::{Contest, Game, Seed};
use proptest::prelude::*;
use zga::audit::{best_answers, Audit};
use zga::strategies::BuiltIn;
use zga::zga::{Zga, BEST_THRESHOLDS, OPTIMAL};

fn contest(games: u64) -> Contest {
    Contest {
        games,
        seed: Seed::new(1),
    }
}

#[test]
fn the_first_answer_changes_exactly_at_each_threshold() {
    for (rank, &threshold) in (1..).zip(&BEST_THRESHOLDS[9][..8]) {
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

#[test]
fn the_audit_follows_the_players_own_answers_while_the_game_is_alive() {
    let numbers = [0.5, 0.25, 0.1, 0.9, 0.8, 0.7, 0.6, 0.55, 0.95];
    let best = |answers| best_answers(&Game { numbers, answers }).collect::<Vec<_>>();
    assert_eq!(
        best([2, 1, 3, 4, 5, 6, 7, 8, 9]),
        [5, 1],
        "no rank is left for 0.1"
    );
    assert_eq!(best([4, 7, 1, 1, 1, 1, 1, 1, 1]), [5, 2], "7 contradicts 4");
    assert_eq!(best([-1; 9]), [5]);
}

#[test]
fn the_audit_faults_every_strategy_but_the_optimum() {
    for strategy in BuiltIn::ALL {
        let mut audit = Audit::default();
        contest(1000)
            .games(&mut *strategy.player(Seed::new(1)))
            .for_each(|it| audit.record(&it));
        assert!(audit.answers >= 1000);
        assert_eq!(audit.not_optimal == 0, strategy == BuiltIn::Optimal);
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
