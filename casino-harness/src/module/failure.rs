//! How a module failed, and in which call.

use std::process::ExitStatus;
use std::time::Duration;

use super::platform;
use super::shared::{SharedMemory, Stage};
use crate::series::Series;

/// The exit status of a Rust program after a panic.
const PANIC_STATUS: i32 = 101;

/// Why a host did not finish its games.
pub enum Failure {
    Exited(ExitStatus),
    TimedOut(Duration),
}

impl Failure {
    /// Says in one line how the module `name` failed in `series`.
    pub fn explain(
        &self,
        name: &str,
        is_rust: bool,
        memory: &SharedMemory,
        series: Series,
    ) -> String {
        let failed = self.verb(is_rust);
        let source = series.source;
        let place = match memory.stage() {
            Stage::Loading => {
                let cause = memory.load_error();
                let cause = cause.unwrap_or_else(|| format!("it {failed} while loading"));
                return format!("cannot load the module {name}: {cause}");
            }
            Stage::Initialising => "in inicjalizuj, before game 1".to_owned(),
            Stage::Playing { game, numbers: 0 } => {
                format!("in nowa_rozgrywka, game {game} (seed: {source}); no numbers so far")
            }
            Stage::Playing { game, numbers } => {
                let mut dealer = source.dealer();
                let deals = (0..game.min(series.games)).map(|_| dealer.deal());
                let dealt = deals.last().unwrap_or_default().map(|x| format!("{x:.12}"));
                let so_far = dealt[..numbers].join(" ");
                format!(
                    "in kolejna_liczba, game {game} (seed: {source}); its numbers so far: {so_far}"
                )
            }
            Stage::Finished => "while being unloaded".to_owned(),
        };
        format!("the module {name} {failed} {place}")
    }

    fn verb(&self, is_rust: bool) -> String {
        match self {
            Self::Exited(status) => match (platform::crash_name(*status), status.code()) {
                (Some(crash), _) => format!("crashed ({crash})"),
                (None, Some(PANIC_STATUS)) if is_rust => "panicked".to_owned(),
                (None, Some(code)) => format!("exited with status {code}"),
                (None, None) => format!("was stopped ({status})"),
            },
            Self::TimedOut(limit) => format!("timed out (no return in {limit:?}; see --patience)"),
        }
    }
}
