//! A line on the terminal that shows how far a long piece of work is.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// A line with the time spent and a message. It is cleared when dropped.
pub fn spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {elapsed_precise} {msg}");
    let bar = ProgressBar::new_spinner().with_style(style.expect("the template is valid"));
    bar.with_finish(ProgressFinish::AndClear)
}

/// Does the work while another thread keeps its `status` on show.
pub fn with_progress<T>(status: impl Fn() -> String + Send, work: impl FnOnce() -> T) -> T {
    const REFRESH: Duration = Duration::from_millis(200);
    let bar = spinner();
    if bar.is_hidden() {
        return work();
    }
    let (working, ended) = mpsc::channel::<()>();
    thread::scope(|scope| {
        // Without the memory for a thread, the work goes on unseen.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            while ended.recv_timeout(REFRESH) == Err(RecvTimeoutError::Timeout) {
                bar.set_message(status());
                bar.tick();
            }
        });
        let result = work();
        drop(working);
        result
    })
}
