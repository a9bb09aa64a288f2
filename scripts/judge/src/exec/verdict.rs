//! Decides the verdict on one run.

use super::{comparison::Comparison, program::Program, supervisor::Run};
use crate::{support::lines, support::TestCase, system::KILLED, Result};

/// How runtimes say that they were refused memory.
const OUT_OF_MEMORY: [&str; 3] = ["MemoryError", "std::bad_alloc", "memory allocation of"];
/// How runtimes start the report of a crash.
pub const TRACES: [&str; 4] =
    ["Traceback (most recent", "Exception in thread", "panicked at", "terminate called"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    /// Out of time on a case that is heavier than the site's. This is no failure.
    Slow,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
}

impl Verdict {
    pub fn passes(self) -> bool {
        matches!(self, Verdict::Accepted | Verdict::Slow)
    }

    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::Slow => "SLOW",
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
    /// Whether running out of time on this case is SLOW rather than a TLE.
    pub may_be_slow: bool,
}

/// The verdict and its reason, if a run broke a limit or did not exit with `code`.
pub fn fault(program: &Program, run: &Run, code: u32) -> Option<(Verdict, String)> {
    let limits = program.limits;
    let crashed = !run.exit.is(code);
    let was_refused = crashed && OUT_OF_MEMORY.iter().any(|sign| run.stderr.contains(sign));
    if let Some(excess) = program.reserve_excess(run) {
        Some((Verdict::MemoryLimit, excess.reason))
    } else if run.usage.memory_kb > limits.memory_mb << 10 || was_refused {
        Some((Verdict::MemoryLimit, format!("needed more than {} MB", limits.memory_mb)))
    } else if run.flooded(limits.output_mb) {
        Some((Verdict::WrongAnswer, format!("printed more than {} MB", limits.output_mb)))
    } else if run.time() > limits.time {
        let crash = late_crash(run).map_or(String::new(), |crash| format!(", and also {crash}"));
        Some((Verdict::TimeLimit, format!("used more than {:?} of CPU time{crash}", limits.time)))
    } else if run.only_waited {
        let stop = format!("only waited, and was stopped after {:.1?}", run.wall);
        Some((Verdict::TimeLimit, format!("{stop}; it may not take more than {:?}", limits.time)))
    } else {
        crashed.then(|| (Verdict::RuntimeError, run.exit.describe()))
    }
}

/// What shows that a run that was out of time also crashed.
pub fn late_crash(run: &Run) -> Option<String> {
    if !run.exit.is(0) && run.exit.0 != KILLED {
        return Some(format!("crashed ({})", run.exit.describe()));
    }
    TRACES.iter().any(|start| run.stderr.contains(start)).then(|| "printed a crash report".into())
}

pub fn judge(program: &Program, case: &TestCase) -> Result<Judged> {
    let run = program.run(&case.input)?;
    let mut output = String::from_utf8_lossy(&run.stdout).into_owned();
    output += if case.expects_error { &run.stderr } else { "" };
    let comparison = program.source.comparison;
    let (verdict, reason) = match fault(program, &run, case.expects_error.into()) {
        Some((verdict, reason)) => (verdict, Some(reason)),
        None if comparison.accepts(&case.expected, &output) => (Verdict::Accepted, None),
        None => (Verdict::WrongAnswer, None),
    };
    Ok(Judged { verdict, run, reason, output, may_be_slow: false })
}

/// Makes a TLE into SLOW, unless the run also crashed or had printed a wrong line.
pub fn excuse_time(judged: &mut Judged, case: &TestCase, comparison: Comparison) {
    if late_crash(&judged.run).is_some() {
        return;
    }
    let is_right = if judged.run.exit.is(0) {
        comparison.accepts(&case.expected, &judged.output)
    } else {
        let complete = &judged.output[..judged.output.rfind('\n').unwrap_or(0)];
        let so_far: Vec<_> = lines(&case.expected).take(lines(complete).count()).collect();
        comparison.accepts(&so_far.join("\n"), complete)
    };
    judged.verdict = if is_right { Verdict::Slow } else { Verdict::WrongAnswer };
    judged.reason = None;
}

#[cfg(test)]
#[path = "../../tests/unit/verdict.rs"]
mod tests;
