//! Decides and describes the verdict on one run.

use crate::supervisor::{Run, OUTPUT_LIMIT};
use crate::support::{pairs::Pair, text::tidy};
use crate::{program::Program, terminal, Result};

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
        ["AC", "WA", "TLE", "MLE", "RE"][self as usize]
    }
}

pub struct Judged {
    pub verdict: Verdict,
    run: Run,
    /// Headings and texts that explain a failure.
    details: Vec<(&'static str, String)>,
}

/// The verdict and its reason, if a run broke a limit or did not exit with `code`.
pub fn fault(program: &Program, run: &Run, code: u32) -> Option<(Verdict, String)> {
    let (limits, crashed) = (program.limits, !run.exit.is(code));
    let was_refused = crashed && OUT_OF_MEMORY.iter().any(|sign| run.stderr.contains(sign));
    if run.usage.memory_kb > limits.memory_mb << 10 || was_refused {
        Some((Verdict::MemoryLimit, format!("needed more than {} MB", limits.memory_mb)))
    } else if run.stdout.len() > OUTPUT_LIMIT {
        Some((Verdict::WrongAnswer, format!("printed more than {} MB", OUTPUT_LIMIT >> 20)))
    } else if run.time() > limits.time {
        let advice = program.if_slow.map_or(String::new(), |advice| format!("; {advice}"));
        Some((Verdict::TimeLimit, format!("used more than {:?} of CPU time{advice}", limits.time)))
    } else if run.only_waited {
        Some((
            Verdict::TimeLimit,
            format!("only waited, for more than {:?} four times over", limits.time),
        ))
    } else {
        crashed.then(|| (Verdict::RuntimeError, run.exit.describe()))
    }
}

pub fn judge(program: &Program, case: &Pair) -> Result<Judged> {
    let run = program.run(&case.input)?;
    let mut details = Vec::new();
    let verdict = if let Some((verdict, reason)) = fault(program, &run, case.refusal.into()) {
        details.push(("reason", reason));
        if verdict == Verdict::RuntimeError && !run.stderr.trim_end().is_empty() {
            let lines = Vec::from_iter(run.stderr.trim_end().lines().map(clipped));
            details.push(("stderr", lines[lines.len().saturating_sub(10)..].join("\n")));
        }
        verdict
    } else {
        let output = tidy(&run.stdout) + if case.refusal { &run.stderr } else { "" };
        details = first_difference(&case.expected, &output);
        if details.is_empty() {
            Verdict::Accepted
        } else {
            Verdict::WrongAnswer
        }
    };
    Ok(Judged { verdict, run, details })
}

/// Trailing spaces and trailing blank lines do not count. Leading ones do.
fn first_difference(expected: &str, output: &str) -> Vec<(&'static str, String)> {
    let [expected, output] =
        [expected, output].map(|text| Vec::from_iter(text.trim_end().lines().map(str::trim_end)));
    let line = (0..expected.len().max(output.len())).find(|&i| expected.get(i) != output.get(i));
    line.map_or(Vec::new(), |i| {
        let show = |lines: &[&str]| {
            lines.get(i).map_or("nothing".into(), |l| format!("\"{}\"", clipped(l)))
        };
        vec![("line", (i + 1).to_string()), ("expected", show(&expected)), ("got", show(&output))]
    })
}

fn clipped(line: &str) -> String {
    format!("{line:.200}{}", if line.chars().count() > 200 { "..." } else { "" })
}

impl Judged {
    /// Prints one line, and under a failure its details, with the input if that is short.
    pub fn print(&self, case: &Pair, longest_input: usize) {
        let accepted = self.verdict == Verdict::Accepted;
        let code = terminal::paint(&format!("{:3}", self.verdict.code()), accepted);
        let (ms, mb) =
            (self.run.time().as_secs_f64() * 1000.0, self.run.usage.memory_kb as f64 / 1024.0);
        say!("{code} {ms:7.1} ms {mb:6.1} MB  {}", terminal::visible(&case.name));
        if !accepted {
            let input = tidy(&case.input);
            if input.lines().count() <= longest_input && input.len() <= 40 * longest_input {
                terminal::block("input", &input);
            } else {
                terminal::block("input", &format!("{} bytes, too long to show", input.len()));
            }
            self.details.iter().for_each(|(heading, text)| terminal::block(heading, text));
        }
    }
}
