//! Folders of cases, as people have them.

use crate::{any_problem::ECHO, our, stderr, stdout, TestDir};
use predicates::{prelude::*, str::contains};

/// A folder `c` with files that each hold `7`, and a program that prints its input.
fn with_files(name: &str, files: &[&str]) -> TestDir {
    let dir = TestDir::new(name);
    dir.write("a.rs", ECHO).tool("pbcopy", "cat >clipboard");
    for file in files {
        dir.write(&format!("c/{file}"), "7\n");
    }
    dir
}

#[test]
fn the_only_input_and_output_left_form_a_case() {
    for (input, output) in [
        ("input (2).txt", "output (1).txt"),
        ("input.txt", "sample_output.txt"),
        ("IN.txt", "out2.txt"),
        ("예제입력1.txt", "정답.txt"),
        ("1954_in.txt", "answer.txt"),
    ] {
        let dir = with_files("leftover", &[input, output, "1.in", "1.out", "main.txt", "input.py"]);
        let note = contains(format!("Note: c/{input} is paired with c/{output}"));
        dir.run("boj-1 a.rs c").success().stdout(note.and(contains("Passed: 2 AC")));
        dir.write(&format!("c/{output}"), "8").run("boj-1 a.rs c").code(1);
        let mut copy = dir.script("run.sh", "boj-1 a.rs --copy");
        copy.arg(format!("c/{input}")).assert().code(1).stderr(contains("expected: \"8\""));
    }
}

#[test]
fn names_that_differ_only_in_the_word_for_input_form_a_case() {
    for (input, output) in [
        ("in@.txt", "out@.txt"),
        ("Main_IN_@.TXT", "main_ans_@.txt"),
        ("in@", "out@"),
        ("input@.txt", "answer@.txt"),
        ("예제입력@.txt", "예제출력@.txt"),
        ("예제 입력 @.txt", "예제 정답 @.txt"),
        (
            "\u{110B}\u{1175}\u{11B8}\u{1105}\u{1167}\u{11A8}@.txt",
            "\u{110E}\u{116E}\u{11AF}\u{1105}\u{1167}\u{11A8}@.txt",
        ),
    ] {
        let dir = with_files("swapped", &[]);
        for number in ["1", "2", "10"] {
            for name in [input, output] {
                dir.write(&format!("c/{}", name.replace('@', number)), number);
            }
        }
        dir.run("boj-1 a.rs c")
            .success()
            .stdout(contains("Passed: 3 AC").and(contains("Note: c/").not()));
    }
}

#[test]
fn a_further_name_does_not_undo_a_pair() {
    for (pair, others) in [
        (["in.txt", "answer5.txt"], &["입력.txt"][..]),
        (["input1.txt", "result.out"], &["정답1.txt"]),
        (["1.in", "1.out"], &["main.txt", "maout.txt", "input.py", "output.py"]),
    ] {
        let dir = with_files("stays", &pair);
        for other in others {
            dir.write(&format!("c/{other}"), "8");
        }
        dir.run("boj-1 a.rs c").success().stdout(contains("Passed: 1 AC"));
    }
    let dir = with_files("compiled", &["input", "answer5"]);
    dir.write("c/output", "\x7FELF\0").run("boj-1 a.rs c").success();
}

#[test]
fn with_more_left_nothing_is_guessed_and_each_file_is_named() {
    for files in [["in.txt", "input2.txt", "out3.txt"], ["in.txt", "out2.txt", "output.txt"]] {
        let text = stderr(&with_files("several", &files).run("boj-1 a.rs c").code(2));
        assert!(files.iter().all(|file| text.contains(&format!("\nc/{file} "))), "{text}");
    }
}

#[test]
fn ans_stands_in_for_out_and_a_spare_input_gets_a_note() {
    let dir = with_files("spare", &["1.in", "1.ans", "2.in", "2.out", "3.in"]);
    dir.write("c/2.ans", "7").write("c/main.out", "\x7FELF\0");
    let note = contains("Note: c/3.in has no expected output");
    dir.run("boj-1 a.rs c").success().stdout(note.and(contains("Passed: 2 AC")));
    let strict = crate::support::case_files::in_folder(&dir.0.join("c")).err().unwrap();
    assert!(strict.contains("1.in has no expected output"), "{strict}");
}

