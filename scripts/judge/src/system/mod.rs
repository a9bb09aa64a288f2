//! What std lacks, behind one interface with a Unix and a Windows side. All `unsafe` is in here.

#[cfg(not(all(any(unix, windows), target_pointer_width = "64")))]
compile_error!("the judge needs 64-bit Linux, macOS or Windows");

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod side;

#[cfg(unix)]
mod processes;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::atomic::{AtomicI32, AtomicU32, Ordering::SeqCst};
use std::time::Duration;

// A supervisor runs a program, and all that it starts, as one process tree.
pub use side::{catch_signals, is_terminal, END_OF_INPUT};
pub use side::{is_running, ProcessTree};
// A program gets its stack from its linker if there is a flag for that, or else when it starts.
pub use side::{stack_flag, stack_shortage};

/// A wait status on Unix, and an exit code on Windows.
#[derive(Clone, Copy, Default)]
pub struct Exit(pub u32);

/// The `Exit` of a program that we stopped: SIGKILL on Unix, and our own choice on Windows.
pub const KILLED: u32 = 9;
/// Keeps a program or a compiler from filling the disk. Windows has no such limit.
pub const LARGEST_FILE_MB: u64 = 64;
pub const UTF8_LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

#[derive(Clone, Copy)]
pub enum Stream {
    Input = 0,
    Output = 1,
    Error = 2,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident memory: pages that were never touched do not count.
    pub memory_kb: u64,
}

impl Usage {
    /// The time that counts. Waiting for a core adds only wall time, and threads add only CPU time.
    pub fn charged(self, wall: Duration) -> Duration {
        self.cpu.min(wall)
    }

    pub fn memory_mb(self) -> f64 {
        self.memory_kb as f64 / 1024.0
    }

    pub fn max(self, other: Usage) -> Usage {
        Usage { cpu: self.cpu.max(other.cpu), memory_kb: self.memory_kb.max(other.memory_kb) }
    }

    fn plus(self, other: Usage) -> Usage {
        Usage { cpu: self.cpu + other.cpu, memory_kb: self.memory_kb + other.memory_kb }
    }
}

static HOLDS: AtomicU32 = AtomicU32::new(0);
static HELD: AtomicI32 = AtomicI32::new(0);
/// The processes that a held signal must stop at once, or 0. At most two builds run at a time.
static HELPERS: [AtomicU32; 2] = [AtomicU32::new(0), AtomicU32::new(0)];

/// Ctrl-C and similar signals wait until every hold is released, so that we can clean up first.
pub fn hold_signals() {
    HOLDS.fetch_add(1, SeqCst);
}

pub fn release_signals() {
    HOLDS.fetch_sub(1, SeqCst);
    if is_interrupted() {
        side::act_on_signal();
    }
}

/// Lets a held signal stop the `helper` process, for as long as we `wait` for it.
pub fn forwarding_signals_to<T>(helper: u32, wait: impl FnOnce() -> T) -> T {
    let slot = HELPERS.iter().find(|slot| slot.compare_exchange(0, helper, SeqCst, SeqCst).is_ok());
    if is_interrupted() {
        side::act_on_signal();
    }
    let result = wait();
    if let Some(slot) = slot {
        slot.store(0, SeqCst);
    }
    result
}

fn helpers() -> impl Iterator<Item = u32> {
    HELPERS.iter().map(|slot| slot.load(SeqCst)).filter(|&helper| helper != 0)
}

pub fn is_interrupted() -> bool {
    HELD.load(SeqCst) != 0
}

/// MinGW cannot make temporary files in a folder whose name the Windows code page cannot spell.
pub fn temporary_folder(wanted: &Path) -> PathBuf {
    let public = std::env::var_os("PUBLIC").unwrap_or_default();
    let is_usable =
        |folder: &PathBuf| !cfg!(windows) || folder.to_string_lossy().is_ascii() && folder.is_dir();
    let folders = [wanted.into(), std::env::temp_dir(), public.into()];
    folders.into_iter().find(is_usable).unwrap_or_else(|| wanted.into())
}

/// Repeats a step until it gives true, but gives up after about two seconds.
pub fn patiently(mut step: impl FnMut() -> bool) -> bool {
    for milliseconds in 0..64 {
        if step() {
            return true;
        }
        std::thread::sleep(Duration::from_millis(milliseconds));
    }
    false
}

/// Runs a tool on some input, if it is installed and succeeds. `output` is for both of its outputs.
pub fn feed(tool: &mut Command, input: &[u8], output: fn() -> Stdio) -> Option<Output> {
    tool.env("LC_ALL", UTF8_LOCALE).stdin(Stdio::piped()).stdout(output()).stderr(output());
    let mut child = tool.spawn().ok()?;
    let mut stdin = child.stdin.take()?;
    std::thread::scope(|scope| {
        let writer = scope.spawn(move || stdin.write_all(input));
        let run = child.wait_with_output().ok()?;
        (run.status.success() && writer.join().ok()?.is_ok()).then_some(run)
    })
}
