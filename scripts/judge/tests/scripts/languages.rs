//! Each language is built, limited and traced as on its site.

use crate::{stdout, support::tools::find_or_skip, TestDir};
use predicates::{prelude::*, str::contains};

fn dir(name: &str) -> TestDir {
    let dir = TestDir::new(name);
    dir.case("c/a", "7\n", "7\n");
    dir
}

fn java(class: &str, body: &str) -> String {
    let main = "public static void main(String[] args)";
    format!("public class {class} {{\n  {main} {{\n    {body}\n  }}\n}} // 풀이\n")
}

#[test]
fn each_language_has_its_own_limits_and_names_the_users_file() {
    let dir = dir("languages");
    for (compilers, file, source, boj, swea) in [
        (
            &["g++", "clang++"][..],
            "a.cpp",
            "#include <cstdio>\nint main() { puts(\"7\"); }".into(),
            "2 s, 512",
            "5 s",
        ),
        (
            &["g++", "clang++"],
            "a.c",
            "#include <stdio.h>\nint main(void) { puts(\"7\"); }".into(),
            "2 s, 512",
            "5 s",
        ),
        (&["python3"], "a.py", "print(input())".into(), "8 s, 1056", "15 s"),
        (&["javac"], "풀이.java", java("Main", "System.out.println(7);"), "5 s, 1040", "5 s"),
    ] {
        if find_or_skip(compilers, file).is_some() {
            let run = |arguments: &str| dir.run(&format!("{arguments} --source {file} --cases c"));
            dir.write(file, format!("\u{FEFF}{source}"));
            run("14226").success().stdout(contains(format!(", {boj} MB\n")));
            run("2382").success().stdout(contains(format!(", {swea}, 256 MB\n")));
            run("14226 --time-limit 33.5").success().stdout(contains(", 33.5 s, "));
            dir.write(file, "oops (");
            let text = stdout(&run("14226").code(1).stdout(contains("oops").and(contains("1 CE"))));
            let places = [format!("{file}:1"), format!("\"{file}\", line 1")];
            assert!(places.iter().any(|at| text.contains(at)) && !text.contains("Main."), "{text}");
        }
    }
}

#[test]
fn java_has_the_sites_release_in_a_korean_folder_and_a_c_locale() {
    if find_or_skip(&["javac"], "Java").is_none() {
        return;
    }
    let dir = dir("java");
    let run = |problem: &str, body: &str| {
        let mut command = dir
            .write("a.java", java("Main", body))
            .script("run.sh", &format!("{problem} a.java --cases c --time-limit 60"));
        command.env("LC_ALL", "C").env("CARGO_TARGET_DIR", dir.own_target()).assert()
    };
    run("2382", "var a = 7;").code(1).stdout(contains("1 CE"));
    run("2382", "java.util.List.of(7);").code(1).stdout(contains("1 CE"));
    run("14226", "record A() {}").code(1).stdout(contains("1 CE"));
    dir.tool("java", "exit 1"); // Only the one beside javac will do.
    run(
        "14226",
        "class 답 { int n = 6; } System.out.print(new 답().n + Integer.getInteger(\"BOJ\"));",
    )
    .success();
    for problem in ["2382", "14226 --time-limit 60"] {
        let trace = contains("java.lang.StackOverflowError").and(contains("(a.java:3)"));
        run(problem, "main(args);").code(1).stdout(trace).stdout(contains("1 RE"));
    }
}

#[test]
fn java_cannot_skip_a_line_end_that_sweas_input_lacks() {
    if find_or_skip(&["javac"], "Java").is_none() {
        return;
    }
    let dir = dir("skips-line");
    let body = "java.util.Scanner in = new java.util.Scanner(System.in); \
        System.out.println(in.nextInt()); in.nextLine();";
    dir.write("a.java", java("Main", body)).run("swea-1 a.java c").success();
    dir.case("c/a", "7", "7").run("boj-1 a.java c").success();
    dir.run("swea-1 a.java c").code(1).stdout(contains("(a.java:3)").and(contains("1 RE")));
}

