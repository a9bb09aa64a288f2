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
// SWEA rules out ties. Here the colony that came first in the input wins one.
//
// Time and memory O(N + K + meetings) whatever M is, with at most 3K * min(K, N) meetings.
// Tested against three hour-by-hour simulations.

use std::io::{self, Read, Write};

const BOM: char = '\u{FEFF}';
const CTRL_Z: char = '\x1A';

/// A colony's index in the input.
type Id = u16;

#[derive(Clone, Copy)]
struct Colony {
    phase: u32,
    /// The hour that the counts are true for.
    hour: u32,
    /// The count before that hour's merges, which decides them.
    arrived: u64,
    count: u64,
}

impl Colony {
    /// Halves the count once for each wall on the way: walls stand at the multiples of `span`.
    fn at(self, hour: u32, span: u32) -> Colony {
        let count = self.count >> ((self.phase + hour) / span - (self.phase + self.hour) / span);
        let arrived = if hour == self.hour { self.arrived } else { count };
        Colony { hour, arrived, count, ..self }
    }
}

/// The grid of one case. Its lists are empty between cases, but keep their memory.
#[derive(Default)]
struct Dish {
    span: u32,
    colonies: Vec<Colony>,
    /// By row or column and by parity of phase: each colony there, with its phase.
    lines: Vec<Vec<(Id, u16)>>,
    /// By u +- r or v +- c: the vertical colonies with v, and the horizontal ones with +-r.
    crossings: Vec<[Vec<(Id, u16)>; 2]>,
    /// By hour: the pairs whose paths share a cell.
    meetings: Vec<Vec<(Id, Id)>>,
}

impl Dish {
    fn resize(&mut self, side: u32) {
        self.span = side - 1;
        let period = 2 * self.span as usize;
        self.lines.resize(2 * period, Vec::new());
        self.crossings.resize(period, Default::default());
        self.meetings.resize(period, Vec::new());
    }

    /// Directions 1 to 4 are up, down, left and right.
    fn add(&mut self, cell: [u32; 2], count: u64, direction: u32) {
        let (id, period) = (self.colonies.len() as Id, 2 * self.span);
        let axis = usize::from(direction > 2); // 0 is vertical, and 1 is horizontal.
        let (along, line) = (cell[axis], cell[1 - axis]);
        let phase = if direction % 2 == 0 { along } else { period - along };
        self.colonies.push(Colony { phase, hour: 0, arrived: count, count });
        self.lines[(4 * line + phase % 2) as usize + 2 * axis].push((id, phase as u16));
        // A colony on the other axis stands on this line at two phases, +line and -line.
        for image in [line, period - line] {
            let place = [phase, image][axis];
            self.crossings[wrap(phase + image, period)][axis].push((id, place as u16));
        }
    }

    /// Solves the header's equations for t: -(u + v) / 2 on a line, and +-r - v at a crossing.
    fn list_meetings(&mut self) {
        let (span, period, meetings) = (self.span, 2 * self.span, &mut self.meetings[..]);
        for line in &mut self.lines {
            while let Some((a, u)) = line.pop() {
                for &(b, v) in line.iter() {
                    meetings[wrap(period - u32::from(u + v) / 2, span)].push((a, b));
                }
            }
        }
        for [vertical, horizontal] in &mut self.crossings {
            while let Some((a, v)) = vertical.pop() {
                for &(b, row) in horizontal.iter() {
                    meetings[wrap(period + u32::from(row) - u32::from(v), period)].push((a, b));
                }
            }
            horizontal.clear();
        }
    }

    /// A colony that is halved to zero stays in: it loses every merge and adds nothing.
    fn total_after(&mut self, hours: u64) -> u64 {
        let span = self.span;
        let hours = hours.min(60 * u64::from(span)) as u32; // No count survives that many walls.
        self.list_meetings();
        let colonies = &mut self.colonies[..];
        let mut present = vec![true; colonies.len()];
        for (hour, pairs) in (0..=hours).zip(&self.meetings) {
            for (a, b) in pairs.iter().map(|&(a, b)| (usize::from(a), usize::from(b))) {
                if present[a] & present[b] {
                    let (one, other) = (colonies[a].at(hour, span), colonies[b].at(hour, span));
                    let count = one.count + other.count;
                    colonies[a] = Colony { count, ..one };
                    colonies[b] = Colony { count, ..other };
                    let tie_break = u64::from(a < b);
                    let a_wins = one.arrived + tie_break > other.arrived;
                    (present[a], present[b]) = (a_wins, !a_wins);
                }
            }
        }
        self.meetings.iter_mut().for_each(Vec::clear);
        let survivors = self.colonies.drain(..).zip(present).filter(|&(_, present)| present);
        survivors.map(|(colony, _)| colony.at(hours, span).count).sum()
    }
}

