//! Whole games, against known answers and against a simulator that shares no game logic with them.

use std::collections::HashSet;

use proptest::prelude::*;
use war::cards::{Card, Heap};
use war::rules::{Game, Outcome, Pickup, Player, Seed, parse_deck};

use crate::deque_game::DequeGame;
use crate::{DRAWN_DECK, ENDLESS_DECK, WON_DECK};

const FIXED_ORDERS: [Pickup; 3] = [
    Pickup::WinnerFirst,
    Pickup::LoserFirst,
    Pickup::Player1First,
];

fn hands(game: &Game<'_>) -> [Vec<u8>; 2] {
    Player::BOTH.map(|player| game.hands()[player].cards().map(Card::number).collect())
}

#[test]
fn known_decks_have_their_known_results() {
    let answers = [
        (DRAWN_DECK, ["draw, 1", "draw, 1", "draw, 1"]),
        (
            "QS 9H 9S QH KC 9C QD KD 10H 10C AC QC AH AD 9D AS 10D 10S KS JD JH JC JS KH",
            ["draw, 5", "player 2 wins, 6", "player 1 wins, 14"],
        ),
        (
            WON_DECK,
            [
                "player 1 wins, 20",
                "player 1 wins, 18",
                "player 1 wins, 40",
            ],
        ),
        (
            ENDLESS_DECK,
            ["player 1 wins, 21", "player 1 wins, 26", "endless"],
        ),
        (
            "9D QC 9H AC KS KC AD JD 10H KH AH QD 10D KD JC 10S QS AS QH JH 9C 9S JS 10C",
            ["player 2 wins, 22", "player 2 wins, 24", "endless"],
        ),
    ];
    let heap = Heap::new();
    for (deck, expected) in answers {
        let results = FIXED_ORDERS.map(|pickup| {
            let mut game = Game::with_deck(parse_deck(deck, &heap).unwrap(), pickup, Seed(0));
            match game.play_out() {
                Outcome::Endless => "endless".to_owned(),
                outcome => format!("{outcome}, {}", game.steps()),
            }
        });
        assert_eq!(results, expected, "{deck}");
    }
}

#[test]
fn the_lists_and_the_deques_agree_game_by_game() {
    let (heap, mut deques) = (Heap::new(), DequeGame::default());
    for pickup in FIXED_ORDERS {
        for seed in (0..5000).map(Seed) {
            let mut game = Game::shuffled(&heap, pickup, seed);
            let [one, two] = hands(&game);
            let deck: Vec<u8> = one.into_iter().zip(two).flat_map(<[u8; 2]>::from).collect();
            let expected = deques.play(&deck, pickup, &mut seed.rng());
            assert_eq!(
                (game.play_out(), game.steps()),
                expected,
                "{pickup}, seed {seed}"
            );
        }
    }
}

#[test]
fn a_game_is_called_endless_only_in_a_position_that_it_has_been_in() {
    let heap = Heap::new();
    let mut endless = 0;
    for seed in (0..200).map(Seed) {
        let mut game = Game::shuffled(&heap, Pickup::Player1First, seed);
        let mut seen = HashSet::new();
        let outcome = loop {
            seen.insert(hands(&game));
            if let Some(outcome) = game.step(|_, _| ()) {
                break outcome;
            }
        };
        assert_eq!(
            outcome == Outcome::Endless,
            seen.contains(&hands(&game)),
            "seed {seed}"
        );
        endless += u32::from(outcome == Outcome::Endless);
    }
    assert!(endless > 50);
}

#[test]
fn a_step_loses_no_card_and_takes_no_memory() {
    let heap = Heap::new();
    for seed in (0..200).map(Seed) {
        let mut game = Game::shuffled(&heap, Pickup::Random, seed);
        let dealt = heap.memory();
        let mut outcome = None;
        while outcome.is_none() {
            outcome = game.step(|_, _| assert_eq!(heap.memory(), dealt));
            let mut cards = hands(&game).concat();
            cards.sort_unstable();
            assert!(cards.into_iter().eq(0..Card::COUNT), "seed {seed}");
        }
    }
}

fn new_deck() -> Vec<Card> {
    Card::all().collect()
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn any_deck_is_read_back_as_written(
        cards in Just(new_deck()).prop_shuffle(),
        separator in "[ ,\t\r\n]{1,3}",
    ) {
        let text: String = cards.iter().map(|card| card.to_string().to_lowercase() + &separator).collect();
        let heap = Heap::new();
        prop_assert!(parse_deck(&text, &heap).unwrap().cards().eq(cards));
    }

    #[test]
    fn junk_after_some_cards_is_refused_and_leaks_nothing(
        cards in prop::sample::subsequence(new_deck(), 0..20),
        junk: Vec<u8>,
    ) {
        let text: String = cards.iter().map(|card| format!("{card} ")).collect();
        let heap = Heap::new();
        let error = parse_deck(&(text + &String::from_utf8_lossy(&junk)), &heap).err().unwrap();
        prop_assert_eq!(error.to_string().lines().count(), 1);
        prop_assert_eq!(heap.memory(), Heap::new().memory());
    }
}
