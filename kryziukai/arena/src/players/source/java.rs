//! Java ties a file's name to its class, but a teacher names each file after its author.

use crate::players::PlayerError;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// How a class file spells the name and the type of `main`.
const MAIN_METHOD: [&str; 2] = ["\u{4}main", "([Ljava/lang/String;)V"];

/// Copies the source into the folder, under the name of its public class, as `javac` demands.
pub fn copy_as_its_class(source: &Path, folder: &Path) -> io::Result<PathBuf> {
    let bytes = fs::read(source)?;
    let text = String::from_utf8_lossy(&bytes);
    // `javac` refuses a byte-order mark.
    let text = text.trim_start_matches('\u{feff}');
    let class = public_class(text).unwrap_or("Main");
    let copy = folder.join(class).with_extension("java");
    fs::write(&copy, text)?;
    Ok(copy)
}

/// The name after the first `public class` or `public final class`.
fn public_class(text: &str) -> Option<&str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    let words = Vec::from_iter(words.filter(|&word| !word.is_empty() && word != "final"));
    let declaration = words.windows(3).find(|w| w[..2] == ["public", "class"])?;
    Some(declaration[2])
}

/// The full name of the compiled class that has a `main`.
pub fn main_class(folder: &Path) -> Result<String, PlayerError> {
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry.map_err(io::Error::from)?.into_path();
        if path
            .extension()
            .is_none_or(|extension| extension != "class")
        {
            continue;
        }
        let bytes = fs::read(&path)?;
        let contents = String::from_utf8_lossy(&bytes);
        if MAIN_METHOD.iter().all(|part| contents.contains(part)) {
            let class = path.strip_prefix(folder).expect("it is in the folder");
            let class = class.with_extension("");
            let names = Vec::from_iter(class.iter().map(|name| name.to_string_lossy()));
            return Ok(names.join("."));
        }
    }
    let error = "no class has `public static void main(String[] args)`";
    Err(PlayerError::DoesNotCompile(error.into()))
}
