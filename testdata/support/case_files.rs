//! Finds cases on disk. A case is a pair of files: an input and what is expected of it.

use super::files::read;
use super::pairing::{case_name, entries, file_name, half, input_name, output_name, plain};
use super::pairing::{Half, Listing, OWN_OUTPUTS, STANDARD, WORDS};
use super::text::{decode, tidy};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Whether an expected text, which goes first, accepts an output.
pub type Accepts<'a> = &'a dyn Fn(&str, &str) -> bool;

#[derive(Clone)]
pub struct TestCase {
    pub name: String,
    /// The files of the input and of the expected text, if it has any.
    pub path: Option<PathBuf>,
    pub expected_path: Option<PathBuf>,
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
            expected_path: None,
            input: input.into(),
            expected,
            expects_error: false,
        }
    }

    pub fn is_sample(&self) -> bool {
        self.name.to_lowercase().starts_with("sample")
    }
}

/// The cases directly in a folder of `testdata`, where every input must have its partner.
pub fn in_folder(folder: &Path) -> Result<Vec<TestCase>, String> {
    strictly(folder, "out")
}

fn strictly(folder: &Path, extension: &str) -> Result<Vec<TestCase>, String> {
    let Listing { pairs, spare, .. } = Listing::of(folder, &[extension])?;
    let is_input = |file: &str| file.contains('.') && output_name(file, "", STANDARD).is_some();
    if let Some(input) = spare.iter().find(|path| is_input(&file_name(path))) {
        return Err(lack(input, extension));
    } else if pairs.is_empty() {
        return Err(no_cases(folder, extension));
    }
    pairs.iter().map(|(input, output)| load(input, output, extension == "err")).collect()
}

/// The cases in a user's folder, with a note on each file that is paired by a guess, left out, or in
/// another encoding.
pub fn with_notes(folder: &Path, accepts: Accepts) -> Result<(Vec<TestCase>, Vec<String>), String> {
    let mut listing = Listing::of(folder, OWN_OUTPUTS)?;
    let mut notes = Vec::new();
    if let Some((input, output)) = listing.pair_the_rest() {
        let [input, output] = [input.display(), output.display()];
        notes.push(format!("{input} is paired with {output}, as each is the only one left"));
    }
    let names: HashSet<_> = entries(folder)?.iter().map(|path| plain(&file_name(path))).collect();
    let inputs: HashSet<_> =
        listing.pairs.iter().map(|(input, _)| plain(&file_name(input))).collect();
    for path in &listing.spare {
        let input = input_name(&plain(&file_name(path)), WORDS);
        if half(path, WORDS) == Some(Half::Input) {
            let is_taken = path.with_extension("out").exists(); // By a compiled program.
            notes.push(lack(path, if is_taken { "ans" } else { "out" }));
        } else if input.map_or(false, |input| inputs.contains(&input)) {
            continue; // A second output, which must agree with the first.
        } else if let Some(input) = absent_input(path, &names) {
            let remedy = format!("if the problem has none, add an empty file {input} beside it");
            notes.push(format!("{} has no input; {remedy}", path.display()));
        } else if half(path, WORDS).is_some() || file_name(path).to_lowercase().ends_with(".txt") {
            let why = "no input is named to match it, as NAME.in or input.txt would be";
            notes.push(format!("{} is not read: {why}", path.display()));
        }
    }
    let mut cases = Vec::new();
    for pair @ (input, output) in &listing.pairs {
        must_agree(&listing.outputs(pair), accepts)?;
        let case = load(input, output, false)?;
        if case.expected.contains('\u{FFFD}') || decode(&case.input).contains('\u{FFFD}') {
            let files = format!("{} or {}", input.display(), file_name(output));
            notes.push(format!(
                "{files} is not UTF-8, so some of its text is lost; save both as UTF-8"
            ));
        }
        cases.push(case);
    }
    if cases.is_empty() {
        return Err([vec![no_cases(folder, "out")], notes].concat().join("\n"));
    }
    Ok((cases, notes))
}

/// Refuses two outputs of one input that differ, as either may be what a wrong program printed.
pub fn must_agree(outputs: &[PathBuf], accepts: Accepts) -> Result<(), String> {
    for other in outputs.iter().skip(1) {
        if !accepts(&tidy(&read(&outputs[0])?), &tidy(&read(other)?)) {
            let files = format!("{} and {}", outputs[0].display(), other.display());
            return Err(format!("{files} are expected outputs of one input, but they differ; keep the right one, and move the other out of the folder"));
        }
    }
    Ok(())
}

/// The first file that is named like an input, in a folder that has no pair.
pub fn first_input(folder: &Path) -> Option<PathBuf> {
    let listing = Listing::of(folder, OWN_OUTPUTS).ok().filter(|it| it.pairs.is_empty())?;
    listing.spare.into_iter().find(|path| path.is_file() && half(path, WORDS) == Some(Half::Input))
}

/// The files of the expected output that are saved beside an input, if any are.
pub fn outputs_beside(input: &Path) -> Option<Vec<PathBuf>> {
    let real = input.canonicalize().ok()?;
    let mut listing = Listing::of(real.parent()?, OWN_OUTPUTS).ok()?;
    listing.pair_the_rest();
    let pair = listing.pairs.iter().find(|pair| pair.0 == real && pair.1.is_file())?;
    let outputs = listing.outputs(pair);
    if input.is_symlink() {
        return Some(outputs);
    }
    outputs.iter().map(|output| Some(input.with_file_name(output.file_name()?))).collect()
}

/// The cases in a folder of `testdata` and below it. Here an output without its input is an error
/// too; in a user's folder it could be an `a.out`.
pub fn in_tree(folder: &Path) -> Result<Vec<TestCase>, String> {
    let mut cases = strictly(folder, if folder.ends_with("invalid") { "err" } else { "out" })?;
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

fn load(input: &Path, output: &Path, expects_error: bool) -> Result<TestCase, String> {
    let expected = decode(&read(output)?);
    Ok(TestCase {
        name: case_name(input),
        path: Some(input.into()),
        expected_path: Some(output.into()),
        input: read(input)?,
        expected,
        expects_error,
    })
}

fn no_cases(folder: &Path, extension: &str) -> String {
    format!("{} has no cases; add NAME.in and NAME.{extension}", folder.display())
}

fn lack(input: &Path, extension: &str) -> String {
    let file = file_name(input);
    let wanted = [&file, &plain(&file)].iter().find_map(|file| output_name(file, extension, WORDS));
    let remedy = wanted.map(|wanted| format!("; add {wanted} beside it")).unwrap_or_default();
    format!("{} has no expected output{remedy}", input.display())
}

/// The name that an output's input should have, unless that is one of the `names` in its folder.
fn absent_input(output: &Path, names: &HashSet<String>) -> Option<String> {
    let file = file_name(output);
    let input = [&file, &plain(&file)].iter().find_map(|file| input_name(file, WORDS))?;
    let is_output = half(output, WORDS) == Some(Half::Output);
    (is_output && !names.contains(&plain(&input))).then_some(input)
}
