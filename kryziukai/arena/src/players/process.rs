//! A foreign program, trusted with nothing.
//!
//! It is killed with all that it has started. Writing to it cannot block, as all that a game has to
//! say is smaller than a pipe.

use super::clock::{Clock, Moment};
use super::output::{self, Heard};
use super::{Foul, RemarkLog, Stop, Trouble};
use crate::platform;
use process_wrap::std::{ChildWrapper, KillOnDrop};
use std::io::{self, Write};
use std::process::{ChildStdin, ExitStatus, Stdio};
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// How often a wait looks at the stop flag.
const GLANCE: Duration = Duration::from_millis(20);
/// How long a program that has closed its output may take to give its status and its last words.
const LAST_BREATH: Duration = Duration::from_secs(2);

/// What to run.
#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    pub command: String,
    /// What the user has allowed it for starting.
    pub time_to_start: Option<Duration>,
}

impl Program {
    /// The extra time for its first move, in which it may load an interpreter or its tables.
    pub fn start_up(&self) -> Duration {
        self.time_to_start.unwrap_or(Duration::from_secs(1))
    }
}

impl From<&str> for Program {
    fn from(command: &str) -> Program {
        Program {
            command: command.into(),
            time_to_start: None,
        }
    }
}

/// What a program speaks.
#[derive(Clone, Copy, Debug)]
pub enum Protocol {
    Judge,
    Gomocup,
}

impl Protocol {
    fn line_end(self) -> &'static str {
        match self {
            Protocol::Judge => "\n",
            Protocol::Gomocup => "\r\n",
        }
    }

    /// How long a program may take to end after the game.
    fn grace(self) -> Duration {
        match self {
            Protocol::Judge => Duration::from_millis(300),
            Protocol::Gomocup => Duration::from_secs(1),
        }
    }
}

/// A running command line. Dropping it kills it and its descendants, and waits until they are gone.
#[derive(Debug)]
pub struct Process {
    family: Box<dyn ChildWrapper>,
    command: String,
    protocol: Protocol,
    input: ChildStdin,
    output: Receiver<Heard>,
    remarks: JoinHandle<()>,
    log: RemarkLog,
    has_spoken: bool,
}

impl Process {
    /// Runs a command line in the system's shell. It must not outlive the calling thread.
    pub fn spawn(command: &str, protocol: Protocol, log: &RemarkLog) -> Result<Process, Trouble> {
        Process::try_spawn(command, protocol, log)
            .map_err(|error| Trouble::CannotStart(error.to_string()))
    }

    fn try_spawn(command: &str, protocol: Protocol, log: &RemarkLog) -> io::Result<Process> {
        let mut shell = platform::shell(command);
        let streams = shell.command_mut().stdin(Stdio::piped());
        streams.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut family = shell.wrap(KillOnDrop).spawn()?;
        let input = family.stdin().take().expect("it is piped");
        let stdout = family.stdout().take().expect("it is piped");
        let stderr = family.stderr().take().expect("it is piped");
        let (sender, output) = mpsc::sync_channel(64);
        let (output_log, error_log) = (log.clone(), log.clone());
        thread::Builder::new().spawn(move || match protocol {
            Protocol::Judge => output::forward_moves(stdout, &sender),
            Protocol::Gomocup => output::forward_replies(stdout, &sender, &output_log),
        })?;
        Ok(Process {
            family,
            command: command.into(),
            protocol,
            input,
            output,
            remarks: thread::Builder::new().spawn(move || output::drain(stderr, &error_log))?,
            log: log.clone(),
            has_spoken: false,
        })
    }

    /// Sends one or more lines.
    pub fn say(&mut self, text: impl std::fmt::Display) {
        let lines = format!("{text}\n").replace('\n', self.protocol.line_end());
        // A program that has stopped reading shows it by not answering.
        let _ = self.input.write_all(lines.as_bytes());
    }

    /// The next line that is not blank, and the time on the clock when it came.
    pub fn hear(&mut self, clock: Clock, stop: &Stop) -> Result<(String, Duration), Trouble> {
        while !stop.load(Ordering::Relaxed) {
            let left = clock.left();
            match self.output.recv_timeout(left.min(GLANCE)) {
                Ok((arrival, line)) if arrival.since(clock.asked) <= clock.allowance => {
                    self.has_spoken = true;
                    return Ok((line?, arrival.since(clock.asked)));
                }
                Err(RecvTimeoutError::Disconnected) => return Err(self.autopsy()),
                Err(RecvTimeoutError::Timeout) if !left.is_zero() => {}
                _ => return Err(Foul::Late(clock.allowance).into()),
            }
        }
        Err(Trouble::Stopped)
    }

    /// Waits a moment for the program to end by itself, and gives its status if it did.
    pub fn ending(&mut self) -> Option<ExitStatus> {
        within(self.protocol.grace(), || self.status())
    }

    /// The status of the program itself, whatever its descendants do.
    fn status(&mut self) -> Option<ExitStatus> {
        let group = self.family.inner_mut();
        group.inner_mut().try_wait().ok().flatten()
    }

    /// Why the output ended.
    fn autopsy(&mut self) -> Trouble {
        let Some(status) = within(LAST_BREATH, || self.status()) else {
            return Foul::Crash("it closed its output".into()).into();
        };
        within(LAST_BREATH, || self.remarks.is_finished().then_some(()));
        let last_words = self.log.lines().back().cloned();
        let cause = platform::why_not_run(&self.command, status, last_words.as_deref());
        match (cause, last_words) {
            (Some(cause), _) if !self.has_spoken => Trouble::CannotStart(cause),
            (_, Some(words)) => Foul::Crash(format!("{status}, after {words:?}")).into(),
            (_, None) => Foul::Crash(status.to_string()).into(),
        }
    }
}

fn within<T>(patience: Duration, mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Moment::now();
    loop {
        let is_last_look = start.elapsed() > patience;
        match look() {
            None if !is_last_look => thread::sleep(Duration::from_millis(1)),
            found => return found,
        }
    }
}
