//! Wrong solutions, each of which must fail the case that is meant to catch it.

#[path = "../cases/mod.rs"]
mod cases;
#[path = "../../testdata/support/mod.rs"]
mod support;

use cases::textbook::{is_poison, parse, Case, Colony, DOWN, LEFT, RIGHT, UP};
use std::collections::BTreeMap;
use Mistake::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    OneHourShort,
    OneHourLong,
    HoursModuloThePeriod,
    StopsAtOneColony,
    CrashesWithNoColonies,
    SwapsRowAndColumn,
    RoundsUp,
    OneNeverDies,
    HalvesAgainOnLeaving,
    HalvesThePartsApart,
    NeverTurnsFrom(usize),
    RemovalSkipsTheNext,
    FirstArrivalWins,
    LastArrivalWins,
    ComparesWithTheRunningSum,
    ComparesStartingCounts,
    ComparesCountsBeforeMerges,
    ComparesCountsBeforeHalving,
    DropsTheFourthArrival,
    IndexZeroMeansEmpty,
    OneMergeAnHour,
    MergesSwappers,
    MergesWithTheUnmoved,
    NeverClearsTheGrid,
    CellKeyIsRowTimesTen,
    SixteenBitCounts,
    KeepsColoniesBetweenCases,
}

const CAUGHT_BY: &[(Mistake, &str)] = &[
    (OneHourShort, "ends-on-wall"),
    (OneHourLong, "stops-beside-wall"),
    (HoursModuloThePeriod, "thousand-hours"),
    (StopsAtOneColony, "last-survivor-goes-on"),
    (CrashesWithNoColonies, "all-die"),
    (SwapsRowAndColumn, "ends-on-wall"),
    (RoundsUp, "odd-count-rounds-down"),
    (OneNeverDies, "colony-of-one-dies"),
    (HalvesAgainOnLeaving, "leaves-wall"),
    (HalvesThePartsApart, "merge-then-halve"),
    (NeverTurnsFrom(UP), "turns-at-each-wall"),
    (NeverTurnsFrom(DOWN), "turns-at-each-wall"),
    (NeverTurnsFrom(LEFT), "turns-at-each-wall"),
    (NeverTurnsFrom(RIGHT), "turns-at-each-wall"),
    (RemovalSkipsTheNext, "neighbours-die-together"),
    (FirstArrivalWins, "larger-keeps-direction"),
    (LastArrivalWins, "larger-keeps-direction"),
    (ComparesWithTheRunningSum, "three-way-merge"),
    (ComparesStartingCounts, "merged-count-decides"),
    (ComparesCountsBeforeMerges, "merged-count-decides"),
    (ComparesCountsBeforeHalving, "halved-count-decides"),
    (DropsTheFourthArrival, "four-way-merge"),
    (IndexZeroMeansEmpty, "first-colony-merges"),
    (OneMergeAnHour, "two-merges-in-one-hour"),
    (MergesSwappers, "swap-is-no-merge"),
    (MergesWithTheUnmoved, "following-is-no-merge"),
    (NeverClearsTheGrid, "same-cell-other-hour"),
    (CellKeyIsRowTimesTen, "two-digit-cells"),
    (SixteenBitCounts, "count-over-16-bits"),
    (KeepsColoniesBetweenCases, "cases-start-afresh"),
];

/// A colony, and the count that the mistaken program compares in a merge.
type Ranked = (Colony, u64);

struct Move {
    old: Colony,
    new: Colony,
    rank: u64,
}

fn moves(colonies: &[Ranked], side: usize, mistake: Option<Mistake>) -> Vec<Move> {
    let is = |kind| mistake == Some(kind);
    let (mut moves, mut skip) = (Vec::new(), false);
    for &(old, rank) in colonies {
        let stuck = is_poison(old.cell, side)
            && is(NeverTurnsFrom([DOWN, UP, RIGHT, LEFT][old.direction - 1]));
        let mut new = if std::mem::take(&mut skip) || stuck { old } else { old.moved(side) };
        let halved = new.count < old.count;
        new.count = match mistake {
            Some(RoundsUp) if halved => old.count - new.count,
            Some(OneNeverDies) => new.count.max(1),
            Some(HalvesAgainOnLeaving) if is_poison(old.cell, side) => new.count / 2,
            _ => new.count,
        };
        let rank = match mistake {
            Some(ComparesStartingCounts | ComparesCountsBeforeHalving) => rank,
            Some(ComparesCountsBeforeMerges) => rank >> u32::from(halved),
            _ => new.count,
        };
        skip = new.count == 0 && is(RemovalSkipsTheNext);
        moves.extend((new.count > 0).then_some(Move { old, new, rank }));
    }
    moves
}

