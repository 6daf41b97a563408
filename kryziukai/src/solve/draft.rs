//! A certificate while it is being written. It takes its name only when it is whole.

use kryziukai_engine::proof::Solution;
use kryziukai_engine::rules::Board;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub struct Draft {
    file: File,
    /// The name that it has for now and the one that it gets, unless it goes to a device or a pipe.
    names: Option<(PathBuf, PathBuf)>,
}

impl Draft {
    /// Writes the lines that come before the steps.
    pub fn begin(path: &Path, board: &Board) -> io::Result<Draft> {
        let is_special = fs::symlink_metadata(path).is_ok_and(|existing| !existing.is_file());
        let mut unfinished = path.as_os_str().to_owned();
        unfinished.push(".part");
        let names = (!is_special).then(|| (PathBuf::from(unfinished), path.to_owned()));
        let file = File::create(names.as_ref().map_or(path, |(now, _)| now))?;
        let mut draft = Draft { file, names };

        let game = board.game();
        let moves: String = board
            .moves()
            .iter()
            .map(|cell| format!(" {cell}"))
            .collect();
        writeln!(draft.file, "kryziukai certificate 1")?;
        writeln!(
            draft.file,
            "game {} {} {}",
            game.width(),
            game.height(),
            game.k()
        )?;
        writeln!(draft.file, "moves{moves}")?;
        Ok(draft)
    }

    /// Where the steps go.
    pub fn writer(&self) -> io::Result<File> {
        self.file.try_clone()
    }

    /// Writes the claim, after the last step.
    pub fn conclude(mut self, Solution { value, roots, .. }: Solution) -> io::Result<()> {
        let value = super::name(Some(value));
        writeln!(self.file, "\n{value} {} {}", roots[0].0, roots[1].0)?;
        self.names
            .take()
            .map_or(Ok(()), |(now, finally)| fs::rename(now, finally))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if let Some((unfinished, _)) = &self.names {
            // A part of a proof is of no use, and no harm if it cannot be removed.
            let _ = fs::remove_file(unfinished);
        }
    }
}
