//! Makes kryziukai's generated files. No program that users run links this crate.
//!
//! | Module | Subcommands | What it makes | Make target |
//! |---|---|---|---|
//! | `book` | `book`, `book-job` | The book of proofs, its table and the table's picture | `proofs` |
//! | `models` | `models` | The solver's size and reply models | `guide` |
//! | `calibration` | `calibrate` | The planner's correction to those models | `guide` |
//! | `tuning` | `tune` | The constants of the complete search | `tune` |
//! | `network` | `network` | The engine's weights and its opening book | `weights`, `openings` |
//!
//! `adam` is the optimiser that `models` and `network` share.

mod adam;
mod book;
mod calibration;
mod models;
mod network;
mod tuning;

use clap::Parser;

/// Make kryziukai's generated files
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Check the chapters of the book of proofs, and build those that are missing
    Book(book::Make),
    /// Run one job of a large chapter, as the commands in a jobs.txt do
    BookJob(book::Job),
    /// Train the size and reply models of the solver
    Models(models::Training),
    /// Fit the planner's guesses to real proofs
    Calibrate(calibration::Options),
    /// Tune the constants of the complete search
    Tune(tuning::Tuning),
    /// Make the engine's weights and its opening book, step by step
    #[command(subcommand)]
    Network(network::Step),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Book(make) => make.run(),
        Command::BookJob(job) => job.run(),
        Command::Models(training) => models::run(&training),
        Command::Calibrate(options) => calibration::run(&options),
        Command::Tune(tuning) => tuning::run(&tuning),
        Command::Network(step) => step.run(),
    }
}
