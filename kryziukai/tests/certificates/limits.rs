//! `solve` and `check` when time or memory is short, and the estimate of what they need.

use crate::program::Desk;
use std::fs;

#[test]
fn solve_says_that_it_wrote_no_certificate() {
    let desk = Desk::new();
    let solve = "solve 10 10 5 --time-ms 1e1 --certificate old.proof";
    desk.run(solve).says(0, "no certificate was written\n");
    fs::write(desk.path("old.proof"), "older").unwrap();
    desk.run(solve).says(0, "old.proof is still the older file");
    let refused = desk.run("solve 3 3 3 --time-ms 1.000");
    assert!(refused.status == Some(2) && refused.err.contains("ambiguous"));
}

#[test]
fn a_small_proof_is_counted_and_a_large_one_sampled() {
    let desk = Desk::new();
    let (small, real) = (
        desk.json("solve 6 6 5 --estimate"),
        desk.json("solve 6 6 5"),
    );
    assert_eq!(small["value"], "draw");
    assert_eq!(small["nodes"].as_f64(), real["nodes"].as_f64());

    let large = desk.json("solve 9 8 5 --estimate --time-ms 500");
    let [low, nodes, high] = ["nodes_low", "nodes", "nodes_high"].map(|key| large[key].as_f64());
    assert!(Some(1e5) < nodes && low < nodes && nodes < high, "{large}");
    assert!(large["seconds"].as_f64() > Some(0.0), "{large}");

    let won = desk.json("solve 10 4 4 --estimate --time-ms 500");
    assert!(won["nodes"].is_null() || won["value"] == "win", "{won}");
}

#[cfg(target_os = "linux")]
mod under_a_memory_cap {
    use super::*;
    use crate::program::{PROGRAM, Run};
    use std::io::{Seek, SeekFrom, Write};

    fn within(megabytes: u32, desk: &Desk, arguments: &str) -> Run {
        let script = format!("ulimit -v {}; exec \"$0\" {arguments}", megabytes << 10);
        desk.command(&shell_words::join(["sh", "-c", &script, PROGRAM]))
    }

    #[test]
    fn solve_shrinks() {
        let many = "solve 7 7 5 --threads 64";
        for (megabytes, arguments) in [(30, many), (200, many), (600, many), (30, "solve 8 4 4")] {
            let run = within(megabytes, &Desk::new(), arguments);
            assert!(run.out.starts_with("Value: draw"), "{megabytes}: {run:?}");
        }
    }

    #[test]
    fn solve_says_what_it_has_cut() {
        let desk = Desk::new();
        let solve = "solve 5 5 4 --threads 16 --memory-mb 8";
        let cut = "for 16 threads and 8 MiB of tables; using 2 threads and 8 MiB of tables";
        within(400, &desk, solve).says(0, cut);
        within(400, &desk, "solve 5 5 4").says(0, "using 1 thread and 128 MiB of tables");
        assert_eq!(within(4000, &desk, solve).err, "");
    }

    #[test]
    fn a_note_of_junk_is_no_note() {
        let desk = Desk::new();
        let jobs = desk.json("solve 7 7 5 --split d")["jobs"].clone();
        let junk = fs::File::create(desk.path("d/1/1.note")).unwrap();
        junk.set_len(100_000_000).unwrap();
        let run = within(60, &desk, "solve 7 7 5 --split d --json");
        assert!(run.out.contains(&format!("\"jobs\":{jobs},")), "{run:?}");
    }

    #[test]
    fn verify_shrinks() {
        for megabytes in [40, 64, 100, 200] {
            let run = within(megabytes, &Desk::new(), "verify 9 6 5 --threads 64");
            assert!(run.out.contains("Verified: 1."), "{megabytes}: {run:?}");
        }
    }

    #[test]
    fn check_refuses_junk() {
        let header = "kryziukai certificate 1\ngame 5 5 4\nmoves\n";
        let part = "kryziukai certificate 2\ngame 5 5 4\nmoves\npart o holds\n";
        let desk = Desk::new();
        for (start, cause) in [
            ("", "not a certificate"),
            (header, "memory"),
            (part, "memory"),
        ] {
            let mut junk = fs::File::create(desk.path("junk")).unwrap();
            junk.write_all(start.as_bytes()).unwrap();
            junk.seek(SeekFrom::Start(100_000_000)).unwrap();
            junk.write_all(b"junk").unwrap();
            within(40, &desk, "check junk").says(2, cause);
        }
        desk.run("check junk").says(2, "cut short");
    }
}
