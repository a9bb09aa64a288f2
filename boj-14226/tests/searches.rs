//! The fast method against searches that share no code with it.

#[path = "../../testdata/support/mod.rs"]
mod support;
#[allow(dead_code)]
#[path = "../examples/bfs_14226.rs"]
mod textbook;

#[allow(dead_code)]
mod solution {
    include!("../src/main.rs");

    pub fn answer(target: u64) -> u64 {
        fewest_seconds(target, &mut BTreeMap::new())
    }

    pub fn lower_bound(target: u64) -> u64 {
        at_least_seconds(target)
    }
}

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use support::{case_files, random::Random, text, tools::assert_answer};

fn bfs(target: u64) -> u64 {
    textbook::fewest_seconds(target as usize) as u64
}

fn stored(name: &str) -> usize {
    let input = std::fs::read_to_string(format!("../testdata/boj-14226/{name}.in")).unwrap();
    input.trim().parse().unwrap()
}

/// Dijkstra from 1 to every screen up to `limit`: a delete takes 1, and multiplying by k takes k.
fn forwards(limit: usize, largest_factor: usize) -> Vec<u64> {
    let mut seconds = vec![u64::MAX; limit + 1];
    let mut queue = BinaryHeap::from([Reverse((0, 1))]);
    seconds[1] = 0;
    while let Some(Reverse((time, screen))) = queue.pop() {
        let factors = 2..=largest_factor.min(limit / screen);
        let multiplied = factors.map(|k| (time + k as u64, screen * k));
        for (time, next) in multiplied.chain([(time + 1, screen - 1)]) {
            if next > 0 && time < seconds[next] {
                seconds[next] = time;
                queue.push(Reverse((time, next)));
            }
        }
    }
    seconds
}

/// Dijkstra from `target` back to 1, over every run shorter than 100 seconds.
fn backwards(target: u64) -> u64 {
    let (mut queue, mut done) = (BinaryHeap::from([Reverse((0, target))]), HashSet::new());
    loop {
        let Reverse((time, screen)) = queue.pop().unwrap();
        assert!(time < 100);
        if screen == 1 {
            return time;
        }
        if done.insert(screen) {
            queue.push(Reverse((time + 1, screen + 1)));
            let factors = (2..100 - time).filter(|k| screen % k == 0);
            queue.extend(factors.map(|k| Reverse((time + k, screen / k))));
        }
    }
}

#[test]
fn every_legal_input_matches_the_bfs() {
    for target in 2..=1000 {
        assert_answer(target, bfs(target), solution::answer(target));
    }
}

#[test]
fn every_input_to_30_000_matches_a_forward_search() {
    for (target, &seconds) in (1..=30_000).zip(&forwards(60_000, usize::MAX)[1..]) {
        assert_answer(target, seconds, solution::answer(target));
        assert!(solution::lower_bound(target) <= seconds, "the bound at S = {target}");
    }
}

#[test]
fn inputs_to_a_billion_match_a_backward_search() {
    let mut random = Random(14226);
    for digits in (6..=9).cycle().take(24) {
        let target = random.number(1..=10u64.pow(digits));
        assert_answer(target, backwards(target), solution::answer(target));
    }
}

#[test]
fn the_extreme_cases_are_the_extremes() {
    let seconds = &forwards(2000, usize::MAX)[..=1000];
    assert_eq!((seconds[1..].iter().max(), seconds[stored("longest-run")]), (Some(&24), 24));
    assert_eq!(seconds.iter().position(|&time| time == 24), Some(stored("longest-run-smallest")));
    let largest = |fits: fn(&usize) -> bool| (2..=1000).rfind(fits).unwrap();
    assert_eq!(largest(|n| n % 2 == 1), stored("largest-odd"));
    assert_eq!(largest(|&n| (2..n).all(|k| n % k != 0)), stored("largest-prime"));
}

/// A factor of 4 or 6 is no quicker than its primes one after another.
#[test]
fn small_sets_of_factors_first_fail_where_the_readme_says() {
    let best = forwards(250_000, usize::MAX);
    let first_failure =
        |largest| forwards(250_000, largest).iter().zip(&best).position(|(a, b)| a != b);
    assert_eq!((first_failure(5), first_failure(7)), (Some(217), Some(120_241)));
}

#[test]
fn stored_cases_are_legal_and_their_answers_come_from_a_search() {
    for case in case_files::in_tree("../testdata/boj-14226".as_ref()).unwrap() {
        let searched =
            match (case.name.contains('/'), text::numbers(&text::tidy(&case.input)).as_deref()) {
                _ if case.expects_error => continue,
                (false, Some(&[target @ 2..=1000])) => bfs(target),
                (true, Some(&[target])) => backwards(target),
                _ => panic!("{} is not legal", case.name),
            };
        assert_eq!(case.expected.trim_end(), searched.to_string(), "{}", case.name);
    }
}
