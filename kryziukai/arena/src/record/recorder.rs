//! Adds games to a file, and never to a file that holds something else.

use super::{LONGEST_LINE, MAX_JUNK_BYTES, Record, games_or_faults};
use anyhow::{Context, ensure};
use kryziukai_engine::judge::Lines;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

/// A record file that grows by a game at a time.
#[derive(Debug)]
pub struct Recorder {
    file: File,
    path: PathBuf,
    /// The same file for reading, unless it is a pipe or a device.
    reader: Option<File>,
}

impl Recorder {
    /// Opens or creates the file. Fails if it is one of the command's `inputs`, or if it is not
    /// empty and holds no game.
    pub fn open(path: &Path, inputs: &[PathBuf]) -> anyhow::Result<Recorder> {
        safe_output::ensure_not_input(path, inputs)?;
        let open = || -> io::Result<Recorder> {
            let file = safe_output::open_to_append(path)?;
            let reader = file.metadata()?.is_file().then(|| File::open(path));
            Ok(Recorder {
                file,
                path: path.into(),
                reader: reader.transpose()?,
            })
        };
        let recorder = open().with_context(|| format!("cannot open {path:?}"))?;
        ensure!(
            recorder.reader.as_ref().is_none_or(is_record),
            "{path:?} is not empty and holds no game record; choose another name"
        );
        Ok(recorder)
    }

    /// Adds a game in one write and on a line of its own, even if the last line was cut off.
    pub fn append(&mut self, record: &Record) -> anyhow::Result<()> {
        let mut write = || {
            let is_at_line_start = self.reader.as_ref().map_or(Ok(true), ends_a_line)?;
            let line_end = if is_at_line_start { "" } else { "\n" };
            let line = format!("{line_end}{}\n", record.to_line());
            self.file.write_all(line.as_bytes())
        };
        write().with_context(|| self.write_error())
    }

    /// Waits until the games are on the disk. A network disk may only now report that it is full.
    pub fn sync(&self) -> anyhow::Result<()> {
        safe_output::sync(&self.file).with_context(|| self.write_error())
    }

    fn write_error(&self) -> String {
        format!("cannot write the record {:?}", self.path)
    }
}

/// Whether a file holds a game, or nothing but the white space that an editor may have saved.
fn is_record(file: &File) -> bool {
    let start = BufReader::new(file.take(MAX_JUNK_BYTES));
    let mut lines = Lines::up_to(LONGEST_LINE, start).peekable();
    let is_blank = lines.peek().is_none();
    let mut games = lines.map_while(|line| games_or_faults(line).ok()).flatten();
    is_blank || games.any(|game| game.is_ok())
}

fn ends_a_line(mut file: &File) -> io::Result<bool> {
    let mut last = *b"\n";
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    Ok(last == *b"\n")
}
