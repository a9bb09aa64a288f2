//! Finds cases on disk. A case is a pair of files: an input and what is expected of it.

use super::text::{decode, lines, plain_spaces};
use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct TestCase {
    pub name: String,
    /// The input's file, if it has one.
    pub path: Option<PathBuf>,
    pub input: Vec<u8>,
    pub expected: String,
    /// Whether `expected` is an error message rather than an answer.
    pub expects_error: bool,
}

impl TestCase {
    /// A case that has no file.
    pub fn new(name: &str, input: &[u8], expected: String) -> TestCase {
        TestCase {
            name: name.into(),
            path: None,
            input: input.into(),
            expected,
            expects_error: false,
        }
    }

    /// An unusual space in `expected` may be meant, or may have come with a copy from a web page.
    pub fn accepts(&self, output: &str) -> bool {
        lines(output).eq(lines(&self.expected))
            || lines(output).eq(lines(&plain_spaces(&self.expected)))
    }

    pub fn is_sample(&self) -> bool {
        self.name.to_lowercase().starts_with("sample")
    }
}

/// The cases directly in a folder: `NAME.in` + `NAME.out`, or SWEA's `input.txt` + `output.txt`.
pub fn in_folder(folder: &Path) -> Result<Vec<TestCase>, String> {
    Ok(load(folder, "out")?.0)
}

/// The same, with a complaint for each other file that looks like half a case, and for each
/// that is in another encoding.
pub fn with_complaints(folder: &Path) -> Result<(Vec<TestCase>, Vec<String>), String> {
    load(folder, "out")
}

/// The expected output that is saved beside an input, if any is.
pub fn expected_beside(input: &Path) -> Option<String> {
    let wanted = exact_partner(&plain(&file_name(input)), "out")?.1;
    let beside = entries(input.canonicalize().ok()?.parent()?).ok()?;
    Some(decode(&read(beside.iter().find(|path| plain(&file_name(path)) == wanted)?).ok()?))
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
    let mut complaints = Vec::new();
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
                let expected = decode(&read(&folder.join(partner))?);
                if expected.contains('\u{FFFD}') || decode(&input).contains('\u{FFFD}') {
                    complaints.push(format!("{} or {partner} is not UTF-8, so some of its text is lost; save both as UTF-8", path.display()));
                }
                cases.push(TestCase {
                    name: name.into(),
                    path: Some(path),
                    input,
                    expected,
                    expects_error: extension == "err",
                });
            }
            None if exact.is_some() => return Err(lack),
            None => complaints.push(lack),
        }
    }
    for file in files.iter().filter(|&file| !used.contains(file) && file != "a.out") {
        if [".txt", ".out", ".ans"].iter().any(|end| plain(file).ends_with(end)) {
            complaints.push(format!(
                "{} is not read: no input is named to match it, as NAME.in or input.txt would be",
                folder.join(file).display()
            ));
        }
    }
    if cases.is_empty() {
        let lack = format!("{} has no cases; add NAME.in and NAME.{extension}", folder.display());
        return Err([vec![lack], complaints].concat().join("\n"));
    }
    Ok((cases, complaints))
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

/// Writes a file that does not exist yet.
pub fn create_new(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    fs::OpenOptions::new().write(true).create_new(true).open(path)?.write_all(bytes)
}
