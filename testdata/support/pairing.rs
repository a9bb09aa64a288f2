//! Tells from their names which files of a folder belong together as an input and its output.

use super::{cannot, text::decode};
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Listing {
    /// Each input with its output, and the files that are in no pair.
    pub pairs: Vec<(PathBuf, PathBuf)>,
    pub spare: Vec<PathBuf>,
}

impl Listing {
    /// Pairs `input.txt` with `output.txt`, and `NAME.in` with the first of `extensions` that it has.
    pub fn of(folder: &Path, extensions: &[&str]) -> Result<Listing, String> {
        let mut files = entries(folder)?;
        files.retain(|path| !path.is_dir());
        let exact: HashMap<_, _> = files.iter().map(|path| (file_name(path), path)).collect();
        let loose: HashMap<_, _> =
            files.iter().map(|path| (plain(&file_name(path)), path)).collect();
        let mut pairs = Vec::new();
        let mut used = HashSet::new();
        for input in &files {
            let file = file_name(input);
            let mut outputs: Vec<&&PathBuf> = Vec::new();
            for extension in extensions {
                outputs.extend(partner_name(&file, extension).and_then(|name| exact.get(&name)));
                outputs.extend(
                    partner_name(&plain(&file), extension).and_then(|name| loose.get(&name)),
                );
            }
            if let Some(&&output) = outputs.first() {
                pairs.push((input.clone(), output.clone()));
                used.extend(outputs.into_iter().chain([&input]).copied());
            }
        }
        let spare = files.iter().filter(|path| !used.contains(path)).cloned().collect();
        Ok(Listing { pairs, spare })
    }

    /// Pairs the spare input with the spare output, if there is just one of each.
    pub fn pair_the_rest(&mut self) -> Option<&(PathBuf, PathBuf)> {
        let only = |wanted: Half| {
            let mut found = self.spare.iter().filter(|path| half(path) == Some(wanted));
            found.next().filter(|_| found.next().is_none()).cloned()
        };
        let (input, output) = (only(Half::Input)?, only(Half::Output)?);
        self.spare.retain(|path| *path != input && *path != output);
        self.pairs.push((input, output));
        self.pairs.last()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Half {
    Input,
    Output,
}

/// Which half of a case a file looks like. A compiled program such as `main.out` is neither.
pub fn half(path: &Path) -> Option<Half> {
    let file = plain(&file_name(path));
    let (stem, extension) = file.rsplit_once('.').unwrap_or((&file, "txt"));
    let has = |wanted| stem.split(|c: char| !c.is_alphabetic()).any(|word| word == wanted);
    let is_output = match extension {
        "in" => return Some(Half::Input),
        "txt" if stem.contains("input") || has("in") => return Some(Half::Input),
        "txt" => {
            stem.contains("output") || ["out", "ans", "answer", "expected"].into_iter().any(has)
        }
        "out" | "ans" => file != "a.out",
        _ => false,
    };
    let is_text = || fs::read(path).map_or(false, |bytes| !decode(&bytes).contains('\0'));
    (is_output && path.is_file() && is_text()).then_some(Half::Output)
}

/// The name of the output that goes with `file`, if that is named exactly as an input.
pub fn partner_name(file: &str, extension: &str) -> Option<String> {
    match file.rsplit_once('.')? {
        (name, "in") => Some(format!("{name}.{extension}")),
        (name, "txt") if name.contains("input") => Some(file.replace("input", "output")),
        _ => None,
    }
}

/// The name of a case: that of its input, without the endings.
pub fn case_name(input: &Path) -> String {
    let file = file_name(input);
    let plain = plain(&file);
    file[..plain.rfind('.').unwrap_or(plain.len())].into()
}

/// A file's name in lower case, less the `.txt` that Notepad adds to another ending.
pub fn plain(file: &str) -> String {
    let file = file.to_ascii_lowercase();
    let has_ending =
        |rest: &&str| [".in", ".out", ".ans", ".txt"].iter().any(|end| rest.ends_with(end));
    file.strip_suffix(".txt").filter(has_ending).unwrap_or(&file).into()
}

/// A folder's entries in order, less hidden ones such as the `._NAME.in` that macOS leaves.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let listed =
        fs::read_dir(folder).and_then(|list| list.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listed.map_err(|error| cannot("read", folder, error))?;
    paths.retain(|path| !file_name(path).starts_with('.'));
    paths.sort_by_key(|path| path.with_extension(""));
    Ok(paths)
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
