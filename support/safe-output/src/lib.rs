//! Output that does no harm: a file is written whole or not at all, it never replaces an input,
//! a report is never mixed into it, and a user's text cannot control the terminal.
//!
//! ```
//! # let folder = tempfile::tempdir()?;
//! let path = folder.path().join("results");
//! safe_output::save(&path, b"all of it")?;
//! assert_eq!(std::fs::read(&path)?, b"all of it");
//! assert!(safe_output::ensure_not_input(&path, [&path]).is_err());
//! # Ok::<(), anyhow::Error>(())
//! ```

mod file;
mod stream;

use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use clap::error::ContextValue;

pub use file::{WholeFile, open_to_append, remove_temporary_files, sync};
pub use stream::report_stream;

/// Writes `bytes` as a [`WholeFile`].
pub fn save(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let unchecked = PlannedFile {
        path: path.to_owned(),
        stream: None,
    };
    unchecked.save(bytes)
}

/// A file that will be saved after long work. Its path is checked before that work begins.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// let path = folder.path().join("grades.csv");
/// let planned = safe_output::PlannedFile::check(&path, ["mine.c"])?;
/// assert!(!path.exists());
/// planned.save(b"rank,name")?;
/// assert_eq!(std::fs::read(&path)?, b"rank,name");
/// # Ok::<(), anyhow::Error>(())
/// ```
pub struct PlannedFile {
    path: PathBuf,
    /// A pipe or a device stays open, because its reader would take a close for the end. An
    /// ordinary file is started again later, so that a killed program leaves no temporary file.
    stream: Option<WholeFile>,
}

impl PlannedFile {
    /// Fails if `path` cannot be written, or is one of the command's `inputs`.
    pub fn check(
        path: &Path,
        inputs: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> anyhow::Result<PlannedFile> {
        ensure_not_input(path, inputs)?;
        let file = WholeFile::create(path).with_context(|| cannot_write(path))?;
        Ok(PlannedFile {
            path: path.to_owned(),
            stream: file.is_direct().then_some(file),
        })
    }

    /// Writes `bytes` as a [`WholeFile`]. This can still fail, for example on a full disk, so a
    /// command should print its result in any case.
    pub fn save(self, bytes: &[u8]) -> anyhow::Result<()> {
        let PlannedFile { path, stream } = self;
        let write = || {
            let output = stream.map_or_else(|| WholeFile::create(&path), Ok)?;
            output.file().write_all(bytes)?;
            output.commit()
        };
        write().with_context(|| cannot_write(&path))
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", escape(path.display()))
}

/// Fails if writing `output` would replace one of `inputs`, under any name or through any link.
pub fn ensure_not_input(
    output: &Path,
    inputs: impl IntoIterator<Item = impl AsRef<Path>>,
) -> anyhow::Result<()> {
    for input in inputs {
        let input = input.as_ref();
        // Only regular files are compared, because opening a named pipe would wait for a writer.
        let are_files = output.is_file() && input.is_file();
        if are_files && same_file::is_same_file(output, input).unwrap_or(false) {
            bail!(
                "writing {} would replace the input {}; choose another name",
                escape(output.display()),
                escape(input.display())
            );
        }
    }
    Ok(())
}

/// Spells out the control characters of `text`, line breaks included, so that it can be printed
/// in a terminal or put in an SVG. The caller still has to escape `<` and `&` for an SVG.
///
/// ```
/// assert_eq!(safe_output::escape("a\x1b[2J\n"), r"a\u{1b}[2J\n");
/// assert_eq!(safe_output::escape(r#"C:\Łoś's "ž".c"#), r#"C:\Łoś's "ž".c"#);
/// ```
pub fn escape(text: impl Display) -> String {
    let mut escaped = String::new();
    for character in text.to_string().chars() {
        let reorders_text = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let forbidden_in_xml = matches!(character, '\u{fffe}' | '\u{ffff}');
        if character.is_control() || reorders_text || forbidden_in_xml {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// Applies [`escape`] to the arguments that a command-line error quotes, in its tips too.
///
/// ```
/// let command = clap::Command::new("game").arg(clap::arg!([FILE]));
/// let error = command.try_get_matches_from(["game", "--a\rb"]).unwrap_err();
/// let message = safe_output::escape_arguments(error).to_string();
/// assert!(message.contains(r"'--a\rb'") && !message.contains('\r'));
/// ```
pub fn escape_arguments(mut error: clap::Error) -> clap::Error {
    let escaped: Vec<_> = error
        .context()
        .filter_map(|(kind, value)| match value {
            ContextValue::String(text) => Some((kind, ContextValue::String(escape(text)))),
            ContextValue::StyledStrs(tips) => {
                let tips = tips.iter().map(|tip| escape(tip).into());
                Some((kind, ContextValue::StyledStrs(tips.collect())))
            }
            _ => None,
        })
        .collect();
    for (kind, value) in escaped {
        error.insert(kind, value);
    }
    error
}
