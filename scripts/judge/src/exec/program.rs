//! Builds a submission as its site would, and runs it.

use super::supervisor::{self, Run};
use super::{comparison::Comparison, guard::Guard, scratch::Scratch};
use crate::toolchain::{BuildPlan, Purpose, Tool};
use crate::{site::Limits, source::Submission, support::tidy, Result};
use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::hash_map::DefaultHasher;
use std::ffi::OsString;
use std::fs;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::Duration;

const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory_mb: 4096, stack_mb: 8, output_mb: 8 };
/// Where a build keeps what the compiler said.
const MESSAGES: &str = "messages.txt";

/// On Linux, a program that opens stdin by name gets an offset of its own, which we cannot see.
const NAMES_OF_STDIN: [&str; 2] = ["/dev/stdin", "/fd/0"];

/// A source file, and all that it takes to build it.
pub struct Source {
    /// As the user would call it.
    pub name: String,
    pub is_ours: bool,
    pub submissions: Vec<Submission>,
    pub tool: Tool,
    pub comparison: Comparison,
    pub limits: Limits,
    /// Our Rust solutions take input as it was saved. Others get it as clean as a judge's.
    pub takes_any_input: bool,
    pub builds: PathBuf,
    pub guard: RefCell<Guard>,
}

#[derive(Clone)]
pub struct Program<'a> {
    pub source: &'a Source,
    pub submission: &'a Submission,
    pub command: Vec<OsString>,
    pub limits: Limits,
    folder: PathBuf,
    /// The name that the source has in `folder`.
    pub file: String,
}

/// What a compiler said when it refused a text.
#[derive(Default)]
pub struct CompilerOutput(pub String);
pub type Built<'a> = std::result::Result<Program<'a>, CompilerOutput>;

impl Source {
    /// Builds one of its texts, or reuses an earlier build.
    pub fn build<'a>(&'a self, submission: &'a Submission, purpose: Purpose) -> Result<Built<'a>> {
        let limits = self.limits;
        let plan = self.tool.plan(purpose, limits);
        let mut folder = PathBuf::new();
        let mut failure = None;
        // The first must compile, and the second is run. Nearly always they are one build.
        for text in [&submission.text, &submission.confined] {
            let mut hasher = DefaultHasher::new();
            (text, &self.tool.path, &self.tool.version, &plan).hash(&mut hasher);
            folder = self.builds.join(format!("build-{:016x}", hasher.finish()));
            if failure.is_none() && !folder.is_dir() {
                failure = self.compile(text, &plan, &folder)?;
            }
        }
        let command = self.tool.command(&folder, purpose, limits);
        let program =
            Program { source: self, submission, command, limits, folder, file: plan.file };
        Ok(match failure {
            Some(output) => Err(CompilerOutput(program.in_users_terms(&output))),
            None => Ok(program),
        })
    }

    /// Gives what went wrong, if anything did.
    fn compile(&self, text: &str, plan: &BuildPlan, folder: &Path) -> Result<Option<String>> {
        let scratch = Scratch::new(&self.builds)?;
        scratch.write(&plan.file, text.as_bytes())?;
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
        let input = if self.source.takes_any_input {
            Cow::from(input)
        } else {
            as_on_a_judge(input).into()
        };
        let scratch = Scratch::new(&self.source.builds)?;
        let run = supervisor::run(&self.command, &input, self.limits, &scratch);
        self.source.guard.borrow_mut().after_run();
        let mut run = run?;
        run.read_input |= NAMES_OF_STDIN.iter().any(|name| self.submission.text.contains(name));
        Ok(run)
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

fn as_on_a_judge(input: &[u8]) -> Vec<u8> {
    let mut text = tidy(input);
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text.into_bytes()
}

#[test]
fn a_compile_that_times_out_says_so() {
    let run = Run { only_waited: true, stderr: "a warning".into(), ..Run::default() };
    assert_eq!(compile_failure(run), "the compile timed out: it took more than 120s");
}
