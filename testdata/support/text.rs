//! Text as editors and shells save it.

use std::{borrow::Cow, iter::once};

/// Decodes UTF-8 or UTF-16, with `\n` line ends, and drops a byte-order mark and any final Ctrl-Z.
pub fn decode(bytes: &[u8]) -> String {
    let units = bytes.chunks_exact(2).map(|pair| [pair[0], pair[1]]);
    let text = match bytes {
        [0xFF, 0xFE, ..] => {
            String::from_utf16_lossy(&units.map(u16::from_le_bytes).collect::<Vec<_>>())
        }
        [0xFE, 0xFF, ..] => {
            String::from_utf16_lossy(&units.map(u16::from_be_bytes).collect::<Vec<_>>())
        }
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    let mut text = text.trim_start_matches('\u{FEFF}');
    if text.trim_end().ends_with('\x1A') {
        text = text.trim_end().trim_end_matches('\x1A');
    }
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// A plain space for each no-break or otherwise unusual one.
pub fn plain_spaces(text: &str) -> String {
    text.replace(|c: char| !c.is_ascii() && c.is_whitespace(), " ")
}

/// Decoded, and with plain spaces.
pub fn tidy(bytes: &[u8]) -> String {
    plain_spaces(&decode(bytes))
}

/// An input as a program gets it. BOJ's ends in a newline, and SWEA's as it was saved.
pub fn as_on_a_judge(input: &[u8], is_boj: bool) -> String {
    if is_boj {
        return with_final_newline(tidy(input));
    }
    tidy(input)
}

/// An empty text has no line to end, so it stays empty.
pub fn with_final_newline(mut text: String) -> String {
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text
}

/// An expected text as it was saved, and then with plain spaces if that may differ. An unusual space
/// may be meant, or may have come with a copy from a web page.
pub fn readings(expected: &str) -> impl Iterator<Item = Cow<'_, str>> {
    let plain = (!expected.is_ascii()).then(|| plain_spaces(expected).into());
    once(expected.into()).chain(plain)
}

/// The numbers in a text, or `None` if it holds anything else.
pub fn numbers(text: &str) -> Option<Vec<u64>> {
    text.split_whitespace().map(|word| word.parse().ok()).collect()
}
