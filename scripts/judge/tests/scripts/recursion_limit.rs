//! BOJ counts what PyPy reserves for a recursion limit, touched or not.

use crate::{has, root, stderr, stdout, TestDir};
use assert_cmd::Command;
use predicates::{prelude::*, str::contains};

const PYTHON_3: &str = "Python 3 reserves nothing, but is often slower: ";
const FIX_RECURSION: &str = "Fix the recursion, which never ends or is too deep, then: ";
const ENDLESS: &str = "def f(n): return f(n + 1) + 1\n";
const ECHO: &str = "print(input())";
/// It takes 229 MB.
const TABLE: &str = "table = [1] * 30_000_000\nprint(int(input()) * table[-1])";

fn with_limit(limit: &str, body: &str) -> String {
    format!("import sys\nsys.setrecursionlimit({limit})\n{body}\n")
}

fn dir(name: &str) -> Option<TestDir> {
    if !has("pypy3") || !has("python3") {
        return None;
    }
    let dir = TestDir::new(name);
    dir.case("c/a", "2", "2").write("a.py", with_limit("10**6", ECHO));
    Some(dir)
}

/// Both Pythons must read that limit from each source.
fn assert_limits(sources: &[(String, u32)]) {
    let script = root().join("scripts/judge/src/toolchain/recursion_limit.py");
    for python in ["python3", "pypy3"].into_iter().filter(|python| has(python)) {
        for (source, limit) in sources {
            let run = Command::new(python).arg(&script).write_stdin(source.clone()).assert();
            assert_eq!(stdout(&run.success()), format!("{limit}\n"), "{python}: {source}");
        }
    }
}

#[test]
fn a_constant_counts_if_pypy_takes_it() {
    let arguments = [
        ("300_000", 300_000),
        ("10 ** 6", 1_000_000),
        ("1 << 20", 1_048_576),
        ("int(1e6)", 1_000_000),
        ("3 * int(1e5) + 10", 300_010),
        ("int(10**6 / 2)", 500_000),
        ("2**31 - 1", 2_147_483_647),
        ("10**6 // 3 % 10**5", 33_333),
        ("2**20 >> 2", 262_144),
        ("6000 | 5000", 6136),
        ("6000 & 5000", 4864),
        ("6000 ^ 5000", 1272),
        // These calls crash before anything is reserved.
        ("2**31", 0),
        ("1e6", 0),
        ("10**6 / 2", 0),
        ("-10**6", 0),
        ("'1000000'", 0),
        ("10**6, 1", 0),
        ("limit=10**6", 0),
        ("int(1e999)", 0),
        ("1 // 0", 0),
        ("1 << -1", 0),
        ("1e6 >> 1", 0),
        ("1000 @ 1000", 0),
        ("int((-4) ** 0.5)", 0),
        // These would have to be run.
        ("n + 10**6", 0),
        ("min(10**6, 3000)", 0),
        ("3000 if n else 10**6", 0),
        ("print(7) or 10**6", 0),
        ("10**10**10", 0),
        ("1 << 10**10", 0),
        ("(((((9**99)**99)**99)**99)**99)**99", 0),
        ("'a' * 10**12", 0),
    ];
    assert_limits(&arguments.map(|(argument, limit)| (with_limit(argument, ""), limit)));
}

#[test]
fn a_call_counts_if_it_is_to_sys_and_at_the_top_level() {
    let sources = [
        ("import os, sys; sys.setrecursionlimit(5000)", 5000),
        ("import sys as s\ns.setrecursionlimit(5000)", 5000),
        ("from sys import stdin, setrecursionlimit\nsetrecursionlimit(5000)", 5000),
        ("from sys import setrecursionlimit as deep\ndeep(5000)", 5000),
        ("from sys import *\nfrom math import *\nsetrecursionlimit(5000)", 5000),
        ("import sys\nsys.stdin = open(0)\nsys.setrecursionlimit(5000)", 5000),
        ("import sys\nsys.setrecursionlimit(5000)\nsys.setrecursionlimit(2000)", 5000),
        ("import sys\nsys.setrecursionlimit(n)\nsys.setrecursionlimit(5000)", 5000),
        ("import sys\n# sys.setrecursionlimit(5000)", 0),
        ("import sys\n'''\nsys.setrecursionlimit(5000)\n'''", 0),
        ("import sys\ndef unused():\n    sys.setrecursionlimit(5000)", 0),
        ("import sys\nif n: sys.setrecursionlimit(5000)", 0),
        ("import sys\nn and sys.setrecursionlimit(5000)", 0),
        ("sys.setrecursionlimit(5000)\nimport sys", 0),
        ("from sys import stdin\nsys.setrecursionlimit(5000)", 0),
        ("import sys\nsetrecursionlimit(5000)", 0),
        ("import os as sys\nsys.setrecursionlimit(5000)", 0),
        ("import sys\nsys = sys.stdin\nsys.setrecursionlimit(5000)", 0),
        ("import sys\nsys.setrecursionlimit = 9\nsys.setrecursionlimit(5000)", 0),
        ("from sys import *\ndef setrecursionlimit(n): pass\nsetrecursionlimit(5000)", 0),
        ("import sys\nint = lambda n: 99\nsys.setrecursionlimit(int(5e3))", 0),
    ];
    assert_limits(&sources.map(|(source, limit)| (source.into(), limit)));
}

