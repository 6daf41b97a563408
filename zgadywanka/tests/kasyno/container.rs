//! In a new PID namespace, as in a container, the casino's session and process group have the number 0.

use test_terminal::Terminal;

use crate::casino::{lacks, module, Casino, BLIND, CC, PROGRAM};

/// The options of `unshare` for such a namespace. They need no privileges.
const NEW_NAMESPACE: &str = "--map-root-user --pid --fork";

#[test]
fn a_module_plays_with_and_without_a_terminal() {
    if lacks(CC) {
        return;
    }
    let casino = Casino::with("zga.c", &module("", BLIND));
    let probe = casino
        .command("unshare", NEW_NAMESPACE)
        .arg("true")
        .status();
    if !probe.is_ok_and(|status| status.success()) {
        eprintln!("skipped, because this system gives no PID namespace");
        return;
    }
    let play = "--seed 5 --games 3000";
    let expected = casino.json(&format!("{play} --strategy blind")).to_string();
    let contained = || {
        let mut command = casino.command("unshare", NEW_NAMESPACE);
        command.args([PROGRAM, "--json", "--module", "zga.c"]);
        command.args(play.split(' '));
        command
    };

    let run = assert_cmd::Command::from_std(contained()).assert();
    run.success().stdout(format!("{expected}\n"));

    let mut terminal = Terminal::start(&contained());
    terminal.read_until(&expected);
    assert!(terminal.ending().success());
    assert!(casino.is_tidy());
}
