//! The memory figures are real: they notice a single node that was not given back.

use std::mem;

use super::*;
use crate::cards::{Card, List};

/// Stops the game, and leaks a node on the way.
struct LeakingKeys<'heap>(&'heap Heap<'heap>);

impl Keys for LeakingKeys<'_> {
    fn wait(&mut self) -> Result<Key, Error> {
        let mut lost = List::new();
        Card::all().take(1).for_each(|card| lost.push(card, self.0));
        mem::forget(lost);
        Ok(Key::Stop)
    }
}

#[test]
fn a_leaked_node_makes_the_last_pair_differ_from_the_first() {
    let heap = Heap::new();
    let setup = Setup {
        deck: None,
        pickup: Pickup::default(),
        seed: Seed(1),
    };
    let mut output = Vec::new();
    let mut screen = Screen::new(&mut output, CardStyle::Letters);
    play(&heap, &setup, Some(&mut LeakingKeys(&heap)), &mut screen).unwrap();

    let output = String::from_utf8(output).unwrap();
    assert_eq!(output.lines().next(), Some("MemAvail: 512  MaxAvail: 512"));
    // The lost node lay just past the deck's 384 bytes, so it also cuts the heap in two.
    assert_eq!(output.lines().last(), Some("MemAvail: 496  MaxAvail: 384"));
}
