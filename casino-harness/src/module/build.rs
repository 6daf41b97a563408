//! Turns a module's source into a shared library.

use std::env::{self, consts::DLL_EXTENSION};
use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, bail, ensure};

use super::cleanup::Cleanup;
use super::platform::{COMPILERS, SHARED};

/// Far more than any judge accepts. A huge file given by mistake would keep a compiler busy.
const MAX_MEGABYTES: u64 = 10;

/// How much of a compiler's errors is passed on.
const MAX_ERROR_BYTES: usize = 1 << 15;

/// The same as in the C++ kit. Without it, Apple's older compilers take the source for C++98.
const CPP_STANDARD: &str = "-std=gnu++17";

#[derive(Clone, Copy)]
enum Language {
    C,
    Cpp,
    Pascal,
}

impl Language {
    fn of(file: &Path) -> Option<Self> {
        match file.extension()?.to_ascii_lowercase().to_str()? {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "pas" | "pp" => Some(Self::Pascal),
            _ => None,
        }
    }

    /// The variable that names its compiler, as for `make`, and the compiler's usual name.
    fn compiler(self) -> (&'static str, &'static str) {
        match self {
            Self::C => ("CC", COMPILERS[0]),
            Self::Cpp => ("CXX", COMPILERS[1]),
            Self::Pascal => ("FPC", "fpc"),
        }
    }
}

/// Compiles `file` unless it is a library already, and returns the library's absolute path.
pub fn library(file: &Path, cleanup: &Cleanup) -> Result<PathBuf> {
    let metadata = fs::metadata(file)?;
    ensure!(metadata.is_file(), "it is not a file");
    let Some(language) = Language::of(file) else {
        // Given a bare name, the loader would search the system's folders and not this one.
        return Ok(path::absolute(file)?);
    };
    ensure!(
        metadata.len() <= MAX_MEGABYTES * 1_000_000,
        "its source is over {MAX_MEGABYTES} MB"
    );

    let folder = tempfile::tempdir_in(cleanup.folder())?.keep();
    let library = folder.join("zga").with_extension(DLL_EXTENSION);
    let (variable, usual) = language.compiler();
    let choice = env::var(variable).unwrap_or_default();
    let mut command = compiler(&choice, usual, cleanup);
    if matches!(language, Language::Cpp) && !choice.contains("-std=") {
        command.arg(CPP_STANDARD);
    }
    match language {
        Language::C => c_arguments(&mut command, "c", file, &folder)?,
        Language::Cpp => c_arguments(&mut command, "c++", file, &folder)?,
        Language::Pascal => pascal_arguments(&mut command, file, &folder)?,
    }
    command.arg(option("-o", &library)).env("TMPDIR", &folder);

    let name = command.get_program().display().to_string();
    let output = match command.stdin(Stdio::null()).output() {
        Ok(output) => output,
        Err(cause) if cause.kind() == ErrorKind::NotFound => {
            bail!("the compiler `{name}` was not found; install it, or name another in {variable}")
        }
        Err(cause) => bail!("cannot run the compiler `{name}`: {cause}"),
    };
    if !output.status.success() {
        let errors = [output.stdout, output.stderr].concat();
        let errors = errors[..errors.len().min(MAX_ERROR_BYTES)].trim_ascii();
        for line in String::from_utf8_lossy(errors).lines() {
            let line = safe_output::escape(line.replace('\t', " "));
            let _ = writeln!(io::stderr(), "{line}");
        }
        bail!("`{name}` could not compile it");
    }
    Ok(library)
}

/// The compiler's command. The user's `choice` is a path, a command with options, or empty.
fn compiler(choice: &str, usual: &str, cleanup: &Cleanup) -> Command {
    if Path::new(choice).is_file() {
        return cleanup.command(choice);
    }
    let mut words = choice.split_whitespace();
    let mut command = cleanup.command(words.next().unwrap_or(usual));
    command.args(words);
    command
}

/// A `zga.h` beside the source is preferred to ours.
fn c_arguments(command: &mut Command, language: &str, file: &Path, folder: &Path) -> Result<()> {
    fs::write(folder.join("zga.h"), include_str!("zga.h"))?;
    // With `./` before it, no name is taken for an option.
    let file = Path::new(".").join(file);
    command.args(["-O2", "-w", "-fmax-errors=20"]).args(SHARED);
    command
        .arg(option("-I", folder))
        .args(["-x", language])
        .arg(file)
        .arg("-lm");
    Ok(())
}

/// Free Pascal looks for a unit by its name, so it gets a copy called `zga.pas`.
fn pascal_arguments(command: &mut Command, file: &Path, folder: &Path) -> Result<()> {
    fs::copy(file, folder.join("zga.pas"))?;
    fs::write(
        folder.join("as_program.pas"),
        include_str!("as_program.pas"),
    )?;
    fs::write(folder.join("exported.pas"), include_str!("exported.pas"))?;
    let home = path::absolute(file)?.with_file_name("");
    command
        .current_dir(folder)
        .args(["-O2", "-Cg", "-Un", "-l-", "-v0", "-FU.", "exported.pas"]);
    command.args(["-Fu", "-Fi", "-Fl"].map(|search| option(search, &home)));
    Ok(())
}

fn option(name: &str, path: &Path) -> OsString {
    OsString::from_iter([name.as_ref(), path.as_os_str()])
}
