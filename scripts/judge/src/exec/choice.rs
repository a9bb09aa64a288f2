//! Picks which text of a source to judge. A rewrite is a guess until a run confirms it.

use super::program::{Program, Source};
use super::verdict::{Judged, Verdict};
use super::{comparison::padding, reading::Reading};
use crate::source::{Files, Submission};
use crate::{support::TestCase, toolchain::Purpose, Result};
use std::time::Duration;

/// What the runs of one text have shown.
#[derive(Default)]
pub struct Progress {
    pub passed: usize,
    pub failed: bool,
    pub reading: Reading,
    /// The passes that printed something. Any text that writes to a file can pass the others.
    answered: usize,
    printed: bool,
    /// The last verdict that was for a crash or a limit.
    fault: Option<Verdict>,
    /// The slowest case that was accepted, and the one that was SLOW.
    pub slowest: (Duration, String),
    pub excused: Option<String>,
    /// The first case with a padded line, the number of that line, and its spaces.
    pub padding: Option<(String, usize, usize)>,
}

impl Progress {
    pub fn record(&mut self, case: &TestCase, judged: &Judged) {
        let printed = !judged.output.trim().is_empty();
        self.reading.record(&case.input, &judged.run);
        self.passed += usize::from(judged.verdict.passes());
        self.answered += usize::from(judged.verdict.passes() && printed);
        self.printed |= printed;
        if judged.reason.is_some() {
            self.fault = Some(judged.verdict);
        }
        if self.padding.is_none() && !case.expected.is_empty() {
            let padding = padding(&case.expected, &judged.output);
            self.padding = padding.map(|(line, spaces)| (case.name.clone(), line, spaces));
        }
        match judged.verdict {
            Verdict::Accepted if judged.run.time() < self.slowest.0 => {}
            Verdict::Accepted => self.slowest = (judged.run.time(), case.name.clone()),
            Verdict::Slow => self.excused = Some(case.name.clone()),
            _ => self.failed = true,
        }
    }

    /// Whether more runs are not worth their time: it broke a limit, or crashed before any read.
    pub fn is_hopeless(&self) -> bool {
        self.fault.map_or(false, |fault| fault != Verdict::RuntimeError || !self.reading.is_seen)
    }

    /// Reading comes first, since a text that misses its input may be right by luck.
    fn rank(&self) -> impl Ord {
        (!self.reading.is_ruled_out, !self.failed, self.answered, self.reading.is_seen)
    }

    fn beats(&self, other: &Progress) -> bool {
        let other_is_silent = !other.printed && other.fault.is_none();
        self.rank() > other.rank() || self.rank() == other.rank() && self.printed && other_is_silent
    }
}

pub type Chosen<'a, T> = (Program<'a>, Progress, T);
type Best<'a, T> = std::result::Result<Chosen<'a, T>, (&'a Submission, String)>;

/// Tries each text until one reads, prints and passes, and gives the best, with its results. If none
/// compiles, the error is that of the text without file rewrites, since it is the user's own.
pub fn best<T>(
    source: &Source,
    mut attempt: impl FnMut(&Program, &mut Progress) -> Result<T>,
) -> Result<Best<'_, T>> {
    let mut best: Best<T> = Err((&source.submissions[0], String::new()));
    for submission in &source.submissions {
        let is_guess = !matches!(submission.files, Files::Rewritten | Files::Kept);
        match source.build(submission, Purpose::Verdict)? {
            Err(errors) if best.is_err() && !is_guess => best = Err((submission, errors)),
            Err(_) => {}
            Ok(program) => {
                let mut progress = Progress::default();
                let results = attempt(&program, &mut progress)?;
                if progress.fault != Some(Verdict::TimeLimit) {
                    progress.reading.probe(&program)?;
                }
                // A guess that is not confirmed must not hide a compile error.
                let is_better = match &best {
                    Ok((_, other, _)) => progress.beats(other),
                    Err(_) if submission.files == Files::GuessedInput => progress.reading.is_seen,
                    Err(_) => !is_guess || progress.answered > 0,
                };
                if is_better && progress.reading.is_seen && progress.printed && !progress.failed {
                    return Ok(Ok((program, progress, results)));
                } else if is_better {
                    best = Ok((program, progress, results));
                }
            }
        }
    }
    Ok(best)
}
