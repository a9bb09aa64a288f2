//! Output is compared as the site does. The program prints its input.

use crate::{any_problem::ECHO, stdout, TestDir};
use predicates::{prelude::*, str::contains};

pub fn dir(name: &str) -> TestDir {
    let dir = TestDir::new(name);
    dir.write("a.rs", ECHO);
    dir
}

/// The report on one case, which must have this exit code.
pub fn report(dir: &TestDir, arguments: &str, expected: &str, got: &str, code: i32) -> String {
    let run = dir.case("c/a", got, expected).run(&format!("{arguments} a.rs --cases c"));
    stdout(&run.append_context("got", got.to_string()).code(code))
}

#[test]
fn a_tolerance_is_absolute_or_relative_and_only_for_numbers() {
    let dir = dir("tolerance");
    for (expected, got, code) in [
        ("0.8", "0.81", 0),
        ("0", "-1e-2", 0),
        ("x 1000.0", "x\n1009", 0),
        ("nan", "nan", 0),
        ("1000", "1000.5", 0),
        ("1000 0.5", "1001 0.5", 1),
        ("-12345678901234567890", "-12345678901234567891", 1),
        ("0.8", "0.8101", 1),
        ("1000.0", "1011", 1),
        ("0.8", "nan", 1),
        ("1e999", "inf", 1),
        ("x 0.8", "X 0.8", 1),
        ("0.8", "0.8 0.8", 1),
        ("0.8 0.8", "0.8", 1),
    ] {
        let text = report(&dir, "boj-1 --tolerance 0.01", expected, got, code);
        assert!(!text.contains("Only decimals"), "{text}");
    }
    let text = report(&dir, "swea-1 --tolerance 0.01", "#1 0.5\n#2 0.5", "#1 0.501\n#2 0.6", 1);
    assert!(text.contains("1 of 2 cases") && text.contains("got:      \"#2 0.6\""), "{text}");
    assert!(text.lines().last().unwrap().contains("--tolerance 1e-2"), "{text}");
}

#[test]
fn only_close_decimals_lead_to_a_tolerance() {
    let dir = dir("close");
    for (expected, got) in [
        ("1000000000", "1000000001"),
        ("0.5 1000000000", "0.5 1000000001"),
        ("0.5 12345678901234567890", "0.5 12345678901234567891"),
        ("1000000.0", "1000001.0"),
        ("10000.5", "10000"),
        ("3", "3.0"),
        ("0.8", "0.9"),
        ("0.8", "nan"),
    ] {
        assert!(!report(&dir, "boj-1", expected, got, 1).contains("--tolerance"), "{got}");
    }
    dir.case("c/b", "2.000", "2").case("c/c", "0.333333", "0.3333333333");
    let text = report(&dir, "boj-1", "0.8", "0.800", 1);
    assert!(text.contains("error is 3.33e-7") && text.ends_with(" --tolerance E\n"), "{text}");
    dir.paste_last_line(&text).code(2).stderr(contains("--tolerance expects a number"));
    dir.paste_last_line(&text.replace("--tolerance E", "--tolerance 1e-9")).code(1);
    dir.paste_last_line(&text.replace("--tolerance E", "--tolerance 1e-6")).success();
    dir.case("c/d", "0.12345678901", "0.9");
    let run = dir.run("boj-1 a.rs --cases c").code(1);
    run.stdout(contains("--tolerance").not().and(contains("c/d.in\n")));
}

#[test]
fn the_advice_on_a_tolerance_shows_the_largest_error_and_copies_nothing() {
    let dir = dir("guessed");
    dir.tool("pbcopy", "cat >clipboard");
    for (expected, got, error) in [
        ("0.33333333333333333333333333333333", "0.333333", "3.33e-7"),
        ("0.5 0.25 0.5", "0.500001 0.2502 0.50001", "2.00e-4"),
        ("2000.5", "2000.6", "5.00e-5"),
        ("0.33333333333333333333333333333333", "0.3333333333333333", "too small to measure"),
        ("0.3", "0.30000000000000004", "too small to measure"),
        ("0.8", "0.80", "too small to measure"),
    ] {
        let text = report(&dir, "boj-1 --copy", expected, got, 1);
        assert!(text.contains(&format!("the largest error is {error}. ")), "{text}");
        dir.paste_last_line(&text.replace("--tolerance E", "--tolerance 1e-3")).success();
        assert!(!dir.0.join("clipboard").exists(), "{text}");
    }
}

#[test]
fn sweas_numbered_cases_are_counted_if_their_labels_pair_up() {
    let dir = dir("numbered");
    let grids = "#1\n#.\n.#\n#2\n1\n#3\n2\n";
    for (expected, got, count) in [
        ("#1 1\n#2 2\n#3 3", "#1 1\n#2 0\n#3 0", Some("2 of 3 cases; the first is case 2")),
        ("#1 1\n#2 2\n#3 3", "#1 1\n#3 3", None),
        ("#1 1\n#2 2\n#3 3", "#1 1\n2\n#3 3", None),
        ("#1 1\n#2 2\n#3 3", "#1 1\n#3 3\n#2 2", None),
        ("#1 1\n#2 2\n#3 3", "#11#22#33", None),
        ("#1 1\n#2 2", "#1 0\n#2 2\n#3 3", None),
        ("#1 1\n#2 2\n#3 3", "#0 1\n#1 2\n#2 3", None),
        (grids, "#1\n#.\n#2\n1\n#3\n2\n", Some("1 of 3 cases; the first is case 1")),
        ("#1 1\n#2 2", "debug\n#1 1\n#2 2", None),
        ("1\n2", "1\n3", None),
    ] {
        let text = report(&dir, "swea-1", expected, got, 1);
        assert!(count.map_or(!text.contains("wrong:"), |count| text.contains(count)), "{text}");
    }
}
