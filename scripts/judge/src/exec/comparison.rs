//! Compares an output with the expected one, word by word, as the site does.

use crate::site::{Site, BOJ};
use crate::support::text::{lines, plain_spaces, readings};
use std::iter::once_with;

/// Past this error, two numbers are not close.
const CLOSE: f64 = 1e-3;

#[derive(Clone, Copy)]
pub struct Comparison {
    pub site: &'static Site,
    pub tolerance: Option<f64>,
}

/// A word, with the index of its line and its index in that line. After the last comes `END`.
#[derive(Clone, Copy, Default)]
pub struct Word<'a> {
    pub line: usize,
    pub index: usize,
    pub text: &'a str,
    /// The spaces from it to the end of its line. The last word of a text has none.
    pub padding: usize,
}

const END: &str = "\n\n";

impl Comparison {
    pub fn accepts(self, expected: &str, output: &str) -> bool {
        if expected.trim_end() == output.trim_end() {
            return true; // The usual pass needs no walk over what may be millions of words.
        }
        readings(expected).any(|expected| self.differences(&expected, output).next().is_none())
    }

    /// Each expected word that is not matched, with the word in its place. Those that differ in
    /// their padding come last, as a wrong word is the better hint.
    pub fn differences<'a>(
        self,
        expected: &'a str,
        output: &'a str,
    ) -> impl Iterator<Item = (Word<'a>, Word<'a>)> {
        let matches =
            move |a, b| a == b || self.tolerance.map_or(false, |most| is_within(error(a, b), most));
        let pairs = || self.words(expected).zip(self.words(output));
        let wrong_words = pairs().filter(move |(a, b)| !matches(a.text, b.text));
        wrong_words.chain(pairs().filter(move |&(a, b)| self.rejects_padding(a, b)))
    }

    /// No rule is known for SWEA, nor for a problem whose own checker allows an error.
    fn rejects_padding(self, wanted: Word, got: Word) -> bool {
        wanted.padding.abs_diff(got.padding) > 1 && self.site == BOJ && self.tolerance.is_none()
    }

    /// Two spaces have an empty word between them. On BOJ, a line break is just one more space.
    fn words(self, text: &str) -> impl Iterator<Item = Word<'_>> {
        let line_break = (self.site != BOJ).then_some("\n");
        let words = text.trim_end().lines().enumerate().flat_map(move |(line, padded)| {
            let (words, end) = padded.split_at(padded.trim_end().len());
            let spaces = plain_spaces(end).matches(' ').count();
            let last = words.matches(' ').count();
            words.split(' ').chain(line_break).enumerate().map(move |(index, text)| {
                let padding = if index == last { spaces } else { 0 };
                Word { line, index, text, padding }
            })
        });
        words.chain(once_with(|| Word { line: lines(text).count(), text: END, ..Word::default() }))
    }

    /// The largest error in an output, if it is wrong only in decimals that are close.
    pub fn largest_error(self, expected: &str, output: &str) -> Option<f64> {
        let errors = readings(expected).filter_map(|text| self.largest_error_from(&text, output));
        errors.reduce(f64::min)
    }

    fn largest_error_from(self, expected: &str, output: &str) -> Option<f64> {
        let is_whole = |word: &str| word.parse().map_or(false, |value: f64| value.fract() == 0.0);
        let mut largest = 0.0_f64;
        for (wanted, got) in self.differences(expected, output) {
            let (a, b) = (wanted.text, got.text);
            let error = error(a, b);
            let is_rounding = !(is_integer(a) || is_integer(b) || is_whole(a) && is_whole(b));
            let is_respelling = is_within(error, 0.0);
            let is_close = (is_rounding || is_respelling) && is_within(error, CLOSE);
            if !is_close || self.rejects_padding(wanted, got) {
                return None;
            }
            largest = largest.max(error);
        }
        Some(largest)
    }
}

/// Parsing may have added a little to the error.
fn is_within(error: f64, tolerance: f64) -> bool {
    error - f64::EPSILON <= tolerance
}

fn is_integer(word: &str) -> bool {
    !word.contains(['.', 'e', 'E'])
}

/// The absolute or relative error, whichever is smaller.
/// It is NaN, and so within no tolerance, unless both words are finite numbers, and not both integers.
fn error(expected: &str, got: &str) -> f64 {
    if is_integer(expected) && is_integer(got) {
        return f64::NAN;
    }
    let number = |word: &str| word.parse().ok().filter(|x: &f64| x.is_finite()).unwrap_or(f64::NAN);
    (number(expected) - number(got)).abs() / number(expected).abs().max(1.0)
}

/// The index of the first line that has more or fewer words than the expected one.
pub fn moved_line_break(expected: &str, output: &str) -> Option<usize> {
    let words = |line: &str| line.split_whitespace().count();
    lines(expected).zip(lines(output)).position(|(a, b)| a != b && words(a) != words(b))
}
