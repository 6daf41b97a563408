//! Makes sure that a module leaves nothing behind: no files, no processes, no changed terminal.
//!
//! A program that is killed cannot clean up, so a second process does it. That process makes the
//! temporary folder, and then waits for its standard input to close, which happens however the casino
//! ends. It then removes the folder, and ends the compilers and hosts that are still running.

use std::ffi::OsStr;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs, path, thread};

use anyhow::{Context, Result, ensure};

use super::platform::{self, TerminalGuard};

pub const SUBCOMMAND: &str = "module-cleanup";

/// The casino's handle on the cleanup process. Dropping it cleans up.
pub struct Cleanup {
    process: Child,
    folder: PathBuf,
    terminal: Arc<TerminalGuard>,
}

impl Cleanup {
    /// Starts the cleanup process, and reads the folder's name from it.
    pub fn start() -> Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        command
            .arg(SUBCOMMAND)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut process =
            platform::spawn_group_leader(&mut command).context("cannot start a process")?;

        let mut name = String::new();
        BufReader::new(process.stdout.take().expect("it is piped")).read_line(&mut name)?;
        let parent = path::absolute(env::temp_dir())?;
        let folder = parent.join(name.trim_end());
        let cleanup = Self {
            process,
            folder,
            terminal: Arc::new(TerminalGuard::new()),
        };
        ensure!(
            !name.is_empty(),
            "cannot make a temporary folder in {}",
            parent.display()
        );
        platform::forward_suspension(&cleanup.process, Arc::downgrade(&cleanup.terminal))?;
        Ok(cleanup)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Undoes those of a module's changes to the terminal that would disturb the casino.
    pub fn keep_terminal_usable(&self) {
        self.terminal.keep_usable();
    }

    /// A command whose process, and any that it starts, will be suspended and will end with
    /// the casino.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        platform::join_group(&mut command, &self.process);
        command
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        // This closes its standard input first.
        let _ = self.process.wait();
    }
}

/// The cleanup process's `main`.
pub fn run() -> Result<()> {
    platform::set_up_group_leader()?;
    let folder = tempfile::Builder::new().prefix("kasyno-").tempdir()?;
    let name = folder.path().file_name().unwrap_or_default();
    writeln!(io::stdout(), "{}", name.display())?;
    let _ = io::copy(&mut io::stdin(), &mut io::sink());

    // A compiler may still be adding files, and Windows holds on to those of a dying process.
    for _ in 0..40 {
        if fs::remove_dir_all(&folder).is_ok() || !folder.path().exists() {
            break;
        }
        thread::sleep(Duration::from_millis(50));
    }
    platform::kill_group();
    Ok(())
}
