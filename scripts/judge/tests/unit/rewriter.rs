//! Fuzzes the rewriter. `../scripts/rewrites.rs` compiles and runs what it makes.

#[allow(dead_code)]
#[path = "../scripts/saved_files.rs"]
mod saved_files;

use super::*;
use crate::language::Language;
use crate::site::{BOJ, SWEA};
use crate::support::random::Random;

fn texts(text: &str, language: Language, site: &'static Site) -> Vec<Submission> {
    let saved = Submission {
        language,
        text: text.into(),
        confined: text.into(),
        advice: Vec::new(),
        files: Kept,
        was_rewritten: false,
        was_cp949: false,
    };
    saved.rewritten(site)
}

const LANGUAGES: [Language; 5] = [C, Cpp, Java, Python, Rust];

fn site_of(problem: &str) -> &'static Site {
    if problem == "2382" {
        SWEA
    } else {
        BOJ
    }
}

/// Drops, repeats or inserts a few stretches of text.
fn mutated(text: &str, donor: &str, random: &mut Random) -> String {
    let mut text = text.chars().collect::<Vec<_>>();
    let donor = donor.chars().collect::<Vec<_>>();
    for _ in 0..random.size(1..=6) {
        let start = random.size(0..=text.len());
        let end = text.len().min(start + random.pick(&[0, 1, 3, 20, 400]));
        let from = random.size(0..=donor.len());
        let new = match random.size(0..=2) {
            0 => Vec::new(),
            1 => vec![random.pick(&"(){}[]\"'\\\n#;:.,=*/ \u{A0}가\0".chars().collect::<Vec<_>>())],
            _ => donor[from..donor.len().min(from + random.size(1..=80))].to_vec(),
        };
        text.splice(start..end, new);
    }
    text.into_iter().collect::<String>()
}

#[test]
fn no_source_panics_moves_a_line_or_is_changed_in_silence() {
    let files = saved_files::all();
    let random = &mut Random(8);
    for _ in 0..30_000 {
        let [file, donor] = [0; 2].map(|_| &files[random.size(0..=files.len() - 1)]);
        let text = mutated(&file.text, &donor.text, random);
        let own = Language::of(file.name.as_ref()).unwrap();
        let language = if random.size(0..=9) == 0 { random.pick(&LANGUAGES) } else { own };
        let site = random.pick(&[BOJ, SWEA]);
        let all = std::panic::catch_unwind(|| texts(&text, language, site));
        for submission in all.unwrap_or_else(|_| panic!("it panicked on\n{text}")) {
            assert_eq!(submission.text.split('\n').count(), text.split('\n').count(), "{text}");
            assert_eq!(submission.confined.split('\n').count(), text.split('\n').count(), "{text}");
            assert!(submission.unflushed_writer(site) <= Some(text.split('\n').count()), "{text}");
            let tells = |advice: &Advice| advice.is_fixed || advice.text.contains("was rewritten");
            assert_eq!(submission.advice.iter().any(tells), submission.text != text, "{text}");
        }
    }
}

#[test]
fn a_clean_file_stays_as_it_is_whatever_its_comments_and_strings_say() {
    let files = saved_files::all();
    let random = &mut Random(9);
    let clean = files.iter().filter(|file| file.advice.is_empty());
    for file in clean.cycle().take(3000) {
        let noise = &files[random.size(0..=files.len() - 1)].text;
        let noise = mutated(noise, noise, random);
        let language = Language::of(file.name.as_ref()).unwrap();
        let comment = match language {
            Python => format!("# {}", noise.replace('\n', "\n# ")),
            _ => format!("/* {} */", noise.replace('*', " ")),
        };
        let text = format!("{comment}\n{}text = {noise:?};\n", file.text);
        let site = site_of(file.problem);
        let all = texts(&text, language, site);
        assert!(all.len() == 1 && all[0].advice.is_empty() && all[0].text == text, "{text}");
    }
}

#[test]
fn a_rewritten_text_needs_no_more_rewriting() {
    for file in saved_files::all() {
        let language = Language::of(file.name.as_ref()).unwrap();
        let site = site_of(file.problem);
        let once = texts(&file.text, language, site).remove(0).text;
        assert_eq!(texts(&once, language, site)[0].text, once);
    }
}

/// Nothing is timed, but with quadratic work these would not end in a minute, or overflow the stack.
#[test]
fn long_and_deeply_nested_sources_are_rewritten() {
    for (language, opening, closing) in [
        (Cpp, "freopen(", "stdin)"),
        (Cpp, "cout.rdbuf();fopen(a+", "b)"),
        (Cpp, "#if !(1)\n#else\n", "#endif\n"),
        (Cpp, "ifstream a(\"\");R\"(", "/*"),
        (Java, "try{System.setIn(new FileInputStream(\"\"));", "}catch(IOException e){}"),
        (Java, "package p;import static p.A.*;class A{int a;}class B{int b=a;", "}"),
        (Java, "class A{static void main(String a){new A(", "a.b.c.)}}"),
        (Python, "import sys;sys.stdin=open(", "'a')"),
        (Python, "\u{A0}", "open('a')\n"),
        (Rust, "r#", "'a"),
    ] {
        let times = (1 << 19) / (opening.len() + closing.len());
        let text = opening.repeat(times) + &closing.repeat(times);
        let submission = texts(&text, language, SWEA).remove(0);
        assert_eq!(submission.text.matches('\n').count(), text.matches('\n').count());
        assert!(advice::list("", submission.advice.iter()).lines().count() < 10, "{opening}");
    }
}
