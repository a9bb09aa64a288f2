//! On a BOJ page with little memory, each language gets the verdict that BOJ's records imply.
//! Each program holds as much memory as its input says, and prints 1.

use crate::{has, TestDir};
use predicates::str::contains;

/// Each row has an input, the page's limits, and the verdict.
fn check(dir: &TestDir, file: &str, rows: &[(&str, &str, &str)]) {
    for &(held, limits, verdict) in rows {
        let run = dir.case("c/a", held, "1").run(&format!("boj-1 {file} c --limits {limits}"));
        run.code(i32::from(verdict != "AC")).stdout(contains(format!(": 1 {verdict}\n")));
    }
}

#[test]
fn java_gets_more_memory() {
    if !has("javac") {
        return;
    }
    let dir = TestDir::new("tight-java");
    let java = "class Main { public static void main(String[] a) {\n\
        byte[] held = new byte[new java.util.Scanner(System.in).nextInt() << 20];\n\
        java.util.Arrays.fill(held, (byte) 1); System.out.print(held[7]); } }";
    let rows = [
        ("1", "9,4", "AC"),
        ("22", "9,4", "MLE"),
        ("100", "9,4", "MLE"),
        ("27", "9,16", "AC"),
        ("1", "9,4 --memory-limit 9", "MLE"),
    ];
    check(dir.write("a.java", java), "a.java", &rows);
}

#[test]
fn cpp_gets_more_memory() {
    if !has("g++") {
        return;
    }
    let dir = TestDir::new("tight-cpp");
    let cpp = "#include <iostream>\n#include <string>\n\
        int main() { int kb; std::cin >> kb; std::cout << std::string(kb << 10, '1')[kb]; }";
    let rows = [("1", "9,2", "AC"), ("1500", "9,4", "AC"), ("3600", "9,4", "MLE")];
    check(dir.write("a.cpp", cpp), "a.cpp", &rows);
}

/// The rows share their builds, so one that is reused on the wrong page fails.
#[cfg(target_os = "linux")]
fn check_stdio_alone(dir: &TestDir) {
    let text = "#include <stdio.h>\n#include <stdlib.h>\n\
        int main(void) { int kb; scanf(\"%d\", &kb);\n\
        volatile char *held = (char *)malloc(kb << 10);\n\
        for (int i = 0; i < kb << 10; i++) held[i] = '1';\n\
        putchar(held[kb]); }";
    let rows = [
        ("2000", "9,4", "AC"),
        ("128700", "9,128", "AC"),
        ("3800", "9,4", "MLE"),
        ("3750", "9,4 --memory-limit 6", "AC"),
    ];
    for file in ["a.c", "a.cpp"] {
        check(dir.write(file, text), file, &rows);
    }
    dir.case("c/a", "3750", "1").run("swea-1 a.cpp c --limits 9,6").success();
}

#[test]
#[cfg(target_os = "linux")]
fn a_text_with_stdio_alone_gets_the_same_verdict_as_c_and_as_cpp() {
    if has("gcc") && has("g++") {
        check_stdio_alone(&TestDir::new("tight-stdio"));
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Clang; CI runs it"]
fn clang_gives_stdio_alone_the_same_verdicts() {
    let dir = TestDir::new("tight-stdio-clang");
    check_stdio_alone(dir.tool("gcc", "exec clang \"$@\"").tool("g++", "exec clang++ \"$@\""));
}

#[test]
fn rust_gets_more_memory() {
    let dir = TestDir::new("tight-rust");
    let rust = "fn main() { let line = std::io::stdin().lines().next().unwrap().unwrap();\n\
        let kb: usize = line.parse().unwrap();\n\
        print!(\"{}\", &\"1\".repeat(kb << 10)[kb..=kb]); }";
    check(dir.write("a.rs", rust), "a.rs", &[("5000", "9,4", "AC"), ("9000", "9,4", "MLE")]);
}

#[test]
fn cpython_gets_less_memory() {
    if has("python3") {
        let dir = TestDir::new("tight-python");
        dir.write("a.py", "held = [1] * (int(input()) << 17)\nprint(held[7])");
        check(&dir, "a.py", &[("8", "9,4", "AC"), ("20", "9,4", "MLE")]);
    }
}
