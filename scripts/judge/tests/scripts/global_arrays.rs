//! BOJ counts the global arrays of C and C++ in full, touched or not.

use crate::{has, stderr, stdout, TestDir};
use predicates::{prelude::*, str::contains};

const REASON: &str = "and BOJ counts them even if they are never used";
/// 381.5 MB.
const GRAPH: &str = "int t[10001][10001];";
/// 549.3 MB, which is over the assumed limit.
const ROOMY: &str = "int t[12000][12000];";
const WARNING: &str = "Warning: the global arrays take 549.3 MB, and BOJ counts them in full. \
    That would be an MLE under the assumed limit of 512 MB; give the page's with --limits";

/// C that is also C++. It echoes a number through one cell of the array `t`.
fn echo_through(table: &str) -> String {
    let body = "int n; scanf(\"%d\", &n); t[n][n] = n; printf(\"%d\", t[n][n]);";
    format!("#include <stdio.h>\n{table}\nint main(void) {{ {body} }}")
}

fn dir(name: &str) -> Option<TestDir> {
    if !has("gcc") || !has("g++") || !has("size") {
        return None;
    }
    let dir = TestDir::new(name);
    dir.case("c/a", "2", "2").write("a.cpp", echo_through(GRAPH));
    Some(dir)
}

fn check_verdicts(dir: &TestDir) {
    for (table, arguments, too_large) in [
        (GRAPH, "boj-1 --limits 2,383", None),
        (GRAPH, "boj-1 --limits 2,382", Some("381.5 MB")),
        (GRAPH, "boj-1 --limits 2,512 --memory-limit 128", Some("381.5 MB")),
        (GRAPH, "boj-1 --limits 2,128 --memory-limit 512", None),
        (GRAPH, "swea-1 --limits 2,128", None),
        (ROOMY, "14226", Some("549.3 MB")),
        (ROOMY, "boj-1 --limits 2,512", Some("549.3 MB")),
        (ROOMY, "boj-1 --memory-limit 512", Some("549.3 MB")),
        (ROOMY, "boj-1 --limits 2,1024", None),
        (ROOMY, "swea-1", None),
        (GRAPH, "boj-1", None),
        // What a tight page adds for C++ is not for arrays.
        ("int t[101][10001];", "boj-1 --limits 2,4", Some("3.9 MB")),
        ("int t[76][10001];", "boj-1 --limits 2,4", None),
        // Neither the data nor the bss is over the limit alone.
        ("int t[512][1024] = {{1}}, u[512][1024];", "boj-1 --limits 2,4", Some("4.0 MB")),
        // The compiler drops it.
        ("int t[3][3]; static int unused[10001][10001];", "boj-1 --limits 2,128", None),
    ] {
        for file in ["a.c", "a.cpp"] {
            let run = dir.write(file, echo_through(table)).run(&format!("{arguments} {file} c"));
            match too_large {
                Some(size) => run.code(1).stdout(contains(format!("take {size}, {REASON}"))),
                None => {
                    run.success().stdout(contains("Passed: 1 AC").and(contains("arrays").not()))
                }
            };
        }
    }
}

#[test]
fn arrays_are_an_mle_if_they_leave_less_than_1_mb_of_the_limit() {
    if let Some(dir) = dir("arrays") {
        check_verdicts(&dir);
    }
}

#[test]
fn arrays_that_are_used_are_not_counted_twice() {
    let Some(dir) = dir("arrays-used") else { return };
    let body = r#"memset(t, getchar(), sizeof t); puts("2");"#;
    dir.write(
        "a.cpp",
        format!("#include <bits/stdc++.h>\nchar t[100 << 20];\nint main() {{ {body} }}"),
    );
    dir.run("boj-1 a.cpp c --limits 9,128").success().stdout(contains("arrays").not());
}

#[test]
#[ignore = "needs Clang; CI runs it"]
fn clang_gives_the_same_verdicts() {
    let dir = dir("arrays-clang").unwrap();
    check_verdicts(dir.tool("gcc", "exec clang \"$@\"").tool("g++", "exec clang++ \"$@\""));
}

