//! Runs one command under limits, and measures it.
//!
//! Each run gets a fresh copy of this program as its supervisor. A child inherits its parent's peak
//! memory, so the parent must be small; and the supervisor cleans up even if the judge is killed.

use crate::support::{pairs::cannot, text};
use crate::{scratch::Scratch, unix, Result};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::os::unix::process::{parent_id, ExitStatusExt};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

pub const MODE: &str = "supervise";
pub const OUTPUT_LIMIT: usize = 8 << 20;
const STDERR_KEPT: usize = 64 << 10;
const FILE_LIMIT: u64 = 64 << 20;
const TICK: Duration = Duration::from_millis(20);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_mb: u64,
    pub stack_mb: u64,
}

/// A run that was stopped shows why: its time, its memory or its output is over the limit.
pub struct Run {
    pub status: ExitStatus,
    pub time: Duration,
    pub peak_kb: u64,
    pub stdout: Vec<u8>,
    /// The end of it.
    pub stderr: String,
}

/// Runs `command` in `scratch`. Its stdin is a real file, as on a judge.
pub fn run(command: &[OsString], input: &[u8], limits: Limits, scratch: &Scratch) -> Result<Run> {
    let path = scratch.write("stdin", input)?;
    let stdin = File::open(&path).map_err(|error| cannot("read", &path, error))?;
    let Limits { time, memory_mb, stack_mb } = limits;
    let settings = format!("{} {} {memory_mb} {stack_mb}", std::process::id(), time.as_micros());
    let supervise = || {
        let mut supervisor = Command::new(std::env::args_os().next().unwrap_or_default());
        supervisor.args([MODE, &settings]).args(command).current_dir(&scratch.0);
        supervisor.env("TMPDIR", &scratch.0).stdin(stdin);
        let child = supervisor.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        unix::forward_signals_to(child.id());
        let report = child.wait_with_output();
        unix::forward_signals_to(0);
        report
    };
    let report = supervise().map_err(|error| format!("cannot start the supervisor: {error}"))?;
    let stderr = text::tidy(&report.stderr);
    let mut parts = report.stdout.splitn(2, |&byte| byte == b'\n');
    match (parts.next().and_then(|line| text::numbers(&text::tidy(line))).as_deref(), parts.next())
    {
        (Some(&[status, micros, peak_kb]), Some(stdout)) => {
            let (status, time) =
                (ExitStatus::from_raw(status as i32), Duration::from_micros(micros));
            Ok(Run { status, time, peak_kb, stdout: stdout.to_vec(), stderr })
        }
        _ => Err(format!(
            "the run was cut short: {}",
            stderr.trim_start_matches("error: ").trim_end()
        )),
    }
}

/// The supervisor's side. It passes on the output, after a line of status, time and memory.
pub fn serve(arguments: &[OsString]) -> Result<()> {
    let settings = arguments.first().and_then(|word| text::numbers(word.to_str()?));
    let (judge, limits, program, arguments) = match (settings.as_deref(), arguments) {
        (Some(&[judge, micros, memory_mb, stack_mb]), [_, program, arguments @ ..]) => {
            let limits = Limits { time: Duration::from_micros(micros), memory_mb, stack_mb };
            (judge as u32, limits, program, arguments)
        }
        _ => return Err("only the judge starts a supervisor".into()),
    };
    unix::hold_signals(true);
    unix::become_supervisor();
    let mut command = Command::new(program);
    command.args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped());
    supervise(command, limits, judge).map_err(|error| cannot("run", program.as_ref(), error))
}

fn supervise(command: Command, limits: Limits, judge: u32) -> io::Result<()> {
    static FLOODED: AtomicBool = AtomicBool::new(false);
    let (mut child, start) = unix::spawn(command, limits.stack_mb << 20, FILE_LIMIT)?;
    let id = child.id();
    let stdout = drain(child.stdout.take(), OUTPUT_LIMIT, || FLOODED.store(true, SeqCst));
    let stderr = drain(child.stderr.take(), STDERR_KEPT, || {});
    let (running, ended) = mpsc::channel::<()>();
    let watchdog = thread::spawn(move || {
        let mut peak_kb = 0;
        while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            peak_kb = peak_kb.max(unix::descendants().iter().map(|&(_, memory)| memory).sum());
            let over = start.elapsed() > limits.time || peak_kb > limits.memory_mb << 10;
            if over || FLOODED.load(SeqCst) || unix::is_interrupted() || parent_id() != judge {
                unix::kill_group(id);
            }
        }
        peak_kb
    });
    let (status, peak_kb) = unix::wait(id)?;
    let micros = start.elapsed().as_micros();
    drop(running);
    let peak_kb = peak_kb.max(watchdog.join().unwrap_or(0));
    unix::kill_group(id);
    unix::kill_descendants();

    // The pipes close at once, unless on macOS a daemon has escaped with them.
    let collect = |pipe: Receiver<Vec<u8>>| pipe.recv_timeout(100 * TICK).unwrap_or_default();
    crate::terminal::note(&String::from_utf8_lossy(&collect(stderr)));
    say!("{} {micros} {peak_kb}", status.into_raw());
    crate::terminal::print(&collect(stdout));
    Ok(())
}

/// Reads a pipe to its end. Past `limit` it calls `overflow`, and keeps a little over the limit.
fn drain(
    pipe: Option<impl Read + Send + 'static>,
    limit: usize,
    overflow: fn(),
) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let (mut pipe, mut kept) = (pipe?, Vec::new());
        while pipe.by_ref().take(limit as u64 + 1).read_to_end(&mut kept).ok()? > 0 {
            if kept.len() > limit {
                overflow();
                kept.drain(..kept.len() - limit - 1);
            }
        }
        sender.send(kept).ok()
    });
    receiver
}
