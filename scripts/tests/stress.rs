//! `stress.sh`.

use crate::{cases::colonies, support::text::tidy};
use crate::{spoiled, stdout, Desk};
use predicates::str::contains;

#[test]
fn right_programs_pass_and_the_summary_says_what_was_tried() {
    let desk = Desk::new("right");
    let stress = |arguments| desk.script("stress.sh", arguments).assert();
    stress("14226 --rounds 20").success().stdout(contains("every S from 2 to 21")).stderr("");
    stress("12886 --rounds 20").success().stdout(contains("20 triples"));
    stress("2382 --rounds 4 --seed 9")
        .success()
        .stdout(contains("200 tie-free cases in 4 runs, with seed 9"));
    stress("").code(2).stderr(contains("name a problem"));
    stress("2382 --rounds 0").code(2).stderr(contains("--rounds expects"));
    stress("2382 --seed -1").code(2).stderr(contains("--seed expects"));
}

#[test]
fn the_smallest_counterexample_is_saved_and_nothing_is_overwritten() {
    let desk = Desk::new("save");
    desk.write("a.rs", spoiled("boj-14226/examples/bfs_14226.rs", "if screen > 1", "if false"));
    desk.write("new/seed-1-round-10.in", "mine").write("new/seed-1-round-10-2.out", "mine too");
    let stress =
        |folder| desk.script("stress.sh", &format!("14226 --source a.rs --save {folder}")).assert();
    let text = stdout(&stress("new").code(1));
    for part in ["seed 1", "input:    11", "expected: \"8\"", "got:      \"11\""] {
        assert!(text.contains(part), "{part} is not in\n{text}");
    }
    assert!(text.contains("run.sh' 14226 new/seed-1-round-10-3.in --explain"), "{text}");
    assert_eq!(
        desk.read("new/seed-1-round-10.in") + &desk.read("new/seed-1-round-10-2.out"),
        "minemine too"
    );

    stress("deep/er").code(1);
    desk.run("14226 --cases deep/er").success();
    desk.run("14226 --cases deep/er --source a.rs").code(1).stdout(contains("1 WA"));
    stress("a.rs")
        .code(2)
        .stdout(contains("input:    11"))
        .stderr(contains("cannot save into a.rs"));
}

#[test]
fn stones_are_tried_by_rising_sum() {
    let desk = Desk::new("stones");
    desk.write("a.rs", spoiled("boj-12886/src/main.rs", "(units / 3).is_power_of_two()", "true"));
    desk.script("stress.sh", "12886 --source a.rs --save c")
        .assert()
        .code(1)
        .stdout(contains("1 1 7"));
}

#[test]
fn microbes_shrink_to_one_small_legal_case() {
    let desk = Desk::new("shrink");
    desk.write(
        "a.rs",
        spoiled(
            "swea-2382/examples/simulate_2382.rs",
            "Reverse(colony.strength())",
            "colony.index",
        ),
    );
    let text = stdout(&desk.script("stress.sh", "2382 --source a.rs --save c").assert().code(1));
    let saved = text.split_whitespace().find(|word| word.ends_with(".in")).unwrap();
    let cases = colonies::legal(&tidy(desk.read(saved).as_bytes())).unwrap();
    assert!(cases.len() == 1 && cases[0].colonies.len() <= 8, "{text}");
    desk.run("2382 --cases c").success();
    desk.run("2382 --cases c --source a.rs").code(1).stdout(contains("1 WA"));
}

#[test]
fn the_stored_cases_come_last() {
    let desk = Desk::new("stored");
    desk.write("a.rs", spoiled("boj-14226/examples/bfs_14226.rs", "1..=1000", "1..=999"));
    let run = desk.script("stress.sh", "14226 a.rs --rounds 3 --save c").assert().code(1);
    run.stdout(contains("counterexample in largest, which catches"));
    assert_eq!(desk.read("c/largest.in"), "1000\n");
}

#[test]
fn a_program_that_fails_only_once_is_called_flaky() {
    let desk = Desk::new("flaky");
    let first_time = format!("std::fs::create_dir({:?}).is_ok()", desk.0.join("mark"));
    desk.write(
        "a.rs",
        format!("fn main() {{ print!(\"{{}}\", if {first_time} {{ 0 }} else {{ 2 }}) }}"),
    );
    let stress = || stdout(&desk.script("stress.sh", "14226 a.rs --save c").assert().code(1));
    assert!(stress().contains("is flaky"));
    assert!(!stress().contains("is flaky"));
}
