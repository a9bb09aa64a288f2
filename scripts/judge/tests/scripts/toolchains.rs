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
fn an_entry_is_picked_by_its_label_too() {
    let dir = dir("labels");
    let java = "class Main { public static void main(String[] a) {} }";
    for (tool, file, source, label) in [
        ("rustc", "a.rs", "fn main() {}", "Rust 2018"),
        ("javac", "a.java", java, "Java 11"),
        ("pypy3", "a.py", "pass", "Python (PyPy3)"),
    ] {
        if has(tool) {
            let mut command = dir.write(file, source).script("run.sh", &format!("boj-1 {file} c"));
            let heading = contains(format!("== {label}, "));
            let run = command.args(["--language", label]).assert().code(1).stdout(heading.clone());
            dir.paste_last_line(&stdout(&run)).code(1).stdout(heading);
        }
    }
}

#[test]
fn a_c_file_takes_the_cpp_entries_too() {
    if !has("gcc") || !has("g++") {
        return;
    }
    let dir = dir("really-cpp");
    dir.write("a.c", "#include <cstdio>\nint main() { std::putchar(std::getchar()); }");
    let text = stdout(&dir.run("boj-1 a.c c --copy").code(1).stdout(contains("== C11, ")));
    dir.paste_last_line(&text).success().stderr(contains("pick C++20."));
    dir.run("boj-1 a.c c --language c++17").success();
    let choices = contains("BOJ offers c11, c99, c++20, c++17, c++14, c++11\n");
    dir.run("boj-1 a.c c --language java8").code(2).stderr(choices);

    dir.write("a.c", "#include <stdio.h>\nint main() { int new = getchar(); putchar(new); }");
    dir.run("boj-1 a.c c --language c++17").code(1).stdout(contains("It compiles as C11: "));
}

