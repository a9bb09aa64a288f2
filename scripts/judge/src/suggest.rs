//! Paths and commands as the user would type them.

use crate::{options::Options, problems::Problem};
use std::path::{Path, PathBuf};

impl Options {
    /// A path from the current folder, if it lies below that.
    pub fn nearby(&self, path: &Path) -> PathBuf {
        let here = std::env::current_dir().unwrap_or_default();
        let below = path.strip_prefix(here).unwrap_or(path);
        if below == Path::new("") {
            ".".into()
        } else {
            below.into()
        }
    }

    /// A file of ours goes by its place in the checkout.
    pub fn name_of(&self, source: &Path) -> String {
        with_slashes(source.strip_prefix(&self.root).unwrap_or(source))
    }

    /// One of the scripts, with the problem's number.
    pub fn script(&self, script: &str, problem: &Problem) -> String {
        format!("{}{} {}", self.shell, quoted(&self.scripts.join(script)), problem.number())
    }

    /// The same with this run's source and time limit, and then `more`.
    pub fn command(&self, script: &str, problem: &Problem, more: &str) -> String {
        let mut words = vec![self.script(script, problem)];
        words.extend(self.source.iter().map(|source| format!("--source {}", quoted(source))));
        words.extend(self.time_limit.map(|limit| format!("--time-limit {}", limit.as_secs_f64())));
        words.extend(Some(more.to_string()).filter(|more| !more.is_empty()));
        words.join(" ")
    }

    pub fn rerun(&self, problem: &Problem) -> String {
        let cases = self.cases.as_ref().map(|folder| format!("--cases {}", quoted(folder)));
        self.command("run.sh", problem, &cases.unwrap_or_default())
    }
}

/// Git Bash would take a backslash for an escape, and Windows takes either.
fn with_slashes(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// A path as the user would type it into a shell.
pub fn quoted(path: &Path) -> String {
    let text = with_slashes(path);
    let text = if text.starts_with('-') { format!("./{text}") } else { text };
    if text.chars().all(|c| c.is_alphanumeric() || "/._-:".contains(c)) {
        return text;
    }
    format!("'{}'", text.replace('\'', r"'\''"))
}
