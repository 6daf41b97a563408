//! All that differs between the full engine and the one submitted as a single source file.
//!
//! The bundler sets `cfg(submission)`, and outside this file only `proof` asks for it, to leave
//! out the modules behind its `specialist`. Code that the
//! judge's protocol never reaches needs no mark, since the bundler drops it.

#[cfg(not(submission))]
mod affinity;
#[cfg(not(submission))]
pub use affinity::Core;

#[cfg(not(submission))]
pub use crate::proof::specialist::specialist;

/// The df-pn answers every question.
#[cfg(submission)]
pub fn specialist<Position, Meter, Answer>(_: Position, _: bool, _: &mut Meter) -> Option<Answer> {
    None
}

/// The proofs of all games in which play is guaranteed.
#[cfg(not(submission))]
pub const BOOK: &[u8] = include_bytes!("../proof/book/whole.bin");

/// The shorter chapters, which fit into a submitted source file.
#[cfg(submission)]
pub const BOOK: &[u8] = include_bytes!("../proof/book/abridged.bin");

/// A judge gives one thread, which has no other to keep away from.
#[cfg(submission)]
pub struct Core;

#[cfg(submission)]
impl Core {
    pub fn current() -> Core {
        Core
    }

    pub fn avoid(self) {}
}
