//! All that differs between Unix and Windows. Both provide the same items:
//!
//! | Item | Unix | Windows |
//! |---|---|---|
//! | `shell` | `/bin/sh` | `cmd.exe` |
//! | `in_own_group` | A process group | A job object |
//! | `C_COMPILER`, `CPP_COMPILER`, `PYTHON` | `cc`, `c++`, `python3` | `gcc`, `g++`, `python` |
//! | `quote_after` | How that shell keeps a text in one word | The same |
//! | `why_not_run` | Tells a command that never ran from a program that failed | The same |
//! | `output_to_terminal` | A pseudo-terminal as standard output | Not available |
//! | `catch_signals` | Ctrl-C, Ctrl-\\, `kill` and a hang-up | Ctrl-C and Ctrl-Break |
//! | `Orphans` | On Linux, descendants that left their group | None can leave a job |

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;

#[cfg(target_os = "linux")]
pub use system::Orphans;
pub use system::{C_COMPILER, CPP_COMPILER, PYTHON};
pub use system::{
    catch_signals, in_own_group, output_to_terminal, quote_after, shell, why_not_run,
};

/// Only Linux lets a process adopt its descendants.
#[cfg(not(target_os = "linux"))]
#[derive(Debug)]
pub struct Orphans;

#[cfg(not(target_os = "linux"))]
impl Orphans {
    /// Adopts nobody.
    pub fn adopt() -> Orphans {
        Orphans
    }
}