#[test]
fn the_reserve_is_an_mle_on_bojs_pypy_if_it_leaves_no_room_to_start() {
    let Some(dir) = dir("reserve") else { return };
    for (limit, arguments, too_large) in [
        ("10**6", "boj-1 --limits 2,512", Some("1250.0")),
        ("10**6", "14226", Some("1250.0")),
        ("10**6", "boj-1 --limits 2,1024", None),
        ("10**9", "boj-1 --limits 2,1024", None),
        ("10**6", "boj-1 --limits 2,1024 --memory-limit 1354", Some("1250.0")),
        ("10**6", "boj-1 --limits 2,128 --memory-limit 1355", None),
        ("200000", "boj-1 --limits 2,128", None),
        ("300000", "boj-1 --limits 2,128", Some("375.0")),
        ("300000", "boj-1", None),
        // The start-up alone breaks this limit on BOJ.
        ("3000", "boj-1 --memory-limit 100", None),
        ("100000", "boj-1 --memory-limit 100", Some("125.0")),
        ("10**6", "swea-1 --limits 2,128", None),
        ("10**6", "boj-1 --limits 2,128 --language python3", None),
    ] {
        dir.write("a.py", with_limit(limit, ECHO));
        let run = dir.run(&format!("--language pypy3 {arguments} a.py c"));
        match too_large {
            Some(mb) => run
                .code(1)
                .stdout(contains(format!("PyPy reserves {mb} MB for the recursion limit")))
                .stdout(contains("Failed: 1 MLE\n")),
            None => run.success().stdout(contains("Passed: 1 AC").and(contains("reserve").not())),
        };
    }
}

/// The peak memory in a report's first line for a case.
fn peak_mb(report: &str) -> f64 {
    report.split_once(" ms ").unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
}

#[test]
fn the_reserve_adds_to_the_peak_and_no_start_up_does() {
    let Some(dir) = dir("reserve-sum") else { return };
    let run = |mb: f64| dir.run(&format!("boj-1 a.py c --language pypy3 --memory-limit {mb:.0}"));
    dir.write("a.py", TABLE);
    let peak = peak_mb(&stdout(&run(1000.0).success()));
    for (limit, reserve) in [("10**5", 125.0), ("50000", 62.5)] {
        dir.write("a.py", with_limit(limit, TABLE));
        run(peak + reserve + 20.0).success().stdout(contains("reserve").not());
        let text = stdout(&run(peak + reserve - 20.0).code(1));
        let reserved = format!("PyPy reserves {reserve:.1} MB for the recursion limit");
        let used = format!("with the {:.1} MB that the run used", peak_mb(&text));
        assert!(text.contains("Failed: 1 MLE\n"), "{text}");
        assert!(text.contains(&reserved) && text.contains(&used), "{text}");
    }
}

#[test]
fn a_large_table_keeps_its_verdict_where_the_reserve_is_not_to_blame() {
    let Some(dir) = dir("reserve-blameless") else { return };
    dir.case("wrong/a", "2", "3");
    for (limit, arguments, outcome) in [
        ("10**5", "boj-1 c --limits 2,256", "Passed: 1 AC"),
        ("10**5", "boj-1 wrong --limits 2,256", "Failed: 1 WA"),
        ("10**5", "boj-1 c --limits 2,128 --language python3", "Passed: 1 AC"),
        ("10**5", "swea-1 c --limits 2,384", "Passed: 1 AC"),
        ("3000", "boj-1 c --limits 2,128", "Passed: 1 AC"),
        // The sum is over the limit, but that is only assumed.
        ("800000", "boj-1 c", "Passed: 1 AC"),
        // No recursion limit would make the table fit.
        ("3000", "boj-1 c --memory-limit 200", "needed more than 200 MB"),
    ] {
        dir.write("a.py", with_limit(limit, TABLE));
        let text = stdout(&dir.run(&format!("--language pypy3 {arguments} a.py")));
        assert!(text.contains(outcome) && !text.contains("recursion limit"), "{text}");
    }
}

