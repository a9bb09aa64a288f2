//! Each verdict, and what is left after a program misbehaves.

use crate::{kill, our, stdout, TestDir};
use predicates::str::contains;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Stdio;
use std::{thread, time::Duration};

pub fn dir(name: &str) -> TestDir {
    let dir = TestDir::new(name);
    dir.write("puppet.rs", our("scripts/judge/tests/scripts/puppet.rs"));
    dir
}

/// Judges the puppet on one case, and checks the verdict, the exit code and the details.
fn assert_verdict(
    dir: &TestDir,
    arguments: &str,
    case: (&str, &str),
    verdict: &str,
    details: &[&str],
) {
    let run =
        dir.case("c/a", case.0, case.1).run(&format!("{arguments} --source puppet.rs --cases c"));
    let text = stdout(&run.code(i32::from(verdict != "AC")));
    assert!(
        text.contains(&format!("\n{verdict} ")) && text.contains(&format!(": 1 {verdict}\n")),
        "{text}"
    );
    for detail in details {
        assert!(text.contains(detail), "{detail} is not in\n{text}");
    }
}

#[test]
fn only_real_differences_are_wrong_answers() {
    let dir = dir("compare");
    let check =
        |input, verdict, details| assert_verdict(&dir, "2382", (input, "1\n2\n"), verdict, details);
    check(r"say 1\n2", "AC", &[" ms ", " MB "]);
    check("say 1 \\r\\n2\t\\r\\n\\n\\n", "AC", &[]);
    check("log noise\nsay 1\\n2", "AC", &[]);
    check(r"say 1\n3", "WA", &[r"say 1\n3", "line:     2", "expected: \"2\"", "got:      \"3\""]);
    check(r"say 1\n 2", "WA", &["got:      \" 2\""]);
    check(r"say \n1\n2", "WA", &["line:     1"]);
    check(r"say 1", "WA", &["got:      nothing"]);
    check(r"say 1\n2\n3", "WA", &["expected: nothing"]);
    check("log noise\nsay 2", "WA", &["noise 0\n", "noise 99999\n"]);
    check("say 1\\n\\_2", "WA", &[r"\u{a0}2"]);
    check("say \x1B[2J", "WA", &[r#"got:      "\u{1b}[2J""#]);
}

#[test]
fn limits_and_crashes_have_their_verdicts() {
    let dir = dir("limits");
    let check = |arguments, input, verdict, details| {
        assert_verdict(&dir, arguments, (input, "0"), verdict, details)
    };
    check("14226 --time-limit 0.1", "say 0\nsleep", "TLE", &["only waited", "more than 100ms"]);
    check("14226 --time-limit 0.1", "say 0\nloop", "TLE", &["more than 100ms of CPU time"]);
    check("14226 --time-limit 1", "say 0\nnap 1200", "AC", &[]); // As late as on a busy machine.
    check("2382 --time-limit 60", "eat", "MLE", &["more than 256 MB"]);
    check("2382", "reserve", "MLE", &["more than 256 MB"]); // It is refused, so never resident.
    check("2382 --time-limit 60", "flood", "WA", &["printed more than 8 MB"]);
    check("2382", "say 0\nlog last\nexit", "RE", &["exit code 7", "last 0\n", "last 99999"]);
    check("2382", "crash", "RE", &["signal: 11", "a bad memory access"]);
    check("2382", "abort", "RE", &["signal: 6"]);
    check("2382 --time-limit 60", "write big", "RE", &["signal: 25"]);
    assert!(!dir.0.join("big").exists());
    check("12886 --time-limit 60", "recurse 10000", "AC", &[]);
    check("boj-1 --limits 9,4", "recurse 5000", "AC", &[]); // Rust's extra 5 MB is stack too.
    check("2382", "recurse 1100", "RE", &["overflowed its stack"]);
    check("2382", "recurse 100", "AC", &[]);
}

#[test]
fn a_compile_error_shows_the_compilers_message() {
    let dir = TestDir::new("compile");
    dir.write("a.rs", "fn main() { nope() }").write("in", "2");
    dir.run("14226 --source a.rs").code(1).stdout(contains("CE  a.rs\nerror[E0425]"));
    dir.run("14226 in --source a.rs").code(1).stdout("").stderr(contains("nope"));
}

fn assert_nothing_is_left(record: &str) {
    let lines = Vec::from_iter(record.lines());
    assert!(!kill("0", lines[0]), "the program lives");
    // Only Linux can find a child that left the process group and outlived its parent.
    assert!(!kill("KILL", lines[1]) || !cfg!(target_os = "linux"), "its child lives");
    assert!(!Path::new(lines[2]).exists(), "its folder is left");
}

#[test]
fn nothing_outlives_a_run() {
    let dir = dir("children");
    let spawn = format!("spawn {}\nsay 0", dir.0.join("record").display());
    assert_verdict(&dir, "2382", (&spawn, "0"), "AC", &[]);
    assert_nothing_is_left(&dir.read("record"));

    dir.case("c/a", &format!("{spawn}\nsleep"), "0");
    // A script's `&` makes every descendant ignore SIGINT, and the judge respects that.
    let probe = std::process::Command::new("sh").args(["-c", "kill -s INT $$"]).status().unwrap();
    for (signal, number) in [("INT", 2), ("TERM", 15)].into_iter().skip(probe.success().into()) {
        let mut command = dir
            .write("record", "")
            .process("run.sh", "2382 --source puppet.rs --cases c --time-limit 60");
        let mut judge = command.stdout(Stdio::null()).spawn().unwrap();
        while dir.read("record").is_empty() && judge.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(5));
        }
        assert!(kill(signal, &judge.id().to_string()));
        assert_eq!(judge.wait().unwrap().signal(), Some(number));
        assert_nothing_is_left(&dir.read("record"));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_judge_needs_less_than_eight_times_the_size_of_a_wrong_output() {
    if !crate::has("python3") {
        return;
    }
    let dir = TestDir::new("long-output");
    let expected = "1\n".repeat(6_000_000);
    dir.case("c/a", "6000000", &expected).write("a.py", "print('2\\n' * int(input()))");
    let measure = "import resource, subprocess, sys\nsubprocess.run(sys.argv[1:])\n\
                   print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)";
    let mut command = assert_cmd::Command::new("python3");
    command.args(["-c", measure]).arg(crate::root().join("scripts/run.sh")).current_dir(&dir.0);
    let text = stdout(&command.args(["boj-1", "a.py", "--cases", "c"]).assert());
    let peak_kb: usize = text.lines().last().unwrap().parse().unwrap();
    assert!(text.contains("Failed: 1 WA") && peak_kb << 10 < 8 * expected.len(), "{text}");
}
