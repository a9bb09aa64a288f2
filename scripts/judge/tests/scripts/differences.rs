//! What a WA shows of the output. The program prints its input.

use crate::comparison::{dir, report};
use predicates::str::contains;

#[test]
fn both_quotes_are_the_first_line_that_differs() {
    let dir = dir("first-line");
    for (expected, got, line, wanted, printed) in [
        ("2 9", "2\n8", 1, r#""2 9""#, r#""2""#),
        ("1 2\n3 4", "1\n3 4", 1, r#""1 2""#, r#""1""#),
        ("* *\n*", "*\n*", 1, r#""* *""#, r#""*""#),
        ("1 2 3\n4\n5", "1\n2  \n3 4 5", 1, r#""1 2 3""#, r#""1""#),
        ("1 1 1\n2 2 2\n3 3 3", "1 1\n2 2", 1, r#""1 1 1""#, r#""1 1""#),
        ("  *\n **\n***", "*  \n** \n***", 1, r#""  *""#, r#""*  ""#),
        ("  *\n **\n***", " \n \n*\n \n**\n***", 1, r#""  *""#, r#"" ""#),
        ("*\u{A0}*\n*\u{A0}*", "*\n* *", 1, r#""* *""#, r#""*""#),
        ("#\n*\n*\n#", "# \n* *\n*\n#", 2, r#""*""#, r#""* *""#),
        ("1\n2 ", "1\n3  ", 2, r#""2 ""#, r#""3  ""#),
        ("1\n2", "1", 2, r#""2""#, "nothing"),
        ("1", "1\n\n2", 3, "nothing", r#""2""#),
    ] {
        let text = report(&dir, "boj-1", expected, got, 1);
        let shown = format!("line:     {line}\n  expected: {wanted}\n  got:      {printed}\n");
        assert!(text.contains(&shown), "{text}");
    }
}

#[test]
fn what_cannot_be_seen_is_spelled_out() {
    let dir = dir("spelled");
    for (expected, got, wanted, printed) in [
        ("1\n2", "1\t\n2", "1", r"1\t"),
        ("1 2", "1\t2", "1 2", r"1\t2"),
        ("1\u{200B}\n2", "1\n2", r"1\u{200b}", "1"),
        ("1", "1\u{FEFF}\u{AD}\u{FE0F}\u{3164}", "1", r"1\u{feff}\u{ad}\u{fe0f}\u{3164}"),
        ("가", "\u{1100}\u{1161}", "가", "\u{1100}\\u{1161}"),
        (r#"\ "'"#, r#"/ "'"#, r#"\ "'"#, r#"/ "'"#),
        (r"a\tb", "a\tb", r"a\\tb", r"a\tb"),
    ] {
        let text = report(&dir, "boj-1", expected, got, 1);
        let shown = format!("expected: \"{wanted}\"\n  got:      \"{printed}\"\n");
        assert!(text.contains(&shown), "{text}");
    }
}

#[test]
fn an_output_is_plain_utf8_though_an_expected_file_need_not_be() {
    let dir = dir("plain-output");
    for (bytes, spelled) in [
        (&b"\xEF\xBB\xBF1"[..], r"\u{feff}1"),
        (b"1\x1A", r"1\u{1a}"),
        (b"1\n\x1A", r"\u{1a}"),
        (b"\xFF\xFE1\0", "\u{FFFD}\u{FFFD}1\\0"),
        (b"\xFE\xFF\x001", "\u{FFFD}\u{FFFD}\\01"),
    ] {
        let print = format!("std::io::Write::write_all(&mut std::io::stdout(), &{bytes:?})");
        dir.write("b.rs", format!("fn main() {{ {print}.unwrap() }}"));
        dir.write("c/a.in", "1").write("c/a.out", bytes);
        for site in ["boj-1", "swea-1"] {
            dir.run(&format!("{site} a.rs c")).success();
            let run = dir.run(&format!("{site} b.rs c")).code(1);
            run.stdout(contains(format!("got:      \"{spelled}\"\n")));
        }
        dir.run("boj-1 b.rs c/a.in").success().stdout(bytes).stderr(contains("answer differs"));
    }
    dir.write("b.rs", r#"fn main() { print!("\u{FEFF}1\x1A"); std::process::exit(7) }"#);
    dir.run("boj-1 b.rs c/a.in").code(1).stdout("\u{FEFF}1\\u{1a}\n");
}

#[test]
fn a_difference_that_counts_is_given_after_a_harmless_line_break() {
    let dir = dir("later-word");
    for (expected, got, how, word) in [
        ("2 9", "2\n8", r#"line 2 has "8" where "9" is expected"#, 2),
        ("2\n9", "2 8", r#"line 1 has "8" where "9" is expected"#, 2),
        ("2\n3\n5\n7", "2 3 4 5 7", r#"line 1 has "4" where "5" is expected"#, 3),
        ("1\n2\n3\n4\n5", "1 2 3 4 ", r#""5" is missing"#, 5),
        ("1 2", "1\n2\n3", r#""3" is extra"#, 3),
        ("1 2\n3 4", "1\n2\n3  4", r#"line 3 has "  " before "4", where " " is expected"#, 4),
        ("1\n2\n\n3", "1 2 3", r#"line 1 has " " before "3", where "\n\n" is expected"#, 3),
    ] {
        let text = report(&dir, "boj-1", expected, got, 1);
        let shown = format!("word:     {how} (word {word})\n");
        assert!(text.contains("line:     1\n") && text.contains(&shown), "{text}");
    }
    let text = report(&dir, "boj-1 --tolerance 0.1", "1 0.5 3", "1\n0.51\n4", 1);
    assert!(text.contains(r#"line 3 has "4" where "3""#), "{text}");
}

#[test]
fn a_quoted_line_that_shows_the_cause_is_the_only_finding() {
    let dir = dir("no-later-word");
    for (site, expected, got) in [
        ("boj-1", "1\n2", "3\n4"),
        ("boj-1", "1\n2\n3", "1\n4\n5"),
        ("boj-1", "1 1 1\n2 2 2", "1 1\n2 2"),
        ("boj-1", "1 1\n2 2", "1 1 1\n2 2 2"),
        ("boj-1", "0 0 0\n0 0 0", "0 0\n0 0 0"),
        ("boj-1", "0 0\n0 0", "0 0 0\n0 0"),
        ("boj-1", "1\n1 1 1\n1 2 2", "1\n1 1\n1 2 2"),
        ("boj-1", "2 9", "2\n8 9"),
        ("boj-1", "1\n2", "1\n\n2"),
        ("boj-1", "1\n2", "1"),
        ("boj-1", "1", "1\n2"),
        ("boj-1", "1\n2\n3", "1  \n2\n4"),
        ("swea-1", "2 9", "2\n8"),
        ("swea-1", "2 9", "2\n9"),
        ("swea-1 --tolerance 0.1", "1 0.5 3", "1\n0.51\n4"),
        ("swea-1", "1 2 3", "1\n2\n4"),
    ] {
        let text = report(&dir, site, expected, got, 1);
        assert!(!text.contains("word:"), "{text}");
    }
}

#[test]
fn an_unusual_space_in_a_right_line_is_not_the_difference() {
    let dir = dir("unusual-space");
    for space in ["\u{A0}", "\u{3000}"] {
        // An input gets plain spaces, so the program puts the unusual one back for each `_`.
        let text = "std::io::read_to_string(std::io::stdin()).unwrap()";
        dir.write(
            "a.rs",
            format!("fn main() {{ print!(\"{{}}\", {text}.replace('_', {space:?})) }}"),
        );
        for site in ["boj-1", "swea-1"] {
            for got in ["a_b\n0.501", "a b\n0.501"] {
                let text = report(&dir, site, &format!("a{space}b\n0.5"), got, 1);
                let shown = "line:     2\n  expected: \"0.5\"\n  got:      \"0.501\"";
                assert!(text.contains(shown) && text.contains("error is 1.00e-3"), "{text}");
            }
            let text = report(&dir, site, &format!("a{space}b"), "a_c", 1);
            let spelled = space.escape_unicode();
            assert!(text.contains(&format!("expected: \"a{spelled}b\"")), "{text}");
        }
    }
}

#[test]
fn a_difference_far_into_a_line_is_shown_where_it_is() {
    let dir = dir("long-line");
    let sevens = "7 ".repeat(150);
    let near = "7 ".repeat(15);
    let long = "가".repeat(200);
    for (expected, got, place, shown) in [
        (
            format!("{sevens}1 {sevens}"),
            format!("{sevens}2 {sevens}"),
            "301, word 151",
            format!("\"...{near}2 {}...\"", &near[2..]),
        ),
        (
            format!("{long}a"),
            format!("{long}b"),
            "201, word 1",
            format!("\"...{}b\"", "가".repeat(30)),
        ),
        (format!("{sevens}1"), sevens.clone(), "301, word 151", format!("\"...{near}\"")),
    ] {
        for site in ["boj-1", "swea-1"] {
            let text = report(&dir, site, &expected, &got, 1);
            assert!(text.contains(&format!("at:       character {place}\n")), "{text}");
            assert!(text.contains(&format!("got:      {shown}\n")), "{text}");
        }
    }
    // Words that match in another spelling are not the difference.
    let (expected, got) = ("7.0 ".repeat(150) + "1", sevens + "2");
    let text = report(&dir, "boj-1 --tolerance 0.1", &expected, &got, 1);
    assert!(text.contains(&format!("7.0 1\"\n  got:      \"...{near}2\"")), "{text}");
    assert!(!report(&dir, "boj-1", &long, &(long[3..].to_string() + "b"), 1).contains("at: "));
}
