//! What a report claims about the cause of a failure, and when it must not.

use crate::{has, our, stdout, TestDir};

/// A right program for 2382, with a place for a bug at each `@`.
const MICROBES: &str = "
left = []
for t in range(1, int(input()) + 1):
    n, m, k = map(int, input().split())
    cs = [tuple(map(int, input().split())) for _ in range(k)]
    @
    for _ in range(m):
        at = {}
        for r, c, x, d in cs:
            r, c = r + (d == 2) - (d == 1), c + (d == 4) - (d == 3)
            if r % (n - 1) == 0 or c % (n - 1) == 0:
                x, d = x // 2, (0, 2, 1, 4, 3)[d]
            at.setdefault((r, c), []).append((x, d))
        cs = [(r, c, sum(x for x, _ in v), max(v)[1]) for (r, c), v in at.items()]
    print('#%d %d' % (t, sum(c[2] for c in cs) + len(left)))
    @
";

fn microbes(before: &str, after: &str) -> String {
    MICROBES.replacen('@', before, 1).replace('@', after)
}

/// The reports of `run.sh` and of `stress.sh` on a Python program that fails.
fn reports(dir: &TestDir, problem: &str, source: &str) -> [String; 2] {
    let arguments = format!("{problem} a.py --cases c");
    let run = dir.write("a.py", source).run(&arguments);
    let stress = dir.script("stress.sh", &format!("{arguments} --save found")).assert();
    [run, stress].map(|run| stdout(&run.code(1)))
}

fn with_cases(name: &str, member: &str, cases: &[&str]) -> TestDir {
    let dir = TestDir::new(name);
    for case in cases {
        let [input, output] =
            ["in", "out"].map(|kind| our(&format!("testdata/{member}/{case}.{kind}")));
        dir.case(&format!("c/{case}"), &input, &output);
    }
    dir
}

/// The finding must come first and choose the last line. With no `finding`, there must be none.
fn assert_found(reports: [String; 2], finding: Option<(&str, &str)>) {
    for text in reports {
        let first_detail = text.lines().find(|line| line.starts_with("  ")).unwrap();
        match finding {
            Some((found, next)) => {
                assert!(first_detail.contains(found) && !text.contains("purpose:"), "{text}");
                assert!(text.lines().last().unwrap().starts_with(next), "{text}");
            }
            None => assert!(!text.contains("found:"), "{text}"),
        }
    }
}

#[test]
fn a_case_that_passes_alone_points_to_state() {
    if !has("python3") {
        return;
    }
    let dir = with_cases("alone", "swea-2382", &["sample", "cases-start-afresh"]);
    let state = Some(("case 2 passes alone; the likely cause is state", "Check what each case"));
    assert_found(reports(&dir, "2382", &microbes("", "left.append(t)")), state);
    assert_found(reports(&dir, "2382", &microbes("assert not left", "left.append(t)")), state);
    for innocent in [
        microbes("t = 1", ""),
        microbes("", "break"),
        microbes("if n == 5: cs.pop()", ""),
        microbes("assert t < 3", ""),
        microbes("", "if t == 3: print('end'); exit(1)"),
    ] {
        assert_found(reports(&dir, "2382", &innocent), None);
    }
}

#[test]
fn right_answers_among_other_lines_are_named() {
    if !has("python3") {
        return;
    }
    let dir = with_cases("extra", "swea-2382", &["sample", "cases-start-afresh"]);
    let extra = Some(("among them; the first is line 2: \"done\"", "Find out where that line"));
    assert_found(reports(&dir, "2382", &microbes("", "print('done')")), extra);

    // The input 2 has the answer 2, so this prints it only by chance.
    let dir = with_cases("chance", "boj-14226", &["sample-1", "sample-3"]);
    assert_found(reports(&dir, "14226", "print(input())\nprint(0)"), None);
}

#[test]
fn a_program_that_never_reads_is_told_so() {
    if !has("python3") {
        return;
    }
    let dir = with_cases("unread", "boj-14226", &["sample-1", "sample-3"]);
    let unread = Some(("never read its input", "Read standard input"));
    for source in ["print(8)", "import pathlib\nprint(pathlib.Path('input.txt').read_text())"] {
        assert_found(reports(&dir, "14226", source), unread);
    }
    for innocent in [
        "input()\nprint(8)",
        "open('/dev/stdin').read()\nprint(8)",
        "import nothing\nprint(input())",
    ] {
        assert_found(reports(&dir, "14226", innocent), None);
    }
    dir.case("d/a", "", "Hello").write("a.py", "print('hello')");
    assert!(!stdout(&dir.run("boj-1 a.py --cases d").code(1)).contains("found:"));
    dir.case("d/a", "name", "Hello");
    assert!(stdout(&dir.run("boj-1 a.py --cases d").code(1)).contains("never read"));
}

#[test]
fn a_purpose_needs_passing_samples_and_its_own_verdict() {
    if !has("python3") {
        return;
    }
    let dir = with_cases("purpose", "boj-14226", &["sample-1", "needs-delete"]);
    for (source, is_shown) in [
        ("print(input())", true),
        ("input()\nprint(0)", false),
        ("assert input() == '2'\nprint(2)", false),
    ] {
        let text = stdout(&dir.write("a.py", source).run("14226 a.py --cases c").code(1));
        assert_eq!(text.contains("purpose:  this case tests"), is_shown, "{text}");
    }
}

#[test]
fn a_compile_error_is_short_and_names_the_users_line() {
    if !has("g++") {
        return;
    }
    let dir = TestDir::new("clash");
    let unused: String = (0..20).map(|i| format!("void f{i}() {{ int unused; }} ")).collect();
    for (source, place) in [
        ("#include <iostream>\nint time;\nint main() { std::cin >> time; }".into(), "a.cpp:2:"),
        (
            "#include <algorithm>\nstruct A {} a[2];\nint main() { std::sort(a, a + 2); }".into(),
            "a.cpp:3:",
        ),
        (format!("{unused}\nint main() {{ oops; }}"), "a.cpp:2:"),
        ("int mian() { return 0; }".into(), "undefined"),
    ] {
        let text = stdout(&dir.write("a.cpp", source).run("2382 a.cpp").code(1));
        assert!(text.lines().count() <= 20 && text.to_lowercase().contains(place), "{text}");
        assert!(!text.contains("candidate") && !text.contains("warning:"), "{text}");
    }
}
