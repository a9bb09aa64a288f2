//! Runs one command under limits, and measures it.
//!
//! Each run gets a fresh copy of this program as its supervisor. A child inherits its parent's peak
//! memory, so the parent must be small; and the supervisor cleans up even if the judge is killed.

use super::scratch::Scratch;
use crate::support::{cannot, text};
use crate::system::{self, Exit, ProcessTree, Usage};
use crate::{site::Limits, terminal, toolchain::without_user_options, Result};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

pub const MODE: &str = "supervise";
/// A run that looks for a bug gets at least this stack, unless it is to show that a smaller one overflows.
pub const ROOMY_STACK_MB: u64 = 64;
/// A program that only waits is stopped after this many times its limit.
const WAITING_FACTOR: u32 = 4;
/// How much is kept of each end of stderr.
const STDERR_KEPT: usize = 64 << 10;
const TICK: Duration = Duration::from_millis(20);

/// A run that was stopped shows why: it only waited, or its time, memory or output is too much.
#[derive(Default)]
pub struct Run {
    pub exit: Exit,
    pub wall: Duration,
    pub usage: Usage,
    pub only_waited: bool,
    /// Whether the offset of its stdin moved.
    pub read_input: bool,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

impl Run {
    pub fn time(&self) -> Duration {
        self.usage.charged(self.wall)
    }

    pub fn timed_out(&self, limit: Duration) -> bool {
        self.time() > limit || self.only_waited
    }

    /// Whether it printed more than the limit, so that the rest of its output was dropped.
    pub fn flooded(&self, limit_mb: u64) -> bool {
        self.stdout.len() as u64 > limit_mb << 20
    }
}

/// Runs `command` in `scratch`, with `environment` added. Its stdin is a real file, as on a judge.
pub fn run(
    command: &[OsString],
    environment: &[(&str, &str)],
    input: &[u8],
    limits: Limits,
    scratch: &Scratch,
) -> Result<Run> {
    let path = scratch.write("stdin", input)?;
    let mut stdin = File::open(&path).map_err(|error| cannot("read", &path, error))?;
    let Limits { time, memory_mb, stack_mb, output_mb, .. } = limits;
    let judge = std::process::id();
    let settings = format!("{judge} {} {memory_mb} {stack_mb} {output_mb}", time.as_micros());
    let supervise = || {
        let mut supervisor = Command::new(std::env::args_os().next().unwrap_or_default());
        supervisor.args([MODE, &settings]).args(command).current_dir(&scratch.0);
        let temporary = system::temporary_folder(&scratch.0);
        supervisor.envs(["TMPDIR", "TEMP", "TMP"].map(|name| (name, &temporary)));
        // In a C locale, Java cannot open a path or a class that has Korean in its name.
        supervisor.env("LC_ALL", system::UTF8_LOCALE).env_remove("LANGUAGE");
        // The sites' Python converts integers of any length.
        without_user_options(&mut supervisor).env("PYTHONINTMAXSTRDIGITS", "0");
        supervisor.envs(environment.iter().copied());
        supervisor.env("ASAN_OPTIONS", address_sanitizer_options(stack_mb));
        supervisor.env("UBSAN_OPTIONS", "print_stacktrace=1");
        supervisor.stdin(stdin.try_clone()?).stdout(Stdio::piped()).stderr(Stdio::piped());
        let child = supervisor.spawn()?;
        system::forwarding_signals_to(child.id(), || child.wait_with_output())
    };
    let report = supervise().map_err(|error| format!("cannot start the supervisor: {error}"))?;
    let stderr = text::tidy(&report.stderr);
    let mut stdout = report.stdout;
    let length = stdout.iter().position(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let figures: Vec<_> = stdout.drain(..length).collect();
    match text::numbers(&text::tidy(&figures)).as_deref() {
        Some(&[exit, wall, cpu, memory_kb, only_waited]) => Ok(Run {
            exit: Exit(exit as u32),
            wall: Duration::from_micros(wall),
            usage: Usage { cpu: Duration::from_micros(cpu), memory_kb },
            only_waited: only_waited != 0,
            read_input: stdin.stream_position().map_or(true, |offset| offset > 0),
            stdout,
            stderr,
        }),
        _ => Err(format!("the run was cut short: {}", stderr.replacen("error: ", "", 1).trim())),
    }
}

fn address_sanitizer_options(stack_mb: u64) -> String {
    // Leaks are no fault here, and an abort should say where it happened.
    let mut options = "detect_leaks=0:handle_abort=1".to_string();
    if stack_mb < ROOMY_STACK_MB {
        // To find a use after return, a newer Clang moves local arrays off the stack, which would
        // hide the line of an overflow.
        options += ":detect_stack_use_after_return=0";
    }
    options
}

/// The supervisor's side. It passes on the output, after a line of figures.
pub fn serve(arguments: &[OsString]) -> Result<()> {
    let settings = arguments.first().and_then(|word| text::numbers(word.to_str()?));
    let (judge, limits, program, arguments) = match (settings.as_deref(), arguments) {
        (Some(&[judge, micros, memory_mb, stack_mb, output_mb]), [_, program, arguments @ ..]) => {
            let time = Duration::from_micros(micros);
            let limits = Limits {
                time,
                memory_mb,
                stack_mb,
                output_mb,
                reserve_limit_mb: None,
                covers_cpp_library: false,
            };
            (judge as u32, limits, program, arguments)
        }
        _ => return Err("only the judge starts a supervisor".into()),
    };
    system::hold_signals();
    let mut command = Command::new(program);
    command.args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped());
    supervise(command, limits, judge).map_err(|error| cannot("run", program.as_ref(), error))
}

static FLOODED: AtomicBool = AtomicBool::new(false);

fn supervise(command: Command, limits: Limits, judge: u32) -> io::Result<()> {
    let (tree, mut child) = ProcessTree::start(command, limits.stack_mb)?;
    let stdout =
        in_background(child.stdout.take(), move |pipe| read_output(pipe, limits.output_mb << 20));
    let stderr = in_background(child.stderr.take(), read_both_ends);
    let (running, ended) = mpsc::channel::<()>();
    let watchdog = thread::spawn(move || watch(tree, limits, judge, ended));
    let (exit, usage) = tree.wait(child)?;
    let wall = tree.start.elapsed();
    drop(running);
    let (polled, only_waited) = watchdog.join().unwrap_or_default();
    let Usage { cpu, memory_kb } = usage.max(polled);
    tree.clear();

    // The pipes close at once, unless a daemon that we cannot find has escaped with them.
    let collect = |pipe: Receiver<Vec<u8>>| pipe.recv_timeout(100 * TICK).unwrap_or_default();
    terminal::note(&String::from_utf8_lossy(&collect(stderr)));
    let [wall, cpu] = [wall, cpu].map(|time| time.as_micros());
    say!("{} {wall} {cpu} {memory_kb} {}", exit.0, u8::from(only_waited));
    terminal::print(&collect(stdout));
    Ok(())
}

/// Kills a process tree that goes too far. Gives its peak usage, and whether it was killed for waiting.
fn watch(tree: ProcessTree, limits: Limits, judge: u32, ended: Receiver<()>) -> (Usage, bool) {
    let mut peak = Usage::default();
    let mut only_waited = false;
    // On a busy machine a program is late too, but its CPU time still grows. These mark when it did.
    let mut cpu_mark = Duration::ZERO;
    let mut wall_mark = Duration::ZERO;
    while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
        peak = peak.max(tree.usage());
        let wall = tree.start.elapsed();
        if peak.cpu > cpu_mark + limits.time / 20 {
            (cpu_mark, wall_mark) = (peak.cpu, wall);
        }
        only_waited |= wall > WAITING_FACTOR * limits.time && wall > wall_mark + 2 * limits.time;
        let is_over = peak.charged(wall) > limits.time || peak.memory_kb > limits.memory_mb << 10;
        let is_unwanted = system::is_interrupted() || !system::is_running(judge);
        if only_waited || is_over || is_unwanted || FLOODED.load(SeqCst) {
            tree.kill();
        }
    }
    (peak, only_waited)
}

