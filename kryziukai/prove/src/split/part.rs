//! One part of a proof, and what its files say about it.

use crate::certificate::draft;
use anyhow::Context;
use kryziukai_checker::Route;
use kryziukai_rules::Board;
use kryziukai_solver::Link;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

/// The file that proves one claim within a proof. It is either a job or is cut.
#[derive(Clone, Debug)]
pub struct Part {
    /// Its certificate.
    pub file: PathBuf,
    /// The route of its claim.
    pub route: Route,
    /// The guessed size of its proof.
    pub size: f32,
}

/// Why a job left no certificate. The job writes this into a `.note` file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobFailure {
    /// The solver has found that its claim is false, or has given up on a defence by blocking.
    Unprovable,
    /// It ran out of time, or, in the book's builder, out of plans. A cut may still prove it.
    NeedsCut,
}

impl Part {
    /// A part about which nothing is known yet.
    pub fn new(file: PathBuf, route: Route) -> Part {
        Part {
            file,
            route,
            // As large as JSON can hold, so that it is cut first.
            size: f32::MAX,
        }
    }

    /// Where its own parts go.
    pub(super) fn folder(&self) -> PathBuf {
        self.file.with_extension("")
    }

    pub(super) fn header(&self, board: &Board) -> String {
        draft::header(board, Some(&self.route.to_string()))
    }

    /// Whether its job has left a certificate: a file that names this part, has a last line, and
    /// does not begin with a step `R`, as a cut does. Whether it is valid is for the checker.
    pub fn is_proved(&self, board: &Board) -> anyhow::Result<bool> {
        const ENDING_BYTES: i64 = 28;
        let header = self.header(board);
        // A folder may have been begun in version 2.
        let headers = [&header, &header.replace("certificate 3", "certificate 2")];
        let look = || {
            let mut file = File::open(&self.file)?;
            let mut start = vec![0; header.len() + Link::RESERVED + 1];
            let mut end = [0; ENDING_BYTES as usize];
            file.read_exact(&mut start)?;
            file.seek(SeekFrom::End(-ENDING_BYTES))?;
            file.read_exact(&mut end)?;
            let last_line = end.rsplit(|&byte| byte == b'\n').nth(1);
            let has_ending = last_line.is_some_and(|line| line.starts_with(b"part "));
            let is_named = headers.iter().any(|h| start.starts_with(h.as_bytes()));
            Ok(is_named && !start.ends_with(b"R") && has_ending)
        };
        match look() {
            Err::<_, io::Error>(error) if error.kind() == ErrorKind::UnexpectedEof => Ok(false),
            looked => Ok(if_there(&self.file, looked)? == Some(true)),
        }
    }

    /// Records why its job has failed, for the next [`split`](super::split).
    pub fn record_failure(&self, failure: JobFailure) -> anyhow::Result<()> {
        safe_output::save(&self.note_file(), self.note_text(failure).as_bytes())
    }

    /// The failure that this part's job has recorded. One from a job that has been replaced does not count.
    pub(super) fn failure(&self) -> anyhow::Result<Option<JobFailure>> {
        /// Far more than a note has, so that junk is not read to its end.
        const MOST_BYTES: u64 = 1 << 16;
        let path = self.note_file();
        let mut text = Vec::new();
        let read = File::open(&path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut text));
        if_there(&path, read)?;
        let is_it = |&failure: &JobFailure| text == self.note_text(failure).as_bytes();
        Ok([JobFailure::Unprovable, JobFailure::NeedsCut]
            .into_iter()
            .find(is_it))
    }

    pub(super) fn forget_failure(&self) -> anyhow::Result<()> {
        if_there(&self.note_file(), fs::remove_file(self.note_file())).map(drop)
    }

    /// Removes what killed runs of its job have left. No run of it may be needed any more.
    pub(super) fn remove_temporary_files(&self) {
        safe_output::remove_temporary_files(&self.file);
        safe_output::remove_temporary_files(&self.note_file());
    }

    /// Removes its files, and those of its own parts.
    pub(super) fn discard(&self) -> anyhow::Result<()> {
        self.remove_temporary_files();
        if_there(&self.file, fs::remove_file(&self.file))?;
        if_there(&self.folder(), fs::remove_dir_all(self.folder()))?;
        self.forget_failure()
    }

    fn note_file(&self) -> PathBuf {
        self.file.with_extension("note")
    }

    fn note_text(&self, failure: JobFailure) -> String {
        match failure {
            JobFailure::Unprovable => format!("refuted\n{}\n", self.route),
            JobFailure::NeedsCut => format!("too hard\n{}\n", self.route),
        }
    }
}

/// The result of some work on a file, or `None` if there is no such file.
pub fn if_there<T>(path: &Path, result: io::Result<T>) -> anyhow::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some).with_context(|| path.display().to_string()),
    }
}
