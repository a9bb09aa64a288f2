//! Finds cases on disk. A case is a pair of files: an input and what is expected of it.

use super::text::tidy;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Pair {
    pub name: String,
    pub input: Vec<u8>,
    pub expected: String,
    /// Whether `expected` is an error message rather than an answer.
    pub refusal: bool,
}

/// The cases directly in a folder: `NAME.in` + `NAME.out`, or SWEA's `input.txt` + `output.txt`.
pub fn in_folder(folder: &Path) -> Result<Vec<Pair>, String> {
    load(folder, "out")
}

/// The cases in a folder of `testdata` and below it. Here an output without its input is an error
/// too; in a user's folder it could be an `a.out`.
pub fn in_tree(folder: &Path) -> Result<Vec<Pair>, String> {
    let mut pairs = load(folder, if folder.ends_with("invalid") { "err" } else { "out" })?;
    for path in entries(folder)? {
        let is_output = path.extension().map_or(false, |kind| kind == "out" || kind == "err");
        if is_output && !path.with_extension("in").is_file() {
            return Err(format!("{} has no input; add its .in file", path.display()));
        }
        if path.is_dir() {
            let prefix = |pair: Pair| Pair { name: file_name(&path) + "/" + &pair.name, ..pair };
            pairs.extend(in_tree(&path)?.into_iter().map(prefix));
        }
    }
    Ok(pairs)
}

fn load(folder: &Path, extension: &str) -> Result<Vec<Pair>, String> {
    let mut pairs = Vec::new();
    for path in entries(folder)?.iter().filter(|path| !path.is_dir()) {
        let file = file_name(path);
        let (name, partner) = match file.rsplit_once('.') {
            Some((name, "in")) => (name, path.with_extension(extension)),
            Some((name, "txt")) if name.contains("input") => {
                (name, path.with_file_name(file.replace("input", "output")))
            }
            _ => continue,
        };
        if !partner.is_file() {
            let (path, partner) = (path.display(), file_name(&partner));
            return Err(format!("{path} has no expected output; add {partner} beside it"));
        }
        let (input, expected) = (read(path)?, tidy(&read(&partner)?));
        pairs.push(Pair { name: name.into(), input, expected, refusal: extension == "err" });
    }
    if pairs.is_empty() {
        return Err(format!("{} has no cases; add NAME.in and NAME.{extension}", folder.display()));
    }
    Ok(pairs)
}

/// A folder's entries in order, less hidden ones such as the `._NAME.in` that macOS leaves.
fn entries(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let listed =
        fs::read_dir(folder).and_then(|list| list.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listed.map_err(|error| cannot("read", folder, error))?;
    paths.retain(|path| !file_name(path).starts_with('.'));
    paths.sort_by_key(|path| path.with_extension(""));
    Ok(paths)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn read(path: &Path) -> Result<Vec<u8>, String> {
    fs::read(path).map_err(|error| cannot("read", path, error))
}

pub fn cannot(verb: &str, path: &Path, error: std::io::Error) -> String {
    format!("cannot {verb} {}: {error}", path.display())
}
