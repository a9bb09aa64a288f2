//! Which runs are too slow, and which are only near it.

use crate::{has, our, stdout, with_bug, TestDir};
use predicates::{prelude::*, str::contains};

/// The textbook method, which does `what` first on an input as long as `full-size`.
fn on_full_size(what: &str) -> String {
    let answer = "    Ok(io::stdout().write_all(";
    let first = format!("if text.len() > 500_000 {{ {what} }}\n{answer}");
    with_bug("swea-2382/examples/simulate_2382.rs", answer, &first)
}

fn copy_stored(dir: &TestDir, case: &str) {
    let [input, output] =
        ["in", "out"].map(|kind| our(&format!("testdata/swea-2382/{case}.{kind}")));
    dir.case(&format!("c/{case}"), &input, &output);
}

fn with_full_size(name: &str) -> TestDir {
    let dir = TestDir::new(name);
    copy_stored(&dir, "full-size");
    dir
}

#[test]
fn a_time_out_on_full_size_alone_is_slow_and_passes() {
    let dir = with_full_size("slow");
    dir.write("a.rs", on_full_size("loop {}"));
    let passes =
        || contains("\nSLOW ").and(contains("SLOW is not a failure")).and(contains("\nPassed: "));
    dir.run("2382 a.rs").success().stdout(passes()).stdout(contains(" AC, 1 SLOW\n"));
    let stress = dir.script("stress.sh", "2382 a.rs --rounds 1").assert();
    stress.success().stdout(passes()).stdout(contains("the stored cases except full-size.\n"));
    dir.run("2382 a.rs --cases c --time-limit 0.2").code(1).stdout(contains("Failed: 1 TLE"));

    // Neither another case of that name nor a file of ours is excused.
    dir.write("c/full-size.in", dir.read("c/full-size.in") + "\n");
    dir.run("2382 a.rs --cases c").code(1).stdout(contains("Failed: 1 TLE"));
    dir.copy_checkout().write("swea-2382/src/main.rs", on_full_size("loop {}"));
    let ours = "CARGO_TARGET_DIR=target scripts/run.sh 2382 swea-2382/src/main.rs";
    dir.shell(ours).code(1).stdout(contains(" AC, 1 TLE\n"));
}

#[test]
fn full_size_is_warned_about_only_where_it_can_give_a_tle() {
    if !has("g++") {
        return;
    }
    let dir = with_full_size("heavy-warning");
    // It pads its time to 1.3 s on an input of 50 full-size cases, and to 1.1 s on any other.
    let end = "std::cout << '#' << t << ' ' << total << '\\n';";
    let pad = "if (t == 1) heavy = side == 100;\n\
        while (t == cases && std::clock() < (heavy ? 1.3 : 1.1) * CLOCKS_PER_SEC) {}";
    let padded = with_bug("swea-2382/examples/simulate_2382.cpp", end, &format!("{end}\n{pad}"));
    dir.write("a.cpp", format!("#include <ctime>\nbool heavy;\n{padded}"));
    let run = |limit| dir.run(&format!("2382 a.cpp c {limit}")).success();
    run("--limits 2,256").stdout(contains("Passed: 1 AC").and(contains("Warning").not()));
    run("--time-limit 2").stdout(contains("Warning: full-size took"));

    copy_stored(&dir, "growing");
    run("--limits 2,256").stdout(contains("Passed: 2 AC").and(contains("Warning: growing took")));
}

#[test]
fn a_wrong_line_or_a_crash_before_the_time_out_still_fails() {
    let dir = with_full_size("slow-and-wrong");
    dir.write("a.rs", on_full_size("println!(\"#1 -1\"); loop {}"));
    dir.run("2382 a.rs --cases c").code(1).stdout(contains("got:      \"#1 -1\""));
    dir.write("a.rs", on_full_size("std::thread::spawn(|| panic!(\"oops\")); loop {}"));
    let crash = contains("also printed a crash report").and(contains("oops"));
    dir.run("2382 a.rs --cases c").code(1).stdout(crash);
}

#[test]
fn the_advice_raises_a_time_limit_only_once() {
    let dir = TestDir::new("raised-once");
    let read = "let text = std::io::read_to_string(std::io::stdin()).unwrap();";
    let answer = "if text.trim() == \"2\" { print!(\"2\") } else { loop {} }";
    dir.write("a.rs", format!("fn main() {{ {read} {answer} }}"));
    let text = stdout(&dir.run("14226 a.rs --limits 0.05,512").code(1));
    assert!(text.ends_with(" --time-limit 0.5\n"), "{text}");
    let text = stdout(&dir.paste_last_line(&text).code(1));
    assert!(text.contains("\nSee how far it gets: ") && text.contains("\nAC "), "{text}");
    dir.paste_last_line(&text).code(1).stderr(contains("TLE: used more than 500ms"));
}

#[test]
fn shrinking_is_offered_only_for_a_time_out_that_stress_would_shrink() {
    let dir = with_full_size("shrinks");
    dir.write("a.rs", on_full_size("loop {}"));
    let run = || dir.run("2382 a.rs c --time-limit 0.2").code(1);
    run().stdout(contains("\nSee how far it gets: "));
    dir.write("c/full-size.in", dir.read("c/full-size.in") + "\n");
    run().stdout(contains("\nShrink it: "));
}

#[test]
fn a_crash_just_past_the_limit_is_shown_with_the_tle() {
    let dir = TestDir::new("late-crash");
    // It ends well before the supervisor's first look, unless the machine is very busy.
    dir.write("a.rs", "fn main() { eprintln!(\"panicked at\"); let t = std::time::Instant::now(); while t.elapsed().as_millis() < 5 {} std::process::exit(3) }");
    let run = dir.case("c/a", "2", "2").run("14226 a.rs --cases c --time-limit 0.001");
    let crash = contains("of CPU time, and also ").or(contains("Failed: 1 RE"));
    run.code(1).stdout(crash).stdout(contains("stderr:   panicked at"));
}

#[test]
fn a_pass_in_over_half_of_the_sites_time_says_so() {
    if !has("gcc") {
        return;
    }
    let dir = TestDir::new("half");
    let spin = |seconds: f64| {
        let body = format!("while (clock() < {seconds} * CLOCKS_PER_SEC) {{}} puts(\"2\");");
        dir.write("a.c", format!("#include <stdio.h>\n#include <time.h>\nint main() {{ {body} }}"))
    };
    dir.case("c/a", "2", "2");
    assert!(!stdout(&spin(0.0).run("14226 a.c --cases c --time-limit 0.5").success())
        .contains("Warning"));
    let half = || contains("over half of the site's time limit of 2s");
    spin(1.1).run("14226 a.c --cases c").success().stdout(half());
    dir.run("14226 a.c sample-1").success().stdout("2\n").stderr(half());
    dir.run("boj-1 a.c --cases c")
        .success()
        .stdout(contains("over half of the assumed time limit"));
    for given in ["--time-limit 2", "--limits 2,512"] {
        let run = dir.run(&format!("boj-1 a.c c {given}"));
        run.success().stdout(contains("over half of your time limit of 2s"));
    }
    spin(2.1).run("boj-1 a.c c --time-limit 10").success().stdout(contains("Warning").not());
    dir.run("14226 a.c --cases c --time-limit 9")
        .success()
        .stdout(contains("more than the site's"));
}
