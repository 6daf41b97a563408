//! The real program, driven as judges, referees and people drive it.

mod abuse;
#[cfg(unix)]
mod files;
mod gomocup;
mod judge;
mod matches;
mod memory;
mod play;
mod proofs;
mod repeats;
mod restart;
#[cfg(unix)]
mod resume;
#[cfg(unix)]
mod round_robin;
#[cfg_attr(not(unix), allow(dead_code, unused_imports))]
mod support;
#[cfg(unix)]
mod unix;
