//! A private folder under `target/` that is removed afterwards, also on Ctrl-C.

use crate::{support::cannot, system, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

static CREATED: AtomicUsize = AtomicUsize::new(0);

pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new(place: &Path) -> Result<Scratch> {
        system::hold_signals();
        let number = CREATED.fetch_add(1, SeqCst);
        let scratch = Scratch(place.join(format!("scratch-{}-{number}", std::process::id())));
        let _ = fs::remove_dir_all(&scratch.0); // A killed run may have had the same ID.
        fs::create_dir_all(&scratch.0).map_err(|error| cannot("create", &scratch.0, error))?;
        Ok(scratch)
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<PathBuf> {
        let path = self.0.join(name);
        let folder = path.parent().unwrap_or(&self.0);
        let written = fs::create_dir_all(folder).and_then(|()| fs::write(&path, bytes));
        written.map_err(|error| cannot("write", &path, error))?;
        Ok(path)
    }

    /// Makes this folder a finished build, all at once. It is no failure if another run won.
    pub fn publish(self, folder: &Path) -> Result<()> {
        let try_to_rename = || fs::rename(&self.0, folder).is_ok() || folder.is_dir();
        // On Windows, the rename fails for as long as a virus scanner reads the new program.
        for _ in 0..5 {
            if system::patiently(try_to_rename) {
                return Ok(());
            }
        }
        fs::rename(&self.0, folder).map_err(|error| cannot("create", folder, error))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // A finished build has been moved away. On Windows, a virus scanner may still hold a file.
        system::patiently(|| {
            fs::remove_dir_all(&self.0).is_ok() || !cfg!(windows) || !self.0.exists()
        });
        system::release_signals();
    }
}
