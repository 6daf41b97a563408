//! A first try at the task. Copy it, and let `kasyno --module FILE --mistakes` guide you further.

use casino_harness::Strategy;

/// Whatever the module has to remember goes here. Each contest starts from its default.
#[derive(Default)]
pub struct Zga {}

impl Strategy for Zga {
    /// Called once, before the first game.
    fn inicjalizuj(&mut self) {}

    /// Called before each game.
    fn nowa_rozgrywka(&mut self) {}

    /// Guesses the rank of `x` among the game's nine numbers: 1 for the smallest.
    /// Each rank gets one ninth of the interval from 0 to 1.
    fn kolejna_liczba(&mut self, x: f64) -> i32 {
        1 + (9.0 * x) as i32
    }
}
