//! Picks what names a bug out of all that a compiler and its sanitizers say.

use crate::language::Language;

/// Warnings that may point to a bug, by the start of their tags in GCC and Clang.
const TELLING: &str = "aggressive-loop array-bounds bool-compare conditional-uninitialized div \
    format= format] infinite-recursion int-in-bool-context maybe-uninitialized return-local-addr \
    return-stack-address return-type sequence-point sometimes-uninitialized uninitialized \
    unsequenced";

/// At most three, each as `Main.cpp:8: what`.
pub fn warnings(messages: &str, file: &str) -> Vec<String> {
    let parts: Vec<_> = messages.split(": warning: ").collect();
    let mut found: Vec<_> =
        parts.windows(2).filter_map(|two| telling(two[0], two[1], file)).collect();
    found.dedup();
    found.truncate(3);
    found
}

/// The warning between two texts: one ends with its place, and the other has its words and notes.
fn telling(before: &str, after: &str, file: &str) -> Option<String> {
    let what = after.lines().next()?;
    let tag = TELLING.split(' ').find_map(|tag| what.find(&format!("[-W{tag}")))?;
    let mut line = line_in(before.lines().last()?, file);
    // GCC puts the use of an unset variable, as in `cout << sum`, inside the library's header.
    if line.is_none() && what.contains("uninitialized") {
        line = line_in(after.lines().find(|note| note.ends_with("declared here"))?, file);
    }
    Some(format!("{file}:{}: {}", line?, what[..tag].trim_end()))
}

/// What the sanitizers stopped a program for.
pub struct Fault {
    pub what: String,
    /// The innermost line of the source that led to it.
    pub line: Option<usize>,
    pub kind: FaultKind,
}

#[derive(PartialEq, Eq)]
pub enum FaultKind {
    /// Undefined behaviour, which the program has without the sanitizers too.
    Undefined,
    /// It may come from the larger stack frames of the sanitized build.
    StackOverflow,
    /// Any other stop. It may come from the memory that the sanitizers use themselves.
    Crash,
}

pub fn sanitizer(stderr: &str, file: &str) -> Option<Fault> {
    use FaultKind::{Crash, StackOverflow, Undefined};
    let marks = [": runtime error: ", "ERROR: AddressSanitizer: "];
    let (start, mark) = marks.iter().filter_map(|mark| Some((stderr.find(mark)?, mark))).min()?;
    let finding = stderr[start + mark.len()..].lines().next()?;
    let (what, kind) = match finding.split([' ', ':']).next()? {
        _ if *mark == marks[0] => (finding, Undefined),
        "ABRT" => match broken_rule(stderr) {
            Some(rule) => (rule, Undefined),
            None => ("the program aborts here", Crash),
        },
        "SEGV" => ("a bad memory access", Crash),
        "stack-overflow" => {
            ("the stack overflows: deep recursion, or a large local array", StackOverflow)
        }
        "heap-use-after-free" => {
            ("freed memory is used, as when a vector grows under a reference", Undefined)
        }
        "attempting" if finding.contains("double-free") => ("memory is freed twice", Undefined),
        "attempting" if finding.starts_with("attempting free") => {
            ("an address is freed that malloc or new did not return", Undefined)
        }
        name if name.ends_with("flow") => ("an access is outside its array", Undefined),
        // Most kinds of bug have a name like `alloc-dealloc-mismatch`. A lack of memory has a sentence.
        name if name.contains('-') => (name, Undefined),
        _ => (finding, Crash),
    };
    let report = &stderr[stderr[..start].rfind('\n').unwrap_or(0)..];
    Some(Fault { what: what.into(), line: line_in(report, file), kind })
}

/// How a function of GCC's library was misused, if one of its assertions failed.
fn broken_rule(stderr: &str) -> Option<&'static str> {
    let message = stderr.lines().find(|line| line.contains("Assertion '"));
    // GCC 11 and older print that to stdout, where the abort loses it. The stack has the function too.
    let caller = stderr.lines().skip_while(|line| !line.contains("__replacement_assert")).nth(1);
    let function = message.or(caller)?;
    let is_one_of =
        |names: &[&str]| names.iter().any(|name| function.contains(&format!("::{name}(")));
    if is_one_of(&["operator[]"]) {
        Some("an index is past the end of a container")
    } else if is_one_of(&["front", "back", "top", "pop", "pop_front", "pop_back"]) {
        Some("an item is taken from an empty container")
    } else {
        Some("a rule of the standard library is broken")
    }
}

/// The line of the first `FILE:LINE` in a text.
fn line_in(text: &str, file: &str) -> Option<usize> {
    let after = text.split_once(&format!("{file}:"))?.1;
    after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// The start of a compiler's messages, in so few lines that the whole report has at most twenty.
pub fn first_errors(messages: &str, language: Language) -> String {
    const MOST_LINES: usize = 13;
    let mut kept = String::new();
    let mut is_kept = true;
    let mut follows_error = false;
    for line in messages.lines() {
        // Any other line, such as a quote from the source, goes with the message above it.
        let is_message =
            !line.starts_with(' ') && (line.contains(": ") || line.ends_with([':', ',']));
        if is_message && matches!(language, Language::C | Language::Cpp) {
            let has_any = |words: &[&str]| words.iter().any(|word| line.contains(word));
            let is_error = line.contains("error: ");
            let is_plain_note = line.contains("note: ") && !has_any(&["candidate", "template"]);
            is_kept = is_error
                || follows_error && is_plain_note
                || has_any(&["required from here", "requested here"])
                || !has_any(&["warning: ", "note: ", "In ", " from ", "required by", "At global"]);
            follows_error = is_error || follows_error && !has_any(&["warning: ", "note: "]);
        }
        if is_kept && kept.lines().count() == MOST_LINES {
            return kept + "...\n";
        } else if is_kept {
            kept += &(format!("{line:.300}") + "\n");
        }
    }
    kept
}
