//! An external program, which may crash, hang or flood its output.
//!
//! It is killed together with its descendants. Writing to it cannot block, because the whole input
//! of a game fits in the pipe's buffer.

use super::clock::{Clock, Moment};
use super::output::{self, Received};
use super::{BadExit, Foul, MessageLog, PlayerError, Program, Stop};
use crate::platform;
use kryziukai_rules::Cell;
use process_wrap::std::{ChildWrapper, KillOnDrop};
use std::io::{Read, Write};
use std::process::{ChildStdin, ExitStatus, Stdio};
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// How often a wait looks at the stop flag.
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// How long a program that has closed its output may take to exit and to close its standard error.
const EXIT_WAIT: Duration = Duration::from_secs(2);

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

/// A running program. Dropping it kills it and its descendants, and waits until they are gone.
#[derive(Debug)]
pub struct Process {
    child: Box<dyn ChildWrapper>,
    program: Program,
    protocol: Protocol,
    /// `None` once it is closed.
    input: Option<ChildStdin>,
    output: Receiver<Received>,
    error_reader: JoinHandle<()>,
    log: MessageLog,
    has_printed: bool,
}

impl Process {
    /// Starts a program. It must not outlive the calling thread.
    pub fn spawn(
        program: &Program,
        opening: &[Cell],
        protocol: Protocol,
        log: &MessageLog,
        stop: &Stop,
    ) -> Result<Process, PlayerError> {
        let mut command = platform::in_own_group(program.command(opening, stop)?);
        let streams = command.command_mut().stdin(Stdio::piped());
        streams.stdout(Stdio::piped()).stderr(Stdio::piped());
        let terminal = match protocol {
            Protocol::JudgeOnTerminal => platform::output_to_terminal(streams),
            _ => None,
        };
        let mut child = command.wrap(KillOnDrop).spawn()?;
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
            program: program.clone(),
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

    /// Waits a moment for the program to exit with status 0, as it should after the game.
    pub fn await_exit(&mut self) -> Result<(), BadExit> {
        within(self.protocol.grace(), || self.status());
        self.exit()
    }

    /// Whether the program has exited with status 0 by now.
    pub fn exit(&mut self) -> Result<(), BadExit> {
        match self.status() {
            None => Err(BadExit::KeptRunning),
            Some(status) if status.success() => Ok(()),
            Some(status) => Err(BadExit::Crashed(describe(status, self.last_error()))),
        }
    }

    /// The status of the program itself, whatever its descendants do.
    fn status(&mut self) -> Option<ExitStatus> {
        let group = self.child.inner_mut();
        group.inner_mut().try_wait().ok().flatten()
    }

    /// The last line of standard error of a program that has exited.
    fn last_error(&self) -> Option<String> {
        within(EXIT_WAIT, || self.error_reader.is_finished().then_some(()));
        self.log.last()
    }

    /// Why the output ended.
    fn explain_exit(&mut self) -> PlayerError {
        let Some(status) = within(EXIT_WAIT, || self.status()) else {
            return Foul::Crash("it closed its output".into()).into();
        };
        let last_error = self.last_error();
        match self.program.why_not_run(status, last_error.as_deref()) {
            Some(cause) if !self.has_printed => PlayerError::CannotStart(cause),
            _ => Foul::Crash(describe(status, last_error)).into(),
        }
    }
}

fn describe(status: ExitStatus, last_error: Option<String>) -> String {
    match last_error {
        Some(line) => format!("{status}, after \"{line}\""),
        None => status.to_string(),
    }
}

/// Calls `poll` every millisecond until it gives a value, or the time is over.
pub fn within<T>(timeout: Duration, mut poll: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Moment::now();
    loop {
        let is_last_try = start.elapsed() > timeout;
        match poll() {
            None if !is_last_try => thread::sleep(Duration::from_millis(1)),
            found => return found,
        }
    }
}
