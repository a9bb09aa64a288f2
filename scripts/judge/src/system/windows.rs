//! The Windows side. It calls only kernel32, which both Rust toolchains link by default.

use super::{helpers, patiently, Exit, Stream, Usage, HELD, HOLDS, KILLED};
use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command};
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

pub const END_OF_INPUT: &str = "Ctrl-Z and Enter (or Ctrl-D, if that does nothing)";

type Handle = isize;
type Time<'a> = &'a mut u64;

const STD_INPUT_HANDLE: i32 = -10;
const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 0x4;
const FILE_NAME_INFO: i32 = 2;
const JOB_BASIC_ACCOUNTING_INFORMATION: i32 = 1;
const JOB_BASIC_PROCESS_ID_LIST: i32 = 3;
const JOB_EXTENDED_LIMIT_INFORMATION: i32 = 9;
const JOB_DIE_ON_UNHANDLED_EXCEPTION: u64 = 0x400;
const JOB_KILL_ON_CLOSE: u64 = 0x2000;
const NO_ERROR_DIALOGS: u32 = 0x8003;
const PROCESS_TERMINATE: u32 = 0x1;
const PROCESS_QUERY_AND_READ: u32 = 0x410;
const SYNCHRONIZE: u32 = 0x10_0000;
const WAIT_TIMEOUT: u32 = 0x102;
const STATUS_STACK_OVERFLOW: u32 = 0xC000_00FD;
const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;

// Structures are passed as arrays of their 64-bit words.
#[link(name = "kernel32")]
extern "system" {
    fn AssignProcessToJobObject(job: Handle, process: Handle) -> i32;
    fn CloseHandle(handle: Handle) -> i32;
    fn CreateJobObjectW(attributes: usize, name: usize) -> Handle;
    fn GetConsoleMode(console: Handle, mode: &mut u32) -> i32;
    fn GetCurrentProcess() -> Handle;
    fn GetFileInformationByHandleEx(file: Handle, class: i32, info: *mut u32, size: u32) -> i32;
    fn GetProcessTimes(process: Handle, start: Time, end: Time, kernel: Time, user: Time) -> i32;
    fn GetStdHandle(which: i32) -> Handle;
    fn K32GetProcessMemoryInfo(process: Handle, counters: &mut [u64; 9], size: u32) -> i32;
    fn OpenProcess(access: u32, inherit: i32, id: u32) -> Handle;
    fn QueryInformationJobObject(job: Handle, class: i32, to: *mut u64, size: u32, _: usize)
        -> i32;
    fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
    fn SetConsoleMode(console: Handle, mode: u32) -> i32;
    fn SetErrorMode(mode: u32) -> u32;
    fn SetInformationJobObject(job: Handle, class: i32, info: &[u64; 18], size: u32) -> i32;
    fn TerminateProcess(process: Handle, code: u32) -> i32;
    fn WaitForSingleObject(handle: Handle, milliseconds: u32) -> u32;
}

/// A console that takes colours, or the pipe that Git Bash's own terminal gives instead of one.
pub fn is_terminal(stream: Stream) -> bool {
    let mut mode = 0;
    let mut info = [0; 256];
    // SAFETY: a bad handle only makes a call fail, and each buffer has the size that is given.
    unsafe {
        let handle = GetStdHandle(STD_INPUT_HANDLE - stream as i32);
        if GetConsoleMode(handle, &mut mode) != 0 {
            let is_input = matches!(stream, Stream::Input);
            return is_input
                || SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
        }
        GetFileInformationByHandleEx(handle, FILE_NAME_INFO, info.as_mut_ptr(), 4 * 256);
    }
    let units = info[1..].iter().flat_map(|&pair| [pair as u16, (pair >> 16) as u16]);
    let name = String::from_utf16_lossy(&units.into_iter().collect::<Vec<_>>());
    (name.starts_with("\\msys-") || name.starts_with("\\cygwin-")) && name.contains("-pty")
}

pub fn catch_signals() {
    extern "system" fn on_event(_: u32) -> i32 {
        HELD.store(1, SeqCst);
        act_on_signal();
        1 // With 0, Windows would end the process.
    }
    // SAFETY: the handler has the type that Windows expects, and runs on a thread of its own.
    unsafe { SetConsoleCtrlHandler(on_event, 1) };
}

/// Ctrl-C may reach only us. Ending the supervisor closes its job, and so ends the program.
pub fn act_on_signal() {
    if HOLDS.load(SeqCst) == 0 {
        std::process::exit(STATUS_CONTROL_C_EXIT as i32);
    }
    for helper in helpers() {
        terminate(helper);
    }
}

fn terminate(id: u32) {
    // SAFETY: the handle is open.
    with_process(id, PROCESS_TERMINATE, |process| unsafe { TerminateProcess(process, KILLED) });
}

pub fn is_running(judge: u32) -> bool {
    // SAFETY: the handle is open.
    with_process(judge, SYNCHRONIZE, |process| unsafe { WaitForSingleObject(process, 0) })
        == Some(WAIT_TIMEOUT)
}

fn with_process<T>(id: u32, access: u32, act: impl Fn(Handle) -> T) -> Option<T> {
    // SAFETY: neither call takes a pointer, and the handle is closed once, after its last use.
    let process = Some(unsafe { OpenProcess(access, 0, id) }).filter(|&handle| handle != 0)?;
    let result = act(process);
    unsafe { CloseHandle(process) };
    Some(result)
}

