//! The programs in a class's folder.

use super::program::Origin;
use super::source::{Language, SourceFile};
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// The folder itself, and a folder for each pupil inside it.
const DEPTH: usize = 2;
/// The extensions that a compiled program or a script may have. On some disks every file is
/// executable, so that alone does not make a program.
const EXECUTABLE_EXTENSIONS: [&str; 6] = ["", "out", "sh", "exe", "bat", "cmd"];
/// The extensions of files that compilers make or include.
const BY_PRODUCTS: [&str; 6] = ["h", "hpp", "o", "ppu", "class", "pyc"];

/// What a folder holds, in the order of the names.
#[derive(Debug, Default)]
pub struct Contents {
    pub programs: Vec<(PathBuf, Origin)>,
    /// The files that a pupil may have meant as a program, but that cannot be run.
    pub left_out: Vec<PathBuf>,
}

/// Finds the source files and the executable files. Hidden files are ignored, and so is a program
/// that was compiled from a source file beside it.
pub fn read(folder: &Path) -> walkdir::Result<Contents> {
    let is_visible = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    let entries = WalkDir::new(folder).max_depth(DEPTH).sort_by_file_name();
    let mut files = Vec::new();
    for entry in entries.into_iter().filter_entry(is_visible) {
        files.extend(Some(entry?.into_path()).filter(|path| path.is_file()));
    }
    let sources = files.iter().filter(|path| Language::of(path).is_some());
    let source_stems = Vec::from_iter(sources.map(|path| path.with_extension("")));

    let mut contents = Contents::default();
    for path in files {
        if is_pascal_unit(&path) || has_extension(&path, &BY_PRODUCTS) {
            continue;
        } else if let Some(source) = SourceFile::at(&path) {
            contents
                .programs
                .push((path, Origin::Source(source.into())));
        } else if source_stems.contains(&path.with_extension("")) {
            continue;
        } else if has_extension(&path, &EXECUTABLE_EXTENSIONS) && which::which(&path).is_ok() {
            let origin = Origin::Executable(path.clone());
            contents.programs.push((path, origin));
        } else {
            contents.left_out.push(path);
        }
    }
    Ok(contents)
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let own = path.extension().unwrap_or_default();
    extensions
        .iter()
        .any(|known| own.eq_ignore_ascii_case(known))
}

/// Whether it is a Pascal file with a line `unit NAME;`, and so a part of other programs.
fn is_pascal_unit(path: &Path) -> bool {
    if Language::of(path) != Some(Language::Pascal) {
        return false;
    }
    // A file that cannot be read stays a program, so that the table shows its error.
    let bytes = fs::read(path).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes).to_lowercase();
    let mut lines = text.trim_start_matches('\u{feff}').lines();
    lines.any(|line| {
        let words = Vec::from_iter(line.split_whitespace());
        matches!(words[..], ["unit", name, ..] if name.ends_with(';'))
    })
}
