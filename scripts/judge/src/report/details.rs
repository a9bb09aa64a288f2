//! The indented lines under a failed case.

use crate::exec::{program::Program, verdict::Judged, verdict::Verdict};
use crate::support::text::{lines, tidy};
use crate::{checkout::quoted, support::case_files::TestCase, terminal};

/// A heading and a text.
pub type Detail = (&'static str, String);

pub fn fits_the_screen(input: &str, lines: usize) -> bool {
    input.lines().count() <= lines && input.len() <= 40 * lines
}

/// A failure, with its input if that has at most `longest_input` lines.
pub fn of(
    program: &Program,
    case: &TestCase,
    judged: &Judged,
    longest_input: usize,
) -> Vec<Detail> {
    let input = tidy(&case.input);
    let size = case.input.len();
    let mut details = vec![match &case.path {
        _ if fits_the_screen(&input, longest_input) => ("input", input),
        Some(path) => ("input", format!("{size} bytes, in {}", quoted(path))),
        None => ("input", format!("{size} bytes, in the file that is saved below")),
    }];
    match &judged.reason {
        Some(reason) => details.push(("reason", reason.clone())),
        None => details.extend(difference(&case.expected, &judged.output)),
    }
    if !case.expects_error && !judged.run.stderr.trim_end().is_empty() {
        details.push(("stderr", both_ends(&program.in_users_terms(&judged.run.stderr))));
    }
    details.extend(stack_note(program, judged.verdict));
    details
}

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

/// The first line that differs. An input of many cases has a line of output for each.
fn difference(expected: &str, output: &str) -> Vec<Detail> {
    let expected = lines(expected);
    let output = lines(output);
    let differs = |i: &usize| expected.get(*i) != output.get(*i);
    let first = (0..expected.len().max(output.len())).find(differs).unwrap_or(0);
    let cases = expected.len();
    let wrong = (0..expected.len()).filter(differs).count();
    let mut details = Vec::new();
    if cases > 1 && wrong > 0 {
        details
            .push(("wrong", format!("{wrong} of {cases} cases; the first is case {}", first + 1)));
    }
    if output.len() != cases && !output.is_empty() {
        details.push(("lines", format!("it printed {}, not {cases}", output.len())));
    }
    let show = |lines: &[&str]| match lines.get(first) {
        Some(line) => format!("\"{}\"", clipped(line).replace('\u{A0}', "\\u{a0}")),
        None => "nothing".into(),
    };
    details.extend([
        ("line", (first + 1).to_string()),
        ("expected", show(&expected)),
        ("got", show(&output)),
    ]);
    details
}

/// Java and Rust name a crash at the start of stderr, and Python at the end. After a program's own
/// logging, that start is in the middle.
fn both_ends(text: &str) -> String {
    const EACH: usize = 5;
    let lines: Vec<_> = text.trim_end().lines().collect();
    let is_crash =
        |line: &&str| line.contains("Exception in thread") || line.contains("panicked at");
    let starts =
        [0, lines.iter().position(is_crash).unwrap_or(0), lines.len().saturating_sub(EACH)];
    let mut shown = Vec::new();
    for (i, line) in lines.iter().enumerate() {
        if starts.iter().any(|&start| (start..start + EACH).contains(&i)) {
            shown.push(clipped(line));
        } else if starts.iter().any(|&start| i == start + EACH) {
            shown.push("...".into());
        }
    }
    shown.dedup_by(|a, b| a == b && a == "...");
    shown.join("\n")
}

fn clipped(line: &str) -> String {
    format!("{line:.200}{}", if line.chars().count() > 200 { "..." } else { "" })
}

/// A crash on too small a stack may be this machine's fault.
pub fn stack_note(program: &Program, verdict: Verdict) -> Option<Detail> {
    let Program { source, limits, .. } = program;
    let why = source.tool.stack_shortage(*limits).filter(|_| verdict == Verdict::RuntimeError)?;
    let site = source.tool.site.rules().name;
    Some(("stack", format!("less than the {} MB assumed for {site}, because {why}; a deep recursion may fail only here", limits.stack_mb)))
}
