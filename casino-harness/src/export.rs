//! Gives a strategy in Rust the interface of a module in C.
//!
//! This file and `strategy.rs` use nothing else in the crate. They are also compiled together with
//! a contestant's file, by `kasyno --module` and by `make dist`.

/// Defines the three functions of `zga.h` for a type that implements `Strategy` and `Default`.
#[macro_export]
macro_rules! export_module {
    ($strategy:ty) => {
        /// The assignment's calls carry no handle, so the player has to be global.
        static mut PLAYER: Option<$strategy> = None;

        /// The player, which is made now if `inicjalizuj` has not been called.
        ///
        /// # Safety
        /// No earlier result of this function may still be in use.
        unsafe fn player() -> &'static mut $strategy {
            let player = &raw mut PLAYER;
            // SAFETY: by the caller's promise, this is the only reference.
            unsafe { (*player).get_or_insert_with(Default::default) }
        }

        /// Makes a new player, and prepares it.
        ///
        /// # Safety
        /// No other call of this module may be running at the same time.
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn inicjalizuj() {
            // SAFETY: calls do not overlap.
            unsafe {
                PLAYER = None;
                $crate::Strategy::inicjalizuj(player());
            }
        }

        /// Starts a game.
        ///
        /// # Safety
        /// No other call of this module may be running at the same time.
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn nowa_rozgrywka() {
            // SAFETY: calls do not overlap.
            $crate::Strategy::nowa_rozgrywka(unsafe { player() });
        }

        /// Names the rank of `x`.
        ///
        /// # Safety
        /// No other call of this module may be running at the same time.
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn kolejna_liczba(x: f64) -> i32 {
            // SAFETY: calls do not overlap.
            $crate::Strategy::kolejna_liczba(unsafe { player() }, x)
        }
    };
}
