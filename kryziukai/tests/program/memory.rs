//! The player on a judge with little memory. `make test-dist` holds the submitted forms to 16 MB.

use crate::support::{PROGRAM, assert_refuses, contest, program, summary};

/// Two games against `random`, which the player must win without a foul.
fn assert_beats_random(game: &str, player: &str) {
    let arguments = format!("{game} --games 2 --seed 1 --time-ms 600000");
    let summary = summary(contest(&arguments, [player, "random"]));
    assert_eq!(summary["wins"], 2, "{game}: {summary}");
}

#[cfg(target_os = "linux")]
#[test]
fn it_plays_under_a_cap_on_the_address_space() {
    for (game, threads) in [("3 3 3", 1), ("9 4 4", 1), ("7 7 5", 1), ("10 10 5", 64)] {
        let script = format!("ulimit -v 32768; exec {PROGRAM} --nodes 20000 --threads {threads}");
        assert_beats_random(game, &format!("sh -c '{script}'"));
    }
}

/// Whether the program crashes may depend on a megabyte more or less.
#[cfg(target_os = "linux")]
#[test]
fn it_moves_under_each_of_many_caps() {
    for megabytes in 24..56 {
        let limit = format!("ulimit -v {}", megabytes << 10);
        let script = format!("{limit}; echo 10 10 5 x 1 1 | \"$0\" --nodes 20000 --threads 64");
        let output = crate::support::in_shell(&script).output().unwrap();
        assert!(output.status.success(), "{megabytes}: {output:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn it_says_when_it_cannot_have_what_the_user_has_asked_for() {
    let remarks = |options: &str| {
        let script = format!("ulimit -v 65536; echo 3 3 3 o | \"$0\" --nodes 1 {options}");
        let output = crate::support::in_shell(&script).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stderr).unwrap()
    };
    assert_eq!(remarks("") + &remarks("--memory-mb 2"), "");
    let note = remarks("--threads 64");
    assert!(
        note.contains("for 64 threads and 64 MiB of tables; using "),
        "{note}"
    );
}

#[test]
fn it_plays_with_any_memory_that_it_is_told_of() {
    for megabytes in ["1", "1e3"] {
        let player = format!("'{PROGRAM}' --nodes 20000 --memory-mb {megabytes}");
        assert_beats_random("9 4 4", &player);
    }
    assert_refuses(program("--memory-mb 0"), b"", "too small");
    assert_refuses(program("--memory-mb 1.000"), b"", "ambiguous");
}

/// `.ci/steps/memory.sh` runs this after `make dist`. The test build is too large for the limit.
#[cfg(target_os = "linux")]
mod the_static_program {
    use kryziukai_coach::players::{BuiltInPlayer, Handicap, Style};
    use kryziukai_engine::limits::Limits;
    use kryziukai_rules::notation::parse_cell;
    use kryziukai_rules::{Board, Cell, CellSet, Game};
    use kryziukai_solver::book::{self, TimeTier};
    use kryziukai_solver::{Log, Position, Role, Solver};
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;
    use rand_chacha::ChaCha8Rng;
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};
    use std::time::Duration;

    const PROGRAM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../dist/kryziukai");
    /// The same, made with `MEMORY_MB=16`.
    const FOR_16_MB: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../target/dist-16/kryziukai");
    const SAMPLES: usize = 150;
    /// 16 MB, less the 2 MB of tables that the earlier moves of a real game would have taken.
    const KILOBYTES: usize = 14 << 10;

    /// A board at which o's book ends, the bytes of that leaf's proof, and the moves that it allows.
    /// x prefers the moves that are hard to answer, which lead to large leaves.
    fn random_leaf(game: Game, rng: &mut ChaCha8Rng) -> Option<(usize, Board, CellSet)> {
        let (mut board, mut strategy) = (Board::new(game), book::strategy(game)?);
        let models = Solver::new(game, 0, 1, Log::discarding());
        loop {
            let outline = models.outline(&Position::new(&board, Role::Attacker))?;
            let attack = outline.cases.choose_weighted(rng, |case| case.size).ok()?;
            board.play(attack.cell).ok()?;
            let Some(advice) = strategy.advise(Some(attack.cell), &Limits::time(Duration::ZERO))
            else {
                let advice = strategy.advise(Some(attack.cell), &Limits::default());
                let moves = advice.unwrap().among(board.free());
                return Some((strategy.bytes(), board, moves));
            };
            board.play(advice.among(board.free()).first()?).ok()?;
        }
    }

    /// The move of the program, which gets one node for its own search.
    fn answer(board: &Board) -> String {
        let (game, moves) = (board.game(), board.moves().iter().map(Cell::to_string));
        let script = format!("ulimit -v {KILOBYTES}; exec \"$0\" --nodes 1 --moves \"$1\"");
        let mut program = assert_cmd::Command::new("sh");
        program.args(["-c", &script, PROGRAM, &moves.collect::<Vec<_>>().join(" ")]);
        let input = format!("{} {} {}\nx\n", game.width(), game.height(), game.k());
        let output = program.write_stdin(input).assert().success();
        String::from_utf8_lossy(&output.get_output().stdout).replace(' ', ",")
    }

    /// The most resident memory of a program, in KiB, while it plays o against `medium`.
    fn peak_kilobytes(program: &str, game: Game) -> usize {
        let mut command = Command::new(program);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
        writeln!(input, "{} {} {}\nx", game.width(), game.height(), game.k()).unwrap();
        let mut opponent = BuiltInPlayer::new(Style::Weak(Handicap::MEDIUM), 1);
        let mut board = Board::new(game);
        let mut peak = 0;
        while board.moves().len() < 24 && board.outcome().is_none() {
            // The program is waiting for our move, so it has not ended.
            let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
            let mut words = status
                .split_whitespace()
                .skip_while(|&word| word != "VmHWM:");
            peak = words.nth(1).unwrap().parse().unwrap();
            let attack = opponent.choose(&board, &Limits::default()).unwrap().cell;
            board.play(attack).unwrap();
            writeln!(input, "{attack}").unwrap();
            let reply = parse_cell(game, &output.next().unwrap().unwrap()).unwrap();
            board.play(reply).unwrap();
        }
        drop(input);
        assert!(child.wait().unwrap().success());
        peak
    }

    #[test]
    #[ignore = "needs `make dist`"]
    fn touches_no_more_memory_than_it_was_made_for() {
        for (width, height) in [(10, 10), (10, 9), (9, 9)] {
            let game = Game::new(width, height, 5).unwrap();
            let peak = peak_kilobytes(FOR_16_MB, game);
            println!("{game}: {peak} KiB");
            assert!(peak < 16_000_000 / 1024, "{game}: {peak} KiB");
        }
        let unlimited = peak_kilobytes(PROGRAM, Game::new(10, 10, 5).unwrap());
        assert!(
            unlimited > 16 << 10,
            "the games need too little: {unlimited} KiB"
        );
    }

    #[test]
    #[ignore = "needs `make dist`"]
    fn proves_large_leaves_in_16_mb() {
        let rng = &mut ChaCha8Rng::seed_from_u64(1);
        for chapter in book::chapters().filter(|chapter| chapter.tier == TimeTier::Slow) {
            let leaves = (0..SAMPLES).filter_map(|_| random_leaf(chapter.game, rng));
            let mut leaves: Vec<_> = leaves.collect();
            leaves.sort_by_key(|leaf| std::cmp::Reverse(leaf.0));
            assert!(leaves[0].0 > 500_000, "the sample has no large leaf");
            for (_, board, moves) in &leaves[..10] {
                let played = answer(board);
                assert!(
                    moves.iter().any(|cell| played.trim() == cell.to_string()),
                    "{board}"
                );
            }
        }
    }
}
