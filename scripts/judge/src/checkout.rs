//! Where the project is, and paths as the user would type them.

use std::path::{Path, PathBuf};

pub struct Checkout {
    /// An absolute path.
    pub root: PathBuf,
    /// Where builds are kept, as an absolute path.
    pub builds: PathBuf,
    /// What must go before a script to run it, and the scripts' folder as it was typed.
    pub shell: String,
    pub scripts: PathBuf,
}

impl Checkout {
    /// A file of ours goes by its place in the checkout.
    pub fn name_of(&self, source: &Path) -> String {
        with_slashes(source.strip_prefix(&self.root).unwrap_or(source))
    }
}

/// A path from the current folder, if it lies below that.
pub fn nearby(path: &Path) -> PathBuf {
    let here = std::env::current_dir().unwrap_or_default();
    match path.strip_prefix(here) {
        Ok(below) if below == Path::new("") => ".".into(),
        Ok(below) => below.into(),
        Err(_) => path.into(),
    }
}

/// Git Bash would take a backslash for an escape, and Windows takes either.
fn with_slashes(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// A path as the user would type it into a shell.
pub fn quoted(path: &Path) -> String {
    let text = with_slashes(path);
    let text = if text.starts_with('-') && text != "-" { format!("./{text}") } else { text };
    if text.chars().all(|c| c.is_alphanumeric() || "/._-:".contains(c)) {
        return text;
    }
    format!("'{}'", text.replace('\'', r"'\''"))
}
