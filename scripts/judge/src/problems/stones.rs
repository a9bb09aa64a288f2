//! BOJ 12886, Stone Groups.

#[allow(dead_code)]
#[path = "../../../../boj-12886/examples/bfs_12886.rs"]
mod textbook;

use super::{search, too_large_to_show, Benchmark, Reference};
use crate::{support::text, support::Random, Result};
use textbook::Piles;

pub static REFERENCE: Reference = Reference {
    name: "boj-12886",
    solve: |input| Ok(format!("{}\n", u8::from(textbook::can_equalise(legal(input)?)))),
    inputs,
    rounds: 1500,
    describe: |rounds, seed| format!("{rounds} triples, smallest sums first, with seed {seed}"),
    heavy_case: None,
    batches: None,
    explain,
    benchmarks,
};

fn legal(input: &str) -> Result<Piles> {
    match text::numbers(input).as_deref() {
        Some(&[a @ 1..=500, b @ 1..=500, c @ 1..=500]) => Ok([a, b, c].map(|pile| pile as usize)),
        _ => Err("the input must be three numbers, each from 1 to 500".into()),
    }
}

fn show([a, b, c]: Piles) -> String {
    format!("{a} {b} {c}")
}

fn inputs(mut random: Random) -> Box<dyn Iterator<Item = String>> {
    let with_sum = |sum| (1..sum).flat_map(move |a| (1..sum - a).map(move |b| [a, b, sum - a - b]));
    let large = (0..).map(move |round| large_piles(round, &mut random));
    Box::new((3..=18).flat_map(with_sum).chain(large).map(|piles| show(piles) + "\n"))
}

/// By turns: any piles, extreme ones, a sum that 3 divides, and (rare by chance) solvable ones.
fn large_piles(round: usize, random: &mut Random) -> Piles {
    let mut piles = [0; 3].map(|_| random.size(1..=500));
    match round % 4 {
        0 => {}
        1 => piles = piles.map(|_| random.pick(&[1, 2, 3, 4, 250, 497, 498, 499, 500])),
        2 => piles[2] = 3 * random.size(1..=166) + 2 - (piles[0] + piles[1] + 2) % 3,
        _ => {
            // Undo moves from equal piles, and keep the last position within the limits.
            let mut walk = [random.size(1..=15) << random.size(3..=5); 3];
            for _ in 0..60 {
                let x = random.size(0..=2);
                let y = random.size(0..=2);
                if x != y && walk[x] % 2 == 0 {
                    (walk[x], walk[y]) = (walk[x] / 2, walk[y] + walk[x] / 2);
                }
                piles = if walk.iter().all(|&pile| pile <= 500) { walk } else { piles };
            }
        }
    }
    piles
}

fn explain(input: &str, answer: &str) -> Result<()> {
    match legal(input) {
        Ok(start) => show_moves(start),
        Err(_) => too_large_to_show(answer),
    }
    Ok(())
}

fn show_moves(start: Piles) {
    say!("start: {}", show(start));
    let way = match search::shortest(textbook::sorted(start), textbook::moves, |[a, _, c]| a == c) {
        Ok(way) => way,
        Err(reached) => return show_why_not(start, &reached),
    };
    for (number, step) in (1..).zip(way.windows(2)) {
        let [a, b, c] = step[0];
        let after = show(step[1]);
        let is_the_move = |&[x, y, rest]: &Piles| textbook::sorted([2 * x, y - x, rest]) == step[1];
        if let Some([x, y, _]) = [[a, b, c], [a, c, b], [b, c, a]].into_iter().find(is_the_move) {
            say!("move {number}: {x} and {y} become {} and {}, giving {after}", 2 * x, y - x);
        }
    }
    say!("Answer: 1");
}

fn show_why_not(start: Piles, reached: &[Piles]) {
    let sum: usize = start.iter().sum();
    if sum % 3 != 0 {
        say!("No moves work: they keep the sum, {sum}, and 3 does not divide it.");
    } else {
        let gcd = (1..=start[0]).rfind(|g| start.iter().all(|pile| pile % g == 0)).unwrap_or(1);
        let third = sum / 3;
        say!("No moves work: a move keeps the gcd, {gcd}, or doubles it. Equal piles would have");
        say!("a gcd of {sum} / 3 = {third}, and that is not {gcd} times a power of two.");
    }
    let largest = reached.iter().map(|piles| piles[2]).max().unwrap_or(0);
    say!("Positions that moves reach, the start included and order aside: {}", reached.len());
    say!("Largest pile among them: {largest}");
    say!("Answer: 0");
}

fn benchmarks() -> Vec<Benchmark> {
    let contenders = &[
        "scripts/judge/baselines/empty.rs",
        "boj-12886/src/main.rs",
        "boj-12886/examples/bfs_12886.rs",
    ];
    vec![Benchmark { title: "498 499 500", input: "498 499 500\n".into(), contenders }]
}
