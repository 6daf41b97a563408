//! A scratch folder in which the casino runs, and the compilers that it needs.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_kasyno");
pub const CC: &str = if cfg!(windows) { "gcc" } else { "cc" };
pub const CXX: &str = if cfg!(windows) { "g++" } else { "c++" };
pub const FPC: &str = "fpc";
pub const RUSTC: &str = "rustc";

/// Whether `compiler` is missing, so that a test has to be skipped. In CI that is a failure.
pub fn lacks(compiler: &str) -> bool {
    let missing = Command::new(compiler).arg("-h").output().is_err();
    if missing {
        assert!(
            env::var("CI").as_deref() != Ok("true"),
            "CI needs {compiler}"
        );
        eprintln!("skipped, because {compiler} is not installed");
    }
    missing
}

/// A module in C or C++ that has these `globals`, and this `body` in `kolejna_liczba`.
/// There `game` counts the games from 1, and `turn` a game's numbers.
pub fn module(globals: &str, body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\n{globals}
        static int game, turn;
        void inicjalizuj(void) {{}}
        void nowa_rozgrywka(void) {{ game++; turn = 0; }}
        int kolejna_liczba(double x) {{ turn++; {body} }}\n"
    )
}

/// The body that plays as the strategy `blind`.
pub const BLIND: &str = "return 1 + (int)(9 * x);";

pub struct Casino(TempDir);

impl Casino {
    pub fn new() -> Self {
        let casino = Self(TempDir::new().unwrap());
        fs::create_dir(casino.path("tmp")).unwrap();
        casino
    }

    /// A casino with one file in it.
    pub fn with(name: &str, text: &str) -> Self {
        let casino = Self::new();
        casino.write(name, text);
        casino
    }

    /// A casino with `source` as `zga.c`, and built in the plainest way as `zga.so`.
    pub fn with_library(source: &str) -> Self {
        let casino = Self::with("zga.c", source);
        casino
            .run(CC, "-O2 -shared -fPIC zga.c -o zga.so")
            .success();
        casino
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    /// A command that runs in the folder, and keeps its temporary files in `tmp` there.
    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).args(arguments.split(' '));
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.path("tmp"))));
        command
    }

    pub fn is_tidy(&self) -> bool {
        fs::read_dir(self.path("tmp")).unwrap().next().is_none()
    }

    pub fn run(&self, program: &str, arguments: &str) -> assert_cmd::assert::Assert {
        assert_cmd::Command::from_std(self.command(program, arguments)).assert()
    }

    /// Standard output and standard error of a run that succeeds.
    pub fn outputs(&self, arguments: &str) -> [String; 2] {
        let run = self.run(PROGRAM, arguments).success();
        let output = run.get_output();
        [&output.stdout, &output.stderr].map(|it| String::from_utf8(it.clone()).unwrap())
    }

    pub fn text(&self, arguments: &str) -> String {
        let [text, remarks] = self.outputs(arguments);
        assert_eq!(remarks, "");
        text
    }

    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{arguments} --json"))).unwrap()
    }

    /// Standard error of a run that ends with status 2, no result, and nothing left behind.
    #[track_caller]
    pub fn failure(&self, arguments: &str) -> String {
        let run = self.run(PROGRAM, arguments).code(2).stdout("");
        assert!(self.is_tidy());
        String::from_utf8_lossy(&run.get_output().stderr).into_owned()
    }

    /// The arguments are refused in clap's own words.
    #[track_caller]
    pub fn refuses_usage(&self, arguments: &str, cause: &str) {
        let message = self.failure(arguments);
        assert!(
            message.starts_with("error: ") && message.contains(cause),
            "{message}"
        );
    }

    /// The command fails with a message of one line.
    #[track_caller]
    pub fn refuses(&self, arguments: &str, cause: &str) {
        let message = self.failure(arguments);
        assert!(message.contains(cause), "{message}");
        assert_eq!(message.lines().count(), 1, "{message}");
    }
}
