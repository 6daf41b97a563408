//! Any module gets its true score.

use casino_harness::{Contest, Seed};
use zga::zga::{Zga, OPTIMAL};
use zga::{c_source, pascal_source};

use crate::casino::{lacks, module, Casino, BLIND, CC, CXX, FPC};

const SHORT: &str = "--seed 3 --games 20000";

#[track_caller]
fn assert_plays_as(casino: &Casino, file: &str, strategy: &str) {
    let of = |who: String| casino.json(&format!("{SHORT} {who}"));
    assert_eq!(
        of(format!("--module {file}")),
        of(format!("--strategy {strategy}"))
    );
    assert!(casino.is_tidy());
}

#[test]
fn the_c_module_answers_as_the_rust_one_over_a_million_games() {
    if lacks(CC) {
        return;
    }
    let casino = Casino::with("zga.c", &c_source());
    casino.write("echo.c", include_str!("echo.c"));
    casino.run(CC, "-O2 echo.c zga.c -o echo.exe").success();

    let (mut numbers, mut answers) = (Vec::new(), Vec::new());
    let contest = Contest {
        games: 1_000_000,
        seed: Seed::new(2),
    };
    for game in contest.games(&mut Zga::new(&OPTIMAL)) {
        numbers.extend_from_slice(game.numbers.map(f64::to_ne_bytes).as_flattened());
        answers.extend(game.answers.map(|rank| rank as u8));
    }
    let mut echo = assert_cmd::Command::new(casino.path("echo.exe"));
    assert!(echo.write_stdin(numbers).output().unwrap().stdout == answers);
}

#[test]
fn the_pascal_module_gives_only_the_best_answers_over_a_million_games() {
    if lacks(FPC) {
        return;
    }
    let casino = Casino::with("zga.pas", &pascal_source());
    let row = &casino.json("--olympiad --strategy optimal --module zga.pas")["strategies"][1];
    assert_eq!(
        (&row["wins"], &row["not_optimal"]),
        (&33_457.into(), &0.0.into())
    );
}

#[test]
fn a_contestants_module_is_scored_and_diagnosed_in_every_language() {
    for (compiler, file, source) in [
        (CC, "MINE.C", include_str!("../modules/spaced.c")),
        (CXX, "mine.cpp", include_str!("../modules/spaced.cpp")),
        (CXX, "mine.cc", include_str!("../modules/spaced.cpp")),
        (FPC, "mine.pas", include_str!("../modules/spaced.pas")),
    ] {
        if lacks(compiler) {
            continue;
        }
        let casino = Casino::with(file, source);
        let diagnose = |who: &str| {
            let mut report = casino.json(&format!("{SHORT} --mistakes {who}"));
            (report["wins"].take(), report["flaws"].take())
        };
        assert_eq!(
            diagnose(&format!("--module {file}")),
            diagnose("--strategy equal-spacing")
        );
    }
}

#[test]
fn pascal_works_with_the_other_reports_too() {
    if lacks(FPC) {
        return;
    }
    let casino = Casino::with("mine.pas", &pascal_source());
    let play = |who| casino.text(&format!("{SHORT} --runs 3 --show 2 --plot a.svg {who}"));
    let expected =
        play("--strategy optimal").replace("(optimal)\n  number", "(mine.pas)\n  number");
    assert_eq!(
        play("--module mine.pas"),
        expected.replace("Strategy: optimal", "Strategy: mine.pas")
    );
    assert!(std::fs::read_to_string(casino.path("a.svg"))
        .unwrap()
        .contains("mine.pas: "));
}

#[test]
fn a_module_may_include_a_header_that_it_lacks_or_has() {
    if lacks(CC) {
        return;
    }
    let casino = Casino::with(
        "zga.c",
        &module("#include \"zga.h\"", "return 1 + (int)(ILE_LICZB * x);"),
    );
    assert_plays_as(&casino, "zga.c", "blind");
    casino.write("zga.h", "#define ILE_LICZB 2\n");
    assert_eq!(casino.json(&format!("{SHORT} --module zga.c"))["wins"], 0);
}

#[test]
fn a_library_may_have_the_names_that_cpp_gives() {
    if lacks(CC) {
        return;
    }
    let renamed =
        "#define inicjalizuj _Z11inicjalizujv\n#define kolejna_liczba _Z14kolejna_liczbad\n";
    let casino = Casino::with_library(&(renamed.to_owned() + &c_source()));
    assert_plays_as(&casino, "zga.so", "optimal");
}

#[test]
fn two_modules_keep_their_own_constants_of_one_name() {
    if lacks(CXX) {
        return;
    }
    let casino = Casino::new();
    for (name, values) in [
        ("a", "1, 2, 3, 4, 5, 6, 7, 8, 9"),
        ("b", "9, 8, 7, 6, 5, 4, 3, 2, 1"),
    ] {
        let table = format!("struct Table {{ static constexpr int ranks[9] = {{{values}}}; }};");
        casino.write(
            "zga.cpp",
            module(&table, "return Table::ranks[(int)(9 * x)];"),
        );
        casino
            .run(
                CXX,
                &format!("-std=c++17 -O2 -shared -fPIC zga.cpp -o {name}.so"),
            )
            .success();
    }
    let table = casino.json(&format!(
        "{SHORT} --compare --strategy blind --module a.so --module b.so"
    ));
    let wins = |row: usize| table["strategies"][row]["wins"].as_u64().unwrap();
    assert!(wins(0) > 0);
    assert_eq!([wins(1), wins(2)], [wins(0), 0]);
}