#[test]
fn an_input_alone_leads_to_its_answer() {
    let dir = with_files("input-alone", &["sample input.txt"]);
    let text = stderr(&dir.run("swea-1 a.rs --cases c").code(2).stdout(""));
    dir.paste_last_line(&text).success().stdout("7\n");
}

#[test]
fn an_output_alone_is_told_the_name_of_an_empty_input() {
    for (output, input) in [
        ("1.out", "1.in"),
        ("B.ANS.txt", "b.in"),
        ("output.txt", "input.txt"),
        ("예제출력1.txt", "예제입력1.txt"),
    ] {
        let dir = with_files("output-alone", &[output]);
        dir.write("a.rs", "fn main() { print!(\"7\") }");
        dir.run("boj-1 a.rs c").code(2).stderr(contains(format!("add an empty file {input} ")));
        dir.write(&format!("c/{input}"), "").run("boj-1 a.rs c").success();
    }
}

#[test]
fn two_outputs_for_an_input_must_agree() {
    for files @ [input, first, second] in [
        ["1.in", "1.out", "1.ans"],
        ["1.in", "1.out", "1.OUT.txt"],
        ["input.txt", "output.txt", "answer.txt"],
        ["Input.txt", "Answer.txt", "expected.txt"],
        ["in1", "out1", "ans1"],
        ["입력.txt", "출력.txt", "정답.txt"],
    ] {
        let dir = with_files("two-outputs", &files);
        dir.write(&format!("c/{second}"), "\u{FEFF}7 \r\n\r\n").run("boj-1 a.rs c").success();
        dir.write(&format!("c/{second}"), "8");
        for arguments in ["c".into(), format!("c/{input}"), format!("c/{input} --copy")] {
            let text = stderr(&dir.run(&format!("boj-1 a.rs {arguments}")).code(2).stdout(""));
            assert!(text.contains(&format!("c/{first} and c/{second} ")), "{text}");
            assert!(!text.contains("run.sh") && !dir.0.join("clipboard").exists(), "{text}");
        }
    }
}

#[test]
fn two_outputs_are_compared_as_an_answer_is() {
    let dir = with_files("compared", &[]);
    dir.case("c/1", "1 2.5", "1 2.5");
    for (second, arguments, code) in [
        ("1\n2.5", "boj-1", 0),
        ("1\n2.5", "swea-1", 2),
        ("1  2.5", "boj-1", 2),
        ("1 2.5001", "boj-1", 2),
        ("1 2.5001", "boj-1 --tolerance 1e-3", 0),
        ("1 2.5001", "swea-1 --tolerance 1e-3", 0),
        ("1 2.6", "boj-1 --tolerance 1e-3", 2),
    ] {
        for cases in ["c", "c/1.in"] {
            let run = dir.write("c/1.ans", second).run(&format!("{arguments} a.rs {cases}"));
            run.append_context("second", second).code(code);
        }
    }
    dir.write("c/b.rs", ECHO).write("c/1.ans", "1\n2.5");
    dir.paste_last_line(&stderr(&dir.run("boj-1 c/b.rs").code(2))).success();

    dir.case("d/1", "2", "2").write("d/1.ans", "2.0");
    dir.run("14226 d/1.in --explain --tolerance 0").success();
    dir.script("stress.sh", "14226 d --rounds 1 --tolerance 0").assert().success();
}

#[test]
fn a_compiled_program_is_no_expected_output() {
    let ours = std::fs::read(env!("CARGO_BIN_EXE_judge")).unwrap();
    for (name, program) in [("a", &ours[..]), ("main", b"\xCF\xFA\xED\xFE\0"), ("1", b"MZ\x90\0")] {
        let [input, output, answer] = ["in", "out", "ans"].map(|end| format!("c/{name}.{end}"));
        let dir = with_files("compiled-output", &[]);
        dir.write(&input, "7").write(&output, program);
        let remedy = format!("{input} has no expected output; add {name}.ans ");
        let text = stderr(&dir.run("boj-1 a.rs c").code(2).stderr(contains(remedy)));
        dir.paste_last_line(&text).success().stdout("7\n").stderr(contains("differs").not());

        let run = dir.write(&answer, "7").run("boj-1 a.rs c");
        run.success().stdout(contains("Note: c/").not());
        let run = dir.run(&format!("boj-1 a.rs {input} --copy"));
        run.success().stderr(contains(format!("checked against {answer}")));
    }
}

