//! Somebody's program, and how to start it.

use super::command::{self, PLACEHOLDER, with_opening};
use super::source::SourceFile;
use super::{PlayerError, Stop};
use crate::platform;
use kryziukai_rules::Cell;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::time::Duration;

/// What to run.
#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    pub origin: Origin,
    /// The user's `start-ms`.
    pub time_to_start: Option<Duration>,
}

/// What the user gave. Only a command line passes through the shell, so a file may have any name.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    CommandLine(String),
    /// The clones of a program share one compilation.
    Source(Arc<SourceFile>),
    /// A program that was found in a folder.
    Executable(PathBuf),
}

impl Program {
    /// The extra time for its first move, in which it may load an interpreter or its tables.
    pub fn start_up(&self) -> Duration {
        self.time_to_start.unwrap_or(Duration::from_secs(1))
    }

    /// Whether it can be started in mid-game.
    pub fn takes_opening(&self) -> bool {
        matches!(&self.origin, Origin::CommandLine(line) if line.contains(PLACEHOLDER))
    }

    /// The paths that it may consist of.
    pub fn files(&self) -> Vec<PathBuf> {
        match &self.origin {
            Origin::CommandLine(line) => command::possible_files(line),
            Origin::Source(source) => vec![source.path().into()],
            Origin::Executable(path) => vec![path.clone()],
        }
    }

    /// The folder that the user gave instead of a program. As in a shell, a bare name means a
    /// command if there is one.
    pub fn folder(&self) -> Option<&Path> {
        let Origin::CommandLine(line) = &self.origin else {
            return None;
        };
        let path = Path::new(line);
        (path.is_dir() && which::which(path).is_err()).then_some(path)
    }

    /// The command that starts it. The first call compiles a source file.
    pub fn command(&self, opening: &[Cell], stop: &Stop) -> Result<Command, PlayerError> {
        match &self.origin {
            Origin::CommandLine(line) => Ok(platform::shell(&with_opening(line, opening))),
            Origin::Source(source) => source.command(stop),
            Origin::Executable(path) => Ok(Command::new(path)),
        }
    }

    /// Why the shell could not run it, and what to do, if that is what this status means.
    pub fn why_not_run(&self, status: ExitStatus, last_error: Option<&str>) -> Option<String> {
        let Origin::CommandLine(line) = &self.origin else {
            return None;
        };
        let cause = platform::why_not_run(line, status, last_error)?;
        Some(match command::advice(line) {
            Some(advice) => format!("{cause}; {advice}"),
            None => cause,
        })
    }
}

impl From<&str> for Program {
    /// The name of a source file, or else a command line.
    fn from(text: &str) -> Program {
        let origin = match SourceFile::at(Path::new(text)) {
            Some(source) => Origin::Source(source.into()),
            None => Origin::CommandLine(text.into()),
        };
        Program {
            origin,
            time_to_start: None,
        }
    }
}
