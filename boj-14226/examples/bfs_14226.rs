// BOJ 14226, Emoticon, by the textbook method: breadth-first search over (screen, clipboard).
//
// Every operation takes one second, so the search reaches each state by a shortest run. The table
// stops at S, because deletes can always be moved ahead of the pastes that would overshoot.
//
// Time and memory O(S^2).

use std::collections::VecDeque;
use std::io::{self, Read, Write};

/// The emoticons on the screen and on the clipboard.
pub type State = (usize, usize);

/// The states that one copy, paste or delete leads to.
pub fn operations((screen, clipboard): State) -> Vec<State> {
    let mut states = vec![(screen, screen)];
    if clipboard > 0 {
        states.push((screen + clipboard, clipboard));
    }
    if screen > 1 {
        states.push((screen - 1, clipboard));
    }
    states
}

pub fn fewest_seconds(target: usize) -> usize {
    let mut seen = vec![vec![false; target + 1]; target + 1];
    let mut queue = VecDeque::from([((1, 0), 0)]);
    while let Some((state, seconds)) = queue.pop_front() {
        if state.0 == target {
            return seconds;
        }
        for (screen, clipboard) in operations(state) {
            if screen <= target && !seen[screen][clipboard] {
                seen[screen][clipboard] = true;
                queue.push_back(((screen, clipboard), seconds + 1));
            }
        }
    }
    unreachable!("one copy and enough pastes reach any target")
}

fn solve() -> Result<(), Box<dyn std::error::Error>> {
    let mut text = String::new();
    let size = io::stdin().take(1 << 20).read_to_string(&mut text)?;
    match text.trim().parse() {
        Ok(target @ 1..=1000) if size < 1 << 20 => {
            Ok(writeln!(io::stdout(), "{}", fewest_seconds(target))?)
        }
        _ => Err("expected one integer from 1 to 1000".into()),
    }
}

fn main() {
    if let Err(message) = solve() {
        eprintln!("error: {message}");
        std::process::exit(1);
    }
}
