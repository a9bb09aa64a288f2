//! Checks that the stored cases catch deliberately wrong solutions.

use super::{case_files, notes, text::tidy};
use std::fmt::Debug;
use std::fs;
use std::path::Path;

/// `solve` gives a program's output, or `None` for a crash. Each named case must pass without the
/// mistake and fail with it. A row in the README is optional, but only these cases may be said to
/// catch something.
pub fn assert_caught<Mistake: Copy + Debug>(
    member: &str,
    caught_by: &[(Mistake, &str)],
    solve: impl Fn(&str, Option<Mistake>) -> Option<String>,
) {
    let cases = case_files::in_folder(&Path::new("../testdata").join(member)).unwrap();
    let mut faults = Vec::new();
    for &(mistake, name) in caught_by {
        let case = cases.iter().find(|case| case.name == name).expect(name);
        let passes = |mistake| {
            let output = solve(&tidy(&case.input), mistake);
            output.map_or(false, |output| output.trim_end() == case.expected.trim_end())
        };
        assert!(passes(None), "{name} fails even without a mistake");
        if passes(Some(mistake)) {
            faults.push(format!("{name} misses {mistake:?}"));
        }
    }
    let readme = fs::read_to_string("../testdata/README.md").unwrap();
    for (name, note) in notes::of(&readme, member) {
        let has_variant = caught_by.iter().any(|&(_, caught)| caught == name);
        if !cases.iter().any(|case| case.name == name) {
            faults.push(format!("the README's {name} is no case"));
        } else if note.starts_with("catches") && !has_variant {
            faults.push(format!("no mistake shows what the README says that {name} catches"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
