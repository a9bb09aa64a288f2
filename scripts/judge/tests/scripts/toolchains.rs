//! The site's menu of languages, and compilers that differ from the site's.

use crate::{has, stdout, TestDir};
use predicates::{prelude::*, str::contains};

fn dir(name: &str) -> TestDir {
    let dir = TestDir::new(name);
    dir.case("c/a", "2\n", "2\n").tool("pbcopy", "cat >clipboard");
    dir
}

#[test]
fn a_compile_error_leads_to_an_entry_that_compiles() {
    let dir = dir("entries");
    let java = "class Main { public static void main(String[] a) {\nSystem.out.print(switch (0) { default -> 2; }); } }";
    let cpp = "#include <cstdio>\nint concept = 2;\nint main() { printf(\"%d\", concept); }";
    for (tool, file, source, name, label) in
        [("g++", "a.cpp", cpp, "c++17", "C++17"), ("javac", "a.java", java, "java15", "Java 15")]
    {
        if has(tool) {
            let text = stdout(
                &dir.write(file, source).run(&format!("14226 {file} --cases c --copy")).code(1),
            );
            assert!(text.contains(&format!("--language {name} ")), "{text}");
            let run = dir.paste_last_line(&text).success();
            run.stdout(contains(format!("== {label}, ")))
                .stderr(contains(format!("pick {label}.")));
            let next = contains(format!("stress.sh' 14226 --source {file} --language {name}"));
            dir.script("stress.sh", &format!("14226 {file}")).assert().code(1).stdout(next);
            dir.write(file, "oops")
                .run(&format!("14226 {file}"))
                .code(1)
                .stdout(contains("--language").not());
        }
    }
}

#[test]
fn a_time_out_on_cpython_leads_to_pypy() {
    if !has("python3") || !has("pypy3") {
        return;
    }
    let dir = dir("pypy");
    dir.write(
        "a.py",
        "import platform\nwhile platform.python_implementation() != 'PyPy': pass\nprint(input())",
    );
    let text = stdout(&dir.run("14226 a.py --cases c --time-limit 1").code(1));
    dir.paste_last_line(&text).success().stdout(contains("Python (PyPy3), 1 s, 1152 MB"));
    let run = dir.script("stress.sh", "14226 a.py --time-limit 1 --save d").assert().code(1);
    dir.paste_last_line(&stdout(&run)).success();
    dir.tool("pypy3", "exit 1");
    dir.run("14226 a.py --language pypy3").code(2).stderr(contains("pypy3 is missing"));
}

#[test]
fn an_old_compiler_uses_its_newest_standard() {
    if !has("g++") {
        return;
    }
    let dir = dir("old");
    let refuses =
        r#"case "$*" in *++2a* | *++20* | *++17*) exit 1 ;; esac; PATH=${PATH#*:} exec g++ "$@""#;
    dir.tool("g++", refuses).write(
        "a.cpp",
        "#include <cstdio>\nint main() { getchar(); printf(\"%ld\", __cplusplus); }",
    );
    let note = contains("C++14 stands in for the site's C++20");
    dir.run("14226 a.cpp c/a.in").success().stdout("201402").stderr(note);
    dir.run("2382 a.cpp c/a.in").success().stderr("");
}

#[test]
fn c_that_gcc_10_only_warns_about_compiles() {
    if !has("gcc") || !has("clang") {
        return;
    }
    let dir = dir("permissive");
    let gcc_14 = r#"case "$*" in
        --version) echo "gcc 14" ;;
        *-dM*) echo '#define __GNUC__ 14' ;;
        *-fpermissive*) PATH=${PATH#*:} exec gcc "$@" ;;
        *) exit 1 ;;
    esac"#;
    let clang_16 = r#"exec clang -Werror=implicit-function-declaration -Werror=implicit-int "$@""#;
    dir.write("a.c", "main() { putchar(two()); }\nint two() { return '2'; }");
    for compiler in [gcc_14, clang_16] {
        dir.tool("gcc", compiler).run("14226 a.c --cases c").success();
    }
}

#[test]
fn a_newer_rust_gets_a_note_unless_the_file_is_ours() {
    let dir = dir("rust");
    dir.write("a.rs", "fn main() { print!(\"2\") }");
    for (version, arguments, is_noted) in [
        ("74", "14226 a.rs", true),
        ("73", "14226 a.rs", false),
        ("74", "14226", false),
        ("74", "2382 a.rs", false),
    ] {
        let rustc = format!(
            r#"[ "$1" != --version ] || exec echo "rustc 1.{version}.0"; PATH=${{PATH#*:}} exec rustc "$@""#
        );
        let text =
            stdout(&dir.tool("rustc", &rustc).run(&format!("{arguments} --cases c")).success());
        assert_eq!(text.contains("BOJ has 1.73"), is_noted, "{text}");
    }
}

#[test]
fn syntax_that_swea_is_too_old_for_gets_advice() {
    if has("python3") {
        let dir = dir("syntax");
        dir.write("a.py", "# 풀이\nprint(n := input())").write("b.py", "n = ':='\nprint(input())");
        dir.run("2382 a.py --cases c")
            .success()
            .stdout(contains("line 2: write this for SWEA's Python 3.7"));
        dir.run("14226 a.py --cases c").success().stdout(contains("3.7:").not());
        dir.run("2382 b.py --cases c").success().stdout(contains("3.7:").not());
    }
}
