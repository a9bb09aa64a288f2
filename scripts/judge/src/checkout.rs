//! Where the project is, the files that it saves, and paths as the user would type them.

use crate::support::{cannot, create_new};
use crate::Result;
use std::path::{Path, PathBuf};
use std::{fs, io::ErrorKind};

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

/// Saves bytes under the first `numbered` path that is free, or that has these bytes already.
pub fn save_new(bytes: &[u8], numbered: impl Fn(usize) -> PathBuf) -> Result<PathBuf> {
    let mut number = 1;
    loop {
        let path = numbered(number);
        let folder = path.parent().unwrap_or(&path);
        match fs::create_dir_all(folder).and_then(|()| create_new(&path, bytes)) {
            Ok(()) => return Ok(path),
            Err(error) if error.kind() != ErrorKind::AlreadyExists => {
                return Err(cannot("write", &path, error));
            }
            Err(_) if fs::read(&path).map_or(false, |saved| saved == bytes) => return Ok(path),
            Err(_) => number += 1,
        }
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
