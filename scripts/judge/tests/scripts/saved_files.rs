//! Reads `saved-files.txt`, for the end-to-end tests and for the judge's fuzzer.

pub struct SavedFile {
    pub problem: &'static str,
    pub name: &'static str,
    pub passes: bool,
    pub advice: Vec<&'static str>,
    pub text: String,
}

pub fn all() -> Vec<SavedFile> {
    let read = |entry: &'static str| {
        let (heading, rest) = entry.split_once('\n').unwrap();
        let words = Vec::from_iter(heading.split(' '));
        let advice = Vec::from_iter(rest.lines().map_while(|line| line.strip_prefix("--- ")));
        let text = String::from_iter(rest.lines().skip(advice.len()).flat_map(|line| [line, "\n"]));
        let text = text.replace('⍽', "\u{A0}").replace('∅', "\u{200B}");
        SavedFile { problem: words[0], name: words[1], passes: words.len() == 2, advice, text }
    };
    include_str!("saved-files.txt").split("\n=== ").skip(1).map(read).collect()
}
