//! The indented lines under a failed case.

use super::Failure;
use crate::support::{lines, text::plain_spaces, tidy};
use crate::{checkout::quoted, exec::verdict::TRACES, options::Mode, site::SWEA, terminal};
use std::iter::once;

/// A heading and a text.
pub type Detail = (&'static str, String);

/// Each heading, with a one-line text beside it or a longer one below.
pub fn format(details: &[Detail]) -> String {
    let mut block = String::new();
    for (heading, text) in details {
        let text = terminal::visible(text.trim_end());
        if text.contains('\n') {
            block += &format!("  {heading}:\n    {}\n", text.replace('\n', "\n    "));
        } else {
            block += &format!("  {:9} {text}\n", format!("{heading}:"));
        }
    }
    block
}

impl Failure<'_> {
    /// Whether the input is short enough to show. A counterexample gets more room.
    pub fn is_short(&self) -> bool {
        let most_lines = if self.context.options.mode == Mode::Stress { 60 } else { 16 };
        let input = tidy(&self.case.input);
        input.lines().count() <= most_lines && input.len() <= 40 * most_lines
    }

    /// What the run itself shows.
    pub fn details(&self) -> Vec<Detail> {
        let Failure { program, case, judged, .. } = self;
        let size = case.input.len();
        let mut details = vec![match &case.path {
            _ if size > 0 && self.is_short() => ("input", tidy(&case.input)),
            Some(path) => ("input", format!("{size} bytes, in {}", quoted(path))),
            None => ("input", format!("{size} bytes, in the file that is saved below")),
        }];
        if tidy(&case.input).lines().next_back().map_or(false, |last| last.trim().is_empty()) {
            details.push(("note", "the input ends in a blank line".into()));
        }
        match &judged.reason {
            Some(reason) => details.push(("reason", reason.clone())),
            None => details.extend(self.difference()),
        }
        if !case.expects_error && !judged.run.stderr.trim_end().is_empty() {
            details.push(("stderr", both_ends(&program.in_users_terms(&judged.run.stderr), 5)));
        }
        details
    }

    /// The index of the line with the first difference, in the expected text and in the output.
    pub fn wrong_lines(&self) -> (usize, usize) {
        let expected = plain_spaces(&self.case.expected);
        let output = &self.judged.output;
        let first = self.program.source.comparison.differences(&expected, output).next();
        first.map_or((0, 0), |(expected, got)| (expected.0, got.0))
    }

    pub fn difference(&self) -> Vec<Detail> {
        let expected = &self.case.expected;
        let output = &self.judged.output;
        let count = lines(expected).count();
        let printed = lines(output).count();
        let mut details: Vec<_> = self.wrong_cases().into_iter().collect();
        if expected.split_whitespace().eq(output.split_whitespace()) {
            details.push(("note", "only the white space differs".into()));
        }
        if printed != count && printed > 0 {
            details.push(("lines", format!("it printed {printed}, not {count}")));
        }
        // On BOJ, a word may be on another line. If the counts agree, a line is too short or too long.
        let (wanted, got) = match self.wrong_lines() {
            (a, b) if printed == count => (a.min(b), a.min(b)),
            apart => apart,
        };
        details.push(("line", (got + 1).to_string()));
        details.push(("expected", quote(expected, wanted)));
        details.push(("got", quote(output, got)));
        details
    }

    /// How many of SWEA's `#k` cases are wrong, if both texts are made of such cases.
    fn wrong_cases(&self) -> Option<Detail> {
        let comparison = self.program.source.comparison;
        if comparison.site != SWEA {
            return None;
        }
        let count = numbered_cases(&self.case.expected)?.count();
        let has_all = numbered_cases(&self.judged.output)?.count() == count;
        let mut printed = numbered_cases(&self.judged.output)?.peekable();
        let mut wrong = numbered_cases(&self.case.expected)?.filter(|expected| {
            let got = printed.next_if(|got| has_all || label(got) == label(expected));
            !got.map_or(false, |got| comparison.accepts(expected, got))
        });
        let first = &label(wrong.next()?)[1..];
        let text = format!("{} of {count} cases; the first is case {first}", 1 + wrong.count());
        (count > 1).then_some(("wrong", text))
    }
}

/// Cuts a text before each line that starts like `#1`, if its first line does.
fn numbered_cases(text: &str) -> Option<impl Iterator<Item = &str>> {
    let is_start = |rest: &str| matches!(rest.as_bytes(), [b'#', b'0'..=b'9', ..]);
    let starts =
        text.match_indices('\n').map(|(i, _)| i + 1).filter(move |&i| is_start(&text[i..]));
    let ends = starts.clone().chain([text.len()]);
    is_start(text).then(|| once(0).chain(starts).zip(ends).map(|(start, end)| &text[start..end]))
}

fn label(case: &str) -> &str {
    case.split_whitespace().next().unwrap_or(case)
}

pub fn quote(text: &str, line: usize) -> String {
    lines(text).nth(line).map_or("nothing".into(), |line| {
        format!("\"{}\"", clipped(line).replace('\u{A0}', "\\u{a0}"))
    })
}

/// Java and Rust name a crash at the start of stderr, and Python at the end. After a program's own
/// logging, that start is in the middle.
pub fn both_ends(text: &str, each: usize) -> String {
    let lines = || text.trim_end().lines();
    let is_crash = |line: &str| TRACES.iter().any(|start| line.contains(start));
    let starts = [0, lines().position(is_crash).unwrap_or(0), lines().count().saturating_sub(each)];
    let mut shown = String::new();
    for (i, line) in lines().enumerate() {
        if starts.iter().any(|&start| (start..start + each).contains(&i)) {
            shown += &(clipped(line) + "\n");
        } else if starts.iter().any(|&start| i == start + each) {
            shown += "...\n";
        }
    }
    shown
}

fn clipped(line: &str) -> String {
    format!("{line:.200}{}", if line.chars().count() > 200 { "..." } else { "" })
}
