//! At a terminal, a module scores as under its kit's driver, and a slow one can be interrupted.

use std::fs;
use std::process::Command;

use test_terminal::Terminal;

use crate::casino::{lacks, module, Casino, BLIND, CC, FPC, PROGRAM};

const GAMES: &str = "20000";

/// Runs `script` in a shell at a terminal, where `$0` is the casino.
fn shell(casino: &Casino, script: &str) -> Terminal {
    let mut command: Command = casino.command("sh", "-c");
    Terminal::start(command.args([script, PROGRAM]).env("TERM", "xterm"))
}

/// Plays the module `file` under its kit's driver and under the casino, and compares the wins and
/// the score. Each runs at a terminal after the shell command `setup`, and `user` acts there.
#[track_caller]
fn assert_scores_as_under_the_kit(file: &str, source: &str, setup: &str, user: fn(&Terminal)) {
    let casino = Casino::with(file, source);
    if file == "zga.pas" {
        let driver = include_str!("../../zga_pas/kasyno.pas");
        let games = format!("ILE_ZESTAWOW = {GAMES}");
        casino.write("kit.pas", driver.replace("ILE_ZESTAWOW = 1000000", &games));
        casino.run(FPC, "-O2 kit.pas").success();
    } else {
        casino.write("kit.c", include_str!("../../zga_c/kasyno.c"));
        casino.write("zga.h", include_str!("../../zga_c/zga.h"));
        let arguments = format!("-O2 -DILE_ZESTAWOW={GAMES} kit.c zga.c -o kit");
        casino.run(CC, &arguments).success();
    }
    let start = |command: &str| {
        let terminal = shell(&casino, &format!("{setup}\n{command} && echo done"));
        user(&terminal);
        terminal
    };
    let kit = start("./kit");
    let ours = start(&format!(
        "\"$0\" --olympiad --games {GAMES} --module {file}"
    ));

    let word_after = |terminal: &Terminal, text| {
        terminal.read_until(text);
        terminal
            .read_until("\n")
            .split_whitespace()
            .next()
            .unwrap()
            .to_owned()
    };
    let [wins, score] = ["Wins:", "Score:"].map(|label| word_after(&ours, label));
    ours.read_until("done");
    assert!(ours.is_as_found() || !setup.is_empty());
    assert!(casino.is_tidy());

    kit.expect("done");
    let screen = kit.screen().contents();
    let words: Vec<_> = screen.split_whitespace().collect();
    assert!(words.ends_with(&["OK", &wins, &score, "done"]), "{screen}");
    assert_ne!(wins, "0");
}

/// A Pascal module with these `units`, whose `inicjalizuj` must set `factor` to 9 to win any game.
fn pascal(units: &str, inicjalizuj: &str) -> String {
    format!(
        "{{$mode objfpc}}
        unit zga;
        interface
        procedure inicjalizuj;
        procedure nowa_rozgrywka;
        function kolejna_liczba(x: Double): Integer;
        implementation
        {units}
        var factor, zero: Double;
        procedure inicjalizuj; begin {inicjalizuj} end;
        procedure nowa_rozgrywka; begin end;
        function kolejna_liczba(x: Double): Integer; begin Result := 1 + Trunc(factor * x) end;
        end."
    )
}

#[test]
fn pascal_may_use_crt() {
    if !lacks(FPC) {
        let source = pascal("uses crt;", "ClrScr; WriteLn('hello'); factor := 9");
        assert_scores_as_under_the_kit("zga.pas", &source, "", |_| ());
    }
}

#[test]
fn a_module_may_print_under_stty_tostop() {
    if !lacks(CC) {
        let body = format!("if (game == 1) puts(\"hello\"); {BLIND}");
        assert_scores_as_under_the_kit("zga.c", &module("", &body), "stty tostop", |terminal| {
            terminal.expect("hello");
        });
    }
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "only x86 traps it")]
fn pascal_may_catch_a_division_by_zero_again_and_again() {
    if !lacks(FPC) {
        let add_three = "try factor := 1 / zero except factor := factor + 3 end;";
        assert_scores_as_under_the_kit("zga.pas", &pascal("", &add_three.repeat(3)), "", |_| ());
    }
}

#[test]
fn pascal_may_read_from_the_terminal() {
    if lacks(FPC) {
        return;
    }
    for units in ["", "uses crt;"] {
        let source = pascal(units, "Write('factor?'); ReadLn(factor)");
        assert_scores_as_under_the_kit("zga.pas", &source, "", |terminal| {
            terminal.expect("factor?");
            terminal.press("9\r");
        });
    }
}

