//! A private folder under `target/` that is removed afterwards, also on Ctrl-C.

use crate::support::pairs::cannot;
use crate::{unix, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// Only one exists at a time.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new(place: &Path) -> Result<Scratch> {
        unix::hold_signals(true);
        let scratch = Scratch(place.join(format!("scratch-{}", std::process::id())));
        let _ = fs::remove_dir_all(&scratch.0); // A killed run may have had the same ID.
        fs::create_dir_all(&scratch.0).map_err(|error| cannot("create", &scratch.0, error))?;
        Ok(scratch)
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<PathBuf> {
        let path = self.0.join(name);
        fs::write(&path, bytes).map_err(|error| cannot("write", &path, error))?;
        Ok(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0); // A finished build has already been moved away.
        unix::hold_signals(false);
    }
}
