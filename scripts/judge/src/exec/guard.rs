//! Keeps the old bytes of any case file that changes while a program is judged.

use crate::checkout::{nearby, quoted, save_new};
use crate::support::TestCase;
use crate::{system, system::Stream, terminal};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

/// After a check, runs go unchecked for this many times as long as it took. So a few files are
/// checked after nearly every run, and thousands cost a small share of the time.
const PAUSE: u32 = 50;

pub struct Guard {
    builds: PathBuf,
    report: Stream,
    files: BTreeMap<PathBuf, Vec<u8>>,
    has_unchecked_run: bool,
    next_check: Instant,
}

impl Guard {
    pub fn new(builds: PathBuf, report: Stream) -> Guard {
        let next_check = Instant::now();
        Guard { builds, report, files: BTreeMap::new(), has_unchecked_run: false, next_check }
    }

    pub fn watch(&mut self, path: &Path) {
        self.files.extend(bytes_of(path).map(|bytes| (path.into(), bytes)));
    }

    pub fn watch_cases(&mut self, cases: &[TestCase]) {
        for path in cases.iter().flat_map(|case| [&case.path, &case.expected_path]).flatten() {
            self.watch(path);
        }
    }

    /// Ctrl-C ends the judge right after the run, so then the check cannot wait.
    pub fn after_run(&mut self) {
        self.has_unchecked_run = true;
        if Instant::now() >= self.next_check || system::is_interrupted() {
            self.check();
        }
    }

    /// Nothing is written back, because the change may be the user's own edit.
    pub fn check(&mut self) {
        if !std::mem::take(&mut self.has_unchecked_run) {
            return;
        }
        let start = Instant::now();
        let mut warnings = String::new();
        self.files.retain(|path, old| {
            let is_unchanged = bytes_of(path).as_ref() == Some(old);
            if !is_unchanged {
                warnings += &rescue(path, old, &self.builds);
            }
            is_unchanged
        });
        self.next_check = Instant::now() + PAUSE * start.elapsed();
        // Every copy is saved by now, since writing to a closed pipe may end the judge.
        if !warnings.is_empty() {
            terminal::write(self.report, &terminal::visible(&warnings));
        }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        self.check();
    }
}

/// A pipe or a device has no bytes to lose, and reading it again could hang.
fn bytes_of(path: &Path) -> Option<Vec<u8>> {
    path.is_file().then(|| fs::read(path).ok())?
}

/// Saves the old bytes of a file, and gives the warning about it.
fn rescue(path: &Path, old: &[u8], builds: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    let copy = match save_new(old, |number| builds.join(format!("old-{number}")).join(name)) {
        Ok(copy) => format!("Its old copy is {}", quoted(&nearby(&copy))),
        Err(why) => format!("Its old copy is lost: {why}"),
    };
    let what = if path.exists() { "changed" } else { "disappeared" };
    format!("Warning: {} {what} during this run. {copy}\n", quoted(path))
}
