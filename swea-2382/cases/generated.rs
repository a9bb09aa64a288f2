//! The generated cases of SWEA 2382, with answers from the textbook method.

use super::colonies::{self, Shape, ANY_DIRECTION};
use super::textbook::{Case, Colony, DOWN, LEFT, RIGHT, UP};
use crate::support::random::Random;

fn generated() -> Vec<(&'static str, Vec<Case>)> {
    vec![
        ("merge-orders-2", merge_orders(2)),
        ("merge-orders-3", merge_orders(3)),
        ("merge-orders-4", merge_orders(4)),
        ("random-small", random_cases(1, 8)),
        ("random-medium", random_cases(2, 30)),
        ("hours-around-walls", hours_around_walls()),
        ("largest-total", vec![largest_total()]),
        ("huge-colonies", huge_colonies()),
        ("growing", growing()),
        ("full-size", full_size()),
    ]
}

/// Every ordered choice of `length` different items.
fn arrangements(items: &[usize], length: usize) -> Vec<Vec<usize>> {
    let mut all = vec![Vec::new()];
    for _ in 0..length {
        let longer = |start: &Vec<usize>| -> Vec<Vec<usize>> {
            let unused = items.iter().filter(|item| !start.contains(item));
            unused.map(|&item| [&start[..], &[item]].concat()).collect()
        };
        all = all.iter().flat_map(longer).collect();
    }
    all
}

fn case(side: usize, hours: u64, starts: Vec<((usize, usize), u64, usize)>) -> Case {
    let colony = |(index, (cell, count, direction))| Colony { index, cell, count, direction };
    Case { side, hours, colonies: starts.into_iter().enumerate().map(colony).collect() }
}

/// One case for each ranking of directions by count, with one merge for each input order. Merges
/// happen two cells from the winner's wall, so only the right direction is halved by hour 3, and
/// errors cannot cancel. Any two losers together outnumber the winner.
fn merge_orders(arrivals: usize) -> Vec<Case> {
    let orders = arrangements(&Vec::from_iter(0..arrivals), arrivals);
    let for_ranking = |ranking: Vec<usize>| {
        let mut starts = Vec::new();
        for (site, order) in orders.iter().cycle().take(orders.len().max(4)).enumerate() {
            let along = 3 + 4 * site;
            let (row, column) = [(2, along), (97, along), (along, 2), (along, 97)][ranking[0] - 1];
            let from = [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)];
            for &rank in order {
                let count = (100 + 10 * site - rank) as u64;
                starts.push((from[ranking[rank] - 1], count, ranking[rank]));
            }
        }
        case(100, 3, starts)
    };
    arrangements(ANY_DIRECTION, arrivals).into_iter().map(for_ranking).collect()
}

fn random_cases(seed: u64, largest_side: usize) -> Vec<Case> {
    let random = &mut Random(seed);
    (0..50).map(|_| Shape::varied(random, largest_side).tie_free(random)).collect()
}

/// M just below, at and just above one, two and three crossings of the grid.
fn hours_around_walls() -> Vec<Case> {
    let (random, mut cases) = (&mut Random(3), Vec::new());
    for side in [5, 6, 9, 12, 100] {
        let (area, colonies) = ((side - 2, side - 2), (2 * side - 3).min(60));
        for crossings in 1..=3 {
            let exact = crossings * (side as u64 - 1);
            for hours in exact - 1..=exact + 1 {
                let shape = Shape { side, hours, colonies, area, ..Shape::FULL_SIZE };
                cases.push(shape.tie_free(random));
            }
        }
    }
    cases
}

/// A thousand colonies of 10,000 that march in step, so nothing is lost.
fn largest_total() -> Case {
    case(100, 1, (0..1000).map(|i| ((1 + i / 98, 1 + i % 98), 10_000, DOWN)).collect())
}

/// Packed colonies that snowball, so that counts far above 16 bits decide merges.
fn huge_colonies() -> Vec<Case> {
    let random = &mut Random(4);
    let packed = |hours| Shape { side: 34, hours, area: (32, 32), ..Shape::FULL_SIZE };
    let mut cases = Vec::from([40, 66, 100].map(|hours| packed(hours).tie_free(random)));
    cases.push(sweep(100, 99, 9001));
    cases
}

/// One colony sweeps down the middle column and takes in two an hour, until it holds about
/// 1.4 * `side` * `count`. The later ones come by way of a wall.
pub fn sweep(side: usize, hours: u64, count: u64) -> Case {
    let middle = side / 2;
    let mut starts = vec![((1, middle), count, DOWN)];
    for hour in 1..=middle - 2 {
        starts.push(((1 + hour, middle - hour), count - 1, RIGHT));
        starts.push(((1 + hour, middle + hour), count - 2, LEFT));
    }
    for hour in middle + 1..=side - 4 {
        starts.push(((1 + hour, hour - middle), count - 1, LEFT));
        starts.push(((1 + hour, 2 * (side - 1) - middle - hour), count - 2, RIGHT));
    }
    case(side, hours, starts)
}

/// Ten tiny cases, and then forty that grow to every limit. `testdata/README.md` has the sizing.
fn growing() -> Vec<Case> {
    let random = &mut Random(6);
    let shape = |number: usize| {
        let progress = number.saturating_sub(10);
        // A curve a little below the straight line.
        let between =
            |low: usize, high: usize| low + (high - low) * progress * (progress + 20) / (40 * 60);
        let side = between(10, 100);
        let hours = between(20, 1000) as u64;
        let colonies = between(30, 1000);
        Shape { side, hours, colonies, area: (side - 2, side - 2), ..Shape::FULL_SIZE }
    };
    (1..=50).map(|number| shape(number).tie_free(random)).collect()
}

/// Fifty cases at every limit. Colonies on one axis merge least, so they last longest.
fn full_size() -> Vec<Case> {
    let random = &mut Random(5);
    let shape = |number| match number % 10 {
        7 => Shape { directions: &[LEFT, RIGHT], ..Shape::FULL_SIZE },
        8 => Shape { directions: &[UP, DOWN], ..Shape::FULL_SIZE },
        9 => Shape { area: (32, 32), ..Shape::FULL_SIZE },
        _ => Shape::FULL_SIZE,
    };
    (0..50).map(|number| shape(number).tie_free(random)).collect()
}

/// Each file's name and text.
pub fn files() -> Vec<(String, String)> {
    let pair = |(name, cases): (&str, Vec<Case>)| {
        let (input, output) = (colonies::input(&cases), colonies::output(&cases));
        [(format!("{name}.in"), input), (format!("{name}.out"), output)]
    };
    generated().into_iter().flat_map(pair).collect()
}