#[test]
fn a_typo_in_c_takes_at_most_four_builds() {
    if !has("gcc") || !has("g++") {
        return;
    }
    let dir = dir("typo");
    let log = format!(r#"grep -qs typo Main.c* && echo "$*" >>'{}'"#, dir.0.join("log").display());
    for name in ["gcc", "g++"] {
        dir.tool(name, &format!(r#"{log}; PATH=${{PATH#*:}} exec {name} "$@""#));
    }
    dir.write("a.c", "int main(void) { return typo; }");
    dir.run("boj-1 a.c c").code(1).stdout(contains("Fix the first error, then: "));
    let log = dir.read("log");
    assert!(log.lines().count() <= 4 && log.matches("Main.cpp").count() == 1, "{log}");
}

#[test]
fn a_change_to_a_file_that_is_included_by_its_path_counts() {
    let dir = dir("included");
    let path = dir.0.join("value").display().to_string();
    let c = format!("#include <stdio.h>\nint main() {{ putchar(\n#include \"{path}\"\n); }}");
    let rust = format!("fn main() {{ print!(\"{{}}\", include!(\"{path}\")) }}");
    for (tool, file, source) in [("gcc", "a.c", &c), ("g++", "a.cpp", &c), ("rustc", "a.rs", &rust)]
    {
        if has(tool) {
            for (value, code) in [("'2'", 0), ("'3'", 1)] {
                dir.write(file, source)
                    .write("value", value)
                    .run(&format!("boj-1 {file} c"))
                    .code(code);
            }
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
    let text = stdout(&dir.paste_last_line(&stdout(&run)).code(1));
    assert!(text.contains("Python (PyPy3), 1 s") && text.contains("\nWA "), "{text}");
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
    dir.write("alone", "2").run("2382 a.cpp alone").success().stderr("");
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
fn a_program_over_the_limit_on_a_file_is_told_the_limit_and_the_likely_cause() {
    if !has("gcc") || !has("clang") {
        return;
    }
    let dir = dir("large-program");
    dir.write("a.c", "int table[5000][5000] = {-1};\nint main(void) { return table[1][1]; }");
    // The last stands for rustc, which writes the file itself.
    for compiler in [r#"PATH=${PATH#*:} exec gcc "$@""#, r#"exec clang "$@""#, "kill -s XFSZ $$"] {
        let tool = format!(r#"case "$*" in *Main*) {compiler} ;; esac; echo '{compiler}'"#);
        let text = stdout(&dir.tool("gcc", &tool).tool("g++", &tool).run("boj-1 a.c c").code(1));
        assert!(text.contains("over 64 MiB, which is this judge's limit"), "{text}");
        assert!(text.contains("non-zero initialiser") && !text.contains("bug report"), "{text}");
    }
}

#[test]
fn only_the_program_counts_against_that_limit_and_not_its_assembly() {
    if has("g++") {
        let dir = dir("large-assembly");
        let source = "#include <cstdio>\n\
            struct Node { int min = 2147483647, max = -2147483647; } tree[1 << 21];\n\
            int main() { printf(\"%d\", tree[getchar()].min / 1000000000); }";
        dir.write("a.cpp", source).run("boj-1 a.cpp c/a.in").success().stdout("2");
    }
}

/// Makes the real compiler claim another minor version.
fn rustc<'a>(dir: &'a TestDir, version: &str) -> &'a TestDir {
    let claim = format!(r#"[ "$1" != --version ] || exec echo "rustc 1.{version}.0""#);
    dir.tool("rustc", &format!(r#"{claim}; PATH=${{PATH#*:}} exec rustc "$@""#))
}

#[test]
fn a_newer_rust_gets_a_note_unless_the_file_is_ours() {
    let dir = dir("rust");
    dir.write("a.rs", "fn main() { print!(\"2\") }");
    for (version, arguments, is_noted) in [
        ("74", "14226 a.rs", true),
        ("73", "14226 a.rs", false),
        ("74", "14226", false),
        ("85", "14226 a.rs --language rust2024", false),
        ("74", "2382 a.rs", false),
    ] {
        let text = stdout(&rustc(&dir, version).run(&format!("{arguments} --cases c")).success());
        assert_eq!(text.contains("as of June 2025 BOJ has 1.73"), is_noted, "{text}");
    }
}

#[test]
fn rust_2024_is_used_if_the_compiler_has_it() {
    let dir = dir("edition");
    dir.write("a.rs", "fn main() { let gen = 2; print!(\"{gen}\") }"); // A keyword from 2024 on.
    for (version, code) in [("84", 0), ("85", 1)] {
        let run = rustc(&dir, version).run("14226 a.rs c --language rust2024");
        let text = stdout(&run.code(code));
        let note = "this compiler's Rust 2021 stands in for the site's Rust 2024";
        assert_eq!(text.contains(note), version == "84", "{text}");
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

#[test]
fn older_standards_are_on_bojs_menu() {
    if !has("g++") {
        return;
    }
    let dir = dir("older");
    let cpp = "#include <cstdio>\nint main() { printf(\"%ld\", __cplusplus); }";
    let c = "#include <stdio.h>\nint main() { printf(\"%ld\", __STDC_VERSION__); }";
    let rust = "fn main() { for n in [7].into_iter() { print!(\"{}\", *n) } }";
    for (file, source, name, printed) in [
        ("a.cpp", cpp, "c++14", "201402"),
        ("a.cpp", cpp, "c++11", "201103"),
        ("a.c", c, "c99", "199901"),
        ("a.c", c, "c11", "201112"),
        ("a.rs", rust, "rust2018", "7"),
    ] {
        let run = dir.write(file, source).run(&format!("boj-1 {file} c/a.in --language {name}"));
        run.success().stdout(printed);
    }
    let clash = "#include <iostream>\nusing namespace std;\nint size;\nint main() { cin >> size; cout << size; }";
    let text = stdout(&dir.write("a.cpp", clash).run("boj-1 a.cpp c").code(1));
    dir.paste_last_line(&text).success().stdout(contains("== C++14, "));
}

#[test]
fn python_takes_long_integers_and_prints_utf8_whatever_the_user_has_set() {
    if has("python3") {
        let dir = dir("environment");
        let digits = "7".repeat(5000);
        dir.case("c/a", &digits, &format!("{digits} 답"))
            .write("a.py", "print(int(input()), '답')");
        let mut command = dir.script("run.sh", "boj-1 a.py c");
        command.env("PYTHONIOENCODING", "cp949").assert().success();
    }
}

#[test]
fn the_users_option_variables_reach_neither_java_nor_python() {
    let dir = dir("variables");
    let java = "class Main { public static void main(String[] a) throws Exception {\n\
        System.out.write(System.in.read()); System.out.println(); } }";
    let python = "import sys\nif __debug__ and not sys.flags.inspect: print(input())";
    for (tool, file, source) in [("javac", "a.java", java), ("python3", "a.py", python)] {
        if has(tool) {
            let mut command =
                dir.write(file, source).script("run.sh", &format!("boj-1 {file} c/a.in"));
            command.env("_JAVA_OPTIONS", "-Xmx512M").env("JAVA_TOOL_OPTIONS", "-Xnothing");
            command.env("JDK_JAVA_OPTIONS", "-ea").env("JDK_JAVAC_OPTIONS", "-nothing");
            command.env("PYTHONOPTIMIZE", "1").env("PYTHONINSPECT", "1").env("PYTHONVERBOSE", "1");
            command.assert().success().stdout("2\n").stderr("");
        }
    }
}

#[test]
fn pypy_gets_bojs_nursery_whatever_the_processor_and_the_users_setting() {
    if !has("pypy3") {
        return;
    }
    let dir = dir("nursery");
    let run = |problem: &str| {
        let mut command = dir.script("run.sh", &format!("{problem} a.py c/a.in --language pypy3"));
        command.env("PYPY_GC_NURSERY", "2MB").assert().success()
    };
    // The size alone would be right by luck on a processor like BOJ's.
    dir.write("a.py", "import os\nprint(os.environ.get('PYPY_GC_NURSERY'))");
    run("boj-1").stdout("12800KB\n");
    run("swea-1").stdout("None\n");
    dir.write("a.py", "import gc\nprint(gc.get_stats().nursery_size)");
    run("boj-1").stdout("12.5MB\n");
}

#[test]
fn what_the_sites_python_lacks_gets_advice() {
    if !has("python3") {
        return;
    }
    let dir = dir("lacking");
    for (problem, source, advice) in [
        ("swea-1", "from math import gcd, comb as c", Some("line 1: do without math.comb")),
        ("swea-1", "import math as m\nm.isqrt(4)", Some("line 2: do without math.isqrt")),
        ("swea-1", "from functools import *\n@cache\ndef f(): 0", Some("without functools.cache")),
        ("swea-1", "import itertools\nitertools.pairwise", Some("without itertools.pairwise")),
        ("swea-1", "from math import *\ndef comb(perm): perm\nprod = comb(0)", None),
        ("swea-1", "import math  # math.comb\nmath.gcd", None),
        ("boj-1", "from math import comb", None),
        ("boj-1", "import os.path, numpy as np", Some("line 1: do without numpy")),
        ("boj-1", "from pip._vendor import six", Some("line 1: do without pip")),
        ("boj-1", "from __future__ import annotations\nimport sys, collections.abc", None),
    ] {
        let text = stdout(&dir.write("a.py", source).run(&format!("{problem} a.py c")));
        assert!(advice.map_or(!text.contains("do without"), |it| text.contains(it)), "{text}");
    }
}

#[test]
fn what_python_3_7_cannot_run_gets_advice_only_where_it_is_evaluated() {
    if !has("python3") {
        return;
    }
    let dir = dir("evaluated");
    for (source, line) in [
        ("def f(a: list[int]): 0", Some(1)),
        ("def f():\n def g() -> tuple[int, int]: 0", Some(2)),
        ("class A:\n a: dict[int, int] = {}", Some(2)),
        ("from collections import deque as d\nq: d[int] = d()", Some(2)),
        ("import collections.abc\ndef f(a: collections.abc.Iterable[int]): 0", Some(2)),
        ("from __future__ import annotations\nRow = list[int]", Some(2)),
        ("def f(a: int | None): 0", Some(1)),
        ("from functools import lru_cache\n@lru_cache\ndef f(): 0", Some(2)),
        ("from functools import *\n@lru_cache\ndef f(): 0", Some(2)),
        ("import functools as t\n@t.lru_cache\ndef f(): 0", Some(2)),
        ("from __future__ import annotations\ndef f(a: list[int]) -> set[int]: 0", None),
        ("def f(self):\n a: list[int] = []\n self.b: set[int] = set()", None),
        ("from typing import List\ndef f(a: List[int], b: 'list[int]'): 0", None),
        ("list = [1]\nprint(list[0], int('1') | 2)", None),
        ("def f(dict): return dict[0]", None),
        ("from collections import deque\ndeque = deque([1])\ndeque[0]", None),
        ("from functools import lru_cache\n@lru_cache(None)\ndef f(): 0", None),
    ] {
        let text = stdout(&dir.write("a.py", source).run("swea-1 a.py c"));
        let advice = text.lines().find(|line| line.contains("Python 3.7 cannot run"));
        let place = advice.map(|advice| advice.split(':').next().unwrap().to_string());
        assert_eq!(place, line.map(|line| format!("  line {line}")), "{source}\n{text}");
    }
    dir.write("a.py", "a: list[int] = []").run("boj-1 a.py c").stdout(contains("cannot run").not());
}

#[test]
fn a_main_that_only_a_new_jdk_runs_gets_advice() {
    if has("javac") {
        let dir = dir("modifiers");
        for (modifiers, is_wrong) in [("static", true), ("public", true), ("static public", false)]
        {
            let source = format!("public class Main {{\n{modifiers} void main(String[] a) {{}} }}");
            let text = stdout(&dir.write("a.java", source).run("boj-1 a.java c"));
            assert_eq!(text.contains("line 2: write public static void main"), is_wrong, "{text}");
        }
    }
}

#[test]
fn void_main_gets_advice_whatever_its_verdict() {
    if has("gcc") && has("g++") {
        let dir = dir("void");
        for (problem, main, is_wrong) in
            [("boj-1", "void", true), ("swea-1", "void", true), ("boj-1", "int", false)]
        {
            let source = format!(
                "#include <stdio.h> // void main()\n{main}\nmain() {{ putchar(getchar()); }}"
            );
            let text = stdout(&dir.write("a.c", source).run(&format!("{problem} a.c c")));
            assert_eq!(text.contains("line 2: write int main"), is_wrong, "{text}");
        }
    }
}
