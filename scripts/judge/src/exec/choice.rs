//! Picks which text of a source to judge. A rewrite is a guess until a run confirms it.

use super::program::{CompilerOutput, Program, Source};
use super::{progress::Progress, verdict::Verdict};
use crate::source::{Files, Submission};
use crate::{toolchain::Purpose, Result};

/// A text that was tried, with what its runs showed and what the attempt gave.
pub type Chosen<'a, T> = (Program<'a>, Progress, T);
/// The best text so far, or else the one whose compile error is shown.
type Best<'a, T> = std::result::Result<Chosen<'a, T>, (&'a Submission, CompilerOutput)>;

/// Tries each text until one reads, prints and passes, and gives the best, with its results. If none
/// compiles, the error is that of the text without file rewrites, since it is the user's own.
pub fn best<T>(
    source: &Source,
    mut attempt: impl FnMut(&Program, &mut Progress) -> Result<T>,
) -> Result<Best<'_, T>> {
    let mut best: Best<T> = Err((&source.submissions[0], CompilerOutput::default()));
    for submission in &source.submissions {
        let program = match source.build(submission, Purpose::Verdict)? {
            Ok(program) => program,
            Err(output) => {
                let is_guess = matches!(submission.files, Files::Guessed { .. });
                if best.is_err() && !is_guess {
                    best = Err((submission, output));
                }
                continue;
            }
        };
        let mut progress = Progress::default();
        let results = attempt(&program, &mut progress)?;
        if progress.fault != Some(Verdict::TimeLimit) {
            progress.reading.probe(&program)?;
        }
        let is_better = match &best {
            Ok((_, other, _)) => beats(&progress, other),
            Err(_) => may_hide_a_compile_error(submission.files, &progress),
        };
        if is_better {
            let is_confirmed = progress.reading.is_seen && progress.printed && !progress.failed;
            best = Ok((program, progress, results));
            if is_confirmed {
                break;
            }
        }
    }
    Ok(best)
}

/// Whether more runs of a text are not worth their time.
pub fn is_hopeless(progress: &Progress) -> bool {
    let broke_a_limit = progress.fault.map_or(false, |fault| fault != Verdict::RuntimeError);
    broke_a_limit || progress.crashed_before_reading()
}

/// A guess may, once a run has shown that the stream which it guessed is really used.
fn may_hide_a_compile_error(files: Files, progress: &Progress) -> bool {
    match files {
        Files::Rewritten | Files::Kept => true,
        Files::Guessed { output: false, .. } => progress.reading.is_seen,
        Files::Guessed { output: true, .. } => progress.answered > 0,
    }
}

fn beats(progress: &Progress, other: &Progress) -> bool {
    if rank(progress) != rank(other) {
        return rank(progress) > rank(other);
    }
    let other_is_silent = !other.printed && other.fault.is_none();
    progress.printed && other_is_silent
}

/// Texts are compared field by field.
#[derive(PartialEq, PartialOrd)]
struct Rank {
    /// This comes first, since a text that misses its input may be right by luck.
    may_read: bool,
    passes_every_case: bool,
    right_answers: usize,
    was_seen_to_read: bool,
}

fn rank(progress: &Progress) -> Rank {
    Rank {
        may_read: !progress.reading.is_ruled_out,
        passes_every_case: !progress.failed,
        right_answers: progress.answered,
        was_seen_to_read: progress.reading.is_seen,
    }
}
