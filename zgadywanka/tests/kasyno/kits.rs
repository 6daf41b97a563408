//! `kasyno --olympiad` and the real kits agree on whether a module builds, whether it crashes, and
//! on its wins.

use std::fs;
use std::path::Path;

use serde_json::Value;
use zga::{c_source, pascal_source};

use crate::advice::usual_mistakes;
use crate::casino::{lacks, module, Casino, BLIND, CC, CXX, FPC, PROGRAM};

const GAMES: &str = "20000";

#[derive(Debug, PartialEq)]
enum Outcome {
    DoesNotBuild,
    Crashes,
    Wins(u64),
}

/// Whether a tool for the kit of `extension` is missing. The kits' makefiles need a Unix shell.
fn lacks_kit(extension: &str) -> bool {
    let compiler = match extension {
        "c" => CC,
        "cpp" => CXX,
        _ => FPC,
    };
    cfg!(windows) || lacks(compiler) || lacks("make")
}

/// Runs `program` with the usual stack of 8 MB.
fn run(casino: &Casino, program: &str, arguments: &str) -> std::process::Output {
    let mut command = casino.command("sh", "-c");
    let script = format!("ulimit -s 8192 && exec \"$0\" {arguments}");
    command.args([&script, program]).output().unwrap()
}

/// Copies the kit, lets `edit` change its files, puts `source` in it, and runs `make && ./kasyno`.
fn under_kit(extension: &str, source: &str, edit: fn(String) -> String) -> Outcome {
    let kit = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("zga_{extension}"));
    let casino = Casino::with(&format!("zga.{extension}"), source);
    for name in ["makefile", "zga.h", &format!("kasyno.{extension}")] {
        if let Ok(text) = fs::read_to_string(kit.join(name)) {
            let text = text
                .replace("ZESTAWOW 1000000", &format!("ZESTAWOW {GAMES}"))
                .replace("ZESTAWOW = 1000000", &format!("ZESTAWOW = {GAMES}"));
            casino.write(name, edit(text));
        }
    }
    if !run(&casino, "make", "").status.success() {
        return Outcome::DoesNotBuild;
    }
    let printed = String::from_utf8(run(&casino, "./kasyno", "").stdout).unwrap();
    match printed.lines().collect::<Vec<_>>()[..] {
        [.., "OK", wins, _] => Outcome::Wins(wins.parse().unwrap()),
        _ => Outcome::Crashes,
    }
}

/// The outcome of `kasyno --olympiad`, and its standard error.
fn under_casino(casino: &Casino, file: &str) -> (Outcome, String) {
    let arguments = format!("--olympiad --games {GAMES} --json --module {file}");
    let output = run(casino, PROGRAM, &arguments);
    let message = String::from_utf8(output.stderr).unwrap();
    let outcome = match serde_json::from_slice::<Value>(&output.stdout) {
        Ok(report) => Outcome::Wins(report["wins"].as_u64().unwrap()),
        Err(_) if message.contains(", game ") => Outcome::Crashes,
        Err(_) => Outcome::DoesNotBuild,
    };
    (outcome, message)
}

/// Plays `source` in both ways, and returns their one outcome.
#[track_caller]
fn agreed_outcome(extension: &str, source: &str) -> Outcome {
    let file = format!("mine.{extension}");
    let (outcome, message) = under_casino(&Casino::with(&file, source), &file);
    let expected = under_kit(extension, source, |text| text);
    assert_eq!(outcome, expected, "{message}\n{source}");
    outcome
}

#[test]
fn the_modules_of_the_other_tests_win_as_under_their_kits() {
    let mut modules = vec![
        ("c", c_source()),
        ("cpp", c_source()),
        ("pas", pascal_source()),
        ("c", include_str!("../../examples/first_try.c").into()),
        ("c", include_str!("../../zga_c/zga.c").into()),
        ("cpp", include_str!("../../zga_cpp/zga.cpp").into()),
        ("pas", include_str!("../../zga_pas/zga.pas").into()),
        ("c", include_str!("../modules/spaced.c").into()),
        ("cpp", include_str!("../modules/spaced.cpp").into()),
        ("pas", include_str!("../modules/spaced.pas").into()),
        (
            "c",
            module(
                "int step(double x) { return (int)(9 * x); }",
                "return 1 + step(x);",
            ),
        ),
        ("c", module("", "return turn - 1;")),
    ];
    modules.extend(
        usual_mistakes()
            .into_iter()
            .map(|(source, _)| ("c", source)),
    );
    for (extension, source) in modules {
        if !lacks_kit(extension) {
            let outcome = agreed_outcome(extension, &source);
            assert!(matches!(outcome, Outcome::Wins(_)), "{outcome:?}\n{source}");
        }
    }
}

