//! What the builder makes passes `verify`, however it was made.

use super::{build_whole, settings, this_checkout};
use crate::book::builder::build;
use crate::book::job_result::JobResult;
use crate::book::jobs::{Folder, run_job};
use crate::book::settings::Settings;
use crate::book::subproof::Subproof;
use crate::book::transposed_jobs::TransposedJobs;
use crate::book::{files, picture};
use kryziukai_checker::Route;
use kryziukai_prove::plan::Claim;
use kryziukai_prove::split::Part;
use kryziukai_prove::table;
use kryziukai_prove::verify::{ProofSize, Share, root_claim, verify};
use kryziukai_rules::Board;
use kryziukai_solver::book::TimeTier;
use kryziukai_solver::{Link, Role};
use std::fs;

/// Checks that `verify` finds just the leaves and the nodes that the builder has counted.
fn verified(whole: &Subproof, settings: Settings) -> ProofSize {
    let size = verify(whole.chapter(settings), whole.summary.tally, Share::ALL, 2).unwrap();
    assert_eq!(size.nodes, whole.summary.proved.nodes, "{}", settings.game);
    size
}

#[test]
fn a_chapter_is_deepened_until_its_leaves_fit() {
    for (game, winner) in [
        ("7 7 5", Role::Defender),
        ("5 5 4", Role::Defender),
        ("9 8 6", Role::Defender),
        ("6 5 4", Role::Attacker),
    ] {
        let settings = settings(game, winner, 12);
        let whole = build_whole(settings).unwrap();
        assert_ne!(whole.root, Link::LEAF, "{game}");
        assert!(verified(&whole, settings).largest < 12, "{game}");
    }
}

#[test]
fn a_false_claim_gets_no_chapter() {
    for (game, winner) in [("6 5 4", Role::Defender), ("5 4 4", Role::Attacker)] {
        assert!(build_whole(settings(game, winner, 12)).is_none(), "{game}");
    }
}

fn as_a_large_game() -> Settings {
    Settings {
        tier: TimeTier::Slow,
        is_large: true,
        ..settings("9 6 5", Role::Defender, 300)
    }
}

#[test]
fn jobs_go_on_from_an_earlier_run_and_their_results_make_a_chapter() {
    let parent = tempfile::tempdir().unwrap();
    let folder = Folder::of(as_a_large_game(), parent.path()).unwrap();
    let list = parent.path().join("9-6-5/jobs.txt");
    let jobs_left = || fs::read_to_string(&list).unwrap().lines().count();

    folder.list_jobs(120).unwrap();
    let listed = jobs_left();
    assert!((60..=120).contains(&listed), "{listed}");
    assert!(folder.build(1).unwrap().is_none());
    assert!((1..listed).contains(&jobs_left()));

    verified(&folder.build(u64::MAX).unwrap().unwrap(), as_a_large_game());
    assert_eq!(jobs_left(), 0);
}

#[test]
fn the_join_refuses_a_result_that_has_lost_its_steps() {
    let settings = as_a_large_game();
    let parent = tempfile::tempdir().unwrap();
    let folder = Folder::of(settings, parent.path()).unwrap();
    folder.list_jobs(0).unwrap();
    let list = fs::read_to_string(parent.path().join("9-6-5/jobs.txt")).unwrap();
    let largest_job = shell_words::split(list.lines().next().unwrap()).unwrap();
    let route = Route::parse(settings.game, &largest_job[3]).unwrap();
    let part = Part::new(largest_job[4].clone().into(), route);
    assert!(folder.build(u64::MAX).unwrap().is_some());

    let mut result = JobResult::load(&part).unwrap().unwrap();
    assert_ne!(result.subproof.root, Link::LEAF);
    result.subproof.root = Link::LEAF;
    result.save(&part).unwrap();
    let error = format!("{:#}", folder.build(u64::MAX).err().unwrap());
    assert!(error.contains(".result is damaged"), "{error}");
    assert!(error.contains("not the one that was checked"), "{error}");
}

#[test]
fn a_job_takes_the_result_of_another_only_if_that_has_its_position() {
    let settings = as_a_large_game();
    let board = Board::new(settings.game);
    let folder = tempfile::tempdir().unwrap();
    let moves = ["5,3 1,1 4,3", "4,3 1,1 5,3", "4,3 1,1 5,4"];
    let parts = moves.map(|moves| {
        let route = Route::parse(settings.game, &format!("o holds: {moves}")).unwrap();
        Part::new(folder.path().join(moves), route)
    });
    let [proved, other_order, other] = &parts;
    assert!(run_job(settings, proved).unwrap().is_proved);
    let transposed = TransposedJobs::among(settings, &board, parts.iter());
    transposed.share_with(other_order).unwrap();
    transposed.share_with(other).unwrap();
    assert!(JobResult::load(other).unwrap().is_none());
    let shared = JobResult::load(other_order).unwrap().unwrap();
    let built = build(settings, &Claim::at(&board, &other_order.route), None).unwrap();
    assert_ne!(shared.subproof.root, Link::LEAF);
    assert_eq!(shared.subproof.steps, built.subproof.unwrap().steps);
}

#[test]
fn a_job_goes_on_from_its_checkpoint() {
    let settings = settings("8 7 5", Role::Defender, 12);
    let claim = root_claim(&Board::new(settings.game), settings.prover);
    let folder = tempfile::tempdir().unwrap();
    let part = Part::new(folder.path().join("1.proof"), claim.route.clone());
    let first = build(settings, &claim, Some(&part)).unwrap();
    let second = build(settings, &claim, Some(&part)).unwrap();
    assert!(
        second.spent < first.spent / 2,
        "{} of {}",
        second.spent,
        first.spent
    );
    assert!((first.spent / 2..=first.spent).contains(&second.spent_before));
    verified(&second.subproof.unwrap(), settings);
}

#[test]
fn the_picture_shows_the_table() {
    let stored = fs::read_to_string(this_checkout().join(files::PICTURE)).unwrap();
    let drawn = picture::draw(&table::built_in());
    assert!(stored == drawn, "run `make proofs`");
}
