//! What to change in a source before submitting it.

use super::{code::Code, cpp, java_files, python, submission::Advice};
use crate::{language::Language::*, terminal};
use std::collections::{BTreeMap, BTreeSet};

pub const FILE_USE: &str = "stop using this file";

/// A heading and a line for each piece of advice, or nothing if there is none.
pub fn list<'a>(heading: &str, advice: impl Iterator<Item = &'a Advice>) -> String {
    let mut places = BTreeMap::<_, BTreeSet<usize>>::new();
    for Advice { line, text, is_fixed } in advice {
        places.entry((text, *is_fixed)).or_default().insert(*line);
    }
    let mut rows = BTreeSet::new();
    for ((text, is_fixed), lines) in places {
        let mark = if is_fixed { " [fixed]" } else { "" };
        let (listed, others) = match lines.len() {
            0..=3 => (3, String::new()),
            count => (1, format!(", here and on {} more lines", count - 1)),
        };
        for line in lines.into_iter().take(listed) {
            let place = if line == 0 { String::new() } else { format!("line {line}: ") };
            rows.insert((line, format!("  {place}{text}{others}{mark}\n")));
        }
    }
    let rows: String = rows.into_iter().map(|(_, row)| row).collect();
    if rows.is_empty() {
        return rows;
    }
    terminal::visible(&format!("{heading}\n{rows}"))
}

/// Points out each use of a file that was not rewritten.
pub fn files(code: &mut Code) {
    let (places, streams) = match code.submission.language {
        C => (cpp::files(code), "stdin or stdout"),
        Cpp => (cpp::files(code), "cin or cout"),
        Java => (java_files::files(code), "System.in or System.out"),
        Python => (python::files(code), "input() or print()"),
        Rust => (code.files("File|fs :: open|create|read_to_string ("), "stdin() or println!"),
    };
    let text = format!("{FILE_USE}, as the site has none: remove it, or use {streams} instead");
    for i in places {
        code.advise(i, &text);
    }
}

/// Points out what the site refuses, except on lines that have to change anyway.
pub fn refusals(code: &mut Code) {
    let site = code.site.name;
    let to_change: BTreeSet<_> =
        code.advice.iter().filter(|a| !a.is_fixed).map(|a| a.line).collect();
    for &(languages, name, pattern, evidence) in code.site.refusals {
        let places = match name.strip_prefix("import ") {
            _ if !languages.contains(&code.submission.language) => continue,
            Some(module) => python::imports(code, module),
            None => code.find(pattern),
        };
        for i in places {
            // A method of the user's own may have any name.
            let is_own = code.before(i) == "." && code.submission.language != Java;
            if !is_own && !to_change.contains(&code.tokens[i].line) {
                code.advise(i, format!("do without {name}: {site} {evidence}"));
            }
        }
    }
    let source = code.submission.text.as_bytes();
    if let Some(kb) = code.site.source_limit_kb.filter(|kb| source.len() > kb << 10) {
        let line = source[..kb << 10].split(|&byte| byte == b'\n').count();
        let text = format!("shorten the source: it passes {kb} KB here, and {site} takes no more");
        code.advice.push(Advice { line, text, is_fixed: false });
    }
    if code.site.entries(code.submission.language).is_empty() {
        let text = format!("port this to another language: {site} offers no Rust");
        code.advice.push(Advice { line: 1, text, is_fixed: false });
    }
}
