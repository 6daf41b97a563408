//! The referee's clock, which stops while the referee is suspended.
//!
//! Time lost to Ctrl-Z, a debugger or a sleeping laptop is no player's fault. Not all of these send
//! a signal, so a heartbeat thread reads the system's clock every 20 ms. A gap of over 80 ms between
//! two readings means a suspension, and counts as only 20 ms.

use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

const BEAT: Duration = Duration::from_millis(20);
/// A longer gap is a suspension. This is less than the default margin of a move.
const LONGEST_GAP: Duration = Duration::from_millis(80);

static AWAKE: LazyLock<Mutex<Awake>> = LazyLock::new(|| {
    let heartbeat = thread::Builder::new().stack_size(64 << 10).spawn(|| {
        loop {
            thread::sleep(BEAT);
            Moment::now();
        }
    });
    Mutex::new(Awake {
        total: Duration::ZERO,
        last_reading: Instant::now(),
        has_heartbeat: heartbeat.is_ok(),
    })
});

/// The time for which this process has not been suspended.
struct Awake {
    total: Duration,
    last_reading: Instant,
    has_heartbeat: bool,
}

impl Awake {
    fn read(&mut self, now: Instant) -> Moment {
        let gap = now - self.last_reading;
        let was_suspended = self.has_heartbeat && gap > LONGEST_GAP;
        self.total += if was_suspended { BEAT } else { gap };
        self.last_reading = now;
        Moment(self.total)
    }
}

/// A reading of the clock, like [`Instant`].
#[derive(Clone, Copy, Debug)]
pub struct Moment(Duration);

impl Moment {
    pub fn now() -> Moment {
        let mut awake = AWAKE.lock().unwrap_or_else(PoisonError::into_inner);
        awake.read(Instant::now())
    }

    pub fn elapsed(self) -> Duration {
        Moment::now().since(self)
    }

    /// The time from an earlier moment to this one, or zero if that was later.
    pub fn since(self, earlier: Moment) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

/// The time since a question was asked.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    pub asked: Moment,
    pub allowance: Duration,
}

impl Clock {
    /// A question asked now, whose answer may take this long.
    pub fn start(allowance: Duration) -> Clock {
        let asked = Moment::now();
        Clock { asked, allowance }
    }

    pub fn left(self) -> Duration {
        self.allowance.saturating_sub(self.asked.elapsed())
    }
}

#[cfg(test)]
#[test]
fn a_suspension_counts_as_one_beat() {
    let start = Instant::now();
    let mut awake = Awake {
        total: Duration::ZERO,
        last_reading: start,
        has_heartbeat: true,
    };
    let readings = [20, 70, 5070, 5075]
        .map(|millis| awake.read(start + Duration::from_millis(millis)))
        .map(|Moment(total)| total.as_millis());
    assert_eq!(readings, [20, 70, 90, 95]);
}
