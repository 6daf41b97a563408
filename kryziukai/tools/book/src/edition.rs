//! The book, the table and its picture, as they stand in a checkout.

use crate::picture;
use anyhow::Context;
use kryziukai_prove::table::{self, GameRow};
use kryziukai_prove::verify::ProofSize;
use kryziukai_rules::Game;
use kryziukai_solver::book::{self, Chapter};
use safe_output::save;
use std::fs;
use std::path::{Path, PathBuf};

const BOOK: &str = "kryziukai/solver/data/book.bin";
const TABLE: &str = "kryziukai/prove/data/results.json";
pub const PICTURE: &str = "docs/table.svg";

/// A game's row, and its chapter if it has one.
pub struct Entry {
    pub row: GameRow,
    chapter: Vec<u8>,
}

impl Entry {
    pub fn proved(chapter: Chapter, size: ProofSize) -> Entry {
        let (row, chapter) = (GameRow::proved(chapter, size), chapter.to_bytes());
        Entry { row, chapter }
    }

    pub fn open(game: Game) -> Entry {
        let (row, chapter) = (GameRow::open(game), Vec::new());
        Entry { row, chapter }
    }
}

/// An entry for each game, in the order of the table.
pub struct Edition {
    checkout: PathBuf,
    entries: Vec<Entry>,
}

impl Edition {
    pub fn read(checkout: &Path) -> anyhow::Result<Edition> {
        let read =
            |path| fs::read(checkout.join(path)).with_context(|| format!("cannot read {path}"));
        let (book, rows) = (read(BOOK)?, read(TABLE)?);
        let rows: Vec<GameRow> = serde_json::from_slice(&rows).context(TABLE)?;
        let entry = |game| {
            let chapter = book::read(&book).find(|chapter| chapter.game == game)?;
            let (row, chapter) = (
                *rows.iter().find(|row| row.is_of(game))?,
                chapter.to_bytes(),
            );
            Some(Entry { row, chapter })
        };
        let entries = table::games().map(|game| entry(game).unwrap_or(Entry::open(game)));
        Ok(Edition {
            checkout: checkout.to_owned(),
            entries: entries.collect(),
        })
    }

    pub fn chapter(&self, game: Game) -> Option<Chapter<'_>> {
        let entry = self.entries.iter().find(|entry| entry.row.is_of(game))?;
        book::read(&entry.chapter).next()
    }

    pub fn rows(&self) -> Vec<GameRow> {
        self.entries.iter().map(|entry| entry.row).collect()
    }

    /// Replaces a game's entry, and writes the three files.
    pub fn replace(&mut self, game: Game, entry: Entry) -> anyhow::Result<()> {
        let place = self.entries.iter().position(|old| old.row.is_of(game));
        self.entries[place.context("the table has no such game")?] = entry;
        let chapters: Vec<&[u8]> = self.entries.iter().map(|e| &e.chapter[..]).collect();
        let (rows, write) = (self.rows(), |path, bytes: &[u8]| {
            save(&self.checkout.join(path), bytes)
        });
        write(BOOK, &chapters.concat())?;
        write(TABLE, table::to_json(&rows)?.as_bytes())?;
        write(PICTURE, picture::draw(&rows).as_bytes())
    }
}
