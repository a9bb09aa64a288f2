//! A case file that changes during a run keeps an old copy, however it was changed.

use crate::{has, kill, stderr, stdout, TestDir};
use std::{fs, process::Stdio, thread, time::Duration};

const INPUT: &str = "\u{FEFF}6\r\n";
const OUTPUT: &str = "\u{FEFF}5 \r\n";

/// One case, and a program that does something in its folder once it has read `n`.
fn dir(name: &str, action: &str) -> TestDir {
    let dir = TestDir::new(name);
    let folder = dir.0.join("c");
    let start = format!("from pathlib import Path\nc = Path({folder:?})\nn = input()");
    dir.write("a.py", format!("{start}\n{action}\nprint(n)"));
    dir.write("c/input.txt", INPUT).write("c/output.txt", OUTPUT);
    dir
}

fn command(dir: &TestDir, script: &str, arguments: &str) -> std::process::Command {
    let mut command = dir.process(script, arguments);
    command.env("CARGO_TARGET_DIR", dir.own_target());
    command
}

fn run(dir: &TestDir, script: &str, arguments: &str) -> assert_cmd::assert::Assert {
    assert_cmd::Command::from_std(command(dir, script, arguments)).assert()
}

/// Where a report says, once, that the old copy is.
fn old_copy(report: &str, change: &str) -> String {
    let warning = format!("Warning: {change} during this run. Its old copy is ");
    assert_eq!(report.matches(&warning).count(), 1, "{report}");
    report.split_once(&warning).unwrap().1.lines().next().unwrap().into()
}

#[test]
fn each_command_saves_the_exact_bytes_and_writes_nothing_back() {
    if !has("python3") {
        return;
    }
    let action = "(c / 'output.txt').write_text(n); (c / 'input.txt').unlink(True)";
    for (script, arguments, code, report) in [
        ("run.sh", "boj-1 a.py c", 1, stdout as fn(&_) -> _),
        ("run.sh", "boj-1 a.py c/input.txt", 0, stderr),
        ("run.sh", "14226 a.py c/input.txt --copy", 1, stderr),
        ("stress.sh", "14226 a.py c --save found", 1, stdout),
    ] {
        let dir = dir("changed", action);
        let text = report(&run(&dir, script, arguments).code(code));
        assert_eq!(dir.read(&old_copy(&text, "c/output.txt changed")), OUTPUT);
        assert_eq!(dir.read(&old_copy(&text, "c/input.txt disappeared")), INPUT);
        assert!(dir.read("c/output.txt") == "6" && !dir.0.join("c/input.txt").exists());
    }
}

#[test]
fn an_earlier_copy_stays_and_the_same_bytes_are_no_change() {
    if !has("python3") {
        return;
    }
    let dir = dir("earlier", "(c / 'output.txt').write_text(n)");
    let report = |code| stdout(&run(&dir, "run.sh", "boj-1 a.py c").code(code));
    let first = old_copy(&report(1), "c/output.txt changed");
    assert_eq!(report(0).lines().count(), 3);
    dir.write("c/output.txt", "7");
    let second = old_copy(&report(1), "c/output.txt changed");
    assert_eq!([dir.read(&first), dir.read(&second)], [OUTPUT, "7"]);
}

#[test]
fn an_answer_that_the_shell_saves_beside_the_input_is_no_change() {
    if has("python3") {
        let dir = dir("shell", "");
        let mut command = command(&dir, "run.sh", "boj-1 a.py c/input.txt");
        command.stdout(fs::File::create(dir.0.join("c/output.txt")).unwrap());
        assert_eq!(String::from_utf8(command.output().unwrap().stderr).unwrap(), "");
        assert_eq!(dir.read("c/output.txt"), "6\n");
    }
}

/// The large file makes a check so slow that none is due after the second run.
#[test]
fn a_late_change_is_seen_at_the_end_and_when_the_judge_is_stopped() {
    if !has("python3") {
        return;
    }
    for ending in ["0", "__import__('time').sleep(600)"] {
        let dir = dir("late", &format!("if n == '6': (c / 'a.out').write_text(''); {ending}"));
        dir.case("c/a", "1", "1").write("c/output.txt", format!("6{}", " ".repeat(30 << 20)));
        let judge = command(&dir, "run.sh", "boj-1 a.py c").stdout(Stdio::piped()).spawn();
        let mut judge = judge.unwrap();
        if ending != "0" {
            while dir.read("c/a.out") == "1" && judge.try_wait().unwrap().is_none() {
                thread::sleep(Duration::from_millis(5));
            }
            assert!(kill("TERM", &judge.id().to_string()));
        }
        let text = String::from_utf8(judge.wait_with_output().unwrap().stdout).unwrap();
        assert_eq!(dir.read(&old_copy(&text, "c/a.out changed")), "1");
        assert_eq!(text.ends_with("Passed: 2 AC\n"), ending == "0", "{text}");
    }
}
