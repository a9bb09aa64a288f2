//! The one harness: runs a member's binary on every case in its folder of `testdata`.

mod support;

use assert_cmd::{cargo::cargo_bin_cmd, Command};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, process};
use support::case_files::{self, TestCase};
use support::output::whole_line;
use support::text::as_on_a_judge;

const MEMBER: &str = env!("CARGO_PKG_NAME");
const FAILURES_SHOWN: usize = 3;

fn stored(find: fn(&Path) -> Result<Vec<TestCase>, String>) -> Vec<TestCase> {
    find(&Path::new("../testdata").join(MEMBER)).unwrap_or_else(|message| panic!("{message}"))
}

/// What is wrong with a program's run on a case, if anything is.
fn failure(command: &mut Command, case: &TestCase) -> Option<String> {
    // The input arrives as clean as on a judge; `reader.rs` also tries it as it was saved.
    let input = as_on_a_judge(&case.input, MEMBER.starts_with("boj-"));
    let run = command.write_stdin(input).output().unwrap();
    let stdout = String::from_utf8_lossy(&run.stdout).into_owned();
    let stderr = String::from_utf8_lossy(&run.stderr);
    let output = if case.expects_error { stdout + &stderr } else { stdout };
    let code = i32::from(case.expects_error);
    let mut heading = format!("case {}", case.name);
    let (expected, got) = if run.status.code() != Some(code) {
        (format!("exit status: {code}"), format!("{}, {:?}", run.status, stderr.trim()))
    } else {
        let line = support::tools::wrong_line(&case.expected, &output)?;
        heading += &format!(", line {}", line + 1);
        let show = |text| whole_line(text, line).map_or("nothing".into(), |it| format!("{it:?}"));
        (show(&case.expected), show(&output))
    };
    Some(format!("{heading}\n  expected: {expected:.200}\n  got:      {got:.200}"))
}

fn assert_passes(cases: &[TestCase], mut command: Command) {
    command.timeout(Duration::from_secs(120)); // Only so that a hang ends.
    let mut failures: Vec<_> =
        cases.iter().filter_map(|case| failure(&mut command, case)).collect();
    let count = failures.len();
    failures.truncate(FAILURES_SHOWN);
    assert!(count == 0, "{count} of {} cases fail:\n{}", cases.len(), failures.join("\n"));
}

#[test]
fn every_case_passes() {
    assert_passes(&stored(case_files::in_tree), cargo_bin_cmd!());
}

#[test]
fn an_empty_folder_or_a_lone_file_is_an_error() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("lone-{}", process::id()));
    let complaint = |files: &[&str]| {
        fs::create_dir_all(&folder).unwrap();
        files.iter().for_each(|file| fs::write(folder.join(file), "1\n").unwrap());
        let complaint = case_files::in_tree(&folder).err();
        fs::remove_dir_all(&folder).unwrap();
        complaint.unwrap()
    };
    assert!(complaint(&[]).contains("has no cases"));
    assert!(complaint(&["a.in", "a.out", "b.in"]).contains("b.in has no expected output"));
    assert!(complaint(&["a.in", "a.out", "b.out"]).contains("b.out has no input"));
}

/// Builds each pasteable file as BOJ does: alone, as `Main.rs`, with bare `rustc`.
#[test]
#[ignore = "slow; CI runs it with JUDGE_RUSTC naming Rust 1.63"]
fn pasted_files_pass() {
    let rustc = env::var_os("JUDGE_RUSTC").unwrap_or("rustc".into());
    let place = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("pasted-{MEMBER}"));
    fs::create_dir_all(&place).unwrap();
    for source in
        support::tools::textbook_example().into_iter().chain([PathBuf::from("src/main.rs")])
    {
        fs::copy(&source, place.join("Main.rs")).unwrap();
        let find =
            if source.starts_with("src") { case_files::in_tree } else { case_files::in_folder };
        let merges: &[&str] =
            if source.ends_with("simulate_2382.rs") { &["grid", "sort", "map"] } else { &[] };
        for edition in ["2018", "2021"] {
            let arguments = ["--edition", edition, "-O", "-o", "Main", "Main.rs"];
            Command::new(&rustc).args(arguments).current_dir(&place).assert().success().stderr("");
            for argument in merges.iter().map(Some).chain([None]) {
                let mut command = Command::new(place.join("Main"));
                command.args(argument);
                assert_passes(&stored(find), command);
            }
        }
    }
}
