//! `solve --split`, its jobs, and `check` of a folder.

use crate::program::Desk;
use std::fs;
use std::path::{Path, PathBuf};

/// The certificate that a job leaves.
fn file_of(job: &str) -> PathBuf {
    shell_words::split(job).unwrap().pop().unwrap().into()
}

/// Leaves the note that a job would leave if it failed in this way.
fn fail(job: &str, how: &str) {
    let words = shell_words::split(job).unwrap();
    let note = format!("{how}\n{}\n", words[words.len() - 3]);
    fs::write(file_of(job).with_extension("note"), note).unwrap();
}

#[test]
fn every_kind_of_value_is_proved_in_parts() {
    let desk = Desk::new();
    let positions = [
        ("7 7 5", "(7,7,5) is a draw for x"),
        ("7 6 5 --moves '4,3 4,4 3,3'", "3,3 is a draw for o"),
        ("5 5 4", "(5,5,4) is a draw for x"),
        ("6 5 4", "(6,5,4) is a win for x"),
        ("6 5 4 --moves 3,3", "is a loss for o"),
        ("3 3 3", "is a draw for x"),
        ("3 3 1", "is a win for x"),
        ("3 3 4", "is a draw for x"),
    ];
    for (number, (position, verdict)) in positions.into_iter().enumerate() {
        let (solve, folder) = (format!("solve {position}"), format!("ó {number}$"));
        desk.json(&format!("{solve} --split '{folder}' --jobs 15"));
        desk.finish(&solve, &folder);
        let checked = desk.run(&format!("check '{folder}'"));
        assert!(checked.out.contains(verdict), "{checked:?}");
    }
}

#[test]
fn only_the_jobs_that_are_left_are_listed_and_run() {
    let desk = Desk::new();
    let count = desk.json("solve 7 7 5 --split d")["jobs"].as_u64().unwrap();
    let jobs = desk.jobs("d");
    (desk.run("check d")).says(1, &format!("{count} parts are missing"));
    assert!(desk.command(&jobs[0]).out.contains("proved in"));
    assert!(desk.command(&jobs[0]).out.contains("proved already"));
    assert_eq!(desk.json("solve 7 7 5 --split d")["done"], 1);
    assert_eq!(desk.jobs("d"), jobs[1..]);

    let (file, whole) = (file_of(&jobs[0]), fs::read(file_of(&jobs[0])).unwrap());
    let wrong_first_line = [b"K", &whole[1..]].concat();
    for damaged in [&whole[..whole.len() / 2], &wrong_first_line] {
        fs::write(&file, damaged).unwrap();
        assert_eq!(desk.json("solve 7 7 5 --split d")["done"], 0);
        assert!(desk.command(&jobs[0]).out.contains("proved in"));
    }
}

#[test]
fn what_killed_runs_have_left_is_removed_once_their_job_is_finished() {
    let desk = Desk::new();
    desk.json("solve 7 7 5 --split d");
    let jobs = desk.jobs("d");
    let [done, cut, running] = [0, 1, 2].map(|index| {
        let file = file_of(&jobs[index]);
        let name = format!(".{}.a1B2c3", file.file_name().unwrap().display());
        fs::write(file.with_file_name(&name), "half").unwrap();
        file.with_file_name(name)
    });
    desk.command(&jobs[0]);
    fail(&jobs[1], "too hard");
    desk.json("solve 7 7 5 --split d");
    assert!(!done.exists() && cut.exists() && running.exists());
    desk.finish("solve 7 7 5", "d");
    assert!(!cut.exists() && !running.exists());
}

#[test]
fn a_job_that_is_too_hard_is_cut() {
    let desk = Desk::new();
    desk.json("solve 8 7 5 --split d --time-ms 0");
    let jobs = desk.jobs("d");
    desk.command(&jobs[0]).says(1, "out of time");
    assert_eq!(desk.json("solve 8 7 5 --split d")["cut"], 1);
    assert!(file_of(&jobs[0]).with_extension("").is_dir());

    let by_hand = file_of(&jobs[1]);
    let name = by_hand.file_stem().unwrap().display();
    let cut = format!("solve 8 7 5 --split d --cut 1/{name}");
    assert_eq!(desk.json(&cut)["cut"], 1);
    desk.run(&cut).says(2, "is not a job that is left");
    let jobs = desk.json("solve 8 7 5 --split d --jobs 300")["jobs"].as_u64();
    assert!((245..=300).contains(&jobs.unwrap()), "{jobs:?}");
    desk.run("check d").says(1, "parts are missing");
}

