//! Wrong solutions, each of which must fail the case that is meant to catch it.

#[path = "../../testdata/support/mod.rs"]
mod support;

use std::collections::VecDeque;
use Mistake::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    OnlyChecksTheSum,
    RoundsAThirdDown,
    WantsAPowerOfTwoWithoutTheGcd,
    GcdLeavesOut(usize),
    NeedsAtLeastOneMove,
    TwoEqualPilesAreEnough,
    NeverDoubles(usize),
    AlwaysMovesSmallestAndLargest,
    SkipsPilesOver(u64),
    MovesAtMost(usize),
    /// An array indexed by pile overflows.
    TableSide(u64),
    /// A queue overflows.
    StatesAtMost(usize),
    NoSumCheckAndStatesAtMost(usize),
    /// A depth-first search overflows the stack.
    RecursionAtMost(usize),
}

const CAUGHT_BY: &[(Mistake, &str)] = &[
    (OnlyChecksTheSum, "sum-divisible-but-stuck"),
    (RoundsAThirdDown, "sum-leaves-two"),
    (WantsAPowerOfTwoWithoutTheGcd, "odd-common-factor"),
    (WantsAPowerOfTwoWithoutTheGcd, "common-factor-hides-sum"),
    (GcdLeavesOut(2), "starts-with-a-pair"),
    (GcdLeavesOut(0), "ends-with-a-pair"),
    (NeedsAtLeastOneMove, "smallest"),
    (NeedsAtLeastOneMove, "largest"),
    (TwoEqualPilesAreEnough, "two-equal-is-not-enough"),
    (NeverDoubles(0), "move-a-b"),
    (NeverDoubles(0), "move-a-c"),
    (NeverDoubles(1), "move-b-a"),
    (NeverDoubles(1), "move-b-c"),
    (NeverDoubles(2), "move-c-a"),
    (NeverDoubles(2), "move-c-b"),
    (AlwaysMovesSmallestAndLargest, "greedy-fails"),
    (SkipsPilesOver(929), "way-passes-900"),
    (MovesAtMost(13), "longest-way"),
    (TableSide(500), "lopsided-yes"),
    (TableSide(500), "lopsided-no"),
    (TableSide(500), "largest-pile-yes"),
    (TableSide(1494), "pile-reaches-1494"),
    (RecursionAtMost(100_000), "pile-reaches-1494"),
    (StatesAtMost(900_000), "most-states"),
    (NoSumCheckAndStatesAtMost(1_000_000), "most-states-indivisible"),
];

fn gcd(piles: &[u64]) -> u64 {
    (1..=piles[0]).rfind(|g| piles.iter().all(|pile| pile % g == 0)).unwrap()
}

/// The mistakes that take a wrong shortcut, and the search for the rest.
fn solve(start: [u64; 3], mistake: Option<Mistake>) -> Option<bool> {
    let sum: u64 = start.iter().sum();
    match mistake {
        Some(RoundsAThirdDown) => Some((sum / gcd(&start) / 3).is_power_of_two()),
        Some(NoSumCheckAndStatesAtMost(limit)) => search(start, Some(StatesAtMost(limit))),
        _ if sum % 3 != 0 => Some(false),
        Some(OnlyChecksTheSum) => Some(true),
        Some(WantsAPowerOfTwoWithoutTheGcd) => Some((sum / 3).is_power_of_two()),
        Some(GcdLeavesOut(pile)) => {
            let gcd = gcd(&[start[(pile + 1) % 3], start[(pile + 2) % 3]]);
            Some(sum / 3 % gcd == 0 && (sum / 3 / gcd).is_power_of_two())
        }
        _ => search(start, mistake),
    }
}

/// A search over unsorted piles that is right unless it is given a mistake.
fn search(start: [u64; 3], mistake: Option<Mistake>) -> Option<bool> {
    let is = |kind| mistake == Some(kind);
    let (mut queue, mut seen) = (VecDeque::from([(start, 0)]), vec![[false; 1501]; 1501]);
    let mut states = 0;
    let depth_first = matches!(mistake, Some(RecursionAtMost(_)));
    let take = if depth_first { VecDeque::pop_back } else { VecDeque::pop_front };
    while let Some((piles @ [a, b, c], moves)) = take(&mut queue) {
        let (smallest, largest) = (a.min(b).min(c), a.max(b).max(c));
        if std::mem::replace(&mut seen[a as usize][b as usize], true) {
            continue;
        }
        states += 1;
        match mistake {
            Some(SkipsPilesOver(limit)) if largest > limit => continue,
            Some(MovesAtMost(limit)) if moves > limit => continue,
            Some(TableSide(side)) if largest >= side => return None,
            Some(StatesAtMost(limit)) if states > limit => return None,
            Some(RecursionAtMost(limit)) if moves > limit => return None,
            Some(NeedsAtLeastOneMove) if moves == 0 => {}
            Some(TwoEqualPilesAreEnough) if a == b => return Some(true),
            _ if smallest == largest => return Some(true),
            _ => {}
        }
        for (x, y) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
            let skipped = is(NeverDoubles(x))
                || is(AlwaysMovesSmallestAndLargest) && (piles[x], piles[y]) != (smallest, largest);
            if piles[x] < piles[y] && !skipped {
                let mut next = piles;
                (next[x], next[y]) = (2 * piles[x], piles[y] - piles[x]);
                queue.push_back((next, moves + 1));
            }
        }
    }
    Some(false)
}

#[test]
fn each_mistake_fails_its_case() {
    support::mistakes::assert_caught("boj-12886", CAUGHT_BY, |input, mistake| {
        let piles = support::text::numbers(input).unwrap();
        Some(u8::from(solve(piles.try_into().unwrap(), mistake)?).to_string())
    });
}
