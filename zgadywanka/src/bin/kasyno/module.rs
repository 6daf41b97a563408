//! Somebody's `zga`, loaded from a shared library.
//!
//! Its state is global, so a lock lets only one module be loaded at a time, on one thread. Whoever
//! names a file vouches for it: its code runs inside this process.

#![allow(unsafe_code)]

use std::ffi::{c_double, c_int};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{anyhow, Context, Result};
use casino_harness::Strategy;
use libloading::Library;

static LOADED: Mutex<()> = Mutex::new(());

/// A loaded library and its three calls.
pub struct Module {
    inicjalizuj: extern "C" fn(),
    nowa_rozgrywka: extern "C" fn(),
    kolejna_liczba: extern "C" fn(c_double) -> c_int,
    // Fields are dropped in order: the library is closed before the next one may be opened.
    _library: Library,
    _turn: MutexGuard<'static, ()>,
}

impl Module {
    /// Loads the library at `path`, once no other module is loaded.
    pub fn load(path: &Path) -> Result<Self> {
        Self::open(path).with_context(|| format!("cannot load the module {}", path.display()))
    }

    fn open(path: &Path) -> Result<Self> {
        // Given a bare name, the loader would search the system's folders and not this one.
        let path = path.canonicalize()?;
        let turn = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        // SAFETY: the user asked for this library to be run, its initialisers included.
        let library = unsafe { Library::new(path) }.map_err(|cause| {
            anyhow!("{cause} (a module is built like this: cc -shared -fPIC zga.c -o zga.so)")
        })?;
        // SAFETY: the assignment fixes the three signatures, and the library is kept with them.
        unsafe {
            Ok(Self {
                inicjalizuj: function(&library, "inicjalizuj", 'v')?,
                nowa_rozgrywka: function(&library, "nowa_rozgrywka", 'v')?,
                kolejna_liczba: function(&library, "kolejna_liczba", 'd')?,
                _library: library,
                _turn: turn,
            })
        }
    }
}

/// Finds a function by its C name, or by the name that C++ makes of that and its `parameter` type.
///
/// # Safety
/// `F` must be the function's type, and the result must not outlive `library`.
unsafe fn function<F: Copy>(library: &Library, name: &str, parameter: char) -> Result<F> {
    let mangled = format!("_Z{}{name}{parameter}", name.len());
    // SAFETY: the caller vouches for the type.
    let find = |symbol: &str| unsafe { library.get::<F>(symbol.as_bytes()) }.ok();
    let found = find(name).or_else(|| find(&mangled));
    found
        .map(|symbol| *symbol)
        .with_context(|| format!("it has no function `{name}`"))
}

impl Strategy for Module {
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