#[test]
fn a_refuted_job_has_the_move_above_it_replaced() {
    let desk = Desk::new();
    desk.json("solve 7 7 5 --split d");
    let above = desk.jobs("d").remove(0);
    fail(&above, "too hard");
    desk.json("solve 7 7 5 --split d");
    let folder = file_of(&above).with_extension("");
    let mut jobs = desk.jobs("d").into_iter();
    let below = jobs.find(|job| file_of(job).starts_with(&folder)).unwrap();
    fail(&below, "refuted");
    assert_eq!(desk.json("solve 7 7 5 --split d")["replaced"], 1);
    assert!(!desk.jobs("d").contains(&below));

    // What the old job leaves when it ends late is not taken for the new one's.
    desk.command(&below);
    desk.finish("solve 7 7 5", "d");
    assert_eq!(desk.run("check d").status, Some(0));
}

#[test]
fn a_wrong_guess_at_the_value_is_corrected() {
    let desk = Desk::new();
    fs::create_dir(desk.path("d")).unwrap();
    let plan = r#"{"position": "(4,3,3) after 2,2", "value": "win"}"#;
    fs::write(desk.path("d/plan.json"), plan).unwrap();
    desk.finish("solve 4 3 3 --moves 2,2", "d");
    assert!(desk.run("check d").out.contains("is a loss for o"));
}

#[test]
fn a_false_part_is_refuted_and_leaves_no_certificate() {
    let desk = Desk::new();
    (desk.run("solve 4 3 3 --part 'o holds: 2,2' --certificate 1.proof")).says(1, "refuted");
    assert!(desk.path("1.note").exists() && !desk.path("1.proof").exists());
}

#[cfg(unix)]
#[test]
fn a_false_part_leaves_no_note_beside_a_stream() {
    let desk = Desk::new();
    std::os::unix::fs::symlink("/dev/null", desk.path("stream")).unwrap();
    (desk.run("solve 4 3 3 --part 'o holds: 2,2' --certificate stream")).says(1, "refuted");
    assert!(!desk.path("stream.note").exists());
}

#[test]
fn parts_that_make_no_whole_are_named() {
    let desk = Desk::new();
    desk.finish("solve 7 7 5", "d");
    desk.finish("solve 7 6 5", "other");
    let [first, second, foreign] =
        ["d/1/1.proof", "d/1/2.proof", "other/1.proof"].map(|n| fs::read(desk.path(n)).unwrap());
    assert!(
        desk.run("check d/1/1.proof")
            .out
            .starts_with("One sound part")
    );
    let with_first = |bytes: &[u8]| {
        fs::write(desk.path("d/1/1.proof"), bytes).unwrap();
        desk.run("check d")
    };
    let header = |file: &[u8]| file.iter().position(|&byte| byte == 0).unwrap();
    let under_its_name = |rest: &[u8]| [&first[..header(&first)], rest].concat();

    with_first(&second).says(1, "1.proof: invalid proof: it is not the part");
    with_first(&foreign).says(1, "not the part that belongs here");
    with_first(&fs::read(desk.path("d/top.proof")).unwrap()).says(1, "not the part");
    with_first(&under_its_name(&second[header(&second)..])).says(1, "1.proof: invalid proof");
    with_first(&first[..first.len() - 12]).says(2, "cut short");

    let on_itself = under_its_name(b"\0R\x01\npart 1\n");
    with_first(&on_itself).says(1, "1.proof is missing");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(".", desk.path("d/1/1")).unwrap();
        desk.run("check d").says(2, "symbolic links");
    }
    assert_eq!(with_first(&first).status, Some(0));
    fs::remove_file(desk.path("d/1/1.proof")).unwrap();
    desk.run("check d").says(1, "1.proof is missing");
    desk.run("check d/top.proof").says(1, "1.proof is missing");
}

