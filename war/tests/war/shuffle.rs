//! `tasuj` is uniform, by Pearson's chi-squared test.

use std::collections::HashMap;
use std::hash::Hash;

use war::cards::{Card, Heap, List};
use war::rules::procedures::tworz_talie;
use war::rules::{Seed, shuffle};

const SHUFFLES: u64 = 24_000;

/// The samples must take `kinds` different values, about equally often: chi-squared may exceed its
/// mean by at most four standard deviations.
fn assert_uniform<Kind: Hash + Eq>(samples: impl Iterator<Item = Kind>, kinds: usize) {
    let mut counts = HashMap::new();
    samples.for_each(|kind| *counts.entry(kind).or_insert(0.0) += 1.0);
    assert_eq!(counts.len(), kinds);

    let expected = counts.values().sum::<f64>() / kinds as f64;
    let chi_squared: f64 = counts
        .values()
        .map(|count| (count - expected).powi(2) / expected)
        .sum();
    let freedom = (kinds - 1) as f64;
    assert!(
        chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(),
        "{chi_squared} for {kinds} kinds"
    );
}

fn shuffled(mut pile: List<'_>, seed: u64) -> Vec<u8> {
    shuffle(&mut pile, &mut Seed(seed).rng());
    pile.cards().map(Card::number).collect()
}

#[test]
fn every_order_of_five_cards_is_as_likely() {
    let heap = Heap::new();
    let orders = (0..SHUFFLES).map(|seed| {
        let mut pile = List::new();
        Card::all().take(5).for_each(|card| pile.push(card, &heap));
        shuffled(pile, seed)
    });
    assert_uniform(orders, 120);
}

#[test]
fn every_card_is_as_likely_in_every_place() {
    let heap = Heap::new();
    let places =
        (0..SHUFFLES).flat_map(|seed| shuffled(tworz_talie(&heap), seed).into_iter().enumerate());
    assert_uniform(places, 24 * 24);
}

#[test]
fn every_pair_is_as_likely_to_meet_in_the_first_step() {
    let heap = Heap::new();
    let pairs = (0..SHUFFLES).map(|seed| shuffled(tworz_talie(&heap), seed)[..2].to_vec());
    assert_uniform(pairs, 24 * 23);
}
