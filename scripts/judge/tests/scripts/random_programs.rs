//! A rewrite never turns a pass into a failure, on seeded mixtures of the ways to use a file.

use crate::{has, stdout, support::Random, TestDir};
use predicates::{prelude::*, str::contains};

/// The parts of a program that prints the number that it reads. An `@` makes a name unique.
struct Parts {
    file: &'static str,
    /// Builds and runs the file as it is.
    command: &'static str,
    frame: &'static str,
    reads: &'static [&'static str],
    writes: &'static [&'static str],
    extras: &'static [&'static str],
}

const PYTHON: Parts = Parts {
    file: "a.py",
    command: "python3 a.py",
    frame: "import os, sys\nBODY",
    reads: &[
        "n = input()",
        "n = eval('inp' + 'ut')()",
        "n = open('/dev/stdin').readline().strip()",
        "stdin = open('in.txt') if os.path.exists('in.txt') else sys.stdin\nn = stdin.readline().strip()",
    ],
    writes: &["print(n)", "eval('pr' + 'int')(n)", "os.write(1, n.encode())", "sys.__stdout__.write(n)"],
    extras: &[
        "with open('log', 'w') as log: log.write('x')",
        "file = open('log', 'a'); print('x', file=file)",
        "if os.path.exists('in.txt'): sys.stdin = open('in.txt')",
        "try: open('in.txt').read()\nexcept OSError: pass",
        "sys.stdout = open('log', 'w'); print('x'); sys.stdout = sys.__stdout__",
        "sys.stderr = log = open('log', 'w'); log.write('x')",
    ],
};

const CPP: Parts = Parts {
    file: "a.cpp",
    command: "g++ a.cpp && ./a.out",
    frame: "#include <cstdio>\n#include <fstream>\n#include <unistd.h>\nint main() {\nchar n = 0;\nBODY\n}",
    reads: &["n = getchar();", "n = fgetc(fdopen(0, \"r\"));"],
    writes: &["putchar(n);", "dprintf(1, \"%c\", n);"],
    extras: &[
        "FILE* f@ = fopen(\"log\", \"w\"); fputs(\"x\", f@); fclose(f@);",
        "if (FILE* f = fopen(\"in.txt\", \"r\")) { fclose(f); freopen(\"in.txt\", \"r\", stdin); }",
        "std::ofstream f@(\"log\"); f@ << 'x'; std::filebuf* b@ = f@.rdbuf(); b@->close();",
        "std::ifstream f@(\"in.txt\"); if (f@.is_open()) return 1;",
    ],
};

const JAVA: Parts = Parts {
    file: "Main.java",
    command: "javac Main.java && java Main",
    frame: "import java.io.*;\nclass Main { public static void main(String[] a) throws Exception {\nint n;\nBODY\n} }",
    reads: &["n = System.in.read();"],
    writes: &["System.out.println((char) n);"],
    extras: &[
        "FileWriter f@ = null; f@ = new FileWriter(\"log\"); f@.write(\"x\"); f@.close();",
        "PrintStream o@ = System.out; System.setOut(new PrintStream(\"log\")); System.out.print(0); System.setOut(o@);",
        "try { System.setIn(new FileInputStream(\"in.txt\")); System.exit(1); } catch (IOException e) {}",
    ],
};

fn assert_passes_stay(tool: &'static str, parts: Parts, programs: usize) {
    if !has(tool) {
        return;
    }
    let dir = TestDir::new(&format!("random-{tool}"));
    dir.case("c/a", "2\n", "2\n").case("c/b", "4\n", "4\n");
    let random = &mut Random(15);
    for _ in 0..programs {
        let mut body = vec![random.pick(parts.reads).to_string(), random.pick(parts.writes).into()];
        for number in 0..random.size(1..=2) {
            let extra = random.pick(parts.extras).replace('@', &number.to_string());
            body.insert(random.size(0..=body.len()), extra);
        }
        let source = parts.frame.replace("BODY", &body.join("\n"));
        let as_saved =
            dir.write(parts.file, &source).shell(&format!("({}) <c/a.in", parts.command));
        assert_eq!(stdout(&as_saved).trim(), "2", "this is not a right program:\n{source}");
        let run = dir.run(&format!("14226 {} --cases c", parts.file));
        run.append_context("source", source).success().stdout(contains("Before you submit:"));
    }
}

#[test]
fn python_keeps_passing() {
    assert_passes_stay("python3", PYTHON, 30);
}

#[test]
fn cpp_keeps_passing() {
    assert_passes_stay("g++", CPP, 10);
}

#[test]
fn java_keeps_passing() {
    assert_passes_stay("javac", JAVA, 4);
}

#[test]
fn stress_and_a_file_fall_back_too() {
    if !has("python3") {
        return;
    }
    let dir = TestDir::new("fall-back");
    // The rewrite sends the log to stdout, where `tell` fails on a pipe. Only S = 5 logs.
    let source =
        "s = int(input())\nif s == 5: open('log', 'w').tell()\neval('pr' + 'int')(min(s, 5))";
    dir.write("a.py", source).write("five", "5").tool("pbcopy", "cat >clipboard");
    dir.run("14226 a.py five").success().stdout("5\n").stderr(contains("line 2: stop using"));
    dir.run("14226 a.py five --copy").success();
    assert_eq!(dir.read("clipboard"), source);
    let run = dir.script("stress.sh", "14226 a.py --save c").assert().code(1);
    run.stdout(contains("input:    7")).stdout(contains("rewritten").not());
}

#[test]
fn a_text_that_misses_its_input_cannot_win_by_luck() {
    if !has("g++") {
        return;
    }
    let dir = TestDir::new("luck");
    let body =
        "freopen(\"in.txt\", \"r\", stdin); int n = 0; scanf(\"%d\", &n); printf(\"%d\", n);";
    dir.write("a.cpp", format!("#include <cstdio>\nint main() {{ {body} }}"))
        .case("c/a", "1 1 2", "0");
    dir.run("12886 a.cpp --cases c")
        .code(1)
        .stdout(contains("got:      \"1\"").and(contains("was rewritten")));
}
