//! One game as the assignment shows it: hands and memory after every step, and a key between steps.

mod keyboard;
mod keys;
mod screen;
#[cfg(test)]
mod tests;

use std::io::Write;

pub use self::keyboard::Keyboard;
pub use self::keys::{Key, Keys, PipedKeys};
pub use self::screen::{CardStyle, Screen};
use crate::cards::Heap;
use crate::error::Error;
use crate::rules::{DeckError, Game, Outcome, Pickup, Seed, parse_deck};

/// Which game to play.
pub struct Setup<'text> {
    /// A deck to deal without shuffling. If there is none, the seed gives the deck.
    pub deck: Option<&'text str>,
    pub pickup: Pickup,
    pub seed: Seed,
}

impl Setup<'_> {
    fn deal<'heap>(&self, heap: &'heap Heap<'heap>) -> Result<Game<'heap>, DeckError> {
        Ok(match self.deck {
            Some(text) => Game::with_deck(parse_deck(text, heap)?, self.pickup, self.seed),
            None => Game::shuffled(heap, self.pickup, self.seed),
        })
    }

    fn depends_on_seed(&self) -> bool {
        self.deck.is_none() || self.pickup == Pickup::Random
    }
}

/// Plays one game and gives its nodes back. With no `keys`, it does not wait between steps.
pub fn play<'heap>(
    heap: &'heap Heap<'heap>,
    setup: &Setup<'_>,
    keys: Option<&mut dyn Keys>,
    screen: &mut Screen<impl Write>,
) -> Result<(), Error> {
    let at_start = heap.memory();
    let mut game = setup.deal(heap)?;
    screen.memory(at_start)?;
    if setup.depends_on_seed() {
        screen.seed(setup.seed)?;
    }
    screen.hands(game.hands())?;

    let outcome = match keys {
        Some(keys) => play_by_key(&mut game, heap, keys, screen)?,
        None => Some(play_to_the_end(&mut game, heap, screen)?),
    };

    screen.result(outcome, game.steps())?;
    drop(game);
    screen.memory(heap.memory())?;
    Ok(screen.flush()?)
}

fn play_to_the_end(
    game: &mut Game<'_>,
    heap: &Heap<'_>,
    screen: &mut Screen<impl Write>,
) -> Result<Outcome, Error> {
    loop {
        if let Some(outcome) = show_step(game, heap, screen)? {
            return Ok(outcome);
        }
    }
}

/// Returns `None` if the user stops the game.
fn play_by_key(
    game: &mut Game<'_>,
    heap: &Heap<'_>,
    keys: &mut dyn Keys,
    screen: &mut Screen<impl Write>,
) -> Result<Option<Outcome>, Error> {
    let mut said_endless = false;
    loop {
        screen.flush()?;
        if keys.wait()? == Key::Stop {
            return Ok(None);
        }
        match show_step(game, heap, screen)? {
            Some(Outcome::Endless) if !said_endless => {
                screen.endless()?;
                said_endless = true;
            }
            Some(Outcome::Endless) | None => {}
            outcome => return Ok(outcome),
        }
    }
}

fn show_step(
    game: &mut Game<'_>,
    heap: &Heap<'_>,
    screen: &mut Screen<impl Write>,
) -> Result<Option<Outcome>, Error> {
    let step = game.steps() + 1;
    let mut shown = Ok(());
    let outcome = game.step(|table, winner| shown = screen.table(step, table, winner));
    shown?;
    screen.hands(game.hands())?;
    screen.memory(heap.memory())?;
    Ok(outcome)
}
