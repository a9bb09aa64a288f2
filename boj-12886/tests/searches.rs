//! The fast method against searches that apply the rule literally.

#[path = "../../testdata/support/mod.rs"]
mod support;
#[allow(dead_code)]
#[path = "../examples/bfs_12886.rs"]
mod textbook;

#[allow(dead_code)]
mod solution {
    include!("../src/main.rs");

    pub fn answer(piles: [u64; 3]) -> bool {
        can_equalise(piles)
    }
}

use std::collections::{HashMap, HashSet};
use support::{case_files, random::Random, text, tools::assert_answer};

const PAIRS: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];

/// The move that doubles pile `x` at the cost of pile `y`, if the rule allows it.
fn moved(mut piles: [u64; 3], (x, y): (usize, usize)) -> Option<[u64; 3]> {
    (piles[x] < piles[y]).then(|| {
        (piles[x], piles[y]) = (piles[x] + piles[x], piles[y] - piles[x]);
        piles
    })
}

/// Every position that one move turns into `piles`.
fn before(piles: [u64; 3]) -> impl Iterator<Item = [u64; 3]> {
    PAIRS.into_iter().filter_map(move |(x, y)| {
        let mut earlier = piles;
        (earlier[x], earlier[y]) = (piles[x] / 2, piles[y] + piles[x] / 2);
        (moved(earlier, (x, y)) == Some(piles)).then_some(earlier)
    })
}

fn reachable<Next>(start: [u64; 3], step: impl Fn([u64; 3]) -> Next) -> HashSet<[u64; 3]>
where
    Next: Iterator<Item = [u64; 3]>,
{
    let (mut seen, mut stack) = (HashSet::from([start]), vec![start]);
    while let Some(piles) = stack.pop() {
        stack.extend(step(piles).filter(|&next| seen.insert(next)));
    }
    seen
}

fn forwards(start: [u64; 3]) -> bool {
    let after = |piles| PAIRS.into_iter().filter_map(move |pair| moved(piles, pair));
    reachable(start, after).iter().any(|&[a, b, c]| a == b && b == c)
}

/// Whether a search finds a way. Moves are undone by halving, so little leads to a goal whose piles
/// have few factors of 2, however large they are. From the other stored inputs, little follows.
fn searched(start: [u64; 3]) -> bool {
    let sum: u64 = start.iter().sum();
    match sum / 3 {
        _ if sum % 3 != 0 => false, // No position with this sum is a goal.
        goal if goal.trailing_zeros() <= 6 => reachable([goal; 3], before).contains(&start),
        _ => forwards(start),
    }
}

fn stored(name: &str) -> [u64; 3] {
    let input = std::fs::read_to_string(format!("../testdata/boj-12886/{name}.in")).unwrap();
    text::numbers(&input).unwrap().try_into().unwrap()
}

/// The sorted positions that moves reach.
fn positions(start: [u64; 3]) -> HashSet<[u64; 3]> {
    let sorted = |piles: [u64; 3]| textbook::sorted(piles.map(|pile| pile as usize));
    let widened = |piles: textbook::Piles| piles.map(|pile| pile as u64);
    reachable(widened(sorted(start)), |piles| {
        textbook::moves(sorted(piles)).into_iter().map(widened)
    })
}

/// No start with this sum reaches more sorted positions. A move keeps the odd part of the gcd, and
/// leaves an even pile; only with an odd sum can the start itself lack one.
fn most_positions(sum: u64) -> usize {
    fn gcd(a: u64, b: u64) -> u64 {
        if b == 0 {
            a
        } else {
            gcd(b, a % b)
        }
    }
    let mut by_odd_gcd = vec![0; sum as usize];
    for a in 1..=sum / 3 {
        let shared = gcd(sum >> sum.trailing_zeros(), a);
        for b in (a..=(sum - a) / 2).filter(|b| a * b * (sum - a - b) % 2 == 0) {
            by_odd_gcd[gcd(b, shared) as usize] += 1;
        }
    }
    by_odd_gcd.into_iter().max().unwrap() + sum as usize % 2
}

#[test]
fn all_125_million_legal_inputs_match_a_search_back_from_the_goals() {
    let index = |[a, b, c]: [u64; 3]| ((a - 1) * 250_000 + (b - 1) * 500 + (c - 1)) as usize;
    let winning = (1..=500).flat_map(|goal| reachable([goal; 3], before));
    let mut winning = Vec::from_iter(winning.filter(|p| p.iter().all(|&x| x <= 500)).map(index));
    assert_eq!(winning.len(), 308_939);
    winning.sort_unstable();
    let mut winning = winning.into_iter().peekable();
    for a in 1..=500 {
        for b in 1..=500 {
            for c in 1..=500 {
                let expected = winning.next_if_eq(&index([a, b, c])).is_some();
                assert_answer([a, b, c], expected, solution::answer([a, b, c]));
            }
        }
    }
}

