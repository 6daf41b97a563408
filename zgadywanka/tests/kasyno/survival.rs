//! A module that fails is named with its cause, and leaves nothing behind.

use std::io::{BufRead, BufReader, Read};
use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use casino_harness::{Dealer, Seed};
use zga::{c_source, pascal_source};

use crate::casino::{lacks, module, Casino, BLIND, CC, FPC, PROGRAM};

/// Plays a module that runs `statement` at the third number of game 2500, and checks the message.
#[track_caller]
fn assert_caught(statement: &str, report: &str, cause: &str) {
    if lacks(CC) {
        return;
    }
    let body = format!("if (game == 2500 && turn == 3) {{ {statement} }} {BLIND}");
    let casino = Casino::with("mine.c", &module("", &body));
    let message = casino.failure(&format!("--seed 7 --module mine.c {report}"));

    let mut dealer = Dealer::new(Seed::new(7));
    let [a, b, c, ..] = std::iter::repeat_with(|| dealer.deal()).nth(2499).unwrap();
    let place = format!(
        "in kolejna_liczba, game 2500 (seed: 7); its numbers so far: {a:.12} {b:.12} {c:.12}\n"
    );
    assert!(
        message.starts_with(&format!("kasyno: the module mine.c {cause}")),
        "{message}"
    );
    assert!(
        message.ends_with(&place) && message.lines().count() == 1,
        "{message}"
    );
}

#[test]
fn a_module_that_exits_is_caught() {
    assert_caught("exit(0);", "--json", "exited with status 0");
    // This report has had some of the answers by then.
    assert_caught("exit(0);", "--mistakes", "exited with status 0");
}

#[test]
fn a_module_that_crashes_is_caught() {
    assert_caught("*(volatile int *)8 = 1;", "--json", "crashed");
}

#[test]
fn a_module_that_loops_for_ever_is_caught() {
    assert_caught("for (;;) {}", "--json", "timed out");
}

#[test]
fn a_failure_outside_kolejna_liczba_names_its_call() {
    if lacks(CC) {
        return;
    }
    let source = module("", BLIND);
    let casino = Casino::with("a.c", &source.replace("(void) {}", "(void) { exit(3); }"));
    casino.refuses("--module a.c", "exited with status 3 in inicjalizuj");
    casino.write(
        "b.c",
        source.replace("game++;", "if (++game == 4) exit(0);"),
    );
    casino.refuses("--module b.c --runs 50", "in nowa_rozgrywka, game 4 ");
    casino.refuses(
        "--module b.c --games 4 --mistakes",
        "in nowa_rozgrywka, game 4 ",
    );
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "only x86 traps it")]
fn pascal_stops_at_a_division_by_zero_as_under_its_driver() {
    if lacks(FPC) {
        return;
    }
    let source = pascal_source().replace("  k := 0;", "  k := 0; if t / k > 0 then Exit(1);");
    let message = Casino::with("zga.pas", &source).failure("--module zga.pas");
    assert!(message.contains("in kolejna_liczba, game 1 "), "{message}");
}

#[test]
#[cfg(target_os = "linux")]
fn an_uncaught_exception_shows_its_type_and_its_text() {
    use crate::casino::CXX;

    if lacks(CXX) {
        return;
    }
    let throws = "#include <stdexcept>\nint fail() { throw std::out_of_range(\"no rank\"); }";
    let casino = Casino::with("call.cpp", &module(throws, "return game < 7 ? 1 : fail();"));
    casino.write(
        "global.cpp",
        module(&format!("{throws} int one = fail();"), "return one;"),
    );
    casino
        .run(CXX, "-shared -fPIC call.cpp -o call.so")
        .success();
    for (file, place) in [
        ("call.cpp", "in kolejna_liczba, game 7 "),
        ("call.so", "in kolejna_liczba, game 7 "),
        ("global.cpp", "while loading"),
    ] {
        let message = casino.failure(&format!("--module {file}"));
        for part in ["std::out_of_range", "no rank", "crashed (abort)", place] {
            assert!(message.contains(part), "{message}");
        }
        assert!(!message.contains("Rust"), "{message}");
    }
}

#[test]
fn a_call_of_an_undefined_function_is_refused_before_play() {
    if lacks(CC) {
        return;
    }
    let source = module("int nowhere(void);", "return game > 100 ? nowhere() : 1;");
    let casino = Casino::with("zga.c", &source);
    let message = casino.failure("--show 1 --module zga.c");
    assert!(
        message.contains("nowhere") && message.contains("cannot load"),
        "{message}"
    );
    // Elsewhere the linker will not make such a library.
    if cfg!(target_os = "linux") {
        Casino::with_library(&source).refuses("--show 1 --module zga.so", "nowhere");
    }
}

#[test]
fn a_truncated_library_is_refused_before_play() {
    if lacks(CC) {
        return;
    }
    let casino = Casino::with_library(&c_source());
    let whole = fs::read(casino.path("zga.so")).unwrap();
    let mut lengths = vec![0, 100, 1000, 5000];
    if cfg!(target_os = "linux") {
        lengths.extend([whole.len() / 2, whole.len() - 1]);
    }
    for length in lengths {
        casino.write("cut.so", &whole[..length]);
        casino.refuses("--show 1 --module cut.so", "cannot load the module cut.so");
    }
}

#[test]
fn what_is_no_module_is_refused() {
    let casino = Casino::with("notes.txt", "three calls");
    casino.refuses(
        "--module notes.txt",
        "a module is a .rs, .c, .cpp, .cc or .pas file",
    );
    casino.refuses("--compare --module absent.so", "module absent.so: ");
    casino.refuses("--module tmp", "it is not a file");
    fs::File::create(casino.path("junk.c"))
        .unwrap()
        .set_len(100_000_000)
        .unwrap();
    casino.refuses("--module junk.c", "over 10 MB");
    if !lacks(CC) {
        casino.write("zga.c", "void inicjalizuj(void) {}");
        casino.refuses(
            "--module zga.c",
            "zga.c: it has no function `nowa_rozgrywka`",
        );
    }
}

/// C that lingers for two minutes, and then says so.
const LINGER: &str = "#include <unistd.h>
    static void linger(void) { sleep(120); fputs(\"survived\", stderr); _exit(0); }";

#[test]
fn nothing_outlives_a_casino_that_is_killed() {
    if lacks(CC) {
        return;
    }
    let body = "fputs(\"ready\\n\", stderr); fflush(stderr); linger(); return 1;";
    let casino = Casino::with("zga.c", &module(LINGER, body));
    let mut command = casino.command(PROGRAM, "--patience 1000 --module zga.c");
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut printed = BufReader::new(child.stderr.take().unwrap());
    let mut text = String::new();
    printed.read_line(&mut text).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();

    // The pipe closes only when every process that can write to it is gone.
    printed.read_to_string(&mut text).unwrap();
    assert_eq!(text.trim_end(), "ready");
    let mut pauses = (0..1200).map(|_| thread::sleep(Duration::from_millis(50)));
    assert!(pauses.any(|()| casino.is_tidy()));
}

#[test]
#[cfg(unix)]
fn a_modules_own_child_ends_with_the_casino() {
    if lacks(CC) {
        return;
    }
    let fork = "if (game == 1 && turn == 1 && fork() == 0) linger();";
    let casino = Casino::with("a.c", &module(LINGER, &format!("{fork} {BLIND}")));
    assert_eq!(casino.json("--games 5 --module a.c")["games"], 5);
    casino.write("b.c", module(LINGER, &format!("{fork} abort();")));
    casino.refuses("--module b.c", "crashed (abort)");
}
