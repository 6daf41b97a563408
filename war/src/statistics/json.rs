//! The statistics as JSON. A figure that does not exist, such as the mean of no games, is `null`.

use serde_json::{Value, json};

use super::Statistics;
use super::lengths::Bar;
use super::proportion::Proportion;
use super::tally::GameSummary;
use crate::rules::Outcome;

impl Statistics {
    /// All the statistics, as one object.
    pub fn to_json(&self) -> Value {
        let tally = &self.tally;
        let [player1, player2, draws, endless] =
            Outcome::ALL.map(|outcome| tally.proportion(outcome));
        let steps = tally.lengths.summary();
        let steps = steps.as_ref();
        json!({
            "games": tally.games(),
            "seed": self.simulation.seed.0,
            "pickup": self.simulation.pickup.to_string(),
            "interrupted": self.was_interrupted(),
            "player1": player1.count,
            "player2": player2.count,
            "draws": draws.count,
            "endless": endless.count,
            "intervals": {
                "player1": player1.interval(),
                "player2": player2.interval(),
                "draws": draws.interval(),
                "endless": endless.interval(),
            },
            "mean_steps": steps.map(|steps| steps.mean),
            "deviation_steps": steps.map(|steps| steps.deviation),
            "median_steps": steps.map(|steps| steps.median),
            "max_steps": steps.map(|steps| steps.longest),
            "histogram": Value::from_iter(tally.lengths.histogram().iter().map(bar)),
            "by_aces": Value::from_iter(tally.wins_by_aces().into_iter().enumerate().map(aces)),
            "longest_game": tally.longest.map(|game| self.notable(game)),
            "first_draw": tally.first_draw.map(|game| self.notable(game)),
            "first_endless": tally.first_endless.map(|game| self.notable(game)),
            "heaps_whole": !tally.leaked,
        })
    }

    fn notable(&self, game: GameSummary) -> Value {
        json!({ "deal": game.deal + 1, "steps": game.steps, "replay": self.replay(game) })
    }
}

fn bar(Bar { steps, games }: &Bar) -> Value {
    json!({ "from": steps.start(), "to": steps.end(), "games": games })
}

fn aces((aces, wins): (usize, Proportion)) -> Value {
    json!({ "aces": aces, "deals": wins.total, "player1": wins.count, "interval": wins.interval() })
}
