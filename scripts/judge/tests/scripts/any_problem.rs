//! A problem that the judge knows nothing about, and a new member.
//! The numbers are below 1000, so that no real problem that is added to the workspace can clash.

use crate::{has, our, stdout, TestDir};
use predicates::{prelude::*, str::contains};

pub const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

#[test]
fn the_prefix_picks_the_site_and_the_limits_are_assumed() {
    let dir = TestDir::new("limits-assumed");
    dir.write("a.rs", ECHO).case("c/a", "a", "a");
    for (arguments, heading) in [
        ("boj-97", "2 s, 512 MB (assumed"),
        ("SWEA-97/", "5 s, 256 MB (assumed"),
        ("boj-2382 --time-limit 3", "3 s, 512 MB (the memory is assumed"),
        ("boj-97 --time-limit 3 --memory-limit 64", "3 s, 64 MB\n"),
    ] {
        dir.run(&format!("{arguments} a.rs --cases c")).success().stdout(contains(heading));
    }
    dir.write("puppet.rs", our("scripts/judge/tests/scripts/puppet.rs")).case("c/a", "eat", "");
    let text = stdout(&dir.run("boj-97 puppet.rs --cases c --memory-limit 100").code(1));
    dir.paste_last_line(&text).code(1).stderr(contains("MLE: needed more than 100 MB"));
}

#[test]
fn any_text_reaches_the_program_and_is_compared() {
    let dir = TestDir::new("any-text");
    dir.write("a.rs", ECHO);
    let long = "0123456789\n".repeat(1 << 20);
    let texts = ["", "\n\n a  b \n\n\t*\n", "안녕 세상\n", "가\u{3000}나", "-1.5 x", &long];
    for (number, text) in texts.into_iter().enumerate() {
        dir.case(&format!("c/{number}"), text, text);
    }
    dir.run("boj-1 a.rs --cases c").success().stdout(contains("Passed: 6 AC"));
    dir.run("boj-1 a.rs c/1.in").success().stdout(texts[1].to_string());
    dir.write("d", "\u{FEFF}가\u{A0}\r\n\r\n b")
        .run("boj-1 a.rs d")
        .success()
        .stdout("가 \n\n b\n");

    dir.write("b.rs", "fn main() { print!(\"가\u{3000}나\") }").case("e/a", "", "가\u{3000}나");
    dir.run("boj-1 b.rs --cases e").success();
    dir.write("e/a.out", b"\xB0\xA1")
        .run("boj-1 b.rs --cases e")
        .code(1)
        .stdout(contains("save both as UTF-8"));
}

#[test]
fn a_failure_needs_nothing_that_the_problem_lacks() {
    let dir = TestDir::new("lacks");
    dir.write("a.rs", ECHO).write("c/input.txt", "*\n*\n").write("c/output.txt", "*\n *\n");
    let text = stdout(&dir.run("swea-54 a.rs --cases c").code(1));
    assert!(text.contains("expected: \" *\""), "{text}");
    for word in ["legal", "--explain", "stress.sh", "2 cases"] {
        assert!(!text.contains(word), "{text}");
    }
    dir.paste_last_line(&text).success().stdout("*\n*\n");
    for (script, arguments, need) in [
        ("run.sh", "a.rs c/input.txt --explain", "needs a textbook method"),
        ("stress.sh", "a.rs", "needs a textbook method"),
        ("bench.sh", "", "needs a textbook method"),
        ("run.sh", "a.rs", "save an input as mine/1.in"),
        ("run.sh", "--cases c", "name your own"),
        ("run.sh", "--copy", "name your own"),
    ] {
        dir.script(script, &format!("boj-97 {arguments}")).assert().code(2).stderr(contains(need));
    }
}

#[test]
fn the_suggested_copy_keeps_the_cases() {
    if has("python3") {
        let dir = TestDir::new("any-copy");
        dir.write("a.py", "print(open('input.txt').read())")
            .case("c/a", "a b", "a b")
            .tool("pbcopy", "cat >clipboard");
        let text = stdout(&dir.run("boj-1 a.py --cases c").success());
        dir.shell(text.lines().find(|line| line.ends_with("--copy")).unwrap()).success();
        assert_eq!(dir.read("clipboard"), "print(open(0).read())");
    }
}