#[test]
fn the_textbook_bfs_matches_on_small_and_random_inputs() {
    let mut random = Random(1);
    let small = (0..27_000).map(|i| [i / 900 + 1, i / 30 % 30 + 1, i % 30 + 1]);
    for piles in small.chain((0..300).map(|_| [0; 3].map(|_| random.size(1..=500)))) {
        let fast = solution::answer(piles.map(|pile| pile as u64));
        assert_answer(piles, textbook::can_equalise(piles), fast);
    }
}

#[test]
fn huge_multiples_of_small_piles_match_a_forward_search() {
    let mut random = Random(2);
    for _ in 0..3000 {
        let unit = random.number(1..=10u64.pow(18) / 20);
        let piles = [0; 3].map(|_| unit * random.number(1..=20));
        assert_answer(piles, forwards(piles), solution::answer(piles));
    }
}

#[test]
fn huge_piles_found_by_walking_back_from_a_goal_are_solvable() {
    let mut random = Random(3);
    for _ in 0..300 {
        let mut piles = [random.number(1..=15) << 54; 3];
        for _ in 0..400 {
            piles = random.pick(&Vec::from_iter(before(piles)));
            assert_answer(piles, true, solution::answer(piles));
            if piles.iter().all(|pile| pile % 2 == 1) {
                break;
            }
        }
    }
}

/// A floating-point `log2` takes many of these for powers of two.
#[test]
fn huge_sums_near_three_times_a_power_of_two_match_a_search() {
    let mut fooled = 0;
    for power in 10..=58 {
        for offset in (-24..=24).filter(|&offset| offset != 0) {
            let sum = ((3i64 << power) + offset) as u64;
            for piles in [[1, 1, sum - 2], [sum / 2, 1, sum - sum / 2 - 1]] {
                assert_answer(piles, searched(piles), solution::answer(piles));
                fooled += usize::from((sum as f64 / 3.0).log2().fract() == 0.0);
            }
        }
    }
    assert!(fooled > 500);
}

#[test]
fn no_legal_input_needs_more_moves_than_the_longest_way() {
    let mut layer = Vec::from_iter((1..=500).map(|goal| [goal; 3]));
    let mut moves = HashMap::<_, _>::from_iter(layer.iter().map(|&goal| (goal, 0)));
    for depth in 1..=100 {
        layer =
            layer.into_iter().flat_map(before).filter(|piles| !moves.contains_key(piles)).collect();
        layer.retain(|&piles| moves.insert(piles, depth).is_none());
    }
    assert!(layer.is_empty());
    moves.retain(|piles, _| piles.iter().all(|&pile| pile <= 500));
    assert_eq!((moves.values().max(), moves[&stored("longest-way")]), (Some(&14), 14));
}

#[test]
fn no_legal_input_reaches_more_positions_than_the_most_states() {
    for (name, is_divisible) in [("most-states", true), ("most-states-indivisible", false)] {
        let reached = positions(stored(name)).len();
        // A sum has at most sum^2 / 12 + 1 sorted positions in all.
        let rivals = (3..=1500).filter(|sum| sum * sum / 12 + 1 >= reached as u64);
        let rivals = rivals.filter(|sum| (sum % 3 == 0) == is_divisible);
        assert_eq!(rivals.map(most_positions).max(), Some(reached), "{name}");
    }
}

#[test]
fn one_pile_reaches_1494() {
    let largest = positions(stored("pile-reaches-1494")).iter().map(|piles| piles[2]).max();
    assert_eq!(largest, Some(1494));
}

#[test]
fn stored_cases_are_legal_and_their_answers_come_from_a_search() {
    for case in case_files::in_tree("../testdata/boj-12886".as_ref()).unwrap() {
        let answer =
            match (case.name.contains('/'), text::numbers(&text::tidy(&case.input)).as_deref()) {
                _ if case.expects_error => continue,
                (false, Some(&[a @ 1..=500, b @ 1..=500, c @ 1..=500])) => {
                    textbook::can_equalise([a, b, c].map(|pile| pile as usize))
                }
                (true, Some(&[a, b, c])) => searched([a, b, c]),
                _ => panic!("{} is not legal", case.name),
            };
        assert_eq!(case.expected.trim_end(), u8::from(answer).to_string(), "{}", case.name);
    }
}
