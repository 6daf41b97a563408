//! The real `kasyno`, with built-in strategies and with modules compiled from C.

use std::fs;
use std::process::{Command, Stdio};

use casino_harness::{Contest, Seed};
use serde_json::{json, Value};
use tempfile::TempDir;
use zga::c_source::c_source;
use zga::zga::{Zga, OPTIMAL};

const PROGRAM: &str = env!("CARGO_BIN_EXE_kasyno");

/// A scratch folder in which the casino runs.
struct Casino(TempDir);

impl Casino {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A casino with `source` compiled as `zga.so`.
    fn with_module(source: &str) -> Self {
        let casino = Self::new();
        fs::write(casino.0.path().join("zga.c"), source).unwrap();
        casino
            .command("cc", "-O2 -shared -fPIC zga.c -o zga.so")
            .assert()
            .success();
        casino
    }

    fn command(&self, program: &str, arguments: &str) -> assert_cmd::Command {
        let mut command = assert_cmd::Command::new(program);
        command.current_dir(&self.0).args(arguments.split(' '));
        command
    }

    fn text(&self, arguments: &str) -> String {
        let run = self
            .command(PROGRAM, arguments)
            .assert()
            .success()
            .stderr("");
        String::from_utf8(run.get_output().stdout.clone()).unwrap()
    }

    fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{arguments} --json"))).unwrap()
    }

    #[track_caller]
    fn refuses(&self, arguments: &str, cause: &str) {
        let run = self.command(PROGRAM, arguments).assert().code(2).stdout("");
        let message = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(message.contains(cause), "{message}");
        assert_eq!(message.lines().count(), 1, "{message}");
    }
}

#[test]
fn a_seed_always_gives_the_same_million_games() {
    let expected =
        json!({"games": 1000000, "seed": 1, "wins": 33198, "profit": 994788.96, "score": 99});
    assert_eq!(Casino::new().json("--seed 1"), expected);
}

#[test]
fn an_unseeded_contest_prints_the_seed_that_replays_it() {
    let casino = Casino::new();
    let first = casino.json("--games 20000");
    assert_eq!(
        casino.json(&format!("--games 20000 --seed {}", first["seed"])),
        first
    );
}

#[test]
fn the_c_module_answers_as_the_rust_one_over_a_million_games() {
    let casino = Casino::with_module(&c_source());
    fs::write(casino.0.path().join("echo.c"), include_str!("echo.c")).unwrap();
    casino
        .command("cc", "-O2 echo.c zga.c -o echo")
        .assert()
        .success();

    let (mut numbers, mut answers) = (Vec::new(), Vec::new());
    let contest = Contest {
        games: 1_000_000,
        seed: Seed::new(2),
    };
    for game in contest.games(&mut Zga::new(&OPTIMAL)) {
        game.numbers
            .iter()
            .for_each(|x| numbers.extend_from_slice(&x.to_ne_bytes()));
        answers.extend(game.answers.map(|rank| rank as u8));
    }
    let mut echo = assert_cmd::Command::new(casino.0.path().join("echo"));
    assert!(echo.write_stdin(numbers).output().unwrap().stdout == answers);
}

#[test]
fn a_module_plays_the_same_numbers_as_a_strategy() {
    let casino = Casino::with_module(&c_source());
    let contest = "--seed 3 --games 50000";
    assert_eq!(
        casino.json(&format!("{contest} --module zga.so")),
        casino.json(contest)
    );
}

#[test]
fn a_module_may_have_the_names_that_cpp_gives() {
    let renamed =
        "#define inicjalizuj _Z11inicjalizujv\n#define kolejna_liczba _Z14kolejna_liczbad\n";
    let casino = Casino::with_module(&(renamed.to_owned() + &c_source()));
    assert_ne!(
        casino.json("--seed 3 --games 1000 --module zga.so")["wins"],
        0
    );
}

