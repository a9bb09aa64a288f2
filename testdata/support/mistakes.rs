//! Checks that the stored cases catch deliberately wrong solutions.

use super::{pairs, text::tidy};
use std::fmt::Debug;
use std::path::Path;

/// `solve` gives a program's output, or `None` for a crash. Each named case must be judge-legal,
/// pass without the mistake and fail with it.
pub fn assert_caught<Mistake: Copy + Debug>(
    folder: &str,
    caught_by: &[(Mistake, &str)],
    solve: impl Fn(&str, Option<Mistake>) -> Option<String>,
) {
    let cases = pairs::in_folder(&Path::new("../testdata").join(folder)).unwrap();
    let mut missed = Vec::new();
    for &(mistake, name) in caught_by {
        let case = cases.iter().find(|case| case.name == name).expect(name);
        let passes = |mistake| {
            let output = solve(&tidy(&case.input), mistake);
            output.map_or(false, |output| output.trim_end() == case.expected.trim_end())
        };
        assert!(passes(None), "{name} fails even without a mistake");
        if passes(Some(mistake)) {
            missed.push(format!("{name} misses {mistake:?}"));
        }
    }
    assert!(missed.is_empty(), "{missed:#?}");
}
