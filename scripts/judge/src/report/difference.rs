//! Where a wrong output differs from the expected one.

use super::details::{clipped, Detail, WIDTH};
use super::Failure;
use crate::exec::comparison::{Comparison, Word};
use crate::site::SWEA;
use crate::support::output::{line_end, lines, whole_line};
use std::{iter::once, ops::Range};

/// How much is shown on each side of a difference that is far into a line.
const MARGIN: usize = 30;

impl Failure<'_> {
    pub fn difference(&self) -> Vec<Detail> {
        let comparison = self.program.source.comparison;
        let output = &self.judged.output;
        let expected = &comparison.reading(&self.case.expected, output);
        let count = lines(expected).count();
        let printed = lines(output).count();
        let mut details: Vec<_> = wrong_cases(expected, output, comparison).into_iter().collect();
        details.extend(only_white_space(expected, output).map(|note| ("note", note.into())));
        if printed != count && printed > 0 {
            details.push(("lines", format!("it printed {printed}, not {count}")));
        }
        let index = comparison.wrong_line(expected, output).unwrap_or(0);
        details.extend(both_lines(index, expected, output, comparison));
        if let Some((wanted, got)) = hidden_difference(index, expected, output, comparison) {
            details.push(word_detail(wanted, got, output, comparison));
        }
        details
    }

    /// Whether `details` have all of a wrong answer's stderr, and its whole output or else its
    /// padding, which cannot be seen in the output.
    pub fn is_all_shown(&self, details: &[Detail]) -> bool {
        let shown = |heading| details.iter().find(|it| it.0 == heading).map(|it| it.1.trim_end());
        let output = self.judged.output.trim_end();
        let is_one_short_line = !output.contains('\n') && output.chars().count() <= WIDTH;
        let is_quoted = shown("got") == Some(&quote_line(&self.judged.output, 0));
        let stderr = self.program.in_users_terms(self.judged.run.stderr.trim_end());
        let has_stderr = stderr.is_empty() || shown("stderr") == Some(&stderr);
        has_stderr && (shown("padding").is_some() || is_one_short_line && is_quoted)
    }
}

/// How many of SWEA's `#k` cases are wrong, if both texts have the same labels in the same order.
fn wrong_cases(expected: &str, output: &str, comparison: Comparison) -> Option<Detail> {
    let labels = |text| Some(numbered_cases(text)?.map(label));
    if comparison.site != SWEA || !labels(expected)?.eq(labels(output)?) {
        return None;
    }
    let count = labels(expected)?.count();
    let pairs = numbered_cases(expected)?.zip(numbered_cases(output)?);
    let mut wrong = pairs.filter(|(wanted, got)| !comparison.accepts(wanted, got));
    let first = &label(wrong.next()?.0)[1..];
    let text = format!("{} of {count} cases; the first is case {first}", 1 + wrong.count());
    (count > 1).then_some(("wrong", text))
}

/// A note for two texts that would be equal without their white space.
pub fn only_white_space(expected: &str, output: &str) -> Option<&'static str> {
    let [a, b] = [expected, output].map(|text| text.chars().filter(|c| !c.is_whitespace()));
    a.eq(b).then_some("only the white space differs")
}

fn padding(number: usize, wanted: &str, got: &str, comparison: Comparison) -> Option<Detail> {
    let [right, spaces] = [wanted, got].map(|line| line.len() - line.trim_end_matches(' ').len());
    let unit = if spaces == 1 { "space" } else { "spaces" };
    let text = if wanted.trim_end_matches(' ') == got.trim_end_matches(' ') {
        format!("line {number} ends in {spaces} {unit}, not {right}; BOJ rejects this, but an editor may have changed the expected file")
    } else {
        let (right, wrong, _) = quote_both(Some(line_end(wanted)), Some(line_end(got)), comparison);
        format!("line {number} ends in {wrong}, not {right}; BOJ rejects this")
    };
    (wanted.trim_end() == got.trim_end()).then_some(("padding", text))
}

fn both_lines(index: usize, expected: &str, output: &str, comparison: Comparison) -> Vec<Detail> {
    let wanted = whole_line(expected, index);
    let got = whole_line(output, index);
    let mut details = Vec::new();
    details.extend(wanted.zip(got).and_then(|(a, b)| padding(index + 1, a, b, comparison)));
    details.push(("line", (index + 1).to_string()));
    let (wanted, got, place) = quote_both(wanted, got, comparison);
    details.extend(place);
    details.extend([("expected", wanted), ("got", got)]);
    details
}

