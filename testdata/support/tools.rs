//! Finds the compilers that only some tests need.

use std::io::{self, Write};
use std::process::Command;

/// The first of `tools` that is installed. With none, `what` is skipped aloud, unless `NO_SKIPS`
/// is set, as it is in CI.
pub fn find_or_skip(tools: &[&'static str], what: &str) -> Option<&'static str> {
    let works = |tool: &&str| {
        let flag = if *tool == "javac" { "-version" } else { "--version" };
        Command::new(tool).arg(flag).output().map_or(false, |run| run.status.success())
    };
    let found = tools.iter().copied().find(works);
    if found.is_none() {
        let notice = format!("SKIPPED {what}: install {} to test it\n", tools.join(" or "));
        assert!(std::env::var_os("NO_SKIPS").is_none(), "NO_SKIPS is set: {notice}");
        io::stderr().write_all(notice.as_bytes()).unwrap(); // `eprint!` would be captured.
    }
    found
}
