//! The ranks of a class, and its table.

use super::game::list;
use super::report::ProgramReport;
use crate::players::Level;
use crate::referee::rank_label;
use std::cmp::Reverse;
use std::fmt;
use unicode_width::UnicodeWidthStr;

/// What a rank depends on, in the order of importance. The least ranks first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct RankKey {
    never_ran: bool,
    points: Reverse<usize>,
    /// The boards on which it was beaten, or could not play.
    failed_boards: usize,
    has_fault: bool,
}

impl RankKey {
    /// An unfinished audit has none.
    fn of(report: &ProgramReport) -> Option<RankKey> {
        let unbeaten = report.boards.iter().filter(|board| board.flaw().is_none());
        report.is_complete.then_some(RankKey {
            never_ran: report.protocol.start_error().is_some(),
            points: Reverse(points(report)),
            failed_boards: report.plan.games.len() - unbeaten.count(),
            has_fault: !report.protocol.faults.is_empty(),
        })
    }
}

/// The sum of its levels, each multiplied by the longer side of its board. A step in level decides
/// more games on a large board than on a small one, where most games are drawn.
fn points(report: &ProgramReport) -> usize {
    let sides = (report.plan.games.iter()).map(|game| game.width().max(game.height()));
    let boards = report.levels().zip(sides);
    boards.map(|(level, side)| level.number() * side).sum()
}

/// The rank of each program, from 1. Equal programs share a rank.
pub fn ranks(reports: &[ProgramReport]) -> Vec<Option<usize>> {
    let keys = Vec::from_iter(reports.iter().map(RankKey::of));
    let rank = |own: &RankKey| 1 + keys.iter().flatten().filter(|&other| other < own).count();
    keys.iter().map(|key| key.as_ref().map(rank)).collect()
}

/// The programs with their ranks, the best first.
pub fn ranked<'a>(reports: &'a [ProgramReport]) -> Vec<(Option<usize>, &'a ProgramReport<'a>)> {
    let mut ranked = Vec::from_iter(ranks(reports).into_iter().zip(reports));
    ranked.sort_by_key(|&(rank, _)| rank.unwrap_or(usize::MAX));
    ranked
}

/// The programs as a table, and below it the errors of those that never ran.
pub struct Ranking<'a>(pub &'a [ProgramReport<'a>]);

impl Ranking<'_> {
    fn header(&self) -> Vec<String> {
        let games = &self.0[0].plan.games;
        let mut header = vec!["Rank".into(), "Program".into()];
        header.extend(games.iter().map(|game| game.to_string()));
        header.extend(["Points", "Beaten on", "Protocol"].map(String::from));
        header
    }
}

fn row(rank: String, report: &ProgramReport) -> Vec<String> {
    let mut row = vec![rank, report.player.to_string()];
    for &game in &report.plan.games {
        row.push(match report.board(game) {
            Some(board) if board.is_level_confirmed() => board.level().to_string(),
            Some(board) => format!("{}?", board.level()),
            None => "-".into(),
        });
    }
    row.push(points(report).to_string());
    row.push(match report.beaten() {
        Some(games) if !games.is_empty() => list(&games),
        Some(_) if report.is_complete => "none".into(),
        _ => "not judged".into(),
    });
    row.push(report.protocol_summary());
    row
}

fn write_columns(f: &mut fmt::Formatter, rows: &[Vec<String>]) -> fmt::Result {
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max();
    for row in rows {
        let mut line = String::new();
        for (column, cell) in row.iter().enumerate() {
            let padding = width(column).unwrap_or(0) - cell.width() + 2;
            line += &format!("{cell}{:padding$}", "");
        }
        writeln!(f, "{}", line.trim_end())?;
    }
    Ok(())
}

impl fmt::Display for Ranking<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut rows = vec![self.header()];
        for (number, (rank, report)) in (1..).zip(ranked(self.0)) {
            rows.push(row(rank_label(rank, number), report));
        }
        writeln!(
            f,
            "Levels are from 0 to {}. Points add each level times its board's longer side.\n",
            Level::TOP
        )?;
        write_columns(f, &rows)?;

        let mut boards = self.0.iter().flat_map(|report| &report.boards);
        if boards.any(|board| !board.is_level_confirmed()) {
            writeln!(
                f,
                "\nA level with ? is not confirmed; raise --budget-s for more time."
            )?;
        }
        let mut gap = "\n";
        for report in self.0 {
            if let Some(error) = report.protocol.start_error() {
                writeln!(f, "{gap}{} {error}", report.player)?;
                gap = "";
            }
        }
        Ok(())
    }
}
