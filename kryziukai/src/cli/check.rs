//! `kryziukai check`: verifies a certificate, or a folder of them.

use super::exit::Failure;
use kryziukai_checker::{Invalid, Statement, Verified, verify_path};
use kryziukai_prove::certificate::describe;
use kryziukai_prove::progress::spinner;
use std::io::{self, Write};
use std::path::PathBuf;

/// Verify a certificate that `solve` wrote, or a proof in parts
///
/// The exit status is 0 for a valid proof, 1 for an invalid or incomplete one, and 2 for an
/// unreadable file.
#[derive(Debug, clap::Args)]
pub struct CheckArgs {
    /// The certificate, or the folder of `solve --split`
    file: PathBuf,
}

pub fn run(CheckArgs { file }: CheckArgs) -> anyhow::Result<()> {
    let bar = spinner();
    let verdict = verify_path(&file, &|parts| {
        bar.set_message(format!("{parts} parts"));
        bar.tick();
    });
    drop(bar);
    let Verified {
        board,
        statement,
        parts,
    } = verdict.map_err(|error| match error.downcast() {
        Ok(Invalid(why)) => Failure(why).into(),
        Err(other) => other,
    })?;
    let position = describe(&board);
    let mover = board.to_move();
    let mut out = io::stdout();
    match statement {
        Statement::Value(value) => writeln!(out, "Valid: {position} is a {value} for {mover}.")?,
        Statement::Part(route) => writeln!(out, "One sound part of {position}: {route}")?,
    }
    if parts > 0 {
        writeln!(out, "Parts checked: {parts}")?;
    }
    Ok(())
}