#[test]
fn the_comparison_shows_a_flaw_that_the_wins_hide() {
    let casino = Casino::with_module(&c_source().replace("0.27272", "0.28272"));
    let table = casino.json("--seed 1 --games 50000 --compare --module zga.so");
    let [optimal, spaced, _, _, module] = &table["strategies"].as_array().unwrap()[..] else {
        panic!("{table}");
    };
    let number = |row: &Value, key: &str| row[key].as_f64().unwrap();
    assert_eq!(number(optimal, "not_optimal"), 0.0);
    assert_eq!(
        number(spaced, "difference"),
        number(spaced, "wins") - number(optimal, "wins")
    );
    assert!(number(module, "difference").abs() < number(module, "difference_margin"));
    assert!(number(module, "not_optimal") > 0.0005);
}

#[test]
fn several_contestants_are_compared_unasked() {
    let text = Casino::new().text("--games 100 --strategy blind --strategy RANDOM");
    let names: Vec<_> = text
        .lines()
        .skip(2)
        .take(4)
        .map(|it| it.split(' ').next().unwrap())
        .collect();
    assert_eq!(names, ["strategy", "blind", "random", ""]);
}

#[test]
fn runs_depend_neither_on_threads_nor_on_being_a_module() {
    let casino = Casino::with_module(&c_source());
    let runs =
        |more| casino.json(&format!("--seed 1 --games 5000 --runs 40 {more}"))["scores"].take();
    let alone = runs("--threads 1");
    assert!(
        alone
            .as_array()
            .unwrap()
            .iter()
            .filter(|&share| share != 0.0)
            .count()
            > 3
    );
    assert_eq!(runs("--threads 4"), alone);
    assert_eq!(runs("--threads 4 --module zga.so"), alone);
}

#[test]
fn shown_games_are_those_that_are_counted() {
    let casino = Casino::new();
    let text = casino.text("--seed 1 --games 200 --show 999");
    assert_eq!(text.matches("\n  0.").count(), 200 * 9);
    assert_eq!(
        text.matches("Verdict: win").count(),
        casino.json("--seed 1 --games 200")["wins"]
    );
}

#[test]
fn the_plot_names_each_strategy_with_its_profit() {
    let casino = Casino::new();
    for games in [1, 1001] {
        let table = casino.json(&format!("--seed 1 --games {games} --compare --plot a.svg"));
        let svg = fs::read_to_string(casino.0.path().join("a.svg")).unwrap();
        for row in table["strategies"].as_array().unwrap() {
            assert!(svg.contains(&format!(
                "{}: {}",
                row["strategy"].as_str().unwrap(),
                row["profit"]
            )));
        }
    }
}

#[test]
fn what_is_wrong_is_named() {
    let casino = Casino::with_module("void inicjalizuj(void) {}");
    casino.refuses(
        "--module zga.so",
        "zga.so: it has no function `nowa_rozgrywka`",
    );
    casino.refuses("--compare --module absent.so", "absent.so: No such file");
    casino.refuses("--module zga.c", "cc -shared");
    casino.refuses("--games 0", "from 1 to");
    casino.refuses("--strategy psychic", "optimal, equal-spacing, blind");
    casino.refuses("--gmes 5", "--games");
    casino.refuses(
        "--games 1 --plot absent/a.svg",
        "cannot write the plot absent/a.svg",
    );
}

#[test]
#[cfg(target_os = "linux")]
fn memory_does_not_grow_with_the_games() {
    let casino = Casino::with_module(include_str!("peak_memory.c"));
    let kilobytes = |games: u32| -> u32 {
        let arguments = format!("--module zga.so --games {games}");
        let output = casino.command(PROGRAM, &arguments).output().unwrap();
        let peaks = String::from_utf8(output.stderr).unwrap();
        peaks.lines().last().unwrap().parse().unwrap()
    };
    assert!(kilobytes(3_000_000) < kilobytes(1000) + 1024);
}

#[test]
fn a_closed_output_ends_it_quietly() {
    let mut command = Command::new(PROGRAM);
    command
        .args(["--show", "1000000"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
