//! The three calls that the assignment asks of a module, under their own names.

/// How many numbers a game draws.
pub const ILE_LICZB: usize = 9;

/// A player who names each number's rank as soon as it is drawn.
pub trait Strategy {
    /// Called once, before the first game.
    fn inicjalizuj(&mut self) {}

    /// Called before each game.
    fn nowa_rozgrywka(&mut self);

    /// Names the rank of `x` among the game's nine numbers, 1 for the smallest.
    ///
    /// It is called for all nine, in a lost game too. An answer outside 1 to 9, or one given
    /// twice, loses that game and nothing more.
    fn kolejna_liczba(&mut self, x: f64) -> i32;
}
