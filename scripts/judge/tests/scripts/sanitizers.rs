//! What the sanitizers and the warnings say about a C or C++ program.

use crate::{has, kill, stdout, TestDir};
use predicates::str::contains;
use std::{fs, process::Stdio, thread, time::Duration};

fn dir(name: &str) -> TestDir {
    let dir = TestDir::new(name);
    dir.case("c/one", "2\n", "2\n").tool("pbcopy", "cat >clipboard");
    dir
}

/// It prints its input `n`, after doing something on line 5.
fn cpp(line: &str) -> String {
    let start = "#include <cstdio>\n#include <cstdlib>\n#include <vector>";
    format!("{start}\nint main() {{ int n; scanf(\"%d\", &n);\n{line}\nprintf(\"%d\", n); }}")
}

#[test]
fn undefined_behaviour_is_a_warning_with_its_line_and_its_case() {
    if !has("g++") {
        return;
    }
    let dir = dir("undefined");
    let c = "#include <stdio.h>\nint a[2];\nint main(void) {\nint n; scanf(\"%d\", &n);\n\
        volatile int x = a[n];\nprintf(\"%d\", n); }";
    for (file, source, what) in [
        ("a.cpp", cpp("std::vector<int> v(n); v[n] = 1;"), "an index is past the end"),
        ("a.cpp", cpp("volatile int x = n * 2000000000;"), "signed integer overflow"),
        ("a.cpp", cpp("int* p = new int[n]; p[n] = 1;"), "an access is outside its array"),
        ("a.cpp", cpp("int* p = new int; delete p; delete p;"), "memory is freed twice"),
        ("a.c", c.into(), "index 2 out of bounds"),
    ] {
        let text =
            stdout(&dir.write(file, &source).run(&format!("boj-1 {file} c --copy")).success());
        let warning = format!("line 5: fix the undefined behaviour in the case \"one\": {what}");
        assert!(text.contains(&format!("Before you submit:\n  {warning}")), "{text}");
        assert!(text.ends_with("; the site may accept it all the same\nPassed: 1 AC\n"), "{text}");
        assert_eq!(dir.read("clipboard"), source);
    }
    dir.case("c/first", "1", "1").case("c/last", "30", "30");
    let text = stdout(&dir.run("boj-1 a.c c").success());
    assert!(text.matches("undefined").count() == 1 && text.contains("case \"one\""), "{text}");
}

#[test]
fn a_finding_after_a_failure_is_only_a_suspect() {
    if !has("g++") {
        return;
    }
    let dir = dir("suspect");
    let overflow = "volatile int x = n * 2000000000;";
    let undefined = "type 'int'; this undefined behaviour may be the cause";
    for (line, verdict, ending) in [
        (format!("{overflow} n++;"), "1 WA", undefined),
        (format!("{overflow} exit(3);"), "1 RE", undefined),
        (
            "int* p = new int; delete p; delete p; exit(3);".into(),
            "1 RE",
            "a.cpp:5: memory is freed twice; this undefined behaviour may be the cause",
        ),
        (
            "int* p = new int[9]; delete[] (p + n); exit(3);".into(),
            "1 RE",
            "malloc or new did not return; this undefined behaviour may be the cause",
        ),
        ("throw n;".into(), "1 RE", "the program aborts here; this may be the cause"),
    ] {
        let text = stdout(&dir.write("a.cpp", cpp(&line)).run("boj-1 a.cpp c").code(1));
        assert!(text.contains("suspect:  a.cpp:5: ") && !text.contains("cause:"), "{text}");
        assert!(text.contains(&format!("{ending}\nFailed: {verdict}")), "{text}");
    }
}

