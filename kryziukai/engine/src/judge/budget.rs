//! What one move may cost.

use crate::limits::Limits;
use crate::rules::Game;
use std::time::Duration;

/// The time and the positions allowed for each move. Whichever runs out first ends the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// The time from the question to the answer, by the judge's clock.
    pub time: Option<Duration>,
    /// The most positions to visit.
    pub nodes: Option<u64>,
}

impl Budget {
    /// One second, unless the build says otherwise: a judge passes no flags.
    pub const DEFAULT_TIME: Duration = match option_env!("KRYZIUKAI_TIME_MS") {
        None => Duration::from_secs(1),
        Some(digits) => match u64::from_str_radix(digits, 10) {
            Ok(millis @ 1..) => Duration::from_millis(millis),
            _ => panic!("TIME_MS must be a whole number above 0"),
        },
    };

    /// The budget with these bounds, or the default time if neither is given.
    /// With only a node limit there is no time limit, which makes play reproducible.
    pub fn new(time: Option<Duration>, nodes: Option<u64>) -> Budget {
        let time = time.or(nodes.is_none().then_some(Self::DEFAULT_TIME));
        Budget { time, nodes }
    }

    /// A line for standard error, if the engine needs more time to guarantee the game's value.
    pub fn warning(self, game: Game) -> Option<String> {
        crate::player::warning(game, self.time)
    }

    /// The limits for a move that is asked for now.
    pub fn start(self) -> Limits {
        // Starting the process, the pipes and waking the judge take time that we cannot see.
        let less_transit = |time: Duration| {
            let transit = Duration::from_millis(2) + time / 50;
            Limits::time(time.saturating_sub(transit))
        };
        Limits {
            nodes: self.nodes,
            ..self.time.map(less_transit).unwrap_or_default()
        }
    }
}

impl Default for Budget {
    fn default() -> Budget {
        Budget::new(None, None)
    }
}
