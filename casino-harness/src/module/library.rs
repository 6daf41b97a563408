//! A user's module, loaded from a shared library into a host.

#![allow(unsafe_code)]

use std::ffi::{c_double, c_int};
use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use object::{FileKind, ReadCache};

use super::platform;
use crate::Strategy;

/// A loaded library and its three calls.
pub struct Library {
    inicjalizuj: extern "C" fn(),
    nowa_rozgrywka: extern "C" fn(),
    kolejna_liczba: extern "C" fn(c_double) -> c_int,
    _library: libloading::Library,
}

impl Library {
    /// Loads the library at `path`, which is absolute.
    pub fn load(path: &Path) -> Result<Self> {
        check_whole(path)?;
        // SAFETY: the user asked for this library to be run, its initialisers included.
        let library = unsafe { platform::open_library(path) }.map_err(|cause| {
            let cause =
                format!("{:#}", anyhow!(cause)).replace(&format!("{}: ", path.display()), "");
            if cause.contains("symbol") {
                return anyhow!(cause);
            }
            anyhow!("{cause} (a module is a .rs, .c, .cpp, .cc or .pas file, or a shared library)")
        })?;
        // SAFETY: the assignment fixes the three signatures, and the library is kept with them.
        unsafe {
            Ok(Self {
                inicjalizuj: function(&library, "inicjalizuj", 'v')?,
                nowa_rozgrywka: function(&library, "nowa_rozgrywka", 'v')?,
                kolejna_liczba: function(&library, "kolejna_liczba", 'd')?,
                _library: library,
            })
        }
    }
}

/// Refuses a truncated ELF file. The system's loader does not check for that, and may crash.
fn check_whole(path: &Path) -> Result<()> {
    let file = &ReadCache::new(File::open(path)?);
    let is_elf = matches!(FileKind::parse(file), Ok(FileKind::Elf32 | FileKind::Elf64));
    ensure!(
        !is_elf || object::File::parse(file).is_ok(),
        "the file is truncated or damaged"
    );
    Ok(())
}

/// Finds a function by its C name, or by the name that C++ makes of that and its `parameter` type.
///
/// # Safety
/// `F` must be the function's type, and the result must not outlive `library`.
unsafe fn function<F: Copy>(
    library: &libloading::Library,
    name: &str,
    parameter: char,
) -> Result<F> {
    let mangled = format!("_Z{}{name}{parameter}", name.len());
    // SAFETY: the caller vouches for the type.
    let find = |symbol: &str| unsafe { library.get::<F>(symbol.as_bytes()) }.ok();
    let found = find(name).or_else(|| find(&mangled));
    found
        .map(|symbol| *symbol)
        .with_context(|| format!("it has no function `{name}`"))
}

impl Strategy for Library {
    fn inicjalizuj(&mut self) {
        (self.inicjalizuj)();
    }

    fn nowa_rozgrywka(&mut self) {
        (self.nowa_rozgrywka)();
    }

    fn kolejna_liczba(&mut self, x: f64) -> i32 {
        (self.kolejna_liczba)(x)
    }
}
