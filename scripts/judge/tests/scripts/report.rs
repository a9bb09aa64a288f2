//! What a failing run says, and where it leads.

use crate::{our, stdout, with_bug, TestDir};
use predicates::{prelude::*, str::contains};

fn case_lines(text: &str) -> Vec<&str> {
    let is_case = |line: &&str| {
        ["AC ", "WA ", "RE ", "TLE ", "SKIP "].iter().any(|code| line.starts_with(code))
    };
    text.lines().filter(is_case).collect()
}

#[test]
fn samples_go_first_and_only_three_failures_get_details() {
    let dir = TestDir::new("order");
    dir.write("a.rs", with_bug("boj-14226/examples/bfs_14226.rs", "if screen > 1", "if false"));
    let text = stdout(&dir.run("14226 a.rs").code(1));
    let names =
        Vec::from_iter(case_lines(&text).iter().map(|line| line.rsplit(' ').next().unwrap()));
    let target =
        |name: &&str| our(&format!("testdata/boj-14226/{name}.in")).trim().parse::<u32>().unwrap();
    assert_eq!(names[..4], ["sample-1", "sample-2", "sample-3", "sample-4"]);
    assert!(names[4..].windows(2).all(|two| target(&two[0]) <= target(&two[1])), "{text}");
    assert!(text.matches("\nWA ").count() > 3 && text.matches("expected:").count() == 3, "{text}");
    assert!(
        text.contains("got:      \"11\"\n  purpose:  this case tests a target that needs a delete"),
        "{text}"
    );
    dir.paste_last_line(&text)
        .success()
        .stdout(contains("delete").and(contains("a.rs prints:\n11\n")));
}

#[test]
fn a_file_of_many_cases_leads_to_one_small_case() {
    let dir = TestDir::new("many");
    let right = our("testdata/swea-2382/random-small.out");
    dir.case("내 것/big", &our("testdata/swea-2382/random-small.in"), &right);
    dir.write(
        "a.rs",
        with_bug("swea-2382/examples/simulate_2382.rs", "self.count / 2", "(self.count + 1) / 2"),
    );
    let output = stdout(&dir.run("2382 a.rs random-small").success());
    let wrong =
        Vec::from_iter((1..).zip(output.lines().zip(right.lines())).filter(|(_, (a, b))| a != b));
    let count = format!("{} of 50 cases; the first is case {}", wrong.len(), wrong[0].0);
    let run = dir.script("run.sh", "2382 a.rs --cases").arg("내 것").assert();
    let text = stdout(&run.code(1).stdout(contains(count)));
    let text =
        stdout(&dir.paste_last_line(&(text.trim_end().to_string() + " --save small")).code(1));
    assert!(
        text.contains("counterexample in big") && dir.read("small/big.in").lines().count() <= 10,
        "{text}"
    );
    dir.paste_last_line(&text).code(1).stdout(contains("counterexample in big"));
}

#[test]
fn the_output_is_offered_only_if_the_details_leave_some_of_it_out() {
    let dir = TestDir::new("all-shown");
    dir.write("puppet.rs", our("scripts/judge/tests/scripts/puppet.rs"));
    let long = format!("say {}", "7".repeat(201));
    for (input, expected, is_all_shown) in [
        ("say 4", "3", true),
        ("say 4\\_5\\n\\n", "3\n4", true),
        ("say ", "3", true),
        ("say 4\\n5", "3\n6", false),
        ("say 3", "3\n4", false),
        (&long, "3", false),
        ("say 4\nlog so far", "3", false),
    ] {
        let text = stdout(&dir.case("c/a", input, expected).run("boj-1 puppet.rs c").code(1));
        let (purpose, command) = text.lines().last().unwrap().split_once(": ").unwrap();
        match is_all_shown {
            true => assert!(purpose == "Fix it, then" && command.ends_with("--cases c"), "{text}"),
            false => assert_eq!(purpose, "See all that it prints", "{text}"),
        }
    }
}

#[test]
fn an_input_is_quoted_only_if_a_line_starts_or_ends_in_white_space() {
    let dir = crate::comparison::dir("input-spaces");
    for (input, shown) in [
        ("one two\n", "    one two\n"),
        ("2\r\n\r\n\"a\"  b\r\n", "\n    2\n    \n    \"a\"  b\n"),
        ("one two \n", "    \"one two \"\n"),
        (" 하나 둘", "    \" 하나 둘\"\n"),
        (" \n", "    \" \"\n"),
        ("a\u{A0}\r\n", "    \"a \"\n"),
        ("2\na\t\nb\n", "\n    \"2\"\n    \"a\\t\"\n    \"b\"\n"),
    ] {
        let text = crate::comparison::report(&dir, "boj-1", "x", input, 1);
        assert!(text.contains(&format!("  input:{shown}")), "{text}");
    }
}

#[test]
fn a_users_case_that_proves_nothing_says_why() {
    let dir = TestDir::new("illegal");
    dir.case("c/tie", "1\n7 3 2\n1 1 8 4\n1 3 8 3\n", "#1 8\n").case("d/typo", "18", "9");
    let rules =
        contains("not legal on SWEA").and(contains("K is 2")).and(contains("tie on (1, 2)"));
    dir.run("2382 --cases c").code(1).stdout(rules);
    dir.run("2382 c/tie.in --explain").success().stdout(contains("merge into 16> (a tie"));
    dir.run("14226 --cases d").code(1).stdout(contains("expected output is wrong"));
    let stress = |arguments| dir.script("stress.sh", arguments).assert().success();
    stress("2382 --cases c --rounds 1").stdout(contains("not legal"));
    stress("14226 --cases d --rounds 1").stdout(contains("expected output is wrong"));
    dir.case("d/typo", "18", "8.001");
    stress("14226 --cases d --rounds 1 --tolerance 0.01").stdout(contains("is wrong").not());
}

#[test]
fn three_time_outs_skip_the_rest_but_each_case_keeps_its_line() {
    let dir = TestDir::new("skip");
    dir.write("a.rs", "fn main() { loop {} }");
    for s in 2..=6 {
        dir.case(&format!("c/{s}"), &s.to_string(), "");
    }
    let text = stdout(&dir.run("14226 a.rs --cases c --time-limit 0.05").code(1));
    let codes =
        Vec::from_iter(case_lines(&text).iter().map(|line| line.split(' ').next().unwrap()));
    assert_eq!(codes, ["TLE", "TLE", "TLE", "SKIP", "SKIP"]);
    assert!(text.contains("the remaining 2 cases were skipped.\nFailed: 3 TLE\n"), "{text}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_terminal_gets_folded_passes_and_a_hint_for_stdin() {
    if crate::support::tools::find_or_skip(&["script"], "the terminal").is_none() {
        return;
    }
    let _built = TestDir::new("terminal");
    let on_a_terminal = |arguments: &str, typed: &str| {
        let mut command = assert_cmd::Command::new("script");
        command.args(["-qec", &format!("scripts/run.sh {arguments}"), "/dev/null"]);
        stdout(&command.current_dir(crate::root()).write_stdin(typed).assert().success())
    };
    let text = on_a_terminal("14226", "");
    assert!(
        text.contains("case 2 of ") && text.contains("that passed") && text.lines().count() < 6,
        "{text}"
    );
    assert!(on_a_terminal("14226 -", "18\n\x04").contains("press Ctrl-D"));
}
