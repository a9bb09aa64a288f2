//! The cases to run, in the order to run them, and what is known about each.

use super::{Problem, Shrink};
use crate::exec::{comparison::Comparison, Verdict};
use crate::support::{case_files, notes, text, TestCase};
use crate::{terminal::visible, Result};
use std::fs;
use std::path::{Path, PathBuf};

impl Problem {
    /// The legal cases or, for our Rust solutions, also the extended and invalid ones.
    pub fn stored_cases(&self, with_subfolders: bool) -> Result<Vec<TestCase>> {
        let Problem { name, testdata, .. } = self;
        if !testdata.is_dir() && !self.our_files.is_empty() {
            let folder = testdata.display();
            return Err(format!("{name} has no cases; add NAME.in and NAME.out to {folder}"));
        } else if !testdata.is_dir() {
            return Err(format!("{name} has no cases; save an input as mine/1.in and its output as mine/1.out, then add --cases mine"));
        }
        let find = if with_subfolders { case_files::in_tree } else { case_files::in_folder };
        find(testdata).map(ordered)
    }

    /// The stored input that a name such as `three-way-merge` stands for.
    pub fn stored_input(&self, name: &Path) -> Option<PathBuf> {
        let path = self.testdata.join(format!("{}.in", name.to_str()?.trim_end_matches(".in")));
        (name.is_relative() && path.is_file()).then_some(path)
    }

    /// Whether this is one of our cases, or an exact copy of one.
    pub fn is_stored(&self, case: &TestCase) -> bool {
        fs::read(self.testdata.join(format!("{}.in", case.name)))
            .map_or(false, |input| input == case.input)
    }

    /// What shrinks a failed case, if anything does. A stored case that runs out of time is the
    /// measure of speed, so it stays whole.
    pub fn shrinker(&self, case: &TestCase, verdict: Verdict) -> Option<Shrink> {
        if verdict == Verdict::TimeLimit && self.is_stored(case) {
            return None;
        }
        Some(self.batches()?.shrink)
    }

    /// What a stored case tests, if `testdata/README.md` says that it was made for this verdict.
    pub fn purpose(&self, case: &TestCase, verdict: &str) -> Option<String> {
        let readme = fs::read_to_string(self.testdata.with_file_name("README.md")).ok()?;
        let note = notes::of(&readme, &self.name).remove(&case.name)?;
        (self.is_stored(case) && note.verdicts.contains(verdict)).then_some(note.purpose)
    }

    /// A case with the textbook method's answer, or else the site's rule that the input breaks.
    pub fn solved(&self, name: &str, input: &str) -> Result<TestCase> {
        let expected = (self.reference_for("this needs a textbook method")?.solve)(input)?;
        Ok(TestCase::new(name, input.as_bytes(), expected))
    }

    /// Why failing a user's case proves nothing, if we know that.
    pub fn flaw(&self, case: &TestCase, comparison: Comparison) -> Option<String> {
        let site = self.site.name;
        let solve = self.reference?.solve;
        match solve(&text::tidy(&case.input)) {
            Err(why) => Some(format!("not legal on {site}, so a right program may fail it: {why}")),
            Ok(right) if comparison.accepts(&case.expected, &right) => None,
            Ok(_) => Some("the expected output is wrong: the textbook method gives another".into()),
        }
    }

    /// A user's case as it is or, after a note about its flaw, whatever is legal in it.
    pub fn corrected(&self, case: TestCase, comparison: Comparison) -> Option<TestCase> {
        match self.flaw(&case, comparison) {
            Some(flaw) => say!("Note: {}: {flaw}", visible(&case.name)),
            None => return Some(case),
        }
        let input = text::tidy(&case.input);
        let solved = |input: &str| self.solved(&case.name, input).ok();
        solved(&input).or_else(|| solved(&(self.batches()?.part)(&input, 0..usize::MAX)))
    }
}

/// The cases in a user's folder. Says which files were left out, or could not be read as saved.
pub fn own(folder: &Path, comparison: Comparison) -> Result<Vec<TestCase>> {
    let (cases, notes) = case_files::with_notes(folder, &|a, b| comparison.accepts(a, b))?;
    for note in notes {
        say!("Note: {}", visible(&note));
    }
    Ok(ordered(cases))
}

/// The samples first, and then from small to large, one folder after another.
fn ordered(mut cases: Vec<TestCase>) -> Vec<TestCase> {
    cases.sort_by_cached_key(|case| {
        let folder = case.name.rsplit_once('/').map(|(folder, _)| folder.to_string());
        let input = text::tidy(&case.input);
        let sum = input.split_whitespace().flat_map(str::parse).fold(0, u64::saturating_add);
        (folder, !case.is_sample(), input.trim_end().len(), sum)
    });
    cases
}
