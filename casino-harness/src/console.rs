//! Everything for the person who waits: messages, the progress bar and Ctrl-C.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Once};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use signal_hook::consts::SIGINT;

/// Work that ends sooner than this shows no progress.
pub const NOTICEABLE_WAIT: Duration = Duration::from_secs(1);

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Prints one line on standard error. Unlike `eprintln!`, it does not panic when that is closed.
pub fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "kasyno: {}", safe_output::escape(message));
}

/// From now on, Ctrl-C does not end the program. It only makes [`is_interrupted`] true.
pub fn catch_interrupt() -> io::Result<()> {
    signal_hook::flag::register(SIGINT, Arc::clone(&INTERRUPTED)).map(drop)
}

/// Whether Ctrl-C has been pressed, so that play should stop.
pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

/// Ends the program as an uncaught Ctrl-C would, so that a shell stops its loop or script too.
pub fn exit_interrupted() -> ExitCode {
    #[cfg(unix)]
    let _ = signal_hook::low_level::emulate_default_handler(SIGINT);
    ExitCode::from(130)
}

/// A progress bar that counts games. It appears only on a terminal, after [`NOTICEABLE_WAIT`].
pub struct Progress {
    bar: ProgressBar,
    appear: Once,
}

impl Progress {
    pub fn new(name: impl Display, games: u64) -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} games, {eta} left");
        let bar = ProgressBar::with_draw_target(Some(games), ProgressDrawTarget::hidden())
            .with_style(style.expect("the template is valid"))
            .with_message(name.to_string())
            .with_finish(ProgressFinish::AndClear);
        let appear = Once::new();
        Self { bar, appear }
    }

    /// A bar that never appears.
    pub fn hidden() -> Self {
        let progress = Self::new("", 0);
        progress.appear.call_once(|| ());
        progress
    }

    /// Counts `games` more games as played.
    pub fn add(&self, games: u64) {
        if self.bar.elapsed() > NOTICEABLE_WAIT {
            let appear = || self.bar.set_draw_target(ProgressDrawTarget::stderr());
            self.appear.call_once(appear);
        }
        self.bar.inc(games);
    }
}
