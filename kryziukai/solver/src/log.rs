//! Where the solver puts each step as it proves it.

use crate::step::{Link, Step};
use std::io::{self, Write};

/// A proof being written: kept in memory, or passed on to a writer in bounded memory.
pub struct Log {
    bytes: Vec<u8>,
    passed_on: u64,
    writer: Option<Box<dyn Write + Send>>,
    status: io::Result<()>,
}

impl Log {
    const BUFFER_BYTES: usize = 1 << 16;
    /// A case for each of a hundred cells.
    const LONGEST_STEP: usize = 1 << 10;

    /// A log that goes to the writer, or stays in memory without one.
    pub fn new(writer: Option<Box<dyn Write + Send>>) -> Log {
        Log {
            bytes: vec![0; Link::RESERVED],
            passed_on: 0,
            writer,
            status: Ok(()),
        }
    }

    /// A log that keeps nothing, for a search whose proof is not wanted.
    pub fn discarding() -> Log {
        Log::new(Some(Box::new(io::sink())))
    }

    /// Adds a step. If memory is refused, the step is [`Step::Dropped`].
    pub fn push(&mut self, step: &Step) -> Link {
        if self.reserve_step() {
            step.write(&mut self.bytes, self.passed_on)
        } else {
            Link::DROPPED
        }
    }

    /// Adds the step that `write` appends.
    pub(crate) fn append(&mut self, write: impl FnOnce(&mut Vec<u8>)) -> Link {
        if !self.reserve_step() {
            return Link::DROPPED;
        }
        let link = Link(self.passed_on + self.bytes.len() as u64);
        write(&mut self.bytes);
        link
    }

    fn reserve_step(&mut self) -> bool {
        if self.bytes.len() >= Self::BUFFER_BYTES {
            self.pass_on();
        }
        // Growing by an eighth instead of doubling lets a large leaf fit into a judge's 16 MB.
        let growth = Self::LONGEST_STEP + self.bytes.len() / 8;
        let is_reserved = self.bytes.capacity() - self.bytes.len() >= Self::LONGEST_STEP
            || self.bytes.try_reserve_exact(growth).is_ok();
        if !is_reserved {
            self.status = Err(io::ErrorKind::OutOfMemory.into());
        }
        is_reserved
    }

    /// Takes the proof out of a log that has no writer.
    pub(crate) fn take(&mut self) -> Vec<u8> {
        self.bytes.shrink_to_fit();
        std::mem::take(&mut self.bytes)
    }

    /// The whole proof, if the log has no writer.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Passes the rest on, and reports the first write that failed.
    pub fn finish(&mut self) -> io::Result<()> {
        self.pass_on();
        std::mem::replace(&mut self.status, Ok(()))
    }

    fn pass_on(&mut self) {
        if let Some(writer) = &mut self.writer {
            if self.status.is_ok() {
                self.status = writer.write_all(&self.bytes);
            }
            self.passed_on += self.bytes.len() as u64;
            self.bytes.clear();
        }
    }
}
