//! What `make proofs` does with each game.

use super::builder;
use super::constants::SHARE_NODES;
use super::files::BookFiles;
use super::jobs::Folder;
use super::repair;
use super::settings::{Settings, is_large};
use super::verification::{OnFailure, Record, record_path};
use anyhow::{Context, bail, ensure};
use kryziukai_prove::table::{self, GameRow};
use kryziukai_prove::verify::{root_claim, tally};
use kryziukai_rules::notation::parse_game;
use kryziukai_rules::{Board, Game};
use kryziukai_solver::book::Chapter;
use std::path::PathBuf;

#[derive(Debug, clap::Args)]
pub struct Make {
    /// The checkout whose book, table and picture are rewritten after each game
    checkout: PathBuf,
    /// Work on this game alone; may be repeated
    #[arg(long, value_name = "W,H,K", value_parser = parse_game)]
    only: Vec<Game>,
    /// Prove the leaves of a large chapter again, even if nothing has changed since it was built
    #[arg(long, conflicts_with_all = ["afresh", "jobs"])]
    verify: bool,
    /// Deepen the leaves that are not proved within their budget
    #[arg(long, conflicts_with_all = ["afresh", "jobs"])]
    repair: bool,
    /// Build every chapter again; an old one stays until its successor is whole
    #[arg(long)]
    afresh: bool,
    /// Skip a game that looks larger than this, unless it is begun and named by --only; begin no
    /// job once a game has taken this many nodes
    #[arg(long, value_name = "N", value_parser = count::parse::<u64>)]
    nodes: u64,
    /// Cut each large game that is to be built into up to this many jobs, and only list them
    #[arg(long, value_name = "N", value_parser = count::parse::<usize>)]
    jobs: Option<usize>,
    /// Verify a chapter that is larger than this in recorded shares of about this many nodes
    #[arg(long, value_name = "N", default_value_t = SHARE_NODES)]
    #[arg(value_parser = count::within(1..=u64::MAX))]
    share_nodes: u64,
}

impl Make {
    pub fn run(&self) -> anyhow::Result<()> {
        let only: Vec<Game> = self.only.iter().copied().map(table::widened).collect();
        for game in &only {
            ensure!(
                table::games().any(|listed| listed == *game),
                "the table has no {game}"
            );
        }
        for game in table::games().filter(|game| only.is_empty() || only.contains(game)) {
            self.work_on(game)
                .with_context(|| format!("{game} has failed"))?;
        }
        println!("{}", table::summary(&BookFiles::read(&self.checkout)?.rows));
        Ok(())
    }

    pub(super) fn work_on(&self, game: Game) -> anyhow::Result<()> {
        let files = BookFiles::read(&self.checkout)?;
        let row = files.row(game);
        match files.chapter(game) {
            _ if self.afresh => self.build(game, &files),
            Some(_) if self.jobs.is_some() => Ok(()),
            Some(chapter) => self.check(chapter, row),
            None if row.guaranteed => bail!(
                "the table lists it as proved, but the book has no chapter for it; \
                 restore the book, or build the chapter again with AFRESH=1"
            ),
            None => self.build(game, &files),
        }
    }

    /// Builds a new chapter. If it is not finished, the book stays as it is.
    fn build(&self, game: Game, files: &BookFiles) -> anyhow::Result<()> {
        if self.jobs.is_some() && !is_large(game) {
            return Ok(());
        }
        let settings = Settings::choose(game);
        let folder = Folder::of(settings, &self.checkout.join("kryziukai/unfinished"))?;
        if let Some(jobs) = self.jobs {
            return folder.list_jobs(jobs);
        }
        let whole = if settings.is_large {
            let is_resumed = folder.is_begun() && !self.only.is_empty();
            if !is_resumed && least_nodes(game, files) > self.nodes {
                println!(
                    "{game:<10} looks larger than {} nodes, and is left as it is",
                    self.nodes
                );
                return Ok(());
            }
            folder.build(self.nodes)?
        } else {
            let claim = root_claim(&Board::new(game), settings.prover);
            let built = builder::build(settings, &claim, None)?;
            Some(built.subproof.context("no proof was found")?)
        };
        let Some(whole) = whole else {
            return Ok(());
        };
        let proved = whole.summary.proved;
        self.store_new(
            whole.chapter(settings),
            proved.leaves,
            proved.nodes,
            "built",
        )?;
        folder.remove()
    }

