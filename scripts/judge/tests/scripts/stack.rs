//! The size of the stack is named after what may be an overflow, and after no other crash.

use crate::{has, stderr, stdout, verdicts, TestDir};

const ONE_MB: &str = "stack:    SWEA's is only 1 MB";

/// Each source crashes on SWEA, on the input 20000, and comes with whether the stack may be why.
fn assert_stack_is_named(tool: &'static str, file: &str, sources: &[(String, bool)]) {
    if !has(tool) {
        return;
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
            assert!(*is_named || !text.contains("the stack overflows"), "{source}\n{text}");
        }
    }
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
    ];
    assert_stack_is_named("g++", "a.cpp", &sources);
}

#[test]
fn in_java_and_python_an_overflow_is_an_exception() {
    let java =
        |body| format!("class Solution {{ public static void main(String[] a) {{ {body} }} }}");
    let sources = [(java("main(a);"), true), (java("a[0] = null;"), false)];
    assert_stack_is_named("javac", "a.java", &sources);
    let deep = "import sys\nsys.setrecursionlimit(10**6)\n\
        def deep(n): return n and deep(n - 1) + 1\nprint(deep(int(input())))";
    assert_stack_is_named("pypy3", "a.py", &[(deep.into(), true), ("[][0]".into(), false)]);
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
#[cfg(target_os = "linux")]
fn an_overflow_of_a_smaller_stack_than_the_sites_says_so() {
    let dir = verdicts::dir("stack-short");
    for (input, is_named) in [("recurse 90000", true), ("exit", false)] {
        dir.case("c/a", input, "0");
        let mut command = assert_cmd::Command::new("sh");
        command.args(["-c", r#"ulimit -s 65520 && exec "$0" 14226 puppet.rs --cases c"#]);
        command.arg(crate::root().join("scripts/run.sh")).current_dir(&dir.0);
        let text = stdout(&command.assert().code(1));
        assert_eq!(text.contains("this system allows only 64 MB"), is_named, "{text}");
    }
}
