//! Step 1, the protocol: take the first free cell.

#[allow(dead_code)]
#[path = "../kryziukai.rs"]
mod solution;

use solution::{first, Game};

fn main() {
    Game::read().play(|position| first(position.free));
}