#[test]
fn an_unset_variable_gets_the_compilers_warning_after_a_failure() {
    let dir = dir("unset");
    dir.case("c/one", "2\n", "no number\n");
    for (compiler, body) in [
        ("g++", "int sum; while (std::cin >> n) sum += n;"),
        ("g++", "long long sum; while (std::cin >> n) sum += n;"),
        ("clang++", "int sum; while (std::cin >> n) sum += n;"),
        ("clang++", "int sum; while (std::cin >> n) if (n > 5) sum = n;"),
        ("clang++", "int sum; std::cin >> n; if (n > 5) sum = n;"),
    ] {
        if has(compiler) {
            let source =
                format!("#include <iostream>\nint main() {{ int n; {body} std::cout << sum; }}");
            dir.tool("g++", &format!(r#"PATH=${{PATH#*:}} exec {compiler} "$@""#));
            let text = stdout(&dir.write("a.cpp", source).run("boj-1 a.cpp c").code(1));
            let warning = text.lines().find(|line| line.starts_with("  warning:  a.cpp:2: "));
            let warning = warning.unwrap_or_default();
            assert!(warning.contains("sum") && warning.contains("uninitialized"), "{text}");
        }
    }
}

#[test]
fn a_warning_comes_after_the_suspect_and_may_be_harmless() {
    if has("g++") {
        let dir = dir("harmless");
        let source = cpp("volatile int x = n * 2000000000; n++;") + "\nint unused() {}";
        let text = stdout(&dir.write("a.cpp", source).run("boj-1 a.cpp c").code(1));
        assert!(text.contains("may be the cause\n  warning:  a.cpp:7: "), "{text}");
        assert!(text.contains("; this may be harmless\nFailed: "), "{text}");
    }
}

#[test]
#[ignore = "needs GCC 11; CI runs it"]
fn a_misused_container_is_named_on_gcc_11_as_on_later_ones() {
    let dir = dir("containers");
    let misuses = [
        ("v[v.size()];", "an index is past the end of a container"),
        ("v.back();", "an item is taken from an empty container"),
        ("std::queue<int>().front();", "an item is taken from an empty container"),
        ("*std::optional<int>();", "a rule of the standard library is broken"),
    ];
    let mut source = "#include <iostream>\n#include <optional>\n#include <queue>\n".to_string();
    source += "int main() { int n; std::cin >> n; std::vector<int> v;\n";
    for (line, (misuse, _)) in (5..).zip(misuses) {
        source += &format!("if (n == {line}) {misuse}\n");
    }
    dir.write("a.cpp", source + "std::cout << 2; }");
    for compiler in ["g++-11", "g++"] {
        dir.tool("g++", &format!(r#"PATH=${{PATH#*:}} exec {compiler} "$@""#));
        for (line, (_, what)) in (5..).zip(misuses) {
            let run =
                |expected| dir.case("c/one", &line.to_string(), expected).run("boj-1 a.cpp c");
            let warning =
                format!("line {line}: fix the undefined behaviour in the case \"one\": {what}");
            run("2").success().stdout(contains(warning));
            run("3").code(1).stdout(contains(format!("a.cpp:{line}: {what}; this undefined")));
        }
    }
}

#[test]
fn c_with_an_inline_function_is_checked() {
    if !has("gcc") {
        return;
    }
    let dir = dir("inline");
    for inline in ["inline", "__inline", "static inline", "extern inline"] {
        let source = format!(
            "#include <stdio.h>\nint a[2];\n{inline} void mark(int n) {{ a[n] = 1; }}\n\
            int main(void) {{ int n; scanf(\"%d\", &n); mark(n); printf(\"%d\", n); }}"
        );
        let run = dir.write("a.c", source).run("boj-1 a.c c").success();
        run.stdout(contains("line 3: fix the undefined behaviour"));
    }
}

#[test]
fn what_only_the_sanitizers_run_out_of_is_no_finding() {
    if !has("g++") {
        return;
    }
    let dir = dir("no-finding");
    let only_sanitized = |line| format!("#ifdef __SANITIZE_ADDRESS__\n{line}\n#endif");
    for line in [
        "void* volatile leak = malloc(9); leak = 0;".into(),
        "fputs(\"Main.cpp:5:1: runtime error: my own words\", stderr);".into(),
        only_sanitized("for (volatile int i = 0;;) i = 1;"),
        only_sanitized("main();"),
        only_sanitized("volatile char big[1 << 28]; big[1 << 27] = 1;"),
        only_sanitized("new char[1ULL << 50];"),
        only_sanitized("throw std::bad_alloc();"),
    ] {
        let text =
            stdout(&dir.write("a.cpp", cpp(&line)).run("swea-1 a.cpp c").success().stderr(""));
        assert_eq!(text.lines().count(), 3, "{line}\n{text}");
    }
}

/// Whether a passing run names undefined behaviour, and how often it compiled the source with the
/// sanitizers. The compiler runs `first` before any build that has them.
fn sanitized_builds(dir: &TestDir, arguments: &str, first: &str) -> (bool, usize) {
    let count = format!("grep -q scanf Main.cpp && echo >>'{}'", dir.0.join("log").display());
    let real = r#"PATH=${PATH#*:} exec g++ "$@""#;
    dir.tool("g++", &format!("case \"$*\" in *sanitize*) {count}; {first} ;; esac; {real}"));
    let mut command = dir.write("log", "").script("run.sh", arguments);
    let run = command.env("CARGO_TARGET_DIR", dir.own_target()).assert().success().stderr("");
    (stdout(&run).contains("undefined"), dir.read("log").len())
}

#[test]
fn the_sanitized_build_is_made_once_and_only_where_it_can_help() {
    if !has("g++") {
        return;
    }
    let dir = dir("builds");
    dir.write("a.cpp", cpp("std::vector<int> v(n); v[n] = 1;"));
    let run = |arguments, first| sanitized_builds(&dir, arguments, first);
    assert_eq!(run("boj-1 a.cpp c", "exit 1"), (false, 0));
    assert_eq!(run("boj-1 a.cpp c/one.in", ""), (false, 0));
    for accident in [
        "kill $$",
        "echo 'g++: fatal error: Killed signal terminated program cc1plus' >&2 && exit 1",
        "echo 'ld: final link failed: No space left on device' >&2 && exit 1",
    ] {
        let first = format!("grep -q scanf Main.cpp && {accident}");
        assert!(!sanitized_builds(&dir, "boj-1 a.cpp c", &first).0);
    }
    assert_eq!(run("boj-1 a.cpp c", ""), (true, 1));
    assert_eq!(run("boj-1 a.cpp c", ""), (true, 0));
    dir.case("d/a", "1 5 1 0", "#1 0");
    assert_eq!(run("2382 d", "echo >>../../../log"), (false, 0));
}

#[test]
fn a_source_that_links_only_when_optimised_is_tried_once() {
    if !has("g++") {
        return;
    }
    let dir = dir("unlinked");
    let member = "struct Sum { static const int MOST = 9; };\n".to_string();
    dir.write("a.cpp", member + &cpp("n = std::min(n, Sum::MOST);"));
    assert_eq!(sanitized_builds(&dir, "boj-1 a.cpp c", ""), (false, 1));
    assert_eq!(sanitized_builds(&dir, "boj-1 a.cpp c", ""), (false, 0));
}

#[test]
fn sanitizers_that_do_not_start_are_tried_once_and_not_used() {
    if !has("g++") {
        return;
    }
    for (index, start) in ["while :; do :; done", "exec sleep 600", "exit 1"].iter().enumerate() {
        let dir = dir(&format!("no-start-{index}"));
        let starts = dir.0.join("starts");
        dir.tool("broken", &format!("echo >>'{}'; {start}", starts.display()));
        let build = format!("exec cp '{}' Main", dir.0.join("bin/broken").display());
        dir.write("a.cpp", cpp("std::vector<int> v(n); v[n] = 1;")).write("starts", "");
        assert_eq!(sanitized_builds(&dir, "swea-1 a.cpp c", &build), (false, 0));
        assert_eq!(dir.read("starts").len(), 1);

        let mut crash = dir.write("b.cpp", cpp("abort();")).script("run.sh", "swea-1 b.cpp c");
        crash.env("CARGO_TARGET_DIR", dir.own_target()).assert().code(1).stdout(contains("1 RE"));
        assert_eq!((dir.read("starts").len(), dir.read("log").len()), (2, 0));
    }
}

#[test]
fn stopping_the_judge_ends_both_builds() {
    if !has("g++") {
        return;
    }
    let dir = dir("both-builds");
    let wait = format!("echo $$ >>'{}'; exec sleep 600", dir.0.join("ids").display());
    let hang = format!("if grep -q scanf Main.cpp; then {wait}; fi");
    dir.tool(
        "g++",
        &format!(r#"case "$*" in *Main*) {hang} ;; esac; PATH=${{PATH#*:}} exec g++ "$@""#),
    );
    let mut command =
        dir.write("ids", "").write("a.cpp", cpp("")).process("run.sh", "boj-1 a.cpp c");
    let mut judge =
        command.env("CARGO_TARGET_DIR", dir.own_target()).stdout(Stdio::null()).spawn().unwrap();
    while dir.read("ids").lines().count() < 2 && judge.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(5));
    }
    assert!(kill("TERM", &judge.id().to_string()) && !judge.wait().unwrap().success());
    assert!(dir.read("ids").lines().all(|id| !kill("KILL", id)));
    let mut left = fs::read_dir(dir.own_target().join("judge")).unwrap().flatten();
    assert!(left.all(|entry| !entry.file_name().to_string_lossy().starts_with("scratch-")));
    assert_eq!(sanitized_builds(&dir, "boj-1 a.cpp c", ""), (false, 1));
}
