//! Drawing, calling and judging.

use casino_harness::{Contest, Dealer, Game, Seed, Strategy};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn the_assignments_examples_are_a_win_and_a_loss() {
    #[rustfmt::skip]
    let won = Game {
        numbers: [
            0.043319026120, 0.933801434041, 0.992050359372, 0.145189967093, 0.518803250649,
            0.093583048537, 0.764309529654, 0.338653748790, 0.119437652934,
        ],
        answers: [1, 8, 9, 4, 6, 2, 7, 5, 3],
    };
    #[rustfmt::skip]
    let lost = Game {
        numbers: [
            0.164020610610, 0.205594263575, 0.042637391231, 0.147521628974, 0.946549875333,
            0.772946216573, 0.152956276544, 0.539653928563, 0.552047936535,
        ],
        answers: [2, 3, 1, 1, 1, 1, 1, 1, 1],
    };
    assert!(won.is_won());
    assert_eq!(Game::ranks(&won.numbers), won.answers);
    assert!(!lost.is_won());
}

/// Writes down its calls, and loses every game at the first of them.
struct CallLog(String);

impl Strategy for CallLog {
    fn inicjalizuj(&mut self) {
        self.0.push('I');
    }

    fn nowa_rozgrywka(&mut self) {
        self.0.push('N');
    }

    fn kolejna_liczba(&mut self, _: f64) -> i32 {
        self.0.push('k');
        -1
    }
}

#[test]
fn every_call_is_made_in_the_judges_order() {
    let mut log = CallLog(String::new());
    let tally = Contest {
        games: 2,
        seed: Seed::new(0),
    }
    .play(&mut log);
    assert_eq!(log.0, "INkkkkkkkkkNkkkkkkkkk");
    assert_eq!((tally.games, tally.wins), (2, 0));
}

#[test]
fn numbers_have_twelve_places_and_every_digit_is_uniform() {
    let mut dealer = Dealer::new(Seed::new(1));
    let mut counts = [[0.0_f64; 10]; 12];
    for x in (0..10_000).flat_map(|_| dealer.deal()) {
        let text = format!("{x:.12}");
        assert_eq!(text.parse(), Ok(x));
        for (place, digit) in text.strip_prefix("0.").unwrap().bytes().enumerate() {
            counts[place][usize::from(digit - b'0')] += 1.0;
        }
    }
    for place in counts {
        let chi_squared: f64 = place
            .iter()
            .map(|count| (count - 9000.0).powi(2) / 9000.0)
            .sum();
        assert!(
            chi_squared < 33.7,
            "beyond the 99.99th percentile: {place:?}"
        );
    }
}

#[test]
fn each_run_of_a_seed_has_its_own_numbers() {
    let first_game = |key, run| Dealer::new(Seed { key, run }).deal();
    assert_eq!(first_game(1, 1), first_game(1, 1));
    assert_ne!(first_game(1, 1), first_game(1, 0));
    assert_ne!(first_game(1, 1), first_game(2, 0));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn only_the_true_ranks_win(
        key: u64,
        changes in prop::collection::vec((0..9_usize, prop_oneof![-1..12, any::<i32>()]), 0..3),
        swap in prop::option::of((0..9_usize, 0..9_usize)),
    ) {
        let numbers = Dealer::new(Seed::new(key)).deal();
        let mut answers = Game::ranks(&numbers);
        for (index, answer) in changes {
            answers[index] = answer;
        }
        if let Some((a, b)) = swap {
            answers.swap(a, b);
        }
        prop_assert_eq!(Game { numbers, answers }.is_won(), answers == Game::ranks(&numbers));
    }
}