#[test]
fn what_the_judge_could_not_build_is_refused_for_its_score_and_otherwise_played() {
    let with_main = module("int main(void) { return 0; }", BLIND);
    let in_c_linkage = |header| format!("{header}\nextern \"C\" {{\n{}}}", module("", BLIND));
    let hidden_by_option_w = module("char narrow[] = {1000};", BLIND);
    for (extension, source, change) in [
        ("c", with_main.clone(), "delete its `main`"),
        ("cpp", with_main, "delete its `main`"),
        ("cpp", in_c_linkage(""), "delete `extern \"C\"`"),
        (
            "cpp",
            in_c_linkage("#include \"zga.h\""),
            "delete `extern \"C\"`",
        ),
        (
            "pas",
            pascal_source().replace("unit zga", "unit mine"),
            "begin it with `unit zga;`",
        ),
        (
            "c",
            module("#include \"helper.h\"", BLIND),
            "the judge gets only one",
        ),
        (
            "pas",
            pascal_source().replace("implementation", "implementation {$i helper.h}"),
            "the judge gets only one",
        ),
        ("cpp", hidden_by_option_w, "narrow"),
    ] {
        if lacks_kit(extension) {
            continue;
        }
        assert_eq!(
            under_kit(extension, &source, |text| text),
            Outcome::DoesNotBuild
        );
        let file = format!("mine.{extension}");
        let casino = Casino::with(&file, &source);
        casino.write("helper.h", "\n");
        casino.refuses(&format!("--olympiad --module {file}"), change);
        let [text, note] = casino.outputs(&format!("--games 10 --show 1 --module {file}"));
        assert!(text.contains("Score:"), "{text}");
        assert_eq!(note.matches("could not build it").count(), 1, "{note}");
        assert!(note.contains(change), "{note}");
    }
}

#[test]
fn the_judges_header_counts_and_not_one_beside_the_module() {
    if lacks_kit("c") {
        return;
    }
    let source = module("#include \"zga.h\"", "return 1 + (int)(ILE_LICZB * x);");
    let casino = Casino::with("mine.c", &source);
    casino.write("zga.h", "#define ILE_LICZB 2\n");
    let (outcome, _) = under_casino(&casino, "mine.c");
    assert_eq!(outcome, under_kit("c", &source, |text| text));
    assert_ne!(outcome, Outcome::Wins(0));
}

#[test]
fn a_module_has_as_much_stack_as_under_its_kit() {
    let in_c = |kilobytes: u32| {
        let deep = "int deep(int n) { volatile char a[1000]; a[0] = 1; return n ? deep(n - 1) * a[0] : 0; }";
        module(
            deep,
            &format!("if (game == 1) turn += deep({kilobytes}); {BLIND}"),
        )
    };
    let in_pascal = |kilobytes: u32| {
        let deep = "implementation
            procedure Deep(n: LongInt); var a: array[1..1000] of Byte;
            begin FillChar(a, 1000, 1); if n > 0 then Deep(n - 1); FillChar(a, 1000, 2) end;";
        pascal_source().replace("implementation", deep).replace(
            "  above := 1;",
            &format!("if x < 0.001 then Deep({kilobytes}); above := 1;"),
        )
    };
    for (kilobytes, crashes) in [(6_000, false), (30_000, true)] {
        for (extension, source) in [
            ("c", in_c(kilobytes)),
            ("cpp", in_c(kilobytes)),
            ("pas", in_pascal(kilobytes)),
        ] {
            if !lacks_kit(extension) {
                let outcome = agreed_outcome(extension, &source);
                assert_ne!(outcome, Outcome::DoesNotBuild);
                assert_eq!(outcome == Outcome::Crashes, crashes, "{source}");
            }
        }
    }
}

#[test]
fn a_module_fails_as_under_its_kit() {
    for (extension, body, expected) in [
        ("c", "exit(0);", Outcome::Crashes),
        ("c", "return *(volatile int *)8;", Outcome::Crashes),
        ("cpp", "throw 1;", Outcome::Crashes),
        ("c", "return misspelt;", Outcome::DoesNotBuild),
        (
            "c",
            "int nowhere(void); return nowhere();",
            Outcome::DoesNotBuild,
        ),
    ] {
        if !lacks_kit(extension) {
            assert_eq!(agreed_outcome(extension, &module("", body)), expected);
        }
    }
}

/// The kits have a generator of their own. With the C library's instead, the C kit is the judge.
#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn a_score_is_not_called_the_judges_exactly_when_its_numbers_would_differ() {
    if lacks_kit("c") {
        return;
    }
    let as_judge = |text: String| {
        text.replace(
            "#include <stdio.h>",
            "#include <stdio.h>\n#include <stdlib.h>",
        )
        .replace("next_random() % ", "rand() % ")
        .replace("seed_random(5)", "srandom(5)")
    };
    for (statement, differs) in [
        ("rand();", true),
        ("random();", true),
        ("{ static int seeded; if (!seeded++) srand(1); }", true),
        ("drand48();", false),
        ("if (getenv(\"NEVER_SET\")) rand();", false),
    ] {
        let source = c_source().replace("    lost = 0;", &format!("lost = 0; {statement}"));
        let source = format!("#include <stdlib.h>\n{source}");
        let casino = Casino::with("mine.c", &source);
        let (outcome, note) = under_casino(&casino, "mine.c");
        assert_eq!(
            outcome != under_kit("c", &source, as_judge),
            differs,
            "{statement}"
        );
        assert_eq!(
            note.contains("the judge's numbers would differ"),
            differs,
            "{statement}"
        );

        let [text, _] = casino.outputs("--olympiad --games 10 --module mine.c");
        assert_eq!(text.contains("not the judge's score"), differs, "{text}");
        casino.text("--seed 1 --games 10 --module mine.c");
    }
}
