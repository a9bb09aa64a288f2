//! Builds a submission as its site would, and runs it.

use super::scratch::Scratch;
use super::supervisor::{self, Run};
use crate::toolchain::{BuildPlan, Purpose, Tool};
use crate::{site::Limits, source::Submission, support::text::tidy, Result};
use std::collections::hash_map::DefaultHasher;
use std::ffi::OsString;
use std::fs;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::Duration;

const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory_mb: 4096, stack_mb: 8 };
/// Where a build keeps what the compiler said.
const MESSAGES: &str = "messages.txt";

/// A source file, and all that it takes to build it.
pub struct Source {
    /// As the user would call it.
    pub name: String,
    pub submission: Submission,
    pub tool: Tool,
    pub limits: Limits,
    /// Our Rust solutions take input as it was saved. Others get it as clean as a judge's.
    pub takes_any_input: bool,
    pub builds: PathBuf,
}

#[derive(Clone)]
pub struct Program<'a> {
    pub source: &'a Source,
    pub command: Vec<OsString>,
    pub limits: Limits,
    folder: PathBuf,
    /// The name that the source has in `folder`.
    pub file: String,
}

/// What was built, or the compiler's message.
pub type Built<T> = std::result::Result<T, String>;

impl Source {
    /// Builds it, or reuses an earlier build.
    pub fn build(&self, purpose: Purpose) -> Result<Built<Program<'_>>> {
        let plan = self.tool.plan(purpose, self.limits);
        let mut hasher = DefaultHasher::new();
        (&self.submission.text, &self.tool.path, &self.tool.version, &plan).hash(&mut hasher);
        let folder = self.builds.join(format!("build-{:016x}", hasher.finish()));
        let failure = if folder.is_dir() { None } else { self.compile(&plan, &folder)? };
        let command = self.tool.command(&folder, purpose, self.limits);
        let program =
            Program { source: self, command, limits: self.limits, folder, file: plan.file };
        Ok(match failure {
            Some(message) => Err(program.in_users_terms(&message)),
            None => Ok(program),
        })
    }

    /// Gives what went wrong, if anything did.
    fn compile(&self, plan: &BuildPlan, folder: &Path) -> Result<Option<String>> {
        let scratch = Scratch::new(&self.builds)?;
        scratch.write(&plan.file, self.submission.text.as_bytes())?;
        for (name, text) in &plan.helpers {
            scratch.write(name, text.as_bytes())?;
        }
        let words = [&self.tool.path[..]].into_iter().chain(plan.arguments.split_whitespace());
        let command: Vec<_> = words.map(OsString::from).collect();
        let run = supervisor::run(&command, b"", BUILD_LIMITS, &scratch)?;
        if !run.exit.is(0) {
            return Ok(Some(compile_failure(run)));
        }
        scratch.write(MESSAGES, run.stderr.as_bytes())?;
        scratch.publish(folder).map(|()| None)
    }
}

fn compile_failure(run: Run) -> String {
    let Limits { time, memory_mb, .. } = BUILD_LIMITS;
    let message = tidy(&run.stdout) + &run.stderr;
    if run.time() > time || run.only_waited {
        format!("the compile timed out: it took more than {time:?}")
    } else if run.usage.memory_kb > memory_mb << 10 {
        format!("the compiler needed more than {memory_mb} MB")
    } else if message.is_empty() {
        format!("the compiler stopped without a message ({})", run.exit.describe())
    } else {
        message
    }
}

impl Program<'_> {
    pub fn run(&self, input: &[u8]) -> Result<Run> {
        let tidied = (!self.source.takes_any_input).then(|| tidy(input));
        let input = tidied.as_ref().map_or(input, String::as_bytes);
        supervisor::run(&self.command, input, self.limits, &Scratch::new(&self.source.builds)?)
    }

    pub fn compiler_messages(&self) -> String {
        fs::read_to_string(self.folder.join(MESSAGES)).unwrap_or_default()
    }

    /// A message or a trace, with the user's file in place of our copy of it.
    pub fn in_users_terms(&self, text: &str) -> String {
        let file = &self.file;
        let text = text.replace(&*self.folder.join(file).to_string_lossy(), file);
        text.replace(&format!("./{file}"), file).replace(file, &self.source.name)
    }
}

#[test]
fn a_compile_that_times_out_says_so() {
    use crate::system::{Exit, Usage};
    let cpu = BUILD_LIMITS.time + Duration::from_millis(20);
    let usage = Usage { cpu, memory_kb: 0 };
    let stderr = "a warning".into();
    let run = Run { exit: Exit(9), wall: cpu, usage, only_waited: false, stdout: vec![], stderr };
    assert_eq!(compile_failure(run), "the compile timed out: it took more than 120s");
}
