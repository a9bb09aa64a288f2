// SWEA 2382, Microbe Isolation:
// https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV597vbqAH0DFAVl
//
// The winner of a merge keeps its direction, so no colony ever leaves the path it started on.
// Unfold that path into a loop of period = 2 * span hours, where span = N - 1. A colony's phase
// is its place on the loop: x when it heads down or right, period - x on the way back.
//
// All paths repeat after one period, so every merge happens in the first. Modulo the period:
// - two colonies on one line, with phases u and v, meet at hour t when u + v + 2t = 0;
// - one on row r and one on column c meet when u + t = +-c and v + t = +-r, so u +- r = v +- c.
// List those meetings, replay them in order, and halve a count only when it is next needed.
//
// Time and memory O(N + K + meetings) whatever M is, with at most 3K * min(K, N) meetings.
// Tested against an hour-by-hour simulation.

use std::io::{self, Read, Write};

/// A colony's index in the input. Short numbers, here and for phases, keep the lists small.
type Id = u16;
type Phase = u16;

struct Colony {
    phase: Phase,
    /// The hour that the counts are true for.
    hour: u16,
    /// The count before that hour's merges, which decides them.
    arrived: u64,
    count: u64,
}

impl Colony {
    /// Halves the count once for each wall on the way: walls stand at the multiples of `span`.
    fn advance(&mut self, hour: u16, span: u16) {
        if hour > self.hour {
            self.count >>= (self.phase + hour) / span - (self.phase + self.hour) / span;
            self.arrived = self.count;
            self.hour = hour;
        }
    }
}

/// The grid of one case. Its lists are empty between cases, but keep their memory.
#[derive(Default)]
struct Dish {
    span: u16,
    colonies: Vec<Colony>,
    /// By r or c, and then by the parity of the phase: the colonies on that line, with phases.
    rows: Vec<[Vec<(Id, Phase)>; 2]>,
    columns: Vec<[Vec<(Id, Phase)>; 2]>,
    /// By the key u +- r: the colonies on rows, each with that key's own signed row, +-r.
    horizontal: Vec<Vec<(Id, u16)>>,
    /// By the key v +- c: the colonies on columns, each with its v.
    vertical: Vec<Vec<(Id, Phase)>>,
    /// By hour: the pairs whose paths share a cell.
    meetings: Vec<Vec<(Id, Id)>>,
}

impl Dish {
    fn resize(&mut self, side: usize) {
        self.span = side as u16 - 1;
        let period = 2 * (side - 1);
        self.rows.resize_with(side, Default::default);
        self.columns.resize_with(side, Default::default);
        self.horizontal.resize_with(period, Vec::new);
        self.vertical.resize_with(period, Vec::new);
        self.meetings.resize_with(period, Vec::new);
    }

    fn add(&mut self, row: u16, column: u16, count: u64, direction: u64) {
        let id = self.colonies.len() as Id;
        let period = 2 * self.span;
        let phase = match direction {
            1 => period - row,    // Up.
            2 => row,             // Down.
            3 => period - column, // Left.
            _ => column,          // Right.
        };
        self.colonies.push(Colony { phase, hour: 0, arrived: count, count });
        if direction <= 2 {
            self.columns[column as usize][phase as usize % 2].push((id, phase));
            for c in [column, period - column] {
                self.vertical[wrap(phase + c, period)].push((id, phase));
            }
        } else {
            self.rows[row as usize][phase as usize % 2].push((id, phase));
            for r in [row, period - row] {
                self.horizontal[wrap(phase + r, period)].push((id, r));
            }
        }
    }

    /// Solves the header's equations for t: -(u + v) / 2 on a line, and +-r - v at a crossing.
    fn list_meetings(&mut self) {
        let span = self.span;
        let period = 2 * span;
        let meetings = &mut self.meetings[..];
        for line in self.rows.iter_mut().chain(&mut self.columns).flatten() {
            while let Some((a, u)) = line.pop() {
                for &(b, v) in line.iter() {
                    meetings[wrap(period - (u + v) / 2, span)].push((a, b));
                }
            }
        }
        for (horizontal, vertical) in self.horizontal.iter_mut().zip(&mut self.vertical) {
            while let Some((a, r)) = horizontal.pop() {
                for &(b, v) in vertical.iter() {
                    meetings[wrap(period + r - v, period)].push((a, b));
                }
            }
            vertical.clear();
        }
    }

