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

fn main() {
    if let Err(message) = run() {
        eprintln!("error: {message}");
        std::process::exit(1);
    }
}

fn run() -> Result<(), Box<dyn std::error::Error>> {
    let mut text = String::new();
    if io::stdin().take(MAX_BYTES as u64 + 1).read_to_string(&mut text)? > MAX_BYTES {
        return Err("expected at most 1 MiB of input".into());
    }
    let word = text.trim_start_matches('\u{FEFF}').trim();
    let seconds = match word.parse() {
        Ok(target @ 1..=1_000_000_000) => fewest_seconds(target, &mut BTreeMap::new()),
        _ => {
            let found = format!("{word:?}");
            return Err(format!("expected one integer from 1 to 10^9, found {found:.30}").into());
        }
    };
    Ok(writeln!(io::stdout(), "{seconds}")?)
}
