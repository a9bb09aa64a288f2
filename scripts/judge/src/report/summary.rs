//! The report of `run.sh`: a line for each case, details for the first failures, and the outcome.

use super::{details, suggest, Failure};
use crate::{exec::Verdict, support::TestCase, terminal, Result};
use std::collections::BTreeMap;

const FAILURES_IN_DETAIL: usize = 3;

#[derive(Default)]
pub struct Summary {
    tally: BTreeMap<&'static str, usize>,
    failures: usize,
    was_diagnosed: bool,
    has_finding: bool,
    failed_a_sample: bool,
    /// What goes above the outcome, and the command that goes below it.
    pub remarks: String,
    next: Option<String>,
    /// For the failures that are close, and the command that they lead to, for when there is no other.
    largest_error: f64,
    with_tolerance: Option<String>,
}

impl Summary {
    pub fn count(&mut self, verdict: &'static str) {
        *self.tally.entry(verdict).or_default() += 1;
    }

    pub fn compile_error(&mut self, next: String) {
        self.count("CE");
        self.failures += 1;
        self.next.get_or_insert(next);
    }

    /// Explains a failure on one of `cases`.
    pub fn explain(&mut self, failure: Failure, cases: &[TestCase]) -> Result<()> {
        let Failure { context, case, judged, .. } = failure;
        let problem = context.problem;
        self.failures += 1;
        self.failed_a_sample |= case.is_sample();
        let comparison = failure.program.source.comparison;
        let flaw = if problem.is_stored(case) { None } else { problem.flaw(case, comparison) };
        let mut details = Vec::new();
        if self.failures <= FAILURES_IN_DETAIL {
            // Our cases in subfolders may be illegal, and so may a user's.
            let counts = flaw.is_none() && !case.name.contains('/');
            let mut finding = failure.missing_newline()?; // Its evidence holds on those too.
            if finding.is_none() && counts {
                finding = failure.finding(cases)?;
            }
            if let Some((text, remedy)) = finding {
                details.push(("found", text));
                self.has_finding = true;
                self.next = Some(suggest::again_after(remedy, context));
            } else if failure.reserve_hides_recursion_error() && !self.has_finding {
                self.next = None; // An earlier case's advice may be to lower the recursion limit.
            }
            details.extend(failure.details());
            if cases[0].is_sample() && !self.failed_a_sample && !self.has_finding {
                let purpose = problem.purpose(case, judged.verdict.code());
                details.extend(purpose.map(|what| ("purpose", format!("this case tests {what}"))));
            }
        }
        // The sanitizers get the first WA or RE that counts, and the warnings go with them.
        let is_wrong = matches!(judged.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        if !self.was_diagnosed && (self.failures == 1 || is_wrong && flaw.is_none()) {
            self.was_diagnosed = is_wrong && flaw.is_none();
            details.extend(failure.diagnosis()?);
        }
        details.extend(flaw.map(|flaw| ("note", flaw)));
        super::tell(&details::format(&details), context);
        let others_passed = self.tally.contains_key(Verdict::Accepted.code());
        if let Some(error) = failure.largest_error(cases) {
            self.largest_error = self.largest_error.max(error);
            self.with_tolerance = Some(suggest::with_tolerance(self.largest_error, context));
        } else {
            self.next.get_or_insert_with(|| failure.next_step(&details, others_passed));
        }
        Ok(())
    }

    /// Prints the last lines, and tells whether the run passed.
    pub fn finish(self) -> bool {
        let passed = self.failures == 0;
        let counts: Vec<_> =
            self.tally.iter().map(|(code, count)| format!("{count} {code}")).collect();
        let outcome = terminal::paint(if passed { "Passed" } else { "Failed" }, passed);
        say!("{}{outcome}: {}", self.remarks, counts.join(", "));
        if let Some(next) = self.next.or(self.with_tolerance) {
            say!("{next}");
        }
        passed
    }
}
