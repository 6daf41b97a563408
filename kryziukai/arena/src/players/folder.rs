//! The programs in a class's folder.

use super::program::Origin;
use super::source::{Language, SourceFile, modules};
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
    /// The files and deeper folders that a pupil may have meant as a program, but that are not run.
    pub left_out: Vec<PathBuf>,
}

/// Finds the source files and the executable files. It ignores hidden files, the modules of a
/// program, and a program that was compiled from a source file beside it.
pub fn read(folder: &Path) -> walkdir::Result<Contents> {
    let is_visible = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "__pycache__")
    };
    let walk = WalkDir::new(folder).max_depth(DEPTH).follow_links(true);
    let mut paths = Vec::new();
    for entry in walk
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_visible)
    {
        match entry {
            Ok(entry) if entry.file_type().is_dir() && entry.depth() < DEPTH => {}
            Ok(entry) => paths.push(entry.into_path()),
            Err(error) if error.depth() == 0 => return Err(error),
            // One pupil's broken link must not stop the class.
            Err(error) => paths.extend(error.path().map(Path::to_path_buf)),
        }
    }
    let sources = paths.iter().filter(|path| Language::of(path).is_some());
    let source_stems = Vec::from_iter(sources.clone().map(|path| path.with_extension("")));
    // A file that cannot be read stays a program, so that the table shows its error.
    let modules = Vec::from_iter(sources.flat_map(|path| modules::used_by(path)).flatten());

    let mut contents = Contents::default();
    for path in paths {
        let may_be_executable = path.is_file() && has_extension(&path, &EXECUTABLE_EXTENSIONS);
        if modules.contains(&path) || has_extension(&path, &BY_PRODUCTS) {
            continue;
        } else if let Some(source) = SourceFile::at(&path) {
            let origin = Origin::Source(source.into());
            contents.programs.push((path, origin));
        } else if may_be_executable && source_stems.contains(&path.with_extension("")) {
            continue;
        } else if may_be_executable && which::which(&path).is_ok() {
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