#[test]
fn garbage_counts_as_it_does_with_bojs_nursery() {
    let Some(dir) = dir("reserve-garbage") else { return };
    // It peaks near 64 MB with a nursery of 1 MB, and near 168 MB with BOJ's.
    let copies = "grid = [[1] * 300 for _ in range(300)]\n\
        for _ in range(1500): grid = [row[:] for row in grid]";
    dir.write("a.py", with_limit("200000", &format!("{copies}\n{ECHO}")));
    let run = |mb| dir.run(&format!("boj-1 a.py c --language pypy3 --limits 2,{mb}"));
    run(128).code(1).stdout(contains("Failed: 1 MLE\n"));
    run(256).success();
}

#[test]
fn the_remedy_goes_with_the_case_that_has_the_mle() {
    let Some(dir) = dir("reserve-one-case") else { return };
    dir.write("a.py", with_limit("200000", "print(len([1] * int(input())))"));
    dir.case("c/b", "20000000", "20000000");
    let run = || dir.run("boj-1 a.py c --language pypy3 --limits 2,128").code(1);
    let text = stdout(&run().stdout(contains(format!("Failed: 1 AC, 1 MLE\n{PYTHON_3}"))));
    let remedy = "Use less memory or lower the recursion limit, ";
    assert!(text.lines().last().unwrap().starts_with(remedy), "{text}");
    dir.case("c/a", "2", "3");
    run().stdout(contains("Failed: 1 MLE, 1 WA\nFix it, then: "));
}

#[test]
fn every_way_to_run_gives_the_mle_and_advice_that_fits_its_command() {
    let Some(dir) = dir("reserve-modes") else { return };
    for (script, cases) in [("run.sh", "c"), ("run.sh", "c/a.in"), ("stress.sh", "c --save d")] {
        for (limit, body, remedy) in [
            ("10**6", ECHO, "Lower the recursion limit, then: "),
            ("800000", TABLE, "Use less memory or lower the recursion limit, then: "),
        ] {
            // Newer Pythons warn of this escape, which must not hide the limit. PyPy 3.9 is silent.
            dir.write("a.py", with_limit(limit, &format!("'\\d'\n{body}")));
            let run = dir.script(script, &format!("14226 a.py --language pypy3 {cases}")).assert();
            let text = stdout(&run) + &stderr(&run.code(1));
            assert!(text.contains("MLE") && text.contains("over 1152 MB"), "{text}");
            assert!(text.contains(PYTHON_3), "{text}");
            assert!(text.lines().last().unwrap().starts_with(remedy), "{text}");
            dir.write("a.py", with_limit("10**5", body));
            let again = stdout(&dir.paste_last_line(&text));
            assert!(again.contains('2') && !again.contains("MLE"), "{again}");
        }
    }
}

#[test]
fn the_line_above_the_last_is_the_same_command_on_python_3() {
    let Some(dir) = dir("reserve-python3") else { return };
    for (script, cases, on_python_3) in [
        ("run.sh", "c", "Passed: 1 AC"),
        ("run.sh", "c/a.in", "2\n"),
        // Echoing S is right up to 5.
        ("stress.sh", "--save d", "Found a counterexample in round 5"),
    ] {
        let arguments = format!("14226 a.py {cases} --language pypy3 --limits 2,128");
        let run = dir.script(script, &arguments).assert();
        let text = stdout(&run) + &stderr(&run.code(1));
        assert_eq!(text.matches("Python 3").count(), 1, "{text}");
        let (above, last) = text.trim_end().rsplit_once('\n').unwrap();
        let command = last.split_once(": ").unwrap().1.replace("pypy3", "python3");
        assert_eq!(above.lines().last().unwrap(), format!("{PYTHON_3}{command}"));
        dir.paste_last_line(above).stdout(contains(on_python_3));
    }
}

/// A limit of 10**5 reserves 125 MB, and the second call makes an endless recursion end early.
fn with_shallow_limit(body: &str) -> String {
    with_limit("10**5", &format!("sys.setrecursionlimit(1000)\n{ENDLESS}{body}"))
}

