//! The reports. Each plays the games that it needs, and prints the result as text or as JSON.

mod compare;
mod mistakes;
mod plot;
mod runs;
mod show;
mod summary;

pub use compare::Comparison;
pub use mistakes::Mistakes;
pub use plot::Plot;
pub use runs::Runs;
pub use show::show_games;
pub use summary::Summary;

/// A result that displays as text for a person.
pub trait Report: std::fmt::Display {
    /// The same facts as a JSON object.
    fn json(&self) -> serde_json::Value;

    /// Whether Ctrl-C came before there was anything to report.
    fn is_empty(&self) -> bool;
}
