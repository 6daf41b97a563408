//! The result of a class as CSV, for a spreadsheet.

use super::ranking::ranked;
use super::report::ProgramReport;
use csv::{Terminator, WriterBuilder};

/// Without it, Excel takes the file for the system's old code page, and garbles names like Šarūnė.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A header, and a row for each program, the best first.
pub fn of(reports: &[ProgramReport]) -> anyhow::Result<Vec<u8>> {
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));

    let mut header = Vec::from(["rank", "name", "protocol"].map(String::from));
    header.extend((reports[0].plan.games.iter()).map(|game| format!("level {game}")));
    header.push("feedback".into());
    writer.write_record(header)?;

    for (rank, report) in ranked(reports) {
        let mut row = vec![rank.expect("every audit is complete").to_string()];
        row.push(report.player.to_string());
        row.push(report.protocol_summary());
        row.extend(report.levels().map(|level| level.to_string()));
        row.push(report.to_string().trim_end().into());
        writer.write_record(row.iter().map(|cell| without_formulas(cell)))?;
    }
    Ok(writer.into_inner()?)
}

/// The text with `'` before each `=`, `+`, `-` or `@` that could begin a cell, and so a formula.
/// A spreadsheet that expects semicolons, as in Lithuania and Poland, also begins a cell after each
/// semicolon and each line end.
fn without_formulas(text: &str) -> String {
    let mut safe = String::new();
    let mut may_begin_cell = true;
    for character in text.chars() {
        if may_begin_cell && matches!(character, '=' | '+' | '-' | '@') {
            safe.push('\'');
        }
        safe.push(character);
        may_begin_cell = match character {
            ';' | '\n' => true,
            ' ' | '"' => may_begin_cell,
            _ => false,
        };
    }
    safe
}

#[cfg(test)]
#[test]
fn nothing_can_begin_a_formula() {
    for (text, safe) in [
        ("=1+1.py", "'=1+1.py"),
        (" @SUM(A1)", " '@SUM(A1)"),
        ("a;+1;\"-2\"\n=3", "a;'+1;\"'-2\"\n'=3"),
        ("Łucja-Šarūnė; x = 1", "Łucja-Šarūnė; x = 1"),
    ] {
        assert_eq!(without_formulas(text), safe);
    }
}
