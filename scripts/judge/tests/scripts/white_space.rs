//! Line breaks, and spaces at a line's end. The program prints its input.

use crate::comparison::{dir, report};
use crate::{has, our, stdout};
use predicates::{prelude::*, str::contains};

const REJECTED: &str = "; BOJ rejects this, but an editor may have changed the expected file\n";

#[test]
fn only_boj_takes_a_line_break_for_a_space() {
    let dir = dir("spaces");
    let note = "only the white space differs";
    for (expected, got) in [("2 9", "2\n9"), ("2\n9", "2 9 "), ("1 2\n3", "1 \n2 3")] {
        report(&dir, "boj-1", expected, got, 0);
        assert!(report(&dir, "swea-1", expected, got, 1).contains(note));
    }
    for got in ["# 1 200\n# 2 7", "#1200\n#27", "#1 200#2 7"] {
        assert!(report(&dir, "swea-1", "#1 200\n#2 7", got, 1).contains(note));
    }
    for got in ["2  9", " 2 9", "2\n\n9", "\n2 9", "2\n 9", "2\t9", "29"] {
        assert!(report(&dir, "boj-1", "2 9", got, 1).contains(note));
    }
    for got in ["92", "9 2", "2", "2 9 0"] {
        assert!(!report(&dir, "boj-1", "2 9", got, 1).contains(note));
    }
}

#[test]
fn the_white_space_between_two_words_is_compared_as_a_whole() {
    let dir = dir("gaps");
    for (a, b) in [
        ("  *\n **", " \n \n*\n \n**"),
        ("*\n *", "*\n\n*"),
        ("*  *", "*\n\n*"),
        ("*  *", "*\n *"),
        (" *", "\n*"),
        ("*\t*", "*\n*"),
    ] {
        for arguments in ["boj-1", "swea-1", "boj-1 --tolerance 0.1"] {
            report(&dir, arguments, a, b, 1);
            report(&dir, arguments, b, a, 1);
        }
    }
    for (a, b) in [("1\t\n2", "1\n2"), ("1\t\n2", "1 \n2"), ("1\t\n2", "1 2"), ("1  \n2", "1 2")] {
        for (expected, got) in [(a, b), (b, a)] {
            assert!(report(&dir, "boj-1", expected, got, 1).contains("line:     1\n"));
            report(&dir, "boj-1 --tolerance 0.1", expected, got, 0);
        }
    }
    report(&dir, "swea-1", "1\n2", "1\t\n2", 0);
    report(&dir, "boj-1", "1\n2", "1\n2\t\n", 0);
}

#[test]
fn a_printed_cr_counts_only_where_line_ends_do() {
    let dir = dir("printed-cr");
    dir.write("puppet.rs", our("scripts/judge/tests/scripts/puppet.rs"));
    for expected in ["1\n2\n", "1\r\n2\r\n"] {
        let text =
            stdout(&dir.case("c/a", r"say 1\r\n2", expected).run("boj-1 puppet.rs c").code(1));
        assert!(text.contains("line:     1\n  expected: \"1\"\n  got:      \"1\\r\"\n"), "{text}");
        dir.run("swea-1 puppet.rs c").success();
        dir.run("boj-1 puppet.rs c --tolerance 0.1").success();
        dir.case("c/a", r"say 1\n2\r\n", expected).run("boj-1 puppet.rs c").success();
        dir.case("c/a", r"say 1\r2", expected).run("boj-1 puppet.rs c").code(1);
    }
}

#[test]
fn java_ends_its_lines_as_on_the_site_whatever_its_default_is() {
    if !has("javac") {
        return;
    }
    let dir = dir("line-separator");
    // A JDK with the default of Windows. The judge runs the `java` of the home that `javac` names.
    let real = r#"PATH=${PATH#*:}"#;
    dir.tool("javac", &format!("{real}\ncase $* in *showSettings*) echo \"java.home = ${{0%/bin/*}}\" >&2; esac\nexec javac \"$@\""));
    dir.tool("java", &format!("{real}\n: >\"$0.ran\"\nexec java '-Dline.separator=\r\n' \"$@\""));
    let body = r#"System.out.println(1); System.out.printf("2%n3");"#;
    dir.write(
        "a.java",
        format!("class Main {{ public static void main(String[] a) {{ {body} }} }}"),
    );
    dir.case("c/a", "", "1\n2\n3").run("boj-1 a.java c").success();
    assert!(dir.0.join("bin/java.ran").exists());
}

