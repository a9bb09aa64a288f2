// BOJ 14226, Emoticon, by the textbook method: breadth-first search over (screen, clipboard).
//
// Every operation takes one second, so the search reaches each state by a shortest run. The table
// stops at S, because deletes can always be moved ahead of the pastes that would overshoot.
//
// Time and memory O(S^2).

use std::io::{self, Read, Write};

/// The emoticons on the screen and on the clipboard.
pub type State = (usize, usize);

/// The states of a shortest run, from (1, 0) to `target` on the screen.
pub fn shortest_run(target: usize) -> Vec<State> {
    let mut seen = vec![vec![false; target + 1]; target + 1];
    // Each state stays in the queue, with the position of the state that it came from.
    let mut queue: Vec<(State, usize)> = vec![((1, 0), 0)];
    let mut head = 0;
    loop {
        let ((screen, clipboard), _) = queue[head];
        if screen == target {
            break;
        }
        let copy = Some((screen, screen));
        let paste = (clipboard > 0).then(|| (screen + clipboard, clipboard));
        let delete = (screen > 1).then(|| (screen - 1, clipboard));
        for &(screen, clipboard) in [copy, paste, delete].iter().flatten() {
            if screen <= target && !seen[screen][clipboard] {
                seen[screen][clipboard] = true;
                queue.push(((screen, clipboard), head));
            }
        }
        head += 1;
    }
    let mut run = vec![queue[head].0];
    while head > 0 {
        head = queue[head].1;
        run.insert(0, queue[head].0);
    }
    run
}

fn solve() -> Result<(), Box<dyn std::error::Error>> {
    let mut text = String::new();
    let size = io::stdin().take(1 << 20).read_to_string(&mut text)?;
    match text.trim().parse() {
        Ok(target @ 1..=1000) if size < 1 << 20 => {
            Ok(writeln!(io::stdout(), "{}", shortest_run(target).len() - 1)?)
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
