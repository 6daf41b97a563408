//! A running host as the casino sees it, with a watchdog that notices a call that never returns.

use std::path::Path;
use std::process::Child;
use std::time::{Duration, Instant};
use std::{env, io};

use anyhow::Result;
use tempfile::{NamedTempFile, TempPath};

use super::cleanup::Cleanup;
use super::failure::Failure;
use super::host::{Arguments, Task};
use super::shared::{SharedMemory, Stage};

/// The most time that the watchdog counts between two checks. A longer pause means that the casino
/// itself was suspended or busy, which is not the module's fault.
const MAX_COUNTED_PAUSE: Duration = Duration::from_millis(100);

/// How long a module may take.
#[derive(Clone, Copy)]
pub struct TimeLimits {
    /// For loading, and again for `inicjalizuj`.
    pub start: Duration,
    /// For every other call.
    pub call: Duration,
}

/// A host. Dropping this ends it.
pub struct Process {
    child: Child,
    last_stage: Stage,
    last_check: Instant,
    time_in_call: Duration,
    pub memory: SharedMemory,
    // Fields are dropped in order, and Windows cannot remove a file that is still mapped.
    _memory_file: TempPath,
}

impl Process {
    /// Starts a host that does `task` with `library`, or with the linked module.
    pub fn start(cleanup: &Cleanup, task: Task, library: Option<&Path>) -> Result<Self> {
        let memory_file = NamedTempFile::new_in(cleanup.folder())?.into_temp_path();
        let memory = SharedMemory::open(&memory_file)?;
        let mut command = cleanup.command(env::current_exe()?);
        Arguments::add_to(&mut command, &memory_file, task, library);
        Ok(Self {
            child: command.stdout(io::stderr()).spawn()?,
            last_stage: Stage::Loading,
            last_check: Instant::now(),
            time_in_call: Duration::ZERO,
            memory,
            _memory_file: memory_file,
        })
    }

    /// `None` while the host is working. Call it often, because it also runs the watchdog.
    pub fn ending(&mut self, limits: TimeLimits) -> Option<Result<(), Failure>> {
        let status = self.child.try_wait().ok().flatten();
        let stage = self.memory.stage();
        match status {
            Some(status) if status.success() && stage == Stage::Finished => return Some(Ok(())),
            Some(status) => return Some(Err(Failure::Exited(status))),
            None => {}
        }

        if stage == self.last_stage {
            self.time_in_call += self.last_check.elapsed().min(MAX_COUNTED_PAUSE);
        } else {
            self.time_in_call = Duration::ZERO;
        }
        (self.last_stage, self.last_check) = (stage, Instant::now());
        let limit = if stage.is_start() {
            limits.start
        } else {
            limits.call
        };
        (self.time_in_call > limit).then_some(Err(Failure::TimedOut(limit)))
    }

    /// How long the host has been in its current call.
    pub fn time_in_call(&self) -> Duration {
        self.time_in_call
    }

    /// Ends the host, and waits until it is gone.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}
