//! Thread affinity: gets a new thread a core of its own.
//!
//! Linux may leave a new thread on its parent's core for longer than a whole move takes, above all
//! in a virtual machine. The two would then take turns, and gain nothing.

#![allow(unsafe_code)]

/// The core that a thread was seen on, where the system tells.
#[derive(Clone, Copy)]
pub struct Core(Option<usize>);

#[cfg(target_os = "linux")]
impl Core {
    pub fn current() -> Core {
        unsafe extern "C" {
            fn sched_getcpu() -> i32;
        }
        // SAFETY: the call takes nothing, and only reads the state of this thread.
        Core(usize::try_from(unsafe { sched_getcpu() }).ok())
    }

    /// Keeps the calling thread off this core. If it has no other, the system refuses.
    pub fn avoid(self) {
        unsafe extern "C" {
            fn sched_getaffinity(thread: i32, bytes: usize, set: *mut usize) -> i32;
            fn sched_setaffinity(thread: i32, bytes: usize, set: *const usize) -> i32;
        }
        const BITS: usize = usize::BITS as usize;
        const MAX_CORES: usize = 1024;
        let Some(core) = self.0.filter(|&core| core < MAX_CORES) else {
            return;
        };
        let mut allowed = [0; MAX_CORES / BITS];
        // SAFETY: both calls get the true size of the set, and thread 0 is the calling one.
        unsafe {
            if sched_getaffinity(0, size_of_val(&allowed), allowed.as_mut_ptr()) == 0 {
                allowed[core / BITS] &= !(1 << (core % BITS));
                sched_setaffinity(0, size_of_val(&allowed), allowed.as_ptr());
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
impl Core {
    pub fn current() -> Core {
        Core(None)
    }

    pub fn avoid(self) {
        let Core(_unknown) = self;
    }
}

#[cfg(all(test, target_os = "linux"))]
#[test]
fn a_thread_leaves_its_core_if_it_has_another() {
    let has_another = std::thread::available_parallelism().unwrap().get() > 1;
    let home = Core::current();
    home.avoid();
    assert!(home.0.is_some() && (Core::current().0 != home.0 || !has_another));
}