#[test]
fn a_static_in_an_inline_function_is_fresh_in_each_run() {
    if lacks(CXX) {
        return;
    }
    let counter = "inline int &calls() { static int count; return count; }";
    let body = format!("if (++calls() > 9 * 10) abort(); {BLIND}");
    let casino = Casino::with("zga.cpp", &module(counter, &body));
    assert_eq!(
        casino.json("--games 10 --runs 5 --threads 1 --module zga.cpp")["runs"],
        5
    );
    casino.refuses("--games 11 --module zga.cpp", "game 11");
}

#[test]
fn a_modules_globals_may_have_the_c_librarys_names() {
    if lacks(CC) {
        return;
    }
    let casino = Casino::with_library(include_str!("../modules/spaced.c"));
    assert_plays_as(&casino, "zga.so", "equal-spacing");
    let helper = "int step(double x) { return (int)(9 * x); }";
    let casino = Casino::with_library(&module(helper, "return 1 + step(x);"));
    assert_plays_as(&casino, "zga.so", "blind");
    assert_plays_as(&casino, "zga.c", "blind");
}

#[test]
fn runs_depend_neither_on_threads_nor_on_being_a_module_with_a_large_local_array() {
    if lacks(CC) {
        return;
    }
    let large_array =
        "{ volatile char a[4 << 20]; for (int i = 4 << 20; i--;) a[i] = 1; nowa_rozgrywka(); }";
    let source = c_source().replace("{\n    nowa_rozgrywka();\n}", large_array);
    assert!(source.contains(large_array));
    let casino = Casino::with("zga.c", &source);
    let runs =
        |more| casino.json(&format!("--seed 1 --games 5000 --runs 20 {more}"))["scores"].take();
    let alone = runs("--threads 1");
    assert!(
        alone
            .as_array()
            .unwrap()
            .iter()
            .filter(|&it| it != 0.0)
            .count()
            > 3
    );
    assert_eq!(runs("--threads 4"), alone);
    assert_eq!(runs("--threads 4 --module zga.c"), alone);
}

#[test]
fn what_a_module_prints_goes_to_standard_error() {
    let in_c = module("", &format!("printf(\"hello \"); {BLIND}"));
    let in_pascal = pascal_source().replace("  above := 1;", "  Write('hello '); above := 1;");
    for (compiler, file, source) in [(CC, "zga.c", in_c), (FPC, "zga.pas", in_pascal)] {
        if !lacks(compiler) {
            let [json, printed] =
                Casino::with(file, &source).outputs(&format!("--games 2 --json --module {file}"));
            assert_eq!(
                serde_json::from_str::<serde_json::Value>(&json).unwrap()["games"],
                2
            );
            assert_eq!(printed, "hello ".repeat(18));
        }
    }
}

#[test]
fn answers_outside_the_ranks_are_counted_once_in_a_note() {
    if lacks(CC) {
        return;
    }
    let casino = Casino::with("zga.c", &module("", "return turn - 1;"));
    let [text, note] = casino.outputs("--games 3000 --show 5 --plot a.svg --module zga.c");
    assert!(text.contains("Wins:     0 "), "{text}");
    assert!(
        note.contains("3000 of the 27000 answers of zga.c were outside 1 to 9"),
        "{note}"
    );
}

#[test]
fn a_kits_empty_module_is_never_scored_without_a_note() {
    let [c, cpp, pascal] = [
        (CC, "zga.c", include_str!("../../zga_c/zga.c")),
        (CXX, "zga.cpp", include_str!("../../zga_cpp/zga.cpp")),
        (FPC, "zga.pas", include_str!("../../zga_pas/zga.pas")),
    ];
    for ((compiler, file, source), report) in [
        (c, "--seed 1"),
        (c, "--compare --plot a.svg"),
        (cpp, "--runs 3"),
        (pascal, "--json"),
    ] {
        if !lacks(compiler) {
            let arguments = format!("--games 50 --module {file} {report}");
            let [_, note] = Casino::with(file, source).outputs(&arguments);
            assert_eq!(
                note.matches("still the empty template").count(),
                1,
                "{note}"
            );
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn memory_does_not_grow_with_the_games() {
    if lacks(CC) {
        return;
    }
    let casino = Casino::with_library(include_str!("peak_memory.c"));
    let kilobytes = |games: u32| -> u32 {
        let [_, peaks] = casino.outputs(&format!("--mistakes --module zga.so --games {games}"));
        peaks.lines().last().unwrap().parse().unwrap()
    };
    // Keeping even one byte for each game would exceed the slack of 2 MB.
    assert!(kilobytes(3_000_000) < kilobytes(1000) + 2048);
}
