//! What the builder makes passes `verify`, however it was made.

use crate::builder::{build, build_whole};
use crate::jobs::{Folder, JobOptions};
use crate::recipe::Recipe;
use crate::{edition, picture};
use kryziukai_prove::split::Part;
use kryziukai_prove::table;
use kryziukai_prove::verify::{Share, first_question, verify};
use kryziukai_rules::Board;
use kryziukai_rules::notation::parse_game;
use kryziukai_solver::book::TimeTier;
use kryziukai_solver::{Link, Role};
use std::fs;
use std::path::Path;

fn recipe(game: &str, winner: Role, tier: TimeTier, budget: u64) -> Recipe {
    let game = parse_game(game).unwrap();
    Recipe {
        game,
        winner,
        tier,
        budget,
    }
}

#[test]
fn a_chapter_is_deepened_until_its_leaves_fit() {
    for (game, winner) in [
        ("7 7 5", Role::Defender),
        ("5 5 4", Role::Defender),
        ("9 8 6", Role::Defender),
        ("6 5 4", Role::Attacker),
    ] {
        let recipe = recipe(game, winner, TimeTier::Quick, 12);
        let piece = build_whole(recipe).unwrap();
        let size = verify(piece.chapter(recipe), Share::ALL, 2).unwrap();
        assert!(piece.root != Link::OMITTED && size.largest < 12, "{game}");
        assert_eq!(size.nodes, piece.size.nodes, "{game}");
    }
}

#[test]
fn a_false_claim_gets_no_chapter() {
    for (game, winner) in [("6 5 4", Role::Defender), ("5 4 4", Role::Attacker)] {
        let recipe = recipe(game, winner, TimeTier::Quick, 12);
        let question = first_question(&Board::new(recipe.game), winner);
        assert!(
            build(recipe, &question, None).unwrap().0.is_none(),
            "{game}"
        );
    }
}

#[test]
fn jobs_go_on_from_an_earlier_run_and_their_pieces_make_a_chapter() {
    let (parent, recipe) = (
        tempfile::tempdir().unwrap(),
        recipe("9 6 5", Role::Defender, TimeTier::Slow, 300),
    );
    let folder = Folder::of(recipe.game, parent.path()).unwrap();
    let run = |nodes, jobs| folder.build(recipe, &JobOptions { nodes, jobs }).unwrap();
    let list = parent.path().join("9-6-5/jobs.txt");
    let jobs_left = || fs::read_to_string(&list).unwrap().lines().count();

    assert!(run(u64::MAX, Some(120)).is_none());
    let listed = jobs_left();
    assert!((60..=120).contains(&listed), "{listed}");
    assert!(run(1, None).is_none() && (1..listed).contains(&jobs_left()));

    let piece = run(u64::MAX, None).unwrap();
    let size = verify(piece.chapter(recipe), Share::ALL, 1).unwrap();
    assert_eq!((size.nodes, jobs_left()), (piece.size.nodes, 0));
}

#[test]
fn a_job_goes_on_from_its_checkpoint() {
    let recipe = recipe("8 7 5", Role::Defender, TimeTier::Quick, 12);
    let question = first_question(&Board::new(recipe.game), recipe.winner);
    let folder = tempfile::tempdir().unwrap();
    let part = Part::new(folder.path().join("1.proof"), question.route.clone());
    let (_, from_the_start) = build(recipe, &question, Some(&part)).unwrap();
    let (piece, from_the_checkpoint) = build(recipe, &question, Some(&part)).unwrap();
    assert!(
        from_the_checkpoint < from_the_start / 2,
        "{from_the_checkpoint} of {from_the_start}"
    );
    let piece = piece.unwrap();
    let size = verify(piece.chapter(recipe), Share::ALL, 1).unwrap();
    assert_eq!(size.nodes, piece.size.nodes);
}

#[test]
fn the_picture_shows_the_table() {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    let stored = fs::read_to_string(checkout.join(edition::PICTURE)).unwrap();
    let drawn = picture::draw(&table::built_in());
    assert!(stored == drawn, "run `make proofs`");
}