/// Adds a member as the manual says: with a neighbour's manifest under a new name.
fn add_member(dir: &TestDir, member: &str, solution: &str) {
    let neighbour = if member.starts_with("boj-") { "boj-14226" } else { "swea-2382" };
    let manifest = our(&format!("{neighbour}/Cargo.toml")).replace(neighbour, member);
    dir.write(&format!("{member}/Cargo.toml"), manifest);
    dir.write(&format!("{member}/src/main.rs"), solution);
}

#[test]
fn a_new_member_needs_only_its_folder_and_its_cases() {
    let dir = TestDir::new("member");
    let solution = "fn main() {\n    let line = std::io::stdin().lines().next().unwrap().unwrap();\n    let sum: i32 = line.split(' ').map(|word| word.parse::<i32>().unwrap()).sum();\n    print!(\"{sum} \");\n}\n";
    dir.copy_checkout();
    for member in ["boj-10", "swea-11"] {
        add_member(&dir, member, solution);
        dir.case(&format!("testdata/{member}/one"), "\u{FEFF}1 2\r\n", "3\r\n");
    }
    let shell = |line: &str| dir.shell(&format!("CARGO_TARGET_DIR=target {line}"));
    let test = "cargo test --offline -p boj-10 -p swea-11 -- --include-ignored";
    shell(test).success().stdout(contains("every_case_passes ... ok").count(2));
    shell("scripts/run.sh")
        .success()
        .stdout(contains("== boj-10/src/main.rs").and(contains("== swea-11/")));
    shell("scripts/run.sh 10").success().stdout(contains("Passed: 1 AC"));
    shell("scripts/stress.sh 10").code(2);

    if has("g++") {
        dir.write("swea-11/submit.cpp", "int main() {}");
        shell(test).success();
        shell("scripts/run.sh 11").code(1).stdout(contains("1 AC, 1 WA"));
    }

    dir.case("testdata/boj-10/two", "2 2", "5");
    shell(test).failure().stdout(contains("case two, line 1\n  expected: \"5\""));
    shell("scripts/run.sh 10").code(1).stdout(contains("1 AC, 1 WA"));
}

#[test]
fn cargo_test_compares_a_new_members_output_as_the_judge_does() {
    let dir = TestDir::new("member-line-ends");
    dir.copy_checkout();
    let solution = r#"fn main() {
        let line = std::io::stdin().lines().next().unwrap().unwrap();
        let line = line.replace('/', "\n").replace('r', "\r");
        println!("{}", line.replace('z', "\x1A").replace('b', "\u{FEFF}"));
    }"#;
    add_member(&dir, "boj-10", solution);
    add_member(&dir, "swea-11", solution);
    for (member, expected, got, is_right) in [
        ("boj-10", "*\n*", "* /*   ", true),
        ("boj-10", "* \n*", "*/*", true),
        ("boj-10", "*\u{A0}\u{A0}\r\n*", "*  /*", true),
        ("boj-10", "*\n*", "*  /*", false),
        ("boj-10", "*  \n*", "*/*", false),
        ("boj-10", "*\n*", "*\t/*", false),
        ("boj-10", "*\n*", "*r/*", false),
        ("swea-11", "*\n*", "*  r/*", true),
        ("swea-11", "*", "b*", false),
        ("swea-11", "*", "*z", false),
        ("swea-11", &"*".repeat(300), "*", false),
    ] {
        dir.case(&format!("testdata/{member}/one"), got, expected);
        let shell = |line: &str| dir.shell(&format!("CARGO_TARGET_DIR=target {line} {member}"));
        let said = if is_right { "every_case_passes ... ok" } else { "case one, line 1\n" };
        shell("cargo test --offline -p")
            .code(if is_right { 0 } else { 101 })
            .stdout(contains(said));
        shell("scripts/run.sh").code(i32::from(!is_right));
    }
}

