//! Wrong solutions, each of which must fail the case that is meant to catch it.

#[path = "../../testdata/support/mod.rs"]
mod support;

use std::collections::VecDeque;
use Mistake::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    OnlyChecksTheSum,
    WantsAPowerOfTwoWithoutTheGcd,
    NeedsAtLeastOneMove,
    TwoEqualPilesAreEnough,
    NeverDoubles(usize),
    AlwaysMovesSmallestAndLargest,
    SkipsPilesOver(u64),
    MovesAtMost(usize),
    /// An array indexed by pile overflows.
    TableSide(u64),
    /// A queue overflows, or a 3-D table runs out of memory.
    StatesAtMost(usize),
    /// A depth-first search overflows the stack.
    RecursionAtMost(usize),
}

const CAUGHT_BY: &[(Mistake, &str)] = &[
    (OnlyChecksTheSum, "sum-divisible-but-stuck"),
    (WantsAPowerOfTwoWithoutTheGcd, "odd-common-factor"),
    (WantsAPowerOfTwoWithoutTheGcd, "common-factor-hides-sum"),
    (NeedsAtLeastOneMove, "smallest"),
    (TwoEqualPilesAreEnough, "two-equal-is-not-enough"),
    (NeverDoubles(0), "move-a-b"),
    (NeverDoubles(1), "move-b-c"),
    (NeverDoubles(2), "move-c-a"),
    (AlwaysMovesSmallestAndLargest, "greedy-fails"),
    (SkipsPilesOver(900), "way-passes-900"),
    (MovesAtMost(11), "longest-way"),
    (TableSide(1001), "pile-reaches-1494"),
    (StatesAtMost(900_000), "most-states"),
    (RecursionAtMost(100_000), "pile-reaches-1494"),
];

/// A search over unsorted piles that is right unless it is given a mistake.
fn solve(start: [u64; 3], mistake: Option<Mistake>) -> Option<bool> {
    let is = |kind| mistake == Some(kind);
    let sum: u64 = start.iter().sum();
    if sum % 3 != 0 || is(OnlyChecksTheSum) {
        return Some(sum % 3 == 0);
    }
    if is(WantsAPowerOfTwoWithoutTheGcd) {
        return Some((sum / 3).is_power_of_two());
    }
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
