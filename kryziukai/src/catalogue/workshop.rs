//! The work on one game: its chapter is inspected and revised until every leaf has passed.
//!
//! The chapter so far and its journal are files in a folder, so a run can be stopped at any moment.

use super::inspect::{Inspection, Means, inspect};
use super::journal::{Journal, fingerprint};
use super::manuscript::{Manuscript, start};
use super::revise::{SOLVER_NODES, TABLE_BYTES, revise, sampled_size};
use super::row::{self, GameRow};
use super::verify::row_of;
use anyhow::Context;
use indicatif::HumanCount;
use kryziukai_engine::limits::Limits;
use kryziukai_engine::rules::{Board, Game};
use kryziukai_solver::book::{self, Pace};
use kryziukai_solver::{Log, Role, Solver};
use std::fs;
use std::io::Write;
use std::path::PathBuf;

/// A game without a chapter first gets this many nodes of the solver, which find who wins most games.
const GLANCE: u64 = 100_000;

/// How to work.
#[derive(Clone, Debug)]
pub struct Workshop {
    /// The folder of unfinished chapters.
    pub folder: PathBuf,
    /// The nodes that one game may take in this run.
    pub nodes: u64,
    pub threads: usize,
    /// Whether to ignore the built-in book.
    pub afresh: bool,
}

/// A game's row, and its chapters for the whole book and the abridged one.
pub struct Entry {
    pub row: GameRow,
    pub whole: Option<Vec<u8>>,
}

impl Workshop {
    /// Works on a game, and announces each stage.
    pub fn work_on(&self, game: Game, out: &mut impl Write) -> anyhow::Result<Entry> {
        let mut entry = Entry {
            row: GameRow::open(game),
            whole: None,
        };
        let stored = fs::read(self.file(game, "chapter"))
            .ok()
            .and_then(|bytes| Manuscript::read(&bytes));
        let built_in = book::paced_chapter(game).filter(|_| !self.afresh);
        let begun = stored.or(built_in.map(|(chapter, _)| chapter.into()));
        let Some(manuscript) = begun.or_else(|| self.begin(game, &mut entry.row)) else {
            writeln!(out, "{game:<10} out of reach")?;
            return Ok(entry);
        };
        let budget = leaf_budget(game, manuscript.winner);
        let journal = self.file(game, &format!("{:08x}.journal", fingerprint()));
        let mut journal = (fs::create_dir_all(&self.folder).and_then(|()| Journal::open(&journal)))
            .with_context(|| format!("cannot write {}", journal.display()))?;
        let Some((whole, inspection)) = self.perfect(manuscript, budget, &mut journal, out)? else {
            return Ok(entry);
        };
        entry.row = row_of(whole.chapter(), &inspection);
        entry.whole = Some(whole.chapter().to_bytes_at(inspection.pace()));
        Ok(entry)
    }

    /// Removes what a finished game has left in the folder.
    pub fn clear(&self, game: Game) -> anyhow::Result<()> {
        let prefix = self.file(game, "").into_os_string();
        for entry in fs::read_dir(&self.folder)? {
            let path = entry?.path();
            if (path.as_os_str().as_encoded_bytes()).starts_with(prefix.as_encoded_bytes()) {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }

    /// The claim to start from, if the solver finds one or blocking seems to be within reach.
    fn begin(&self, game: Game, row: &mut GameRow) -> Option<Manuscript> {
        let solver = Solver::new(
            game,
            TABLE_BYTES,
            1,
            Log::new(Some(Box::new(std::io::sink()))),
        );
        let decide =
            |nodes: u64| solver.decide(&start(game), &Limits::nodes(nodes.min(self.nodes)));
        let winner = decide(GLANCE).map(|decision| decision.winner).or_else(|| {
            if game.k() >= 5 {
                (sampled_size(game, &start(game).blocked()) < self.nodes as f32)
                    .then_some(Role::Defender)
            } else {
                decide(SOLVER_NODES).map(|decision| decision.winner)
            }
        });
        row.nodes = solver.nodes();
        (row.first_moves_blocked, row.first_moves) = solver.progress(&Board::new(game));
        Some(Manuscript::blank(game, winner?))
    }

    /// Inspects and revises in turns, until all is well or the nodes are spent.
    fn perfect(
        &self,
        mut manuscript: Manuscript,
        budget: u64,
        journal: &mut Journal,
        out: &mut impl Write,
    ) -> anyhow::Result<Option<(Manuscript, Inspection)>> {
        let (game, threads) = (manuscript.game, self.threads);
        let mut means = Means {
            budget,
            threads,
            nodes: self.nodes,
        };
        loop {
            let found = inspect(manuscript.chapter(), means, journal)?;
            let [leaves, faulty, untried, nodes] =
                [found.leaves, found.faulty, found.untried, found.nodes].map(HumanCount);
            writeln!(
                out,
                "{game:<10} {leaves} leaves, {faulty} to mend, {untried} untried; {nodes} nodes checked"
            )?;
            if found.is_clean() {
                return Ok(Some((manuscript, found)));
            }
            means.nodes = means.nodes.saturating_sub(found.spent);
            let revised = (means.nodes > 0).then(|| revise(&manuscript, budget, journal));
            let Some(revised) = revised.flatten() else {
                writeln!(out, "{game:<10} not proved")?;
                return Ok(None);
            };
            manuscript = revised;
            safe_output::save(
                &self.file(game, "chapter"),
                &manuscript.chapter().to_bytes(),
            )?;
        }
    }

    fn file(&self, game: Game, extension: &str) -> PathBuf {
        let (w, h, k) = (game.width(), game.height(), game.k());
        self.folder.join(format!("{w}-{h}-{k}.{extension}"))
    }
}

/// The nodes that a chapter's leaves are cut to.
fn leaf_budget(game: Game, winner: Role) -> u64 {
    let [slow, medium, quick] = Pace::ALL.map(|pace| pace.budget);
    match winner {
        // With hundreds of lines, a node takes up to three times as long.
        Role::Attacker if game.cells().len() > 64 => quick / 3,
        Role::Attacker => quick,
        // With smaller leaves, the largest draws would not fit in the book.
        Role::Defender if !row::is_published(game) && game.cells().len() >= 70 => slow,
        // Longer lines can be paired in more ways, which makes a node as slow.
        Role::Defender if game.k() > 5 => medium / 3,
        Role::Defender => medium,
    }
}
