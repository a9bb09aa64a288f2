//! A redirect that the rewriter knows reaches no file of the user's, whichever text is run.

use crate::{has, stdout, TestDir};
use predicates::str::contains;

/// Each way prints `n` to a file in FOLDER. `frame` reads `n`, and has the way at its `@`.
fn assert_untouched(file: &str, frame: &str, ways: &[&str]) {
    let dir = TestDir::new(&format!("untouched-{file}"));
    dir.write("c/input.txt", "6\n").write("c/output.txt", "5\n");
    let folder = dir.0.join("c");
    for (index, way) in ways.iter().enumerate() {
        let source = frame.replace('@', way).replace("FOLDER", folder.to_str().unwrap());
        let run = dir.write(file, &source).run(&format!("14226 {file} --cases c"));
        run.append_context("source", source.clone()).code(1).stdout(contains("got:      \"6\""));
        dir.run(&format!("14226 {file} c/input.txt")).success().stdout("6\n");
        if index == 0 {
            let stress = format!("14226 {file} --cases c --save found");
            dir.script("stress.sh", &stress).assert().code(1);
        }
        assert_eq!(dir.read("c/output.txt"), "5\n", "{source}");
        assert_eq!(folder.read_dir().unwrap().count(), 2, "{source}");
    }
}

#[test]
fn python_writes_no_file_of_the_users() {
    let frame = "import os, sys, codecs, pathlib\npath = 'FOLDER/' + 'output.txt'\nn = input()\n@";
    let ways = [
        "sys.stdout = open('FOLDER/output.txt', 'w'); print(n)",
        "how = 'w'; sys.stdout = open(path, how); print(n)",
        "sys.stdout = open(mode='w', file=path); print(n)",
        "sys.stdout = pathlib.Path(path).open('w'); print(n)",
        "sys.stdout = codecs.open(path, 'w', 'utf-8'); print(n)",
        "os.chdir('FOLDER'); sys.stdout = open('output.txt', 'w'); print(n)",
        "open(path, 'w').close(); sys.stdout = open(path, 'a'); print(n)",
        "out = open(f'{path}', 'w'); sys.stdout = out; print(n)",
        "with open(path, 'w', encoding='utf-8') as out: print(n, file=out)",
    ];
    if has("python3") {
        assert_untouched("a.py", frame, &ways);
    }
}

#[test]
fn cpp_writes_no_file_of_the_users() {
    let frame =
        "#include <cstdio>\n#include <fstream>\n#include <iostream>\nusing namespace std;\n\
        int main() { string path = \"FOLDER/output.txt\"; int n; cin >> n;\n@ }";
    let ways = [
        "freopen(path.c_str(), \"w\", stdout); cout << n << endl;",
        "setbuf(stdout, 0); fprintf(fopen(\"FOLDER/output.txt\", \"w\"), \"%d\\n\", n);",
        "ofstream out; out.open(path); out << n << endl;",
        "ofstream out{path}; cout.rdbuf(out.rdbuf()); cout << n << endl;",
    ];
    if has("g++") {
        assert_untouched("a.cpp", frame, &ways);
    }
}

#[test]
fn java_writes_no_file_of_the_users() {
    let frame = "import java.io.*; import java.nio.file.*;\n\
        class Main { public static void main(String[] a) throws Exception {\n\
        String path = \"FOLDER/output.txt\"; int n = System.in.read() - '0';\n@ } }";
    let ways = [
        "System.setOut(new PrintStream(path)); System.out.println(n);",
        "System.setOut(new PrintStream(Files.newOutputStream(Paths.get(path)))); System.out.println(n);",
        "PrintStream o = new PrintStream(new File(path)); PrintStream e = new PrintStream(path + 2);\n\
         System.setOut(o); System.setErr(e); System.out.println(n);",
        "for (String s : new String[] {\"\", n + \"\\n\"}) try (Writer w = new FileWriter(path, true)) { w.write(s); }",
    ];
    if has("javac") {
        assert_untouched("a.java", frame, &ways);
    }
}

#[test]
fn a_log_changes_neither_the_verdict_nor_the_text_that_is_copied() {
    if !has("python3") {
        return;
    }
    let dir = TestDir::new("logs");
    dir.case("c/a", "7", "7").tool("pbcopy", "cat >clipboard").write("one", "mine");
    let log = |name| format!("open({:?}, 'w').write('log')\n", dir.0.join(name));
    // A sole file could be where the answer goes, so one text does away with it.
    for (logs, content) in [(log("one"), "mine"), (log("one") + &log("two"), "log")] {
        let source = logs + "print(input())\n";
        let text = stdout(&dir.write("a.py", &source).run("boj-1 a.py --cases c --copy").success());
        assert_eq!((dir.read("one"), dir.read("clipboard")), (content.into(), source));
        assert_eq!(text.contains("to protect your files"), content == "mine", "{text}");
    }
}
