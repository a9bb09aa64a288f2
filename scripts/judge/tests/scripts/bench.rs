//! `bench.sh`.

use crate::{stdout, with_bug, TestDir};
use predicates::str::contains;

#[test]
fn the_benchmark_prints_ratios_to_the_floor() {
    let text =
        stdout(&TestDir::new("bench").script("bench.sh", "12886 --rounds 3").assert().success());
    let row =
        |name| Vec::from_iter(text.lines().find(|l| l.contains(name)).unwrap().split_whitespace());
    let figure = |name, column: usize| row(name)[column].parse::<f64>().unwrap();
    let floor_ms = figure("empty.rs", 1);
    for name in ["main.rs", "bfs_12886.rs"] {
        let ratio = figure(name, 1) / floor_ms;
        assert!((figure(name, 2) / ratio - 1.0).abs() < 0.05, "{text}"); // Each figure is rounded.
    }
}

#[test]
fn the_benchmark_notices_a_wrong_answer() {
    let dir = TestDir::new("wrong-bench");
    let solution = "boj-12886/src/main.rs";
    dir.copy_checkout()
        .write(solution, with_bug(solution, "(units / 3).is_power_of_two()", "true"));
    let run = dir.shell("CARGO_TARGET_DIR=target scripts/bench.sh 12886 --rounds 1");
    run.code(1).stdout(contains("give different answers"));
}
