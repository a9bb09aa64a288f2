//! Makes, validates and writes inputs for SWEA 2382.

use super::textbook::{self, is_poison, merge_by_sort, Case, Colony, DOWN, LEFT, RIGHT, UP};
use crate::support::random::Random;
use std::collections::HashSet;

pub const ANY_DIRECTION: &[usize] = &[UP, DOWN, LEFT, RIGHT];

/// The shape of a random case.
#[derive(Clone, Copy)]
pub struct Shape {
    pub side: usize,
    pub hours: u64,
    pub colonies: usize,
    /// The colonies start in the first this many rows and columns inside the poison.
    pub area: (usize, usize),
    pub largest_count: u64,
    pub directions: &'static [usize],
}

impl Shape {
    /// The largest case that the judge allows.
    pub const FULL_SIZE: Shape = Shape {
        side: 100,
        hours: 1000,
        colonies: 1000,
        area: (98, 98),
        largest_count: 10_000,
        directions: ANY_DIRECTION,
    };

    /// The largest N and K that our solutions take.
    pub const TENFOLD: Shape =
        Shape { side: 1000, hours: 10_000, colonies: 10_000, area: (998, 998), ..Shape::FULL_SIZE };

    /// A judge-legal shape with a side of at most `largest_side`. It is usually crowded and short,
    /// because a mistake no longer shows once every colony has died.
    pub fn varied(random: &mut Random, largest_side: usize) -> Shape {
        let side = random.size(5..=largest_side);
        let longest = random.pick(&[4, side, side, 2 * side, 3 * side, 10 * side]);
        Shape {
            side,
            hours: random.number(1..=longest as u64),
            colonies: random.size(5..=(side - 2).pow(2).min(1000)),
            area: (side - 2, side - 2),
            largest_count: random.pick(&[9, 100, 10_000, 10_000]),
            directions: ANY_DIRECTION,
        }
    }

    /// A case in which equal counts may meet.
    pub fn with_ties(self, random: &mut Random) -> Case {
        assert!(self.colonies <= self.area.0 * self.area.1, "the colonies must fit");
        let (mut colonies, mut taken) = (Vec::new(), HashSet::new());
        while colonies.len() < self.colonies {
            let cell = (random.size(1..=self.area.0), random.size(1..=self.area.1));
            if taken.insert(cell) {
                let count = random.number(1..=self.largest_count);
                let direction = random.pick(self.directions);
                colonies.push(Colony { index: colonies.len(), cell, count, direction });
            }
        }
        Case { side: self.side, hours: self.hours, colonies }
    }

    /// A case in which equal counts never meet: tied colonies draw new counts until none is left.
    pub fn tie_free(self, random: &mut Random) -> Case {
        self.untied(self.with_ties(random), random)
    }

    /// The tie-free shape with the most meetings that we know of. Diamonds are the paths of a ball
    /// that bounces diagonally. On each, every colony on a row crosses every one on a column.
    pub fn diamonds(self, random: &mut Random) -> Case {
        let (span, period) = (self.side - 1, 2 * (self.side - 1));
        let place = |phase: usize| phase.min(period - phase);
        let (mut colonies, mut taken) = (Vec::new(), HashSet::new());
        for (key, v) in (span / 2..span).flat_map(|key| (0..period).map(move |v| (key, v))) {
            let u = (key + period - v) % period;
            let cell = (place(v), place(u));
            let direction = match v % 2 {
                0 if v < span => DOWN,
                0 => UP,
                _ if u < span => RIGHT,
                _ => LEFT,
            };
            if colonies.len() < self.colonies && !is_poison(cell, self.side) && taken.insert(cell) {
                let count = random.number(1..=self.largest_count);
                colonies.push(Colony { index: colonies.len(), cell, count, direction });
            }
        }
        self.untied(Case { side: self.side, hours: self.hours, colonies }, random)
    }

    fn untied(self, mut case: Case, random: &mut Random) -> Case {
        for attempt in 0.. {
            let tied = ties(&case);
            if tied.is_empty() {
                break;
            }
            let largest = self.largest_count.max((self.largest_count + attempt).min(10_000));
            for tie in tied {
                case.colonies[tie.colony.index].count = random.number(1..=largest);
            }
        }
        case
    }
}

/// A colony that arrives on a cell with the same count as another.
pub struct Tie {
    pub hour: u64,
    pub colony: Colony,
}

pub fn ties(case: &Case) -> Vec<Tie> {
    let (mut colonies, mut tied) = (case.colonies.clone(), Vec::new());
    for hour in 1..=case.hours {
        if colonies.is_empty() {
            break;
        }
        colonies = colonies.iter().map(|colony| colony.moved(case.side)).collect();
        colonies.retain(|colony| colony.count > 0);
        colonies.sort_unstable_by_key(|colony| (colony.cell, colony.count, colony.index));
        let is_tie = |two: &&[Colony]| (two[0].cell, two[0].count) == (two[1].cell, two[1].count);
        tied.extend(colonies.windows(2).filter(is_tie).map(|two| Tie { hour, colony: two[1] }));
        colonies = merge_by_sort(colonies, case.side);
    }
    tied
}

/// The cases of an input, if it keeps every promise that the judge makes.
pub fn legal(input: &str) -> Result<Vec<Case>, String> {
    let cases = textbook::parse(input)?; // Refuses shared cells and starts on the poison.
    if cases.len() > 50 {
        return Err(format!("T is {}, but must be at most 50", cases.len()));
    }
    for (number, case) in (1..).zip(&cases) {
        let broken = broken_promises(case);
        if !broken.is_empty() {
            return Err(format!("in case {number}, {}", broken.join("; and ")));
        }
    }
    Ok(cases)
}

pub fn broken_promises(case: &Case) -> Vec<String> {
    let mut broken = Vec::new();
    let largest = case.colonies.iter().map(|colony| colony.count).max().unwrap_or(1);
    for (name, value, low, high) in [
        ("N", case.side as u64, 5, 100),
        ("M", case.hours, 1, 1000),
        ("K", case.colonies.len() as u64, 5, 1000),
        ("a count", largest, 1, 10_000),
    ] {
        if value < low || value > high {
            broken.push(format!("{name} is {value}, but must be from {low} to {high}"));
        }
    }
    let is_quick_to_simulate = case.hours <= 1000 && case.colonies.len() <= 1000;
    let ties = if is_quick_to_simulate { ties(case) } else { Vec::new() };
    if let Some(Tie { hour, colony: Colony { cell, count, .. } }) = ties.first() {
        broken.push(format!(
            "two counts of {count} tie on {cell:?} at hour {hour}, but equal counts never meet"
        ));
    }
    broken
}

pub fn input(cases: &[Case]) -> String {
    let mut text = format!("{}\n", cases.len());
    for Case { side, hours, colonies } in cases {
        text += &format!("{side} {hours} {}\n", colonies.len());
        for Colony { cell: (row, column), count, direction, .. } in colonies {
            text += &format!("{row} {column} {count} {direction}\n");
        }
    }
    text
}

/// The right output, by the textbook method.
pub fn output(cases: &[Case]) -> String {
    textbook::answers(cases, merge_by_sort)
}