#[test]
fn an_a_out_of_text_is_an_expected_output() {
    let dir = with_files("text-output", &["a.in", "a.out"]);
    dir.run("boj-1 a.rs c").success();
    for text in ["8", "MZ 8", "7\0\n"] {
        dir.write("c/a.out", text).run("boj-1 a.rs c").code(1).stdout(contains("1 WA"));
    }
    dir.write("c/a.ans", "7").run("boj-1 a.rs c").code(2).stderr(contains("they differ"));
}

#[test]
fn another_cases_output_or_a_redirect_is_no_second_output() {
    let dir = with_files("one-output", &["1.in", "1.ans", "2.in", "2.out"]);
    dir.write("c/2.in.txt", "8").write("c/2.out.txt", "8").write("c/1.out", "");
    dir.run("boj-1 a.rs c/1.in").success().stdout("7\n");
    dir.run("boj-1 a.rs c/1.in --copy").code(2);
    dir.write("c/1.out", "7").run("boj-1 a.rs c").success().stdout(contains("Passed: 3 AC"));
}

#[test]
fn a_second_output_that_agrees_gets_no_note() {
    for files in [
        ["input1.txt", "output1.txt", "answer1.txt"],
        ["Input.txt", "Output.txt", "expected.txt"],
        ["in1.txt", "out1.txt", "ans1.txt"],
        ["입력1.txt", "출력1.txt", "정답1.txt"],
    ] {
        let run = with_files("input-taken", &files).run("boj-1 a.rs c");
        run.success().stdout(contains("Note: c/").not());
    }
}

#[test]
fn cases_beside_the_source_are_suggested() {
    let dir = with_files("beside", &["input.txt", "output.txt"]);
    let text = stderr(&dir.write("c/b.rs", ECHO).run("boj-1 c/b.rs").code(2));
    dir.paste_last_line(&text).success().stdout(contains("Passed: 1 AC"));
    dir.run("boj-1 a.rs").code(2).stderr(contains("beside").not());
}

#[test]
fn a_folder_means_cases_unless_it_is_named_like_a_stored_one() {
    let dir = with_files("plain-folder", &["1.in", "1.out"]);
    dir.script("stress.sh", "14226 c --rounds 1").assert().success();
    dir.case("sample-4/a", "2", "2").run("14226 sample-4").success().stdout("8\n");
    dir.run("14226 sample-4/").success().stdout(contains("Passed: 1 AC"));
    dir.run("14226 c --explain").code(2).stderr(contains("--explain needs a problem and an input"));
}

#[test]
fn a_member_without_cases_is_told_its_folder() {
    let dir = TestDir::new("empty-member");
    dir.copy_checkout().write("boj-10/src/main.rs", our("boj-14226/src/main.rs"));
    let run = dir.shell("CARGO_TARGET_DIR=target scripts/run.sh 10");
    run.code(2).stderr(contains("NAME.out to testdata/boj-10"));
}

#[test]
fn an_input_gets_a_final_newline_only_on_boj_and_a_final_blank_line_is_named() {
    let dir = with_files("newline", &[]);
    for (saved, on_boj, on_swea) in [
        ("abc", "abc\n", "abc"),
        ("abc\n", "abc\n", "abc\n"),
        ("abc\n\n", "abc\n\n", "abc\n\n"),
        ("\u{FEFF}a\r\nb\u{A0}\x1A", "a\nb \n", "a\nb "),
        ("abc\r\n\x1A", "abc\n", "abc\n"),
        ("", "", ""),
    ] {
        dir.case("c/a", saved, "x");
        for (site, given) in [("boj-1", on_boj), ("swea-1", on_swea)] {
            dir.run(&format!("{site} a.rs c/a.in")).success().stdout(given);
            let mut piped = dir.script("run.sh", &format!("{site} a.rs -"));
            piped.write_stdin(saved).assert().success().stdout(given);
            let text = stdout(&dir.run(&format!("{site} a.rs c")).code(1));
            assert_eq!(text.contains("the input ends in a blank line"), saved.ends_with("\n\n"));
        }
    }
}
