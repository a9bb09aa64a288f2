//! `stress.sh`.

use crate::{cases::colonies, support::text::tidy};
use crate::{has, stdout, with_bug, TestDir};
use predicates::str::contains;

fn never_deletes() -> String {
    with_bug("boj-14226/examples/bfs_14226.rs", "if screen > 1", "if false")
}

fn first_colony_wins() -> String {
    with_bug("swea-2382/examples/simulate_2382.rs", "Reverse(colony.strength())", "colony.index")
}

#[test]
fn right_programs_pass_and_the_summary_says_what_was_tried() {
    let dir = TestDir::new("right");
    let stress = |arguments| dir.script("stress.sh", arguments).assert();
    stress("14226 --rounds 20").success().stdout(contains("every S from 2 to 21")).stderr("");
    stress("12886 --rounds 20")
        .success()
        .stdout(contains("20 triples"))
        .stdout(contains("and on the stored cases.\n"));
    stress("2382 --rounds 4 --seed 9")
        .success()
        .stdout(contains("200 tie-free cases in 4 runs, with seed 9"));
    stress("").code(2).stderr(contains("name a problem"));
    stress("2382 --rounds 0").code(2).stderr(contains("--rounds expects"));
    stress("2382 --seed -1").code(2).stderr(contains("--seed expects"));
}

#[test]
fn the_smallest_counterexample_is_saved_and_nothing_is_overwritten() {
    let dir = TestDir::new("save");
    dir.write("a.rs", never_deletes());
    dir.write("new/seed-1-round-10.in", "mine").write("new/seed-1-round-10-2.out", "mine too");
    let stress =
        |folder| dir.script("stress.sh", &format!("14226 --source a.rs --save {folder}")).assert();
    let text = stdout(&stress("new").code(1));
    for part in ["seed 1", "input:    11", "expected: \"8\"", "got:      \"11\""] {
        assert!(text.contains(part), "{part} is not in\n{text}");
    }
    assert!(text.contains("run.sh' 14226 new/seed-1-round-10-3.in --explain"), "{text}");
    assert_eq!(
        dir.read("new/seed-1-round-10.in") + &dir.read("new/seed-1-round-10-2.out"),
        "minemine too"
    );

    stress("deep/er").code(1);
    dir.run("14226 --cases deep/er").success();
    dir.run("14226 --cases deep/er --source a.rs").code(1).stdout(contains("1 WA"));
    stress("a.rs")
        .code(2)
        .stdout(contains("input:    11"))
        .stderr(contains("cannot save into a.rs"));
}

#[test]
fn a_case_that_the_folder_holds_is_named_and_not_saved_again() {
    let dir = TestDir::new("saved-once");
    let files = |folder| std::fs::read_dir(dir.0.join(folder)).unwrap().count();
    let stress = |arguments: &str| stdout(&dir.script("stress.sh", arguments).assert().code(1));
    dir.write("a.rs", never_deletes());
    dir.write("b.rs", first_colony_wins());
    for (program, folder) in [("14226 a.rs", "c"), ("2382 b.rs", "d")] {
        let text = stress(&format!("{program} --save {folder}"));
        let saved = text.lines().find(|line| line.starts_with("See why: ")).unwrap();
        dir.paste_last_line(&text).code(1).stdout(contains(saved));
        assert_eq!(files(folder), 2);
    }

    dir.write("e/input.txt", "\u{FEFF}11").write("e/output.txt", "8\r\n");
    assert!(stress("14226 a.rs --save e").contains(" e/input.txt --explain"));
    assert_eq!(files("e"), 2);

    // Another answer, or another input, makes it another case.
    dir.case("f/seed-1-round-10", "11\n", "9\n").case("f/other", "18\n", "8\n");
    for _ in 0..2 {
        assert!(stress("14226 a.rs --save f").contains(" f/seed-1-round-10-2.in --explain"));
    }
    assert_eq!((files("f"), dir.read("f/seed-1-round-10.out")), (6, "9\n".into()));
}

#[test]
fn a_users_swea_input_ends_as_it_was_saved() {
    let dir = TestDir::new("stress-end");
    let sample = crate::our("testdata/swea-2382/sample.in");
    let source = r##"fn main() {
        assert!(std::io::read_to_string(std::io::stdin()).unwrap().ends_with('\n'));
        println!("#1 145");
    }"##;
    dir.write("a.rs", source).case("saved/with-newline", &sample, "#1 145");
    // A wrong expected output is replaced, which must leave the input alone.
    for expected in ["#1 145", "#1 0"] {
        dir.case("c/mine", sample.trim_end(), expected);
        let run = dir.script("stress.sh", "2382 a.rs c --save saved").assert().code(1);
        run.stdout(contains("counterexample in mine.\nRE "));
        assert_eq!(dir.read("saved/mine.in"), sample.trim_end());
    }
}

#[test]
fn stones_are_tried_by_rising_sum() {
    let dir = TestDir::new("stones");
    dir.write("a.rs", with_bug("boj-12886/src/main.rs", "(units / 3).is_power_of_two()", "true"));
    dir.script("stress.sh", "12886 --source a.rs --save c")
        .assert()
        .code(1)
        .stdout(contains("1 1 7"));
}

