// SWEA 2382, Microbe Isolation, by the textbook method: move every colony, merge, and repeat.
//
// An optional argument picks how to find the colonies that share a cell:
//   grid   a list for each cell         O(M (N^2 + K))
//   sort   sort by cell (the default)   O(M K log K)
//   map    a map keyed by cell          O(M K)

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::io::{self, Read, Write};

pub const UP: usize = 1;
pub const DOWN: usize = 2;
pub const LEFT: usize = 3;
pub const RIGHT: usize = 4;

#[derive(Clone, Debug)]
pub struct Case {
    pub side: usize,
    pub hours: u64,
    pub colonies: Vec<Colony>,
}

#[derive(Clone, Copy, Debug)]
pub struct Colony {
    /// Its place in the input.
    pub index: usize,
    pub cell: (usize, usize),
    pub count: u64,
    pub direction: usize,
}

impl Colony {
    /// The colony one hour later, before any merge.
    pub fn moved(self, side: usize) -> Colony {
        let (row, column) = self.cell;
        let (cell, back) = match self.direction {
            UP => ((row - 1, column), DOWN),
            DOWN => ((row + 1, column), UP),
            LEFT => ((row, column - 1), RIGHT),
            _ => ((row, column + 1), LEFT),
        };
        if is_poison(cell, side) {
            Colony { cell, count: self.count / 2, direction: back, ..self }
        } else {
            Colony { cell, ..self }
        }
    }

    /// The strongest arrival gives a merged colony its direction. SWEA has no ties; if there is
    /// one, the colony that came first in the input wins.
    fn strength(&self) -> (u64, Reverse<usize>) {
        (self.count, Reverse(self.index))
    }
}

pub fn is_poison((row, column): (usize, usize), side: usize) -> bool {
    row == 0 || column == 0 || row == side - 1 || column == side - 1
}

pub type Merge = fn(Vec<Colony>, usize) -> Vec<Colony>;

pub fn merge_by_grid(colonies: Vec<Colony>, side: usize) -> Vec<Colony> {
    let mut grid = vec![vec![Vec::new(); side]; side];
    for colony in colonies {
        grid[colony.cell.0][colony.cell.1].push(colony);
    }
    let merge = |arrivals: &Vec<Colony>| {
        let strongest = *arrivals.iter().max_by_key(|colony| colony.strength())?;
        Some(Colony { count: arrivals.iter().map(|colony| colony.count).sum(), ..strongest })
    };
    grid.iter().flatten().filter_map(merge).collect()
}

pub fn merge_by_sort(mut colonies: Vec<Colony>, _side: usize) -> Vec<Colony> {
    colonies.sort_unstable_by_key(|colony| (colony.cell, Reverse(colony.strength())));
    let mut merged: Vec<Colony> = Vec::new();
    for colony in colonies {
        match merged.last_mut() {
            Some(strongest) if strongest.cell == colony.cell => strongest.count += colony.count,
            _ => merged.push(colony),
        }
    }
    merged
}

pub fn merge_by_map(colonies: Vec<Colony>, _side: usize) -> Vec<Colony> {
    let mut cells = HashMap::with_capacity(colonies.len());
    for colony in colonies {
        let (total, strongest) = cells.entry(colony.cell).or_insert((0, colony));
        *total += colony.count;
        if colony.strength() > strongest.strength() {
            *strongest = colony;
        }
    }
    cells.into_values().map(|(count, strongest)| Colony { count, ..strongest }).collect()
}

pub fn simulate(case: &Case, merge: Merge) -> u64 {
    let mut colonies = case.colonies.clone();
    let mut hour = 0;
    while hour < case.hours && !colonies.is_empty() {
        let moved = colonies.iter().map(|colony| colony.moved(case.side));
        colonies = merge(moved.filter(|colony| colony.count > 0).collect(), case.side);
        hour += 1;
    }
    colonies.iter().map(|colony| colony.count).sum()
}

pub fn answers(cases: &[Case], merge: Merge) -> String {
    let line = |(number, case)| format!("#{number} {}\n", simulate(case, merge));
    (1..).zip(cases).map(line).collect()
}

pub fn parse(text: &str) -> Result<Vec<Case>, String> {
    let mut words = text.split_whitespace();
    let mut next = |field: &str, low: u64, high: u64| match words.next().map(str::parse) {
        Some(Ok(value)) if low <= value && value <= high => Ok(value),
        _ => Err(format!("{field}: expected an integer from {low} to {high}")),
    };
    let mut cases = Vec::new();
    for _ in 0..next("T", 1, 10_000)? {
        let (side, hours) = (next("N", 3, 1000)?, next("M", 0, 10u64.pow(18))?);
        let (mut colonies, mut taken) = (Vec::new(), HashSet::new());
        for index in 0..next("K", 0, 10_000)? as usize {
            let cell = (next("row", 1, side - 2)? as usize, next("column", 1, side - 2)? as usize);
            let count = next("count", 1, 10u64.pow(9))?;
            let direction = next("direction", 1, 4)? as usize;
            if !taken.insert(cell) {
                return Err(format!("two colonies start on {cell:?}"));
            }
            colonies.push(Colony { index, cell, count, direction });
        }
        cases.push(Case { side: side as usize, hours, colonies });
    }
    words.next().map_or(Ok(cases), |_| Err("expected the end of the input".into()))
}

fn solve() -> Result<(), Box<dyn std::error::Error>> {
    let merge: Merge = match std::env::args_os().nth(1).unwrap_or_default().to_str() {
        Some("grid") => merge_by_grid,
        Some("sort" | "") => merge_by_sort,
        Some("map") => merge_by_map,
        _ => return Err("expected the argument grid, sort or map".into()),
    };
    let mut text = String::new();
    if io::stdin().take(64 << 20).read_to_string(&mut text)? == 64 << 20 {
        return Err("expected less than 64 MiB of input".into());
    }
    Ok(io::stdout().write_all(answers(&parse(&text)?, merge).as_bytes())?)
}

fn main() {
    if let Err(message) = solve() {
        eprintln!("error: {message}");
        std::process::exit(1);
    }
}
