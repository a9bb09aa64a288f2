//! Picks what names a bug out of all that a C or C++ compiler and its sanitizers say.

/// Warnings that are nearly always a bug, by the start of their tags in GCC and Clang.
const TELLING: [&str; 14] = [
    "[-Waggressive-loop",
    "[-Warray-bounds",
    "[-Wdiv",
    "[-Wformat=",
    "[-Wformat]",
    "[-Winfinite-recursion",
    "[-Wint-in-bool-context",
    "[-Wreturn-local-addr",
    "[-Wreturn-stack-address",
    "[-Wreturn-type",
    "[-Wsequence-point",
    "[-Wuninitialized",
    "[-Wunsequenced",
    "[-Wbool-compare",
];

/// At most three, each as `Main.cpp:8: what`.
pub fn warnings(messages: &str, file: &str) -> Vec<String> {
    let telling = |line: &str| {
        let (place, what) = line.split_once(": warning: ")?;
        let tag = TELLING.iter().find_map(|tag| what.find(tag))?;
        Some(format!("{}: {}", line_in(place, file)?, what[..tag].trim_end()))
    };
    let mut found: Vec<_> = messages.lines().filter_map(telling).collect();
    found.dedup();
    found.truncate(3);
    found
}

/// The first finding, at the innermost line of the source that led to it.
pub fn sanitizer(stderr: &str, file: &str) -> Option<String> {
    let marks = ["runtime error: ", "ERROR: AddressSanitizer: "];
    let (start, mark) = marks.iter().filter_map(|mark| Some((stderr.find(mark)?, mark))).min()?;
    let finding = stderr[start + mark.len()..].lines().next()?;
    let what = match finding.split(' ').next()? {
        _ if *mark == marks[0] => finding,
        "ABRT" if stderr.contains("size()' failed") => "an index is past the end of a container",
        "ABRT" if stderr.contains("empty()' failed") => "an item is taken from an empty container",
        "ABRT" => "the program aborts here",
        "SEGV" => "a bad memory access",
        "stack-overflow" => {
            "the stack overflows: the recursion is too deep, or a local array too large"
        }
        "heap-use-after-free" => {
            "memory is used after it was freed, as when a vector grows under a reference"
        }
        kind if kind.ends_with("flow") => "an access is outside its array",
        kind => kind,
    };
    let report = &stderr[stderr[..start].rfind('\n').unwrap_or(0)..];
    Some(line_in(report, file).map_or(what.into(), |place| format!("{place}: {what}")))
}

/// The first `FILE:LINE` in a text.
fn line_in(text: &str, file: &str) -> Option<String> {
    let after = text.split_once(&format!("{file}:"))?.1;
    let line = after.split(|c: char| !c.is_ascii_digit()).next().filter(|line| !line.is_empty())?;
    Some(format!("{file}:{line}"))
}