#[test]
fn microbes_shrink_to_one_small_legal_case() {
    let dir = TestDir::new("shrink");
    dir.write("a.rs", first_colony_wins());
    let text = stdout(&dir.script("stress.sh", "2382 --source a.rs --save c").assert().code(1));
    let saved = text.split_whitespace().find(|word| word.ends_with(".in")).unwrap();
    let cases = colonies::legal(&tidy(dir.read(saved).as_bytes())).unwrap();
    assert!(cases.len() == 1 && cases[0].colonies.len() <= 8, "{text}");
    dir.run("2382 --cases c").success();
    dir.run("2382 --cases c --source a.rs").code(1).stdout(contains("1 WA"));
}

#[test]
fn the_stored_cases_come_last() {
    let dir = TestDir::new("stored");
    dir.write("a.rs", with_bug("boj-14226/examples/bfs_14226.rs", "1..=1000", "1..=999"));
    let run = dir.script("stress.sh", "14226 a.rs --rounds 3 --save c").assert().code(1);
    run.stdout(contains("counterexample in largest."));
    assert_eq!(dir.read("c/largest.in"), "1000\n");
}

#[test]
fn the_last_command_finds_a_second_bug() {
    let dir = TestDir::new("second-bug");
    let second = with_bug("boj-14226/examples/bfs_14226.rs", "1..=1000", "1..=999");
    for (first, purpose) in [
        (second.replace("if screen > 1", "if false"), "Recheck: "),
        ("fn main() { print!(\"2\") }".into(), ", then: "),
    ] {
        let mut stress =
            dir.write("a.rs", first).script("stress.sh", "14226 a.rs --rounds 12 --save c");
        let text = stdout(&stress.assert().code(1));
        assert!(text.lines().last().unwrap().contains(purpose), "{text}");
        let run = dir.write("a.rs", &second).paste_last_line(&text);
        run.code(1).stdout(contains("counterexample in largest."));
        std::fs::remove_dir_all(dir.0.join("c")).unwrap();
    }
}

#[test]
fn the_last_command_keeps_the_users_cases() {
    if !has("python3") || !has("pypy3") {
        return;
    }
    let dir = TestDir::new("keeps-cases");
    dir.case("mine/a", "211 307 401", "0").case("mine/b", "223 311 409", "0");
    let second = "piles = input()\nprint(int(piles in ('1 1 1', '223 311 409')))";
    for (first, purpose) in [
        (second.replace("'1 1 1'", "'211 307 401'"), "Recheck: "),
        ("print(1)".into(), "Read standard input, then: "),
        ("while True: pass".into(), "Try PyPy3"),
    ] {
        let arguments = "12886 a.py mine --rounds 1 --time-limit 1 --save c";
        let text =
            stdout(&dir.write("a.py", first).script("stress.sh", arguments).assert().code(1));
        assert!(text.lines().last().unwrap().starts_with(purpose), "{text}");
        let run = dir.write("a.py", second).paste_last_line(&text);
        run.code(1).stdout(contains("counterexample in b."));
        std::fs::remove_dir_all(dir.0.join("c")).unwrap();
    }
}

#[test]
fn a_program_that_fails_only_once_is_called_flaky() {
    let dir = TestDir::new("flaky");
    let first_time = format!("std::fs::create_dir({:?}).is_ok()", dir.0.join("mark"));
    dir.write(
        "a.rs",
        format!("fn main() {{ print!(\"{{}}\", if {first_time} {{ 0 }} else {{ 2 }}) }}"),
    );
    let stress = || stdout(&dir.script("stress.sh", "14226 a.rs --save c").assert().code(1));
    assert!(stress().contains("is flaky"));
    assert!(!stress().contains("is flaky"));
}

#[test]
fn a_wrong_answer_that_varies_is_called_flaky_but_output_before_a_crash_is_not() {
    let dir = TestDir::new("varying");
    // Each run prints one more than the last, starting far above the answer.
    let program = r#"fn main() {
        std::io::stdin().lines().count();
        let is_new = |run: &u32| std::fs::create_dir(format!("{}{run}", MARK)).is_ok();
        println!("{}", (100..).find(is_new).unwrap());
        std::process::exit(CODE);
    }"#;
    let program = program.replace("MARK", &format!("{:?}", dir.0.join("mark")));
    for (code, verdict, is_flaky) in [("0", "\nWA ", true), ("1", "\nRE ", false)] {
        dir.write("a.rs", program.replace("exit(CODE)", &format!("exit({code})")));
        let text = stdout(&dir.script("stress.sh", "14226 a.rs --save c").assert().code(1));
        assert!(text.contains(verdict), "{text}");
        assert_eq!(text.contains("is flaky"), is_flaky, "{text}");
    }
}

#[test]
fn shrinking_keeps_the_verdict() {
    let dir = TestDir::new("same-verdict");
    let crashes_on_one_case = r#"fn main() {
        assert!(std::io::stdin().lines().next().unwrap().unwrap() != "1");
    }"#;
    let mut command =
        dir.write("a.rs", crashes_on_one_case).script("stress.sh", "2382 a.rs --save c");
    command.assert().code(1).stdout(contains("\nWA "));
    assert!(dir.read("c/seed-1-round-1.in").starts_with("2\n"));
}
