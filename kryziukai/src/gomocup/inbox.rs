//! The manager's lines, read ahead on a thread that acts on `END`, `STOP` and `YXSTOP` at once.
//!
//! A manager that sends `END` while we think wants no move. A script, such as
//! `printf 'START 10\nBEGIN\nEND\n'`, sends it together with the question, and does want one. The
//! two differ in whether the input paused after the question.

use super::first_word;
use kryziukai_engine::judge::Lines;
use std::cell::Cell;
use std::io::{self, BufReader, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// A line beyond this many bytes is an endless stream of junk.
const LONGEST_LINE: usize = 64 << 20;
const MAX_WAITING_LINES: usize = 1000;
/// A script's lines come closer together than this.
const PAUSE: Duration = Duration::from_millis(50);
/// The time left for all the moves that a script has asked for before its `END`.
const TIME_AFTER_END: Duration = Duration::from_millis(250);

/// A line from the manager.
pub struct Line {
    pub number: u64,
    pub text: String,
    /// Set when a later line stops the search that this line starts.
    pub stop: Arc<AtomicBool>,
}

/// The lines that have come and are not yet carried out.
pub struct Inbox {
    lines: Receiver<anyhow::Result<Line>>,
    cancelled: Arc<AtomicBool>,
}

impl Inbox {
    pub fn open(input: impl Read + Send + 'static) -> io::Result<Inbox> {
        let (sender, lines) = mpsc::sync_channel(MAX_WAITING_LINES);
        let cancelled = Arc::<AtomicBool>::default();
        let shared = cancelled.clone();
        let reader = thread::Builder::new().stack_size(256 << 10);
        reader.spawn(move || read_ahead(input, &sender, &shared))?;
        Ok(Inbox { lines, cancelled })
    }

    /// Waits for the next line, or for the end of the input.
    pub fn next(&self) -> anyhow::Result<Option<Line>> {
        self.lines.recv().ok().transpose()
    }

    /// Whether the manager has said `END` without waiting for its move.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::SeqCst)
    }
}

fn read_ahead(
    input: impl Read,
    sender: &SyncSender<anyhow::Result<Line>>,
    cancelled: &AtomicBool,
) -> Option<()> {
    let waited = &Cell::new(Duration::ZERO);
    let mut lines = Lines::truncating(LONGEST_LINE, BufReader::new(Timed { input, waited }));
    let mut stop = Arc::<AtomicBool>::default();
    loop {
        let (text, number) = match (lines.next()?, lines.number()) {
            (Ok(text), number) => (text, number),
            (Err(error), _) => return sender.send(Err(error.into())).ok(),
        };
        let (command, _) = first_word(&text);
        let line = Line {
            number,
            text,
            stop: stop.clone(),
        };
        sender.send(Ok(line)).ok()?;
        match command.as_str() {
            "BEGIN" | "TURN" | "DONE" => waited.set(Duration::ZERO),
            "STOP" | "YXSTOP" => std::mem::take(&mut stop).store(true, Ordering::SeqCst),
            "END" => break,
            _ => {}
        }
    }
    if waited.get() > PAUSE {
        cancelled.store(true, Ordering::SeqCst);
    } else {
        thread::sleep(TIME_AFTER_END);
    }
    stop.store(true, Ordering::SeqCst);
    Some(())
}

/// A stream that adds up the time spent waiting for it.
struct Timed<'a, R> {
    input: R,
    waited: &'a Cell<Duration>,
}

impl<R: Read> Read for Timed<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let start = Instant::now();
        let count = self.input.read(buffer);
        self.waited.update(|waited| waited + start.elapsed());
        count
    }
}
