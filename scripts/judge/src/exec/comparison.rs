//! Compares an output with the expected one, word by word, as the site does.

use crate::site::{Site, BOJ};
use crate::support::{lines, text::readings};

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
}

const END: &str = "\n\n";

impl Comparison {
    pub fn accepts(self, expected: &str, output: &str) -> bool {
        readings(expected).any(|expected| self.differences(&expected, output).next().is_none())
    }

    /// Each expected word that is not matched, with the word in its place.
    pub fn differences<'a>(
        self,
        expected: &'a str,
        output: &'a str,
    ) -> impl Iterator<Item = (Word<'a>, Word<'a>)> {
        let matches =
            move |a, b| a == b || self.tolerance.map_or(false, |most| is_within(error(a, b), most));
        self.words(expected).zip(self.words(output)).filter(move |(a, b)| !matches(a.text, b.text))
    }

    /// Two spaces have an empty word between them. On BOJ, a line break is just one more space.
    fn words(self, text: &str) -> impl Iterator<Item = Word<'_>> {
        let line_break = (self.site != BOJ).then_some("\n");
        let words = lines(text).enumerate().flat_map(move |(line, words)| {
            let words = words.split(' ').chain(line_break).enumerate();
            words.map(move |(index, text)| Word { line, index, text })
        });
        words.chain(std::iter::once_with(|| Word {
            line: lines(text).count(),
            index: 0,
            text: END,
        }))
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
            if !is_close {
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

/// The first line that ends in two or more extra spaces: its number, and its spaces.
pub fn padding(expected: &str, output: &str) -> Option<(usize, usize)> {
    let spaces = |line: &str| line.len() - line.trim_end_matches(' ').len();
    let mut allowed = expected.lines().map(spaces);
    (1..).zip(output.lines().map(spaces)).find(|&(_, got)| got > allowed.next().unwrap_or(0) + 1)
}
