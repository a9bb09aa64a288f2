//! Common faults that the source or a few more runs can show.

use super::{difference::quote_line, Failure, NEVER_READ};
use crate::exec::{judge, reading::Reading, Verdict};
use crate::support::{lines, tidy, TestCase};
use crate::{source::advice::FILE_USE, Result};

const EXTRA_LINES: &str = "the expected lines are there, with extra lines among them";
const MISSING_FILE: [&str; 3] = ["FileNotFound", "NoSuchFile", "No such file"];

/// What was found, and what to do about it.
pub type Finding = (String, &'static str);

impl Failure<'_> {
    /// A few of the other `cases` must agree, so that no finding rests on a coincidence.
    pub fn finding(&self, cases: &[TestCase]) -> Result<Option<Finding>> {
        let is_wrong = self.judged.verdict == Verdict::WrongAnswer && self.judged.reason.is_none();
        let crashed = self.judged.verdict == Verdict::RuntimeError;
        if (is_wrong || crashed && self.misses_a_file()) && self.ignores_input()? {
            return Ok(Some((NEVER_READ.into(), "Read standard input")));
        }
        if let Some(cause) = self.unflushed_writer() {
            return Ok(Some((
                format!("it printed nothing, and {cause}"),
                "Call flush() on that writer at the end",
            )));
        }
        if let Some(line) = self.first_extra_line(cases)? {
            let text = format!("{EXTRA_LINES}; the first is {line}");
            return Ok(Some((text, "Find out where that line comes from")));
        }
        let number = if is_wrong || crashed { self.case_that_passes_alone()? } else { None };
        Ok(number.map(|number| {
            let text = format!("case {number} passes alone; the likely cause is state that is not reset between cases, or else input that is misread");
            (text, "Check what each case resets and reads")
        }))
    }

    /// What explains a run that ended well with no output at all.
    pub fn unflushed_writer(&self) -> Option<String> {
        let Failure { context, program, judged, .. } = self;
        if judged.reason.is_some() || !judged.output.is_empty() {
            return None;
        }
        let line = program.submission.unflushed_writer(context.problem.site)?;
        Some(format!("the buffered writer on line {line} has no flush() or close()"))
    }

    /// Most crashes before the first read have another cause. C and C++ give no message.
    fn misses_a_file(&self) -> bool {
        let stderr = &self.judged.run.stderr;
        let mut advice = self.program.submission.advice.iter();
        let is_named = MISSING_FILE.iter().any(|sign| stderr.contains(sign));
        is_named || stderr.is_empty() && advice.any(|advice| advice.text.starts_with(FILE_USE))
    }

    fn ignores_input(&self) -> Result<bool> {
        let mut reading = Reading::default();
        reading.record(&self.case.input, &self.judged.run);
        reading.probe(self.program)?;
        Ok(reading.is_ruled_out)
    }

    fn first_extra_line(&self, cases: &[TestCase]) -> Result<Option<String>> {
        let Failure { case, judged, .. } = self;
        let has_answers = judged.reason.is_none() && !case.expected.trim().is_empty();
        if !has_answers || !holds_answers(&judged.output, case) {
            return Ok(None);
        }
        let differs = |other: &&TestCase| !other.expects_error && other.expected != case.expected;
        for other in cases.iter().filter(differs).take(3) {
            if !holds_answers(&judge(self.program, other)?.output, other) {
                return Ok(None);
            }
        }
        let mut expected = lines(&case.expected);
        let first = lines(&judged.output).position(|line| Some(line) != expected.next());
        Ok(first.map(|i| format!("line {}: {}", i + 1, quote_line(&judged.output, i))))
    }

    /// The number of the first wrong case of a batch, if only the cases before it make it wrong.
    fn case_that_passes_alone(&self) -> Result<Option<usize>> {
        let Failure { context, program, case, judged } = self;
        let batches = match context.problem.batches() {
            Some(batches) => batches,
            None => return Ok(None),
        };
        let index = context.comparison().wrong_line(&case.expected, &judged.output).unwrap_or(0);
        let verdict_on = |range| -> Result<Verdict> {
            let part = context.problem.solved("", &(batches.part)(&tidy(&case.input), range))?;
            Ok(judge(program, &part)?.verdict)
        };
        // A wrong label or a missing line is another fault, and so is a crash that needs many cases.
        let label = format!("#{} ", index + 1);
        let answer = lines(&judged.output).nth(index).and_then(|line| line.strip_prefix(&label));
        let first = match judged.verdict {
            _ if !(1..lines(&case.expected).count()).contains(&index) => return Ok(None),
            Verdict::RuntimeError => index - 1,
            _ if answer.map_or(false, |answer| answer.parse::<i64>().is_ok()) => 0,
            _ => return Ok(None),
        };
        let passes_alone = verdict_on(index..index + 1)? == Verdict::Accepted;
        let is_confirmed = passes_alone && verdict_on(first..index + 1)? == judged.verdict;
        Ok(is_confirmed.then_some(index + 1))
    }
}

/// Whether the expected lines are all there in order, perhaps with others among them.
fn holds_answers(output: &str, case: &TestCase) -> bool {
    let mut output = lines(output);
    lines(&case.expected).all(|expected| output.any(|line| line == expected))
}
