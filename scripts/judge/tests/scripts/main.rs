//! The scripts, end to end, as a user runs them.
#![cfg(unix)]

mod any_problem;
mod bench;
#[path = "../../../../swea-2382/cases/mod.rs"]
mod cases;
mod changed_cases;
mod comparison;
mod copy;
mod differences;
mod explain;
mod findings;
mod folders;
mod global_arrays;
mod languages;
mod layout;
mod newline;
mod one_case;
mod own_files;
mod random_programs;
mod readme;
mod recursion_limit;
mod report;
mod rewrites;
mod run;
mod sanitizers;
mod saved_files;
mod stack;
mod streams;
mod stress;
#[path = "../../../../testdata/support/mod.rs"]
mod support;
mod tight_pages;
mod timing;
mod toolchains;
mod verdicts;
mod white_space;
mod windows;

use assert_cmd::{assert::Assert, Command};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::Duration;
use std::{env, fs, process};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// A user's folder. It holds a link to the checkout, and both have awkward names.
struct TestDir(PathBuf);

const CHECKOUT: &str = "내 풀이 $(x)";

impl TestDir {
    fn new(name: &str) -> TestDir {
        // Reports quote this path, so it must not supply a word that a test looks for.
        let name: String = name.bytes().map(|byte| format!("{byte:02x}")).collect();
        let name = format!("책상 {name} {}", process::id());
        let dir = TestDir(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
        fs::create_dir_all(&dir.0).unwrap();
        std::os::unix::fs::symlink(root(), dir.0.join(CHECKOUT)).unwrap();
        static BUILT: Once = Once::new();
        BUILT.call_once(|| drop(dir.run("--help").success()));
        dir
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &TestDir {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }

    fn case(&self, name: &str, input: &str, output: &str) -> &TestDir {
        self.write(&format!("{name}.in"), input).write(&format!("{name}.out"), output)
    }

    fn process(&self, script: &str, arguments: &str) -> process::Command {
        let mut command = process::Command::new(self.0.join(CHECKOUT).join("scripts").join(script));
        command.args(arguments.split_whitespace()).current_dir(&self.0);
        command.env("PATH", self.path());
        command
    }

    /// The usual `PATH`, with `bin` in front.
    fn path(&self) -> OsString {
        let path = env::var_os("PATH").unwrap();
        env::join_paths([self.0.join("bin")].into_iter().chain(env::split_paths(&path))).unwrap()
    }

    fn shell(&self, line: &str) -> Assert {
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).current_dir(&self.0).env("PATH", self.path()).assert()
    }

    fn script(&self, script: &str, arguments: &str) -> Command {
        let mut command = Command::from_std(self.process(script, arguments));
        command.timeout(Duration::from_secs(300)); // Only so that a hang ends.
        command
    }

    fn run(&self, arguments: &str) -> Assert {
        self.script("run.sh", arguments).assert()
    }

    /// Runs the command that a report ends with, as a user would paste it.
    fn paste_last_line(&self, report: &str) -> Assert {
        let command = report.lines().last().unwrap().split_once(": ").unwrap().1;
        self.shell(command)
    }

    /// Puts a shell script first on `PATH`.
    fn tool(&self, name: &str, body: &str) -> &TestDir {
        let path = self.0.join("bin").join(name);
        fs::create_dir_all(self.0.join("bin")).unwrap();
        // Another thread's fork could inherit a file that we had open, and so keep it from running.
        let mut writer = Command::new("sh");
        writer.args(["-c", r#"cat >"$0" && chmod +x "$0""#]).arg(path);
        writer.write_stdin(format!("#!/bin/sh\n{body}\n")).assert().success();
        self
    }

    /// A target folder in here, which has the judge already and nothing else.
    fn own_target(&self) -> PathBuf {
        let shared = env::var_os("CARGO_TARGET_DIR").map_or(root().join("target"), PathBuf::from);
        let own = self.0.join("결과/judge");
        fs::create_dir_all(&own).unwrap();
        for entry in fs::read_dir(shared.join("judge")).unwrap().flatten() {
            let link = own.join(entry.file_name());
            if entry.file_name().to_string_lossy().starts_with("judge-") && !link.exists() {
                std::os::unix::fs::symlink(entry.path(), link).unwrap();
            }
        }
        self.0.join("결과")
    }

    /// Copies the checkout's files here, to be changed. Its scripts start with the judge built.
    fn copy_checkout(&self) -> &TestDir {
        let mut copy = Command::new("cp");
        copy.args(["-R", "Cargo.toml", "Cargo.lock", "boj-12886", "boj-14226", "swea-2382"]);
        copy.args(["scripts", "testdata"]).arg(&self.0).current_dir(root()).assert().success();
        fs::rename(self.own_target(), self.0.join("target")).unwrap();
        self
    }

    /// A `PATH` with what the scripts need and nothing else, unless it is written into `bin`.
    fn bare_path(&self) -> PathBuf {
        let bin = self.0.join("bin");
        fs::create_dir_all(&bin).unwrap();
        for tool in ["cat", "cksum", "dirname", "rustc"] {
            let mut places = Vec::from_iter(env::split_paths(&env::var_os("PATH").unwrap()));
            places.retain(|place| place.join(tool).is_file());
            std::os::unix::fs::symlink(places[0].join(tool), bin.join(tool)).unwrap();
        }
        bin
    }
}

impl Drop for TestDir {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0); // This unlinks the checkout, and never enters it.
    }
}

fn stdout(run: &Assert) -> String {
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

fn stderr(run: &Assert) -> String {
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

fn has(tool: &'static str) -> bool {
    support::tools::find_or_skip(&[tool], &format!("a test of the judge with {tool}")).is_some()
}

fn our(file: &str) -> String {
    fs::read_to_string(root().join(file)).unwrap()
}

/// One of our files with a mistake put in.
fn with_bug(file: &str, right: &str, wrong: &str) -> String {
    assert!(our(file).contains(right), "{file} has changed");
    our(file).replace(right, wrong)
}

fn kill(signal: &str, process: &str) -> bool {
    let mut command = process::Command::new("sh");
    command.args(["-c", r#"kill -s "$0" "$1""#, signal, process]).stderr(process::Stdio::null());
    command.status().unwrap().success()
}
