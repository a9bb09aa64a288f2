//! With a single sample, a pass may be luck: which text is judged, and what is said about it.

use crate::{has, stderr, stdout, TestDir};
use predicates::{prelude::*, str::contains};

const NEVER_READ: &str = "never read its input";

fn dir(name: &str) -> TestDir {
    let dir = TestDir::new(name);
    dir.write("c/input.txt", "1 2\n").write("c/output.txt", "3\n").tool("pbcopy", "cat >clipboard");
    dir
}

fn cpp(body: &str) -> String {
    let headers = ["cstdio", "fstream", "iostream", "sys/mman.h"];
    let includes = headers.map(|header| format!("#include <{header}>\n")).concat();
    format!("{includes}using namespace std;\nint main() {{ int a = 0, b = 0; {body} }}")
}

fn java(body: &str) -> String {
    let main = "public static void main(String[] args) throws Exception";
    format!("import java.io.*; import java.util.*;\nclass Main {{ {main} {{ {body} }} }}")
}

/// Each source prints `a @ b`. It is judged with a right operator and with a wrong one.
fn assert_real_verdicts(tool: &'static str, file: &str, sources: &[String]) {
    if !has(tool) {
        return;
    }
    let dir = dir(&format!("real-{file}"));
    for source in sources {
        for path in ["input.txt".into(), dir.0.join("c/input.txt").display().to_string()] {
            let source = source.replace("PATH", &path);
            let run = |operator, arguments| {
                dir.write(file, source.replace('@', operator));
                dir.run(&format!("boj-1 {file} {arguments}")).append_context("text", source.clone())
            };
            run("+", "--cases c --copy").success().stdout(contains(NEVER_READ).not());
            assert!(!dir.read("clipboard").contains("input.txt"), "{source}");
            let wrong = contains("got:      \"-1\"").and(contains("--copy").not());
            run("-", "--cases c").code(1).stdout(wrong);
            run("-", "c/input.txt").success().stdout("-1\n");
        }
    }
}

#[test]
fn python_is_judged_as_the_text_that_reads_stdin() {
    let ways =
        ["f = open('PATH'); sys.stdin = f", "f = open('PATH'); input = f.readline; sys.stdin"];
    let rest = "a, b = map(int, input().split())\nprint(a @ b)";
    assert_real_verdicts("python3", "a.py", &ways.map(|way| format!("import sys\n{way}\n{rest}")));
}

#[test]
fn cpp_is_judged_as_the_text_that_reads_stdin() {
    let body = "ifstream f(\"PATH\"); cin.rdbuf(f.rdbuf()); cin >> a >> b; cout << a @ b << endl;";
    assert_real_verdicts("g++", "a.cpp", &[cpp(body)]);
}

#[test]
fn java_is_judged_as_the_text_that_reads_stdin() {
    let body = "Scanner in = new Scanner(System.in); in = new Scanner(new File(\"PATH\"));\n\
        System.out.println(in.nextInt() @ in.nextInt());";
    assert_real_verdicts("javac", "a.java", &[java(body)]);
}

#[test]
fn a_text_that_reads_wins_with_a_crash_and_against_changing_output() {
    if !has("python3") {
        return;
    }
    let dir = dir("crash");
    dir.write("a.py", "import sys\nf = open('input.txt'); sys.stdin = f\nprint(input()[9])");
    dir.run("boj-1 a.py --cases c").code(1).stdout(contains("IndexError"));
    let garbage = "import os, sys\ntry: f = open('input.txt'); sys.stdin = f\n\
        except OSError: print(os.urandom(9)); exit()\nprint(input())";
    let run = dir.write("a.py", garbage).run("boj-1 a.py --cases c");
    run.code(1).stdout(contains("got:      \"1 2\""));
}

