//! The languages in which a player may be written, and the commands for each.

use super::{java, modules};
use crate::platform::{C_COMPILER, CPP_COMPILER, PYTHON};
use crate::players::PlayerError;
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{fmt, fs, io};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Pascal,
    C,
    Cpp,
    Rust,
    Python,
    Java,
}

impl Language {
    /// The usual extension of each language.
    pub const EXTENSIONS: [&str; 6] = ["pas", "c", "cpp", "rs", "py", "java"];

    /// The language of a file, by its extension in either case.
    pub fn of(file: &Path) -> Option<Language> {
        match file.extension()?.to_ascii_lowercase().to_str()? {
            "pas" | "pp" | "lpr" => Some(Language::Pascal),
            "c" => Some(Language::C),
            "cpp" | "cc" | "cxx" => Some(Language::Cpp),
            "rs" => Some(Language::Rust),
            "py" => Some(Language::Python),
            "java" => Some(Language::Java),
            _ => None,
        }
    }

    /// The command that compiles the source, and writes only into `folder`. For Python it checks
    /// the syntax, and prints the interpreter's path.
    pub(super) fn compiler(self, source: &Path, folder: &Path) -> io::Result<Command> {
        let mut command = Command::new(self.compiler_name());
        let source = as_argument(source);
        let output = executable(folder);
        match self {
            Language::Pascal => command
                .args(["-O2", "-B", "-l-", "-v0"])
                .args([joined("-FU", folder), joined("-FE", folder)])
                .arg(joined("-o", &output))
                .arg(joined("-Fi", &folder_of(&source)?))
                .arg(copy_with_units(&source, folder)?)
                .current_dir(folder),
            Language::C => command
                .args(["-O2", "-w", "-fmax-errors=5", "-x", "c"])
                .arg(source)
                .args(["-lm", "-o"])
                .arg(output),
            Language::Cpp => command
                .args(["-O2", "-w", "-fmax-errors=5", "-std=gnu++20", "-x", "c++"])
                .arg(source)
                .arg("-o")
                .arg(output),
            Language::Rust => command
                .args(["-O", "--edition=2021", "--crate-name=player"])
                .args(["--cap-lints=allow", "--error-format=short"])
                .arg(source)
                .arg("-o")
                .arg(output),
            Language::Python => command
                .args(["-I", "-X", "utf8", "-c", include_str!("check.py")])
                .arg(source),
            Language::Java => {
                command.args(["-nowarn", "-encoding", "UTF-8"]);
                command.arg("-d").arg(folder).arg("-cp").arg(folder);
                for module in modules::used_by(&source)? {
                    command.arg(java::copy_as_its_class(&module, folder)?);
                }
                command.arg(java::copy_as_its_class(&source, folder)?)
            }
        };
        Ok(command)
    }

    /// The words of the command that starts the program, after its compiler has printed this.
    pub(super) fn runner(
        self,
        source: &Path,
        folder: &Path,
        printed: &str,
    ) -> Result<Vec<OsString>, PlayerError> {
        Ok(match self {
            // `python3` may be a wrapper that is slow to start, so the interpreter is run itself.
            // With `-B` it writes no cache beside the source.
            Language::Python => vec![
                printed.lines().last().unwrap_or(PYTHON).into(),
                "-Bc".into(),
                include_str!("run.py").into(),
                source.into(),
                folder_of(source)?.into(),
            ],
            // Without its statistics, a killed Java program leaves no file behind.
            Language::Java => vec![
                "java".into(),
                "-XX:-UsePerfData".into(),
                "-cp".into(),
                folder.into(),
                java::main_class(source, folder)?.into(),
            ],
            _ if executable(folder).exists() => vec![executable(folder).into()],
            _ => return Err(PlayerError::DoesNotCompile("it has no main program".into())),
        })
    }

    fn compiler_name(self) -> &'static str {
        match self {
            Language::Pascal => "fpc",
            Language::C => C_COMPILER,
            Language::Cpp => CPP_COMPILER,
            Language::Rust => "rustc",
            Language::Python => PYTHON,
            Language::Java => "javac",
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Language::Cpp => f.write_str("C++"),
            _ => write!(f, "{self:?}"),
        }
    }
}

/// Copies a Pascal program and its units into the folder, and returns the program's copy. Beside
/// the original, `fpc` would take another pupil's `math.pas` for the unit `Math`.
fn copy_with_units(source: &Path, folder: &Path) -> io::Result<PathBuf> {
    let copy = |file: &Path| {
        let copy = folder.join(file.file_name().unwrap_or_default());
        fs::write(&copy, fs::read(file)?).map(|()| copy)
    };
    for unit in modules::used_by(source)? {
        copy(&unit)?;
    }
    copy(source)
}

fn folder_of(source: &Path) -> io::Result<PathBuf> {
    path::absolute(source.with_file_name("."))
}

fn executable(folder: &Path) -> PathBuf {
    folder.join("player").with_extension(EXE_EXTENSION)
}

/// The path, with `./` before it if a compiler would take it for an option or a file of options.
fn as_argument(path: &Path) -> PathBuf {
    if path.to_string_lossy().starts_with(['-', '@']) {
        Path::new(".").join(path)
    } else {
        path.into()
    }
}

fn joined(option: &str, path: &Path) -> OsString {
    OsString::from_iter([option.as_ref(), path.as_os_str()])
}