#[test]
fn every_way_to_run_gives_the_mle_and_leads_to_the_arrays() {
    let Some(dir) = dir("arrays-modes") else { return };
    dir.run("14226 a.cpp c/a.in --limits 2,128")
        .code(1)
        .stdout("2")
        .stderr(contains("MLE: the global arrays take 381.5 MB"));
    for (script, arguments) in [("run.sh", "c"), ("stress.sh", "c --save d")] {
        dir.write("a.cpp", echo_through(GRAPH));
        let run = dir.script(script, &format!("14226 a.cpp --limits 2,128 {arguments}")).assert();
        let text = stdout(&run.code(1).stdout(contains("\nMLE ").and(contains(REASON))));
        assert!(text.contains("\nMake the arrays smaller, then: "), "{text}");
        assert!(!text.contains("Python"), "{text}");
        dir.write("a.cpp", echo_through("int t[1001][1001];"));
        let again = stdout(&dir.paste_last_line(&text));
        assert!(again.contains(", 128 MB\n") && !again.contains("MLE"), "{again}");
    }
}

#[test]
fn arrays_over_an_assumed_limit_pass_with_one_warning() {
    let Some(dir) = dir("arrays-assumed") else { return };
    dir.case("d/a", "2", "2").case("d/b", "3", "3").tool("pbcopy", "cat >clipboard");
    for file in ["a.c", "a.cpp"] {
        dir.write(file, echo_through(ROOMY));
        for arguments in
            ["c", "d", "c --time-limit 5", "c --copy", "c/a.in", "c/a.in --time-limit 5"]
        {
            let run = dir.run(&format!("boj-1 {file} {arguments}")).success();
            let text = stdout(&run) + &stderr(&run);
            assert!(text.contains(WARNING) && text.matches("arrays").count() == 1, "{text}");
        }
    }
    dir.run("boj-1 a.cpp c/a.in").success().stdout("2");
}

#[test]
fn an_assumed_limit_leaves_other_verdicts_as_they_are_and_gets_the_warning() {
    let Some(dir) = dir("arrays-assumed-failures") else { return };
    let fill = "for (int i = 0; i < 12000 * 12000; i += 512) t[i / 12000][i % 12000] = 1;";
    for (body, seconds, verdict) in [
        ("", 60.0, "WA"),
        ("return 1;", 60.0, "RE"),
        (fill, 60.0, "MLE"),
        ("for (;;) {}", 0.1, "TLE"),
    ] {
        let source = format!("#include <stdio.h>\n{ROOMY}\nint main(void) {{ getchar(); {body} }}");
        let run = dir.write("a.c", source).run(&format!("boj-1 a.c c --time-limit {seconds}"));
        run.code(1).stdout(contains(format!("Failed: 1 {verdict}\n")).and(contains(WARNING)));
        dir.run(&format!("boj-1 a.c c/a.in --time-limit {seconds}")).stderr(contains(WARNING));
    }
}

#[test]
fn a_known_limit_is_not_called_assumed() {
    let Some(dir) = dir("arrays-known") else { return };
    for known in ["14226", "boj-1 --limits 2,512", "boj-1 --memory-limit 512 --time-limit 2"] {
        for cases in ["c", "c/a.in"] {
            let run = dir.write("a.c", echo_through(ROOMY)).run(&format!("{known} a.c {cases}"));
            let text = stdout(&run) + &stderr(&run);
            assert!(text.contains(REASON) && !text.contains("assumed"), "{text}");
        }
    }
}

/// Whether a system refuses to load a program depends on its memory, so this one stands in for that.
#[test]
fn a_crash_before_the_first_read_gets_the_warning_too() {
    let Some(dir) = dir("arrays-unloadable") else { return };
    dir.write("a.c", format!("{ROOMY}\nint main(void) {{ __builtin_trap(); }}"));
    dir.run("boj-1 a.c c").code(1).stdout(contains(WARNING).and(contains("Failed: 1 RE\n")));
    dir.run("boj-1 a.c c --limits 2,512").code(1).stdout(contains("assumed").not());
}

