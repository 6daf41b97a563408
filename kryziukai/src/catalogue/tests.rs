//! The committed table, books and picture are true, and a false one is noticed.

use super::inspect::{Means, inspect};
use super::journal::{Journal, Trial};
use super::manuscript::{Manuscript, PositionId};
use super::picture;
use super::revise::revise;
use super::row::{self, GameRow, GameValue};
use super::verify::verify;
use super::workshop::Workshop;
use kryziukai_engine::rules::Game;
use kryziukai_solver::book::{self, Chapter, Pace};
use kryziukai_solver::{Link, Role, Step};
use std::{fs, io};

/// A game counts as quick if its leaves take no more nodes than this.
const QUICK: u64 = 150_000;

fn game([w, h, k]: [usize; 3]) -> Game {
    Game::new(w, h, k).unwrap()
}

fn row_for(game: Game) -> GameRow {
    *row::built_in().iter().find(|row| row.is_of(game)).unwrap()
}

fn means(budget: u64) -> Means {
    Means {
        budget,
        threads: 2,
        nodes: u64::MAX,
    }
}

fn from_checkout(path: &str) -> Vec<u8> {
    fs::read(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn the_quick_games_pass_and_the_others_are_in_the_book() {
    let (rows, mut passed) = (row::built_in(), 0);
    assert_eq!(rows.len(), row::games().count());
    for (game, row) in row::games().zip(rows) {
        let chapter = book::paced_chapter(game);
        if row.nodes <= QUICK || chapter.is_none() {
            passed += verify(game, &row, chapter, 2).unwrap().iter().count();
        }
        let claim = chapter.map(|(chapter, pace)| (chapter.winner.into(), pace.time_ms));
        assert!(
            row.is_of(game) && row.guaranteed == claim.is_some(),
            "{game}"
        );
        assert_eq!(
            claim,
            row.least_time_ms.map(|time| (row.value, time)),
            "{game}"
        );
    }
    assert!(passed >= 185, "{passed}");
}

#[test]
fn won_games_hold_at_10_ms_and_all_but_the_largest_draws_at_100() {
    let within = |ms| {
        row::built_in()
            .into_iter()
            .filter(move |row| row.least_time_ms.is_some_and(|least| least <= ms))
    };
    assert_eq!(
        within(10).filter(|row| row.value == GameValue::Win).count(),
        57
    );
    assert!(within(100).count() >= 198);
}

#[test]
fn a_forged_row_fails() {
    let refusal = |game, row: GameRow| {
        verify(game, &row, book::paced_chapter(game), 1)
            .unwrap_err()
            .to_string()
    };
    let (open, drawn) = (game([10, 10, 5]), game([7, 7, 5]));
    let value = GameValue::Win;
    assert!(
        refusal(
            open,
            GameRow {
                value,
                ..row_for(open)
            }
        )
        .contains("the book has no proof")
    );
    assert!(
        refusal(
            drawn,
            GameRow {
                value,
                ..row_for(drawn)
            }
        )
        .contains("says value \"win\"")
    );
    let least_time_ms = Some(1);
    assert!(
        refusal(
            drawn,
            GameRow {
                least_time_ms,
                ..row_for(drawn)
            }
        )
        .contains("least_time_ms")
    );
}

#[test]
fn a_forged_chapter_fails() {
    let open = game([10, 10, 5]);
    let row = GameRow {
        value: GameValue::Win,
        guaranteed: true,
        ..row_for(open)
    };
    let mut forged = Manuscript::blank(open, Role::Attacker);
    let refusal = |chapter: Chapter| {
        let outcome = verify(open, &row, Some((chapter, Pace::ALL[2])), 1);
        format!("{:#}", outcome.unwrap_err())
    };
    assert!(refusal(forged.chapter()).contains("1 of the book's leaves"));
    let no_defence = Step::Cases(Vec::new()).write(&mut forged.steps, 0);
    forged.root = Step::Move(open.cell(4, 4).unwrap(), no_defence).write(&mut forged.steps, 0);
    assert!(refusal(forged.chapter()).contains("has no reply"));
}

#[test]
fn a_chapter_is_deepened_until_its_leaves_fit_and_then_stays() {
    for (sides, winner) in [
        ([7, 7, 5], Role::Defender),
        ([5, 5, 4], Role::Defender),
        ([6, 5, 4], Role::Attacker),
    ] {
        let (mut manuscript, mut journal) =
            (Manuscript::blank(game(sides), winner), Journal::default());
        for budget in [120, 40] {
            journal = Journal::default();
            while !inspect(manuscript.chapter(), means(budget), &mut journal)
                .unwrap()
                .is_clean()
            {
                manuscript = revise(&manuscript, budget, &journal).unwrap();
            }
        }
        assert_ne!(manuscript.root, Link::OMITTED);
        assert_eq!(
            revise(&manuscript, 40, &journal).as_ref(),
            Some(&manuscript)
        );
    }
}

#[test]
fn a_false_claim_cannot_be_mended() {
    let (claim, mut journal) = (
        Manuscript::blank(game([6, 5, 4]), Role::Defender),
        Journal::default(),
    );
    assert_eq!(
        inspect(claim.chapter(), means(40), &mut journal)
            .unwrap()
            .faulty,
        1
    );
    assert_eq!(revise(&claim, 40, &journal), None);
}

#[test]
fn a_second_run_goes_on_from_the_first() {
    let (folder, game) = (tempfile::tempdir().unwrap(), game([10, 6, 5]));
    let run = |nodes| {
        let (folder, mut log) = (folder.path().into(), Vec::new());
        let workshop = Workshop {
            folder,
            nodes,
            threads: 1,
            afresh: false,
        };
        assert!(workshop.work_on(game, &mut log).unwrap().whole.is_none());
        let log = String::from_utf8(log).unwrap().replace(',', "");
        let untried = log.split(" untried").next().unwrap().rsplit(' ').next();
        untried.unwrap().parse::<u64>().unwrap()
    };
    let first = run(5000);
    assert!(run(5000) < first);
}

#[test]
fn a_game_is_proved_from_nothing() {
    let (folder, game) = (tempfile::tempdir().unwrap(), game([9, 6, 5]));
    let workshop = Workshop {
        folder: folder.path().into(),
        nodes: 1 << 20,
        threads: 2,
        afresh: true,
    };
    let entry = workshop.work_on(game, &mut io::sink()).unwrap();
    let chapter = book::read_paced(entry.whole.as_ref().unwrap()).next();
    assert!(verify(game, &entry.row, chapter, 2).unwrap().is_some());
    assert_eq!((entry.row.value, entry.row.new), (GameValue::Draw, true));
    workshop.clear(game).unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_journal_survives_an_entry_that_was_cut_short() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let trials = [Trial::Checked(7), Trial::TooHard, Trial::Refuted];
    for (id, trial) in (0..).zip(trials) {
        Journal::open(file.path())
            .unwrap()
            .note(PositionId(id), trial)
            .unwrap();
        file.as_file().set_len(12 * id + 17).unwrap();
    }
    let journal = Journal::open(file.path()).unwrap();
    assert_eq!(
        [0, 1, 2].map(|id| journal.get(PositionId(id))),
        trials.map(Some)
    );
}

#[test]
fn the_picture_shows_the_table() {
    let drawn = picture::draw(&row::built_in());
    assert!(
        from_checkout("../docs/table.svg") == drawn.as_bytes(),
        "run `make proofs`"
    );
}
