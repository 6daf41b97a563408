//! `make proofs` loses no chapter, accepts no damaged one, and repeats no share.

use super::{build_whole, settings, this_checkout};
use crate::Command;
use crate::book::Make;
use crate::book::files::{BOOK, BookFiles, PICTURE, TABLE};
use crate::book::job_result::{JobResult, RESULT};
use crate::book::verification::{OnFailure, Record, record_path};
use clap::Parser;
use kryziukai_prove::split::{Branches, Part};
use kryziukai_prove::table::GameRow;
use kryziukai_prove::verify::{Digest, Share, root_claim, verify};
use kryziukai_rules::notation::parse_game;
use kryziukai_rules::{Board, Game};
use kryziukai_solver::book::{self, Chapter};
use kryziukai_solver::{Link, Role, Step};
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// A copy of the book's files.
struct Checkout(TempDir);

fn game(name: &str) -> Game {
    parse_game(name).unwrap()
}

impl Checkout {
    fn new() -> Checkout {
        let checkout = Checkout(TempDir::new().unwrap());
        for file in [BOOK, TABLE, PICTURE, "kryziukai/verified/9-9-5.json"] {
            let copy = checkout.path().join(file);
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(this_checkout().join(file), copy).unwrap();
        }
        checkout
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn command(&self, options: &str) -> Make {
        let start = [
            "tools",
            "book",
            self.path().to_str().unwrap(),
            "--nodes",
            "0",
        ];
        let words = start.into_iter().chain(options.split_whitespace());
        let Command::Book(make) = Command::parse_from(words) else {
            unreachable!();
        };
        make
    }

    fn make(&self, options: &str) -> Result<(), String> {
        self.command(options)
            .run()
            .map_err(|error| format!("{error:#}"))
    }

    /// Runs `make proofs`, and checks that the book and the table keep their bytes.
    fn make_without_change(&self, options: &str) -> Result<(), String> {
        let bytes = || [BOOK, TABLE].map(|file| fs::read(self.path().join(file)).unwrap());
        let before = bytes();
        let result = self.make(options);
        assert!(bytes() == before, "{options}");
        result
    }

    fn files(&self) -> BookFiles {
        BookFiles::read(self.path()).unwrap()
    }

    fn record(&self, name: &str) -> (PathBuf, Option<Record>) {
        let path = record_path(self.path(), game(name));
        let record = Record::load(&path, self.files().chapter(game(name)).unwrap());
        (path, record.unwrap())
    }

    /// Puts in a chapter whose leaves were made for a larger budget than its own, which is how a
    /// chapter looks after a change to the solver.
    fn store_with_large_leaves(&self, name: &str, winner: Role, budget: u64) {
        let settings = settings(name, winner, budget);
        let whole = build_whole(settings).unwrap();
        let chapter = whole.chapter(settings);
        assert!(whole.summary.proved.largest >= chapter.budget(), "{name}");
        let tally = kryziukai_prove::verify::tally(chapter).unwrap();
        let row = GameRow::proved(chapter, tally, whole.summary.proved.nodes);
        BookFiles::store(self.path(), chapter, row).unwrap();
    }

    fn assert_verifies(&self, name: &str) {
        let files = self.files();
        let row = files.row(game(name));
        let size = verify(
            files.chapter(game(name)).unwrap(),
            row.tally(),
            Share::ALL,
            1,
        )
        .unwrap();
        assert_eq!((size.leaves, size.nodes), (row.leaves, row.nodes));
    }
}

#[test]
fn a_chapter_stays_while_its_successor_is_not_whole() {
    let checkout = Checkout::new();
    let jobs = checkout.path().join("kryziukai/unfinished/9-9-5/jobs.txt");
    for options in ["--afresh --jobs 15", "--afresh", "--jobs 15", "--repair"] {
        checkout
            .make_without_change(&format!("--only 9,9,5 {options}"))
            .unwrap();
        assert_eq!(
            fs::read_to_string(&jobs).unwrap().lines().count(),
            15,
            "{options}"
        );
    }
}

#[test]
fn a_game_above_the_limit_on_nodes_is_not_begun() {
    let checkout = Checkout::new();
    for options in ["--only 10,10,5", "--only 10,9,5 --afresh"] {
        checkout.make_without_change(options).unwrap();
        assert!(!checkout.path().join("kryziukai/unfinished").exists());
    }
}

#[test]
fn a_begun_game_above_the_limit_goes_on_only_if_it_is_named() {
    let checkout = Checkout::new();
    let folder = checkout.path().join("kryziukai/unfinished/10-10-5");
    fs::create_dir_all(&folder).unwrap();
    let game = game("10,10,5");
    checkout.command("").work_on(game).unwrap();
    assert!(!folder.join("jobs.txt").exists());
    checkout.command("--only 10,10,5").work_on(game).unwrap();
    assert!(folder.join("jobs.txt").exists());
}

#[test]
fn a_failing_leaf_is_an_error_until_it_is_deepened() {
    for (name, winner, budget) in [
        ("9,6,5", Role::Defender, 5_000),
        ("9,4,4", Role::Attacker, 1_000),
        ("7,7,5", Role::Defender, 15_000),
    ] {
        let checkout = Checkout::new();
        checkout.store_with_large_leaves(name, winner, budget);
        let error = checkout
            .make_without_change(&format!("--only {name}"))
            .unwrap_err();
        assert!(
            error.contains("the leaf \"") && error.contains("within 150 nodes"),
            "{error}"
        );
        checkout.make(&format!("--only {name} --repair")).unwrap();
        checkout.assert_verifies(name);
    }
}

#[test]
fn a_repair_keeps_every_move_of_the_old_chapter() {
    fn assert_extends(new: Chapter, new_link: Link, old: Chapter, old_link: Link) {
        let read = |chapter: Chapter, link| Step::read(chapter.steps, link).unwrap();
        match (read(new, new_link), read(old, old_link)) {
            (_, Step::Leaf) => {}
            (Step::HardCases(new_cases), Step::HardCases(old_cases)) => {
                for (cell, old_link) in old_cases {
                    let case = new_cases.iter().find(|case| case.0 == cell);
                    assert_extends(new, case.unwrap().1, old, old_link);
                }
            }
            (mut new_step, mut old_step) => {
                let [new_link, old_link] = [&mut new_step, &mut old_step]
                    .map(|step| std::mem::replace(step.links().remove(0), Link::LEAF));
                assert_eq!(new_step, old_step);
                assert_extends(new, new_link, old, old_link);
            }
        }
    }
    let checkout = Checkout::new();
    checkout.store_with_large_leaves("9,6,5", Role::Defender, 5_000);
    let before = checkout.files();
    checkout
        .make("--only 9,6,5 --repair --share-nodes 3000")
        .unwrap();
    let after = checkout.files();
    let [old, new] = [&before, &after].map(|files| files.chapter(game("9,6,5")).unwrap());
    assert!(old.steps != new.steps);
    assert_extends(new, new.root, old, old.root);
    assert!(checkout.record("9,6,5").1.unwrap().accepted_when_built);
}

#[test]
fn a_leaf_must_fit_the_halved_budget_of_its_game() {
    let checkout = Checkout::new();
    checkout.store_with_large_leaves("10,10,4", Role::Attacker, 150);
    let error = checkout.make_without_change("--only 10,10,4").unwrap_err();
    assert!(error.contains("within 75 nodes"), "{error}");
}

#[test]
fn a_damaged_book_is_an_error() {
    let book = fs::read(this_checkout().join(BOOK)).unwrap();
    let last = book::chapters().last().unwrap();
    let last_start = book.len() - last.to_bytes().len();
    let with_byte = |place: usize, byte| [&book[..place], &[byte], &book[place + 1..]].concat();
    assert_eq!(last.game, game("10,10,10"));
    for (damaged, cause) in [
        (book[..book.len() - 1].to_vec(), "book.bin is damaged"),
        (with_byte(0, 99), "book.bin is damaged"),
        (
            book[..last_start].to_vec(),
            "the book has no chapter for it",
        ),
    ] {
        let checkout = Checkout::new();
        fs::write(checkout.path().join(BOOK), damaged).unwrap();
        let error = checkout.make_without_change("--only 10,10,10").unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_chapter_that_has_lost_its_steps_is_an_error() {
    let checkout = Checkout::new();
    let chapter = book::chapter(game("10,9,5")).unwrap();
    for (offset, byte, cause) in [(1, 0, "it has 25 leaves"), (0, b'?', "malformed")] {
        let mut steps = chapter.steps.to_vec();
        steps[chapter.root.0 as usize + offset] = byte;
        let steps = &steps;
        let row = checkout.files().row(chapter.game);
        BookFiles::store(checkout.path(), Chapter { steps, ..chapter }, row).unwrap();
        let error = checkout.make_without_change("--only 10,9,5").unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_stopped_verification_goes_on_where_it_was() {
    let checkout = Checkout::new();
    let options = "--only 9,6,5 --share-nodes 2000 --verify";
    checkout.make_without_change(options).unwrap();
    let (path, record) = checkout.record("9,6,5");
    let complete = record.unwrap();
    let row = checkout.files().row(game("9,6,5"));
    assert_eq!((complete.done.len(), complete.nodes()), (6, row.nodes));

    let mut stopped = checkout.record("9,6,5").1.unwrap();
    stopped.done.retain(|number, _| number % 3 != 0);
    stopped.save(&path).unwrap();
    let runs = std::sync::Mutex::new(0);
    let count = |_: &Record| {
        *runs.lock().unwrap() += 1;
        Ok(())
    };
    let chapter = book::chapter(game("9,6,5")).unwrap();
    stopped
        .complete(chapter, row.tally(), OnFailure::Stop, count)
        .unwrap();
    assert_eq!(runs.into_inner().unwrap(), 2);
    checkout.make_without_change(options).unwrap();
    assert_eq!(checkout.record("9,6,5").1, Some(complete));
}

#[test]
fn a_record_counts_only_for_its_own_chapter_and_solver() {
    let checkout = Checkout::new();
    let options = "--only 9,6,5 --share-nodes 2000";
    checkout.make_without_change(options).unwrap();
    let spoil: [fn(&mut Record); 2] = [|r| r.chapter = Digest(1), |r| r.solver = Digest(1)];
    for spoil in spoil {
        let (path, record) = checkout.record("9,6,5");
        let mut record = record.unwrap();
        record.accepted_when_built = true;
        record.done.clear();
        record.save(&path).unwrap();
        checkout.make_without_change(options).unwrap();
        assert!(checkout.record("9,6,5").1.unwrap().done.is_empty());

        spoil(&mut record);
        record.save(&path).unwrap();
        checkout.make_without_change(options).unwrap();
        assert_eq!(checkout.record("9,6,5").1.unwrap().done.len(), 6);
    }
}

/// A result that cannot be read would be proved again, so a change of form could waste days.
#[test]
fn each_committed_cut_is_valid_and_each_committed_result_can_be_read() {
    fn results_below(board: &Board, part: &Part) -> usize {
        if part.file.with_extension(RESULT).exists() {
            assert!(JobResult::load(part).unwrap().is_some(), "{}", part.route);
            return 1;
        }
        let cases = Branches::of(board, part).unwrap().into_iter();
        let parts = cases.flat_map(|branches| branches.cases);
        parts.map(|(_, part)| results_below(board, &part)).sum()
    }
    let board = Board::new(game("10,10,5"));
    let file = this_checkout().join("kryziukai/unfinished/10-10-5/1.proof");
    let root = Part::new(file, root_claim(&board, Role::Defender).route);
    assert!(results_below(&board, &root) > 0);
}

#[test]
fn each_large_chapter_has_a_current_record() {
    let files = BookFiles::read(&this_checkout()).unwrap();
    let is_recorded =
        |chapter: &Chapter| files.row(chapter.game).nodes > crate::book::constants::SHARE_NODES;
    for chapter in book::chapters().filter(is_recorded) {
        let record = Record::load(&record_path(&this_checkout(), chapter.game), chapter).unwrap();
        let record = record.expect("the chapter or the solver has changed: run `make proofs`");
        let is_complete = record.done.len() == record.shares as usize;
        assert!(
            record.accepted_when_built || is_complete,
            "{}",
            chapter.game
        );
        assert_eq!(record.failed().next(), None);
    }
}
