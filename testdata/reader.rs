//! Stricter checks of a solution's input and output, for a member whose `tests/reader.rs` asks for
//! them. No answer is checked here, so a wrong one fails only the tests of answers.

#[path = "support/mod.rs"]
mod support;

use assert_cmd::{assert::Assert, cargo::cargo_bin_cmd, Command};
use predicates::str::starts_with;
use std::path::Path;
use std::{env, fs, io::Write, process};
use support::case_files::{self, TestCase};
use support::text::{lines, tidy};
use support::tools::{limited, textbook_example, SMALL_MEMORY};

const MEMBER: &str = env!("CARGO_PKG_NAME");

fn size_limit_in_mebibytes() -> usize {
    if MEMBER.starts_with("boj") {
        1
    } else {
        64
    }
}

fn stored() -> Vec<TestCase> {
    case_files::in_tree(&Path::new("../testdata").join(MEMBER)).unwrap()
}

fn sample() -> String {
    tidy(&stored().iter().find(|case| case.name.starts_with("sample")).unwrap().input)
}

/// The exit code and the output of the solution under SWEA's memory limit.
fn outcome(input: Vec<u8>) -> (Option<i32>, String) {
    let mut command = Command::from_std(limited(cargo_bin_cmd!().get_program(), SMALL_MEMORY));
    let run = command.write_stdin(input).output().unwrap();
    (run.status.code(), tidy(&run.stdout))
}

#[test]
fn an_answer_or_an_error_is_all_that_is_printed() {
    for case in stored() {
        let run = cargo_bin_cmd!().write_stdin(case.input).output().unwrap();
        let (used, unused) =
            if case.expects_error { (run.stderr, run.stdout) } else { (run.stdout, run.stderr) };
        let text = String::from_utf8(used).unwrap();
        assert!(
            text == lines(&text).collect::<Vec<_>>().join("\n") + "\n",
            "{} has stray white space",
            case.name
        );
        assert!(unused.is_empty(), "{} prints on both streams", case.name);
    }
}

#[test]
fn input_is_read_up_to_the_size_limit_and_no_further() {
    let mebibytes = size_limit_in_mebibytes();
    let mut padded = sample().into_bytes();
    padded.resize(mebibytes << 20, b' ');
    assert_eq!(outcome(padded), (Some(0), outcome(sample().into()).1));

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
    let (text, limit) = (sample(), size_limit_in_mebibytes() << 20);
    let unpadded = outcome(sample().into()).1;
    let encodings: [fn(&str) -> Vec<u8>; 2] =
        [|text| text.into(), |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect()];
    for encode in encodings {
        // A wide space, a repeated byte-order mark, and a Korean letter, which is refused.
        for (filler, is_accepted) in [("\u{3000}", true), ("\u{FEFF}", true), ("\u{AC00}", false)] {
            let [mark, filler, text] = ["\u{FEFF}", filler, &text].map(encode);
            let padding = filler.repeat((limit - mark.len() - text.len()) / filler.len());
            let expected = if is_accepted { (Some(0), &unpadded[..]) } else { (Some(1), "") };
            let (code, output) = outcome([mark, padding, text].concat());
            assert_eq!((code, &output[..]), expected);
        }
    }
}

#[test]
fn the_textbook_example_refuses_bad_input() {
    let name = format!("textbook-{MEMBER}{}", env::consts::EXE_SUFFIX);
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let mut rustc = Command::new("rustc");
    rustc.arg("--edition=2021").arg(textbook_example().unwrap()).arg("-o").arg(&program);
    rustc.assert().success();
    for case in stored() {
        // The examples leave numbers to `str::parse`, which takes +5 for 5.
        if case.expects_error && case.name != "invalid/plus-sign" {
            let run = Command::new(&program).write_stdin(case.input).assert();
            run.append_context("case", case.name).code(1).stdout("").stderr(starts_with("error: "));
        }
    }
}

#[test]
fn the_pasted_files_are_ascii() {
    for source in ["src/main.rs".into(), textbook_example().unwrap()] {
        assert!(fs::read(&source).unwrap().is_ascii(), "{source:?}");
    }
}
