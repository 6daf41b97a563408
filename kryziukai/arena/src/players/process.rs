//! An external program, which may crash, hang or flood its output.
//!
//! It is killed together with its descendants. Writing to it cannot block, because the whole input
//! of a game fits in the pipe's buffer.

use super::clock::{Clock, Moment};
use super::command;
use super::output::{self, Received};
use super::{Foul, MessageLog, PlayerError, Stop};
use crate::platform;
use process_wrap::std::{ChildWrapper, KillOnDrop};
use std::io::{self, Read, Write};
use std::process::{ChildStdin, ExitStatus, Stdio};
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// How often a wait looks at the stop flag.
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// How long a program that has closed its output may take to exit and to close its standard error.
const EXIT_WAIT: Duration = Duration::from_secs(2);

/// What to run.
#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    pub command: String,
    /// The user's `start-ms`.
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

/// How to talk to a program.
#[derive(Clone, Copy, Debug)]
pub enum Protocol {
    Judge,
    /// The same, but the program's output looks like a terminal where the system allows that.
    /// C, Pascal and Python then flush each line by themselves.
    JudgeOnTerminal,
    Gomocup,
}

impl Protocol {
    fn line_end(self) -> &'static str {
        match self {
            Protocol::Judge | Protocol::JudgeOnTerminal => "\n",
            Protocol::Gomocup => "\r\n",
        }
    }

    /// How long a program may take to end after the game.
    fn grace(self) -> Duration {
        match self {
            Protocol::Judge | Protocol::JudgeOnTerminal => Duration::from_millis(300),
            Protocol::Gomocup => Duration::from_secs(1),
        }
    }
}

/// A running command line. Dropping it kills it and its descendants, and waits until they are gone.
#[derive(Debug)]
pub struct Process {
    child: Box<dyn ChildWrapper>,
    command: String,
    protocol: Protocol,
    /// `None` once it is closed.
    input: Option<ChildStdin>,
    output: Receiver<Received>,
    error_reader: JoinHandle<()>,
    log: MessageLog,
    has_printed: bool,
}

impl Process {
    /// Runs a command line in the system's shell. It must not outlive the calling thread.
    pub fn spawn(
        command: &str,
        protocol: Protocol,
        log: &MessageLog,
    ) -> Result<Process, PlayerError> {
        Process::try_spawn(command, protocol, log)
            .map_err(|error| PlayerError::CannotStart(error.to_string()))
    }

    fn try_spawn(command: &str, protocol: Protocol, log: &MessageLog) -> io::Result<Process> {
        let mut shell = platform::shell(command);
        let streams = shell.command_mut().stdin(Stdio::piped());
        streams.stdout(Stdio::piped()).stderr(Stdio::piped());
        let terminal = match protocol {
            Protocol::JudgeOnTerminal => platform::output_to_terminal(streams),
            _ => None,
        };
        let mut child = shell.wrap(KillOnDrop).spawn()?;
        let input = child.stdin().take();
        let stdout: Box<dyn Read + Send> = match terminal {
            Some(terminal) => Box::new(terminal),
            None => Box::new(child.stdout().take().expect("it is piped")),
        };
        let stderr = child.stderr().take().expect("it is piped");
        let (sender, output) = mpsc::sync_channel(64);
        let (output_log, error_log) = (log.clone(), log.clone());
        thread::Builder::new().spawn(move || match protocol {
            Protocol::Judge | Protocol::JudgeOnTerminal => output::forward_moves(stdout, &sender),
            Protocol::Gomocup => output::forward_replies(stdout, &sender, &output_log),
        })?;
        Ok(Process {
            child,
            command: command.into(),
            protocol,
            input,
            output,
            error_reader: thread::Builder::new()
                .spawn(move || output::drain(stderr, &error_log))?,
            log: log.clone(),
            has_printed: false,
        })
    }

    /// Sends one or more lines.
    pub fn send(&mut self, text: impl std::fmt::Display) {
        let lines = format!("{text}\n").replace('\n', self.protocol.line_end());
        // A program that has stopped reading shows it by not answering.
        if let Some(input) = &mut self.input {
            let _ = input.write_all(lines.as_bytes());
        }
    }

    /// Ends the program's input.
    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// The next line that is not blank, and the time on the clock when it came.
    pub fn receive(
        &mut self,
        clock: Clock,
        stop: &Stop,
    ) -> Result<(String, Duration), PlayerError> {
        while !stop.load(Ordering::Relaxed) {
            let left = clock.left();
            match self.output.recv_timeout(left.min(POLL_INTERVAL)) {
                Ok((arrival, line)) if arrival.since(clock.asked) <= clock.allowance => {
                    self.has_printed = true;
                    return Ok((line?, arrival.since(clock.asked)));
                }
                Err(RecvTimeoutError::Disconnected) => return Err(self.explain_exit()),
                Err(RecvTimeoutError::Timeout) if !left.is_zero() => {}
                _ => return Err(Foul::Late(clock.allowance).into()),
            }
        }
        Err(PlayerError::Stopped)
    }

    /// Waits a moment for the program to end by itself, and gives its status if it did.
    pub fn ending(&mut self) -> Option<ExitStatus> {
        within(self.protocol.grace(), || self.status())
    }

    /// The status of the program itself, whatever its descendants do.
    pub fn status(&mut self) -> Option<ExitStatus> {
        let group = self.child.inner_mut();
        group.inner_mut().try_wait().ok().flatten()
    }

    /// Why the output ended.
    fn explain_exit(&mut self) -> PlayerError {
        let Some(status) = within(EXIT_WAIT, || self.status()) else {
            return Foul::Crash("it closed its output".into()).into();
        };
        within(EXIT_WAIT, || self.error_reader.is_finished().then_some(()));
        let last_error = self.log.last();
        let cause = platform::why_not_run(&self.command, status, last_error.as_deref());
        match (cause, last_error) {
            (Some(cause), _) if !self.has_printed => {
                let advice = command::advice(&self.command).map(|advice| format!("; {advice}"));
                PlayerError::CannotStart(cause + &advice.unwrap_or_default())
            }
            (_, Some(line)) => Foul::Crash(format!("{status}, after \"{line}\"")).into(),
            (_, None) => Foul::Crash(status.to_string()).into(),
        }
    }
}

/// Calls `poll` every millisecond until it gives a value, or the time is over.
fn within<T>(timeout: Duration, mut poll: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Moment::now();
    loop {
        let is_last_try = start.elapsed() > timeout;
        match poll() {
            None if !is_last_try => thread::sleep(Duration::from_millis(1)),
            found => return found,
        }
    }
}
