//! The indented lines under a failed case.

use super::Failure;
use crate::support::{lines, text::plain_spaces, tidy};
use crate::{checkout::quoted, exec::verdict::TRACES, options::Mode, terminal};

/// A heading and a text.
pub type Detail = (&'static str, String);

/// Each heading, with a one-line text beside it or a longer one below.
pub fn format(details: &[Detail]) -> String {
    let mut block = String::new();
    for (heading, text) in details {
        let text = terminal::visible(text.trim_end());
        block += &if text.contains('\n') {
            format!("  {heading}:\n    {}\n", text.replace('\n', "\n    "))
        } else {
            format!("  {:9} {text}\n", format!("{heading}:"))
        };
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
        match &judged.reason {
            Some(reason) => details.push(("reason", reason.clone())),
            None => details.extend(self.difference()),
        }
        if !case.expects_error && !judged.run.stderr.trim_end().is_empty() {
            details.push(("stderr", both_ends(&program.in_users_terms(&judged.run.stderr), 5)));
        }
        details
    }

    /// The index of each line of output that is wrong, missing or extra.
    pub fn wrong_lines(&self) -> impl Iterator<Item = usize> + '_ {
        let mut expected = lines(&self.case.expected);
        let mut output = lines(&self.judged.output);
        let are_right = std::iter::from_fn(move || match (expected.next(), output.next()) {
            (Some(expected), Some(got)) => Some(got == expected || got == plain_spaces(expected)),
            (None, None) => None,
            _ => Some(false),
        });
        are_right.enumerate().filter_map(|(index, is_right)| (!is_right).then_some(index))
    }

    pub fn difference(&self) -> Vec<Detail> {
        let Failure { context, case, judged, .. } = self;
        let count = lines(&case.expected).count();
        let printed = lines(&judged.output).count();
        let first = self.wrong_lines().next().unwrap_or(0);
        let mut details = Vec::new();
        if context.problem.batches().is_some() && count > 1 && printed == count {
            let wrong = self.wrong_lines().count();
            let text = format!("{wrong} of {count} cases; the first is case {}", first + 1);
            details.push(("wrong", text));
        }
        if printed != count && printed > 0 {
            details.push(("lines", format!("it printed {printed}, not {count}")));
        }
        details.push(("line", (first + 1).to_string()));
        details.push(("expected", quote(&case.expected, first)));
        details.push(("got", quote(&judged.output, first)));
        details
    }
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
