//! Runs that end by themselves just past the time limit, which no real program does reliably.

use super::*;
use crate::{exec::program::without_added_crs, language::Language, system::Exit};

/// A wait status on Unix, and the code itself on Windows.
const EXIT_CODE_3: u32 = if cfg!(windows) { 3 } else { 3 << 8 };

fn excused(exit: u32, output: &str) -> &'static str {
    let run = Run { exit: Exit(exit), ..Run::default() };
    let reason = Some("it was late".into());
    let mut judged = Judged {
        verdict: Verdict::TimeLimit,
        run,
        reason,
        output: output.into(),
        may_be_slow: true,
    };
    let comparison = Comparison { site: crate::site::SWEA, tolerance: Some(0.01) };
    excuse_time(&mut judged, &TestCase::new("", b"", "#1 1\n#2 2\n".into()), comparison);
    judged.verdict.code()
}

#[test]
fn a_late_run_that_ended_is_slow_only_with_the_whole_right_answer() {
    assert_eq!(excused(0, "#1 1\n#2 2\n"), "SLOW");
    assert_eq!(excused(0, "#1 1\n#2 3\n"), "WA");
    assert_eq!(excused(0, "#1 1\n"), "WA");
    assert_eq!(excused(KILLED, "#1 1\n#2"), "SLOW");
}

#[test]
fn a_late_run_is_compared_with_the_same_tolerance() {
    assert_eq!(excused(0, "#1 1.001\n#2 2\n"), "SLOW");
    assert_eq!(excused(KILLED, "#1 1.001\n#2"), "SLOW");
    assert_eq!(excused(KILLED, "#1 1.1\n#2"), "WA");
}

#[test]
fn a_late_crash_is_seen_in_the_exit_code_alone() {
    assert_eq!(excused(EXIT_CODE_3, "#1 1\n#2 2\n"), "TLE");
    let run = Run { exit: Exit(EXIT_CODE_3), ..Run::default() };
    assert!(late_crash(&run).unwrap().starts_with("crashed (exit code 3"));
}

#[test]
fn on_windows_only_the_crs_that_the_language_adds_are_dropped() {
    let printed = |language, source| without_added_crs("1\r\n2\r\r\n".into(), language, source);
    for language in [Language::C, Language::Cpp, Language::Python] {
        assert_eq!(printed(language, ""), b"1\n2\r\n");
    }
    for language in [Language::Java, Language::Rust] {
        assert_eq!(printed(language, ""), b"1\r\n2\r\r\n");
    }
    assert_eq!(printed(Language::Python, "print(2, end=os.linesep)"), b"1\n2\n");
}
