//! `--explain`: shows how the textbook method reaches its answer.

use crate::support::simulate_2382::{self, is_poison, merge_by_sort, Case, Colony};
use crate::support::{bfs_12886, bfs_14226, text};
use crate::{problem::Problem, Result};
use std::collections::BTreeMap;

/// `input` is valid, and `answer` is what the fast solution printed for it.
pub fn print(problem: Problem, input: &[u8], answer: &str) -> Result<()> {
    match (problem, text::numbers(input).as_deref()) {
        (Problem::Microbes, _) => {
            let cases = simulate_2382::parse(&text::tidy(input))?;
            for ((number, case), answer) in (1..).zip(&cases).zip(answer.lines()) {
                microbes(number, case, answer);
            }
        }
        (Problem::Emoticon, Some(&[target @ 1..=1000])) => emoticon(target as usize),
        (Problem::Stones, Some(&[a @ 1..=500, b @ 1..=500, c @ 1..=500])) => {
            stones([a, b, c].map(|pile| pile as usize))
        }
        _ => say!(
            "This is too large to show: it is past the judge's limits.\nAnswer: {}",
            answer.trim_end()
        ),
    }
    Ok(())
}

fn emoticon(target: usize) {
    let run = bfs_14226::shortest_run(target);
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

fn stones(start: bfs_12886::Piles) {
    let show = |[a, b, c]: bfs_12886::Piles| format!("{a} {b} {c}");
    let sum: usize = start.iter().sum();
    say!("start: {}", show(start));
    let way = match bfs_12886::shortest_way(start) {
        Some(way) => way,
        None if sum % 3 != 0 => {
            return say!(
                "No moves work: they keep the sum, {sum}, and 3 does not divide it.\nAnswer: 0"
            )
        }
        None => {
            return say!("No moves work: the search tried every position they reach.\nAnswer: 0")
        }
    };
    for (number, step) in (1..).zip(way.windows(2)) {
        let [a, b, c] = step[0];
        let is_the_move = |&(x, y, rest): &(usize, usize, usize)| {
            bfs_12886::sorted([2 * x, y - x, rest]) == step[1]
        };
        if let Some((x, y, _)) = [(a, b, c), (a, c, b), (b, c, a)].into_iter().find(is_the_move) {
            say!(
                "move {number}: {x} and {y} become {} and {}, giving {}",
                2 * x,
                y - x,
                show(step[1])
            );
        }
    }
    say!("Answer: 1");
}

fn microbes(number: usize, case: &Case, answer: &str) {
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
    let (mut events, mut arrivals) = (String::new(), BTreeMap::<_, Vec<String>>::new());
    for colony in colonies.iter_mut() {
        let before = label(colony);
        *colony = colony.moved(side);
        if is_poison(colony.cell, side) {
            let fate = if colony.count == 0 { "0 and dies".into() } else { label(colony) };
            events += &format!("\n  {:?}: {before} halves to {fate}", colony.cell);
        }
        arrivals.entry(colony.cell).or_default().push(label(colony));
    }
    colonies.retain(|colony| colony.count > 0);
    *colonies = merge_by_sort(std::mem::take(colonies), side);
    for colony in colonies.iter().filter(|colony| arrivals[&colony.cell].len() > 1) {
        let parts = arrivals[&colony.cell].join(" + ");
        events += &format!("\n  {:?}: {parts} merge into {}", colony.cell, label(colony));
    }
    events
}

/// ASCII arrows, because Korean terminals draw the Unicode ones two columns wide.
fn label(colony: &Colony) -> String {
    format!("{}{}", colony.count, ["^", "v", "<", ">"][colony.direction - 1])
}

fn draw(colonies: &[Colony], side: usize) {
    let labels = BTreeMap::from_iter(colonies.iter().map(|colony| (colony.cell, label(colony))));
    let width = labels.values().map(String::len).max().unwrap_or(0).max(2) + 1;
    say!("    {}", String::from_iter((0..side).map(|column| format!("{column:width$}"))));
    for row in 0..side {
        let cell = |column| {
            let ground = if is_poison((row, column), side) { "#" } else { "." };
            format!("{:>width$}", labels.get(&(row, column)).map_or(ground, String::as_str))
        };
        say!("{row:4}{}", String::from_iter((0..side).map(cell)));
    }
}
