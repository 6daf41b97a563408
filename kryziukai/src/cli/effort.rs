//! The limits that `analyse` and `review` share.

use kryziukai_engine::judge::Budget;
use std::time::Duration;

const DEFAULT_TIME_MS: u32 = 3000;

// `--time-ms` and `--nodes`.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct EffortArgs {
    #[arg(long, value_name = "N", value_parser = count::within(1..=u32::MAX))]
    #[arg(help = format!(
        "The most time for a position or a game, in milliseconds [default: {DEFAULT_TIME_MS}]"
    ))]
    time_ms: Option<u32>,
    /// The most positions searched for a position or a game; without --time-ms, the result is reproducible
    #[arg(long, value_name = "N", value_parser = count::within(1..=u64::MAX))]
    nodes: Option<u64>,
}

impl EffortArgs {
    pub fn budget(self) -> Budget {
        let millis = self
            .time_ms
            .or(self.nodes.is_none().then_some(DEFAULT_TIME_MS));
        Budget::new(
            millis.map(|millis| Duration::from_millis(millis.into())),
            self.nodes,
        )
    }
}
