//! The coach's work, on a thread of its own.

use kryziukai_engine::limits::Limits;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

/// Work whose latest result can be read at any time. Dropping it stops the work.
pub struct Background<T> {
    latest: Arc<Mutex<Option<T>>>,
    stop: Arc<AtomicBool>,
    /// `None` if no thread could be started. Then there is never a result.
    thread: Option<JoinHandle<()>>,
}

impl<T: Clone + Send + 'static> Background<T> {
    /// Starts `work`, which has to keep to the limits that it is given and may publish many results.
    pub fn start(
        limits: Limits,
        work: impl FnOnce(&Limits, &dyn Fn(T)) + Send + 'static,
    ) -> Background<T> {
        let latest = Arc::new(Mutex::new(None));
        let stop = Arc::<AtomicBool>::default();
        let limits = Limits {
            stop: Some(stop.clone()),
            ..limits
        };
        let shared = latest.clone();
        let publish =
            move |result| *shared.lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
        let thread = thread::Builder::new()
            .spawn(move || work(&limits, &publish))
            .ok();
        Background {
            latest,
            stop,
            thread,
        }
    }

    pub fn latest(&self) -> Option<T> {
        self.latest.lock().ok()?.clone()
    }

    pub fn is_running(&self) -> bool {
        self.thread
            .as_ref()
            .is_some_and(|thread| !thread.is_finished())
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        self.thread.take().map(JoinHandle::join);
    }
}
