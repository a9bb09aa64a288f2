//! Learners' files as they are saved: the verdict, the advice, and the text that is copied.

use crate::saved_files::{self, SavedFile};
use crate::{stdout, support::tools, TestDir};
use assert_cmd::Command;
use predicates::{prelude::*, str::contains};

/// A dir with the case `7` for `7`, and a clipboard that is a file.
fn dir(name: &str) -> TestDir {
    let dir = TestDir::new(name);
    dir.case("c/a", "7\n", "7\n").tool("pbcopy", "cat >clipboard; echo \"$LC_ALL\" >locale");
    dir
}

fn copy(dir: &TestDir, problem: &str, file: &str) -> assert_cmd::assert::Assert {
    dir.run(&format!("{problem} {file} --cases c --copy --time-limit 60"))
}

/// The file's name on the site, and the site's own commands to build and to run it.
fn as_the_site_does(file: &SavedFile, compiler: &str) -> [String; 3] {
    let on_swea = file.problem == "2382";
    let boj = "-O2 -Wall -lm -DONLINE_JUDGE -DBOJ -o Main";
    let (name, build, run) = match (file.name.rsplit('.').next().unwrap(), on_swea) {
        ("java", true) => {
            ("Solution.java", "-encoding UTF-8 -source 8 -target 8".into(), "java Solution")
        }
        ("java", false) => ("Main.java", "-encoding UTF-8".into(), "java -DONLINE_JUDGE=1 Main"),
        ("cpp" | "c", true) => ("Main.cpp", "-std=c++14 -o Main".into(), "./Main"),
        ("cpp", false) => ("Main.cpp", format!("{boj} -std=gnu++17"), "./Main"),
        ("c", false) => ("Main.c", format!("{boj} -x c -std=gnu11"), "./Main"),
        ("rs", _) => ("Main.rs", "--edition 2021 -O -o Main".into(), "./Main"),
        _ => ("Main.py", "-m py_compile".into(), "python3 Main.py"),
    };
    [name.into(), format!("{compiler} {build} {name}"), run.into()]
}

fn assert_rewritten(endings: &[&str], compilers: &[&'static str]) {
    let compiler = match tools::find_or_skip(compilers, endings[0]) {
        Some(compiler) => compiler,
        None => return,
    };
    let (dir, mut files) = (dir(endings[0]), saved_files::all());
    files.retain(|file| endings.iter().any(|ending| file.name.ends_with(ending)));
    assert!(!files.is_empty());
    for file in files {
        let run = copy(dir.write(file.name, &file.text), file.problem, file.name);
        let text = stdout(&run.append_context("file", file.name).code(i32::from(!file.passes)));
        let advice = Vec::from_iter(text.lines().filter(|line| line.starts_with("  line ")));
        let fits = advice.iter().zip(&file.advice).all(|(got, start)| got[2..].starts_with(start));
        assert!(fits && advice.len() == file.advice.len(), "{text}");
        assert_eq!(text.matches("Before you submit:").count(), advice.len().min(1));
        assert_eq!(dir.read(file.name), file.text, "the user's file has changed");
        assert!(!text.contains("\nCE ") || file.name == "secure.c", "{text}");
        if !file.passes {
            continue;
        }
        let copied = dir.read("clipboard");
        assert_eq!(copied.lines().count(), file.text.lines().count());
        assert_eq!(copied != file.text, text.contains("was rewritten"), "{copied}");
        let [name, build, run] = as_the_site_does(&file, compiler);
        let place = dir.write(&format!("site/{name}"), &copied).0.join("site");
        let command = |line: &str| {
            let mut command = Command::new("env");
            command.arg("LC_ALL=C.UTF-8").args(line.split(' ')).current_dir(&place);
            command.write_stdin("7\n").assert().append_context("text", copied.clone()).success()
        };
        command(&build);
        assert_eq!(stdout(&command(&run)).trim_end(), "7", "{copied}");
    }
}

#[test]
fn java_is_rewritten() {
    assert_rewritten(&[".java"], &["javac"]);
}

#[test]
fn c_and_cpp_are_rewritten() {
    assert_rewritten(&[".cpp", ".c"], &["g++", "clang++"]);
}

#[test]
fn python_is_rewritten() {
    assert_rewritten(&[".py"], &["python3"]);
}

#[test]
fn rust_is_rewritten() {
    assert_rewritten(&[".rs"], &["rustc"]);
}

#[test]
fn copy_repeats_what_remains_and_keeps_korean() {
    if tools::find_or_skip(&["python3"], "copying Python").is_none() {
        return;
    }
    let dir = dir("remains");
    dir.write("a.py", b"import sys\r\nprint(input())  # \xC7\xAE\xC0\xCC \x8C\x63\r\n");
    copy(&dir, "2382", "a.py")
        .success()
        .stderr(contains("CP949").and(contains("line 1: do without import sys")));
    assert_eq!(dir.read("clipboard"), "import sys\nprint(input())  # 풀이 똠\n");
    assert!(dir.read("locale").contains("UTF-8"));

    let warning = || contains("line 2: save the file as UTF-8");
    copy(dir.tool("iconv", "exit 1"), "14226", "a.py")
        .success()
        .stdout(warning())
        .stderr(warning());
}

#[test]
fn size_and_language_are_checked() {
    let dir = dir("size");
    let source =
        |comments| format!("{}\n{}", crate::any_problem::ECHO, "// 456789\n".repeat(comments));
    let run = |arguments: &str| dir.run(&format!("{arguments} --cases c"));
    dir.write("a.rs", source(11_000)).write("b.rs", source(110_000));
    run("14226 a.rs").success().stdout(contains("Before").not());
    run("2382 a.rs")
        .success()
        .stdout(contains("line 10233: shorten").and(contains("offers no Rust")));
    run("14226 b.rs").code(2).stderr(contains("over 1 MiB"));
}
