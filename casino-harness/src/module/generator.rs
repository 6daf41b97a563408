//! Finds out whether a module has used the C library's random generator.
//!
//! The Olympiad's judge draws its numbers with `rand`, in the module's own process. A module that
//! draws from that generator too, or seeds it, changes all the later games.

#![allow(unsafe_code)]

use std::ffi::{c_int, c_uint};
use std::fs::File;
use std::path::Path;

use anyhow::Result;
use object::{Object, ReadCache};

/// With glibc, `rand` and `random` are one generator, and the host shares it with the module.
const IS_SHARED: bool = cfg!(all(target_os = "linux", target_env = "gnu"));

/// Whether the module in `library` would have changed the judge's numbers. Call it in the host,
/// after the last game.
pub fn is_disturbed(library: &Path) -> bool {
    (IS_SHARED && has_advanced()) || names_generator(library).unwrap_or(false)
}

/// A generator that nobody has used gives the same numbers as after `srand(1)`.
fn has_advanced() -> bool {
    unsafe extern "C" {
        safe fn rand() -> c_int;
        safe fn srand(seed: c_uint);
    }
    let next = rand();
    srand(1);
    next != rand()
}

/// Finds in the library's symbols what [`has_advanced`] cannot see: seeding, which may be with 1,
/// a definition that would replace the judge's `rand`, and any use of a generator that is not shared.
fn names_generator(library: &Path) -> Result<bool> {
    let file = &ReadCache::new(File::open(library)?);
    let file = object::File::parse(file)?;
    let is_among = |symbol: &[u8], names: [&str; 2]| {
        // On macOS, every symbol begins with an underscore.
        let symbol = symbol.strip_prefix(b"_").unwrap_or(symbol);
        names.map(str::as_bytes).contains(&symbol)
    };
    let imports = file.imports()?;
    let calls = |names| imports.iter().any(|it| is_among(it.name(), names));
    let exports = file.exports()?;
    let defines = |names| exports.iter().any(|it| is_among(it.name(), names));
    Ok(calls(["srand", "srandom"])
        || defines(["rand", "srandom"])
        || (!IS_SHARED && calls(["rand", "random"])))
}
