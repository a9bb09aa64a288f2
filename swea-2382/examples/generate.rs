//! Writes the generated cases of SWEA 2382 into a folder.

#[path = "../cases/mod.rs"]
mod cases;
#[path = "../../testdata/support/mod.rs"]
mod support;

use cases::generated::files;
use std::fs;
use std::path::PathBuf;
use support::{cannot, create_new};

/// Adds the files that are missing. One that differs is reported and left alone.
fn write_missing() -> Result<(), String> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder to write into")?);
    fs::create_dir_all(&folder).map_err(|error| cannot("create", &folder, error))?;
    for (name, text) in files() {
        let path = folder.join(name);
        match fs::read(&path) {
            Ok(old) if old == text.as_bytes() => {}
            Ok(_) => return Err(format!("{} differs; delete it to renew it", path.display())),
            Err(_) => create_new(&path, text.as_bytes())
                .map_err(|error| cannot("create", &path, error))?,
        }
    }
    Ok(())
}

fn main() {
    if let Err(message) = write_missing() {
        eprintln!("error: {message}");
        std::process::exit(1);
    }
}
