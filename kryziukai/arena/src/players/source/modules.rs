//! The source files that are modules of a program, and no programs themselves.
//!
//! In a class's folder, `board.py` may be a part of `anna.py`, while `math.pas` is another pupil's
//! program, which must not hide the library of that name. So a file is a module of a program if it
//! lies beside it, has no main program, and is named in the program or in another of its modules.

use super::Language;
use regex_lite::Regex;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The modules that this source file uses.
pub fn used_by(source: &Path) -> io::Result<Vec<PathBuf>> {
    let mut unused = Vec::new();
    for entry in fs::read_dir(source.with_file_name("."))? {
        let path = source.with_file_name(entry?.file_name());
        let is_sibling = path != source && Language::of(&path) == Language::of(source);
        // Somebody else's file that cannot be read is no error of this program.
        if is_sibling && text_of(&path).is_ok_and(|text| !has_main(&path, &text)) {
            unused.push(path);
        }
    }
    let mut used = Vec::new();
    let mut unread = vec![source.to_path_buf()];
    while let Some(file) = unread.pop() {
        let text = text_of(&file)?;
        for module in unused.extract_if(.., |module| names(&text, module)) {
            unread.push(module.clone());
            used.push(module);
        }
    }
    Ok(used)
}

/// The text of a source file, without a byte-order mark.
pub(super) fn text_of(path: &Path) -> io::Result<String> {
    let bytes = fs::read(path)?;
    let text = String::from_utf8_lossy(&bytes);
    Ok(text.trim_start_matches('\u{feff}').into())
}

fn has_main(path: &Path, text: &str) -> bool {
    let has = |pattern| Regex::new(pattern).expect("it is valid").is_match(text);
    match Language::of(path) {
        Some(Language::Pascal) => !has(r"(?imR)^\s*unit\s+\w+\s*;"),
        // A statement that is not indented, and is neither a definition nor an assignment.
        Some(Language::Python) => has(r"(?mR)^((if|while|for|try|with)\b|[\w.]+\()"),
        _ => has(r"\bmain\s*\("),
    }
}

/// Whether the module's name is a word of the text. Pascal ignores case.
fn names(text: &str, module: &Path) -> bool {
    let name = module.file_stem().unwrap_or_default();
    let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.any(|word| name.eq_ignore_ascii_case(word))
}
