//! `beginner.c`, `beginner.py` and `minimax.c`: programs that make the mistakes that their
//! arguments name.

use std::env;
use std::process::Command;
use std::sync::LazyLock;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/audit");

static BEGINNER: LazyLock<String> = LazyLock::new(|| compile("beginner"));
static MINIMAX: LazyLock<String> = LazyLock::new(|| compile("minimax"));

fn compile(name: &str) -> String {
    let program = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    let mut compiler = Command::new("cc");
    compiler.args([
        "-std=c99", "-O2", "-Wall", "-Wextra", "-Werror", "-o", &program,
    ]);
    let status = compiler.arg(format!("{FOLDER}/{name}.c")).status();
    assert!(status.unwrap().success());
    program
}

/// The interpreter itself: `python3` may be a wrapper script that is slow to start.
static PYTHON: LazyLock<Option<String>> = LazyLock::new(|| {
    let mut python = Command::new("python3");
    let output = python
        .args(["-c", "import sys; print(sys.executable)"])
        .output();
    let Some(output) = output.ok().filter(|output| output.status.success()) else {
        assert!(env::var_os("CI").is_none(), "CI needs python3");
        eprintln!("skipped in Python, because python3 is not installed");
        return None;
    };
    Some(String::from_utf8(output.stdout).unwrap().trim().into())
});

pub fn in_c(mistakes: &str) -> String {
    format!("'{}' {mistakes}", *BEGINNER)
}

/// With `exec`, a signal is the program's own in any shell.
pub fn minimax(mistakes: &str) -> String {
    format!("exec '{}' {mistakes}", *MINIMAX)
}

/// The command in C, and in Python if that is installed.
pub fn in_each_language(mistakes: &str) -> Vec<String> {
    // With `-I` Python ignores PYTHONUNBUFFERED.
    let in_python = |python| format!("'{python}' -I -S '{FOLDER}/beginner.py' {mistakes}");
    [in_c(mistakes)]
        .into_iter()
        .chain(PYTHON.iter().map(in_python))
        .collect()
}