/// Sends each colony to whichever other one last stood on its new cell, as a stale grid would.
fn follow_trails(moves: &mut [Move], trails: &mut BTreeMap<(usize, usize), usize>) {
    for i in 0..moves.len() {
        let earlier = trails.insert(moves[i].new.cell, moves[i].new.index);
        if let Some(other) = moves.iter().find(|other| Some(other.new.index) == earlier) {
            moves[i].new.cell = other.new.cell;
        }
    }
}

fn merged(moves: &[Move], mistake: Option<Mistake>) -> Vec<Ranked> {
    let is = |kind| mistake == Some(kind);
    let mut cells: BTreeMap<_, Vec<Ranked>> = BTreeMap::new();
    for (i, &Move { old, new, rank }) in moves.iter().enumerate() {
        let swapper = moves[..i].iter().find(|m| (m.old.cell, m.new.cell) == (new.cell, old.cell));
        let unmoved = moves[i + 1..].iter().find(|m| m.old.cell == new.cell);
        let key = match (mistake, swapper, unmoved) {
            (Some(MergesSwappers), Some(other), _) => other.new.cell,
            (Some(MergesWithTheUnmoved), _, Some(other)) => other.new.cell,
            (Some(CellKeyIsRowTimesTen), ..) => (10 * new.cell.0 + new.cell.1, 0),
            (Some(IndexZeroMeansEmpty), ..) if new.index == 0 => (0, 0),
            _ => new.cell,
        };
        cells.entry(key).or_default().push((new, rank));
    }
    let mut colonies = Vec::new();
    let mut has_merged = false;
    for mut arrivals in cells.into_values() {
        if is(OneMergeAnHour) && has_merged {
            colonies.append(&mut arrivals);
            continue;
        }
        has_merged |= arrivals.len() > 1;
        arrivals.truncate(if is(DropsTheFourthArrival) { 3 } else { usize::MAX });
        let (mut winner, mut sum) = (arrivals[0], 0);
        for &arrival in &arrivals {
            let wins = match mistake {
                Some(FirstArrivalWins) => false,
                Some(LastArrivalWins) => true,
                Some(ComparesWithTheRunningSum) => arrival.1 > sum,
                _ => arrival.1 > winner.1,
            };
            winner = if wins { arrival } else { winner };
            sum += arrival.0.count;
        }
        if is(HalvesThePartsApart) {
            let direction = winner.0.direction;
            colonies.extend(arrivals.iter().map(|&(part, _)| (Colony { direction, ..part }, sum)));
            continue;
        }
        let count = if is(SixteenBitCounts) { sum % 65_536 } else { sum };
        let regained = is(ComparesCountsBeforeHalving) && count > winner.0.count;
        colonies.push((Colony { count, ..winner.0 }, if regained { count } else { winner.1 }));
    }
    colonies.sort_by_key(|(colony, _)| colony.index);
    colonies
}

/// An hourly simulation that is right unless it is given a mistake.
fn solve(cases: &[Case], mistake: Option<Mistake>) -> Option<String> {
    let is = |kind| mistake == Some(kind);
    let (mut colonies, mut output) = (Vec::<Ranked>::new(), String::new());
    for (number, case) in (1..).zip(cases) {
        let is_inside = |(row, column): (usize, usize)| row.max(column) < case.side - 1;
        colonies.retain(|(colony, _)| is(KeepsColoniesBetweenCases) && is_inside(colony.cell));
        for &colony in &case.colonies {
            let (row, column) = colony.cell;
            let cell = if is(SwapsRowAndColumn) { (column, row) } else { (row, column) };
            colonies.push((Colony { cell, ..colony }, colony.count));
        }
        let hours = match mistake {
            Some(OneHourShort) => case.hours - 1,
            Some(OneHourLong) => case.hours + 1,
            Some(HoursModuloThePeriod) => case.hours % (2 * case.side as u64 - 2),
            _ => case.hours,
        };
        let mut trails = BTreeMap::new();
        for _ in 0..hours {
            let mut moves = moves(&colonies, case.side, mistake);
            match (mistake, colonies.len()) {
                (Some(CrashesWithNoColonies), 0) => return None,
                (Some(StopsAtOneColony), 1) => break,
                (Some(NeverClearsTheGrid), _) => follow_trails(&mut moves, &mut trails),
                _ => {}
            }
            colonies = merged(&moves, mistake);
        }
        let total: u64 = colonies.iter().map(|(colony, _)| colony.count).sum();
        output += &format!("#{number} {total}\n");
    }
    Some(output)
}

#[test]
fn each_mistake_fails_its_case() {
    support::mistakes::assert_caught("swea-2382", CAUGHT_BY, |input, mistake| {
        solve(&parse(input).unwrap(), mistake)
    });
}
