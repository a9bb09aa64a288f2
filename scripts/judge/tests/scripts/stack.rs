//! The size of the stack is named after what may be an overflow, and after no other crash.

use crate::{has, stderr, stdout, verdicts, TestDir, CHECKOUT};

const ONE_MB: &str =
    "stack:    SWEA's is only 1 MB; the cause may be a recursion that never ends, \
    one that is too deep, or a large local array\n";
const DEEP_PYTHON: &str = "def deep(n): return n and deep(n - 1) + 1\nprint(deep(int(input())))";

/// Each source crashes on SWEA, on the input 20000, and comes with whether the stack may be why.
/// Gives the reports.
fn assert_stack_is_named(
    tool: &'static str,
    file: &str,
    sources: &[(String, bool)],
) -> Vec<String> {
    let mut reports = Vec::new();
    if !has(tool) {
        return reports;
    }
    let dir = TestDir::new(&format!("stack-{file}"));
    dir.case("c/a", "20000", "20000");
    for (source, is_named) in sources {
        dir.write(file, source);
        let as_case = stdout(&dir.run(&format!("swea-1 {file} c")).code(1));
        let as_file = stderr(&dir.run(&format!("swea-1 {file} c/a.in")).code(1));
        assert!(as_case.contains("Failed: 1 RE"), "{as_case}");
        for text in [as_case, as_file] {
            assert_eq!(text.contains(ONE_MB), *is_named, "{source}\n{text}");
            assert!(*is_named || !text.contains("stack:"), "{source}\n{text}");
            assert!(*is_named || !text.contains("the stack overflows"), "{source}\n{text}");
            reports.push(text);
        }
    }
    reports
}

