//! Java ties a file's name to its class, but a teacher names each file after its author.

use super::modules::text_of;
use crate::players::PlayerError;
use regex_lite::Regex;
use std::path::{Path, PathBuf};
use std::{fs, io};
use walkdir::WalkDir;

/// How a class file spells the name and the type of `main`.
const MAIN_METHOD: [&str; 2] = ["\u{4}main", "([Ljava/lang/String;)V"];

/// Copies the source into the folder. If it has a public class, the copy gets that name, as `javac`
/// demands.
pub fn copy_as_its_class(source: &Path, folder: &Path) -> io::Result<PathBuf> {
    let text = text_of(source)?;
    let name = match public_class(&text) {
        Some(class) => Path::new(class),
        None => Path::new(source.file_name().unwrap_or_default()),
    };
    let copy = folder.join(name).with_extension("java");
    fs::write(&copy, &text)?;
    Ok(copy)
}

/// The name of the first public class outside comments.
fn public_class(text: &str) -> Option<&str> {
    let comment_or_class = r"(?R://.*)|(?s:/\*.*?\*/)|\bpublic\s+(?:final\s+)?class\s+([^\s{<]+)";
    let pattern = Regex::new(comment_or_class).expect("it is valid");
    let name = pattern.captures_iter(text).find_map(|found| found.get(1))?;
    Some(name.as_str()).filter(|name| !name.contains(['/', '\\', ':']))
}

/// The full name of the compiled class that has a `main`. The source's public class is preferred.
pub fn main_class(source: &Path, folder: &Path) -> Result<String, PlayerError> {
    let mut classes = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry.map_err(io::Error::from)?.into_path();
        if path.extension() != Some("class".as_ref()) {
            continue;
        }
        let contents = text_of(&path)?;
        if MAIN_METHOD.iter().all(|part| contents.contains(part)) {
            let class = path.strip_prefix(folder).expect("it is in the folder");
            classes.push(class.with_extension(""));
        }
    }
    let text = text_of(source)?;
    let public = public_class(&text).and_then(|name| classes.iter().find(|c| c.ends_with(name)));
    let Some(class) = public.or(classes.first()) else {
        let error = "no class has `public static void main(String[] args)`";
        return Err(PlayerError::DoesNotCompile(error.into()));
    };
    let names = Vec::from_iter(class.iter().map(|name| name.to_string_lossy()));
    Ok(names.join("."))
}

#[cfg(test)]
#[test]
fn a_comment_ends_at_any_line_end() {
    for end in ["\n", "\r\n", "\r"] {
        let text = format!("// public class Old{end}public final class New{{");
        assert_eq!(public_class(&text), Some("New"));
    }
}
