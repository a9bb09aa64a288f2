//! `--copy`.

use crate::{has, our, stderr, stdout, TestDir};
use predicates::str::contains;

#[test]
fn copy_uses_a_tool_that_works_or_else_prints() {
    let dir = TestDir::new("copy");
    dir.case("c/a", "2", "3").run("14226 c/a.in").success();
    let path = dir.bare_path();
    let run = |arguments| dir.script("run.sh", arguments).env("PATH", &path).assert();
    run("14226 --copy")
        .success()
        .stdout(our("boj-14226/src/main.rs"))
        .stderr(contains("pick Rust"));

    dir.tool("wl-copy", "exit 1").tool("xsel", "cat >clipboard");
    run("2382 --copy").success().stdout("").stderr(contains("with xsel. On SWEA, pick C++"));
    run("14226 --cases c --copy").code(1).stderr(contains("Nothing was copied"));
    assert_eq!(dir.read("clipboard"), our("swea-2382/submit.cpp"));
}

#[test]
fn without_a_clipboard_the_text_is_saved_alone_and_overwrites_nothing() {
    let dir = TestDir::new("no-clipboard");
    let source = "fn main() { print!(\"2\") }\n";
    dir.write("a.rs", source).case("c/a", "2", "2");
    let target = dir.own_target();
    for tool in ["pbcopy", "wl-copy", "xclip", "xsel", "clip.exe"] {
        dir.tool(tool, "exit 1");
    }
    let copy = || {
        let mut command = dir.script("run.sh", "14226 a.rs --cases c --copy");
        let run = command.env("CARGO_TARGET_DIR", &target).assert().success();
        assert!(stdout(&run).ends_with(source));
        stderr(&run).split_once("saved it as ").unwrap().1.lines().next().unwrap().to_string()
    };
    let first = copy();
    assert_eq!((dir.read(&first), copy()), (source.into(), first.clone()));
    dir.write(&first, "edited");
    assert_eq!((dir.read(&copy()), dir.read(&first)), (source.into(), "edited".into()));
}

#[test]
fn a_save_during_the_run_is_not_copied() {
    let dir = TestDir::new("saved-meanwhile");
    let save = format!("std::fs::write({:?}, \"unjudged\").unwrap()", dir.0.join("a.rs"));
    let source = format!("fn main() {{ {save}; print!(\"2\") }}");
    dir.case("c/a", "2", "2").tool("pbcopy", "cat >clipboard");
    for what in ["--cases c", "sample-1"] {
        dir.write("a.rs", &source).write("clipboard", "");
        dir.run(&format!("14226 a.rs {what} --copy")).success();
        assert_eq!((dir.read("a.rs"), dir.read("clipboard")), ("unjudged".into(), source.clone()));
    }
}

#[test]
fn the_answer_for_a_file_is_checked_wherever_it_is_known() {
    if !has("python3") {
        return;
    }
    let dir = TestDir::new("copy-file");
    dir.write("a.py", "print(input())").tool("pbcopy", "cat >clipboard").write("clipboard", "");
    dir.write("six.txt", "6")
        .case("far", "5000", "27")
        .write("input.txt", "a")
        .write("output.txt", "b");
    for arguments in [
        "14226 sample-3",
        "14226 six.txt",
        "14226 six.txt --explain",
        "14226 far.in",
        "boj-1 input.txt",
    ] {
        dir.run(&format!("{arguments} a.py")).success();
        let run = dir.run(&format!("{arguments} a.py --copy")).code(1);
        run.stderr(contains("expected: ")).stderr(contains("Nothing was copied"));
        assert_eq!(dir.read("clipboard"), "");
    }
    dir.run("14226 a.py sample-1 --copy").success().stdout("2\n");
    assert_eq!(dir.read("clipboard"), "print(input())");
    dir.run("boj-1 a.py six.txt --copy").success().stderr(contains("was not checked"));
}

#[test]
fn the_file_that_an_answer_was_checked_against_is_named() {
    let dir = TestDir::new("checked-against");
    dir.write("a.rs", crate::any_problem::ECHO)
        .tool("pbcopy", "cat >clipboard")
        .write("c/2.in", "2");
    for (expected, code) in [("3", 1), ("2", 0)] {
        let run = dir.write("c/3.out", expected).run("boj-1 a.rs c/2.in --copy");
        run.code(code).stderr(contains("the answer was checked against c/3.out.\n"));
    }
    assert!(!stderr(&dir.run("14226 a.rs c/2.in --copy").success()).contains("3.out"));
}

#[test]
fn with_a_file_a_copy_is_suggested_only_if_it_would_be_made() {
    if !has("python3") {
        return;
    }
    let dir = TestDir::new("suggested");
    dir.write("a.py", "print(\u{A0}input())").tool("pbcopy", "cat >clipboard");
    dir.case("right", "2", "2").case("wrong", "2", "3").write("six", "6");
    for (arguments, code) in
        [("boj-1 right.in", 0), ("boj-1 wrong.in", 1), ("boj-1 six", 0), ("14226 six", 1)]
    {
        let text = stderr(&dir.run(&format!("{arguments} a.py")).success());
        assert_eq!(text.contains("--copy"), code == 0, "{text}");
        dir.run(&format!("{arguments} a.py --copy")).code(code);
    }
}
