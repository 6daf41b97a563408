//! A player's command line: its placeholder, the files that it names, and why it does not run.

use super::source::Language;
use crate::platform;
use kryziukai_coach::spelled;
use kryziukai_rules::Cell;
use safe_output::escape;
use std::env::{self, consts::EXE_SUFFIX};
use std::path::{Path, PathBuf};

/// The text in a command line that is replaced by the opening moves.
pub const PLACEHOLDER: &str = "{moves}";

/// The command line with the opening as one word, whether or not the placeholder is in quotes.
pub fn with_opening(command: &str, moves: &[Cell]) -> String {
    let opening = spelled(moves.iter().copied());
    let mut pieces = command.split(PLACEHOLDER);
    let mut result = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let quote = platform::quote_after(&result);
        result.extend([quote, &opening, quote, piece]);
    }
    result
}

/// The paths that a command line may mean: each word, the value of each `--option=value`, and the
/// first word in each folder of `PATH`. Most of them do not exist.
pub fn possible_files(command: &str) -> Vec<PathBuf> {
    let words = words(command);
    let parts = words.iter().flat_map(|word| word.split(['=', ';', '<']));
    let mut files = Vec::from_iter(parts.chain([command]).map(PathBuf::from));
    files.extend(words.iter().map(PathBuf::from));
    if let (Some(program), Some(folders)) = (words.first(), env::var_os("PATH")) {
        let program = format!("{program}{EXE_SUFFIX}");
        files.extend(env::split_paths(&folders).map(|folder| folder.join(&program)));
        files.push(program.into());
    }
    files
}

/// What to do about a command that the shell could not run, if a file explains it.
pub fn advice(command: &str) -> Option<String> {
    let program = PathBuf::from(words(command).into_iter().next()?);
    let advice = if program.is_dir() {
        format!("{} is a folder, so name a program in it", program.display())
    } else if !program.is_file() {
        let mut sources = Language::EXTENSIONS
            .iter()
            .map(|e| program.with_extension(e));
        let source = sources.find(|source| source.is_file())?;
        format!("to compile and run it, write {}", source.display())
    } else if Language::of(&program).is_some() {
        format!(
            "a source file takes no arguments, so write only {}",
            program.display()
        )
    } else if program.parent() == Some(Path::new("")) {
        format!("it is in this folder, so write ./{}", program.display())
    } else {
        return None;
    };
    Some(escape(advice))
}

fn words(command: &str) -> Vec<String> {
    // On Windows a backslash separates folders, and escapes nothing.
    let command = command.replace(std::path::MAIN_SEPARATOR, "/");
    shell_words::split(&command).unwrap_or_default()
}
