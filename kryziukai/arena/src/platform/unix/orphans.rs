//! Descendants that have left their process group, as a daemon does. Linux lets us adopt them.

use rustix::process::{Pid, Signal, WaitOptions};
use rustix::process::{getpid, kill_process, set_child_subreaper, waitpid};

/// While this lives, descendants whose parents end become our children. Dropping it kills every
/// child that we have gained since, so it must outlive all players.
#[derive(Debug)]
pub struct Orphans {
    /// The children that a shell left us, such as the `tee` of `> >(tee log)`.
    inherited: Vec<Pid>,
}

impl Orphans {
    /// Starts adopting.
    pub fn adopt() -> Orphans {
        // Where a sandbox refuses, the process groups are still killed.
        let _ = set_child_subreaper(Some(getpid()));
        let inherited = children();
        Orphans { inherited }
    }
}

impl Drop for Orphans {
    fn drop(&mut self) {
        let is_adopted = |child: &Pid| !self.inherited.contains(child);
        // Each death may hand us further orphans.
        while children().into_iter().filter(is_adopted).any(kill_and_reap) {}
    }
}

/// Our child processes.
fn children() -> Vec<Pid> {
    let us = std::process::id().to_string();
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    let child = |entry: std::fs::DirEntry| {
        let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        // The line reads `id (name) state parent …`, and the name may hold anything.
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        (stat.rsplit_once(')')?.1.split_whitespace().nth(1)? == us).then_some(id)
    };
    entries.filter_map(child).collect()
}

/// Ends a child, and tells whether there was anything to end.
fn kill_and_reap(child: Pid) -> bool {
    kill_process(child, Signal::KILL).is_ok() && waitpid(Some(child), WaitOptions::empty()).is_ok()
}
