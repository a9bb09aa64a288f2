//! What only the tests need.

use super::{output::first_wrong_line, text::readings};
use std::ffi::OsStr;
use std::fmt::Debug;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::Command;

/// The first of `tools` that is installed. With none, `what` is skipped.
pub fn find_or_skip(tools: &[&'static str], what: &str) -> Option<&'static str> {
    let works = |tool: &&str| {
        let flag = if *tool == "javac" { "-version" } else { "--version" };
        Command::new(tool).arg(flag).output().map_or(false, |run| run.status.success())
    };
    let found = tools.iter().copied().find(works);
    if found.is_none() {
        skip(what, &format!("install {} to test it", tools.join(" or ")));
    }
    found
}

/// Says that `what` is not tested. That is a failure if `NO_SKIPS` is set, as it is in CI.
pub fn skip(what: &str, why: &str) {
    let notice = format!("SKIPPED {what}: {why}\n");
    assert!(std::env::var_os("NO_SKIPS").is_none(), "NO_SKIPS is set: {notice}");
    io::stderr().write_all(notice.as_bytes()).unwrap(); // `eprint!` would be captured.
}

/// SWEA's limits, as arguments for `ulimit`.
pub const SMALL_STACK: [&str; 2] = ["-s", "1024"];
pub const SMALL_MEMORY: [&str; 2] = ["-v", "262144"];

/// Runs `program` under the limit on Linux, and elsewhere without it, with a notice.
pub fn limited(program: impl AsRef<OsStr>, limit: [&str; 2]) -> Command {
    if !cfg!(target_os = "linux") {
        skip(&format!("ulimit {}", limit.join(" ")), "the limit is tested only on Linux");
        return Command::new(program);
    }
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit "$1" "$2" && exec "$0""#]).arg(program).args(limit);
    shell
}

/// The member's example that is named after its problem, as `bfs_14226.rs` is.
pub fn textbook_example() -> Option<PathBuf> {
    let ending = format!("_{}.rs", env!("CARGO_PKG_NAME").rsplit('-').next()?);
    let mut examples = std::fs::read_dir("examples").ok()?.map(|entry| entry.unwrap().path());
    examples.find(|path| path.to_string_lossy().ends_with(&ending))
}

/// The index of the first line that a member gets wrong. A line may end as the member's site allows,
/// but a line break may not move, as some of BOJ's problems reject that.
pub fn wrong_line(expected: &str, output: &str) -> Option<usize> {
    let is_boj = env!("CARGO_PKG_NAME").starts_with("boj-");
    let mut latest = 0;
    for expected in readings(expected) {
        latest = latest.max(first_wrong_line(&expected, output, is_boj, |a, b| a == b)?);
    }
    Some(latest)
}

#[track_caller]
pub fn assert_answer<T: PartialEq + Debug>(case: impl Debug, expected: T, got: T) {
    assert!(got == expected, "case {case:?}\n  expected: {expected:?}\n  got:      {got:?}");
}
