//! SWEA 2382, Microbe Isolation.

#[path = "../../../../swea-2382/cases/mod.rs"]
mod cases;

use super::{shrink::Shrinker, Batches, Benchmark, Fails, Reference};
use crate::{support::random::Random, Result};
use cases::colonies::{self, Shape};
use cases::textbook::{self, is_poison, merge_by_sort, Case, Colony, LEFT, RIGHT};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

pub static REFERENCE: Reference = Reference {
    name: "swea-2382",
    solve: |input| Ok(colonies::output(&colonies::legal(input)?)),
    inputs,
    rounds: 200,
    describe: |rounds, seed| {
        let cases: usize = (0..rounds).map(|round| batch_at(round).1).sum();
        format!("{cases} tie-free cases in {rounds} runs, with seed {seed}")
    },
    heavy_case: Some("full-size"),
    batches: Some(Batches { part, shrink }),
    explain,
    benchmarks,
};

/// The largest side, and the number of cases. The grids grow over 200 rounds, in ever shorter
/// batches. The last ten rounds are one case at every limit.
fn batch_at(round: usize) -> (usize, usize) {
    let step = round % 200;
    let side = 5 + step.pow(2) * 95 / (189 * 189);
    (side, if step < 190 { (1000 / side).min(50) } else { 1 })
}

fn inputs(mut random: Random) -> Box<dyn Iterator<Item = String>> {
    Box::new((0..).map(batch_at).map(move |(side, count)| {
        let case = |_| match count {
            1 => Shape::FULL_SIZE.tie_free(&mut random),
            _ => Shape::varied(&mut random, side).tie_free(&mut random),
        };
        let cases: Vec<_> = (0..count).map(case).collect();
        colonies::input(&cases)
    }))
}

fn part(input: &str, range: Range<usize>) -> String {
    let mut cases = textbook::parse(input).unwrap_or_default();
    cases.truncate(range.end);
    cases.retain(|case| colonies::broken_promises(case).is_empty());
    colonies::input(cases.get(range.start..).unwrap_or_default())
}

fn shrink(input: &str, fails: Fails) -> Result<()> {
    let mut is_kept = |cases: &Vec<Case>| {
        let input = colonies::input(cases);
        Ok(colonies::legal(&input).is_ok() && fails(&input)?)
    };
    let mut shrinker = Shrinker::new(textbook::parse(input).unwrap_or_default(), &mut is_kept);
    loop {
        let before = colonies::input(&shrinker.best);
        shrinker.drop_runs(|cases| cases)?;
        for i in 0..shrinker.best.len() {
            shrinker.lower(shrinker.best[i].hours, |cases, hours| cases[i].hours = hours)?;
            shrinker.drop_runs(|cases| &mut cases[i].colonies)?;
            for shift in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                while shrinker.keep(|cases| crop(&mut cases[i], shift))? {}
            }
        }
        // Counts come last: they take the most runs, and small ones soon tie.
        if colonies::input(&shrinker.best) == before {
            for i in 0..shrinker.best.len() {
                for j in 0..shrinker.best[i].colonies.len() {
                    let old = shrinker.best[i].colonies[j].count;
                    shrinker.lower(old, |cases, count| thin(&mut cases[i], j, count))?;
                }
            }
        }
        if colonies::input(&shrinker.best) == before {
            return Ok(());
        }
    }
}

/// Makes the side one shorter, and moves every colony up and left by the given amounts.
fn crop(case: &mut Case, (up, left): (usize, usize)) {
    case.side -= 1;
    for colony in &mut case.colonies {
        colony.cell = (colony.cell.0 - up, colony.cell.1 - left);
    }
}

/// Lowers one colony's count, and the larger ones by as much, so that close rivals stay close.
fn thin(case: &mut Case, colony: usize, count: u64) {
    let old = std::mem::replace(&mut case.colonies[colony].count, count);
    for larger in case.colonies.iter_mut().filter(|other| other.count > old) {
        larger.count -= old - count;
    }
}

fn explain(input: &str, answers: &str) -> Result<()> {
    for ((number, case), answer) in (1..).zip(&textbook::parse(input)?).zip(answers.lines()) {
        show_hours(number, case, answer);
    }
    Ok(())
}

fn show_hours(number: usize, case: &Case, answer: &str) {
    let Case { side, hours, .. } = *case;
    say!("Case {number}: N = {side}, M = {hours}, K = {}", case.colonies.len());
    let with_grids = side <= 20 && hours <= 100;
    if number > 50 || !with_grids && (case.colonies.len() > 30 || hours > 1000) {
        return say!("This is too large to show.\nAnswer: {answer}\n");
    }
    let mut colonies = case.colonies.clone();
    if with_grids {
        say!("hour 0");
        draw(&colonies, side);
    } else {
        say!("The grids are too large to show, so these are only the halvings and merges.");
    }
    for hour in 1..=hours {
        let events = pass_an_hour(&mut colonies, side);
        if with_grids || !events.is_empty() {
            say!("hour {hour}{events}");
        }
        if with_grids {
            draw(&colonies, side);
        }
        if colonies.is_empty() {
            break;
        }
    }
    say!("Answer: #{number} {}\n", colonies.iter().map(|colony| colony.count).sum::<u64>());
}

