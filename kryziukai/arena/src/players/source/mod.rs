//! A player that is a source file. It is compiled once, in a temporary folder.

mod java;
mod language;
pub mod modules;

pub use language::Language;

use super::process::within;
use super::{PlayerError, Stop};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::sync::atomic::Ordering;
use std::time::Duration;
use tempfile::TempDir;

/// A compiler that takes longer has hung.
const COMPILE_TIME: Duration = Duration::from_secs(120);
/// How much of a compiler's error is quoted.
const MAX_ERROR_CHARACTERS: usize = 300;

/// A file in one of the known languages.
#[derive(Debug)]
pub struct SourceFile {
    path: PathBuf,
    language: Language,
    build: OnceLock<Result<Build, PlayerError>>,
}

/// A compiled program, which is deleted with this value.
#[derive(Debug)]
struct Build {
    _folder: TempDir,
    /// The program to start, and then its arguments.
    words: Vec<OsString>,
}

impl SourceFile {
    /// The source file at this path, if there is one.
    pub fn at(path: &Path) -> Option<SourceFile> {
        let language = Language::of(path).filter(|_| path.is_file())?;
        Some(SourceFile {
            path: path.into(),
            language,
            build: OnceLock::new(),
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The command that starts the program. The first call compiles it.
    pub fn command(&self, stop: &Stop) -> Result<Command, PlayerError> {
        let build = self.build.get_or_init(|| self.compile(stop));
        let words = &build.as_ref().map_err(Clone::clone)?.words;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        Ok(command)
    }

    fn compile(&self, stop: &Stop) -> Result<Build, PlayerError> {
        let folder = tempfile::tempdir()?;
        let compiler = self.language.compiler(&self.path, folder.path())?;
        let printed = self.run_compiler(compiler, folder.path(), stop)?;
        let words = self.language.runner(&self.path, folder.path(), &printed)?;
        Ok(Build {
            _folder: folder,
            words,
        })
    }

    /// Returns what the compiler printed.
    fn run_compiler(
        &self,
        mut compiler: Command,
        folder: &Path,
        stop: &Stop,
    ) -> Result<String, PlayerError> {
        let log_path = folder.join("compiler.log");
        let log = File::create(&log_path)?;
        compiler.env("TMPDIR", folder).stdin(Stdio::null());
        compiler.stdout(log.try_clone()?).stderr(log);
        let mut child = compiler
            .spawn()
            .map_err(|cause| self.cannot_run(&compiler, &cause))?;
        let is_stopped = || stop.load(Ordering::Relaxed);
        within(COMPILE_TIME, || {
            let is_running = matches!(child.try_wait(), Ok(None));
            (!is_running || is_stopped()).then_some(())
        });
        let status = child.try_wait()?;
        child.kill()?;
        child.wait()?;

        let printed = String::from_utf8_lossy(&fs::read(log_path)?).into_owned();
        match status {
            _ if is_stopped() => Err(PlayerError::Stopped),
            Some(status) if status.success() => Ok(printed),
            Some(status) => {
                let error = first_error(&printed, folder).unwrap_or(status.to_string());
                Err(PlayerError::DoesNotCompile(error))
            }
            None => Err(PlayerError::DoesNotCompile(format!(
                "the compiler did not finish in {} s",
                COMPILE_TIME.as_secs()
            ))),
        }
    }

    fn cannot_run(&self, compiler: &Command, cause: &io::Error) -> PlayerError {
        let name = compiler.get_program().display();
        let language = self.language;
        PlayerError::CannotStart(match cause.kind() {
            ErrorKind::NotFound => format!("{language} needs `{name}`, which is not installed"),
            _ => format!("cannot run `{name}`: {cause}"),
        })
    }
}

impl PartialEq for SourceFile {
    fn eq(&self, other: &SourceFile) -> bool {
        self.path == other.path
    }
}

/// The first line that reports an error, or else the last line. The temporary folder is left out.
fn first_error(printed: &str, folder: &Path) -> Option<String> {
    const MARKERS: [&str; 4] = ["error:", "error[", "fatal:", "undefined reference"];
    let is_error = |line: &&str| {
        let line = line.to_lowercase();
        MARKERS.iter().any(|marker| line.contains(marker))
    };
    let line = printed.lines().find(is_error).or(printed.lines().last())?;
    let line = line.replace(&*folder.join("").to_string_lossy(), "");
    let start: String = line.trim().chars().take(MAX_ERROR_CHARACTERS).collect();
    Some(safe_output::escape(start))
}
