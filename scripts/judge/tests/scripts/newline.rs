//! A missing final newline is named when it is why a run failed, and at no other time.

use crate::{has, our, stderr, stdout, TestDir};
use std::time::Instant;

const FOUND: &str = "  found:    the cause is that the input has no final newline";
const REMEDY: &str = "Make the program work without a final newline, then: ";

/// A program that counts its runs in a file, and runs `body`, which may use `run` and `has_newline`.
fn write_program(dir: &TestDir, body: &str) {
    let log = dir.write("runs", "").0.join("runs");
    let source = format!(
        r#"fn main() {{
            let input = std::io::read_to_string(std::io::stdin()).unwrap();
            let has_newline = input.ends_with('\n');
            let run = std::fs::read({log:?}).unwrap().len() + 1;
            std::fs::write({log:?}, vec![0; run]).unwrap();
            {body}
        }}"#
    );
    dir.write("a.rs", source);
}

fn assert_found(report: &str) {
    assert_eq!(report.matches(FOUND).count(), 1, "{report}");
    assert!(report.contains("SWEA's own inputs often lack it"), "{report}");
    assert!(report.lines().last().unwrap().starts_with(REMEDY), "{report}");
}

#[test]
fn each_way_to_wait_for_the_newline_keeps_its_verdict_and_is_explained() {
    if !has("g++") {
        return;
    }
    let dir = TestDir::new("newline-cpp");
    dir.case("c/a", "7", "7");
    let wait = "std::cin >> s; while (getchar() != '\\n')";
    for (body, limits, verdict) in [
        ("char a[9]; fgets(a, 9, stdin); a[strlen(a) - 1] = 0; s = a;".into(), "", "WA"),
        (format!("{wait} {{}}"), "--time-limit 0.5", "TLE"),
        (format!("{wait} printf(\"%999d\", 0);"), "--time-limit 60", "WA"),
        (format!("{wait} s.append(999, 'x');"), "--time-limit 60 --memory-limit 32", "MLE"),
        (format!("{wait} s.at(1);"), "", "RE"),
    ] {
        let main = format!("int main() {{ std::string s; {body} std::cout << s; }}");
        dir.write("a.cpp", format!("#include <bits/stdc++.h>\n{main}"));
        // For 2382 a flood ends sooner. The input is illegal there, which must not hide the cause.
        let text = stdout(&dir.run(&format!("2382 a.cpp c {limits}")).code(1));
        assert!(text.contains(&format!("Failed: 1 {verdict}\n")), "{text}");
        assert!(text.lines().nth(2).unwrap().starts_with(FOUND), "{text}");
        assert_found(&text);
    }
}

#[test]
fn a_crash_that_goes_away_is_enough_whatever_the_answer() {
    if !has("javac") {
        return;
    }
    let dir = TestDir::new("newline-java");
    let body = "java.util.Scanner in = new java.util.Scanner(System.in); \
        System.out.println(in.nextInt()); in.nextLine();";
    let source = format!("class Main {{ public static void main(String[] a) {{ {body} }} }}");
    dir.write("a.java", source);
    for expected in ["7", "8"] {
        let text = stdout(&dir.case("c/a", "7", expected).run("swea-1 a.java c").code(1));
        assert!(text.contains("1 RE") && text.contains("the run ends normally"), "{text}");
        assert_found(&text);
    }
    assert_found(&stderr(&dir.run("swea-1 a.java c/a.in").code(1).stdout("7\n")));
    let piped = dir.script("run.sh", "swea-1 a.java -").write_stdin("7").assert();
    assert_found(&stderr(&piped.code(1)));
}

