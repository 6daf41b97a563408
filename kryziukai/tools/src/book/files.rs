//! The book, the table and its picture, as they stand in a checkout.
//!
//! A chapter can be added or replaced here, but never removed.

use super::picture;
use anyhow::{Context, ensure};
use kryziukai_prove::split::save_if_changed;
use kryziukai_prove::table::{self, GameRow};
use kryziukai_rules::Game;
use kryziukai_solver::book::{self, Chapter};
use std::fs;
use std::path::Path;

pub const BOOK: &str = "kryziukai/solver/data/book.bin";
pub const TABLE: &str = "kryziukai/prove/data/results.json";
pub const PICTURE: &str = "docs/table.svg";

pub struct BookFiles {
    book: Vec<u8>,
    /// A row for each game, in the order of the table.
    pub rows: Vec<GameRow>,
}

impl BookFiles {
    pub fn read(checkout: &Path) -> anyhow::Result<BookFiles> {
        let read =
            |path| fs::read(checkout.join(path)).with_context(|| format!("cannot read {path}"));
        let book = read(BOOK)?;
        let listed: Vec<GameRow> = serde_json::from_slice(&read(TABLE)?).context(TABLE)?;
        let row = |game| listed.iter().find(|row| row.is_of(game)).copied();
        let rows = table::games().map(|game| row(game).unwrap_or(GameRow::open(game)));
        let files = BookFiles {
            book,
            rows: rows.collect(),
        };
        // A damaged header would hide the chapters after it, and the next write would lose them.
        ensure!(
            to_bytes(|game| files.chapter(game)) == files.book,
            "{BOOK} is damaged: it is not a run of whole chapters in the order of the table"
        );
        Ok(files)
    }

    pub fn chapter(&self, game: Game) -> Option<Chapter<'_>> {
        book::read(&self.book).find(|chapter| chapter.game == game)
    }

    pub fn row(&self, game: Game) -> GameRow {
        let row = self.rows.iter().find(|row| row.is_of(game));
        row.copied().unwrap_or(GameRow::open(game))
    }

    /// Puts a chapter that has been checked, and its row, into the checkout. The files are read
    /// again first, since another run may have added a chapter in the hours that this one took.
    pub fn store(checkout: &Path, chapter: Chapter, row: GameRow) -> anyhow::Result<()> {
        let old = BookFiles::read(checkout)?;
        let is_new = |game| game == chapter.game;
        let book = to_bytes(|game| {
            is_new(game)
                .then_some(chapter)
                .or_else(|| old.chapter(game))
        });
        let rows = table::games().map(|game| if is_new(game) { row } else { old.row(game) });
        let rows: Vec<GameRow> = rows.collect();
        save_if_changed(&checkout.join(BOOK), &book)?;
        save_if_changed(&checkout.join(TABLE), table::to_json(&rows)?.as_bytes())?;
        save_if_changed(&checkout.join(PICTURE), picture::draw(&rows).as_bytes())
    }
}

fn to_bytes<'a>(chapter_of: impl Fn(Game) -> Option<Chapter<'a>>) -> Vec<u8> {
    let chapters = table::games().filter_map(chapter_of);
    chapters.flat_map(|chapter| chapter.to_bytes()).collect()
}
