//! Compiles a text into a folder of its own, which later runs reuse.

use super::scratch::Scratch;
use super::supervisor::{self, Run};
use crate::toolchain::{BuildPlan, Purpose, Tool};
use crate::{site::Limits, support::tidy, system, Result};
use std::collections::hash_map::DefaultHasher;
use std::ffi::OsString;
use std::fs;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory_mb: 4096, stack_mb: 8, output_mb: 8 };
const PROBE_LIMITS: Limits = Limits { time: Duration::from_millis(500), ..BUILD_LIMITS };
/// Where a build keeps what the compiler said.
pub const MESSAGES: &str = "messages.txt";
/// What a compiler says when one of its tools writes too large a file, on Linux and on macOS.
const FILE_TOO_LARGE: [&str; 2] = ["File size limit exceeded", "Filesize limit exceeded"];
const EMPTY_PROGRAM: &str = "int main(void) { return 0; }\n";

#[derive(Clone, Copy)]
pub struct Builder<'a> {
    pub tool: &'a Tool,
    pub limits: Limits,
    pub builds: &'a Path,
    /// What `probe` gave, once it has been tried.
    pub probe: &'a Mutex<Option<Build>>,
}

#[derive(Clone)]
pub struct Build {
    pub folder: PathBuf,
    /// The name that the source has in `folder`.
    pub file: String,
    /// What went wrong, if anything did.
    pub failure: Option<String>,
}

impl Builder<'_> {
    pub fn build(self, text: &str, purpose: Purpose) -> Result<Build> {
        if purpose == Purpose::Sanitized {
            let probe = self.probe()?;
            if probe.failure.is_some() {
                return Ok(probe);
            }
        }
        self.reuse_or_compile(text, purpose)
    }

    /// An empty program with the sanitizers. It fails if they are missing, or hang at start-up as on
    /// some versions of macOS. Each run of the judge tries it once, as an update can change that.
    fn probe(self) -> Result<Build> {
        let mut known = self.probe.lock().map_err(|error| error.to_string())?;
        if let Some(probe) = known.clone() {
            return Ok(probe);
        }
        let mut probe = self.reuse_or_compile(EMPTY_PROGRAM, Purpose::Sanitized)?;
        if probe.failure.is_none() {
            let command = self.tool.command(&probe.folder, Purpose::Sanitized, PROBE_LIMITS);
            let run = supervisor::run(&command, b"", PROBE_LIMITS, &Scratch::new(self.builds)?);
            if !run.map_or(false, |run| run.exit.is(0)) {
                probe.failure = Some("the sanitizers do not start".into());
            }
        }
        Ok(known.insert(probe).clone())
    }

    fn reuse_or_compile(self, text: &str, purpose: Purpose) -> Result<Build> {
        let plan = self.tool.plan(purpose, self.limits);
        let mut hasher = DefaultHasher::new();
        (text, &self.tool.path, &self.tool.version, &plan).hash(&mut hasher);
        let folder = self.builds.join(format!("build-{:016x}", hasher.finish()));
        let kept_failure = folder.with_extension("failed");
        let failure = if folder.is_dir() {
            None
        } else if let Ok(message) = fs::read_to_string(&kept_failure) {
            Some(message)
        } else if let Some(run) = self.compile(text, &plan, &folder)? {
            let message = compile_failure(&run);
            // Some sources link only when optimised. Their users see no error, so they do not edit them.
            if purpose == Purpose::Sanitized && text != EMPTY_PROGRAM && would_fail_again(&run) {
                let _ = fs::write(kept_failure, &message); // Without it, the next run is only slower.
            }
            Some(message)
        } else {
            None
        };
        Ok(Build { folder, file: plan.file, failure })
    }

    /// Gives the compiler's run, if it failed.
    fn compile(self, text: &str, plan: &BuildPlan, folder: &Path) -> Result<Option<Run>> {
        let scratch = Scratch::new(self.builds)?;
        scratch.write(&plan.file, text.as_bytes())?;
        for (name, text) in &plan.helpers {
            scratch.write(name, text.as_bytes())?;
        }
        let words = [&self.tool.path[..]].into_iter().chain(plan.arguments.split_whitespace());
        let command: Vec<_> = words.map(OsString::from).collect();
        let run = supervisor::run(&command, b"", BUILD_LIMITS, &scratch)?;
        if !run.exit.is(0) {
            return Ok(Some(run));
        }
        scratch.write(MESSAGES, run.stderr.as_bytes())?;
        scratch.publish(folder).map(|()| None)
    }
}

/// Whether the compiler gave up by itself. It exits with 1 then, or GCC with 4 on an internal error.
fn would_fail_again(run: &Run) -> bool {
    let was_stopped = broken_limit(run).is_some() || system::is_interrupted();
    !was_stopped && (run.exit.is(1) || run.exit.is(4))
}

fn broken_limit(run: &Run) -> Option<String> {
    let Limits { time, memory_mb, .. } = BUILD_LIMITS;
    if run.time() > time || run.only_waited {
        Some(format!("the compile timed out: it took more than {time:?}"))
    } else if run.usage.memory_kb > memory_mb << 10 {
        Some(format!("the compiler needed more than {memory_mb} MB"))
    } else {
        None
    }
}

fn compile_failure(run: &Run) -> String {
    let message = tidy(&run.stdout) + &run.stderr;
    if let Some(limit) = broken_limit(run) {
        limit
    } else if run.exit.wrote_too_much() || FILE_TOO_LARGE.iter().any(|sign| message.contains(sign))
    {
        format!(
            "the build needs a file of over {} MiB, which is this judge's limit; the site's is not known\n\
            The likely cause is a large array with a non-zero initialiser, which is stored whole in \
            the program. Fill it at run time instead.",
            system::LARGEST_FILE_MB
        )
    } else if message.is_empty() {
        format!("the compiler stopped without a message ({})", run.exit.describe())
    } else {
        message
    }
}

#[test]
fn a_compile_that_times_out_says_so_and_is_tried_again() {
    // The compiler may see its child killed, and exit with an error of its own.
    let exit = system::Exit(if cfg!(unix) { 1 << 8 } else { 1 });
    let run = Run { exit, stderr: "a warning".into(), ..Run::default() };
    assert!(would_fail_again(&run));
    let run = Run { only_waited: true, ..run };
    assert_eq!(compile_failure(&run), "the compile timed out: it took more than 120s");
    assert!(!would_fail_again(&run));
}