fn in_background<Pipe: Send + 'static>(
    pipe: Option<Pipe>,
    read: impl FnOnce(Pipe) -> io::Result<Vec<u8>> + Send + 'static,
) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(read(pipe?).ok()?).ok());
    receiver
}

/// Keeps one byte more than the limit, if there is that much.
fn read_output(mut pipe: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut kept = Vec::new();
    if pipe.by_ref().take(limit + 1).read_to_end(&mut kept)? as u64 > limit {
        FLOODED.store(true, SeqCst);
        io::copy(&mut pipe, &mut io::sink())?;
    }
    Ok(kept)
}

fn read_both_ends(mut pipe: impl Read) -> io::Result<Vec<u8>> {
    let mut kept = Vec::new();
    let mut was_cut = false;
    while pipe.by_ref().take(STDERR_KEPT as u64).read_to_end(&mut kept)? > 0 {
        if kept.len() > 2 * STDERR_KEPT {
            kept.drain(STDERR_KEPT..kept.len() - STDERR_KEPT);
            was_cut = true;
        }
    }
    if was_cut {
        kept.splice(STDERR_KEPT..STDERR_KEPT, *b"\n...\n");
    }
    Ok(kept)
}

#[test]
fn the_smaller_of_cpu_and_wall_time_is_charged() {
    for (wall, cpu) in [(1, 4), (4, 1)] {
        let usage = Usage { cpu: Duration::from_secs(cpu), memory_kb: 0 };
        let run = Run { wall: Duration::from_secs(wall), usage, ..Run::default() };
        assert_eq!(run.time().as_secs(), 1);
    }
}
