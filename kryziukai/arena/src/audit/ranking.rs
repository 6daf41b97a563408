//! The table of a class.

use super::report::{ProgramReport, list};
use crate::referee::rank_label;
use std::fmt;

/// The rank of each program, from 1. A sound protocol ranks above a broken one, and then fewer
/// beaten boards rank higher. Equal programs share a rank. An unfinished audit gives no rank.
pub fn ranks(reports: &[ProgramReport]) -> Vec<Option<usize>> {
    let badness = |report: &ProgramReport| {
        // A program whose play could not be judged would forfeit on every board.
        let beaten = report
            .beaten()
            .map_or(report.plan.games.len(), |games| games.len());
        (report.is_complete).then_some((!report.protocol.faults.is_empty(), beaten))
    };
    let all = Vec::from_iter(reports.iter().filter_map(badness));
    let rank = |own| 1 + all.iter().filter(|&&other| other < own).count();
    reports
        .iter()
        .map(|report| badness(report).map(rank))
        .collect()
}

/// The programs as a table, the best first.
pub struct Ranking<'a>(pub &'a [ProgramReport<'a>]);

impl fmt::Display for Ranking<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut ranked = Vec::from_iter(ranks(self.0).into_iter().zip(self.0));
        ranked.sort_by_key(|&(rank, _)| rank.unwrap_or(usize::MAX));
        let mut rows = vec![["Program", "Protocol", "Beaten on", "Rank"].map(String::from)];
        for (row, (rank, report)) in (1..).zip(ranked) {
            let protocol = match report.protocol.names() {
                names if !names.is_empty() => names.join(", "),
                _ if report.is_complete => "correct".into(),
                _ => "-".into(),
            };
            let beaten = match report.beaten() {
                Some(games) if !games.is_empty() => list(&games),
                Some(_) if report.is_complete => "none".into(),
                _ => "not judged".into(),
            };
            rows.push([
                report.player.to_string(),
                protocol,
                beaten,
                rank_label(rank, row),
            ]);
        }
        let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
        let [first, second, third] = [0, 1, 2].map(|column| width(column).unwrap_or(0));
        for [program, protocol, beaten, rank] in &rows {
            writeln!(
                f,
                "{program:first$}  {protocol:second$}  {beaten:third$}  {rank:>4}"
            )?;
        }
        Ok(())
    }
}
