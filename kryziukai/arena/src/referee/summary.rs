//! The result of a match, for people and as JSON.

use super::game::Side;
use super::plan::{Match, Tournament};
use super::repeats::distinct_games;
use super::statistics::{Hypothesis, Pairs, Sprt, SprtState, elo};
use super::tally::{Incident, Tally};
use crate::record::millis;
use safe_output::escape;
use serde::Serialize;
use std::fmt;

/// With fewer independent pairs, the text has no interval and no Elo: both would say nothing.
const MIN_PAIRS: u64 = 10;

/// Everything is from A's side, and arrays of two are for A and B. An infinite Elo is JSON's null.
#[derive(Debug, Serialize)]
pub struct Summary<'a> {
    game: String,
    players: [String; 2],
    seed: u64,
    time_ms: Option<u128>,
    nodes: Option<u64>,
    margin_ms: u128,
    games: u64,
    distinct_games: u64,
    /// Whether the match ended early because its games only repeated.
    pub stopped_on_repeats: bool,
    wins: u64,
    draws: u64,
    losses: u64,
    /// By either side. They are also among the wins and the losses.
    forfeits: u64,
    pairs: Pairs,
    /// The size of the sample behind the intervals and the test.
    independent_pairs: u64,
    score: f64,
    score_interval: [f64; 2],
    elo: f64,
    elo_interval: [f64; 2],
    slowest_move_ms: [f64; 2],
    incidents: &'a [Incident],
    sprt: Option<SprtState>,
    #[serde(skip)]
    tournament: &'a Tournament,
}

impl<'a> Summary<'a> {
    /// The summary of at least one game.
    pub fn new(plan: &Match<'a>, tally: &'a Tally) -> Summary<'a> {
        let score = (tally.wins as f64 + tally.draws as f64 / 2.0) / tally.games() as f64;
        let sample = tally.sample();
        let tournament = plan.tournament;
        Summary {
            game: plan.game.to_string(),
            players: plan.players().map(|player| player.name().into()),
            seed: tournament.seed,
            time_ms: tournament.budget.time.map(|time| time.as_millis()),
            nodes: tournament.budget.nodes,
            margin_ms: tournament.margin.as_millis(),
            games: tally.games(),
            distinct_games: tally.distinct_games(),
            stopped_on_repeats: plan.stops_on_repeats(tally),
            wins: tally.wins,
            draws: tally.draws,
            losses: tally.losses,
            forfeits: tally.forfeits(Side::A) + tally.forfeits(Side::B),
            pairs: tally.pairs,
            independent_pairs: sample.size,
            score,
            score_interval: sample.interval(),
            elo: elo(score),
            elo_interval: sample.interval().map(elo),
            slowest_move_ms: tally.slowest.map(millis),
            incidents: &tally.incidents,
            sprt: tournament.sprt.map(|test| test.judge(sample)),
            tournament,
        }
    }

    fn write_settings(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [a, b] = self.players.each_ref().map(escape);
        writeln!(f, "A: {a}\nB: {b}")?;
        write!(f, "Game: {}, seed {}", self.game, self.seed)?;
        if let Some(nodes) = self.nodes {
            write!(f, ", {nodes} nodes a move")?;
        }
        if let Some(time) = self.time_ms {
            write!(
                f,
                ", {time} ms a move with a margin of {} ms",
                self.margin_ms
            )?;
        }
        writeln!(f)
    }

    fn write_strength(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let pairs = self.independent_pairs;
        write!(f, "Score: {:.1}% for A", self.score * 100.0)?;
        if pairs < MIN_PAIRS {
            let needed = 2 * MIN_PAIRS;
            return writeln!(f, " (a rating needs at least {needed} distinct games)");
        }
        let [low, high] = self.score_interval.map(|score| score * 100.0);
        writeln!(f, ", 95% interval {low:.1}% to {high:.1}% (pairs: {pairs})")?;
        // A score of 0% or 100% is an infinite Elo, so an interval that reaches it has one end.
        let interval = match self.elo_interval {
            [low, f64::INFINITY] => format!("at least {low:+.0}, with 95% confidence"),
            [f64::NEG_INFINITY, high] => format!("at most {high:+.0}, with 95% confidence"),
            [low, high] => format!("95% interval {low:+.0} to {high:+.0}"),
        };
        if self.elo.is_finite() {
            writeln!(f, "Elo: {:+.0}, {interval}", self.elo)
        } else {
            writeln!(f, "Elo: {interval}")
        }
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_settings(f)?;
        let Summary {
            games,
            wins,
            draws,
            losses,
            forfeits,
            ..
        } = self;
        writeln!(
            f,
            "Games: {games}  Wins: {wins}  Draws: {draws}  Losses: {losses}  Forfeits: {forfeits}"
        )?;
        self.write_strength(f)?;
        let [a, b] = self.slowest_move_ms;
        write!(f, "Slowest move: A {a:.1} ms, B {b:.1} ms")?;
        if self.stopped_on_repeats {
            write!(
                f,
                "\nThe match was stopped early, because its games only repeated."
            )?;
        }
        let distinct = distinct_games(self.tournament, self.distinct_games, self.games);
        write!(f, "\n{distinct}")?;
        for incident in self.incidents {
            write!(f, "\n{incident}")?;
        }
        self.sprt
            .map_or(Ok(()), |standing| write!(f, "\n{standing}"))
    }
}

impl fmt::Display for Incident {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let label = if self.forfeit { "Forfeit" } else { "Note" };
        write!(f, "{label} in game {}", self.first_game)?;
        if self.games > 1 {
            write!(f, " and {} more", self.games - 1)?;
        }
        write!(f, ": {:?} {}", self.player, self.reason)
    }
}

impl fmt::Display for SprtState {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Sprt { elo0, elo1 } = self.test;
        match self.accepted {
            Some(Hypothesis::H1) => {
                write!(f, "SPRT: H1 accepted, {elo1:+} Elo rather than {elo0:+}")
            }
            Some(Hypothesis::H0) => {
                write!(f, "SPRT: H0 accepted, {elo0:+} Elo rather than {elo1:+}")
            }
            None => write!(f, "SPRT: undecided between {elo0:+} and {elo1:+} Elo"),
        }?;
        write!(f, " (LLR {:+.2}, bounds ±{:.2})", self.llr, self.bound)
    }
}
