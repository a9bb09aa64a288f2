//! Compiles a text into a folder of its own, which later runs reuse if they can.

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
use std::time::{Duration, SystemTime};

const BUILD_LIMITS: Limits = Limits {
    time: Duration::from_secs(120),
    memory_mb: 4096,
    stack_mb: 8,
    output_mb: 8,
    reserve_limit_mb: None,
    covers_cpp_library: false,
};
const PROBE_LIMITS: Limits = Limits { time: Duration::from_millis(500), ..BUILD_LIMITS };
/// Where a build keeps what the compiler said.
pub const MESSAGES: &str = "messages.txt";
/// What a compiler says when one of its tools writes too large a file, on Linux and on macOS.
const FILE_TOO_LARGE: [&str; 2] = ["File size limit exceeded", "Filesize limit exceeded"];
/// What the linkers of GNU, LLVM, Apple and Microsoft say about a missing definition.
const UNDEFINED_SYMBOL: [&str; 4] =
    ["undefined reference", "undefined symbol", "Undefined symbol", "unresolved external"];
/// What GNU ld and gold say when code cannot reach its data, which on x86-64 is past 2 GB.
const OUT_OF_REACH: [&str; 2] = [": relocation truncated to fit", ": relocation overflow"];
/// A line that names a file to compile has one of these, in C, C++ or Rust.
const INCLUDING: [&str; 3] = ["include", "define", "#[path"];
const EMPTY_PROGRAM: &str = "int main(void) { return 0; }\n";

#[derive(Clone, Copy)]
pub struct Builder<'a> {
    pub tool: &'a Tool,
    pub limits: Limits,
    pub builds: &'a Path,
    /// Tells this run of the judge from others.
    pub started: SystemTime,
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
            let scratch = Scratch::new(self.builds)?;
            let run = supervisor::run(&command, &[], b"", PROBE_LIMITS, &scratch);
            if !run.map_or(false, |run| run.exit.is(0)) {
                probe.failure = Some("the sanitizers do not start".into());
            }
        }
        Ok(known.insert(probe).clone())
    }

    fn reuse_or_compile(self, text: &str, purpose: Purpose) -> Result<Build> {
        let plan = self.tool.plan(purpose, self.limits);
        let this_run = includes_by_path(text).then_some(self.started);
        let mut hasher = DefaultHasher::new();
        (text, &self.tool.path, &self.tool.version, &plan, this_run).hash(&mut hasher);
        let folder = self.builds.join(format!("build-{:016x}", hasher.finish()));
        let build = |failure| Build { folder: folder.clone(), file: plan.file.clone(), failure };
        if folder.is_dir() {
            return Ok(build(None));
        }
        let kept_failure = folder.with_extension("failed");
        if let Ok(message) = fs::read_to_string(&kept_failure) {
            return Ok(build(Some(message)));
        }
        let failure = self.compile(text, &plan, &folder)?.map(|run| compile_failure(&run));
        // Some sources link only when optimised. Their users see no error, so they do not edit them.
        let is_kept = purpose == Purpose::Sanitized && text != EMPTY_PROGRAM;
        if let Some(message) = failure.as_ref().filter(|it| is_kept && is_link_error(it)) {
            let _ = fs::write(kept_failure, message); // Without it, the next run is only slower.
        }
        Ok(build(failure))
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
        let run = supervisor::run(&command, &[], b"", BUILD_LIMITS, &scratch)?;
        if !run.exit.is(0) {
            return Ok(Some(run));
        }
        scratch.write(MESSAGES, run.stderr.as_bytes())?;
        scratch.publish(folder).map(|()| None)
    }
}

/// Whether a text may include a file from outside its build, which can change while the text does not.
fn includes_by_path(text: &str) -> bool {
    let may_include = |line: &&str| INCLUDING.iter().any(|word| line.contains(word));
    let mut paths =
        text.lines().filter(may_include).flat_map(|line| line.split(['"', '<']).skip(1));
    paths.any(|path| {
        path.starts_with('/') || path.starts_with("..") || Path::new(path).is_absolute()
    })
}

/// Unlike a killed compiler or a full disk, that would happen again.
fn is_link_error(message: &str) -> bool {
    UNDEFINED_SYMBOL.iter().any(|sign| message.contains(sign))
}

/// A missing definition can be out of reach too, and then the linker's words name it.
fn is_out_of_reach(message: &str) -> bool {
    OUT_OF_REACH.iter().any(|sign| message.contains(sign)) && !is_link_error(message)
}

fn broken_limit(run: &Run) -> Option<String> {
    let Limits { time, memory_mb, .. } = BUILD_LIMITS;
    if run.timed_out(time) {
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
    } else if is_out_of_reach(&message) {
        "the program is too large to link\n\
        The likely cause is global arrays of over 2 GB in all. Make them smaller."
            .into()
    } else if message.is_empty() {
        format!("the compiler stopped without a message ({})", run.exit.describe())
    } else {
        message
    }
}

#[test]
fn a_compile_that_times_out_says_so() {
    let run = Run { stderr: "a warning".into(), only_waited: true, ..Run::default() };
    assert_eq!(compile_failure(&run), "the compile timed out: it took more than 120s");
}

#[test]
fn other_errors_about_a_relocation_keep_their_words() {
    for message in [
        "a.o: warning: relocation against `x' in read-only section `.text'",
        "a.c: undefined reference to `x'\na.c: relocation truncated to fit: R_X86_64_PC32",
    ] {
        assert_eq!(compile_failure(&Run { stderr: message.into(), ..Run::default() }), message);
    }
}

#[test]
fn only_a_path_out_of_the_build_prevents_its_reuse() {
    for text in
        ["# include </a.h>", "#include \"../a.h\"", "#define A \"/a.h\"", "#[path = \"/a\"]"]
    {
        assert!(includes_by_path(text), "{text}");
    }
    for text in ["#include <bits/stdc++.h> // a", "#define endl \"\\n\"", "puts(\"/\");"] {
        assert!(!includes_by_path(text), "{text}");
    }
}
