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

use clap::Parser;

fn main() -> ExitCode {
    let Err(error) = report::write(&options::Options::parse(), &mut io::stdout().lock()) else {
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