#[test]
fn the_input_counts_as_the_program_gets_it() {
    let dir = TestDir::new("newline-saved");
    write_program(&dir, r#"print!("{}", input.trim() == "1\n2" && has_newline);"#);
    dir.write("c/a.out", "true");
    for saved in [&b"1\r\n2"[..], b"1\n2 ", b"1\n2\x1A", b"\xFF\xFE1\0\n\x002\0"] {
        let text = stdout(&dir.write("c/a.in", saved).run("swea-1 a.rs c").code(1));
        assert!(text.contains("with one, the answer is right"), "{text}");
        assert_found(&text);
    }
    assert!(stderr(&dir.run("swea-1 a.rs c/a.in --copy").code(1)).contains(FOUND));
}

#[test]
fn only_a_failure_without_the_newline_costs_another_run() {
    let dir = TestDir::new("newline-runs");
    for (site, input, expected, code, runs) in [
        ("swea-1", "1", "7", 0, 1),
        ("swea-1", "1", "8", 1, 2),
        ("swea-1", "1\n", "8", 1, 1),
        ("swea-1", "1\r\n\x1A", "8", 1, 1),
        ("swea-1", "", "8", 1, 1),
        ("boj-1", "1", "8", 1, 1),
    ] {
        write_program(&dir, r#"print!("7");"#);
        let run = dir.case("c/a", input, expected).run(&format!("{site} a.rs c")).code(code);
        assert!(!stdout(&run).contains("newline"), "{}", stdout(&run));
        assert_eq!(dir.read("runs").len(), runs, "{site} {input:?} {expected}");
    }
}

#[test]
fn a_failure_that_stays_or_that_goes_by_chance_is_not_blamed_on_the_newline() {
    let dir = TestDir::new("newline-innocent");
    dir.case("c/a", "1", "7");
    // `clock` gives CPU time in microseconds, so a busy machine makes no difference.
    let near_time_limit = r#"extern "C" { fn clock() -> i64; }
        while unsafe { clock() } < if has_newline { 800_000 } else { 1_100_000 } {}
        print!("7");"#;
    let near_memory_limit = r#"let mb = if has_newline { 50 } else { 70 };
        print!("{}", std::hint::black_box(vec![7_u8; mb << 20])[0]);"#;
    for (body, limits, verdict) in [
        (r#"print!("{has_newline}");"#, "", "WA"),
        ("assert!(!has_newline);", "", "WA"),
        ("panic!();", "", "RE"),
        ("assert!(has_newline); loop {}", "--time-limit 0.5", "RE"),
        (r#"assert!(run > 1); print!("7");"#, "", "RE"),
        (r#"print!("{}", if run > 1 { 7 } else { 0 });"#, "", "WA"),
        (near_time_limit, "--time-limit 1", "TLE"),
        (near_memory_limit, "--memory-limit 64", "MLE"),
    ] {
        write_program(&dir, body);
        let text = stdout(&dir.run(&format!("swea-1 a.rs c {limits}")).code(1));
        assert!(text.contains(&format!("Failed: 1 {verdict}\n")), "{text}");
        assert!(!text.contains("newline:") && !text.contains(REMEDY), "{text}");
    }
}

#[test]
fn every_pair_of_runs_must_agree() {
    let dir = TestDir::new("newline-pairs");
    dir.case("c/a", "1", "7");
    // The first run gives the verdict. Each even one has the newline, and the thirteenth is the last.
    for odd_one_out in 2..=14 {
        dir.write("odd", vec![0; odd_one_out]);
        let odd = format!("std::fs::read({:?}).unwrap().len()", dir.0.join("odd"));
        write_program(&dir, &format!(r#"if has_newline != (run == {odd}) {{ print!("7") }}"#));
        let start = Instant::now();
        let text = stdout(&dir.run("swea-1 a.rs c").code(1));
        let runs = dir.read("runs").len();
        let may_stop_early = start.elapsed().as_secs() >= 1; // As on a busy machine.
        assert!(runs == odd_one_out.min(13) || may_stop_early, "{odd_one_out} {runs}");
        assert_eq!(text.contains(FOUND), runs < odd_one_out, "{odd_one_out} {runs}\n{text}");
    }
}

#[test]
fn a_time_out_or_a_slow_program_gets_one_pair() {
    let dir = TestDir::new("newline-one-pair");
    dir.case("c/a", "1", "7");
    let slow = "std::thread::sleep(std::time::Duration::from_secs(1));";
    for (without_newline, limits) in [("loop {}", "--time-limit 0.1"), (slow, "")] {
        write_program(
            &dir,
            &format!(r#"if has_newline {{ print!("7") }} else {{ {without_newline} }}"#),
        );
        assert_found(&stdout(&dir.run(&format!("swea-1 a.rs c {limits}")).code(1)));
        assert_eq!(dir.read("runs").len(), 3, "{without_newline}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_terminal_shows_that_the_pairs_are_running() {
    if !has("script") {
        return;
    }
    let dir = TestDir::new("newline-terminal");
    write_program(dir.case("c/a", "1", "true"), r#"print!("{has_newline}");"#);
    let line = "running the input with and without a final newline\r";
    let on_a_terminal = dir.shell("script -qec '*/scripts/run.sh swea-1 a.rs c' /dev/null");
    assert!(stdout(&on_a_terminal).contains(line), "{}", stdout(&on_a_terminal));
    dir.run("swea-1 a.rs c").code(1).stderr("");
}

#[test]
fn stress_leads_to_the_newline_even_if_the_wrong_answer_varies() {
    let dir = TestDir::new("newline-stress");
    write_program(&dir, r##"print!("#1 {}", if has_newline { 145 } else { run });"##);
    // Every other input is a WA too, so shrinking this one would lead to another bug.
    dir.case("c/mine", our("testdata/swea-2382/sample.in").trim_end(), "#1 145");
    let text = stdout(&dir.script("stress.sh", "2382 a.rs c --save saved").assert().code(1));
    assert_found(&text);
    assert!(!text.contains("--explain") && !text.contains("flaky"), "{text}");
    assert_eq!(dir.read("saved/mine.in"), dir.read("c/mine.in"));
}