/// A call may take 5 seconds. The test has to wait in real time, so it stops well short of a minute.
#[test]
fn inicjalizuj_may_take_far_longer_than_another_call() {
    if !lacks(CC) {
        let source =
            module("#include <unistd.h>", BLIND).replace("(void) {}", "(void) { sleep(11); }");
        assert_scores_as_under_the_kit("zga.c", &source, "", |_| ());
    }
}

#[test]
fn a_long_inicjalizuj_is_announced_with_its_limit() {
    if !lacks(CC) {
        let source =
            module("#include <unistd.h>", BLIND).replace("(void) {}", "(void) { pause(); }");
        let casino = Casino::with("zga.c", &source);
        let terminal = shell(&casino, "exec \"$0\" --module zga.c");
        terminal.read_until("waiting up to 60s for zga.c to initialise");
    }
}

/// Starts the casino with a module that plays 3000 games, and then never returns.
fn stuck_after_3000_games(options: &str) -> (Casino, Terminal) {
    let body = format!("if (game > 3000) {{ puts(\"stuck\"); for (;;) pause(); }} {BLIND}");
    let casino = Casino::with("zga.c", &module("#include <unistd.h>", &body));
    casino.write("old.svg", "old");
    let script = format!("exec \"$0\" --seed 5 --patience 1000 --module zga.c {options}");
    let terminal = shell(&casino, &script);
    terminal.read_until("stuck");
    (casino, terminal)
}

#[track_caller]
fn interrupt(casino: &Casino, terminal: &mut Terminal, expected: &str) {
    terminal.press("\x03");
    terminal.read_until("kasyno: interrupted");
    terminal.read_until(expected);
    assert!(terminal.ending().signal().is_some());
    assert!(casino.is_tidy());
}

#[test]
fn a_slow_module_shows_a_progress_bar_and_ctrl_c_prints_the_result_so_far() {
    if lacks(CC) {
        return;
    }
    let (casino, mut terminal) = stuck_after_3000_games("--json");
    terminal.expect("3000/1000000 games");
    let expected = casino.json("--seed 5 --games 3000 --strategy blind");
    interrupt(&casino, &mut terminal, &expected.to_string());
}

#[test]
fn ctrl_c_ends_every_report_with_what_it_has() {
    if lacks(CC) {
        return;
    }
    for (options, expected) in [
        ("--mistakes", "ignores its earlier answers"),
        ("--games 5000 --compare", "zga.c (first 3000 games)"),
        ("--games 5000 --plot old.svg", "Games:    3000"),
        ("--runs 2 --threads 1", "before there was a result"),
    ] {
        let (casino, mut terminal) = stuck_after_3000_games(options);
        interrupt(&casino, &mut terminal, expected);
        assert_eq!(fs::read(casino.path("old.svg")).unwrap(), b"old");
    }
}

#[test]
fn a_module_that_forgets_nothing_and_grinds_to_a_halt_is_told_so_after_ctrl_c() {
    if lacks(CC) {
        return;
    }
    let halt = "{ static int games; if (++games > 3000) for (;;) pause(); }";
    let source = zga::c_source().replace("    lost = 0;\n}", &format!("{halt} }}"));
    let casino = Casino::with("zga.c", &format!("#include <unistd.h>\n{source}"));
    let mut terminal = shell(
        &casino,
        "exec \"$0\" --patience 1000 --mistakes --module zga.c",
    );
    terminal.expect("2999/1000000 games");
    interrupt(&casino, &mut terminal, "remembers the previous game");
}

#[test]
fn ctrl_c_ends_a_built_in_strategy_too() {
    for (options, expected) in [
        ("--games 1e12", "Score:"),
        ("--games 9 --runs 1e12", "Mean score"),
    ] {
        let casino = Casino::new();
        let mut terminal = shell(&casino, &format!("exec \"$0\" {options}"));
        terminal.expect(" left");
        interrupt(&casino, &mut terminal, expected);
    }
}

#[test]
fn ctrl_c_works_and_the_terminal_is_restored_although_crt_made_it_raw() {
    if lacks(FPC) {
        return;
    }
    let source = pascal("uses crt;", "").replace("begin end", "begin while true do Delay(100) end");
    let casino = Casino::with("zga.pas", &source);
    let mut terminal = shell(&casino, "exec \"$0\" --patience 1000 --module zga.pas");
    terminal.read_until("0/1000000 games");
    interrupt(&casino, &mut terminal, "before there was a result");
}
