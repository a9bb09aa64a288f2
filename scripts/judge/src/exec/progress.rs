//! What the runs of one text have shown.

use super::verdict::{Judged, Verdict};
use super::{comparison::Comparison, reading::Reading};
use crate::{source::Advice, support::TestCase};
use std::time::Duration;

#[derive(Default)]
pub struct Progress {
    pub passed: usize,
    pub failed: bool,
    pub reading: Reading,
    /// The passes that printed something. Any text that writes to a file can pass the others.
    pub answered: usize,
    pub printed: bool,
    /// The last verdict that was for a crash or a limit.
    pub fault: Option<Verdict>,
    /// The slowest accepted case that could have given a TLE, and the one that was SLOW.
    pub slowest: (Duration, String),
    pub excused: Option<String>,
    /// The first accepted case that breaks a line elsewhere than expected, and that line's number.
    pub moved_line_break: Option<(String, usize)>,
    /// What the sanitizers saw behind a pass.
    pub undefined_behaviour: Option<Advice>,
}

impl Progress {
    pub fn record(&mut self, case: &TestCase, judged: &Judged, comparison: Comparison) {
        let printed = !judged.output.trim().is_empty();
        self.reading.record(&case.input, &judged.run);
        self.passed += usize::from(judged.verdict.passes());
        self.answered += usize::from(judged.verdict.passes() && printed);
        self.printed |= printed;
        if judged.reason.is_some() {
            self.fault = Some(judged.verdict);
        }
        let was_compared = !case.expected.is_empty(); // With FILE, the answer may not be known.
        if judged.verdict == Verdict::Accepted && was_compared && self.moved_line_break.is_none() {
            let index = comparison.wrong_line(&case.expected, &judged.output);
            self.moved_line_break = index.map(|index| (case.name.clone(), index + 1));
        }
        match judged.verdict {
            Verdict::Accepted if judged.may_be_slow || judged.run.time() < self.slowest.0 => {}
            Verdict::Accepted => self.slowest = (judged.run.time(), case.name.clone()),
            Verdict::Slow => self.excused = Some(case.name.clone()),
            _ => self.failed = true,
        }
    }

    pub fn crashed_before_reading(&self) -> bool {
        self.fault == Some(Verdict::RuntimeError) && !self.reading.is_seen
    }
}
