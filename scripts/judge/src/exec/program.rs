//! Builds a submission as its site would, and runs it.

use super::build::{Build, Builder, MESSAGES};
use super::reserve::{Excess, Reserve};
use super::supervisor::{self, Run};
use super::{comparison::Comparison, guard::Guard, scratch::Scratch};
use crate::site::{Limits, BOJ};
use crate::toolchain::{Purpose, Tool};
use crate::{language::Language, source::Submission, support::text::as_on_a_judge, Result};
use std::path::PathBuf;
use std::{cell::RefCell, ffi::OsString, fs, sync::Mutex, thread, time::SystemTime};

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
    /// Otherwise the memory limit is assumed, and the page may allow more.
    pub is_memory_known: bool,
    /// Whether even a pass is run again under the sanitizers.
    pub is_always_sanitized: bool,
    pub builds: PathBuf,
    pub started: SystemTime,
    pub sanitizer_probe: Mutex<Option<Build>>,
    pub guard: RefCell<Guard>,
}

#[derive(Clone)]
pub struct Program<'a> {
    pub source: &'a Source,
    pub submission: &'a Submission,
    pub command: Vec<OsString>,
    pub limits: Limits,
    /// Memory that its site counts, although it may never use it.
    pub reserve: Option<Reserve>,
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
        let builder = Builder {
            tool: &self.tool,
            limits,
            builds: &self.builds,
            started: self.started,
            probe: &self.sanitizer_probe,
        };
        let Build { folder, file, failure } = match purpose {
            Purpose::Verdict => self.build_for_verdict(builder, submission)?,
            _ => builder.build(&submission.confined, purpose)?,
        };
        let command = self.tool.command(&folder, purpose, limits);
        let gives_verdict = purpose == Purpose::Verdict && failure.is_none();
        let reserve = if gives_verdict {
            Reserve::of_build(&self.tool, &submission.text, &folder, limits)
        } else {
            None
        };
        let program = Program { source: self, submission, command, limits, reserve, folder, file };
        Ok(match failure {
            Some(output) => Err(CompilerOutput(program.in_users_terms(&output))),
            None => Ok(program),
        })
    }

    fn build_for_verdict(&self, builder: Builder, submission: &Submission) -> Result<Build> {
        thread::scope(|scope| {
            // A pass and most failures need the sanitized build, and it takes as long as this one.
            if self.is_always_sanitized {
                scope.spawn(|| builder.build(&submission.confined, Purpose::Sanitized));
            }
            // The first must compile, and the second is run. Nearly always they are one build.
            let build = builder.build(&submission.text, Purpose::Verdict)?;
            if build.failure.is_some() {
                return Ok(build);
            }
            builder.build(&submission.confined, Purpose::Verdict)
        })
    }
}

impl Program<'_> {
    /// What it reads when it is run on a saved input.
    pub fn stdin(&self, input: &[u8]) -> String {
        as_on_a_judge(input, self.source.tool.site == BOJ)
    }

    pub fn run(&self, input: &[u8]) -> Result<Run> {
        let input = self.stdin(input);
        let scratch = Scratch::new(&self.source.builds)?;
        let environment = self.source.tool.site.environment;
        let run =
            supervisor::run(&self.command, environment, input.as_bytes(), self.limits, &scratch);
        self.source.guard.borrow_mut().after_run();
        let mut run = run?;
        let Submission { language, text, .. } = self.submission;
        run.read_input |= NAMES_OF_STDIN.iter().any(|name| text.contains(name));
        if cfg!(windows) && !run.flooded(self.limits.output_mb) {
            run.stdout = without_added_crs(run.stdout, *language, text);
        }
        Ok(run)
    }

    /// The same text for another purpose, unless that is the same build or the compiler lacks it.
    pub fn rebuilt(&self, purpose: Purpose) -> Result<Option<Program<'_>>> {
        if !self.source.tool.can_serve(purpose) {
            return Ok(None);
        }
        Ok(self.source.build(self.submission, purpose)?.ok())
    }

    /// How its reserve makes a run an MLE, which it does only under a limit that is known.
    pub fn reserve_excess(&self, run: &Run) -> Option<Excess> {
        self.reserve.filter(|_| self.source.is_memory_known)?.excess(run)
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

/// On Windows, C, C++ and Python add a CR before each `\n`, so that one is dropped. Printing Python's
/// `os.linesep` gives two, so a source that names it loses every CR.
pub fn without_added_crs(output: Vec<u8>, language: Language, source: &str) -> Vec<u8> {
    let drops_every_cr = match language {
        Language::Python => source.contains("linesep"),
        Language::C | Language::Cpp => false,
        Language::Java | Language::Rust => return output,
    };
    let mut kept = Vec::with_capacity(output.len());
    for (i, &byte) in output.iter().enumerate() {
        let is_added = byte == b'\r' && (drops_every_cr || output.get(i + 1) == Some(&b'\n'));
        if !is_added {
            kept.push(byte);
        }
    }
    kept
}
