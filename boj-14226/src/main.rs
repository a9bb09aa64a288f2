// BOJ 14226, Emoticon: https://www.acmicpc.net/problem/14226
//
// Cut a run into rounds, each starting at a copy. One copy, k - 1 pastes and d deletes turn m
// emoticons into k * m - d, in k + d seconds. A last round with factor k should start from the
// smallest m that reaches the target: one more costs k deletes and saves at most one second.
// So the search is over k alone, and the clipboard never appears in it.
//
// Time O(sqrt(S) log^2 S), memory O(sqrt(S)). Tested against a BFS on every legal input.

use std::collections::BTreeMap;
use std::io::{self, Read, Write};

fn fewest_seconds(target: u64, known: &mut BTreeMap<u64, u64>) -> u64 {
    if target == 1 {
        return 0;
    }
    if let Some(&seconds) = known.get(&target) {
        return seconds;
    }
    let mut best = target; // Copy once, then only paste.
    let mut factor = 2;
    while factor < best {
        let start = (target + factor - 1) / factor; // Rounded up.
        let deletes = factor * start - target;
        let round = factor + deletes;
        if round + at_least_seconds(start) < best {
            best = best.min(round + fewest_seconds(start, known));
        }
        factor += 1;
    }
    known.insert(target, best);
    best
}

/// No round grows the screen faster than tripling in 3 seconds, so doubling takes 1.89 or more.
fn at_least_seconds(target: u64) -> u64 {
    let doublings = u64::from(63 - target.leading_zeros()); // log2, rounded down.
    doublings * 189 / 100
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
    let target = number(words.next(), "S", 9)?;
    if let Some(extra) = words.next() {
        return Err(complaint("after S", "the end of the input", Some(extra)));
    }
    let seconds = fewest_seconds(target, &mut BTreeMap::new());
    writeln!(io::stdout(), "{seconds}").map_err(|error| format!("output: {error}"))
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
