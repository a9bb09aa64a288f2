//! Reads a source in whatever encoding its editor saved it.

use super::submission::{Advice, Files::Kept, Submission};
use crate::support::{cannot, text};
use crate::{language::Language, system, Result};
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};

const LARGEST: usize = 1 << 20;

pub fn read(source: &Path) -> Result<Submission> {
    let language = Language::of(source)?;
    let mut bytes = Vec::new();
    let read =
        File::open(source).and_then(|file| file.take(LARGEST as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(|error| cannot("read", source, error))? > LARGEST {
        return Err(format!("{} is over 1 MiB, which is too large for a source", source.display()));
    }
    let is_unicode = matches!(bytes[..], [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..])
        || std::str::from_utf8(&bytes).is_ok();
    let mut iconv = Command::new("iconv");
    iconv.args(["-f", "CP949", "-t", "UTF-8"]);
    let converted = if is_unicode { None } else { system::feed(&mut iconv, &bytes, Stdio::piped) };
    let was_cp949 = converted.is_some();
    let mut text = text::decode(&converted.map_or(bytes, |run| run.stdout));
    let mut advice = Vec::new();
    if !is_unicode && !was_cp949 {
        let line = 1 + text.lines().position(|line| line.contains('\u{FFFD}')).unwrap_or(0);
        let text = "save the file as UTF-8: iconv is missing or could not read it as CP949, so from here on some characters became \u{FFFD}";
        advice.push(Advice { line, text: text.into(), is_fixed: false });
    }
    if language == Language::Python && !text.is_ascii() {
        advice.extend(declare_utf8(&mut text));
    }
    let was_rewritten = advice.iter().any(|advice| advice.is_fixed);
    let confined = text.clone();
    Ok(Submission { language, text, confined, advice, files: Kept, was_rewritten, was_cp949 })
}

/// A submission is UTF-8, but Python would obey a `# coding: cp949` on one of its first two lines.
fn declare_utf8(text: &mut String) -> Option<Advice> {
    let (index, line, name) = text.lines().take(2).enumerate().find_map(|(index, line)| {
        let declared = line.trim_start().strip_prefix('#')?.split_once("coding")?.1;
        let name = declared.strip_prefix([':', '='])?.split_whitespace().next()?;
        (!name.to_lowercase().starts_with("utf")).then_some((index, line, name))
    })?;
    let advice = format!("declare the coding as utf-8, not {name}");
    *text = text.replacen(line, &line.replacen(name, "utf-8", 1), 1);
    Some(Advice { line: index + 1, text: advice, is_fixed: true })
}
