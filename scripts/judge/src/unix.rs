//! The calls into the C library that std lacks, for 64-bit Linux and macOS. All `unsafe` is here.

use std::fs;
use std::io::{self, Read, Write};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::SeqCst};
use std::time::{Duration, Instant};

#[cfg(not(all(unix, target_pointer_width = "64")))]
compile_error!("the judge needs 64-bit Linux or macOS; on Windows, use WSL");

const HANGUP_INTERRUPT_QUIT_TERMINATE: [i32; 4] = [1, 2, 3, 15];
const SIGKILL: i32 = 9;
const SIGTERM: i32 = 15;
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;
const RLIMIT_FSIZE: i32 = 1;
const RLIMIT_STACK: i32 = 3;
const RLIMIT_CORE: i32 = 4;
const WNOHANG: i32 = 1;

extern "C" {
    fn getrlimit(resource: i32, soft_and_hard: *mut [u64; 2]) -> i32;
    fn isatty(descriptor: i32) -> i32;
    fn kill(process: i32, signal: i32) -> i32;
    #[cfg(target_os = "linux")]
    fn prctl(option: i32, ...) -> i32;
    fn raise(signal: i32) -> i32;
    fn setpgid(process: i32, group: i32) -> i32;
    fn setrlimit(resource: i32, soft_and_hard: *const [u64; 2]) -> i32;
    fn signal(signal: i32, handler: usize) -> usize;
    /// `struct rusage` is 18 longs, and the fifth is the peak memory.
    fn wait4(process: i32, status: *mut i32, options: i32, usage: *mut [u64; 18]) -> i32;
}

pub fn is_terminal(descriptor: i32) -> bool {
    unsafe { isatty(descriptor) == 1 }
}

static HOLDING: AtomicBool = AtomicBool::new(false);
static HELD: AtomicI32 = AtomicI32::new(0);
static HELPER: AtomicI32 = AtomicI32::new(0);

extern "C" fn on_signal(number: i32) {
    HELD.store(number, SeqCst);
    match (HOLDING.load(SeqCst), HELPER.load(SeqCst)) {
        (false, _) => unsafe {
            signal(number, SIG_DFL);
            raise(number);
        },
        (true, 0) => {}
        (true, helper) => unsafe {
            kill(helper, SIGTERM);
        },
    }
}

/// Makes Ctrl-C and its kin wait while they are held, so that we can clean up first.
pub fn catch_signals() {
    for number in HANGUP_INTERRUPT_QUIT_TERMINATE {
        let handler = on_signal as extern "C" fn(i32) as usize;
        if unsafe { signal(number, handler) } == SIG_IGN && number != SIGTERM {
            unsafe { signal(number, SIG_IGN) }; // As `nohup` asked.
        }
    }
}

/// Starts or ends holding signals. At the end, one that came meanwhile takes effect.
pub fn hold_signals(holding: bool) {
    HOLDING.store(holding, SeqCst);
    redeliver();
}

/// Names the process that a held signal must stop at once, or 0 for none.
pub fn forward_signals_to(helper: u32) {
    HELPER.store(helper as i32, SeqCst);
    redeliver();
}

fn redeliver() {
    if is_interrupted() {
        on_signal(HELD.load(SeqCst));
    }
}

pub fn is_interrupted() -> bool {
    HELD.load(SeqCst) != 0
}

/// Leaves the terminal's process group and, on Linux, adopts every orphaned descendant.
pub fn become_supervisor() {
    unsafe { setpgid(0, 0) };
    #[cfg(target_os = "linux")]
    unsafe {
        const PR_SET_CHILD_SUBREAPER: i32 = 36;
        prctl(PR_SET_CHILD_SUBREAPER, 1u64, 0u64, 0u64, 0u64);
    }
}

/// Starts a command with a process group of its own, its stack, small files and no core dump.
/// Also gives the moment of its exec, so that the cost of our fork is not charged to it.
pub fn spawn(mut command: Command, stack: u64, file_size: u64) -> io::Result<(Child, Instant)> {
    let limits = [(RLIMIT_STACK, stack), (RLIMIT_FSIZE, file_size), (RLIMIT_CORE, 0)];
    let ((mut sender, mut receiver), start) = (UnixStream::pair()?, Instant::now());
    let prepare = move || unsafe {
        setpgid(0, 0);
        for (resource, wanted) in limits {
            let mut limit = [0; 2];
            getrlimit(resource, &mut limit);
            setrlimit(resource, &[wanted.min(limit[1]), limit[1]]);
        }
        sender.write_all(&(start.elapsed().as_nanos() as u64).to_ne_bytes())
    };
    // The closure only makes system calls, which is safe between fork and exec.
    let child = unsafe { command.pre_exec(prepare) }.spawn()?;
    drop(command);
    let mut delay = [0; 8];
    receiver.read_exact(&mut delay)?;
    Ok((child, start + Duration::from_nanos(u64::from_ne_bytes(delay))))
}

/// Waits for a child, and gives its status and its peak memory in KiB.
pub fn wait(child: u32) -> io::Result<(ExitStatus, u64)> {
    let (mut status, mut usage) = (0, [0; 18]);
    if unsafe { wait4(child as i32, &mut status, 0, &mut usage) } < 0 {
        return Err(io::Error::last_os_error());
    }
    let unit = if cfg!(target_os = "macos") { 1024 } else { 1 };
    Ok((ExitStatus::from_raw(status), usage[4] / unit))
}

/// Kills a child and its process group.
pub fn kill_group(child: u32) {
    unsafe {
        kill(-(child as i32), SIGKILL);
        kill(child as i32, SIGKILL);
    }
}

/// Kills and reaps descendants until none is left, also those that left their group.
pub fn kill_descendants() {
    loop {
        match unsafe { wait4(-1, &mut 0, WNOHANG, &mut [0; 18]) } {
            -1 => return,
            0 => descendants().into_iter().for_each(|(process, _)| kill_group(process)),
            _ => {}
        }
    }
}

/// Each descendant's process ID and resident memory in KiB.
pub fn descendants() -> Vec<(u32, u64)> {
    let (all, mut found) = (processes().unwrap_or_default(), Vec::new());
    let mut parents = vec![u64::from(std::process::id())];
    while let Some(parent) = parents.pop() {
        for &[process, _, memory] in all.iter().filter(|process| process[1] == parent) {
            parents.push(process);
            found.push((process as u32, memory));
        }
    }
    found
}

/// Every process as its ID, its parent's ID and its resident memory in KiB.
fn processes() -> io::Result<Vec<[u64; 3]>> {
    if cfg!(target_os = "linux") {
        let describe = |entry: fs::DirEntry| {
            let process = entry.file_name().to_str()?.parse().ok()?;
            let status = fs::read(entry.path().join("status")).ok()?;
            let status = String::from_utf8_lossy(&status);
            let field = |name| status.split_once(name)?.1.split_whitespace().next()?.parse().ok();
            Some([process, field("\nPPid:")?, field("\nVmRSS:").unwrap_or(0)])
        };
        return Ok(fs::read_dir("/proc")?.flatten().filter_map(describe).collect());
    }
    let listing =
        Command::new("ps").args(["-A", "-o", "pid=", "-o", "ppid=", "-o", "rss="]).output()?;
    let numbers = crate::support::text::numbers(&String::from_utf8_lossy(&listing.stdout))
        .unwrap_or_default();
    Ok(numbers.chunks_exact(3).map(|row| [row[0], row[1], row[2]]).collect())
}
