//! The cases to run, in the order to run them, and what is known about each.

use super::Problem;
use crate::checkout::{nearby, Checkout};
use crate::support::case_files::{self, TestCase};
use crate::support::{notes, text};
use crate::{terminal, Result};
use std::path::{Path, PathBuf};

pub fn stored_folder(problem: &Problem, checkout: &Checkout) -> PathBuf {
    nearby(&checkout.root.join("testdata").join(problem.member))
}

/// The judge-legal cases or, for our Rust solutions, also the extended and invalid ones.
pub fn stored(
    problem: &Problem,
    with_subfolders: bool,
    checkout: &Checkout,
) -> Result<Vec<TestCase>> {
    let find = if with_subfolders { case_files::in_tree } else { case_files::in_folder };
    find(&stored_folder(problem, checkout)).map(ordered)
}

/// The cases in a user's folder. Says which files look like cases but were left out.
pub fn own(folder: &Path) -> Result<Vec<TestCase>> {
    let (cases, unpaired) = case_files::with_unpaired(folder)?;
    for complaint in unpaired {
        say!("Note: {}", terminal::visible(&complaint));
    }
    Ok(ordered(cases))
}

/// The samples first, and then from small to large, one folder after another.
fn ordered(mut cases: Vec<TestCase>) -> Vec<TestCase> {
    cases.sort_by_cached_key(|case| {
        let folder = case.name.rsplit_once('/').map(|(folder, _)| folder.to_string());
        let input = text::tidy(&case.input);
        let sum = input
            .split_whitespace()
            .filter_map(|word| word.parse().ok())
            .fold(0, u64::saturating_add);
        (folder, !case.name.to_lowercase().starts_with("sample"), input.trim_end().len(), sum)
    });
    cases
}

/// The stored input that a name such as `three-way-merge` stands for.
pub fn named(name: &Path, problem: &Problem, checkout: &Checkout) -> Option<PathBuf> {
    let file = format!("{}.in", name.to_str()?.trim_end_matches(".in"));
    Some(stored_folder(problem, checkout).join(file))
        .filter(|path| name.is_relative() && path.is_file())
}

/// What a stored case catches, as `testdata/README.md` says.
pub fn note(case: &TestCase, problem: &Problem, checkout: &Checkout) -> Option<String> {
    let folder = case.path.as_ref()?.parent()?.canonicalize().ok()?;
    let is_stored = folder == stored_folder(problem, checkout).canonicalize().ok()?;
    let readme = std::fs::read_to_string(checkout.root.join("testdata/README.md")).ok()?;
    notes::of(&readme, problem.member).remove(&case.name).filter(|_| is_stored)
}

/// Why failing this case proves nothing, if that is so.
pub fn flaw(case: &TestCase, problem: &Problem) -> Option<String> {
    match (problem.solve)(&text::tidy(&case.input)) {
        Err(why) => Some(format!(
            "this case is not legal on {}, so a right program may fail it: {why}",
            problem.site.rules().name
        )),
        Ok(right) if text::lines(&right) != text::lines(&case.expected) => {
            Some("this case's expected output is wrong: the textbook method gives another".into())
        }
        Ok(_) => None,
    }
}