#[test]
fn cpp_has_the_sites_standard() {
    if find_or_skip(&["g++", "clang++"], "C++").is_some() {
        let dir = dir("standard");
        dir.write("a.cpp", "#include <cstdio>\nint main() { printf(\"%ld\", __cplusplus); }");
        dir.run("2382 a.cpp c/a.in").success().stdout("201402");
        assert!(stdout(&dir.run("14226 a.cpp c/a.in").success()).as_str() > "201703");
    }
}

#[test]
fn traces_name_the_users_file_and_line() {
    let dir = dir("traces");
    dir.write("a.rs", "fn main() {\n    panic!(\"oops\")\n}");
    let mut command = dir.script("run.sh", "14226 a.rs --cases c");
    command.env("RUST_BACKTRACE", "full").assert().code(1).stdout(contains("a.rs:2:5"));
    if find_or_skip(&["python3"], "Python").is_some() {
        dir.write("내/a.py", "print('so far')\n[][0]\n");
        let trace = || contains("File \"내/a.py\", line 2").and(contains("IndexError"));
        dir.run("14226 내/a.py --cases c").code(1).stdout(trace());
        dir.run("14226 내/a.py c/a.in").code(1).stdout("so far\n").stderr(trace());
        dir.write("b.py", "print('so far')\nwhile True: pass\n");
        dir.run("14226 c/a.in b.py --time-limit 0.5")
            .code(1)
            .stdout("so far\n")
            .stderr(contains("TLE"));
    }
}

#[test]
fn the_sanitizers_and_warnings_find_the_line() {
    if find_or_skip(&["g++", "clang++"], "the sanitizers").is_none() {
        return;
    }
    let dir = dir("sanitizers");
    dir.case("c/a", "4\n", "4\n");
    for (line, finding) in [
        (
            "static bool seen[501][501]; printf(\"%d\", seen[0][n + 898]);",
            "mine.cpp:5: index 902 out of bounds",
        ),
        ("std::vector<int> v(n); printf(\"%d\", v[n] * 0);", "mine.cpp:5: a"),
        (
            "volatile char big[4 << 20]; big[n] = 1; printf(\"%d\", big[n + 1] * 0);",
            "the stack overflows",
        ),
        ("auto f = [&]() -> int { if (n > 9) return 1; }; f();", "warning:  mine.cpp:5: "),
    ] {
        let source = format!("#include <cstdio>\n#include <vector>\nint main() {{\nint n; scanf(\"%d\", &n);\n{line}\n}}");
        dir.write("mine.cpp", source)
            .run("2382 mine.cpp --cases c")
            .code(1)
            .stdout(contains(finding));
    }
    let crash = "std::ios::sync_with_stdio(false); std::cout << \"so far\"; __builtin_trap();";
    dir.write("mine.cpp", format!("#include <iostream>\nint main() {{ {crash} }}"));
    dir.run("14226 mine.cpp c/a.in").code(1).stdout("so far\n").stderr(contains("RE: "));
}

#[test]
#[ignore = "needs Clang and libc++; CI runs it"]
fn clang_with_libcxx_gets_a_bits_header() {
    let dir = dir("libcxx");
    let body = "long long n; cin >> n; vector<short> v{n}; cout << __gcd(v[0] * 3, 14);";
    dir.tool("g++", "exec clang++ -stdlib=libc++ \"$@\"");
    let guard = "#ifndef _LIBCPP_VERSION\n#error\n#endif";
    dir.write(
        "a.cpp",
        format!("#include <bits/stdc++.h>\n{guard}\nusing namespace std;\nint main() {{ {body} }}"),
    );
    let note = || contains("uses libc++");
    dir.run("14226 a.cpp --cases c").success().stdout(note());
    dir.run("2382 a.cpp --cases c").success().stdout(note());
    // Clang quotes line 2 only under a note that is left out.
    dir.write("a.cpp", "void f(int);\nvoid f(long);\nint main() { f(1.0); }");
    dir.run("2382 a.cpp").code(1).stdout(note()).stdout(contains("f(long)").not());
    dir.run("2382").success().stdout(note().not());
}
