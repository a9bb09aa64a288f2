//! `bench.sh`.

use crate::{our, root, spoiled, stdout, Desk};
use predicates::str::contains;

#[test]
fn the_benchmark_prints_ratios_to_the_floor() {
    let text =
        stdout(&Desk::new("bench").script("bench.sh", "12886 --rounds 3").assert().success());
    let row =
        |name| Vec::from_iter(text.lines().find(|l| l.contains(name)).unwrap().split_whitespace());
    assert_eq!(row("empty.rs")[2], "1.00");
    assert!(row("main.rs")[2].parse::<f64>().unwrap() > 0.0);
    assert!(row("bfs_12886.rs")[2].parse::<f64>().unwrap() > 0.0);
}

#[test]
fn the_benchmark_notices_a_wrong_answer() {
    let desk = Desk::new("wrong-bench");
    let solution = "boj-12886/src/main.rs";
    desk.write(
        &format!("copy/{solution}"),
        spoiled(solution, "(units / 3).is_power_of_two()", "true"),
    );
    desk.write("copy/scripts/bench.sh", our("scripts/bench.sh"));
    for rest in ["scripts/judge", "testdata", "boj-12886/examples", "boj-14226", "swea-2382"] {
        std::os::unix::fs::symlink(root().join(rest), desk.0.join("copy").join(rest)).unwrap();
    }
    let mut command = assert_cmd::Command::new("sh");
    command.args(["copy/scripts/bench.sh", "12886", "--rounds", "1"]).current_dir(&desk.0);
    command.env("CARGO_TARGET_DIR", desk.own_target());
    command.assert().code(1).stdout(contains("give different answers"));
}
