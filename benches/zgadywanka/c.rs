//! Both modules behind their C interface, the C driver, and C's clock. The modules have global
//! state, and this benchmark has one thread.

#![allow(unsafe_code)]

use std::hint::black_box;

use casino_harness::{Game, Numbers};
use zga::derivation::BEST_CHANCES;

unsafe extern "C" {
    fn baseline_inicjalizuj(chances: *const f64);
    fn baseline_nowa_rozgrywka();
    fn baseline_kolejna_liczba(x: f64) -> i32;
    fn driver_wins() -> i64;
    /// The processor time used so far.
    pub safe fn processor_seconds() -> f64;
}

/// A module's calls, as pointers that the optimiser cannot see through.
#[derive(Clone, Copy)]
pub struct Module {
    nowa_rozgrywka: unsafe extern "C" fn(),
    kolejna_liczba: unsafe extern "C" fn(f64) -> i32,
}

impl Module {
    /// What `libzga.a` exports.
    pub fn ours() -> Self {
        black_box(Self {
            nowa_rozgrywka: zga::ffi::nowa_rozgrywka,
            kolejna_liczba: zga::ffi::kolejna_liczba,
        })
    }

    /// The plain C of `baseline.c`.
    pub fn baseline() -> Self {
        // SAFETY: it reads P(0) to P(8), which the array has.
        unsafe { baseline_inicjalizuj(BEST_CHANCES.as_ptr()) };
        black_box(Self {
            nowa_rozgrywka: baseline_nowa_rozgrywka,
            kolejna_liczba: baseline_kolejna_liczba,
        })
    }

    /// Makes the ten calls of a game.
    pub fn play(self, numbers: Numbers) -> Game {
        // SAFETY: there is one thread, so calls do not overlap.
        let answers = unsafe {
            (self.nowa_rozgrywka)();
            numbers.map(|x| (self.kolejna_liczba)(x))
        };
        Game { numbers, answers }
    }
}

/// Plays the million games of `kasyno.c` with our module.
pub fn run_driver() {
    // SAFETY: there is one thread, so calls do not overlap.
    black_box(unsafe { driver_wins() });
}
