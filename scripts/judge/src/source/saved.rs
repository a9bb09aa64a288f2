//! Reads a source in whatever encoding its editor saved it.

use super::Advice;
use crate::support::{case_files::cannot, text};
use crate::{language::Language, Result};
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};

const LARGEST: usize = 1 << 20;

pub struct Saved {
    pub text: String,
    pub was_cp949: bool,
    pub points: Vec<Advice>,
}

pub fn read(source: &Path, language: Language) -> Result<Saved> {
    let mut bytes = Vec::new();
    let read =
        File::open(source).and_then(|file| file.take(LARGEST as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(|error| cannot("read", source, error))? > LARGEST {
        return Err(format!("{} is over 1 MiB, which is too large for a source", source.display()));
    }
    let is_unicode = matches!(bytes[..], [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..])
        || std::str::from_utf8(&bytes).is_ok();
    let converted = if is_unicode { None } else { from_cp949(&bytes) };
    let mut text = text::decode(converted.as_ref().unwrap_or(&bytes));
    let mut points = Vec::new();
    if !is_unicode && converted.is_none() {
        let line = 1 + text.lines().position(|line| line.contains('\u{FFFD}')).unwrap_or(0);
        let advice = "save the file as UTF-8: iconv is missing or could not read it as CP949, so from here on some characters became \u{FFFD}";
        points.push(Advice { line, advice: advice.into(), is_fixed: false });
    }
    if language == Language::Python && !text.is_ascii() {
        points.extend(declare_utf8(&mut text));
    }
    Ok(Saved { text, was_cp949: converted.is_some(), points })
}

fn from_cp949(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut iconv = Command::new("iconv");
    iconv.args(["-f", "CP949", "-t", "UTF-8"]);
    let mut child =
        iconv.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().ok()?;
    let mut stdin = child.stdin.take()?;
    let run = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(bytes));
        child.wait_with_output().ok()
    })?;
    run.status.success().then_some(run.stdout)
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
    Some(Advice { line: index + 1, advice, is_fixed: true })
}
