//! The arguments of `run.sh`.

use crate::{our, stdout, TestDir, CHECKOUT};
use predicates::{prelude::*, str::contains};
use std::os::unix::{fs::symlink, io::OwnedFd, net::UnixStream};
use std::time::Duration;

#[test]
fn a_plain_run_judges_every_submission_without_colour() {
    let text = stdout(&TestDir::new("plain").run("").success().stderr(""));
    for part in ["boj-14226/src/main.rs", "boj-12886/src/main.rs", "submit.cpp", "invalid/empty"] {
        assert!(text.contains(part), "{part} is not in\n{text}");
    }
    let accepted = text.lines().filter(|line| line.starts_with("AC ")).count();
    assert!(text.ends_with(&format!("Passed: {accepted} AC\n")) && !text.contains('\x1B'));
}

#[test]
fn one_input_gives_only_its_answer() {
    let dir = TestDir::new("answer");
    dir.write("입력.txt", "18\r\n").run("boj-14226 입력.txt").success().stdout("8\n").stderr("");
    let piped = |input: &str| dir.script("run.sh", "12886 -").write_stdin(input).assert();
    piped("10 15 35").success().stdout("1\n");
    piped("10 15").code(1).stdout("").stderr(our("testdata/boj-12886/invalid/truncated.err"));
    dir.run("14226 /dev/zero").code(2).stderr(contains("over 64 MiB"));
    dir.write("long", "2".repeat(2 << 20)).run("14226 long").code(1).stderr(contains("1 MiB"));
}

#[test]
fn our_solutions_get_utf16_and_ctrl_z_files_decoded() {
    let dir = TestDir::new("decoded");
    for sample in ["boj-14226/sample-4", "boj-12886/sample-1", "swea-2382/sample"] {
        let member = sample.split_once('/').unwrap().0;
        let input = our(&format!("testdata/{sample}.in")).replace('\n', "\r\n");
        let output = our(&format!("testdata/{sample}.out"));
        let units: Vec<_> = format!("\u{FEFF}{input}").encode_utf16().collect();
        let forms: [(&str, Vec<u8>); 3] = [
            ("utf16-le", units.iter().flat_map(|unit| unit.to_le_bytes()).collect()),
            ("utf16-be", units.iter().flat_map(|unit| unit.to_be_bytes()).collect()),
            ("ctrl-z", (input + "\x1A").into()),
        ];
        for (form, bytes) in forms {
            let case = format!("{member}/{form}");
            dir.write(&format!("{case}.in"), bytes).write(&format!("{case}.out"), &output);
            dir.run(&format!("{member} {case}.in")).success().stdout(output.clone()).stderr("");
            dir.run(&format!("{member} {case}.in --explain")).success().stderr("");
        }
        dir.run(&format!("{member} --cases {member}")).success().stdout(contains("  ctrl-z\n"));
    }
}

#[test]
fn wrong_usage_exits_2_and_says_how_to_fix_it() {
    let dir = TestDir::new("usage");
    dir.write("lone/a.in", "2").write("none/notes.txt", "").write("a.go", "");
    dir.write("main.js", "const a = 1;").write("a.rs", "").write("a.py", "");
    for (arguments, advice) in [
        ("10", "write boj-10 or swea-10"),
        ("2382 --fast", "unknown option --fast"),
        ("2382 --source", "--source needs a value"),
        ("2382 --source --copy", "--source needs a value"),
        ("--source a.py", "name a problem"),
        ("2382 --source a.go", "not a .rs, .cpp, .c, .java or .py"),
        ("14226 main.js", "Rust, C++, C, Java and Python"),
        ("14226 a.go", "Rust, C++, C, Java and Python"),
        ("14226 a.rs --language pypy3", "BOJ offers rust2021, rust2018, rust2024\n"),
        ("2382 a.rs --language c++14", "SWEA offers nothing\n"),
        ("2382 a.py --language python3", "SWEA offers pypy3\n"),
        ("14226 --language java8", "needs your SOURCE"),
        ("14226 --memory-limit 0", "expects a number"),
        ("14226 --limits 1", "expects SECONDS,MB"),
        ("14226 --limits 1ms,256", "expects SECONDS,MB"),
        ("14226 --limits 1,0", "expects SECONDS,MB"),
        ("14226 --tolerance nan", "expects a number"),
        ("14226 --tolerance -1", "expects a number"),
        ("usaco-1", "boj-NUMBER or swea-NUMBER"),
        ("boj-../a", "unknown problem"),
        ("2382 --source gone.rs", "cannot read gone.rs"),
        ("2382 gone.txt", "cannot read gone.txt"),
        ("2382 a b", "unexpected argument"),
        ("2382 a --cases lone", "not both"),
        ("2382 --explain", "needs a problem and an input"),
        ("2382 --time-limit nan", "expects a number"),
        ("2382 --time-limit=0", "expects a number"),
        ("2382 --cases lone", "add a.out"),
        ("2382 --cases none", "has no cases"),
        ("2382 --cases gone", "cannot read gone"),
    ] {
        dir.run(arguments).code(2).stdout("").stderr(contains(advice));
    }
    dir.run("2382 --help").success().stdout(contains("--time-limit"));
}

#[test]
fn other_cases_may_be_named_as_swea_or_other_tools_name_them() {
    let dir = TestDir::new("cases");
    let (input, output) = (our("testdata/swea-2382/sample.in"), "\u{FEFF}#1 145 \r\n\r\n");
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    dir.write("c/sample_input.txt", &input).write("c/sample_output.txt", output);
    dir.write("c/input.txt", utf16(&format!("\u{FEFF}{input}")))
        .write("c/output.txt", utf16(output));
    dir.case("c/v1.2", &input, output).write("c/a.out", "").write("c/._v1.2.in", "");
    let names = contains("  sample_input\n").and(contains("  input\n")).and(contains("  v1.2\n"));
    dir.run("2382 --cases c").success().stdout(names);
}

