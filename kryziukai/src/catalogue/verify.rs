//! Holds a row of the table against what the checker says of the game's chapter.

use super::inspect::{Inspection, Means, inspect};
use super::journal::Journal;
use super::manuscript::start;
use super::row::{self, GameRow, Method};
use anyhow::{bail, ensure};
use kryziukai_engine::rules::Game;
use kryziukai_solver::book::{BUDGET, Chapter, Leaf, Pace};
use kryziukai_solver::{Link, Role, Step, outline};

/// Proves every leaf of a game's chapter again, checks the whole, and fails unless the row says just
/// what has been seen. A game without a chapter must be listed as open.
pub fn verify(
    game: Game,
    row: &GameRow,
    chapter: Option<(Chapter, Pace)>,
    threads: usize,
) -> anyhow::Result<Option<Inspection>> {
    let Some((chapter, pace)) = chapter else {
        let open = GameRow {
            nodes: row.nodes,
            first_moves: row.first_moves,
            first_moves_blocked: row.first_moves_blocked,
            ..GameRow::open(game)
        };
        let claims_nothing = *row == open;
        ensure!(
            claims_nothing,
            "{game}: the table has a result, but the book has no proof"
        );
        return Ok(None);
    };
    let means = Means {
        budget: pace.budget,
        threads,
        nodes: u64::MAX,
    };
    let inspection = inspect(chapter, means, &mut Journal::default())?;
    let faulty = inspection.faulty;
    ensure!(
        inspection.is_clean(),
        "{game}: {faulty} of the book's leaves were not proved within their budget"
    );
    ensure!(
        pace == inspection.pace(),
        "{game}: the book has another least time than its leaves need"
    );
    let seen = row_of(chapter, &inspection);
    let [listed, seen] = [serde_json::to_value(row)?, serde_json::to_value(seen)?];
    for (key, listed) in listed.as_object().into_iter().flatten() {
        if *listed != seen[key] {
            bail!(
                "{game}: the table says {key} {listed}, but the proof says {}",
                seen[key]
            );
        }
    }
    Ok(Some(inspection))
}

/// The row of a chapter whose inspection was clean.
pub fn row_of(chapter: Chapter, inspection: &Inspection) -> GameRow {
    let (game, method) = (chapter.game, method(chapter));
    let first_moves = outline(game, &start(game).blocked()).map_or(0, |top| top.cases.len());
    GameRow {
        value: chapter.winner.into(),
        method,
        guaranteed: true,
        least_time_ms: Some(inspection.pace().time_ms),
        new: !row::is_published(game),
        nodes: inspection.nodes,
        first_moves_blocked: if method == Method::FullSearch {
            0
        } else {
            first_moves
        },
        first_moves,
        book_bytes: chapter.to_bytes().len(),
        ..GameRow::open(game)
    }
}

/// Follows the proof, through its leaves, as far as its first cases.
fn method(chapter: Chapter) -> Method {
    if chapter.winner == Role::Attacker {
        return Method::FullSearch;
    }
    let (mut steps, mut link) = (chapter.steps.to_vec(), chapter.root);
    let (mut position, mut method) = (start(chapter.game), Method::FullSearch);
    loop {
        let step = Step::read(&steps, link);
        method = match (&step, method) {
            (Step::Omitted, _) => {
                let proof = Leaf::new(chapter.game).prove_within(&position, chapter.winner, BUDGET);
                (steps, link) = proof.unwrap_or((Vec::new(), Link::EVIDENT));
                continue;
            }
            (Step::Block(_), _) => Method::Potential,
            (_, Method::FullSearch) | (Step::Evident, _) => break,
            (Step::Pairs(..), _) => Method::Pairing,
            _ => return Method::BlockingSearch,
        };
        (link, position) = step.sequels(&position).swap_remove(0);
    }
    method
}
