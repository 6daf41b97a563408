//! Running the real program over pipes.

use std::io::{self, Read};
use std::process::{Child, Command, Output, Stdio};
use std::thread;

pub fn war(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_war"));
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Gives the program as much of `input` as it cares to read.
pub fn feed(mut child: Child, mut input: impl Read + Send) -> Output {
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        scope.spawn(move || io::copy(&mut input, &mut stdin));
        child.wait_with_output().unwrap()
    })
}

/// The output of a run that must succeed, with nothing on standard error.
pub fn output_of(arguments: &[&str], keys: &str) -> String {
    let output = feed(war(arguments).spawn().unwrap(), keys.as_bytes());
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

/// What follows `prefix` on each line that begins with it.
pub fn after<'text>(prefix: &str, text: &'text str) -> Vec<&'text str> {
    text.lines()
        .filter_map(|line| line.strip_prefix(prefix))
        .collect()
}