#[test]
fn a_users_source_is_run_only_on_legal_cases() {
    let dir = TestDir::new("legal");
    dir.write("bfs.rs", our("boj-14226/examples/bfs_14226.rs"));
    let only_legal = contains("extended/").not().and(contains("invalid/").not());
    dir.run("14226 --source bfs.rs").success().stdout(only_legal.and(contains("needs-delete")));
}

#[test]
fn case_names_may_be_in_any_case_or_end_in_notepads_txt() {
    let dir = TestDir::new("names");
    for (input, output) in [("B.IN", "B.OUT"), ("Input.txt", "output.txt"), ("c.in.txt", "c.out")] {
        dir.write(&format!("c/{input}"), "2").write(&format!("c/{output}"), "2");
    }
    dir.write("c/D.IN", "2").write("c/test1.txt", "2");
    let left_out = contains("D.IN has no expected output").and(contains("test1.txt is not read"));
    dir.run("14226 --cases c").success().stdout(left_out.and(contains("Passed: 3 AC")));
}

#[test]
fn a_source_or_a_stored_case_may_stand_in_files_place() {
    let dir = TestDir::new("place");
    dir.write("a.rs", "fn main() { print!(\"mine\") }").write("numbers.py", "18");
    dir.run("14226 a.rs").code(1).stdout(contains("got:      \"mine\""));
    dir.run("14226 a.rs sample-4").success().stdout("mine");
    dir.run("14226 numbers.py").success().stdout("8\n");
    dir.run("14226 sample-4").success().stdout("8\n");
    dir.write("sample-4", "2").run("14226 sample-4").success().stdout("2\n");
}

#[test]
fn scripts_work_through_sh_and_links_and_build_in_cargos_target() {
    let dir = TestDir::new("links");
    dir.write("bin/in", "18");
    symlink(format!("../{CHECKOUT}/scripts/run.sh"), dir.0.join("bin/judge")).unwrap();
    symlink(dir.0.join("bin/judge"), dir.0.join("again")).unwrap();
    let target = dir.own_target();
    let mut command = assert_cmd::Command::new("sh");
    command.args(["again", "14226", "bin/in"]).current_dir(&dir.0);
    command.env("CARGO_TARGET_DIR", target.file_name().unwrap()).assert().success().stdout("8\n");
    let mut built = std::fs::read_dir(target.join("judge")).unwrap().flatten();
    assert!(built.any(|entry| entry.path().join("Main").exists()));
}

#[test]
fn a_missing_compiler_is_an_error_but_only_skips_submit_cpp() {
    let dir = TestDir::new("missing");
    dir.case("c/a", "1 5 1 0", "#1 0").write("a.cpp", "").run("2382 c/a.in").success();
    let path = dir.bare_path();
    let run = |arguments| dir.script("run.sh", arguments).env("PATH", &path).assert();
    run("2382 --source a.cpp").code(2).stderr(contains("g++ or clang++ is missing; install"));
    run("2382 --cases c").success().stdout(contains("SKIPPED swea-2382/submit.cpp"));
}

#[test]
fn runs_at_once_do_not_disturb_each_other() {
    let dir = TestDir::new("together");
    let unbuilt = |answer| format!("fn main() {{ print!(\"{answer}\") }} // {:?}", dir.0);
    dir.write("a.rs", unbuilt("a")).write("b.rs", unbuilt("b"));
    std::thread::scope(|scope| {
        for name in ["a", "a", "b"] {
            let mut command = dir.script("run.sh", &format!("14226 - --source {name}.rs"));
            scope.spawn(move || command.assert().success().stdout(name));
        }
    });
}

#[test]
fn a_change_to_a_source_at_any_depth_rebuilds_the_judge() {
    let dir = TestDir::new("checksum");
    for file in ["scripts/run.sh", "scripts/judge/launch.sh"] {
        dir.write(file, our(file));
    }
    // This compiler's every output is a program that does nothing.
    dir.tool(
        "rustc",
        r#"while [ "$1" != -o ]; do shift; done; echo '#!/bin/sh' >"$2"; chmod +x "$2""#,
    );
    for (text, builds) in [("old", 1), ("old", 1), ("new", 2)] {
        dir.write("scripts/judge/src/a/b/c/deep.rs", text);
        dir.shell("CARGO_TARGET_DIR=out sh scripts/run.sh").success();
        assert_eq!(std::fs::read_dir(dir.0.join("out/judge")).unwrap().count(), builds);
    }
}

#[test]
fn wrong_usage_is_refused_without_waiting_for_stdin() {
    let dir = TestDir::new("no-wait");
    dir.write("a.rs", "");
    for arguments in ["boj-1 a.rs - --explain", "boj-1 -", "14226 gone.rs - --explain"] {
        let (stdin, _kept_open) = UnixStream::pair().unwrap();
        stdin.set_read_timeout(Some(Duration::from_secs(20))).unwrap(); // Only so that a wait ends.
        let run = dir.process("run.sh", arguments).stdin(OwnedFd::from(stdin)).output().unwrap();
        let text = String::from_utf8(run.stderr).unwrap();
        assert!(run.status.code() == Some(2) && !text.contains("cannot read -"), "{text}");
    }
}