#[test]
fn later_cases_decide_when_the_first_expects_no_output() {
    if !has("python3") {
        return;
    }
    let dir = TestDir::new("no-output");
    dir.case("c/a", "0", "").case("c/b", "1", "1").case("c/c", "2", "2");
    let frame = "import sys\nf = open('out.txt', 'w'); sys.stdout = f\nn = int(input())\n";
    for (ending, outcome) in [
        ("if n: print(n)", "Passed: 3 AC"),
        ("print(n)", "Failed: 2 AC, 1 WA"),
        ("print(n + 5)", "Failed: 3 WA"),
    ] {
        let run = dir.write("a.py", format!("{frame}{ending}")).run("boj-1 a.py --cases c");
        run.stdout(contains(outcome).and(contains("[fixed]")));
    }
}

#[test]
fn a_file_gets_the_text_that_its_case_would() {
    if !has("python3") {
        return;
    }
    let dir = dir("same-text");
    let logs =
        "import sys\nsys.stdout = open('log', 'w'); print('x'); sys.stdout = sys.__stdout__\n\
        print(sum(map(int, input().split())))";
    dir.write("a.py", logs).run("boj-1 a.py c/input.txt").success().stdout("3\n");
    // With no expected output, a text that prints nothing gives way.
    dir.write("a.py", "import sys\nf = open('out.txt', 'w'); sys.stdout = f\nprint(input())");
    dir.write("alone", "7").run("boj-1 a.py alone").success().stdout("7\n");
    // So it does when every text is wrong.
    dir.run("boj-1 a.py --cases c").code(1).stdout(contains("got:      \"1 2\""));
}

#[test]
fn only_a_confirmed_guess_hides_a_compile_error() {
    if !has("g++") {
        return;
    }
    let dir = dir("guess");
    let log = "ofstream log(LOG); log << 0; cin >> a >> b; cout << a + b;";
    dir.write("a.cpp", cpp(log)).run("boj-1 a.cpp --cases c").code(1).stdout(contains("1 CE"));
    let input =
        "cin.peek(); FILE* f; fopen_s(&f, \"in\", \"r\"); fscanf(f, \"%d\", &a); cout << 9;";
    dir.write("a.cpp", cpp(input)).run("boj-1 a.cpp --cases c").code(1).stdout(contains("1 WA"));
    let unread = "FILE* f; fopen_s(&f, \"in\", \"r\"); if (a) cin >> b; cout << 9;";
    dir.write("a.cpp", cpp(unread)).run("boj-1 a.cpp --cases c").code(1).stdout(contains("1 CE"));
}

#[test]
fn a_pass_without_reading_gets_a_warning() {
    if !has("g++") {
        return;
    }
    let dir = dir("unread-pass");
    dir.write("a.cpp", cpp("auto hide_and_seek = [] { return 3; }; cout << hide_and_seek();"));
    let run = dir.run("boj-1 a.cpp --cases c --copy").success();
    assert!(stdout(&run).split_once("Before you submit:").unwrap().1.contains(NEVER_READ));
    assert!(stderr(&run).split_once("Copied").unwrap().1.contains(NEVER_READ));
    dir.run("boj-1 a.cpp c/input.txt").success().stdout("3").stderr(contains(NEVER_READ));
    dir.case("d/a", "\n", "3").run("boj-1 a.cpp --cases d").stdout(contains(NEVER_READ).not());
}

#[test]
fn a_read_that_leaves_the_offset_alone_is_still_a_read() {
    if !has("g++") {
        return;
    }
    let dir = dir("unseen");
    dir.case("right/a", "A", "0").case("wrong/a", "A", "65");
    for body in [
        "scanf(\"%d\", &a); cout << 0;",
        "ifstream(\"/dev/stdin\") >> a; cout << 0;",
        "cout << *(char*)mmap(0, 1, PROT_READ, MAP_PRIVATE, 0, 0) - 'A';",
    ] {
        for (cases, code) in [("right", 0), ("wrong", 1)] {
            let run = dir.write("a.cpp", cpp(body)).run(&format!("boj-1 a.cpp --cases {cases}"));
            run.append_context("body", body).code(code).stdout(contains(NEVER_READ).not());
        }
    }
}