/// The first difference that counts, unless the line at `index` shows it or is the only wrong one.
fn hidden_difference<'a>(
    index: usize,
    expected: &'a str,
    output: &'a str,
    comparison: Comparison,
) -> Option<(Word<'a>, Word<'a>)> {
    let (wanted, got) = comparison.differences(expected, output).next()?;
    let is_past = line_at(expected, wanted.start).max(line_at(output, got.start)) > index;
    let has_moved_break = wanted.gap.contains('\n') != got.gap.contains('\n');
    let follows_harmless_break = has_moved_break && comparison.gaps_match(wanted, got);
    // Right after that break, only the counts tell a wrong word from a row that is too short.
    let is_hidden = is_past || follows_harmless_break && word_count(expected) == word_count(output);
    let rest = |text| str::splitn(text, index + 2, '\n').nth(index + 1).unwrap_or("");
    if !is_hidden || comparison.accepts(rest(expected), rest(output)) {
        return None;
    }
    Some((wanted, got))
}

/// How the word `got`, or the gap before it, differs from `wanted`, and where it is in `output`.
fn word_detail(wanted: Word, got: Word, output: &str, comparison: Comparison) -> Detail {
    let (right, wrong, _) = quote_both(Some(wanted.text), Some(got.text), comparison);
    let line = line_at(output, got.start + got.gap.len()) + 1;
    let how = match (wanted.text, got.text) {
        (_, "") => format!("{right} is missing"),
        ("", _) => format!("{wrong} is extra"),
        _ if comparison.words_match(wanted, got) => {
            let (right_gap, gap, _) = quote_both(Some(wanted.gap), Some(got.gap), comparison);
            format!("line {line} has {gap} before {wrong}, where {right_gap} is expected")
        }
        _ => format!("line {line} has {wrong} where {right} is expected"),
    };
    ("word", format!("{how} (word {})", word_count(&output[..got.start]) + 1))
}

/// The index of the line that holds a byte.
fn line_at(text: &str, byte: usize) -> usize {
    text[..byte].matches('\n').count()
}

fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

/// Cuts a text before each line that starts like `#1`, if its first line does.
fn numbered_cases(text: &str) -> Option<impl Iterator<Item = &str>> {
    let is_start = |rest: &str| matches!(rest.as_bytes(), [b'#', b'0'..=b'9', ..]);
    let starts =
        text.match_indices('\n').map(|(i, _)| i + 1).filter(move |&i| is_start(&text[i..]));
    let ends = starts.clone().chain([text.len()]);
    is_start(text).then(|| once(0).chain(starts).zip(ends).map(|(start, end)| &text[start..end]))
}

fn label(case: &str) -> &str {
    case.split_whitespace().next().unwrap_or(case)
}

pub fn quote_line(text: &str, index: usize) -> String {
    quote(whole_line(text, index), 0..WIDTH, r"\")
}

/// Where two lines first differ: the column in each, and how many printed words come before it.
fn first_difference(wanted: &str, got: &str, comparison: Comparison) -> (usize, usize, usize) {
    let last_word = got.trim_end().rfind(char::is_whitespace).unwrap_or(0);
    let first = comparison.differences(wanted, got).next(); // None if only their ends differ.
    let (a, b) = first.map_or((last_word, last_word), |(a, b)| (a.start, b.start));
    let alike = wanted[a..].chars().zip(got[b..].chars()).take_while(|(a, b)| a == b).count();
    let column = |before: &str| before.chars().count() + alike;
    (column(&wanted[..a]), column(&got[..b]), word_count(&got[..b]))
}

/// Quotes two lines. If they differ only far in, it quotes the parts there, and says where that is.
fn quote_both(
    wanted: Option<&str>,
    got: Option<&str>,
    comparison: Comparison,
) -> (String, String, Option<Detail>) {
    let (a, b, words) = first_difference(wanted.unwrap_or(""), got.unwrap_or(""), comparison);
    let is_far = a.max(b) >= WIDTH;
    let part = |at: usize| if is_far { at.saturating_sub(MARGIN)..at + MARGIN } else { 0..WIDTH };
    // A tab and a backslash with a `t`, say, would look the same.
    let look_alike = quote(wanted, part(a), r"\") == quote(got, part(b), r"\");
    let backslash = if look_alike { r"\\" } else { r"\" };
    let place = is_far.then(|| ("at", format!("character {}, word {}", b + 1, words + 1)));
    (quote(wanted, part(a), backslash), quote(got, part(b), backslash), place)
}

/// Spells out each character that has no width, or that could be taken for a space.
fn quote(line: Option<&str>, columns: Range<usize>, backslash: &str) -> String {
    let spell = |c: char| match c {
        '\\' => backslash.into(),
        '"' | '\'' => c.to_string(),
        // Hangul's fillers and joining letters, which Rust takes to be visible.
        '\u{115F}'..='\u{11FF}' | '\u{3164}' | '\u{FFA0}' => c.escape_unicode().to_string(),
        _ => c.escape_debug().to_string(),
    };
    let spelled = line.map(|line| clipped(line, columns).chars().map(spell).collect::<String>());
    spelled.map_or("nothing".into(), |text| format!("\"{text}\""))
}

#[cfg(test)]
#[path = "../../tests/unit/difference.rs"]
mod tests;
