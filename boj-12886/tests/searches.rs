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

use std::collections::HashSet;
use support::{pairs, random::Random, text};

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
                assert!(solution::answer([a, b, c]) == expected, "{a} {b} {c}");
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
        assert_eq!(textbook::can_equalise(piles), fast, "{piles:?}");
    }
}

#[test]
fn huge_multiples_of_small_piles_match_a_forward_search() {
    let mut random = Random(2);
    for _ in 0..3000 {
        let unit = random.number(1..=10u64.pow(18) / 20);
        let piles = [0; 3].map(|_| unit * random.number(1..=20));
        assert_eq!(solution::answer(piles), forwards(piles), "{piles:?}");
    }
}

#[test]
fn huge_piles_found_by_walking_back_from_a_goal_are_solvable() {
    let mut random = Random(3);
    for _ in 0..300 {
        let mut piles = [random.number(1..=15) << 54; 3];
        for _ in 0..400 {
            piles = random.pick(&Vec::from_iter(before(piles)));
            assert!(solution::answer(piles), "{piles:?}");
            if piles.iter().all(|pile| pile % 2 == 1) {
                break;
            }
        }
    }
}

#[test]
fn stored_cases_are_legal_and_their_answers_come_from_a_search() {
    for case in pairs::in_tree("../testdata/boj-12886".as_ref()).unwrap() {
        let searched =
            match (case.name.contains('/'), text::numbers(&text::tidy(&case.input)).as_deref()) {
                _ if case.refusal => continue,
                (false, Some(&[a @ 1..=500, b @ 1..=500, c @ 1..=500])) => {
                    textbook::can_equalise([a, b, c].map(|pile| pile as usize))
                }
                (true, Some(&[a, b, c])) => forwards([a, b, c]),
                _ => panic!("{} is not legal", case.name),
            };
        assert_eq!(case.expected.trim_end(), u8::from(searched).to_string(), "{}", case.name);
    }
}