    /// A colony that is halved to zero stays in: it loses every merge and adds nothing.
    fn total_after(&mut self, hours: u64) -> u64 {
        self.list_meetings();
        let span = self.span;
        let colonies = &mut self.colonies[..];
        // No count survives 60 walls. Many more would overflow the shift, and the u16 of hours.
        let hours = hours.min(60 * u64::from(span)) as u16;
        let mut present = vec![true; colonies.len()];
        for (hour, pairs) in (0..=hours).zip(&self.meetings) {
            for (a, b) in pairs.iter().map(|&(a, b)| (a as usize, b as usize)) {
                // `&` leaves one branch that is hard to predict, where `&&` would leave two.
                if present[a] & present[b] {
                    colonies[a].advance(hour, span);
                    colonies[b].advance(hour, span);
                    colonies[a].count += colonies[b].count; // Both get the sum: either may win.
                    colonies[b].count = colonies[a].count;
                    // SWEA rules out ties. Here the colony that came first in the input wins one.
                    let tie_bonus = u64::from(a < b); // Adding 1 turns the `>` below into `>=`.
                    present[a] = colonies[a].arrived + tie_bonus > colonies[b].arrived;
                    present[b] = !present[a];
                }
            }
        }
        let mut total = 0;
        for (id, mut colony) in self.colonies.drain(..).enumerate() {
            if present[id] {
                colony.advance(hours, span);
                total += colony.count;
            }
        }
        for pairs in &mut self.meetings {
            pairs.clear();
            pairs.shrink_to(2048); // Keeps memory from piling up over many huge cases.
        }
        total
    }
}

/// `value % modulus` without a division, for a value below twice the modulus.
fn wrap(value: u16, modulus: u16) -> usize {
    value.min(value.wrapping_sub(modulus)) as usize
}

// ---- Input and output ---------------------------------------------------------------------------

const MAX_BYTES: usize = 64 << 20;

fn main() {
    if let Err(message) = run() {
        eprintln!("error: {message}");
        std::process::exit(1);
    }
}

fn run() -> Result<(), Box<dyn std::error::Error>> {
    let mut text = String::new();
    if io::stdin().take(MAX_BYTES as u64 + 1).read_to_string(&mut text)? > MAX_BYTES {
        return Err("expected at most 64 MiB of input".into());
    }
    if !text.is_ascii() {
        // `number` works on bytes, so it knows only ASCII white space.
        text = text.trim_start_matches('\u{FEFF}').replace(char::is_whitespace, " ");
    }
    let input = &mut text.as_bytes();
    let mut dish = Dish::default();
    let mut answers = String::new();
    for case in 1..=number(input, "T", 1, 10_000)? {
        let hours = read_case(input, &mut dish).map_err(|error| format!("case {case}, {error}"))?;
        answers += &format!("#{case} {}\n", dish.total_after(hours));
    }
    if !input.iter().all(is_space) {
        return Err(complaint("after the last case", "the end of the input", input).into());
    }
    Ok(io::stdout().write_all(answers.as_bytes())?)
}

/// Puts a case's colonies into `dish`, and gives its M.
fn read_case(input: &mut &[u8], dish: &mut Dish) -> Result<u64, String> {
    let side = number(input, "N", 3, 1000)?;
    let hours = number(input, "M", 0, 1_000_000_000_000_000_000)?;
    dish.resize(side as usize);
    let mut taken = vec![false; (side * side) as usize];
    for colony in 1..=number(input, "K", 0, 10_000)? {
        let in_colony = |error| format!("colony {colony}, {error}");
        let row = number(input, "row", 1, side - 2).map_err(in_colony)?;
        let column = number(input, "column", 1, side - 2).map_err(in_colony)?;
        let count = number(input, "count", 1, 1_000_000_000).map_err(in_colony)?;
        let direction = number(input, "direction", 1, 4).map_err(in_colony)?;
        let cell = (row * side + column) as usize;
        if taken[cell] {
            return Err(in_colony(format!("cell: expected a free one, found {row} {column}")));
        }
        taken[cell] = true;
        dish.add(row as u16, column as u16, count, direction);
    }
    Ok(hours)
}

/// Takes the next word off `input`. Inlined, because it runs four times for each colony.
#[inline(always)]
fn number(input: &mut &[u8], field: &str, low: u64, high: u64) -> Result<u64, String> {
    let refused = high + 1;
    let mut bytes = input.iter();
    let mut value = match bytes.find(|byte| !is_space(byte)) {
        Some(digit @ b'0'..=b'9') => u64::from(digit - b'0'),
        _ => refused,
    };
    for byte in &mut bytes {
        match byte {
            b'0'..=b'9' if value <= high => value = value * 10 + u64::from(byte - b'0'),
            _ if is_space(byte) => break,
            _ => value = refused,
        }
    }
    if value < low || value > high {
        return Err(complaint(field, &format!("an integer from {low} to {high}"), input));
    }
    *input = bytes.as_slice();
    Ok(value)
}

fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

fn complaint(field: &str, expected: &str, input: &[u8]) -> String {
    let found = match input.split(is_space).find(|word| !word.is_empty()) {
        Some(word) => format!("{:?}", String::from_utf8_lossy(&word[..word.len().min(30)])),
        None => "nothing".into(),
    };
    format!("{field}: expected {expected}, found {found}")
}
