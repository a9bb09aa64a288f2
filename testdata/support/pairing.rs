//! Tells from their names which files of a folder belong together as an input and its output.

use super::{files::cannot, text::decode};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

pub const OWN_OUTPUTS: &[&str] = &["out", "ans"];

/// A word for an input, and a word that may stand in its place in the name of the output.
type Words = (&'static str, &'static str);

/// Beside `NAME.in`, this alone surely marks an input. `notes-in-korean.txt` may be none.
pub const STANDARD: &[Words] = &[("input", "output")];
/// An earlier row wins. The last two are the Korean ones again, split into letters as macOS saves them.
pub const WORDS: &[Words] = &[
    STANDARD[0],
    ("in", "out"),
    ("input", "answer"),
    ("in", "ans"),
    ("input", "expected"),
    ("입력", "출력"),
    ("입력", "정답"),
    (SPLIT_INPUT, "\u{110E}\u{116E}\u{11AF}\u{1105}\u{1167}\u{11A8}"),
    (SPLIT_INPUT, "\u{110C}\u{1165}\u{11BC}\u{1103}\u{1161}\u{11B8}"),
];
const SPLIT_INPUT: &str = "\u{110B}\u{1175}\u{11B8}\u{1105}\u{1167}\u{11A8}";
/// These count even inside a longer word, as the Korean ones do.
const DISTINCT: [&str; 2] = ["input", "output"];

/// The first bytes of a compiled program on Linux, macOS and Windows.
const PROGRAMS: [&[u8; 4]; 3] = [b"\x7FELF", b"\xCF\xFA\xED\xFE", b"MZ\x90\0"];

#[derive(Default)]
pub struct Listing {
    /// Each input with its output, and the files that belong to no pair.
    pub pairs: Vec<(PathBuf, PathBuf)>,
    pub spare: Vec<PathBuf>,
    /// The files that no name has paired, by their plain names. A second output is among them.
    unpaired: HashMap<String, Vec<PathBuf>>,
}

impl Listing {
    /// Pairs `NAME.in` with the first of `extensions` that it has, and then the names that `WORDS` link.
    pub fn of(folder: &Path, extensions: &[&str]) -> Result<Listing, String> {
        let mut files = entries(folder)?;
        files.retain(|path| !path.is_dir());
        let mut listing = Listing { spare: files.clone(), ..Listing::default() };
        for row in WORDS.chunks(1) {
            listing.pair(extensions, row);
        }
        listing.pairs.sort_by_cached_key(|(input, _)| input.with_extension(""));
        let paired: HashSet<_> = listing.pairs.iter().flat_map(|(a, b)| [a, b]).collect();
        for path in files.into_iter().filter(|path| !paired.contains(path)) {
            listing.unpaired.entry(plain(&file_name(&path))).or_default().push(path);
        }
        Ok(listing)
    }

    /// The output of a pair, and then any other that is named to match its input.
    pub fn outputs(&self, (input, output): &(PathBuf, PathBuf)) -> Vec<PathBuf> {
        let file = plain(&file_name(input));
        let mut names = BTreeSet::new();
        for row in WORDS.chunks(1) {
            names.extend(OWN_OUTPUTS.iter().filter_map(|ending| output_name(&file, ending, row)));
        }
        let others = names.iter().filter_map(|name| self.unpaired.get(name)).flatten();
        [output].into_iter().chain(others.filter(|path| is_text(path))).cloned().collect()
    }

