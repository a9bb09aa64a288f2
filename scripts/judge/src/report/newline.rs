//! Whether a run failed because its input has no final newline. Most of SWEA's inputs have none,
//! so that alone is no evidence.

use super::{Failure, Finding};
use crate::exec::{judge, Judged};
use crate::support::{text::with_final_newline, TestCase};
use crate::{terminal, Result};
use std::time::{Duration, Instant};

/// A program that passes half of its runs gets through one pair of runs a quarter of the time, and
/// through all of them once in 4096 times.
const MOST_PAIRS: usize = 6;
/// No pair starts after this time.
const TIME_FOR_PAIRS: Duration = Duration::from_secs(1);

impl Failure<'_> {
    /// Runs the input again with that newline, if the program got it without one.
    pub fn missing_newline(&self) -> Result<Option<Finding>> {
        let Failure { program, case, .. } = *self;
        let given = program.stdin(&case.input);
        let ended = with_final_newline(given.clone());
        if ended == given {
            return Ok(None);
        }
        if !self.every_pair_agrees(&TestCase { input: ended.into(), ..case.clone() })? {
            return Ok(None);
        }
        let result = if self.judged.reason.is_some() {
            "the run ends normally"
        } else {
            "the answer is right"
        };
        let text = format!("the cause is that the input has no final newline: with one, {result}. SWEA's own inputs often lack it too");
        Ok(Some((text, "Make the program work without a final newline")))
    }

    /// Whether the failure goes with the newline and returns without it, each time that is tried.
    fn every_pair_agrees(&self, with_newline: &TestCase) -> Result<bool> {
        let start = Instant::now();
        let timed_out = self.judged.run.timed_out(self.program.limits.time);
        let pairs = if timed_out { 1 } else { MOST_PAIRS };
        for _ in 0..pairs {
            terminal::progress("running the input with and without a final newline");
            let better = judge(self.program, with_newline)?;
            if !self.is_gone_in(&better) || !self.fails_again(&better)? {
                return Ok(false);
            }
            if start.elapsed() >= TIME_FOR_PAIRS {
                break;
            }
        }
        Ok(true)
    }

    /// A crash or a broken limit is gone once a run ends normally, even with a wrong answer.
    fn is_gone_in(&self, other: &Judged) -> bool {
        other.verdict.passes() || self.judged.reason.is_some() && other.reason.is_none()
    }

    /// A flaky program, or one near a limit, may have done better by chance. So the input as it was
    /// must fail again, with at least twice the time and memory that the better run used.
    fn fails_again(&self, better: &Judged) -> Result<bool> {
        let mut patient = self.program.clone();
        let limits = &mut patient.limits;
        limits.time = limits.time.max(2 * better.run.time());
        limits.memory_mb = limits.memory_mb.max(2 * better.run.usage.memory_kb / 1024);
        Ok(!self.is_gone_in(&judge(&patient, self.case)?))
    }
}
