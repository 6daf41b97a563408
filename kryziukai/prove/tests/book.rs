//! The built-in book and table are true, and a false chapter or row is noticed.

use kryziukai_prove::table::{self, GameRow, GameValue};
use kryziukai_prove::verify::{ProofSize, Share, verify};
use kryziukai_rules::Game;
use kryziukai_rules::notation::parse_game;
use kryziukai_solver::book::{self, Chapter, TimeTier};
use kryziukai_solver::{Link, Role, Step};

/// The larger games are left to `kryziukai verify`.
const QUICK_NODES: u64 = 150_000;

fn game(name: &str) -> Game {
    parse_game(name).unwrap()
}

fn row_of(game: Game) -> GameRow {
    *table::built_in().iter().find(|r| r.is_of(game)).unwrap()
}

#[test]
fn the_quick_games_pass_and_every_row_fits_its_chapter() {
    let (rows, mut passed) = (table::built_in(), 0);
    assert_eq!(rows.len(), table::games().count());
    for (game, row) in table::games().zip(rows) {
        let Some(chapter) = book::chapter(game) else {
            assert_eq!(row, GameRow::open(game));
            continue;
        };
        let mut size = ProofSize {
            nodes: row.nodes,
            ..ProofSize::default()
        };
        if row.nodes <= QUICK_NODES {
            size = verify(chapter, Share::ALL, 2).unwrap();
            passed += 1;
        }
        assert_eq!(row, GameRow::proved(chapter, size));
    }
    assert!(passed >= 190, "{passed}");
}

#[test]
fn only_the_largest_draws_need_more_than_10_ms() {
    let medium = ["8 4 4", "10 6 5", "9 7 5", "8 8 5"].map(game);
    for Chapter { game, tier, .. } in book::chapters() {
        let expected = match game.k() {
            5 if game.cells().len() >= 70 => TimeTier::Slow,
            _ if medium.contains(&game) => TimeTier::Medium,
            _ => TimeTier::Quick,
        };
        assert_eq!(tier, expected, "{game}");
    }
}

#[test]
fn the_book_has_at_most_one_and_a_half_megabytes() {
    let bytes: usize = book::chapters().map(|c| c.to_bytes().len()).sum();
    assert!(bytes <= 1_500_000, "{bytes}");
}

#[test]
fn jobs_with_any_threads_share_out_all_leaves() {
    let chapter = book::chapter(game("8 7 5")).unwrap();
    let whole = verify(chapter, Share::ALL, 1).unwrap();
    let job = |number| verify(chapter, Share::of_job(number, 3).unwrap(), number as usize);
    let jobs = [1, 2, 3].map(|number| job(number).unwrap());
    assert!(jobs.iter().all(|job| job.leaves > whole.leaves / 5));
    let total: ProofSize = jobs.into_iter().sum();
    assert_eq!((total.leaves, total.nodes), (whole.leaves, whole.nodes));
}

#[test]
fn a_forged_row_fails() {
    let true_row = row_of(game("7 7 5"));
    let refusal = |row: GameRow| row.ensure_same(&true_row).unwrap_err().to_string();
    let (value, least_time_ms) = (GameValue::Win, Some(1));
    assert!(refusal(GameRow { value, ..true_row }).contains("says value \"win\""));
    let quicker = GameRow {
        least_time_ms,
        ..true_row
    };
    assert!(refusal(quicker).contains("least_time_ms"));
}

#[test]
fn a_forged_chapter_fails() {
    let refusal = |name, winner, steps: &[Step]| {
        let (mut bytes, mut root) = (vec![0; Link::RESERVED], Link::OMITTED);
        for mut step in steps.iter().rev().cloned() {
            step.links().into_iter().for_each(|link| *link = root);
            root = step.write(&mut bytes, 0);
        }
        let (game, tier, steps) = (game(name), TimeTier::Quick, &bytes[..]);
        let chapter = Chapter {
            game,
            winner,
            tier,
            root,
            steps,
        };
        format!("{:#}", verify(chapter, Share::ALL, 2).unwrap_err())
    };
    let centre = Step::Move(game("3 3 3").cell(1, 1).unwrap(), Link::OMITTED);
    let (leaves, block) = (Step::HardCases(Vec::new()), Step::Block(Link::OMITTED));
    let (attacker, defender) = (Role::Attacker, Role::Defender);
    for (name, winner, steps, cause) in [
        ("10 10 5", attacker, vec![], "not proved within 150"),
        (
            "3 3 3",
            attacker,
            vec![centre.clone(), leaves.clone()],
            "the leaf \"x wins: 2,2",
        ),
        (
            "3 3 3",
            defender,
            vec![block.clone(), leaves.clone()],
            "the leaf \"o holds: block",
        ),
        (
            "3 3 3",
            defender,
            vec![centre, leaves.clone()],
            "does not apply",
        ),
        ("4 3 3", attacker, vec![block, leaves], "does not apply"),
    ] {
        let refusal = refusal(name, winner, &steps);
        assert!(refusal.contains(cause), "{refusal}");
    }
}
