//! The one harness: runs a member's binary on every case in its folder of `testdata`.

mod support;

use assert_cmd::{assert::Assert, cargo::cargo_bin_cmd, Command};
use predicates::prelude::*;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io::Write, process};
use support::pairs::{self, Pair};
use support::tools::{limited, SMALL_MEMORY};

const MEMBER: &str = env!("CARGO_PKG_NAME");

fn size_limit_in_mebibytes() -> usize {
    if MEMBER.starts_with("boj") {
        1
    } else {
        64
    }
}

fn folder() -> PathBuf {
    Path::new("../testdata").join(MEMBER)
}

fn or_fail<T>(result: Result<T, String>) -> T {
    result.unwrap_or_else(|message| panic!("{message}"))
}

fn passes_all(cases: &[Pair], mut command: Command) {
    command.timeout(Duration::from_secs(120)); // Only so that a hang ends.
    let mut failures = Vec::new();
    for case in cases {
        let expected = case.expected.trim_end().to_string() + "\n";
        let (code, stdout, stderr) =
            if case.refusal { (1, "", &expected[..]) } else { (0, &expected[..], "") };
        let output = command.write_stdin(case.input.clone()).output().unwrap();
        let run = || Assert::new(output.clone());
        let error = (run().try_code(code).err())
            .or_else(|| run().try_stdout(predicate::eq(stdout)).err())
            .or_else(|| run().try_stderr(predicate::eq(stderr)).err());
        failures
            .extend(error.map(|error| format!("--- {}\n{:.600}", case.name, error.to_string())));
    }
    assert!(failures.is_empty(), "{} failed:\n{}", failures.len(), failures.join("\n"));
}

#[test]
fn every_case_passes() {
    passes_all(&or_fail(pairs::in_tree(&folder())), cargo_bin_cmd!());
}

#[test]
fn input_is_read_up_to_the_size_limit_and_no_further() {
    let mebibytes = size_limit_in_mebibytes();
    let mut case = or_fail(pairs::in_folder(&folder())).remove(0);
    case.input.resize(mebibytes << 20, b' ');
    passes_all(&[case], cargo_bin_cmd!());

    let pipe = process::Stdio::piped;
    let mut command = process::Command::new(cargo_bin_cmd!().get_program());
    let mut child = command.stdin(pipe()).stdout(pipe()).stderr(pipe()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let stopped = (0..2 * mebibytes + 8).any(|_| stdin.write_all(&[b' '; 1 << 20]).is_err());
    drop(stdin);
    let run = Assert::new(child.wait_with_output().unwrap());
    run.code(1).stdout("").stderr(format!("error: input: expected at most {mebibytes} MiB\n"));
    assert!(stopped, "it kept reading");
}

#[test]
fn the_largest_input_fits_in_256_mb_however_it_is_saved() {
    let case = or_fail(pairs::in_folder(&folder())).remove(0);
    let (text, limit) = (String::from_utf8(case.input).unwrap(), size_limit_in_mebibytes() << 20);
    let encodings: [fn(&str) -> Vec<u8>; 2] =
        [|text| text.into(), |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect()];
    for encode in encodings {
        // A wide space, a repeated byte-order mark, and a Korean letter, which is refused.
        for (filler, is_accepted) in [("\u{3000}", true), ("\u{FEFF}", true), ("\u{AC00}", false)] {
            let [mark, filler, text] = ["\u{FEFF}", filler, &text].map(encode);
            let padding = filler.repeat((limit - mark.len() - text.len()) / filler.len());
            let mut command =
                Command::from_std(limited(cargo_bin_cmd!().get_program(), SMALL_MEMORY));
            let output = command.write_stdin([mark, padding, text].concat()).output().unwrap();
            let expected = if is_accepted { (Some(0), &case.expected[..]) } else { (Some(1), "") };
            assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stdout)), expected);
        }
    }
}

#[test]
fn the_textbook_example_refuses_bad_input() {
    let source = fs::read_dir("examples").unwrap().next().unwrap().unwrap().path();
    let name = format!("textbook-{MEMBER}{}", env::consts::EXE_SUFFIX);
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    Command::new("rustc")
        .arg("--edition=2021")
        .arg(source)
        .arg("-o")
        .arg(&program)
        .assert()
        .success();
    let bad = or_fail(pairs::in_tree(&folder().join("invalid")));
    // The examples leave numbers to `str::parse`, which takes +5 for 5.
    for case in bad.into_iter().filter(|case| case.name != "plus-sign") {
        let run = Command::new(&program).write_stdin(case.input).assert();
        let run = run.append_context("case", case.name).code(1).stdout("");
        run.stderr(predicate::str::starts_with("error: "));
    }
}

#[test]
fn an_empty_folder_or_a_lone_file_is_an_error() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("lone-{}", process::id()));
    let complaint = |files: &[&str]| {
        fs::create_dir_all(&folder).unwrap();
        files.iter().for_each(|file| fs::write(folder.join(file), "1\n").unwrap());
        let complaint = pairs::in_tree(&folder).err();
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
    let examples = fs::read_dir("examples").unwrap().map(|entry| entry.unwrap().path());
    for source in examples.chain([PathBuf::from("src/main.rs")]) {
        assert!(fs::read(&source).unwrap().is_ascii(), "{source:?} is not ASCII");
        fs::copy(&source, place.join("Main.rs")).unwrap();
        let find = if source.starts_with("src") { pairs::in_tree } else { pairs::in_folder };
        let merges: &[&str] =
            if source.ends_with("simulate_2382.rs") { &["grid", "sort", "map"] } else { &[] };
        for edition in ["2018", "2021"] {
            let arguments = ["--edition", edition, "-O", "-o", "Main", "Main.rs"];
            Command::new(&rustc).args(arguments).current_dir(&place).assert().success().stderr("");
            for argument in merges.iter().map(Some).chain([None]) {
                let mut command = Command::new(place.join("Main"));
                command.args(argument);
                passes_all(&or_fail(find(&folder())), command);
            }
        }
    }
}
