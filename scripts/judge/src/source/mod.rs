//! Turns a source file into the text that would be submitted, and the advice that goes with it.
//!
//! Each pass reads the text that the one before left, and keeps every line where it was.

mod branches;
mod code;
mod cpp;
mod java_files;
mod java_names;
mod python;
mod saved;
#[cfg(test)]
mod tests;
mod tokens;

use crate::language::Language::{self, *};
use crate::{site::Site, terminal, Result};
use code::Code;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use tokens::Kind;

pub struct Submission {
    pub language: Language,
    pub text: String,
    pub points: Vec<Advice>,
    /// Whether the file was saved in CP949, the Korean code page of Windows.
    pub was_cp949: bool,
}

/// Something to change before submitting.
pub struct Advice {
    pub line: usize,
    pub advice: String,
    /// Whether the submission has this change already.
    pub is_fixed: bool,
}

impl Submission {
    pub fn read(source: &Path, site: Site) -> Result<Submission> {
        let language = Language::of(source)?;
        let saved = saved::read(source, language)?;
        let mut submission = Submission::new(saved.text, language, site);
        submission.points.extend(saved.points);
        Ok(Submission { was_cp949: saved.was_cp949, ..submission })
    }

    fn new(mut text: String, language: Language, site: Site) -> Submission {
        let mends: &[fn(&mut Code)] = match language {
            C | Cpp => {
                &[odd_spaces, cpp::freopen, cpp::fopen, cpp::file_streams, cpp::visual_studio]
            }
            Java => &[
                odd_spaces,
                java_names::package,
                java_names::class,
                java_files::redirects,
                java_files::streams,
                java_files::leftovers,
            ],
            Python => &[odd_spaces, python::files],
            Rust => &[odd_spaces, rust_files],
        };
        let mut points = Vec::new();
        for mend in mends {
            let mut code = Code::new(&text, language, site);
            mend(&mut code);
            let (mended, found) = code.finish();
            text = mended;
            points.extend(found);
        }
        points.extend(refusals(&text, language, site));
        Submission { language, text, points, was_cp949: false }
    }

    /// The block for the user, with a line for each point. It is empty for a clean file.
    pub fn advice(&self) -> String {
        self.list("Before you submit:", |_| true)
    }

    /// The points that the text still lacks.
    pub fn what_remains(&self) -> String {
        self.list("Still yours to change:", |point| !point.is_fixed)
    }

    fn list(&self, heading: &str, wanted: fn(&Advice) -> bool) -> String {
        let mut places = BTreeMap::<_, BTreeSet<usize>>::new();
        for point in self.points.iter().filter(|point| wanted(point)) {
            places.entry((&point.advice, point.is_fixed)).or_default().insert(point.line);
        }
        let mut rows = Vec::new();
        for ((advice, mended), lines) in places {
            let lines: Vec<_> = lines.into_iter().collect();
            let mark = if mended { " [fixed]" } else { "" };
            let (listed, others) = match lines.len() {
                0..=3 => (&lines[..], String::new()),
                count => (&lines[..1], format!(", here and on {} more lines", count - 1)),
            };
            rows.extend(
                listed
                    .iter()
                    .map(|&line| (line, format!("  line {line}: {advice}{others}{mark}\n"))),
            );
        }
        rows.sort();
        let heading = if rows.is_empty() { String::new() } else { format!("{heading}\n") };
        terminal::visible(&rows.into_iter().fold(heading, |block, row| block + &row.1))
    }

    pub fn was_rewritten(&self) -> bool {
        self.points.iter().any(|point| point.is_fixed)
    }
}

fn odd_spaces(code: &mut Code) {
    for i in code.all() {
        if code.is(i, Kind::OddSpace) {
            let is_invisible = code.word(i).starts_with(tokens::is_invisible);
            code.replace(i..=i, if is_invisible { "" } else { " " });
            code.fixed(
                i,
                "retype the no-break or invisible spaces, which a web page leaves, as plain ones",
            );
        }
    }
}

fn rust_files(code: &mut Code) {
    for call in code.find("File|fs :: open|create|read_to_string (") {
        if !code.names_a_stream(call + 3) {
            code.tangled(call);
        }
    }
}

/// What the site refuses in the mended text.
fn refusals(text: &str, language: Language, site: Site) -> Vec<Advice> {
    let mut code = Code::new(text, language, site);
    let name = site.rules().name;
    for refusal in
        site.rules().refusals.iter().filter(|refusal| refusal.languages.contains(&language))
    {
        let places = match refusal.name.strip_prefix("import ") {
            Some(module) => python::imports(&code, module),
            None => code.find(refusal.pattern),
        };
        for i in places {
            // A method of the user's own may have any name.
            if code.before(i) != "." || language == Java {
                code.advise(i, format!("do without {}: {name} {}", refusal.name, refusal.evidence));
            }
        }
    }
    let mut points = code.finish().1;
    let mut advise = |line, advice| points.push(Advice { line, advice, is_fixed: false });
    if let Some(limit_kb) =
        site.rules().source_limit_kb.filter(|limit_kb| text.len() > limit_kb << 10)
    {
        let line = text.as_bytes()[..limit_kb << 10].split(|&byte| byte == b'\n').count();
        advise(
            line,
            format!("shorten the source: it passes {limit_kb} KB here, and {name} takes no more"),
        );
    }
    if !site.offers(language) {
        advise(1, format!("port this to another language: {name} offers no {}", language.name()));
    }
    points
}