fn usage_of(process: Handle) -> Usage {
    let mut counters = [0; 9];
    let (mut kernel, mut user) = (0, 0);
    // SAFETY: `PROCESS_MEMORY_COUNTERS` is nine words, and the second is the peak working set.
    unsafe {
        K32GetProcessMemoryInfo(process, &mut counters, 72);
        GetProcessTimes(process, &mut 0, &mut 0, &mut kernel, &mut user);
    }
    Usage { cpu: Duration::from_nanos(100 * (kernel + user)), memory_kb: counters[1] >> 10 }
}

/// A job object. We join it ourselves, so the program is born inside it, and however we end,
/// Windows closes the job and kills what is left.
#[derive(Clone, Copy)]
pub struct ProcessTree {
    job: Handle,
    pub start: Instant,
}

impl ProcessTree {
    pub fn start(mut command: Command, _stack_mb: u64) -> io::Result<(Self, Child)> {
        let mut limits = [0; 18];
        limits[2] = JOB_KILL_ON_CLOSE | JOB_DIE_ON_UNHANDLED_EXCEPTION;
        // SAFETY: `JOBOBJECT_EXTENDED_LIMIT_INFORMATION` is 18 words, and the third has the flags.
        let job = unsafe {
            SetErrorMode(NO_ERROR_DIALOGS); // The program inherits this.
            let job = CreateJobObjectW(0, 0);
            if SetInformationJobObject(job, JOB_EXTENDED_LIMIT_INFORMATION, &limits, 144) == 0
                || AssignProcessToJobObject(job, GetCurrentProcess()) == 0
            {
                return Err(io::Error::last_os_error());
            }
            job
        };
        Ok((ProcessTree { job, start: Instant::now() }, command.spawn()?))
    }

    fn query<const WORDS: usize>(self, class: i32) -> [u64; WORDS] {
        let mut info = [0; WORDS];
        let size = 8 * WORDS as u32;
        // SAFETY: the buffer has the size that is given.
        unsafe { QueryInformationJobObject(self.job, class, info.as_mut_ptr(), size, 0) };
        info
    }

    fn members(self) -> Vec<u32> {
        let list = self.query::<1024>(JOB_BASIC_PROCESS_ID_LIST);
        let ids = list[1..].iter().take((list[0] >> 32) as usize).map(|&id| id as u32);
        ids.filter(|&id| id != std::process::id()).collect()
    }

    pub fn usage(self) -> Usage {
        let members = self.members().into_iter();
        let living = members.filter_map(|id| with_process(id, PROCESS_QUERY_AND_READ, usage_of));
        living.fold(Usage::default(), Usage::plus).max(Usage { cpu: self.cpu(), memory_kb: 0 })
    }

    /// The CPU time of every member but us, also of those that have ended.
    fn cpu(self) -> Duration {
        let [user, kernel, _, _, counts, _] = self.query(JOB_BASIC_ACCOUNTING_INFORMATION);
        let page_faults = counts as u32;
        if page_faults == 0 {
            return self.start.elapsed(); // Wine keeps no accounts, so it is charged the wall time.
        }
        // SAFETY: the call takes nothing, and its handle needs no closing.
        let ours = usage_of(unsafe { GetCurrentProcess() }).cpu;
        Duration::from_nanos(100 * (user + kernel)).saturating_sub(ours)
    }

    pub fn kill(self) {
        self.members().into_iter().for_each(terminate);
    }

    pub fn wait(self, mut program: Child) -> io::Result<(Exit, Usage)> {
        let code = program.wait()?.code().unwrap_or(1);
        let usage = usage_of(program.as_raw_handle() as Handle);
        Ok((Exit(code as u32), usage.max(Usage { cpu: self.cpu(), memory_kb: 0 })))
    }

    /// Kills whatever the program has left behind.
    pub fn clear(self) {
        patiently(|| {
            self.kill();
            self.members().is_empty()
        });
    }
}

impl Exit {
    pub fn is(self, code: u32) -> bool {
        self.0 == code
    }

    pub fn wrote_too_much(self) -> bool {
        false
    }

    pub fn may_be_stack_overflow(self) -> bool {
        self.0 == STATUS_STACK_OVERFLOW
    }

    pub fn describe(self) -> String {
        let meaning = match self.0 {
            0xC000_0005 => "a bad memory access",
            0xC000_001D => "an illegal instruction",
            0xC000_0094 => "a division by zero",
            0xC000_0095 => "an integer overflow",
            STATUS_STACK_OVERFLOW => "a stack overflow",
            0xC000_0135 | 0xC000_0139 => "a missing or mismatched DLL",
            0xC000_0374 => "a damaged heap",
            0xC000_0409 => "an abort, or an overrun of an array on the stack",
            3 => return "exit code 3, which abort() also gives".into(),
            code => return format!("exit code {}", code as i32),
        };
        format!("exit code {:#010X}: {meaning}", self.0)
    }
}

pub fn stack_flag(stack_mb: u64, is_msvc: bool) -> Option<String> {
    Some(format!("{}{}", if is_msvc { "/STACK:" } else { "--stack," }, stack_mb << 20))
}

/// Why a program that we did not link has less stack than it should, if it does.
pub fn stack_shortage(stack_mb: u64) -> Option<String> {
    (stack_mb > 1)
        .then(|| "on Windows an interpreter has only the few MB that it was built with".into())
}
