//! Stricter checks of our three solutions' input and output, run by each `tests/reader.rs`. No
//! answer is checked here, so a wrong one fails only the tests of answers.

#[path = "support/mod.rs"]
mod support;

use assert_cmd::{assert::Assert, cargo::cargo_bin_cmd, Command};
use predicates::str::starts_with;
use std::path::Path;
use std::{env, fs, io::Write, process};
use support::case_files::{self, TestCase};
use support::tools::{limited, textbook_example, SMALL_MEMORY};
use support::{lines, tidy};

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
        let run = cargo_bin_cmd!().write_stdin(tidy(&case.input)).output().unwrap();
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
fn utf8_as_it_was_saved_gives_the_clean_files_result() {
    for case in stored() {
        if std::str::from_utf8(&case.input).is_ok() && !case.input.contains(&0x1A) {
            let clean = outcome(tidy(&case.input).into());
            assert_eq!(outcome(case.input), clean, "{}", case.name);
        }
    }
}

#[test]
fn other_bytes_are_refused_in_one_short_line_that_names_the_cause() {
    let utf16 = format!("\u{FEFF}{}", sample()).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (input, cause) in [
        (utf16, "UTF-8"),
        (b"\x89PNG\r\n".to_vec(), "UTF-8"),
        ((sample() + "\x1A").into(), r"\u{1a}"),
        ("9".repeat(1000).into(), "999"),
        ("\x1B[2J".into(), r"\u{1b}"),
    ] {
        let run = cargo_bin_cmd!().write_stdin(input).assert().code(1).stdout("");
        let error = tidy(&run.get_output().stderr);
        assert!(error.starts_with("error: ") && error.contains(cause), "{error}");
        assert!(error.lines().count() == 1 && error.len() < 100, "{error}");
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
    run.code(1).stdout("").stderr(format!("error: expected at most {mebibytes} MiB of input\n"));
    assert!(stopped, "it kept reading");
}

#[test]
fn the_largest_input_that_is_not_ascii_fits_in_256_mb() {
    let (text, limit) = (sample(), size_limit_in_mebibytes() << 20);
    let unpadded = outcome(sample().into()).1;
    // A wide space, a repeated byte-order mark, and a Korean letter, which is refused.
    for (filler, is_accepted) in [("\u{3000}", true), ("\u{FEFF}", true), ("\u{AC00}", false)] {
        let padding = filler.repeat((limit - text.len()) / filler.len());
        let expected = if is_accepted { (Some(0), &unpadded[..]) } else { (Some(1), "") };
        let (code, output) = outcome((padding + &text).into());
        assert_eq!((code, &output[..]), expected, "{filler:?}");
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
        if case.expects_error {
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