#[test]
fn a_sound_part_is_no_top() {
    let desk = Desk::new();
    desk.finish("solve 7 7 5", "d");
    fs::copy(desk.path("d/1/1.proof"), desk.path("d/top.proof")).unwrap();
    for check in ["check d", "check d/top.proof"] {
        desk.run(check).says(1, "invalid proof: it is only a part");
    }
}

#[test]
fn format_1_has_no_parts() {
    let desk = Desk::new();
    desk.finish("solve 3 3 3", "d");
    let top = fs::read_to_string(desk.path("d/top.proof")).unwrap();
    assert!(kryziukai::check::Certificate::read(top.as_bytes()).is_err());
    let relabelled = top.replace("certificate 3", "certificate 1");
    fs::write(
        desk.path("d/top.proof"),
        relabelled.replace("part top\n", ""),
    )
    .unwrap();
    desk.run("check d").says(1, "malformed");
}

#[test]
fn a_folder_is_never_taken_over() {
    let desk = Desk::new();
    desk.json("solve 4 4 4 --split d");
    (desk.run("solve 5 4 4 --split d")).says(2, "holds the proof of (4,4,4), not of (5,4,4)");
    desk.run("solve 4 4 4 --split .")
        .says(2, "holds other files");
    desk.run("check .").says(2, "top.proof");
    let plan = fs::read_to_string(desk.path("d/plan.json")).unwrap();
    fs::write(desk.path("d/plan.json"), plan.replace("draw", "tie")).unwrap();
    (desk.run("solve 4 4 4 --split d")).says(2, "\"tie\" is not win, draw or loss");
    fs::write(desk.path("d/plan.json"), "junk").unwrap();
    desk.run("solve 4 4 4 --split d").says(2, "is damaged");
}

#[test]
fn a_route_that_makes_no_sense_is_refused() {
    let desk = Desk::new();
    for (route, cause) in [
        ("o draws", "expected a part such as"),
        ("o holds: 9,9", "outside"),
        ("o holds: 1,1 1,1", "1,1 is taken"),
        ("x wins: block", "only a side that holds"),
        ("o holds: 1,1 1,2 2,1 2,2 3,1", "the game is over"),
    ] {
        (desk.run(&format!("solve 3 3 3 --part '{route}' --certificate p"))).says(2, cause);
    }
}

/// These files must never change: users keep folders like them.
#[test]
fn a_proof_of_format_2_stays_valid() {
    let stored = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/certificates/format-2");
    let checked = Desk::new().run(&format!("check {}", shell_words::quote(stored)));
    assert!(checked.out.starts_with("Valid: (5,5,4)"), "{checked:?}");
}

/// These files must never change either. Their jobs only block: three are done, and one has a note.
#[test]
fn a_half_done_folder_of_format_2_is_carried_on() {
    fn copy(from: &Path, to: &Path) {
        fs::create_dir(to).unwrap();
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            match (entry.path(), to.join(entry.file_name())) {
                (from, to) if from.is_dir() => copy(&from, &to),
                (from, to) => _ = fs::copy(from, to).unwrap(),
            }
        }
    }
    let (desk, tests) = (Desk::new(), Path::new(env!("CARGO_MANIFEST_DIR")));
    copy(&tests.join("tests/certificates/half-done"), &desk.path("d"));
    let state = desk.json("solve 7 7 5 --split d");
    assert_eq!([&state["done"], &state["replaced"]], [3, 0]);
    assert!(desk.jobs("d").iter().all(|job| job.contains("block")));
    desk.finish("solve 7 7 5", "d");
    assert!(desk.run("check d").out.starts_with("Valid: (7,7,5)"));
}

#[test]
fn a_large_board_is_cut_by_the_full_rules() {
    let desk = Desk::new();
    desk.json("solve 9 9 5 --split d --cut 1/1");
    assert!(desk.jobs("d").iter().all(|job| !job.contains("block")));
}

#[test]
fn control_characters_in_a_name_do_not_reach_the_terminal() {
    let (desk, folder) = (Desk::new(), "a\u{202e}b");
    let planned = desk.run(&format!("solve 7 7 5 --split {folder}"));
    let job = desk.command(&desk.jobs(folder)[0]);
    for text in [
        planned.out,
        job.out,
        desk.run(&format!("check {folder}")).err,
    ] {
        assert!(
            text.contains("a\\u{202e}b") && !text.contains(folder),
            "{text}"
        );
    }
}
