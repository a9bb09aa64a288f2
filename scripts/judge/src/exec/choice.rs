//! Picks which text of a source to judge. A rewrite is a guess until a run confirms it.

use super::program::{Built, CompileError, Program, Source};
use super::verdict::{Judged, Verdict};
use crate::{source::Files, toolchain::Purpose, Result};
use std::time::Duration;

/// How far a text got through the cases, in their order, and how fast.
#[derive(Default)]
pub struct Progress {
    pub passed: usize,
    pub failed: bool,
    read_input: bool,
    /// The slowest case that was accepted, and the one that was SLOW.
    pub slowest: (Duration, String),
    pub excused: Option<String>,
}

impl Progress {
    pub fn record(&mut self, case: &str, judged: &Judged) {
        self.read_input |= judged.run.read_input;
        self.passed += usize::from(judged.verdict.passes());
        match judged.verdict {
            Verdict::Accepted if judged.run.time() < self.slowest.0 => {}
            Verdict::Accepted => self.slowest = (judged.run.time(), case.into()),
            Verdict::Slow => self.excused = Some(case.into()),
            _ => self.failed = true,
        }
    }

    /// A text that misses its input prints a constant, which may be right by luck.
    fn beats(&self, other: &Progress) -> bool {
        self.passed > other.passed && (self.read_input || !other.read_input)
    }
}

pub type Chosen<'a, T> = (Program<'a>, Progress, T);

/// Tries each text until one passes, and gives the one that got furthest, with its results. If none
/// compiles, the error is that of the text without file rewrites, since it is the user's own.
pub fn best<T>(
    source: &Source,
    mut attempt: impl FnMut(&Program, &mut Progress) -> Result<T>,
) -> Result<Built<'_, Chosen<'_, T>>> {
    let submission = &source.submissions[0];
    let mut best: Built<Chosen<T>> = Err(CompileError { submission, message: String::new() });
    for submission in &source.submissions {
        let is_guess = matches!(submission.files, Files::Guessed { .. });
        match source.build(submission, Purpose::Verdict)? {
            Err(error) if best.is_err() && !is_guess => best = Err(error),
            Err(_) => {}
            Ok(program) => {
                let mut progress = Progress::default();
                let results = attempt(&program, &mut progress)?;
                let is_better = match &best {
                    Ok((_, furthest, _)) => progress.beats(furthest),
                    Err(_) => !is_guess || progress.passed > 0,
                };
                if is_better && !progress.failed {
                    return Ok(Ok((program, progress, results)));
                } else if is_better {
                    best = Ok((program, progress, results));
                }
            }
        }
    }
    Ok(best)
}
