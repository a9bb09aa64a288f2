//! Cuts a source into tokens, so that nothing in a comment or a string is taken for code.

use crate::language::Language::{self, *};

/// No search looks at more tokens than this, which keeps the time linear. A longer statement is
/// too complex to fix automatically.
pub const REACH: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A name, a keyword or a number.
    Word,
    /// A string or a character, with its quotes and any prefix.
    Literal,
    Symbol,
    /// A character that looks like a space or like nothing, and that compilers refuse.
    OddSpace,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
    pub line: usize,
    /// Whether it is the first on its line, where a backslash joins two lines into one.
    pub starts_line: bool,
    /// Whether its line is a preprocessor directive.
    pub in_directive: bool,
}

pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

fn is_odd_space(c: char) -> bool {
    !c.is_ascii() && (c.is_whitespace() || is_invisible(c))
}

pub fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || c == '$' || !c.is_ascii() && !is_odd_space(c)
}

pub fn split(source: &str, language: Language) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut start = 0;
    let mut line = 1;
    let mut starts_line = true;
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let (kind, length) = match comment(rest, language) {
            Some(length) => (None, length),
            None if rest.starts_with("\\\n") => (None, 2),
            None if first.is_ascii_whitespace() => (None, 1),
            None if is_odd_space(first) => (Some(Kind::OddSpace), first.len_utf8()),
            None => match literal(rest, language) {
                Some(length) => (Some(Kind::Literal), length),
                None if is_in_word(first) => (Some(Kind::Word), word(rest)),
                None => (Some(Kind::Symbol), symbol(rest)),
            },
        };
        let text = &rest[..length];
        if let Some(kind) = kind {
            tokens.push(Token { kind, text, start, line, starts_line, in_directive: false });
        }
        starts_line = text == "\n" || starts_line && kind.is_none();
        line += text.matches('\n').count();
        start += length;
    }
    tokens
}

fn word(rest: &str) -> usize {
    // An apostrophe may separate the digits of a number, as in 1'000.
    let is_number = rest.starts_with(|c: char| c.is_ascii_digit());
    let goes_on = |i: usize, c: char| {
        is_in_word(c) || is_number && c == '\'' && rest[i + 1..].starts_with(char::is_numeric)
    };
    rest.char_indices().find(|&(i, c)| !goes_on(i, c)).map_or(rest.len(), |(i, _)| i)
}

fn symbol(rest: &str) -> usize {
    let pairs = ["::", "&&", "||", "==", "!=", "<=", ">=", "<<", ">>"];
    1 + usize::from(pairs.iter().any(|pair| rest.starts_with(pair)))
}

/// The length of the comment that `rest` starts with, if it does.
fn comment(rest: &str, language: Language) -> Option<usize> {
    if rest.starts_with(if language == Python { "#" } else { "//" }) {
        let is_joined = |end: usize| matches!(language, C | Cpp) && rest[..end].ends_with('\\');
        let mut ends = rest.match_indices('\n').map(|(end, _)| end);
        return Some(ends.find(|&end| !is_joined(end)).unwrap_or(rest.len()));
    }
    if language == Python || !rest.starts_with("/*") {
        return None;
    }
    let bytes = rest.as_bytes();
    let mut end = 2;
    let mut depth = 1;
    while depth > 0 && end < bytes.len() {
        match &bytes[end..] {
            [b'*', b'/', ..] => (end, depth) = (end + 2, depth - 1),
            [b'/', b'*', ..] if language == Rust => (end, depth) = (end + 2, depth + 1),
            _ => end += 1,
        }
    }
    Some(end)
}

/// The length of the string or character that `rest` starts with, if it does.
fn literal(rest: &str, language: Language) -> Option<usize> {
    let letters = rest.bytes().take(3).take_while(u8::is_ascii_alphanumeric).count();
    let (prefix, body) = rest.split_at(letters);
    let is_prefix = match language {
        C | Cpp => ["", "L", "u", "U", "u8"].contains(&prefix.trim_end_matches('R')),
        Python => prefix.chars().all(|c| "rbfuRBFU".contains(c)),
        Rust => ["", "b", "r", "br"].contains(&prefix),
        Java => prefix.is_empty(),
    };
    let length = match language {
        _ if !is_prefix => return None,
        C | Cpp if prefix.ends_with('R') => {
            let opening = body.strip_prefix('"')?.bytes().take(17).position(|b| b == b'(')?;
            raw(body, opening + 2, &format!("){}\"", &body[1..=opening]))
        }
        Rust if prefix.ends_with('r') => {
            let hashes = body.bytes().take(256).take_while(|&b| b == b'#').count();
            body[hashes..].strip_prefix('"')?;
            raw(body, hashes + 1, &format!("\"{}", &body[..hashes]))
        }
        Rust if body.starts_with('\'') && is_lifetime(body) => return None,
        _ => {
            let quotes: &[&str] = match language {
                Python => &["\"\"\"", "'''", "\"", "'"],
                Java => &["\"\"\"", "\"", "'"],
                _ => &["\"", "'"],
            };
            let quote = quotes.iter().find(|quote| body.starts_with(*quote))?;
            quoted(body, quote, quote.len() == 3 || language == Rust)
        }
    };
    Some(letters + length)
}

fn is_lifetime(body: &str) -> bool {
    !body.starts_with("'\\") && body.chars().nth(2) != Some('\'')
}

fn raw(body: &str, opening: usize, closing: &str) -> usize {
    body[opening..].find(closing).map_or(body.len(), |end| opening + end + closing.len())
}

fn quoted(body: &str, quote: &str, spans_lines: bool) -> usize {
    let mut characters = body.char_indices().skip(quote.len());
    while let Some((i, c)) = characters.next() {
        match c {
            '\\' => _ = characters.next(),
            '\n' if !spans_lines => return i,
            _ if body[i..].starts_with(quote) => return i + quote.len(),
            _ => {}
        }
    }
    body.len()
}
