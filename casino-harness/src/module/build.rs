//! Turns a module's source into a shared library.

use std::env::consts::DLL_EXTENSION;
use std::fs;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::Rules;
use super::cleanup::Cleanup;
use super::compiler::{Compiler, Language, option};
use super::kit::{self, Objection, Verdict};
use super::platform::SHARED;

/// Far more than any judge accepts. A huge file given by mistake would keep a compiler busy.
const MAX_MEGABYTES: u64 = 10;

/// A module that can be played.
pub struct Built {
    /// An absolute path.
    pub library: PathBuf,
    /// Why the judge could not build it.
    pub objection: Option<Objection>,
}

/// Compiles `file`, unless it is a library already.
pub fn module(file: &Path, rules: Rules, cleanup: &Cleanup) -> Result<Built> {
    let metadata = fs::metadata(file)?;
    ensure!(metadata.is_file(), "it is not a file");
    let Some(language) = Language::of(file) else {
        return Ok(Built {
            // Given a bare name, the loader would search the system's folders and not this one.
            library: path::absolute(file)?,
            objection: None,
        });
    };
    ensure!(
        metadata.len() <= MAX_MEGABYTES * 1_000_000,
        "its source is over {MAX_MEGABYTES} MB"
    );

    let (source, objection) = match kit::try_build(file, language, rules.kits, cleanup)? {
        // The copy has none of the user's other files beside it. The judge would not have their
        // `zga.h`, and a stray `math.pas` would hide one of Free Pascal's units.
        Some(Verdict::Builds { copy }) if rules.is_olympiad || language == Language::Pascal => {
            (copy, None)
        }
        Some(Verdict::Fails(objection)) => (file.to_owned(), Some(objection)),
        _ => (file.to_owned(), None),
    };
    let library = compile(&source, language, cleanup)?;
    Ok(Built { library, objection })
}

fn compile(file: &Path, language: Language, cleanup: &Cleanup) -> Result<PathBuf> {
    let mut compiler = Compiler::new(language, cleanup)?;
    match language {
        Language::Rust => rust_arguments(&mut compiler, file)?,
        Language::C => c_arguments(&mut compiler, "c", file)?,
        Language::Cpp => c_arguments(&mut compiler, "c++", file)?,
        Language::Pascal => pascal_arguments(&mut compiler, file)?,
    }
    let library = compiler.folder.join("zga").with_extension(DLL_EXTENSION);
    compiler.command.arg(option("-o", &library));
    if let Some(errors) = compiler.errors()? {
        for line in errors.lines() {
            let line = safe_output::escape(line.replace('\t', " "));
            let _ = writeln!(io::stderr(), "{line}");
        }
        bail!("`{}` could not compile it", compiler.name);
    }
    Ok(library)
}

/// The options are those of the kit's release build. Messages name `file`, and not its copy.
fn rust_arguments(compiler: &mut Compiler, file: &Path) -> Result<()> {
    let folder = &compiler.folder;
    fs::copy(file, folder.join("zga.rs"))?;
    fs::write(folder.join("exported.rs"), include_str!("exported.rs"))?;
    fs::write(folder.join("export.rs"), include_str!("../export.rs"))?;
    fs::write(folder.join("strategy.rs"), include_str!("../strategy.rs"))?;
    let name = safe_output::escape(file.display());
    compiler
        .command
        .current_dir(folder)
        .args(["--edition=2021", "-Copt-level=3", "-Awarnings"])
        .args(["--crate-type=cdylib", "exported.rs"])
        .arg(format!("--remap-path-prefix=zga.rs={name}"));
    Ok(())
}

/// A `zga.h` beside the source is preferred to ours.
fn c_arguments(compiler: &mut Compiler, language: &str, file: &Path) -> Result<()> {
    fs::write(compiler.folder.join("zga.h"), include_str!("zga.h"))?;
    // With `./` before it, no name is taken for an option.
    let file = Path::new(".").join(file);
    compiler
        .command
        .args(["-O2", "-w", "-fmax-errors=20"])
        .args(SHARED)
        .arg(option("-I", &compiler.folder))
        .args(["-x", language])
        .arg(file)
        .arg("-lm");
    Ok(())
}

/// Free Pascal looks for a unit by its name, first in the current folder. So it runs beside a copy
/// called `zga.pas`.
fn pascal_arguments(compiler: &mut Compiler, file: &Path) -> Result<()> {
    let folder = &compiler.folder;
    fs::copy(file, folder.join("zga.pas"))?;
    fs::write(
        folder.join("as_program.pas"),
        include_str!("as_program.pas"),
    )?;
    fs::write(folder.join("exported.pas"), include_str!("exported.pas"))?;
    let home = path::absolute(file)?.with_file_name("");
    compiler
        .command
        .current_dir(folder)
        .args(["-O2", "-Cg", "-Un", "-l-", "-v0", "-FU.", "exported.pas"])
        .args(["-Fu", "-Fi", "-Fl"].map(|search| option(search, &home)));
    Ok(())
}
