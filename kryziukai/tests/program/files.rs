//! No command damages a file, or mixes its report into one.

use crate::support::{assert_refuses, in_shell, program};
use serde_json::Value;
use std::fs;
use std::process::Output;
use tempfile::{TempDir, tempdir};

const MATCH: &str = "match 3 3 3 --player easy --player random --games 4 --nodes 1 --seed 1";

/// Runs a shell script in a folder. In it, `k` is the program.
fn run(folder: &TempDir, script: &str) -> Output {
    let mut shell = in_shell(&format!(
        "program=$0; k() {{ \"$program\" \"$@\"; }}; {script}"
    ));
    shell.current_dir(folder).output().unwrap()
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

fn read(folder: &TempDir, name: &str) -> String {
    text(&fs::read(folder.path().join(name)).unwrap())
}

/// The numbers of the games in a text, every line of which must be a record.
fn game_numbers(text: &str) -> Vec<u64> {
    let number = |line| serde_json::from_str::<Value>(line).unwrap()["game"].as_u64();
    text.lines().map(|line| number(line).unwrap()).collect()
}

#[test]
fn a_file_that_holds_no_record_is_refused_before_play() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("mine.c");
    let contents: [&[u8]; 3] = [b"int main() {}\n", br#"{"version":1}"#, &[0; 2 << 20]];
    for content in contents {
        fs::write(&file, content).unwrap();
        for arguments in [
            &format!("{MATCH} --record"),
            "audit 3 3 3 --player random --record",
            "play --save",
        ] {
            let mut command = program(arguments);
            command.arg(&file);
            assert_refuses(command, b"", "is not empty and holds no game record");
            assert_eq!(fs::read(&file).unwrap(), content);
        }
    }
}

#[test]
fn a_record_grows_however_it_was_saved() {
    let folder = tempdir().unwrap();
    let game = include_str!("../records/format-1.jsonl")
        .lines()
        .next()
        .unwrap();
    for old in [
        String::new(),
        "\u{feff}\r\n".into(),
        format!("\u{feff}{game}\r\n"),
        format!("Our games\n{game}"),
    ] {
        fs::write(folder.path().join("games"), &old).unwrap();
        let output = run(&folder, &format!("k {MATCH} --record games"));
        assert!(output.status.success(), "{output:?}");
        let whole = read(&folder, "games");
        let added = whole.strip_prefix(&old).unwrap();
        assert_eq!(game_numbers(added.trim_start()), [1, 2, 3, 4]);
    }
}

#[test]
fn a_record_on_standard_output_sends_the_report_to_standard_error() {
    for redirection in [
        "/dev/stdout > games",
        "/dev/stdout >> games",
        "/dev/stdout | cat > games",
        "/dev/fd/3 > games 3>&1",
        "games > games",
    ] {
        let folder = tempdir().unwrap();
        let output = run(&folder, &format!("k {MATCH} --show --record {redirection}"));
        assert_eq!(game_numbers(&read(&folder, "games")), [1, 2, 3, 4]);
        let report = text(&output.stderr);
        assert!(report.contains("Game 4: B is x"), "{report}");
        assert!(report.contains("Games: 4  Wins"), "{report}");
    }
}

#[test]
fn an_output_that_is_thrown_away_does_not_move_the_report() {
    let script = format!("k {MATCH} --record /dev/null > /dev/null");
    let output = run(&tempdir().unwrap(), &script);
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}

#[test]
fn a_certificate_may_be_piped_into_the_checker() {
    let script = "k solve 4 3 3 --certificate /dev/stdout | k check /dev/stdin";
    let output = run(&tempdir().unwrap(), script);
    assert_eq!(text(&output.stdout), "Valid: (4,3,3) is a win for x.\n");
    assert!(text(&output.stderr).starts_with("Value: win for x\n"));
}

#[test]
fn a_descriptor_is_written_as_the_shell_has_opened_it() {
    let folder = tempdir().unwrap();
    let output = run(
        &folder,
        "k solve 3 3 3 --certificate proof
        echo old > appended
        k solve 3 3 3 --certificate /dev/fd/3 3>> appended
        { echo old >&3; k solve 3 3 3 --certificate /dev/fd/3; echo end >&3; } 3> shared",
    );
    assert_eq!(text(&output.stdout).matches("Value: draw").count(), 3);
    let proof = read(&folder, "proof");
    assert_eq!(read(&folder, "appended"), format!("old\n{proof}"));
    assert_eq!(read(&folder, "shared"), format!("old\n{proof}end\n"));

    let output = run(&folder, "k solve 4 3 3 --certificate /dev/stdin < proof");
    assert!(text(&output.stderr).contains("open only for reading"));
    assert_eq!(read(&folder, "proof"), proof);
}

#[test]
#[cfg(target_os = "linux")]
fn a_read_only_file_is_refused() {
    let folder = tempdir().unwrap();
    // Root may write any file, unless it gives up that right.
    let output = run(
        &folder,
        "echo old > proof; chmod 444 proof
        test -w proof && as_user='setpriv --bounding-set=-dac_override --inh-caps=-all'
        $as_user \"$program\" solve 3 3 3 --certificate proof",
    );
    assert!(text(&output.stderr).contains("cannot write proof: Permission denied"));
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(read(&folder, "proof"), "old\n");
}

/// Linux first writes a file without a name. Its temporary name, 8 bytes longer, fails at the end.
#[test]
#[cfg(target_os = "linux")]
fn a_proved_value_is_printed_although_its_certificate_fails_at_the_end() {
    let folder = tempdir().unwrap();
    let name = "n".repeat(250);
    let output = run(&folder, &format!("k solve 4 3 3 --certificate {name}"));
    assert!(
        text(&output.stdout).starts_with("Value: win for x\nMove: "),
        "{output:?}"
    );
    assert!(text(&output.stderr).contains("has no certificate: cannot write nnn"));
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
