//! Decides the verdict on one run.

use super::program::Program;
use super::supervisor::{Run, OUTPUT_LIMIT};
use crate::support::{case_files::TestCase, text::decode, text::lines};
use crate::Result;

/// How runtimes say that they were refused memory.
const OUT_OF_MEMORY: [&str; 3] = ["MemoryError", "std::bad_alloc", "memory allocation of"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::RuntimeError => "RE",
        }
    }
}

pub struct Judged {
    pub verdict: Verdict,
    pub run: Run,
    /// The limit that the run broke, or how it crashed.
    pub reason: Option<String>,
    /// What was compared with the expected text.
    pub output: String,
}

/// The verdict and its reason, if a run broke a limit or did not exit with `code`.
pub fn fault(program: &Program, run: &Run, code: u32) -> Option<(Verdict, String)> {
    let limits = program.limits;
    let crashed = !run.exit.is(code);
    let was_refused = crashed && OUT_OF_MEMORY.iter().any(|sign| run.stderr.contains(sign));
    if run.usage.memory_kb > limits.memory_mb << 10 || was_refused {
        Some((Verdict::MemoryLimit, format!("needed more than {} MB", limits.memory_mb)))
    } else if run.stdout.len() > OUTPUT_LIMIT {
        Some((Verdict::WrongAnswer, format!("printed more than {} MB", OUTPUT_LIMIT >> 20)))
    } else if run.time() > limits.time {
        Some((Verdict::TimeLimit, format!("used more than {:?} of CPU time", limits.time)))
    } else if run.only_waited {
        let wall = run.wall;
        let limit = limits.time;
        Some((Verdict::TimeLimit, format!("only waited, and was stopped after {wall:.1?}; it may not take more than {limit:?}")))
    } else {
        crashed.then(|| (Verdict::RuntimeError, run.exit.describe()))
    }
}

pub fn judge(program: &Program, case: &TestCase) -> Result<Judged> {
    let run = program.run(&case.input)?;
    let output = decode(&run.stdout) + if case.expects_error { &run.stderr } else { "" };
    let (verdict, reason) = match fault(program, &run, case.expects_error.into()) {
        Some((verdict, reason)) => (verdict, Some(reason)),
        None if lines(&output) == lines(&case.expected) => (Verdict::Accepted, None),
        None => (Verdict::WrongAnswer, None),
    };
    Ok(Judged { verdict, run, reason, output })
}