#[test]
fn extra_lines_are_not_said_to_be_the_only_fault() {
    if has("python3") {
        let dir = TestDir::new("primes");
        dir.case("c/a", "5", "2\n3\n5\n")
            .write("a.py", "for n in range(2, int(input()) + 1): print(n)");
        let text = stdout(&dir.run("boj-1 a.py --cases c").code(1));
        assert!(text.contains("with extra lines among them; the first is line 3: \"4\""), "{text}");
        assert!(!text.contains("are right") && !text.contains("Remove"), "{text}");
    }
}

#[test]
fn a_loop_that_prints_shows_only_its_ends() {
    let dir = dir("ends");
    dir.write(
        "a.rs",
        "fn main() { for i in 0..99999 { println!(\"{i}\"); eprintln!(\"{i}\") } panic!() }",
    );
    let run = dir.run("boj-1 a.rs c/input.txt").code(1);
    let [output, errors] = [stdout(&run), stderr(&run)];
    assert!(output.starts_with("0\n1\n") && output.ends_with("\n99998\n"), "{output}");
    assert!(output.lines().count() == 41 && errors.lines().count() < 70, "{errors}");
}

#[test]
fn no_output_is_said_and_an_unflushed_writer_is_named() {
    if !has("javac") {
        return;
    }
    let dir = dir("silent");
    let writer = "Writer w = new BufferedWriter(new OutputStreamWriter(System.out))";
    for (body, is_unflushed) in [
        (format!("{writer}; w.write(51); // w.flush();\n"), true),
        ("PrintWriter w = new PrintWriter(System.out); w.println(3); in.close();".into(), true),
        (format!("{writer}; w.flush(); w.write(51);"), false),
        (format!("{writer}; Writer other = w; other.close();"), false),
        (format!("try ({writer}) {{ w.write(\"\"); }}"), false),
        (format!("{writer};"), false),
        (
            "PrintWriter w = new PrintWriter(System.out, true); if (false) w.println(3);".into(),
            false,
        ),
        ("Writer w = new BufferedWriter(new StringWriter()); w.write(51);".into(), false),
    ] {
        let read = "Scanner in = new Scanner(System.in); in.next();";
        dir.write("a.java", java(&format!("{read}\n{body}")));
        let as_case = stdout(&dir.run("boj-1 a.java c").code(1));
        let as_file = stderr(&dir.run("boj-1 a.java c/input.txt").success().stdout(""));
        assert!(as_file.contains("the program printed nothing"), "{as_file}");
        for text in [as_case, as_file] {
            assert_eq!(text.contains("writer on line 3 has no flush()"), is_unflushed, "{body}");
        }
    }
    for ending in ["System.out.print(4);", "in.next(); in.next();"] {
        let body = format!(
            "Scanner in = new Scanner(System.in); in.next(); {writer}; w.write(51); {ending}"
        );
        dir.write("a.java", java(&body))
            .run("boj-1 a.java c")
            .code(1)
            .stdout(contains("flush").not());
    }
}

#[test]
fn an_answer_that_differs_from_the_output_beside_it_gets_one_line() {
    let dir = dir("differs");
    dir.write("a.rs", crate::any_problem::ECHO);
    let note = "Note: the answer differs from c/output.txt on line 1.\n";
    for (expected, options, said) in
        [("3", "", note), ("1 2", "", ""), ("1 2.01", "", note), ("1 2.01", "--tolerance 0.1", "")]
    {
        let run =
            dir.write("c/output.txt", expected).run(&format!("swea-1 a.rs c/input.txt {options}"));
        let text = stderr(&run.success().stdout("1 2\n"));
        assert_eq!(text.split("Before you submit:").next(), Some(said));
    }
    dir.run("14226 a.rs sample-3").success().stdout("6\n").stderr(contains("sample-3.out"));
}