#[test]
fn a_pass_with_other_line_breaks_gets_a_warning() {
    let dir = dir("line-breaks");
    for (arguments, expected, got, line) in [
        ("boj-1", "1 2 3\n4 5 6\n7", "1 2 3 4 5 6 7 ", Some(1)),
        ("boj-1", "1\n2 3", "1\n2\n3", Some(2)),
        ("boj-1", "1\n2 3\n4", "1\n2\n3 4", Some(2)),
        ("boj-1 --tolerance 0.1", "0.5\n0.5 1", "0.51\n0.5\n1", Some(2)),
        ("boj-1 --tolerance 0.1", "0.5\n0.5 1", "0.51\n0.499 1", None),
        ("boj-1", "1 2\n3", "1 2 \n3\n\n", None),
        ("boj-1", "1\u{A0}2\r\n3\r\n", "1 2\n3", None),
        ("swea-1", "1 2\n3", "1 2\n3", None),
    ] {
        let text = report(&dir, arguments, expected, got, 0);
        let place = line.map(|line| format!("in the case \"a\", line {line} of the output"));
        assert!(place.map_or(!text.contains("line break"), |it| text.contains(&it)), "{text}");
    }
}

#[test]
fn the_warning_about_line_breaks_comes_once_and_only_on_a_pass() {
    let dir = dir("line-breaks-once");
    let warning = "some problems reject such a line break";
    dir.case("c/b", "1 2 3", "1\n2\n3").tool("pbcopy", "cat >clipboard");
    assert_eq!(report(&dir, "boj-1", "1\n2", "1 2", 0).matches(warning).count(), 1);
    let copy = dir.run("boj-1 a.rs c/a.in --copy").success().stderr(contains(warning));
    copy.stderr(contains("Still to check:\n  check the line breaks"));
    dir.write("unsolved", "1 2\n3").run("boj-1 a.rs unsolved").stderr(contains(warning).not());
    dir.case("c/c", "1 2 3 4", "5").run("boj-1 a.rs c").code(1).stdout(contains(warning).not());
}

#[test]
fn boj_allows_a_line_one_space_more_or_fewer_at_its_end() {
    let dir = dir("padding");
    for (expected, got, fault) in [
        ("*\n*", "* \n*", None),
        ("* \n*", "*\n*", None),
        ("*  \n*", "* \n*", None),
        ("*  \n*", "*   \n*", None),
        ("*\n*", "*\n*   \n  \n", None),
        ("*\n*   \n  \n", "*\n*", None),
        ("*\n*", "*  \n*", Some("line 1 ends in 2 spaces, not 0")),
        ("*  \n*", "*\n*", Some("line 1 ends in 0 spaces, not 2")),
        ("*\n*   \n*", "* \n* \n*", Some("line 2 ends in 1 space, not 3")),
        ("*\n\n*", "*\n  \n*", Some("line 2 ends in 2 spaces, not 0")),
        // Padding belongs to its word, on whichever line that is.
        ("1\n2  \n3", "1 2  \n3", None),
        ("1 2\n3  \n4", "1\n2 3  \n4", None),
    ] {
        let text = report(&dir, "boj-1", expected, got, fault.is_some().into());
        assert!(fault.map_or(!text.contains("padding"), |it| text.contains(it)), "{text}");
    }
}

#[test]
fn padding_is_ignored_on_swea_and_with_a_tolerance() {
    let dir = dir("padding-ignored");
    for arguments in ["swea-1", "boj-1 --tolerance 0.1"] {
        for (expected, got) in [("1\n2", "1   \n2"), ("1   \n2", "1\n2")] {
            assert!(!report(&dir, arguments, expected, got, 0).contains("padding"));
        }
    }
}

#[test]
fn wrong_padding_is_shown_and_explained() {
    let dir = dir("padding-shown");
    let text = report(&dir, "boj-1", " *\n***", " *  \n***", 1);
    assert!(text.contains("expected: \" *\"\n  got:      \" *  \"\n"), "{text}");
    assert!(text.contains(REJECTED) && text.contains("\nFix it, then: "), "{text}");
    let text = report(&dir, "boj-1", " *  \n***", " *\n***", 1);
    assert!(text.contains("expected: \" *  \"\n  got:      \" *\"\n"), "{text}");
    assert!(text.contains(REJECTED), "{text}");
    // The lines look different wherever they are clipped.
    for (stars, fewer, more) in [(199, 0, 2), (200, 0, 2), (300, 40, 50), (1, 300, 70_000)] {
        let padded = |spaces| "*".repeat(stars) + &" ".repeat(spaces) + "\n*";
        let text = report(&dir, "boj-1", &padded(fewer), &padded(more), 1);
        let shown = |heading| text.lines().find_map(|line| line.strip_prefix(heading)).unwrap();
        assert_ne!(shown("  expected: "), shown("  got:      "));
    }
}