/// `value % modulus` without a division, for a value below twice the modulus.
fn wrap(value: u32, modulus: u32) -> usize {
    value.min(value.wrapping_sub(modulus)) as usize
}

fn run() -> Result<(), String> {
    let text = read_text()?;
    let input = &mut text.trim_start_matches(BOM).trim_end().trim_end_matches(CTRL_Z).as_bytes();
    let mut dish = Dish::default();
    let mut last_case_on = vec![0; 1000 * 1000]; // By cell.
    let mut answers = String::new();
    for case in 1..=number(input, "T", 1, 10_000)? as u16 {
        let in_case = |error| format!("case {case}, {error}");
        let side = number(input, "N", 3, 1000).map_err(in_case)?;
        let hours = number(input, "M", 0, 1_000_000_000_000_000_000).map_err(in_case)?;
        dish.resize(side as u32);
        for index in 0..number(input, "K", 0, 10_000).map_err(in_case)? {
            let in_colony = |error| in_case(format!("colony {}, {error}", index + 1));
            let row = number(input, "row", 1, side - 2).map_err(in_colony)?;
            let column = number(input, "column", 1, side - 2).map_err(in_colony)?;
            let count = number(input, "count", 1, 1_000_000_000).map_err(in_colony)?;
            let direction = number(input, "direction", 1, 4).map_err(in_colony)?;
            if std::mem::replace(&mut last_case_on[(row * side + column) as usize], case) == case {
                return Err(in_colony(format!("cell: expected a free one, found {row} {column}")));
            }
            dish.add([row as u32, column as u32], count, direction as u32);
        }
        answers += &format!("#{case} {}\n", dish.total_after(hours));
    }
    if !input.iter().all(is_space) {
        return Err(complaint("after the last case", "the end of the input", input));
    }
    io::stdout().write_all(answers.as_bytes()).map_err(|error| format!("output: {error}"))
}

/// Takes the next word off `input`. Inlined, because it runs four times for each colony.
#[inline(always)]
fn number(input: &mut &[u8], field: &str, low: u64, high: u64) -> Result<u64, String> {
    let (mut bytes, refused) = (input.iter(), high + 1);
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

/// All of stdin as text with plain spaces, from UTF-8 or, with a byte-order mark, from UTF-16.
fn read_text() -> Result<String, String> {
    let mut bytes = Vec::new();
    let size = io::stdin().take((64 << 20) + 1).read_to_end(&mut bytes);
    if size.map_err(|error| format!("input: {error}"))? > 64 << 20 {
        return Err("input: expected at most 64 MiB".into());
    }
    let utf16 = |join: fn([u8; 2]) -> u16| {
        let unit = |pair: &[u8]| pair.get(1).map_or(0xFFFD, |&last| join([pair[0], last]));
        String::from_utf16_lossy(&bytes.chunks(2).map(unit).collect::<Vec<_>>())
    };
    let text = match bytes[..] {
        [0xFF, 0xFE, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes).map_err(|_| "input: expected UTF-8 or UTF-16 text")?,
    };
    Ok(if text.is_ascii() { text } else { text.replace(char::is_whitespace, " ") })
}

fn complaint(field: &str, expected: &str, input: &[u8]) -> String {
    let word = input.split(is_space).find(|word| !word.is_empty()).map(String::from_utf8_lossy);
    let found = word.map_or("nothing".into(), |word| format!("{:?}", format!("{word:.24}")));
    let cut = if found.chars().count() > 24 { "..." } else { "" };
    format!("{field}: expected {expected}, found {found:.24}{cut}")
}

fn main() {
    if let Err(message) = run() {
        eprintln!("error: {message}");
        std::process::exit(1);
    }
}