    /// Pairs each spare input with the first spare output that is named to match it.
    fn pair(&mut self, extensions: &[&str], words: &[Words]) {
        let is_input = |file: &str| output_name(file, "", words).is_some();
        let mut names = self.spare.iter().map(|path| file_name(path));
        if !names.any(|file| is_input(&file) || is_input(&plain(&file))) {
            return; // The folder of a FILE may hold thousands of other things.
        }
        let files = std::mem::take(&mut self.spare);
        let exact: HashMap<_, _> = files.iter().map(|path| (file_name(path), path)).collect();
        let loose: HashMap<_, _> =
            files.iter().map(|path| (plain(&file_name(path)), path)).collect();
        let mut used = HashSet::new();
        for input in &files {
            let file = file_name(input);
            let mut outputs: Vec<&PathBuf> = Vec::new();
            for extension in extensions {
                let partner = |file: &str| output_name(file, extension, words);
                outputs.extend(partner(&file).and_then(|name| exact.get(&name)));
                outputs.extend(partner(&plain(&file)).and_then(|name| loose.get(&name)));
            }
            outputs.retain(|output| output.extension().is_some() || is_text(output));
            outputs.retain(|output| !is_program(output));
            if let Some(&output) = outputs.first() {
                self.pairs.push((input.clone(), output.clone()));
                used.extend(outputs.into_iter().chain([input]));
            }
        }
        self.spare = files.iter().filter(|path| !used.contains(path)).cloned().collect();
    }

    /// Pairs the spare input with the spare output, if there is just one of each. English names go
    /// first, so that a stray Korean one does not undo their pair.
    pub fn pair_the_rest(&mut self) -> Option<&(PathBuf, PathBuf)> {
        let english: Vec<_> = WORDS.iter().copied().filter(|words| words.0.is_ascii()).collect();
        let only = |wanted: Half, words: &[Words]| {
            let mut found = self.spare.iter().filter(|path| half(path, words) == Some(wanted));
            found.next().filter(|_| found.next().is_none()).cloned()
        };
        let pair = |words| Some((only(Half::Input, words)?, only(Half::Output, words)?));
        let (input, output) = pair(&english).or_else(|| pair(WORDS))?;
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
pub fn half(path: &Path, words: &[Words]) -> Option<Half> {
    let file = plain(&file_name(path));
    if output_name(&file, "out", words).is_some() {
        return Some(Half::Input);
    }
    let is_output = input_name(&file, words).is_some() && file != "a.out";
    (is_output && is_text(path)).then_some(Half::Output)
}

fn is_text(path: &Path) -> bool {
    path.is_file() && fs::read(path).map_or(false, |bytes| !decode(&bytes).contains('\0'))
}

/// Stricter than not being text, so that an output with a stray NUL still has its case judged.
fn is_program(path: &Path) -> bool {
    let mut start = [0; 4];
    let is_read =
        path.is_file() && File::open(path).and_then(|mut it| it.read_exact(&mut start)).is_ok();
    is_read && PROGRAMS.contains(&&start)
}

/// The likeliest name of the output that goes with `file`, if that is named as an input.
pub fn output_name(file: &str, extension: &str, words: &[Words]) -> Option<String> {
    let by_word = words.iter().find_map(|(input, output)| with_word(file, input, output));
    with_ending(file, "in", extension).or(by_word)
}

/// The same the other way round.
pub fn input_name(file: &str, words: &[Words]) -> Option<String> {
    let by_word = words.iter().find_map(|(input, output)| with_word(file, output, input));
    OWN_OUTPUTS.iter().find_map(|extension| with_ending(file, extension, "in")).or(by_word)
}

fn with_ending(file: &str, old: &str, new: &str) -> Option<String> {
    let (name, extension) = file.rsplit_once('.')?;
    (extension == old).then(|| format!("{name}.{new}"))
}

/// The name of a text file with one word in place of another, if it has that word.
fn with_word(file: &str, old: &str, new: &str) -> Option<String> {
    if !file.contains(old) || file.contains('.') && !file.ends_with(".txt") {
        return None;
    }
    let renamed = if DISTINCT.contains(&old) || !old.is_ascii() {
        file.replace(old, new)
    } else {
        let ends_word = |c: char| !c.is_alphabetic();
        let mut renamed = String::new();
        for part in file.split_inclusive(ends_word) {
            let word = part.trim_end_matches(ends_word);
            renamed += if word == old { new } else { word };
            renamed += &part[word.len()..];
        }
        renamed
    };
    (renamed != file).then_some(renamed)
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
    paths.sort_by_cached_key(|path| path.with_extension(""));
    Ok(paths)
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
