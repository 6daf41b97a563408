//! `kryziukai check`: verifies a certificate.
//!
//! To believe a result, one has to read only this folder, the engine's `rules`, and its
//! `judge::notation`, which reads the position. Nothing here searches, compares positions by a hash,
//! or calls the solver. `docs/proofs.md` gives the format and the reason why each rule is sound.

mod claim;
mod file;
mod verify;

pub use file::{Certificate, Value};
pub use verify::Flaw;

use crate::exit::Failure;
use anyhow::Context;
use std::io::{self, Write};
use std::path::PathBuf;

/// Verify a certificate that `solve` wrote
///
/// The exit status is 0 for a valid proof, 1 for an invalid one, and 2 for an unreadable file.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The certificate
    file: PathBuf,
}

pub(crate) fn run(Args { file }: Args) -> anyhow::Result<()> {
    let name = file.display();
    let certificate = Certificate::open(&file).with_context(|| name.to_string())?;
    let invalid = |flaw| Failure(format!("{name}: invalid proof: {flaw}"));
    certificate.verify().map_err(invalid)?;
    let Certificate { board, value, .. } = certificate;
    let moves = board.moves().iter().map(|cell| format!(" {cell}"));
    let after = if board.moves().is_empty() {
        ""
    } else {
        " after"
    };
    let (game, moves, mover) = (board.game(), moves.collect::<String>(), board.to_move());
    writeln!(
        io::stdout(),
        "Valid: {game}{after}{moves} is a {value} for {mover}."
    )?;
    Ok(())
}
