//! The limits that a manager announces with `INFO`.

use anyhow::ensure;
use kryziukai_engine::judge::Budget;
use kryziukai_engine::limits::Limits;
use kryziukai_engine::memory::{MIN_TABLE_BYTES, PLAYING_PROGRAM_BYTES};
use kryziukai_engine::player::Options;
use std::time::Duration;

/// The time for a manager that wants a move as fast as possible.
const SHORTEST_MOVE: Duration = Duration::from_millis(5);

/// The manager's settings so far.
#[derive(Clone, Copy, Debug)]
pub struct Info {
    turn: Option<Duration>,
    /// False once the manager has said that the match has no clock.
    has_match_clock: bool,
    left: Option<Duration>,
    nodes: Option<u64>,
    depth: Option<u8>,
    memory: Option<usize>,
    options: Options,
    /// Whether five or more in a row win and end the game, with no forbidden moves.
    is_freestyle: bool,
}

impl Info {
    pub fn new(options: Options) -> Info {
        Info {
            turn: None,
            has_match_clock: true,
            left: None,
            nodes: None,
            depth: None,
            memory: None,
            options,
            is_freestyle: true,
        }
    }

    /// Applies one setting. `INFO` has no reply, so what cannot be understood is ignored.
    pub fn set(&mut self, key: &str, value: &str) {
        let key = key.to_ascii_lowercase();
        let number = value.parse::<i64>();
        if key == "rule" {
            self.is_freestyle = number == Ok(0);
        }
        let Ok(number) = number else {
            return;
        };
        // A clock that has run out may be negative.
        let number = number.max(0).unsigned_abs();
        let time = Duration::from_millis(number);
        let limit = (number > 0).then_some(number);
        match key.as_str() {
            "timeout_turn" => self.turn = Some(time),
            "timeout_match" => (self.has_match_clock, self.left) = (number > 0, Some(time)),
            "time_left" => self.left = Some(time),
            "max_node" => self.nodes = limit,
            "max_depth" => self.depth = limit.map(|depth| depth.try_into().unwrap_or(u8::MAX)),
            "max_memory" => self.memory = limit.and_then(|bytes| bytes.try_into().ok()),
            "thread_num" => {
                self.options.threads = number.clamp(1, kryziukai_arena::MAX_THREADS) as usize
            }
            _ => {}
        }
    }

    /// The engine's options, or why the settings cannot be honoured. The protocol allows that
    /// error only as the reply to a request for a move.
    pub fn options(&self) -> anyhow::Result<Options> {
        ensure!(
            self.is_freestyle,
            "only rule 0, five or more in a row, is played"
        );
        let limit = self.memory.unwrap_or(usize::MAX);
        let least = PLAYING_PROGRAM_BYTES + MIN_TABLE_BYTES;
        ensure!(
            limit >= least,
            "max_memory must be at least {least} bytes, not {limit}"
        );
        let memory_bytes = (limit - PLAYING_PROGRAM_BYTES).min(self.options.memory_bytes);
        Ok(Options {
            memory_bytes,
            ..self.options
        })
    }

    /// The limits for a move that is asked for now, with this many cells free.
    pub fn limits(&self, free_cells: usize) -> Limits {
        Limits {
            depth: self.depth,
            ..self.budget(free_cells).start()
        }
    }

    /// What that move may cost. The default time holds only if the manager has set no limit at all.
    pub fn budget(&self, free_cells: usize) -> Budget {
        // Games are decided early, so the match clock is spread over at most 16 more moves.
        let moves = (free_cells as u32 / 2).min(15) + 1;
        let share = self
            .left
            .filter(|_| self.has_match_clock)
            .map(|left| left / (moves + 1));
        let time = self.turn.into_iter().chain(share).min();
        let time = time.map(|time| time.max(SHORTEST_MOVE));
        let nodes = self.nodes;
        match self.depth {
            Some(_) => Budget { time, nodes },
            None => Budget::new(time, nodes),
        }
    }

    /// Runs the match clock, for a manager that does not announce it before every move.
    pub fn spend(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn info(settings: &[(&str, &str)]) -> Info {
        let mut info = Info::new(Options::default());
        settings
            .iter()
            .for_each(|(key, value)| info.set(key, value));
        info
    }

    fn millis(settings: &[(&str, &str)]) -> Option<u128> {
        info(settings).budget(100).time.map(|time| time.as_millis())
    }

    #[test]
    fn the_tighter_clock_decides() {
        let turn = ("timeout_turn", "500");
        assert_eq!(millis(&[turn, ("time_left", "170000")]), Some(500));
        assert_eq!(millis(&[turn, ("time_left", "1700")]), Some(100));
        assert_eq!(millis(&[turn, ("timeout_match", "1700")]), Some(100));
        assert_eq!(
            millis(&[turn, ("timeout_match", "0"), ("time_left", "0")]),
            Some(500)
        );
        assert_eq!(millis(&[turn, ("time_left", "-20")]), Some(5));
        assert_eq!(millis(&[("TIMEOUT_TURN", "0")]), Some(5));
    }

    #[test]
    fn the_default_time_holds_only_without_any_other_limit() {
        let depth = ("max_depth", "14");
        assert_eq!(millis(&[]), Some(1000));
        assert_eq!(millis(&[("max_node", "1000")]), None);
        assert_eq!(millis(&[depth]), None);
        assert_eq!(millis(&[depth, ("timeout_turn", "500")]), Some(500));
        assert_eq!(millis(&[depth, ("max_depth", "0")]), Some(1000));
    }

    #[test]
    fn the_match_clock_lasts_the_longest_game() {
        let mut info = info(&[("timeout_match", "10000")]);
        for free_cells in (1..=100).rev().step_by(2) {
            info.spend(info.budget(free_cells).time.unwrap());
        }
        assert!(info.left > Some(Duration::ZERO));
    }

    #[test]
    fn the_tables_fit_in_the_memory() {
        let bytes = |limit| {
            info(&[("max_memory", limit)])
                .options()
                .unwrap()
                .memory_bytes
        };
        assert_eq!(bytes("20971520"), 8 << 20);
        assert_eq!(bytes("0"), Options::default().memory_bytes);
    }
}
