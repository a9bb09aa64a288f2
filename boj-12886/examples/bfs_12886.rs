// BOJ 12886, Stone Groups, by the textbook method: breadth-first search over sorted triples.
//
// A move keeps the sum, so the two smaller piles name a state. The smallest holds at most a third
// of the stones and the middle one at most half.
//
// Time and memory O((A + B + C)^2).

use std::io::{self, Read, Write};

pub type Piles = [usize; 3];

/// The sorted piles along a shortest way from `start` to three equal ones, if there is a way.
pub fn shortest_way(start: Piles) -> Option<Vec<Piles>> {
    let sum: usize = start.iter().sum();
    if sum % 3 != 0 {
        return None;
    }
    let mut seen = vec![vec![false; sum / 2 + 1]; sum / 3 + 1];
    // Each state stays in the queue, with the position of the state that it came from.
    let mut queue: Vec<(Piles, usize)> = vec![(sorted(start), 0)];
    let mut head = 0;
    loop {
        let ([a, b, c], _) = *queue.get(head)?;
        if a == c {
            break;
        }
        for (x, y, untouched) in [(a, b, c), (a, c, b), (b, c, a)] {
            let next = sorted([x + x, y - x, untouched]);
            if x < y && !seen[next[0]][next[1]] {
                seen[next[0]][next[1]] = true;
                queue.push((next, head));
            }
        }
        head += 1;
    }
    let mut way = vec![queue[head].0];
    while head > 0 {
        head = queue[head].1;
        way.insert(0, queue[head].0);
    }
    Some(way)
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
            Ok(writeln!(io::stdout(), "{}", u8::from(shortest_way([a, b, c]).is_some()))?)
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
