//! Puts the results where the next build, and the documentation, take them from.

use super::picture;
use super::row::{self, GameRow};
use super::workshop::Entry;
use safe_output::save;
use std::path::Path;

/// Writes the books, the table and its picture, and returns the rows.
pub fn write(checkout: &Path, mut entries: Vec<Entry>) -> anyhow::Result<Vec<GameRow>> {
    let mut by_length: Vec<_> = entries.iter_mut().collect();
    // The shortest come first in a book, so that looking for one of them reads little.
    by_length.sort_by_key(|entry| entry.row.book_bytes);
    let book: Vec<u8> = by_length
        .iter()
        .flat_map(|entry| entry.whole.clone())
        .flatten()
        .collect();
    let rows: Vec<_> = entries.iter().map(|entry| entry.row).collect();
    let put = |path: &str, bytes: &[u8]| save(&checkout.join(path), bytes);
    put("kryziukai/solver/data/book.bin", &book)?;
    put(
        "kryziukai/src/catalogue/results.json",
        row::to_json(&rows)?.as_bytes(),
    )?;
    put("docs/table.svg", picture::draw(&rows).as_bytes())?;
    Ok(rows)
}