#[test]
fn time_outs_behind_the_mle_still_skip_the_remaining_cases() {
    let Some(dir) = dir("arrays-loop") else { return };
    dir.write("a.c", format!("{GRAPH}\nint main(void) {{ for (;;) {{}} }}"));
    for name in ["b", "c", "d", "e"] {
        dir.case(&format!("c/{name}"), "2", "2");
    }
    dir.run("boj-1 a.c c --limits 0.1,128")
        .code(1)
        .stdout(contains("the remaining 2 cases were skipped.\nFailed: 3 MLE\n"));
}

#[test]
fn a_program_without_arrays_is_not_told_to_make_them_smaller() {
    let Some(dir) = dir("arrays-none") else { return };
    dir.write("a.cpp", "#include <iostream>\nint main() { std::cout << 2; }");
    dir.run("boj-1 a.cpp c --memory-limit 1").code(1).stdout(contains("needed more than 1 MB"));
}

#[test]
fn the_figure_is_taken_from_size_only_if_it_gives_one() {
    let Some(dir) = dir("arrays-size") else { return };
    let apple = r"__TEXT\t__DATA\t__OBJC\tothers\tdec\thex\n16384\t400097280\t0\t4294983680\n";
    for (size, code) in [
        (&format!("printf '{apple}'")[..], 1),
        (&format!("printf '{apple}'; exit 1"), 0),
        ("echo 'size: unknown format'", 0),
        (r"printf 'text data bss\n1 many more\n'", 0),
    ] {
        dir.tool("size", size).run("boj-1 a.cpp c --limits 2,128").code(code);
    }
}

#[test]
fn a_finished_answer_is_printed_whole_before_the_verdict() {
    let Some(dir) = dir("arrays-long-answer") else { return };
    let write = |table: &str, ending: &str| {
        let body = "for (int i = 0; i < 50000; i++) printf(\"%d\\n\", i);";
        dir.write(
            "a.c",
            format!("#include <stdio.h>\n{table}\nint main(void) {{ {body} {ending} }}"),
        )
    };
    let whole: String = (0..50_000).map(|i| format!("{i}\n")).collect();
    for (table, arguments, verdict) in [
        (GRAPH, "--limits 2,128", "MLE: the global arrays"),
        ("", "--copy", "WA: that is not the right answer"),
    ] {
        let run = write(table, "").run(&format!("boj-1 a.c c/a.in {arguments}"));
        run.code(1).stdout(whole.clone()).stderr(contains(verdict));
    }
    let flood = "printf(\"%9000000d\", 1);";
    for ending in ["return 1;", "__builtin_trap();", "for (;;) {}", flood] {
        let run = write(GRAPH, ending).run("14226 a.c c/a.in --limits 0.5,128").code(1);
        assert_eq!(stdout(&run).lines().count(), 41, "{ending}");
    }
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn arrays_too_large_to_link_are_named_and_other_link_errors_are_not() {
    let Some(dir) = dir("arrays-link") else { return };
    // Whichever comes second is out of reach.
    let cubes = "char t[1501][1501][1501], u[1501][1501][1501];\n\
        int main(int n, char **words) { return t[n][n][n] + u[n][n][n]; }";
    let undefined = "int missing(void);\nint main(void) { return missing(); }";
    for linker in ["ld.bfd", "ld.gold"].into_iter().filter(|linker| has(linker)) {
        let flag = linker.replace("ld.", "-fuse-ld=");
        for (compiler, file) in [("gcc", "a.c"), ("g++", "a.cpp")] {
            dir.tool(compiler, &format!(r#"PATH=${{PATH#*:}} exec {compiler} {flag} "$@""#));
            let compile = |text| dir.write(file, text).run(&format!("12886 {file}")).code(1);
            compile(cubes)
                .stdout(contains("CE ").and(contains("cause is global arrays of over 2 GB")));
            compile(undefined)
                .stdout(contains("undefined reference").and(contains("arrays").not()));
        }
    }
}
