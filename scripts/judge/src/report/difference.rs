//! Where a wrong output differs from the expected one.

use super::details::{clipped, Detail, WIDTH};
use super::Failure;
use crate::exec::comparison::{moved_line_break, Word};
use crate::site::SWEA;
use crate::support::text::{lines, plain_spaces, readings};
use std::{iter::once, ops::Range};

/// How much is shown on each side of a difference that is far into a line.
const MARGIN: usize = 30;

/// A line of a text, and a word and a character of that line. Each counts from 0.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub line: usize,
    word: usize,
    column: usize,
    /// The spaces after that word, if only padding is wrong.
    padding: usize,
}

impl Place {
    /// The place that is `offset` characters into a word of `text`.
    fn of(word: Word, offset: usize, text: &str) -> Place {
        let line = lines(text).nth(word.line).unwrap_or_default();
        let before = line.split(' ').take(word.index);
        let start: usize = before.clone().map(|word| word.chars().count() + 1).sum();
        let column = line.chars().count().min(start + offset);
        let words = before.filter(|word| !word.is_empty()).count();
        Place { line: word.line, word: words, column, padding: 0 }
    }

    fn end_of(line: usize, text: &str) -> Place {
        Place::of(Word { line, index: usize::MAX, ..Word::default() }, 0, text)
    }
}

impl Failure<'_> {
    /// Where the first difference is, in the expected text and in the output. It takes the reading
    /// that the output follows longest; wrong padding means that it has followed every word.
    pub fn first_difference(&self) -> (Place, Place) {
        let places = readings(&self.case.expected).map(|text| self.first_difference_from(&text));
        let reach = |(a, b): &(Place, Place)| (a.padding != b.padding, b.line, b.column);
        places.max_by_key(reach).unwrap_or_default()
    }

    fn first_difference_from(&self, expected: &str) -> (Place, Place) {
        let output = &self.judged.output;
        let first = self.program.source.comparison.differences(expected, output).next();
        let (wanted, got) = first.unwrap_or_default();
        let alike = wanted.text.chars().zip(got.text.chars()).take_while(|(a, b)| a == b).count();
        let (mut a, mut b) = (Place::of(wanted, alike, expected), Place::of(got, alike, output));
        // Equal words can differ only in their padding.
        if wanted.text == got.text {
            let shared = wanted.padding.min(got.padding);
            a = Place { column: a.column + shared, padding: wanted.padding, ..a };
            b = Place { column: b.column + shared, padding: got.padding, ..b };
        }
        (a, b)
    }

    pub fn difference(&self) -> Vec<Detail> {
        let expected = &self.case.expected;
        let output = &self.judged.output;
        let count = lines(expected).count();
        let printed = lines(output).count();
        let mut details: Vec<_> = self.wrong_cases().into_iter().collect();
        if without_white_space(expected).eq(without_white_space(output)) {
            details.push(("note", "only the white space differs".into()));
        }
        if printed != count && printed > 0 {
            details.push(("lines", format!("it printed {printed}, not {count}")));
        }
        let (mut wanted, mut got) = self.first_difference();
        if wanted.padding != got.padding {
            details.push(("padding", wrong_padding(wanted.padding, got, output)));
            // Unusual spaces are not to blame, so they are not pointed out.
            details.extend(both_lines(&plain_spaces(expected), wanted, output, got));
            return details;
        }
        // On BOJ, a word may be on another line. If the counts agree, a line is too short or too long.
        if printed == count && wanted.line > got.line {
            wanted = Place::end_of(got.line, expected);
        } else if printed == count && got.line > wanted.line {
            got = Place::end_of(wanted.line, output);
        }
        // Where words repeat, as stars do, a missing one may first show on a line that is right.
        if lines(expected).nth(wanted.line) == lines(output).nth(got.line) {
            let line = moved_line_break(expected, output).unwrap_or(got.line);
            (wanted, got) = (Place::end_of(line, expected), Place::end_of(line, output));
        }
        details.extend(both_lines(expected, wanted, output, got));
        details
    }

    /// Whether `details` have all of a wrong answer's stderr, and its whole output or else its
    /// padding, which cannot be seen in the output.
    pub fn is_all_shown(&self, details: &[Detail]) -> bool {
        let has = |heading, text: &str| {
            details.iter().any(|detail| detail.0 == heading && detail.1.trim_end() == text)
        };
        let output = self.judged.output.trim_end();
        let is_one_short_line = !output.contains('\n') && output.chars().count() <= WIDTH;
        let stderr = self.program.in_users_terms(self.judged.run.stderr.trim_end());
        let has_stderr = stderr.is_empty() || has("stderr", &stderr);
        let has_padding = details.iter().any(|detail| detail.0 == "padding");
        has_stderr && (has_padding || is_one_short_line && has("got", &quote(output, 0)))
    }

    /// How many of SWEA's `#k` cases are wrong, if both texts are made of such cases.
    fn wrong_cases(&self) -> Option<Detail> {
        let comparison = self.program.source.comparison;
        if comparison.site != SWEA {
            return None;
        }
        let count = numbered_cases(&self.case.expected)?.count();
        let has_all = numbered_cases(&self.judged.output)?.count() == count;
        let mut printed = numbered_cases(&self.judged.output)?.peekable();
        let mut wrong = numbered_cases(&self.case.expected)?.filter(|expected| {
            let got = printed.next_if(|got| has_all || label(got) == label(expected));
            !got.map_or(false, |got| comparison.accepts(expected, got))
        });
        let first = &label(wrong.next()?)[1..];
        let text = format!("{} of {count} cases; the first is case {first}", 1 + wrong.count());
        (count > 1).then_some(("wrong", text))
    }
}

/// The expected line and the printed one, or their parts around a difference that is far in.
fn both_lines(expected: &str, wanted: Place, output: &str, got: Place) -> Vec<Detail> {
    let mut details = vec![("line", (got.line + 1).to_string())];
    if wanted.column.max(got.column) < WIDTH {
        details.push(("expected", quote_part(expected, wanted, 0..WIDTH)));
        details.push(("got", quote_part(output, got, 0..WIDTH)));
    } else {
        details.push(("at", format!("character {}, word {}", got.column + 1, got.word + 1)));
        details.push(("expected", quote_around(expected, wanted)));
        details.push(("got", quote_around(output, got)));
    }
    details
}

fn wrong_padding(wanted: usize, got: Place, output: &str) -> String {
    let (line, spaces) = (got.line + 1, got.padding);
    if got.column < Place::end_of(got.line, output).column {
        return format!("line {line} goes on where it should end in {wanted} spaces");
    }
    let unit = if spaces == 1 { "space" } else { "spaces" };
    let doubt = if spaces > wanted { "; an editor may have trimmed the expected file" } else { "" };
    format!("line {line} ends in {spaces} {unit}, not {wanted}{doubt}")
}

fn without_white_space(text: &str) -> impl Iterator<Item = char> + '_ {
    text.chars().filter(|c| !c.is_whitespace())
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

pub fn quote(text: &str, line: usize) -> String {
    quote_part(text, Place { line, ..Place::default() }, 0..WIDTH)
}

fn quote_around(text: &str, place: Place) -> String {
    quote_part(text, place, place.column.saturating_sub(MARGIN)..place.column + MARGIN)
}

fn quote_part(text: &str, place: Place, columns: Range<usize>) -> String {
    match lines(text).nth(place.line).map(|line| line.to_owned() + &" ".repeat(place.padding)) {
        Some(line) => format!("\"{}\"", clipped(&line, columns).replace('\u{A0}', "\\u{a0}")),
        None => "nothing".into(),
    }
}
