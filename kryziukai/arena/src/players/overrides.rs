//! A player's own settings, as in `engine:time-ms=30,threads=2`.

use super::Program;
use crate::MAX_THREADS;
use anyhow::{anyhow, bail, ensure};
use std::str::FromStr;
use std::time::Duration;

const KEYS: [&str; 4] = ["time-ms=", "nodes=", "threads=", "start-ms="];

/// The settings that were given.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
    pub threads: Option<usize>,
    pub start_up: Option<Duration>,
}

impl Overrides {
    /// Splits `nodes=500:COMMAND`. A command line without settings may have colons of its own.
    pub fn in_front_of(text: &str) -> anyhow::Result<(Overrides, Program)> {
        let (list, command) = text
            .split_once(':')
            .filter(|(list, _)| KEYS.iter().any(|key| list.starts_with(key)))
            .unwrap_or(("", text));
        let settings: Overrides = list.parse()?;
        ensure!(!command.is_empty(), "the command line is empty");
        ensure!(settings.threads.is_none(), "only the engine takes threads");
        let program = Program {
            time_to_start: settings.start_up,
            ..command.into()
        };
        Ok((settings, program))
    }

    fn set(&mut self, setting: &str) -> anyhow::Result<()> {
        let (key, value) = setting.split_once('=').unwrap_or((setting, ""));
        let number = |most| count::within(1..=most)(value).map_err(|why| anyhow!("{key}: {why}"));
        let time = || number(u32::MAX.into()).map(Duration::from_millis);
        match key {
            "time-ms" => self.time = Some(time()?),
            "start-ms" => self.start_up = Some(time()?),
            "nodes" => self.nodes = Some(number(u64::MAX)?),
            "threads" => self.threads = Some(number(MAX_THREADS)? as usize),
            _ => bail!("the settings are time-ms, nodes, threads and start-ms, not {key:?}"),
        }
        Ok(())
    }
}

impl FromStr for Overrides {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Overrides> {
        const SEPARATORS: [char; 3] = [',', ':', ' '];
        // A separator before a digit is part of a count, as in `nodes=20,000`.
        let ends = text.match_indices(SEPARATORS).map(|(end, _)| end);
        let ends = ends.filter(|end| !text[end + 1..].starts_with(|c: char| c.is_ascii_digit()));
        let (mut settings, mut start) = (Overrides::default(), 0);
        for end in ends.chain([text.len()]) {
            match text[start..end].trim_start_matches(SEPARATORS) {
                "" => {}
                setting => settings.set(setting)?,
            }
            start = end;
        }
        Ok(settings)
    }
}
