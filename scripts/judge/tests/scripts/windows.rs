//! The Windows side, cross-built with Debian's packages and run under Wine.

use crate::{our, root, stdout, TestDir};
use assert_cmd::Command;
use predicates::str::contains;
use std::path::Path;
use std::process::{self, Stdio};
use std::{fs, thread, time::Duration};

const STACK: &str = "-Clink-arg=-Wl,--stack,536870912";

fn cross_build(source: &str, program: &Path, flags: &[&str]) {
    let mut rustc = Command::new("/usr/bin/rustc");
    rustc
        .args(["--edition=2021", "-O", "-Dwarnings", "--target=x86_64-pc-windows-gnu"])
        .args(flags);
    rustc.arg(root().join(source)).arg("-o").arg(program).assert().success();
}

fn wine(dir: &TestDir) -> process::Command {
    let mut command = process::Command::new("wine");
    command.current_dir(&dir.0).env("LC_ALL", "C.UTF-8").env("WINEDEBUG", "-all");
    command.env("WINEPREFIX", Path::new(env!("CARGO_TARGET_TMPDIR")).join("wine"));
    command.env("WINEDLLOVERRIDES", "mscoree,mshtml="); // Or Wine offers to download them.
    command.env("WINEPATH", on_drive_z(&dir.0.join("bin")));
    command
}

fn on_drive_z(path: &Path) -> String {
    format!("Z:{}", path.display())
}

/// The judge with the arguments that `launch.sh` gives it.
fn launch(dir: &TestDir, arguments: &str) -> process::Command {
    let mut command = wine(dir);
    command.arg(on_drive_z(&dir.0.join("judge.exe"))).arg("run");
    command.args([on_drive_z(root()), on_drive_z(&dir.0.join("빌드"))]).args(["", "scripts"]);
    command.args(arguments.split(' '));
    command
}

/// The judge on one case of the puppet's.
fn judge(dir: &TestDir, input: &str, arguments: &str) -> process::Command {
    launch(dir.case("사례/a", input, "0\n"), &format!("{arguments} 풀이.rs --cases 사례"))
}

/// The puppet stands in for GCC, and prints what Windows makes of a C program's line ends.
fn assert_only_added_crs_are_dropped(dir: &TestDir) {
    fs::copy(dir.0.join("bin/rustc.exe"), dir.0.join("bin/gcc.exe")).unwrap();
    dir.write("a.c", "int main(void) {}");
    let run = |input: &str, cases: &str| {
        let arguments = format!("boj-1 a.c {cases} --time-limit 60");
        Command::from_std(launch(dir.case("c/a", input, "0\n1\n"), &arguments)).assert()
    };
    run(r"say 0\r\n1\r\n", "c").success();
    run(r"say 0\r\n1\r\n", "c/a.in").success().stdout("0\n1\n");
    run("say 0\\r\\n\nexit", "c/a.in").code(1).stdout("0\n");
    run(r"say 0\r\r\n1", "c").code(1).stdout(contains(r#"got:      "0\r""#));
}

/// Whether any process of the puppet's is alive, as Linux sees it.
fn a_puppet_lives(dir: &TestDir) -> bool {
    let folder = dir.0.file_name().unwrap().to_str().unwrap();
    let words = |entry: fs::DirEntry| fs::read_to_string(entry.path().join("cmdline")).ok();
    fs::read_dir("/proc").unwrap().flatten().filter_map(words).any(|words| {
        let program = words.split('\0').next().unwrap();
        program.contains(folder) && program.ends_with("Main.exe")
    })
}

fn wait_until(what: &str, holds: impl Fn() -> bool) {
    let patience = (0..1200).map(|_| thread::sleep(Duration::from_millis(50)));
    assert!(holds() || patience.into_iter().any(|()| holds()), "{what}");
}

#[test]
#[ignore = "needs Wine, its preloader and Debian's Windows target; CI runs it"]
fn the_judge_works_under_wine() {
    let dir = TestDir::new("wine");
    dir.write("풀이.rs", our("scripts/judge/tests/scripts/puppet.rs")).write("bin/arguments", "");
    cross_build("scripts/judge/src/main.rs", &dir.0.join("judge.exe"), &[]);
    cross_build("scripts/judge/tests/scripts/puppet.rs", &dir.0.join("bin/rustc.exe"), &[STACK]);
    // Wine's own services start here, so that they hold none of the pipes below.
    let quietly = |command: &mut process::Command| {
        command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    };
    assert!(quietly(wine(&dir).args(["cmd", "/c", "exit"])).wait().unwrap().success());
    let mut keeper = quietly(wine(&dir).arg("cmd").stdin(Stdio::piped()));

    let spawn = format!("spawn {}\nsay 0", on_drive_z(&dir.0.join("record")));
    for (arguments, input, verdict, detail) in [
        ("2382 --time-limit 60", "say 0\\r\\n", "AC", " MB  a\n"),
        (
            "2382 --time-limit 60",
            "say 1",
            "WA",
            "--source 풀이.rs --time-limit 60 사례/a.in --explain",
        ),
        ("2382 --time-limit 0.5", "loop", "TLE", "of CPU time"),
        ("2382 --time-limit 60", "crash", "RE", "0xC0000005: a bad memory access"),
        ("2382 --time-limit 60", "flood", "WA", "printed more than 8 MB"),
        ("2382 --time-limit 60", "eat", "MLE", "more than 256 MB"),
        ("2382 --time-limit 60", &spawn, "AC", ""),
        ("14226 --time-limit 60", "recurse 90000", "AC", ""),
    ] {
        let run = Command::from_std(judge(&dir, input, arguments)).assert();
        let text = stdout(&run.code(i32::from(verdict != "AC")));
        assert!(text.contains(&format!(": 1 {verdict}\n")) && text.contains(detail), "{text}");
        wait_until("a process outlives its run", || !a_puppet_lives(&dir));
    }
    // Rust adds no CR on Windows, so this one is the program's own.
    let mut command = judge(&dir, "say 0\\r\\n1", "boj-1 --time-limit 60");
    dir.write("사례/a.out", "0\n1\n");
    let text = String::from_utf8(command.output().unwrap().stdout).unwrap();
    assert!(text.contains(r#"got:      "0\r""#), "{text}");
    assert!(dir.read("bin/arguments").contains(STACK));
    assert!(dir.read("bin/temporary").is_ascii(), "MinGW could not use this temporary folder");
    assert_only_added_crs_are_dropped(&dir);

    // Wine turns SIGINT into Ctrl-C, and SIGKILL is how Git Bash may end a Windows program.
    for signal in ["INT", "KILL"] {
        let mut command =
            judge(dir.write("record", ""), &format!("{spawn}\nsleep"), "2382 --time-limit 120");
        let mut judge = quietly(&mut command);
        wait_until("the puppet did not start", || !dir.read("record").is_empty());
        assert!(a_puppet_lives(&dir) && crate::kill(signal, &judge.id().to_string()));
        wait_until("a process outlives the judge", || !a_puppet_lives(&dir));
        assert!(!judge.wait().unwrap().success());
    }
    drop(keeper.stdin.take());
    keeper.wait().unwrap();
}
