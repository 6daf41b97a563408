//! Ctrl-Z stops a module together with the casino.

use test_terminal::{eventually, Terminal};

use crate::casino::{lacks, module, Casino, BLIND, CC, PROGRAM};

/// A casino whose module asks for a number, says what it got, and then plays.
fn asking() -> Casino {
    let ask = r#"if (game == 1 && turn == 1) {
        int got = 0;
        puts("number?");
        if (scanf("%d", &got) == 1) printf("module got %d\n", got);
    }"#;
    Casino::with("zga.c", &module("", &format!("{ask} {BLIND}")))
}

const PLAY: &str = "\"$0\" --games 10 --patience 1000 --module zga.c";

/// Runs `script` in a shell at a terminal, and presses Ctrl-Z when the module asks.
fn suspended(casino: &Casino, script: &str) -> Terminal {
    let mut command = casino.command("bash", "-c");
    let terminal = Terminal::start(command.args([script, PROGRAM]));
    terminal.read_until("number?");
    terminal.press("\x1a");
    terminal
}

#[test]
fn what_is_typed_after_ctrl_z_goes_to_the_shell_and_after_fg_to_the_module() {
    if lacks(CC) {
        return;
    }
    let casino = asking();
    let shell = "echo prompt; read line; echo shell got $line; fg";
    let terminal = suspended(&casino, &format!("set -m; {PLAY}; {shell}"));
    terminal.read_until("prompt");
    terminal.press("11\r");
    let answer = terminal.read_until("got 11");
    assert!(answer.ends_with("shell got 11"), "{answer}");
    terminal.press("22\r");
    terminal.read_until("module got 22");
    terminal.read_until("Score:");
}

#[test]
fn a_casino_that_is_killed_while_suspended_leaves_nothing_behind() {
    if lacks(CC) {
        return;
    }
    let casino = asking();
    let shell = "kill -9 %1; echo gone; read line";
    let terminal = suspended(&casino, &format!("set -m; {PLAY}; {shell}"));
    terminal.read_until("gone");
    assert!(eventually(|| casino.is_tidy()));
}

#[test]
fn without_a_shell_to_continue_it_ctrl_z_does_nothing() {
    if lacks(CC) {
        return;
    }
    let casino = asking();
    let terminal = suspended(&casino, &format!("exec {PLAY}"));
    terminal.press("22\r");
    terminal.read_until("Score:");
}
