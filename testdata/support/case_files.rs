//! Finds cases on disk. A case is a pair of files: an input and what is expected of it.

use super::text::tidy;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

pub struct TestCase {
    pub name: String,
    /// The input's file, if it has one.
    pub path: Option<PathBuf>,
    pub input: Vec<u8>,
    pub expected: String,
    /// Whether `expected` is an error message rather than an answer.
    pub expects_error: bool,
}

/// The cases directly in a folder: `NAME.in` + `NAME.out`, or SWEA's `input.txt` + `output.txt`.
pub fn in_folder(folder: &Path) -> Result<Vec<TestCase>, String> {
    Ok(load(folder, "out")?.0)
}

/// The same, with a complaint for each other file that looks like half a case.
pub fn with_unpaired(folder: &Path) -> Result<(Vec<TestCase>, Vec<String>), String> {
    load(folder, "out")
}

/// The cases in a folder of `testdata` and below it. Here an output without its input is an error
/// too; in a user's folder it could be an `a.out`.
pub fn in_tree(folder: &Path) -> Result<Vec<TestCase>, String> {
    let mut cases = load(folder, if folder.ends_with("invalid") { "err" } else { "out" })?.0;
    for path in entries(folder)? {
        let is_output = path.extension().map_or(false, |kind| kind == "out" || kind == "err");
        if is_output && !path.with_extension("in").is_file() {
            return Err(format!("{} has no input; add its .in file", path.display()));
        }
        if path.is_dir() {
            let prefix =
                |case: TestCase| TestCase { name: file_name(&path) + "/" + &case.name, ..case };
            cases.extend(in_tree(&path)?.into_iter().map(prefix));
        }
    }
    Ok(cases)
}

/// A case's name and its expected output's file name, if `file` is named exactly as an input.
fn exact_partner(file: &str, extension: &str) -> Option<(String, String)> {
    match file.rsplit_once('.')? {
        (name, "in") => Some((name.into(), format!("{name}.{extension}"))),
        (name, "txt") if name.contains("input") => {
            Some((name.into(), file.replace("input", "output")))
        }
        _ => None,
    }
}

/// A file's name in lower case, less the `.txt` that Notepad adds to another ending.
fn plain(file: &str) -> String {
    let file = file.to_ascii_lowercase();
    match file.strip_suffix(".txt") {
        Some(rest) if [".in", ".out", ".txt"].iter().any(|end| rest.ends_with(end)) => rest.into(),
        _ => file,
    }
}

fn load(folder: &Path, extension: &str) -> Result<(Vec<TestCase>, Vec<String>), String> {
    let files = entries(folder)?.into_iter().filter(|path| !path.is_dir());
    let files: Vec<_> = files.map(|path| file_name(&path)).collect();
    let by_plain_name: HashMap<_, _> = files.iter().map(|file| (plain(file), file)).collect();
    let mut cases = Vec::new();
    let mut unpaired = Vec::new();
    let mut used = HashSet::new();
    for file in &files {
        let path = folder.join(file);
        let exact = exact_partner(file, extension);
        let loose = exact_partner(&plain(file), extension);
        let (name, wanted) = match exact.as_ref().or(loose.as_ref()) {
            Some((name, wanted)) => (&file[..name.len()], wanted),
            None => continue,
        };
        let partner = files.iter().find(|&other| exact.is_some() && other == wanted);
        let partner = partner.or_else(|| by_plain_name.get(&loose.as_ref()?.1).copied());
        used.extend(partner.into_iter().chain([file]));
        let lack = format!("{} has no expected output; add {wanted} beside it", path.display());
        match partner {
            Some(partner) => {
                let input = read(&path)?;
                let expected = tidy(&read(&folder.join(partner))?);
                cases.push(TestCase {
                    name: name.into(),
                    path: Some(path),
                    input,
                    expected,
                    expects_error: extension == "err",
                });
            }
            None if exact.is_some() => return Err(lack),
            None => unpaired.push(lack),
        }
    }
    for file in files.iter().filter(|&file| !used.contains(file) && file != "a.out") {
        if [".txt", ".out", ".ans"].iter().any(|end| plain(file).ends_with(end)) {
            unpaired.push(format!(
                "{} is not read: no input is named to match it, as NAME.in or input.txt would be",
                folder.join(file).display()
            ));
        }
    }
    if cases.is_empty() {
        let lack = format!("{} has no cases; add NAME.in and NAME.{extension}", folder.display());
        return Err([vec![lack], unpaired].concat().join("\n"));
    }
    Ok((cases, unpaired))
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
