//! A smoke test of `scripts/run.sh`. The judge's own tests are in `scripts/judge/tests`.
#![cfg(unix)]

use assert_cmd::Command;
use predicates::str::contains;

/// It judges the textbook example, so that a bug in a solution does not show here as well.
#[test]
fn the_script_builds_the_judge_and_judges_a_file() {
    let mut command = Command::new("sh");
    command.args(["../scripts/run.sh", "14226", "../boj-14226/examples/bfs_14226.rs"]);
    command.assert().success().stdout(contains("  sample-1\n")).stdout(contains("\nPassed: "));
}