#[test]
fn in_cpp_an_overflow_is_a_bad_access_with_no_other_suspect() {
    let cpp = |body: &str| {
        let deep =
            "int deep(int n) { volatile int row[50] = {1}; return n ? deep(n - 1) + row[0] : 0; }";
        format!("#include <bits/stdc++.h>\n{deep}\nint main() {{ int n; std::cin >> n; {body} }}")
    };
    let sources = [
        (cpp("std::cout << deep(n);"), true),
        (cpp("volatile char big[4 << 20]; big[n] = 1; std::cout << big[n];"), true),
        (cpp("int* volatile none = nullptr; std::cout << *none;"), false),
        (cpp("std::cout << deep(3000); assert(n == 0);"), false),
        (cpp(r#"throw std::overflow_error("stack overflow");"#), false),
    ];
    assert_stack_is_named("g++", "a.cpp", &sources);
}

const CRASH: &str = "raise(SIGSEGV);";
/// Too much for SWEA's stack, whatever the compiler makes of the frame around it.
const LARGE_FRAME: &str = "volatile char big[4 << 20]; for (auto& byte : big) byte = 1;";

/// A source that does one thing in the optimised build, and another under the sanitizers.
fn by_build(optimised: &str, sanitized: &str) -> String {
    let body = format!("\n#ifdef __OPTIMIZE__\n{optimised}\n#else\n{sanitized}\n#endif\n");
    format!("#include <bits/stdc++.h>\nint main() {{ getchar(); {body} }}")
}

#[test]
#[cfg(target_os = "linux")] // Elsewhere the size of the stack is linked in.
fn after_a_clean_sanitized_run_an_overflow_is_a_crash_that_a_roomy_stack_cures() {
    let sources = [
        (by_build(&format!("{LARGE_FRAME} puts(\"20000\");"), ""), true),
        (by_build(&format!("{LARGE_FRAME} puts(\"a second bug\");"), ""), true),
        (by_build(&format!("{LARGE_FRAME} {CRASH}"), ""), false),
    ];
    assert_stack_is_named("g++", "frame.cpp", &sources);
}

#[test]
fn a_crash_on_any_stack_is_no_overflow_if_the_sanitized_run_ends_normally() {
    let sources = [(by_build(CRASH, ""), false), (by_build(CRASH, "return 3;"), true)];
    assert_stack_is_named("g++", "optimised.cpp", &sources);
}

#[test]
fn the_build_that_crashed_runs_again_only_if_that_can_change_the_report() {
    if !has("g++") {
        return;
    }
    let dir = TestDir::new("stack-reruns");
    dir.case("c/a", "1\n", "1");
    let log = dir.0.join("runs");
    let count = format!("std::filebuf b; b.open({log:?}, std::ios::app); b.sputc('.'); b.close();");
    for (command, crash, sanitized, runs) in [
        ("run swea-1", CRASH, "", 2),
        ("run swea-1", "abort();", "", 1),
        ("run swea-1", CRASH, LARGE_FRAME, 1),
        ("run swea-1", CRASH, "int* volatile none = 0; return *none;", 1),
        ("run boj-1", CRASH, "", 1),
        ("run boj-1 --limits 2,8", CRASH, "", 1),
        ("ulimit -s 8192 && run boj-1", CRASH, "", 1),
    ] {
        dir.write("runs", "").write("a.cpp", by_build(&format!("{count} {crash}"), sanitized));
        let line = command.replace("run", &format!("'{CHECKOUT}/scripts/run.sh' --source a.cpp"));
        let text = stdout(&dir.shell(&format!("{line} --cases c")).code(1));
        assert_eq!(dir.read("runs").len(), runs, "{command}: {crash} {sanitized}\n{text}");
    }
}

#[test]
fn without_the_sanitizers_any_bad_access_may_be_an_overflow() {
    if !has("g++") {
        return;
    }
    let dir = TestDir::new("stack-unsanitized");
    dir.tool("g++", r#"case $* in *-fsanitize*) exit 1 ;; esac; PATH=${PATH#*:} exec g++ "$@""#);
    dir.case("c/a", "1", "1").write("a.cpp", by_build(CRASH, ""));
    // A sanitized build from another test must not be reused.
    let run =
        dir.script("run.sh", "swea-1 a.cpp c").env("CARGO_TARGET_DIR", dir.own_target()).assert();
    assert!(stdout(&run).contains(ONE_MB), "{}", stdout(&run));
}

/// By default, a newer Clang keeps local arrays on a fake stack. This source turns that on for GCC,
/// and overflows unless it is in use.
#[test]
fn the_sanitizers_fake_stack_hides_no_overflow() {
    let source = r#"extern "C" void* __asan_get_current_fake_stack();
        extern "C" const char* __asan_default_options() { return "detect_stack_use_after_return=1"; }
        int main(int n, char**) {
            volatile char small[8] = {};
        #ifdef __SANITIZE_ADDRESS__
            if (__asan_get_current_fake_stack()) return small[n];
        #endif
            return *(volatile char*)__builtin_memset(__builtin_alloca(n << 21), 0, n << 21);
        }"#;
    // The run on a roomy stack would give `stack:` anyway, but only the sanitizers give a suspect.
    for report in assert_stack_is_named("g++", "fake.cpp", &[(source.into(), true)]) {
        assert!(report.contains("the stack overflows"), "{report}");
    }
}

#[test]
fn in_java_an_overflow_is_the_jvms_own_error() {
    let java =
        |body| format!("class Solution {{ public static void main(String[] a) {{ {body} }} }}");
    let sources = [
        (java("main(a);"), true),
        (java("try { main(a); } catch (Error e) { throw new RuntimeException(e); }"), true),
        (java("a[0] = null;"), false),
        (java(r#"throw new RuntimeException("stack overflow");"#), false),
        (java(r#"throw new RuntimeException("StackOverflowError");"#), false),
        (java(r#"throw new StackOverflowError("my stack is full");"#), false),
    ];
    assert_stack_is_named("javac", "a.java", &sources);
}

#[test]
fn in_python_an_overflow_is_a_bad_access_or_the_interpreters_own_words() {
    let from_3_14 =
        "raise RecursionError('Stack overflow (used 992 kB) while calling a Python object')";
    let raised_limit = format!("import sys\nsys.setrecursionlimit(10**6)\n{DEEP_PYTHON}");
    let sources = [
        (DEEP_PYTHON.into(), false),
        (raised_limit, true),
        (from_3_14.into(), true),
        ("raise RecursionError('Stack overflow')".into(), false),
        ("[][0]".into(), false),
        ("raise Exception('stack overflow')".into(), false),
        ("class StackOverflowError(Exception): pass\nraise StackOverflowError".into(), false),
    ];
    assert_stack_is_named("pypy3", "a.py", &sources);
}

#[test]
fn in_rust_an_overflow_is_an_abort() {
    let dir = verdicts::dir("stack-rust");
    for (input, is_named) in [("recurse 1100", true), ("abort", false)] {
        let text = stdout(&dir.case("c/a", input, "0").run("swea-1 puppet.rs c"));
        assert!(text.contains("in Rust, an overflowed stack"), "{text}");
        assert_eq!(text.contains("stack:"), is_named, "{text}");
    }
}

#[test]
fn sweas_stack_is_not_named_on_boj() {
    if !has("javac") {
        return;
    }
    // Java has the site's stack on every machine, so no line about a smaller one takes its place.
    let dir = TestDir::new("stack-boj");
    dir.write("a.java", "class Main { public static void main(String[] a) { main(a); } }");
    let text = stdout(&dir.case("c/a", "1", "1").run("boj-1 a.java c --time-limit 60").code(1));
    assert!(text.contains("Failed: 1 RE") && text.contains("StackOverflowError"), "{text}");
    assert!(!text.contains("stack:") && !text.contains("SWEA"), "{text}");
}

#[test]
#[cfg(target_os = "linux")]
fn an_overflow_of_a_smaller_stack_than_the_sites_says_so() {
    let dir = verdicts::dir("stack-short");
    let mut runs = vec![("puppet.rs", "recurse 90000", true), ("puppet.rs", "exit", false)];
    if has("python3") {
        dir.write("a.py", DEEP_PYTHON);
        runs.push(("a.py", "5000", false));
    }
    for (file, input, is_named) in runs {
        dir.case("c/a", input, "0");
        let mut command = assert_cmd::Command::new("sh");
        command.args(["-c", r#"ulimit -s 65520 && exec "$0" boj-1 "$1" --cases c"#]);
        command.arg(crate::root().join("scripts/run.sh")).arg(file).current_dir(&dir.0);
        let text = stdout(&command.assert().code(1));
        assert!(text.contains("Failed: 1 RE"), "{text}");
        assert_eq!(text.contains("this system allows only 64 MB"), is_named, "{text}");
    }
}
