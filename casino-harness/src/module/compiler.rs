//! The languages of a module, and how their compilers are found and run.

use std::env;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, bail};

use super::cleanup::Cleanup;
use super::platform::COMPILERS;

/// How much of a compiler's errors is kept.
const MAX_ERROR_BYTES: usize = 1 << 15;

/// The same as in the C++ kit. Without it, Apple's older compilers take the source for C++98.
const CPP_STANDARD: &str = "-std=gnu++17";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Rust,
    C,
    Cpp,
    Pascal,
}

impl Language {
    pub fn of(file: &Path) -> Option<Self> {
        match file.extension()?.to_ascii_lowercase().to_str()? {
            "rs" => Some(Self::Rust),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "pas" | "pp" => Some(Self::Pascal),
            _ => None,
        }
    }

    /// The name that a module has in its kit.
    pub fn module_file(self) -> &'static str {
        match self {
            Self::Rust => "zga.rs",
            Self::C => "zga.c",
            Self::Cpp => "zga.cpp",
            Self::Pascal => "zga.pas",
        }
    }

    /// The variable that names its compiler, as for `make`, and the compiler's usual name.
    fn compiler(self) -> (&'static str, &'static str) {
        match self {
            Self::Rust => ("RUSTC", "rustc"),
            Self::C => ("CC", COMPILERS[0]),
            Self::Cpp => ("CXX", COMPILERS[1]),
            Self::Pascal => ("FPC", "fpc"),
        }
    }
}

/// One run of a compiler, with a new folder for its files.
pub struct Compiler {
    /// The program, as the user named it.
    pub name: String,
    pub command: Command,
    pub folder: PathBuf,
    variable: &'static str,
}

impl Compiler {
    /// The usual compiler, or the one in the user's variable: a path, or a command with arguments.
    ///
    /// The program, and any file among its arguments, get their absolute paths. So they are still
    /// found when the compiler has to run in another folder.
    pub fn new(language: Language, cleanup: &Cleanup) -> Result<Self> {
        let (variable, usual) = language.compiler();
        let choice = env::var(variable).unwrap_or_default();
        let words = if Path::new(&choice).is_file() {
            vec![choice.as_str()]
        } else {
            choice.split_whitespace().collect()
        };
        let (&name, arguments) = words.split_first().unwrap_or((&usual, &[]));

        let mut command = cleanup.command(match which::which(name) {
            Ok(program) => path::absolute(program)?,
            Err(_) if name.contains(path::is_separator) => path::absolute(name)?,
            Err(_) => name.into(),
        });
        for argument in arguments.iter().map(Path::new) {
            if argument.is_file() {
                command.arg(path::absolute(argument)?);
            } else {
                command.arg(argument);
            }
        }
        if language == Language::Cpp && !choice.contains("-std=") {
            command.arg(CPP_STANDARD);
        }

        let folder = tempfile::tempdir_in(cleanup.folder())?.keep();
        command.env("TMPDIR", &folder).stdin(Stdio::null());
        Ok(Self {
            name: name.to_owned(),
            command,
            folder,
            variable,
        })
    }

    /// Runs it. If the source does not compile, returns what the compiler printed.
    pub fn errors(&mut self) -> Result<Option<String>> {
        let Self { name, variable, .. } = self;
        let output = match self.command.output() {
            Ok(output) => output,
            Err(cause) if cause.kind() == ErrorKind::NotFound => bail!(
                "the compiler `{name}` was not found; install it, or name another in {variable}"
            ),
            Err(cause) => bail!("cannot run the compiler `{name}`: {cause}"),
        };
        if output.status.success() {
            return Ok(None);
        }
        let mut errors = [output.stdout, output.stderr].concat();
        errors.truncate(MAX_ERROR_BYTES);
        Ok(Some(String::from_utf8_lossy(errors.trim_ascii()).into()))
    }
}

/// An option with a path attached, such as `-I/tmp`.
pub fn option(name: &str, path: &Path) -> OsString {
    OsString::from_iter([name.as_ref(), path.as_os_str()])
}
