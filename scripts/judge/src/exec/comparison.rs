//! Compares an output with the expected one, as the site does: each word, and the gap before it.

use crate::site::{Site, BOJ};
use crate::support::output::{ends_match, first_wrong_line};
use crate::support::text::readings;
use std::borrow::Cow;

/// Past this error, two numbers are not close.
const CLOSE: f64 = 1e-3;

#[derive(Clone, Copy)]
pub struct Comparison {
    pub site: &'static Site,
    pub tolerance: Option<f64>,
}

/// A word, and the white space before it, which begins at the byte `start`.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub start: usize,
    pub gap: &'a str,
    pub text: &'a str,
}

impl Comparison {
    pub fn accepts(self, expected: &str, output: &str) -> bool {
        if expected.trim_end() == output.trim_end() {
            return true; // The usual pass needs no walk over what may be millions of words.
        }
        readings(expected).any(|expected| self.differences(&expected, output).next().is_none())
    }

    /// The reading whose gaps the output follows longest. On a tie, that is the plain one.
    pub fn reading<'a>(self, expected: &'a str, output: &str) -> Cow<'a, str> {
        let fits = |&(a, b): &(Word, Word)| self.gaps_match(a, b);
        let followed = |text: &str| words(text).zip(words(output)).take_while(fits).count();
        readings(expected).max_by(|a, b| followed(a).cmp(&followed(b))).unwrap_or_default()
    }

    /// The index of the first line that differs. A pass has one if a line break moved.
    pub fn wrong_line(self, expected: &str, output: &str) -> Option<usize> {
        let matches = |a: &str, b: &str| a == b || self.differences(a, b).next().is_none();
        let expected = self.reading(expected, output);
        first_wrong_line(&expected, output, self.ends_count(), matches)
    }

    /// Each expected word that is not matched, or whose gap is not, with the word in its place.
    pub fn differences<'a>(
        self,
        expected: &'a str,
        output: &'a str,
    ) -> impl Iterator<Item = (Word<'a>, Word<'a>)> {
        let pairs = words(expected).zip(words(output));
        pairs.filter(move |&(a, b)| !self.words_match(a, b) || !self.gaps_match(a, b))
    }

    pub fn words_match(self, wanted: Word, got: Word) -> bool {
        let is_close = |most| is_within(error(wanted.text, got.text), most);
        wanted.text == got.text || self.tolerance.map_or(false, is_close)
    }

    /// Between two words, BOJ also takes a lone space and a lone line break for each other.
    pub fn gaps_match(self, wanted: Word, got: Word) -> bool {
        let is_lone = |gap| gap == " " || self.is_same_but_for_ends(gap, "\n");
        let may_swap = self.site.name == BOJ.name && wanted.start > 0;
        self.is_same_but_for_ends(wanted.gap, got.gap)
            || may_swap && is_lone(wanted.gap) && is_lone(got.gap)
    }

    /// Whether two gaps are equal, apart from what the site allows at the end of each line.
    fn is_same_but_for_ends(self, mut a: &str, mut b: &str) -> bool {
        while let Some((left, right)) = a.split_once('\n').zip(b.split_once('\n')) {
            if self.ends_count() && !ends_match(left.0, right.0) {
                return false;
            }
            (a, b) = (left.1, right.1);
        }
        a == b
    }

    /// No rule is known for SWEA, nor for a problem whose own checker allows an error.
    fn ends_count(self) -> bool {
        self.site.name == BOJ.name && self.tolerance.is_none()
    }

    /// The largest error in an output, if it is wrong only in decimals that are close.
    pub fn largest_error(self, expected: &str, output: &str) -> Option<f64> {
        let is_whole = |word: &str| word.parse().map_or(false, |value: f64| value.fract() == 0.0);
        let mut largest = 0.0_f64;
        for (wanted, got) in self.differences(&self.reading(expected, output), output) {
            let (a, b) = (wanted.text, got.text);
            let error = error(a, b);
            let is_rounding = !(is_integer(a) || is_integer(b) || is_whole(a) && is_whole(b));
            let is_respelling = is_within(error, 0.0);
            let is_close = (is_rounding || is_respelling) && is_within(error, CLOSE);
            if !is_close || !self.gaps_match(wanted, got) {
                return None;
            }
            largest = largest.max(error);
        }
        Some(largest)
    }
}

/// The words of a text, and then an empty one for its end. What follows the last word is left out.
fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    let text = text.trim_end();
    let mut end = 0;
    text.split_whitespace().chain([""]).map(move |word| {
        let start = end;
        let gap = &text[start..text.len() - text[start..].trim_start().len()];
        end += gap.len() + word.len();
        Word { start, gap, text: word }
    })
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
