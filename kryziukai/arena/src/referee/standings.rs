//! The result of a round robin, for people and as JSON.
//!
//! A match whose games only repeat is shorter than the others. If points were simply added, the
//! result against that opponent would count for less. So a player's score is the mean of its scores
//! in its matches. For example, 10 of 10 and 50 of 100 give 75%, and not 60 of 110.

use super::game::Side;
use super::plan::{Match, Tournament};
use super::repeats::distinct_games;
use super::summary::Summary;
use super::tally::{Incident, Tally};
use safe_output::escape;
use serde::Serialize;
use std::cmp::Reverse;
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
    #[serde(skip)]
    tournament: &'a Tournament,
}

/// One player's results.
#[derive(Debug, Default, Serialize)]
struct Standing {
    /// From 1. Players with equal scores share a rank, and a player without a game has none.
    rank: Option<usize>,
    player: String,
    /// Why it does not compile or start. It then has no games, and the last rank.
    error: Option<String>,
    /// One for a win and a half for a draw.
    points: f64,
    /// The mean of its scores in its matches.
    score: f64,
    games: u64,
    wins: u64,
    draws: u64,
    losses: u64,
    /// Its own fouls. They are also among the losses.
    forfeits: u64,
    /// Its points against each player of the standings, if they have met.
    against: Vec<Option<f64>>,
    /// Its score in each match against each of them.
    #[serde(skip)]
    match_scores: Vec<Vec<f64>>,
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
        self.match_scores[opponent].push(points / tally.games() as f64);
        self.score = mean(&self.match_scores.concat());
        self.wins += wins;
        self.draws += tally.draws;
        self.losses += losses;
        self.forfeits += tally.forfeits(side);
        *self.against[opponent].get_or_insert(0.0) += points;
        for incident in tally.incidents.iter().filter(|it| it.player == side) {
            let is_same = |known: &&mut Incident| known.kind == incident.kind;
            match self.incidents.iter_mut().find(is_same) {
                Some(known) => known.games += incident.games,
                None => self.incidents.push(incident.clone()),
            }
        }
    }

    /// What the table is sorted by. The score is rounded, so that equal means compare as equal in
    /// whatever order they were added up.
    fn merit(&self) -> impl Ord + use<> {
        let score = (self.score * 1e9).round() as u64;
        (self.error.is_none(), self.games > 0, score)
    }
}

impl<'a> CrossTable<'a> {
    /// The table of a tournament, from a tally for each match and any error of each player.
    pub fn new(
        matches: &[Match<'a>],
        tallies: &'a [Tally],
        errors: &[Option<String>],
    ) -> CrossTable<'a> {
        let tournament = matches[0].tournament;
        let players = tournament.players.iter().zip(errors);
        let unplayed = players.map(|(player, error)| Standing {
            player: player.name().into(),
            error: error.clone(),
            against: vec![None; errors.len()],
            match_scores: vec![Vec::new(); errors.len()],
            ..Standing::default()
        });
        let mut table = CrossTable {
            boards: Vec::new(),
            seed: tournament.seed,
            games: tallies.iter().map(Tally::games).sum(),
            distinct_games: tallies.iter().map(Tally::distinct_games).sum(),
            standings: unplayed.collect(),
            matches: Vec::new(),
            tournament,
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
    let merits = Vec::from_iter(standings.iter().map(Standing::merit));
    let mut rows = Vec::from_iter(standings.into_iter().enumerate());
    rows.sort_by_key(|(_, standing)| Reverse(standing.merit()));
    let order = Vec::from_iter(rows.iter().map(|&(place, _)| place));
    let with_rank = |(place, standing): (usize, Standing)| {
        let better = merits.iter().filter(|&merit| *merit > merits[place]);
        let has_rank = standing.games > 0 || standing.error.is_some();
        Standing {
            rank: has_rank.then(|| 1 + better.count()),
            against: reordered(&standing.against, &order),
            match_scores: reordered(&standing.match_scores, &order),
            ..standing
        }
    };
    rows.into_iter().map(with_rank).collect()
}

fn reordered<T: Clone>(columns: &[T], order: &[usize]) -> Vec<T> {
    order.iter().map(|&place| columns[place].clone()).collect()
}

fn mean(scores: &[f64]) -> f64 {
    scores.iter().sum::<f64>() / scores.len() as f64
}

/// A rank as a table shows it in this row, from 1: `=2` is shared with the row above.
pub fn rank_label(rank: Option<usize>, row: usize) -> String {
    match rank {
        Some(rank) if rank == row => rank.to_string(),
        Some(rank) => format!("={rank}"),
        None => "-".into(),
    }
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

impl Standing {
    /// Its row of the table, from 1. Matches of different lengths are compared `in_percent`.
    fn write_row(&self, f: &mut fmt::Formatter, row: usize, in_percent: bool) -> fmt::Result {
        let rank = rank_label(self.rank, row);
        let score = match self.games {
            0 => "-".into(),
            _ => percent(self.score),
        };
        write!(f, "{rank:>4} {:7.1} {score:>7} ", self.points)?;
        write!(f, "{:6} {:6} {:6} ", self.wins, self.draws, self.losses)?;
        write!(f, "{:8} ", self.forfeits)?;
        for (points, scores) in self.against.iter().zip(&self.match_scores) {
            let result = match points {
                Some(_) if in_percent => percent(mean(scores)),
                Some(points) => format!("{points:.1}"),
                None => "-".into(),
            };
            write!(f, "{result:>7}")?;
        }
        writeln!(f, "  {}", escape(&self.player))
    }

    /// A line for its error, and for each kind of its misbehaviour.
    fn write_faults(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let player = escape(&self.player);
        if let Some(error) = &self.error {
            write!(f, "\nNo games: {player} {}", escape(error))?;
        }
        for incident in &self.incidents {
            let label = if incident.forfeit { "Forfeit" } else { "Note" };
            let share = format!("{} of {} games", incident.games, self.games);
            write!(f, "\n{label} in {share}: {player} {}", incident.reason)?;
        }
        Ok(())
    }
}

impl fmt::Display for CrossTable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let boards = self.boards.join(" ");
        writeln!(f, "Round robin on {boards}, seed {}\n", self.seed)?;
        write!(f, "Rank  Points   Score   Wins  Draws Losses Forfeits ")?;
        (1..=self.standings.len()).try_for_each(|row| write!(f, "{:>7}", format!("v {row}")))?;
        writeln!(f, "  Player")?;
        let matches = self.matches.iter();
        let stopped = matches.filter(|it| it.stopped_on_repeats).count();
        for (row, standing) in (1..).zip(&self.standings) {
            standing.write_row(f, row, stopped > 0)?;
        }
        if stopped > 0 {
            write!(
                f,
                "\nMatches stopped early because their games only repeated: {stopped} of {}. \
                 Each match counts equally in Score.",
                self.matches.len()
            )?;
        }
        let distinct = distinct_games(self.tournament, self.distinct_games, self.games);
        write!(f, "\n{distinct}")?;
        self.standings.iter().try_for_each(|it| it.write_faults(f))
    }
}
