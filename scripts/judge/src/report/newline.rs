//! Whether a run failed because its input has no final newline. Most of SWEA's inputs have none,
//! so that alone is no evidence.

use super::{Failure, Finding};
use crate::exec::{judge, Judged};
use crate::support::{text::with_final_newline, TestCase};
use crate::Result;

impl Failure<'_> {
    /// Runs the input again with that newline, if the program got it without one.
    pub fn missing_newline(&self) -> Result<Option<Finding>> {
        let Failure { program, case, .. } = *self;
        let given = program.stdin(&case.input);
        let ended = with_final_newline(given.clone());
        if ended == given {
            return Ok(None);
        }
        let with_newline = judge(program, &TestCase { input: ended.into(), ..case.clone() })?;
        if !self.is_gone_in(&with_newline) || !self.fails_again(&with_newline)? {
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