/// Moves and merges the colonies, and gives a line for each halving and merge.
fn pass_an_hour(colonies: &mut Vec<Colony>, side: usize) -> String {
    let mut events = String::new();
    let mut arrivals = BTreeMap::<_, Vec<Colony>>::new();
    for colony in colonies.iter_mut() {
        let before = label(colony);
        *colony = colony.moved(side);
        if is_poison(colony.cell, side) {
            let fate = if colony.count == 0 { "0 and dies".into() } else { label(colony) };
            events += &format!("\n  {:?}: {before} halves to {fate}", colony.cell);
        }
        arrivals.entry(colony.cell).or_default().push(*colony);
    }
    colonies.retain(|colony| colony.count > 0);
    *colonies = merge_by_sort(std::mem::take(colonies), side);
    for colony in colonies.iter().filter(|colony| arrivals[&colony.cell].len() > 1) {
        let arrived = &arrivals[&colony.cell];
        let parts = arrived.iter().map(label).collect::<Vec<_>>().join(" + ");
        events += &format!("\n  {:?}: {parts} merge into {}", colony.cell, label(colony));
        if arrived.iter().map(|part| part.count).collect::<BTreeSet<_>>().len() < arrived.len() {
            events += " (a tie, which is not legal on SWEA; here the first in the input wins one)";
        }
    }
    events
}

/// ASCII arrows, because Korean terminals draw the Unicode ones two columns wide.
fn label(colony: &Colony) -> String {
    format!("{}{}", colony.count, ["^", "v", "<", ">"][colony.direction - 1])
}

fn draw(colonies: &[Colony], side: usize) {
    let labels: BTreeMap<_, _> =
        colonies.iter().map(|colony| (colony.cell, label(colony))).collect();
    let width = labels.values().map(String::len).max().unwrap_or(0).max(2) + 1;
    say!("    {}", (0..side).map(|column| format!("{column:width$}")).collect::<String>());
    for row in 0..side {
        let cell = |column| {
            let ground = if is_poison((row, column), side) { "#" } else { "." };
            format!("{:>width$}", labels.get(&(row, column)).map_or(ground, String::as_str))
        };
        say!("{row:4}{}", (0..side).map(cell).collect::<String>());
    }
}

fn benchmarks() -> Vec<Benchmark> {
    const FLOOR: &str = "scripts/judge/baselines/floor.rs";
    const RUST: &str = "swea-2382/src/main.rs";
    const CPP: &str = "swea-2382/submit.cpp";
    const CPP_O0: &str = "swea-2382/submit.cpp -O0";
    const HOURLY: &str = "scripts/judge/baselines/hourly.rs";
    const EXAM: &str = "swea-2382/examples/simulate_2382.cpp";
    const SORT: &str = "swea-2382/examples/simulate_2382.rs sort";
    const MAP: &str = "swea-2382/examples/simulate_2382.rs map";
    const GRID: &str = "swea-2382/examples/simulate_2382.rs grid";

    let row = |title, cases, shape: Shape, make: fn(Shape, &mut Random) -> Case, contenders| {
        let random = &mut Random(2382);
        let cases: Vec<_> = (0..cases).map(|_| make(shape, random)).collect();
        Benchmark { title, input: colonies::input(&cases), contenders }
    };
    let full = Shape::FULL_SIZE;
    let tenfold = Shape::TENFOLD;
    let random = Shape::tie_free;
    let sideways = Shape { directions: &[LEFT, RIGHT], ..full };
    let packed = Shape { side: 34, area: (32, 32), ..full };
    let rows = Shape { colonies: 980, area: (10, 98), ..sideways };
    let endless = Shape { hours: 10u64.pow(18), ..full };
    let long_rows =
        Shape { colonies: 9980, area: (10, 998), directions: &[LEFT, RIGHT], ..tenfold };
    let quick = &[FLOOR, RUST, CPP, CPP_O0, HOURLY];
    let all = &[FLOOR, RUST, CPP, CPP_O0, HOURLY, EXAM, SORT, MAP, GRID];
    vec![
        row("50 cases at N = 100, M = K = 1000, random", 50, full, random, all),
        row("the same, M = 1", 50, Shape { hours: 1, ..full }, random, quick),
        row("the same, M = 10^18", 50, endless, random, &[FLOOR, RUST, SORT]),
        row("the same, left and right only", 50, sideways, random, quick),
        row("the same, packed into N = 34", 50, packed, random, quick),
        row("the same, ten full rows, left and right only", 50, rows, random, quick),
        row("the same, diamonds", 50, full, Shape::diamonds, quick),
        row("5 cases at N = 1000, M = K = 10000, random", 5, tenfold, random, quick),
        row("the same, ten full rows, left and right only", 5, long_rows, random, quick),
        row("the same, diamonds", 5, tenfold, Shape::diamonds, quick),
    ]
}
