//! The result of a round robin, for people and as JSON.

use super::game::Side;
use super::plan::Match;
use super::summary::{Summary, distinct_games};
use super::tally::{Incident, Tally};
use safe_output::escape;
use serde::Serialize;
use std::fmt;

/// The cross-table, and each match that has begun.
#[derive(Debug, Serialize)]
pub struct CrossTable<'a> {
    boards: Vec<String>,
    seed: u64,
    games: u64,
    distinct_games: u64,
    /// The best first.
    standings: Vec<Standing>,
    matches: Vec<Summary<'a>>,
}

/// One player's results.
#[derive(Debug, Default, Serialize)]
struct Standing {
    /// From 1. Players with equal scores share a rank, and a player without a game has none.
    rank: Option<usize>,
    player: String,
    /// One for a win and a half for a draw.
    points: f64,
    score: f64,
    games: u64,
    wins: u64,
    draws: u64,
    losses: u64,
    /// Its own fouls. They are also among the losses.
    forfeits: u64,
    /// Its points against each player of the standings, if they have met.
    against: Vec<Option<f64>>,
    /// Each kind of its misbehaviour, over all its matches.
    #[serde(skip)]
    incidents: Vec<Incident>,
}

impl Standing {
    fn add(&mut self, tally: &Tally, side: Side, opponent: usize) {
        let (wins, losses) = match side {
            Side::A => (tally.wins, tally.losses),
            Side::B => (tally.losses, tally.wins),
        };
        let points = wins as f64 + tally.draws as f64 / 2.0;
        self.points += points;
        self.games += tally.games();
        self.score = self.points / self.games as f64;
        self.wins += wins;
        self.draws += tally.draws;
        self.losses += losses;
        self.forfeits += tally.forfeits(side);
        *self.against[opponent].get_or_insert(0.0) += points;
        for incident in tally
            .incidents
            .iter()
            .filter(|incident| incident.player == side)
        {
            match self
                .incidents
                .iter_mut()
                .find(|known| known.kind == incident.kind)
            {
                Some(known) => known.games += incident.games,
                None => self.incidents.push(incident.clone()),
            }
        }
    }
}

impl<'a> CrossTable<'a> {
    /// The table of a tournament with a tally for each of its matches.
    pub fn new(matches: &[Match], tallies: &'a [Tally]) -> CrossTable<'a> {
        let tournament = matches[0].tournament;
        let unplayed = tournament.players.iter().map(|player| Standing {
            player: player.name().into(),
            against: vec![None; tournament.players.len()],
            ..Standing::default()
        });
        let mut table = CrossTable {
            boards: Vec::new(),
            seed: tournament.seed,
            games: tallies.iter().map(Tally::games).sum(),
            distinct_games: tallies.iter().map(Tally::distinct_games).sum(),
            standings: unplayed.collect(),
            matches: Vec::new(),
        };
        let matches = matches.iter().zip(tallies);
        for (plan, tally) in matches.filter(|(_, tally)| tally.games() > 0) {
            let [a, b] = plan.indices;
            table.standings[a].add(tally, Side::A, b);
            table.standings[b].add(tally, Side::B, a);
            table.boards.push(plan.game.to_string());
            table.matches.push(Summary::new(plan, tally));
        }
        table.boards.dedup();
        table.standings = ranked(table.standings);
        table
    }
}

/// The standings by score, with their ranks, and their columns in the same order as the rows.
fn ranked(standings: Vec<Standing>) -> Vec<Standing> {
    let scores: Vec<_> = standings.iter().map(|standing| standing.score).collect();
    let mut rows: Vec<_> = standings.into_iter().enumerate().collect();
    rows.sort_by(|(_, a), (_, b)| {
        (b.games > 0)
            .cmp(&(a.games > 0))
            .then(b.score.total_cmp(&a.score))
    });
    let order: Vec<_> = rows.iter().map(|&(place, _)| place).collect();
    let rank = |(_, standing): (usize, Standing)| Standing {
        rank: (standing.games > 0).then(|| {
            1 + scores
                .iter()
                .filter(|&&score| score > standing.score)
                .count()
        }),
        against: order.iter().map(|&place| standing.against[place]).collect(),
        ..standing
    };
    rows.into_iter().map(rank).collect()
}

/// A rank as a table shows it in this row, from 1: `=2` is shared with the row above.
pub fn rank_label(rank: Option<usize>, row: usize) -> String {
    match rank {
        Some(rank) if rank == row => rank.to_string(),
        Some(rank) => format!("={rank}"),
        None => "-".into(),
    }
}

impl fmt::Display for CrossTable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            f,
            "Round robin on {}, seed {}\n",
            self.boards.join(" "),
            self.seed
        )?;
        write!(f, "Rank  Points   Score   Wins  Draws Losses Forfeits ")?;
        (1..=self.standings.len()).try_for_each(|row| write!(f, "{:>7}", format!("v {row}")))?;
        writeln!(f, "  Player")?;
        for (row, standing) in (1..).zip(&self.standings) {
            let Standing {
                rank,
                points,
                wins,
                draws,
                losses,
                forfeits,
                ..
            } = standing;
            let score = rank.map_or("-".into(), |_| format!("{:.1}%", 100.0 * standing.score));
            let rank = rank_label(*rank, row);
            write!(
                f,
                "{rank:>4} {points:7.1} {score:>7} {wins:6} {draws:6} {losses:6} {forfeits:8} "
            )?;
            for points in &standing.against {
                match points {
                    Some(points) => write!(f, "{points:7.1}"),
                    None => write!(f, "{:>7}", "-"),
                }?;
            }
            writeln!(f, "  {}", escape(&standing.player))?;
        }
        write!(f, "\n{}", distinct_games(self.distinct_games, self.games))?;
        for standing in &self.standings {
            let (player, played) = (escape(&standing.player), standing.games);
            for Incident {
                forfeit,
                games,
                reason,
                ..
            } in &standing.incidents
            {
                let label = if *forfeit { "Forfeit" } else { "Note" };
                write!(
                    f,
                    "\n{label} in {games} of {played} games: {player} {reason}"
                )?;
            }
        }
        Ok(())
    }
}
