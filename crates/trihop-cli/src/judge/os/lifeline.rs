//! On Linux, the kernel itself kills a program when trihop dies, even if the reaper dies with it.
//!
//! A pipe can be told to signal a process group when its other end is closed. trihop holds both ends,
//! each set to send SIGKILL, so it does not matter which is closed first.

use std::io::{self, PipeReader, PipeWriter};

use nix::unistd::Pid;

pub struct Lifeline {
    /// A machine that has no pipe to spare still has the reaper.
    _ends: Option<(PipeReader, PipeWriter)>,
}

impl Lifeline {
    pub fn to(group: Pid) -> Self {
        Self { _ends: io::pipe().ok().inspect(|ends| arm(ends, group)) }
    }
}

#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn arm((reader, writer): &(PipeReader, PipeWriter), group: Pid) {
    use std::os::fd::AsRawFd;

    use nix::libc::{F_SETFL, F_SETOWN, O_ASYNC, SIGKILL, fcntl};
    const F_SETSIG: i32 = 10;

    for end in [reader.as_raw_fd(), writer.as_raw_fd()] {
        for (what, value) in [(F_SETOWN, -group.as_raw()), (F_SETSIG, SIGKILL), (F_SETFL, O_ASYNC)]
        {
            // SAFETY: the descriptor is open, and these three commands take only a number.
            unsafe { fcntl(end, what, value) };
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn arm(_ends: &(PipeReader, PipeWriter), _group: Pid) {}