#[test]
fn a_recursion_error_behind_the_reserve_keeps_the_mle_and_leads_to_the_recursion() {
    let Some(dir) = dir("reserve-recursion") else { return };
    let in_thread = "import threading\nthreading.Thread(target=f, args=[0]).start()";
    let caught = "import traceback\ntry: f(0)\nexcept RecursionError: traceback.print_exc()";
    let quoted = "[][0]  # No RecursionError here.";
    // The first limit leaves no room to start, and the second none for the table.
    for (mb, table, reason, usual) in [
        (220, 0, "105 MB to start", "Lower the recursion limit, then: "),
        (360, 30_000_000, "that the run used", "Use less memory or lower the recursion limit, "),
    ] {
        for (body, script, cases, remedy) in [
            ("f(0)", "run.sh", "c", FIX_RECURSION),
            ("f(0)", "run.sh", "c/a.in", FIX_RECURSION),
            ("f(0)", "stress.sh", "c --save d", FIX_RECURSION),
            (in_thread, "run.sh", "c", FIX_RECURSION),
            (caught, "run.sh", "c", FIX_RECURSION),
            (quoted, "run.sh", "c", usual),
        ] {
            dir.write("a.py", with_shallow_limit(&format!("t = [1] * {table}\n{ECHO}\n{body}")));
            let arguments = format!("14226 a.py {cases} --language pypy3 --memory-limit {mb}");
            let run = dir.script(script, &arguments).assert();
            let text = stdout(&run) + &stderr(&run.code(1));
            assert!(text.contains("MLE") && text.contains(reason), "{text}");
            assert!(text.lines().last().unwrap().starts_with(remedy), "{text}");
            assert_eq!(text.contains("ower the recursion limit"), remedy == usual, "{text}");
        }
    }
}

#[test]
fn a_recursion_error_on_a_later_case_decides_the_last_line_unless_it_is_a_plain_re() {
    let Some(dir) = dir("reserve-later-recursion") else { return };
    dir.write("a.py", with_shallow_limit("print(f(0) if input() == '3' else 2)"));
    dir.case("c/b", "3", "3").case("c/c", "4", "2");
    let run = |mb| dir.run(&format!("boj-1 a.py c --language pypy3 --memory-limit {mb}")).code(1);
    let text = stdout(&run(220).stdout(contains("Failed: 3 MLE\n")));
    assert!(text.lines().last().unwrap().starts_with(FIX_RECURSION), "{text}");
    run(1000).stdout(contains("Failed: 2 AC, 1 RE\nSee how far it gets: "));
}

#[test]
fn an_assumed_limit_keeps_the_verdict_and_gets_a_warning() {
    let Some(dir) = dir("reserve-assumed") else { return };
    let warning = "Warning: PyPy reserves 1250.0 MB for the recursion limit, and BOJ counts that \
        in full. That would be an MLE under the assumed limit of 1152 MB; give the page's with --limits";
    dir.run("boj-1 a.py c --language pypy3").success().stdout(contains(warning));
    dir.run("boj-1 a.py c/a.in --language pypy3").success().stdout("2\n").stderr(contains(warning));
    dir.case("c/a", "2", "3");
    dir.run("boj-1 a.py c --language pypy3").stdout(contains(warning).and(contains("1 WA\n")));
}

#[test]
fn the_lead_to_pypy_says_if_the_limit_must_be_lowered_and_needs_no_pypy() {
    let Some(dir) = dir("reserve-lead") else { return };
    dir.tool("pypy3", "exit 127");
    let lower = ", but first lower the recursion limit, or what PyPy reserves for it will not fit";
    for (limit, script, arguments, caveat) in [
        ("10**6", "run.sh", "boj-1 c --limits 2,128", format!("{lower} in 384 MB")),
        ("10**6", "run.sh", "boj-1 c/a.in --memory-limit 900", format!("{lower} in 900 MB")),
        ("10**6", "run.sh", "boj-1 c", format!("{lower} in the assumed 1152 MB")),
        ("10**6", "stress.sh", "14226 --save d", format!("{lower} in 1152 MB")),
        ("10**6", "run.sh", "boj-1 c --limits 2,1024", String::new()),
        // This would not fit in the 288 MB that CPython gets.
        ("200000", "run.sh", "boj-1 c --limits 2,128", String::new()),
    ] {
        dir.write("a.py", with_limit(limit, "while True: pass"));
        let run = dir.script(script, &format!("{arguments} a.py --time-limit 0.2")).assert();
        let text = stdout(&run) + &stderr(&run.code(1));
        let lead = format!("Try PyPy3, which is often faster{caveat}: ");
        assert!(text.contains("TLE") && text.lines().last().unwrap().starts_with(&lead), "{text}");
    }
}
