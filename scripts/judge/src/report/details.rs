//! The indented lines under a failed case.

use super::Failure;
use crate::support::tidy;
use crate::{checkout::quoted, exec::verdict::TRACES, options::Mode, terminal};
use std::ops::Range;

/// How many characters of a line are shown.
pub const WIDTH: usize = 200;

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
        let input = tidy(&case.input);
        let has_hidden_space = input.lines().any(|line| line != line.trim());
        let quoted_lines = input.lines().map(|line| format!("{line:?}\n"));
        let mut details = vec![match &case.path {
            _ if has_hidden_space && self.is_short() => ("input", quoted_lines.collect()),
            _ if size > 0 && self.is_short() => ("input", input.clone()),
            Some(path) => ("input", format!("{size} bytes, in {}", quoted(path))),
            None => ("input", format!("{size} bytes, in the file that is saved below")),
        }];
        if input.lines().next_back().map_or(false, |last| last.trim().is_empty()) {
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
            shown += &(clipped(line, 0..WIDTH) + "\n");
        } else if starts.iter().any(|&start| i == start + each) {
            shown += "...\n";
        }
    }
    shown
}

/// Some characters of a line, with dots for the rest.
pub fn clipped(line: &str, columns: Range<usize>) -> String {
    let before = if columns.start > 0 { "..." } else { "" };
    let after = if line.chars().count() > columns.end { "..." } else { "" };
    let part: String = line.chars().take(columns.end).skip(columns.start).collect();
    format!("{before}{part}{after}")
}
