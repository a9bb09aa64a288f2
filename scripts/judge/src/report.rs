//! Describes a run to the user.

use crate::diagnosis::{self, Detail};
use crate::program::{Program, Source};
use crate::support::{case_files::TestCase, text::tidy};
use crate::verdict::{self, Judged, Verdict};
use crate::{options::Options, suggest::quoted, terminal};

/// The source's name and the limits that it runs under.
pub fn heading(source: &Source) {
    let Source { name, tool, limits, .. } = source;
    let (seconds, memory_mb) = (limits.time.as_secs_f64(), limits.memory_mb);
    say!("== {} == {}, {seconds} s, {memory_mb} MB", terminal::visible(name), tool.menu());
    if let Some(shortfall) = tool.shortfall() {
        say!("Note: {shortfall}.");
    }
}

/// The source's name, and under it the start of the compiler's message.
pub fn compile_error(source: &Source, message: &str) -> String {
    let message = Vec::from_iter(message.lines().take(60).map(|line| format!("{line:.400}")));
    let shortfall = source.tool.shortfall().map_or(String::new(), |why| format!("Note: {why}.\n"));
    terminal::visible(&format!("{}\n{}\n{shortfall}", source.name, message.join("\n")))
}

/// `Before you submit:` and its points, for a file of the user's that has any.
pub fn advice(source: &Source, options: &Options) -> String {
    let mut block =
        if options.source.is_some() { source.submission.advice() } else { String::new() };
    if source.submission.was_mended() && !options.copy {
        let copy = options.command("run.sh", source.problem, "--copy");
        block += &format!("  [mended] is changed in the text that was judged, not in your file. To copy that text:\n  {copy}\n");
    }
    block
}

pub fn line(judged: &Judged, name: &str) {
    let code = terminal::paint(
        &format!("{:3}", judged.verdict.code()),
        judged.verdict == Verdict::Accepted,
    );
    let (ms, mb) =
        (judged.run.time().as_secs_f64() * 1000.0, judged.run.usage.memory_kb as f64 / 1024.0);
    say!("{code} {ms:7.1} ms {mb:6.1} MB  {}", terminal::visible(name));
}

pub fn fits_the_screen(input: &str, lines: usize) -> bool {
    input.lines().count() <= lines && input.len() <= 40 * lines
}

/// Shows a failure, with its input if that has at most `longest_input` lines.
pub fn details(program: &Program, case: &TestCase, judged: &Judged, longest_input: usize) {
    let (input, size) = (tidy(&case.input), case.input.len());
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
    details.extend(diagnosis::stack_note(program, judged.verdict));
    print(&details);
}

pub fn print(details: &[Detail]) {
    details
        .iter()
        .for_each(|(heading, text)| terminal::print(terminal::block(heading, text).as_bytes()));
}

/// The first line that differs. An input of many cases has a line of output for each.
fn difference(expected: &str, output: &str) -> Vec<Detail> {
    let (expected, output) = (verdict::lines(expected), verdict::lines(output));
    let differs = |i: &usize| expected.get(*i) != output.get(*i);
    let first = (0..expected.len().max(output.len())).find(differs).unwrap_or(0);
    let (cases, wrong) = (expected.len(), (0..expected.len()).filter(differs).count());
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
    let lines = Vec::from_iter(text.trim_end().lines());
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