    /// Checks a chapter's levels and its tally, and then whichever leaves have to be proved again.
    fn check(&self, chapter: Chapter, listed: GameRow) -> anyhow::Result<()> {
        let found = tally(chapter)?;
        if !self.repair {
            found.ensure_same(listed.tally())?;
        }
        let path = record_path(&self.checkout, chapter.game);
        let shares = self.recorded_shares(listed.nodes);
        let record = match shares {
            Some(shares) => Record::load(&path, chapter)?.unwrap_or(Record::new(chapter, shares)),
            None => Record::new(chapter, rayon::current_num_threads() as u32),
        };
        let is_unchanged = record.accepted_when_built && found == listed.tally();
        let has_failures = record.failed().next().is_some();
        if is_unchanged && !has_failures && !self.verify {
            let row = GameRow::proved(chapter, found, listed.nodes);
            return self.store(chapter, row, &format!("unchanged; {}", progress(&record)));
        }
        let on_failure = if self.repair {
            OnFailure::List
        } else {
            OnFailure::Stop
        };
        let record = record.complete(chapter, found, on_failure, |record| {
            if shares.is_some() {
                record.save(&path)?;
                println!("{:<10} {}", chapter.game, progress(record));
            }
            Ok(())
        })?;
        if record.failed().next().is_some() {
            return self.repair(chapter, &record);
        }
        ensure!(
            record.leaves() == found.leaves,
            "its shares have {} leaves together, not {}; remove {} to verify it again",
            record.leaves(),
            found.leaves,
            path.display()
        );
        let row = GameRow::proved(chapter, found, record.nodes());
        if is_unchanged && !self.repair {
            listed.ensure_same(&row)?;
        }
        self.store(chapter, row, "verified")
    }

    fn repair(&self, chapter: Chapter, record: &Record) -> anyhow::Result<()> {
        let repaired = repair::deepen(chapter, record)?;
        let successor = Chapter {
            root: repaired.root,
            steps: &repaired.steps,
            ..chapter
        };
        let leaves = record.leaves() + repaired.added.leaves;
        let nodes = record.nodes() + repaired.added.nodes;
        let outcome = format!("repaired at {} leaves", record.failed().count());
        self.store_new(successor, leaves, nodes, &outcome)
    }

    /// Stores a new chapter, of which the checker has accepted this many leaves with these nodes.
    fn store_new(
        &self,
        chapter: Chapter,
        leaves: u64,
        nodes: u64,
        outcome: &str,
    ) -> anyhow::Result<()> {
        let found = tally(chapter)?;
        ensure!(
            found.leaves == leaves,
            "the new chapter has {} leaves, but the checker has accepted {leaves}",
            found.leaves
        );
        self.store(chapter, GameRow::proved(chapter, found, nodes), outcome)?;
        let Some(shares) = self.recorded_shares(nodes) else {
            return Ok(());
        };
        let path = record_path(&self.checkout, chapter.game);
        // A chapter that has come out the same keeps the shares that it has passed.
        let mut record = Record::load(&path, chapter)?.unwrap_or(Record::new(chapter, shares));
        record.accepted_when_built = true;
        record.save(&path)
    }

    fn store(&self, chapter: Chapter, row: GameRow, outcome: &str) -> anyhow::Result<()> {
        BookFiles::store(&self.checkout, chapter, row)?;
        let game = chapter.game;
        let value = row.value.name();
        let GameRow {
            nodes, book_bytes, ..
        } = row;
        println!("{game:<10} {value:<4} {nodes:>11} nodes {book_bytes:>7} bytes  {outcome}");
        Ok(())
    }

    /// The number of shares for a chapter of this size. A small one has no record, since each run
    /// verifies it whole.
    fn recorded_shares(&self, nodes: u64) -> Option<u32> {
        let shares = u32::try_from(nodes.div_ceil(self.share_nodes)).unwrap_or(u32::MAX);
        (shares > 1).then_some(shares)
    }
}

/// The largest proof in the table for this board or a smaller one, with the same K. A new proof will
/// hardly be smaller. A sampled estimate would not do: a short one can be ten times too low.
fn least_nodes(game: Game, files: &BookFiles) -> u64 {
    let fits =
        |row: &&GameRow| row.k == game.k() && row.w <= game.width() && row.h <= game.height();
    let nodes = files.rows.iter().filter(fits).map(|row| row.nodes);
    nodes.max().unwrap_or(0)
}

fn progress(record: &Record) -> String {
    let done = format!("{} of {} shares", record.done.len(), record.shares);
    match record.failed().count() {
        0 => format!("{done} have passed"),
        failed => format!("{done} are done, with {failed} leaves to repair"),
    }
}
