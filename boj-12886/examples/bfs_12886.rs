// BOJ 12886, Stone Groups, by the textbook method: breadth-first search over sorted triples.
//
// A move keeps the sum, so the two smaller piles name a state. The smallest holds at most a third
// of the stones and the middle one at most half.
//
// Time and memory O((A + B + C)^2).

use std::collections::VecDeque;
use std::io::{self, Read, Write};

pub type Piles = [usize; 3];

/// The sorted piles that one move leads to, from sorted ones.
pub fn moves([a, b, c]: Piles) -> Vec<Piles> {
    let mut positions = Vec::new();
    for (x, y, untouched) in [(a, b, c), (a, c, b), (b, c, a)] {
        if x < y {
            positions.push(sorted([x + x, y - x, untouched]));
        }
    }
    positions
}

pub fn can_equalise(start: Piles) -> bool {
    let sum: usize = start.iter().sum();
    if sum % 3 != 0 {
        return false;
    }
    let mut seen = vec![vec![false; sum / 2 + 1]; sum / 3 + 1];
    let mut queue = VecDeque::from([sorted(start)]);
    while let Some(piles) = queue.pop_front() {
        if piles[0] == piles[2] {
            return true;
        }
        for next in moves(piles) {
            if !seen[next[0]][next[1]] {
                seen[next[0]][next[1]] = true;
                queue.push_back(next);
            }
        }
    }
    false
}

pub fn sorted(mut piles: Piles) -> Piles {
    piles.sort_unstable();
    piles
}

fn solve() -> Result<(), Box<dyn std::error::Error>> {
    let mut text = String::new();
    let size = io::stdin().take(1 << 20).read_to_string(&mut text)?;
    match text.split_whitespace().map(str::parse).collect::<Vec<_>>()[..] {
        [Ok(a @ 1..=500), Ok(b @ 1..=500), Ok(c @ 1..=500)] if size < 1 << 20 => {
            Ok(writeln!(io::stdout(), "{}", u8::from(can_equalise([a, b, c])))?)
        }
        _ => Err("expected three integers from 1 to 500".into()),
    }
}

fn main() {
    if let Err(message) = solve() {
        eprintln!("error: {message}");
        std::process::exit(1);
    }
}
