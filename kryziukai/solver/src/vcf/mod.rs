//! Victory by continuous fours (VCF): a win by moves that each force the reply.
//!
//! The opponent has one reply to each four, so the search has almost no branches, and a win of ten
//! moves is found in microseconds. With K = 5, in the row `o x x x a b`, x plays a, and o has to
//! play b. If a also gave x a third stone on another line, x goes on there, until a move makes two
//! fours at once.
//!
//! A VCF helps in two ways. It ends a branch. And if the side that waits has one, the mover must
//! play on one of the few cells that could spoil it, the *relevance zone*, so all other moves are
//! refuted at once. The searches here give up early. A win that they miss costs only time.

mod blocking;
mod constants;
mod full_rules;
mod line_list;

pub use blocking::zone_against_blocking;
pub use constants::MOST_SHORT_LINES;
pub use full_rules::{Vcf, VcfSearch};
pub use line_list::LineList;
