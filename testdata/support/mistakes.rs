//! Checks that the stored cases catch deliberately wrong solutions.

use super::{case_files, notes, text::tidy, tools::wrong_line};
use std::collections::HashMap;
use std::fmt::Debug;
use std::fs;
use std::path::Path;

/// `solve` gives a program's output, or `None` for a crash. Each named case must pass without the
/// mistake and fail with it. A row in the README is optional, but a WA or RE in it must be what
/// a mistake gets on that case.
pub fn assert_caught<Mistake: Copy + Debug>(
    member: &str,
    caught_by: &[(Mistake, &str)],
    solve: impl Fn(&str, Option<Mistake>) -> Option<String>,
) {
    let cases = case_files::in_folder(&Path::new("../testdata").join(member)).unwrap();
    let mut faults = Vec::new();
    let mut produced = HashMap::<_, Vec<_>>::new();
    for &(mistake, name) in caught_by {
        let case = cases.iter().find(|case| case.name == name).expect(name);
        let verdict = |mistake| match solve(&tidy(&case.input), mistake) {
            Some(output) if wrong_line(&case.expected, &output).is_none() => "AC",
            Some(_) => "WA",
            None => "RE",
        };
        assert_eq!(verdict(None), "AC", "{name} fails even without a mistake");
        match verdict(Some(mistake)) {
            "AC" => faults.push(format!("{name} misses {mistake:?}")),
            code => produced.entry(name).or_default().push(code),
        }
    }
    let readme = fs::read_to_string("../testdata/README.md").unwrap();
    for (name, note) in notes::of(&readme, member) {
        if !cases.iter().any(|case| case.name == name) {
            faults.push(format!("the README's {name} is no case"));
        } else if !note.verdicts.contains("TLE") && !note.verdicts.is_empty() {
            let verdicts = produced.remove(&name[..]).unwrap_or_default();
            if verdicts.is_empty() || !verdicts.iter().all(|code| note.verdicts.contains(code)) {
                faults.push(format!(
                    "the mistakes get {verdicts:?} on {name}, not {}",
                    note.verdicts
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
