//! BOJ 14226, Emoticon.

#[allow(dead_code)]
#[path = "../../../../boj-14226/examples/bfs_14226.rs"]
mod textbook;

use super::{search, too_large_to_show, Benchmark, Reference};
use crate::{support::text, Result};

pub static REFERENCE: Reference = Reference {
    name: "boj-14226",
    solve,
    inputs: |_| Box::new((2..=1000).map(|target| format!("{target}\n"))),
    rounds: 999,
    describe: |rounds, _| format!("every S from 2 to {}", rounds + 1),
    heavy_case: None,
    batches: None,
    explain,
    benchmarks,
};

fn solve(input: &str) -> Result<String> {
    match text::numbers(input).as_deref() {
        Some(&[s @ 2..=1000]) => Ok(format!("{}\n", textbook::fewest_seconds(s as usize))),
        _ => Err("the input must be one number S, from 2 to 1000".into()),
    }
}

fn explain(input: &str, answer: &str) -> Result<()> {
    match text::numbers(input).as_deref() {
        Some(&[target @ 1..=1000]) => show_operations(target as usize),
        _ => too_large_to_show(answer),
    }
    Ok(())
}

fn show_operations(target: usize) {
    let fits = |&(screen, _): &(usize, usize)| screen <= target;
    let steps = |state| textbook::operations(state).into_iter().filter(fits).collect();
    let run = search::shortest((1, 0), steps, |(screen, _)| screen == target).unwrap_or_default();
    say!("second  operation  screen  clipboard");
    for (second, &(screen, clipboard)) in run.iter().enumerate() {
        let operation = match run[second.saturating_sub(1)].0 {
            _ if second == 0 => "start",
            before if screen > before => "paste",
            before if screen < before => "delete",
            _ => "copy",
        };
        say!("{second:6}  {operation:9}  {screen:6}  {clipboard:9}");
    }
    say!("Answer: {}", run.len() - 1);
}

fn benchmarks() -> Vec<Benchmark> {
    const CONTENDERS: &[&str] = &[
        "scripts/judge/baselines/empty.rs",
        "boj-14226/src/main.rs",
        "boj-14226/examples/bfs_14226.rs",
    ];
    vec![
        Benchmark { title: "S = 977", input: "977\n".into(), contenders: CONTENDERS },
        Benchmark { title: "S = 10^9", input: "1000000000\n".into(), contenders: &CONTENDERS[..2] },
    ]
}
