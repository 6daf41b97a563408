//! `kasyno`: plays the contest with any strategy, and says how good that strategy is.

mod compare;
mod contestant;
mod module;
mod options;
mod plot;
mod report;
mod runs;
mod show;
mod summary;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{bail, Result};
use clap::Parser;

fn main() -> ExitCode {
    let Err(error) = run() else {
        return ExitCode::SUCCESS;
    };
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|it| it.kind() == ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    let _ = writeln!(io::stderr(), "kasyno: {error:#}");
    ExitCode::from(2)
}

fn run() -> Result<()> {
    match options::Options::try_parse() {
        Ok(options) => report::write(&options, &mut io::stdout().lock()),
        Err(mistake) if mistake.use_stderr() => bail!(options::in_one_line(&mistake)),
        Err(help_or_version) => Ok(help_or_version.print()?),
    }
}
