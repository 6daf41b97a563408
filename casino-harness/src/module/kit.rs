//! Finds out whether the judge could build a module.
//!
//! A shared library tolerates much that a program does not, such as a second `main`. So the module
//! is also built as the judge would do it: under its proper name, with a kit's driver and header,
//! and with no other file. That build alone decides. Its errors only choose the words of the advice.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::{fmt, fs};

use anyhow::Result;

use super::cleanup::Cleanup;
use super::compiler::{Compiler, Language, option};

/// The files that the Olympiad gave to contestants in one language.
#[derive(Clone, Copy)]
pub struct Kit {
    /// The source of the program that plays the contest.
    pub driver: &'static str,
    /// The text of `zga.h`, if the language has headers.
    pub header: Option<&'static str>,
}

/// A kit for each of the Olympiad's languages.
#[derive(Clone, Copy)]
pub struct Kits {
    /// For `zga.c`.
    pub c: Kit,
    /// For `zga.cpp`.
    pub cpp: Kit,
    /// For `zga.pas`.
    pub pascal: Kit,
}

pub enum Verdict {
    /// `copy` is the module's source in the kit's folder.
    Builds {
        copy: PathBuf,
    },
    Fails(Objection),
}

/// Builds `file` under its kit. Rust gets no verdict, since it is always built as in its kit.
pub fn try_build(
    file: &Path,
    language: Language,
    kits: Kits,
    cleanup: &Cleanup,
) -> Result<Option<Verdict>> {
    let (kit, driver_file) = match language {
        Language::Rust => return Ok(None),
        Language::C => (kits.c, "kasyno.c"),
        Language::Cpp => (kits.cpp, "kasyno.cpp"),
        Language::Pascal => (kits.pascal, "kasyno.pas"),
    };
    let mut compiler = Compiler::new(language, cleanup)?;
    let folder = compiler.folder.clone();
    let source = fs::read(file)?;
    let copy = folder.join(language.module_file());
    fs::write(&copy, &source)?;
    fs::write(folder.join(driver_file), kit.driver)?;
    if let Some(header) = kit.header {
        fs::write(folder.join("zga.h"), header)?;
    }

    // The errors have to be in English for `advice`.
    let command = compiler.command.env("LC_ALL", "C").arg("-O2");
    command.arg(option("-o", &folder.join("kasyno")));
    if language == Language::Pascal {
        command.current_dir(&folder);
        command.args(["-l-", "-v0", driver_file]);
    } else {
        command.arg(folder.join(driver_file)).arg(&copy).arg("-lm");
    }
    let Some(errors) = compiler.errors()? else {
        return Ok(Some(Verdict::Builds { copy }));
    };
    let errors = errors.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "");
    Ok(Some(Verdict::Fails(Objection {
        module_file: language.module_file(),
        advice: advice(&String::from_utf8_lossy(&source), &errors),
    })))
}

/// Why a module does not build under its kit. It displays as the rest of a sentence on the module.
pub struct Objection {
    module_file: &'static str,
    advice: String,
}

impl fmt::Display for Objection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            module_file,
            advice,
        } = self;
        write!(
            f,
            "would get no score, because the judge could not build it as {module_file}: {advice}"
        )
    }
}

/// What to change, from the `errors` of GCC, Clang or Free Pascal. For an unusual cause, this is
/// the first error itself.
fn advice(source: &str, errors: &str) -> String {
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| errors.contains(phrase));
    let has_main = says(&["definition of `main'", "symbol '_main'", "symbol: main"]);
    let has_c_linkage = source.contains("\"C\"")
        && says(&[
            "linkage",
            "inicjalizuj()",
            "nowa_rozgrywka()",
            "kolejna_liczba(double)",
        ]);
    let needs_file = says(&[
        "No such file",
        "file not found",
        "find unit",
        "open include",
    ]);
    let causes = [
        (has_main, "delete its `main`, since the judge has its own"),
        (
            has_c_linkage,
            "delete `extern \"C\"`, since the judge calls C++ functions",
        ),
        (says(&["Illegal unit name"]), "begin it with `unit zga;`"),
        (
            needs_file,
            "copy into it the other files that it uses, since the judge gets only one",
        ),
    ];
    let changes: Vec<_> = causes
        .into_iter()
        .filter_map(|(applies, change)| applies.then_some(change))
        .collect();
    if !changes.is_empty() {
        return changes.join("; ");
    }
    let marks = ["error", "Error", "Fatal", "undefined", "multiple"];
    let is_error = |line: &&str| marks.iter().any(|mark| line.contains(mark));
    errors.lines().find(is_error).unwrap_or(errors).to_owned()
}
