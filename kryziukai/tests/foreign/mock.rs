//! A player that follows a script. It is this executable, started as `foreign mock FOLDER`.

use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::time::Duration;
use std::{env, thread};
use tempfile::TempDir;

/// One thing that a mock does. After the last it ends.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Step {
    /// Prints the bytes, repeated the given number of times.
    Print(Vec<u8>, u64),
    /// From now on, prints this without end from another thread, to standard error if `true`.
    Chatter(String, bool),
    /// Reads up to a line that starts with this.
    Await(String),
    Sleep(u64),
    /// Starts a descendant that hangs, and waits until it runs.
    Fork,
    Exit(u8),
}

pub const HANG: Step = Step::Sleep(600_000);

pub fn say(line: &str) -> Step {
    Step::Print(format!("{line}\n").into(), 1)
}

pub fn endless(text: &str) -> Step {
    Step::Print(text.into(), u64::MAX)
}

pub fn hear(start: &str) -> Step {
    Step::Await(start.into())
}

/// A script, in a folder in which its runs leave their traces.
pub struct Mock(TempDir);

impl Mock {
    pub fn new(steps: impl IntoIterator<Item = Step>) -> Mock {
        let folder = TempDir::with_prefix("my bots (x86) ").unwrap();
        let script = serde_json::to_vec(&Vec::from_iter(steps)).unwrap();
        fs::write(folder.path().join("script"), script).unwrap();
        Mock(folder)
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    /// The arguments that make this executable the mock.
    pub fn arguments(&self) -> String {
        format!("mock \"{}\"", self.folder().display())
    }

    pub fn command(&self) -> String {
        let program = env::current_exe().unwrap();
        format!("\"{}\" {}", program.display(), self.arguments())
    }

    /// All that it has read, with the line ends.
    pub fn heard(&self) -> String {
        fs::read_to_string(self.folder().join("heard")).unwrap_or_default()
    }

    /// The further arguments of each process that has started.
    pub fn runs(&self) -> Vec<Vec<String>> {
        runs(self.folder())
    }

    /// Whether any of its processes is left. Each holds a lock, which the system takes from the dead.
    pub fn is_alive(&self) -> bool {
        let lock = File::open(self.folder().join("lock")).unwrap();
        lock.try_lock().is_err()
    }
}

fn runs(folder: &Path) -> Vec<Vec<String>> {
    let text = fs::read_to_string(folder.join("runs")).unwrap_or_default();
    text.lines().flat_map(serde_json::from_str).collect()
}

/// Plays a script to its end, if this process was started as a mock.
pub fn play_if_asked() -> Option<ExitCode> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [role, folder, rest @ ..] = &arguments[..] else {
        return None;
    };
    let folder = PathBuf::from(folder);
    let steps = match role.as_str() {
        "mock" => serde_json::from_slice(&fs::read(folder.join("script")).unwrap()).unwrap(),
        "descendant" => vec![HANG],
        _ => return None,
    };
    let lock = open(&folder, "lock");
    lock.lock_shared().unwrap();
    let run = serde_json::to_string(rest).unwrap() + "\n";
    open(&folder, "runs").write_all(run.as_bytes()).unwrap();
    Some(play(steps, &folder).unwrap_or(ExitCode::FAILURE))
}

fn open(folder: &Path, name: &str) -> File {
    let mut options = File::options();
    let options = options.read(true).append(true).create(true);
    options.open(folder.join(name)).unwrap()
}

fn play(steps: Vec<Step>, folder: &Path) -> io::Result<ExitCode> {
    for step in steps {
        match step {
            Step::Print(bytes, times) => {
                (0..times).try_for_each(|_| io::stdout().write_all(&bytes))?;
                io::stdout().flush()?;
            }
            Step::Chatter(text, is_error) => _ = thread::spawn(move || chatter(&text, is_error)),
            Step::Await(start) => loop {
                let mut line = String::new();
                if io::stdin().read_line(&mut line)? == 0 {
                    return Ok(ExitCode::SUCCESS);
                }
                open(folder, "heard").write_all(line.as_bytes())?;
                if line.starts_with(&start) {
                    break;
                }
            },
            Step::Sleep(millis) => thread::sleep(Duration::from_millis(millis)),
            Step::Fork => {
                let before = runs(folder).len();
                let mut descendant = Command::new(env::current_exe()?);
                descendant.arg("descendant").arg(folder);
                descendant.stdout(Stdio::null()).spawn()?;
                crate::support::eventually(|| runs(folder).len() > before);
            }
            Step::Exit(status) => return Ok(status.into()),
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn chatter(text: &str, is_error: bool) -> io::Result<()> {
    loop {
        if is_error {
            io::stderr().write_all(text.as_bytes())?;
        } else {
            io::stdout().write_all(text.as_bytes())?;
        }
    }
}
