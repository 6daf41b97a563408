//! The analysis of a position, as text.

use kryziukai_coach::{Analysis, Worth};
use kryziukai_coach::{diagram, spelled};
use kryziukai_rules::Outcome;
use std::fmt;

/// An analysis, ready to be printed.
#[derive(Debug)]
pub struct AnalysisReport(pub Analysis);

/// A worth in a few characters, and the line of the legend that explains them.
fn label(worth: Worth) -> (String, &'static str) {
    match worth {
        Worth::Win(length) | Worth::Loss(length) => {
            let (letter, legend) = match (matches!(worth, Worth::Win(_)), length.exact) {
                (true, true) => ("W", "Wn     proved: wins in n moves, this one included"),
                (true, false) => ("W<=", "W<=n   proved: wins in at most n moves"),
                (false, true) => ("L", "Ln     proved: loses in n moves of the opponent"),
                (false, false) => ("L<=", "L<=n   proved: loses in at most n moves"),
            };
            (format!("{letter}{}", length.moves), legend)
        }
        Worth::Draw => ("D".into(), "D      proved: draws"),
        Worth::Estimate(score) => (
            format!("{:+.2}", f64::from(score / 10) / 100.0),
            "±0.00  not proved: an estimate, from -1 (lost) to +1 (won)",
        ),
        Worth::Unknown => (".".into(), ".      not reached in this time"),
    }
}

impl fmt::Display for AnalysisReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let AnalysisReport(analysis) = self;
        let (board, worth) = (analysis.board(), analysis.worth());
        let (game, mover) = (board.game(), board.to_move());
        match (board.outcome(), worth.value()) {
            (Some(Outcome::Won(mark)), _) => writeln!(f, "{game}: {mark} has won"),
            (Some(Outcome::Drawn), _) => writeln!(f, "{game}: the game has ended in a draw"),
            (None, Some(_)) => writeln!(f, "{game}, {mover} to move: a proved {worth}"),
            (None, None) => writeln!(f, "{game}, {mover} to move: not proved, {worth}"),
        }?;
        let labels: Vec<_> = analysis
            .cells()
            .map(|(cell, worth)| (cell, label(worth)))
            .collect();
        let picture = diagram::labelled(game, |cell| {
            let known = labels.iter().find(|(other, _)| *other == cell);
            let text = known.map_or(".", |(_, (text, _))| text);
            board
                .mark_at(cell)
                .map_or(text.into(), |mark| mark.to_string())
        });
        write!(f, "\n{}", picture.trim_end())?;
        let line = analysis.line();
        if !line.is_empty() {
            let best = match analysis.best() {
                best if best == board.free() && best.len() > 1 => "every free cell".into(),
                best => spelled(best.iter()),
            };
            let heading = worth.value().map_or("Looks best", |_| "Keeps it");
            writeln!(f, "\n\n{heading}: {best}")?;
            writeln!(f, "Best line: {}", spelled(line))?;
        }
        let mut legend: Vec<_> = labels.iter().map(|(_, (_, legend))| legend).collect();
        legend.sort_unstable();
        legend.dedup();
        legend.iter().try_for_each(|entry| write!(f, "\n{entry}"))
    }
}
