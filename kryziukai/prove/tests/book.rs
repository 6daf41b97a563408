//! The built-in book and table are true, and a false chapter or row is noticed.

use kryziukai_prove::table::{self, GameRow, GameValue};
use kryziukai_prove::verify::{ProofSize, Share, Tally, tally, verify};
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
    let rows = table::built_in();
    let mut passed = 0;
    assert_eq!(rows.len(), table::games().count());
    for (game, row) in table::games().zip(rows) {
        let Some(chapter) = book::chapter(game) else {
            assert_eq!(row, GameRow::open(game));
            continue;
        };
        if row.nodes <= QUICK_NODES {
            let size = verify(chapter, row.tally(), Share::ALL, 2).unwrap();
            assert_eq!((size.leaves, size.nodes), (row.leaves, row.nodes), "{game}");
            passed += 1;
        }
        assert_eq!(
            row,
            GameRow::proved(chapter, tally(chapter).unwrap(), row.nodes)
        );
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
    let recorded = row_of(chapter.game).tally();
    let whole = verify(chapter, recorded, Share::ALL, 1).unwrap();
    let job = |number| {
        verify(
            chapter,
            recorded,
            Share::of_job(number, 3).unwrap(),
            number as usize,
        )
    };
    let jobs = [1, 2, 3].map(|number| job(number).unwrap());
    assert!(jobs.iter().all(|job| job.leaves > whole.leaves / 5));
    let total: ProofSize = jobs.into_iter().sum();
    assert_eq!((total.leaves, total.nodes), (whole.leaves, whole.nodes));
}

#[test]
fn a_job_fails_when_the_whole_proof_is_gone() {
    let chapter = book::chapter(game("10 9 5")).unwrap();
    let mut steps = chapter.steps.to_vec();
    let root = chapter.root.0 as usize;
    assert_eq!(steps[root], b'H');
    steps[root + 1] = 0;
    let steps = &steps;
    let gutted = Chapter { steps, ..chapter };
    let recorded = row_of(chapter.game).tally();
    // Most of these jobs have none of the 25 first moves, which now count as leaves.
    let refusals = (1..=4).map(|job| {
        let share = Share::of_job(job, 100).unwrap();
        format!("{:#}", verify(gutted, recorded, share, 1).unwrap_err())
    });
    let refusals: Vec<String> = refusals.collect();
    assert!(
        refusals
            .iter()
            .any(|text| text.contains("it has 25 leaves")),
        "{refusals:?}"
    );
}

#[test]
fn a_job_fails_on_other_leaves_of_the_same_number() {
    let chapter_after = |column, check: &dyn Fn(Chapter) -> Tally| {
        let game = game("10 9 4");
        let mut steps = vec![0; Link::RESERVED];
        let cases = Step::HardCases(Vec::new()).write(&mut steps, 0);
        let root = Step::Move(game.cell(column, 3).unwrap(), cases).write(&mut steps, 0);
        let steps = &steps;
        check(Chapter {
            root,
            steps,
            ..book::chapter(game).unwrap()
        })
    };
    // The two first moves mirror each other.
    let recorded = chapter_after(4, &|chapter| tally(chapter).unwrap());
    let mirrored = chapter_after(5, &|chapter| {
        let share = Share::of_job(1, u32::MAX).unwrap();
        let error = verify(chapter, recorded, share, 1).unwrap_err();
        assert!(format!("{error:#}").contains("not the one that was checked"));
        tally(chapter).unwrap()
    });
    assert_eq!(mirrored.leaves, recorded.leaves);
}

#[test]
fn a_game_with_slow_nodes_is_verified_with_half_the_budget() {
    let budget = |name| book::chapter(game(name)).unwrap().budget();
    let games = ["10 9 6", "10 10 4", "8 8 4", "7 7 5", "8 8 5", "10 9 5"];
    assert_eq!(games.map(budget), [75, 75, 150, 150, 1_500, 15_000]);
}

#[test]
fn a_forged_row_fails() {
    let true_row = row_of(game("7 7 5"));
    let refusal = |row: GameRow| row.ensure_same(&true_row).unwrap_err().to_string();
    let value = GameValue::Win;
    let least_time_ms = Some(1);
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
        let mut bytes = vec![0; Link::RESERVED];
        let mut root = Link::LEAF;
        for mut step in steps.iter().rev().cloned() {
            step.links().into_iter().for_each(|link| *link = root);
            root = step.write(&mut bytes, 0);
        }
        let game = game(name);
        let tier = TimeTier::Quick;
        let steps = &bytes[..];
        let chapter = Chapter {
            game,
            winner,
            tier,
            root,
            steps,
        };
        format!(
            "{:#}",
            verify(chapter, Tally::default(), Share::ALL, 1).unwrap_err()
        )
    };
    let centre = Step::Move(game("3 3 3").cell(1, 1).unwrap(), Link::LEAF);
    let leaves = Step::HardCases(Vec::new());
    let block = Step::Block(Link::LEAF);
    let attacker = Role::Attacker;
    let defender = Role::Defender;
    for (name, winner, steps, cause) in [
        ("10 10 5", attacker, vec![], "not proved within 75"),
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
