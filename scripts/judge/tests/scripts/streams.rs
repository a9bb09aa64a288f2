//! With FILE, the verdict and the notes can be read wherever the answer goes.

use crate::{our, stdout, TestDir};
use assert_cmd::assert::{Assert, OutputAssertExt};
use predicates::str::contains;
use std::process::{Command, Stdio};

const DIFFERS: &str = "Note: the answer differs from c/a.out on line 1.";

fn dir(name: &str) -> TestDir {
    let dir = TestDir::new(name);
    dir.write("a.rs", our("scripts/judge/tests/scripts/puppet.rs"));
    dir
}

/// Nothing reads this run's stdout, as after `head` has had its line.
fn into_a_closed_pipe(dir: &TestDir, arguments: &str) -> Assert {
    let mut reader = Command::new("true").stdin(Stdio::piped()).spawn().unwrap();
    let pipe = reader.stdin.take().unwrap();
    reader.wait().unwrap();
    dir.process("run.sh", arguments).stdout(pipe).output().unwrap().assert()
}

#[test]
fn a_closed_pipe_changes_neither_the_report_nor_the_exit_code() {
    let dir = dir("closed-pipe");
    for (input, options, code, said) in [
        ("say 4", "", 0, DIFFERS),
        ("say 4", "--copy", 1, "WA: that is not the right answer"),
        ("say 4\\n\nexit", "", 1, "RE: exit code 7"),
        ("say 4\\n\nloop", "--time-limit 0.1", 1, "TLE: used more than"),
        ("say 4\\n\nreserve", "", 1, "MLE: needed more than"),
    ] {
        let arguments = format!("boj-1 a.rs c/a.in {options}");
        into_a_closed_pipe(dir.case("c/a", input, "3"), &arguments)
            .code(code)
            .stderr(contains(said));
    }
    dir.write("b.rs", "fn main() { std::process::exit(7) }");
    let run = into_a_closed_pipe(&dir, "14226 b.rs sample-3 --explain");
    run.code(1).stderr(contains("RE: exit code 7"));
}

#[test]
fn a_closed_pipe_still_ends_a_run_that_reports_into_it() {
    into_a_closed_pipe(&dir("closed-report"), "14226").code(2).stderr("");
}

#[test]
#[cfg(target_os = "linux")]
fn only_a_terminal_gets_a_missing_newline() {
    if !crate::has("script") {
        return;
    }
    let dir = dir("final-newline");
    dir.tool("judge", &format!("exec '{}/scripts/run.sh' \"$@\"", crate::CHECKOUT));
    for (input, answer) in [("say -1", "-1"), ("say -1\\n", "-1\n")] {
        dir.case("c/a", input, "3").run("boj-1 a.rs c/a.in").success().stdout(answer);
        let text = stdout(&dir.shell("script -qec 'judge boj-1 a.rs c/a.in' /dev/null").success());
        assert!(text.contains(&format!("-1\r\n{DIFFERS}")), "{text}");
    }
}

#[test]
fn the_programs_stderr_does_not_run_into_the_next_line() {
    let dir = dir("stderr-newline");
    dir.case("c/a", "1", "3");
    for (code, next) in [(0, DIFFERS), (7, "RE: exit code 7")] {
        let body = format!("eprint!(\"debug\"); println!(\"4\"); std::process::exit({code})");
        let run = dir.write("b.rs", format!("fn main() {{ {body} }}")).run("boj-1 b.rs c/a.in");
        run.stderr(contains(format!("debug\n{next}")));
    }
}
