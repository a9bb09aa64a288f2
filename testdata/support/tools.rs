//! The compilers and the limits that only some tests need.

use std::ffi::OsStr;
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

/// SWEA's limits, as arguments for `ulimit`.
pub const SMALL_STACK: [&str; 2] = ["-s", "1024"];
pub const SMALL_MEMORY: [&str; 2] = ["-v", "262144"];

/// Runs `program` under the limit on Linux, and without it elsewhere.
pub fn limited(program: impl AsRef<OsStr>, limit: [&str; 2]) -> Command {
    if !cfg!(target_os = "linux") {
        return Command::new(program);
    }
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit "$1" "$2" && exec "$0""#]).arg(program).args(limit);
    shell
}
