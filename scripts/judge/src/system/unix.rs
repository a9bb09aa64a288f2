//! The Unix side, for Linux and macOS.

use super::LARGEST_FILE_MB;
use super::{helpers, patiently, processes::descendants, Exit, Stream, Usage, HELD, HOLDS};
use std::io::{self, Read, Write};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{parent_id, CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

pub const END_OF_INPUT: &str = "Ctrl-D";

const HANGUP_INTERRUPT_QUIT_TERMINATE: [i32; 4] = [1, 2, 3, 15];
const SIGKILL: i32 = 9;
const SIGSEGV: i32 = 11;
const SIGTERM: i32 = 15;
const SIGXFSZ: i32 = 25;
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;
const RLIMIT_FSIZE: i32 = 1;
const RLIMIT_STACK: i32 = 3;
const RLIMIT_CORE: i32 = 4;
const WNOHANG: i32 = 1;

extern "C" {
    fn getpagesize() -> i32;
    fn getrlimit(resource: i32, soft_and_hard: *mut [u64; 2]) -> i32;
    fn isatty(descriptor: i32) -> i32;
    fn kill(process: i32, signal: i32) -> i32;
    #[cfg(target_os = "linux")]
    fn prctl(option: i32, ...) -> i32;
    fn raise(signal: i32) -> i32;
    fn setpgid(process: i32, group: i32) -> i32;
    fn setrlimit(resource: i32, soft_and_hard: *const [u64; 2]) -> i32;
    fn signal(signal: i32, handler: usize) -> usize;
    /// `struct rusage` is 18 longs: two times, each in seconds and microseconds, then peak memory.
    fn wait4(process: i32, status: *mut i32, options: i32, usage: *mut [u64; 18]) -> i32;
}

pub fn is_terminal(stream: Stream) -> bool {
    // SAFETY: the call takes no pointer.
    unsafe { isatty(stream as i32) == 1 }
}

pub fn page_kb() -> u64 {
    // SAFETY: the call takes nothing.
    unsafe { getpagesize() as u64 >> 10 }
}

extern "C" fn on_signal(number: i32) {
    HELD.store(number, SeqCst);
    // SAFETY: these calls take no pointer, and are allowed in a signal handler.
    unsafe {
        if HOLDS.load(SeqCst) == 0 {
            signal(number, SIG_DFL);
            raise(number);
        }
        for helper in helpers() {
            kill(helper as i32, SIGTERM);
        }
    }
}

pub fn catch_signals() {
    for number in HANGUP_INTERRUPT_QUIT_TERMINATE {
        let handler = on_signal as extern "C" fn(i32) as usize;
        // SAFETY: the handler has the type that `signal` expects.
        if unsafe { signal(number, handler) } == SIG_IGN && number != SIGTERM {
            unsafe { signal(number, SIG_IGN) }; // As `nohup` asked.
        }
    }
}

/// Lets a signal that was held take effect, or passes it on to the helpers.
pub fn act_on_signal() {
    on_signal(HELD.load(SeqCst));
}

pub fn is_running(judge: u32) -> bool {
    parent_id() == judge
}

/// A process group and, on Linux, also every descendant that leaves it.
#[derive(Clone, Copy)]
pub struct ProcessTree {
    group: i32,
    /// The moment of its exec, so that the cost of our fork is not charged to it.
    pub start: Instant,
}

impl ProcessTree {
    /// Starts a command with its stack, small files and no core dump.
    pub fn start(mut command: Command, stack_mb: u64) -> io::Result<(Self, Child)> {
        become_supervisor();
        let limits = [
            (RLIMIT_STACK, stack_mb << 20),
            (RLIMIT_FSIZE, LARGEST_FILE_MB << 20),
            (RLIMIT_CORE, 0),
        ];
        let (mut sender, mut receiver) = UnixStream::pair()?;
        let start = Instant::now();
        // SAFETY: `struct rlimit` is two 64-bit words.
        let prepare = move || unsafe {
            setpgid(0, 0);
            for (resource, wanted) in limits {
                let ceiling = hard_limit(resource);
                setrlimit(resource, &[wanted.min(ceiling), ceiling]);
            }
            sender.write_all(&(start.elapsed().as_nanos() as u64).to_ne_bytes())
        };
        // SAFETY: the closure only makes system calls, which is allowed between fork and exec.
        let child = unsafe { command.pre_exec(prepare) }.spawn()?;
        drop(command);
        let mut delay = [0; 8];
        receiver.read_exact(&mut delay)?;
        let start = start + Duration::from_nanos(u64::from_ne_bytes(delay));
        Ok((ProcessTree { group: child.id() as i32, start }, child))
    }

    pub fn usage(self) -> Usage {
        descendants().iter().fold(Usage::default(), |sum, process| sum.plus(process.usage))
    }

    /// The program's own ID may have been reaped and reused, so it is signalled only if it is listed.
    pub fn kill(self) {
        let listed = descendants().into_iter().map(|process| process.id as i32);
        for target in listed.chain([-self.group]) {
            // SAFETY: the call takes no pointer.
            unsafe { kill(target, SIGKILL) };
        }
    }

    pub fn wait(self, program: Child) -> io::Result<(Exit, Usage)> {
        let mut status = 0;
        let mut usage = [0; 18];
        // SAFETY: both pointers are to live values of the declared types.
        if unsafe { wait4(program.id() as i32, &mut status, 0, &mut usage) } < 0 {
            return Err(io::Error::last_os_error());
        }
        // macOS keeps microseconds in 32 bits, and counts memory in bytes.
        let time = |i: usize| Duration::new(usage[i], 1000 * usage[i + 1] as u32);
        let memory_kb = if cfg!(target_os = "macos") { usage[4] >> 10 } else { usage[4] };
        Ok((Exit(status as u32), Usage { cpu: time(0) + time(2), memory_kb }))
    }

    /// Kills and reaps whatever the program has left behind, as far as it can be found.
    pub fn clear(self) {
        // SAFETY: `kill` takes no pointer, and those of `wait4` are to live values.
        unsafe { kill(-self.group, SIGKILL) };
        patiently(|| loop {
            match unsafe { wait4(-1, &mut 0, WNOHANG, &mut [0; 18]) } {
                -1 => return true,
                0 => {
                    self.kill();
                    return false;
                }
                _ => {}
            }
        });
    }
}

/// Leaves the terminal's process group and, on Linux, adopts every orphaned descendant.
fn become_supervisor() {
    // SAFETY: neither call takes a pointer.
    unsafe { setpgid(0, 0) };
    #[cfg(target_os = "linux")]
    unsafe {
        const PR_SET_CHILD_SUBREAPER: i32 = 36;
        prctl(PR_SET_CHILD_SUBREAPER, 1u64, 0u64, 0u64, 0u64);
    }
}

fn hard_limit(resource: i32) -> u64 {
    let mut limit = [0; 2];
    // SAFETY: `struct rlimit` is two 64-bit words.
    unsafe { getrlimit(resource, &mut limit) };
    limit[1]
}

impl Exit {
    pub fn is(self, code: u32) -> bool {
        ExitStatus::from_raw(self.0 as i32).code() == Some(code as i32)
    }

    pub fn wrote_too_much(self) -> bool {
        ExitStatus::from_raw(self.0 as i32).signal() == Some(SIGXFSZ)
    }

    /// Any other bad memory access gives the same signal.
    pub fn may_be_stack_overflow(self) -> bool {
        ExitStatus::from_raw(self.0 as i32).signal() == Some(SIGSEGV)
    }

    pub fn describe(self) -> String {
        let status = ExitStatus::from_raw(self.0 as i32);
        let meaning = match status.signal() {
            None => return format!("exit code {}", status.code().unwrap_or(0)),
            Some(4 | 5) => "a trap, such as after a missing return",
            Some(6) => "an abort, as from an uncaught exception, an assert, a damaged heap or, in Rust, an overflowed stack",
            Some(8) => "a division by zero",
            Some(SIGSEGV) => "a bad memory access, or a stack overflow",
            Some(SIGXFSZ) => "a file grew past this judge's limit",
            Some(_) => return status.to_string(),
        };
        format!("{status}: {meaning}")
    }
}

/// macOS caps `RLIMIT_STACK` at 64 MB, but its linker gives up to 512.
pub fn stack_flag(stack_mb: u64, _is_msvc: bool) -> Option<String> {
    cfg!(target_os = "macos").then(|| format!("-stack_size,{:#x}", stack_mb.min(512) << 20))
}

/// Why a program that gets its stack when it starts has less than it should, if it does.
pub fn stack_shortage(stack_mb: u64) -> Option<String> {
    let kernel = std::fs::read_to_string("/proc/sys/kernel/osrelease").unwrap_or_default();
    let is_wsl_1 = kernel.contains("Microsoft"); // It ignores a higher limit.
    let most = if is_wsl_1 { 8 << 20 } else { hard_limit(RLIMIT_STACK) };
    (most < stack_mb << 20)
        .then(|| format!("this system allows only {} MB", (most + (1 << 19)) >> 20))
}
