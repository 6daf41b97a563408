//! `audit` against programs that know only the judge's protocol.

#[macro_use]
#[path = "../foreign/trials.rs"]
mod trials;

#[cfg(unix)]
mod beginner;
#[cfg(unix)]
mod class;
mod level;
#[cfg(unix)]
mod protocol;
mod pupil;
#[cfg(unix)]
mod sources;
mod strategy;
#[cfg(unix)]
mod verdicts;

use libtest_mimic::Arguments;
use serde_json::Value;
use std::process::{Command, ExitCode};

const PROGRAM: &str = env!("CARGO_BIN_EXE_kryziukai");

/// With these, a busy machine makes no move late and ends no audit early.
const PATIENT: &str = "--budget-s 3000 --margin-ms 100000";

fn main() -> ExitCode {
    if pupil::play_if_asked().is_some() {
        return ExitCode::SUCCESS;
    }
    let modules = [
        #[cfg(unix)]
        protocol::trials(),
        #[cfg(unix)]
        class::trials(),
        #[cfg(unix)]
        sources::trials(),
        #[cfg(unix)]
        verdicts::trials(),
        strategy::trials(),
        level::trials(),
    ];
    let mut arguments = Arguments::from_args();
    // Most of these tests wait for a silent program, and need no processor meanwhile.
    arguments.test_threads.get_or_insert(8);
    libtest_mimic::run(&arguments, modules.into_iter().flatten().collect()).exit_code()
}

fn audit(arguments: &str, player: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command
        .args(["audit", "--player", player])
        .args(arguments.split_whitespace());
    command
}

/// The JSON report, whose verdict must fit the status.
fn report(mut audit: Command) -> Value {
    let output = audit.arg("--json").output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        output.status.code(),
        Some((report["verdict"] == "flawed").into())
    );
    report
}

/// The text report.
fn text(mut audit: Command) -> String {
    String::from_utf8(audit.output().unwrap().stdout).unwrap()
}