#[test]
fn a_cr_or_a_tab_at_a_lines_end_is_padding_too() {
    let dir = crate::verdicts::dir("padding-unseen");
    for (expected, got, fault) in [
        ("1\r\n2", r"1\r\n2", r#"line 1 ends in "\r", not """#),
        ("1 \n2", r"1 \r\n2", r#"line 1 ends in " \r", not " ""#),
        ("1\n\n2", r"1\n\r\n2", r#"line 2 ends in "\r", not """#),
        ("1\n2", "1\t \\n2", r#"line 1 ends in "\t ", not """#),
        ("1\t\n2", r"1\n2", r#"line 1 ends in "", not "\t""#),
        ("1\n2", r"1\_\n2", r#"line 1 ends in "\u{a0}", not """#),
    ] {
        dir.case("c/a", &format!("say {got}"), expected);
        let text = stdout(&dir.run("boj-1 puppet.rs c").code(1));
        assert!(text.contains(&format!("padding:  {fault}; BOJ rejects this\n")), "{text}");
        assert!(text.contains("\nFix it, then: "), "{text}");
    }
}

#[test]
fn a_wrong_or_missing_word_is_not_blamed_on_padding() {
    let dir = dir("padding-innocent");
    for (expected, got, shown) in [
        ("1 2\n3", "1  \n3", "expected: \"1 2\""),
        ("1  \n3", "1 2\n3", "got:      \"1 2\""),
        ("1  \n2", "1", "got:      nothing"),
        ("1", "1  \n2", "expected: nothing"),
        ("1\n2", "3  \n2", "got:      \"3  \""),
        ("1  \n2", "1 2", "expected: \"1  \""),
        ("1\n2", "3\t\n2", r#"got:      "3\t""#),
    ] {
        let text = report(&dir, "boj-1", expected, got, 1);
        assert!(text.contains(shown) && !text.contains("padding"), "{text}");
    }
}

#[test]
fn padding_is_counted_however_the_expected_file_was_saved() {
    let dir = dir("padding-saved");
    for (space, line_end) in [(" ", "\r\n"), ("\u{A0}", "\n"), ("\u{A0}", "\r\n")] {
        for expected in ["*  \n*\n", "*  \n* *\n", " *  \n* *\n"] {
            let saved = expected.replace(' ', space).replace('\n', line_end);
            assert!(!report(&dir, "boj-1", &saved, expected, 0).contains("padding"));
            let text = report(&dir, "boj-1", &saved, &expected.replace("  \n", "\n"), 1);
            assert!(text.contains("line 1 ends in 0 spaces, not 2"), "{text}");
            assert!(!text.contains(r"\u{a0}"), "{text}");
        }
    }
}

#[test]
fn padding_does_not_lead_to_a_tolerance() {
    let dir = dir("padding-decimals");
    for got in ["0.5  \n0.25", "0.50  \n0.25", "0.5  \n0.2501"] {
        let text = report(&dir, "boj-1", "0.5\n0.25", got, 1);
        assert!(!text.contains("--tolerance"), "{text}");
    }
}

#[test]
fn padding_counts_against_the_output_beside_a_file() {
    let dir = dir("padding-file");
    dir.case("c/a", "*  \n*\n", "*\n*\n").tool("pbcopy", "cat >clipboard");
    let note = "differs from c/a.out on line 1; only the white space differs.\n";
    dir.run("boj-1 a.rs c/a.in").success().stdout("*  \n*\n").stderr(contains(note));
    dir.run("boj-1 a.rs c/a.in --copy").code(1).stderr(contains("ends in 2 spaces, not 0"));
    assert!(!dir.0.join("clipboard").exists());
    dir.case("c/a", "* \n*\n", "*\n#\n");
    dir.run("boj-1 a.rs c/a.in").success().stderr(contains("differs from c/a.out on line 2.\n"));
}
