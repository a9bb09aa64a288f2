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
    let mut piles = Vec::new();
    for word in text.trim_start_matches('\u{FEFF}').split_whitespace() {
        match word.parse() {
            Ok(stones @ 1..=1_000_000_000_000_000_000) => piles.push(stones),
            _ => {
                let found = format!("{word:?}");
                return Err(format!("expected a pile from 1 to 10^18, found {found:.30}").into());
            }
        }
    }
    match piles[..] {
        [a, b, c] => Ok(writeln!(io::stdout(), "{}", u8::from(can_equalise([a, b, c])))?),
        _ => Err(format!("expected 3 piles, found {}", piles.len()).into()),
    }
}