#[test]
fn cargo_test_ends_an_input_as_the_judge_does() {
    let dir = TestDir::new("member-input-end");
    dir.copy_checkout();
    let solution = r#"fn main() {
        println!("{:?}", std::io::read_to_string(std::io::stdin()).unwrap());
    }"#;
    for (member, given) in [("boj-10", r#""1\n2\n""#), ("swea-11", r#""1\n2""#)] {
        add_member(&dir, member, solution);
        dir.case(&format!("testdata/{member}/one"), "1\r\n2", given);
        let shell = |line: &str| dir.shell(&format!("CARGO_TARGET_DIR=target {line} {member}"));
        shell("cargo test --offline -p").success().stdout(contains("every_case_passes ... ok"));
        shell("scripts/run.sh").success();
    }
}

#[test]
fn the_pages_limits_get_the_languages_allowance() {
    if !has("python3") || !has("pypy3") || !has("javac") {
        return;
    }
    let dir = TestDir::new("page-limits");
    let java = "class Main { public static void main(String[] a) {} }";
    dir.write("a.rs", ECHO).write("a.py", "").write("a.java", java).case("c/a", "", "");
    for (arguments, limits) in [
        ("boj-1 a.rs", "1.5 s, 256 MB\n"),
        ("boj-1 a.java", "4 s, 528 MB\n"),
        ("boj-1 a.py", "6.5 s, 544 MB\n"),
        ("boj-1 a.py --language pypy3", "6.5 s, 640 MB\n"),
        ("boj-1 a.java --time-limit 3", "3 s, 528 MB\n"),
        ("boj-1 a.java --memory-limit 99", "4 s, 99 MB\n"),
        ("swea-1 a.py", "1.5 s, 256 MB\n"),
        ("14226 a.java", "4 s, 528 MB\n"),
    ] {
        let run = dir.run(&format!("{arguments} c --limits 1.5,256"));
        run.success().stdout(contains(format!(", {limits}")));
    }
    dir.case("c/a", "1", "2").run("boj-1 a.rs c").stdout(contains("with --limits SECONDS,MB)"));
    dir.run("boj-1 a.rs c --limits 1.5,256")
        .code(1)
        .stdout(contains("--limits 1.5,256 --cases c\n"));
}

#[test]
fn a_pages_notes_are_followed_by_this_run_and_the_next() {
    if !has("python3") {
        return;
    }
    let dir = TestDir::new("page-notes");
    dir.write("a.py", "print(input())").case("c/a", "1", "2");
    for (exact, page, limits, has_note) in [
        ("", "7.5 초 (추가 시간 없음), 512 MB", "7.5 s, 1056 MB", false),
        ("", "7.5 초\t512 MB (추가 메모리 없음)", "24.5 s, 512 MB", false),
        ("", "5 초 (하단 참고)\t8 MB (하단 참고)", "17 s, 33 MB", true),
        ("--time-limit 9", "7.5 초 (추가 시간 없음) (하단 참고) 512 MB", "9 s, 1056 MB", true),
        (
            "--time-limit 9 --memory-limit 99",
            "5 초 (하단 참고) 8 MB (추가 메모리 없음)",
            "9 s, 99 MB",
            false,
        ),
    ] {
        let mut command = dir.script("run.sh", &format!("boj-1 a.py c {exact} --limits"));
        let text = stdout(&command.arg(page).assert().code(1));
        let again = stdout(&dir.paste_last_line(&text).code(1));
        for text in [text, again] {
            assert!(text.contains(&format!(", {limits}\n")), "{text}");
            assert_eq!(text.contains("the foot of the page may give"), has_note, "{text}");
        }
    }
    for page in ["2 초 (참고), 8 MB", "1 초, 1 GB", "2", "1,0"] {
        let message = contains("as in 1,256 or").and(contains(format!("not \"{page}\"")));
        dir.script("run.sh", "boj-1 a.py c --limits").arg(page).assert().code(2).stderr(message);
    }
}
