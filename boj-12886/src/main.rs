// BOJ 12886, Stone Groups: https://www.acmicpc.net/problem/12886
//
// With g = gcd(A, B, C), the piles can be made equal exactly when (A + B + C) / g = 3 * 2^k.
//
// Necessary: a move keeps the sum, and either keeps the gcd or doubles it. Equal piles have a gcd
// of one third of the sum.
// Sufficient: count in units of the gcd. While k > 0, exactly two piles are odd, and a move on them
// makes all three even, so k falls. If the two are equal, first move one of them with the even
// pile, which makes them differ.
//
// Time O(log(A + B + C)), memory O(1). Tested against a search on every legal input.

use std::io::{self, Read, Write};

fn can_equalise([a, b, c]: [u64; 3]) -> bool {
    let units = (a + b + c) / gcd(gcd(a, b), c);
    units % 3 == 0 && (units / 3).is_power_of_two()
}

fn gcd(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

// ---- Input and output ---------------------------------------------------------------------------

const MAX_BYTES: usize = 1 << 20;
const BOM: char = '\u{FEFF}';
const CTRL_Z: char = '\x1A';

fn main() {
    if let Err(message) = run() {
        eprintln!("error: {message}");
        std::process::exit(1);
    }
}

fn run() -> Result<(), String> {
    let text = read_text()?;
    let mut words = text.split_whitespace();
    let a = number(words.next(), "A", 18)?;
    let b = number(words.next(), "B", 18)?;
    let c = number(words.next(), "C", 18)?;
    if let Some(extra) = words.next() {
        return Err(complaint("after C", "the end of the input", Some(extra)));
    }
    let answer = u8::from(can_equalise([a, b, c]));
    writeln!(io::stdout(), "{answer}").map_err(|error| format!("output: {error}"))
}

/// A word of plain digits, from 1 to 10^`power`.
fn number(word: Option<&str>, field: &str, power: u32) -> Result<u64, String> {
    match word.filter(|word| !word.starts_with('+')).map(str::parse) {
        Some(Ok(value)) if (1..=10u64.pow(power)).contains(&value) => Ok(value),
        _ => Err(complaint(field, &format!("an integer from 1 to 10^{power}"), word)),
    }
}

/// All of stdin as text, whether it was saved as UTF-8 or, with a byte-order mark, as UTF-16.
fn read_text() -> Result<String, String> {
    let mut bytes = Vec::new();
    let size = io::stdin().take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    if size.map_err(|error| format!("input: {error}"))? > MAX_BYTES {
        return Err("input: expected at most 1 MiB".into());
    }
    let text = match bytes[..] {
        [0xFF, 0xFE, ..] => utf16(&bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(&bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes).map_err(|_| "input: expected UTF-8 or UTF-16 text")?,
    };
    Ok(text.trim_start_matches(BOM).trim_end().trim_end_matches(CTRL_Z).into())
}

fn utf16(bytes: &[u8], join: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks(2).map(|pair| match *pair {
        [first, second] => join([first, second]),
        _ => char::REPLACEMENT_CHARACTER as u16,
    });
    String::from_utf16_lossy(&units.collect::<Vec<u16>>())
}

fn complaint(field: &str, expected: &str, found: Option<&str>) -> String {
    let found = found.map_or("nothing".into(), |word| format!("{word:?}"));
    let cut = if found.chars().count() > 24 { "..." } else { "" };
    format!("{field}: expected {expected}, found {found:.24}{cut}")
}
