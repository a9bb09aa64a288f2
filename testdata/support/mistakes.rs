//! Checks that the stored cases catch deliberately wrong solutions.

use super::{notes, pairs, text::tidy};
use std::fmt::Debug;
use std::fs;
use std::path::Path;

/// `solve` gives a program's output, or `None` for a crash. Each named case must pass without the
/// mistake and fail with it. The README must say that exactly these cases catch something, and
/// what every other legal case holds.
pub fn assert_caught<Mistake: Copy + Debug>(
    member: &str,
    caught_by: &[(Mistake, &str)],
    solve: impl Fn(&str, Option<Mistake>) -> Option<String>,
) {
    let cases = pairs::in_folder(&Path::new("../testdata").join(member)).unwrap();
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
    let mut notes = notes::of(&fs::read_to_string("../testdata/README.md").unwrap(), member);
    for case in &cases {
        let has_variant = caught_by.iter().any(|&(_, name)| name == case.name);
        let verb = if has_variant { "catches" } else { "holds" };
        if !notes.remove(&case.name).map_or(false, |note| note.starts_with(verb)) {
            faults.push(format!("the README must say what {} {verb}", case.name));
        }
    }
    faults.extend(notes.keys().map(|name| format!("the README's {name} is no case")));
    assert!(faults.is_empty(), "{faults:#?}");
}
