//! Unix: where the casino's process group stands in its session.
//!
//! A group or a session has the number 0 if its leader is outside the PID namespace, as in some
//! containers, or if it was inherited from the kernel. The `Pid` of `rustix` cannot be 0, so these
//! calls go to the C library.

/// Whether this process's group leads its session. Such a group has no shell to continue it, so the
/// system ignores its Ctrl-Z. If both numbers are 0 the answer is yes, so that nothing stops for good.
pub fn leads_session() -> bool {
    // SAFETY: both calls only return a number.
    unsafe { libc::getsid(0) == libc::getpgrp() }
}

/// Whether standard error is a terminal with this process's group in its foreground.
pub fn is_in_foreground() -> bool {
    // SAFETY: both calls only return a number. The first gives -1 for any other file.
    unsafe { libc::tcgetpgrp(libc::STDERR_FILENO) == libc::getpgrp() }
}
