//! Wrong solutions, each of which must fail the case that is meant to catch it.

#[path = "../../testdata/support/mod.rs"]
mod support;
#[allow(dead_code)]
#[path = "../examples/bfs_14226.rs"]
mod textbook;

use std::collections::{HashSet, VecDeque};
use Mistake::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    StartsWithAFullClipboard,
    CopyAppends,
    PasteEmptiesClipboard,
    DeleteShrinksClipboard,
    DeletesOnlyAtTheEnd,
    DeletesAtMost(usize),
    PastesPerCopyAtMost(usize),
    MarksTheScreenAlone,
    ScreenBelow(usize),
    ClipboardBelow(usize),
    SecondsBelow(usize),
    /// A table by screen alone, filled upwards, that sees one delete from the next screen only.
    FillsOneTableUpwards,
}

const CAUGHT_BY: &[(Mistake, &str)] = &[
    (StartsWithAFullClipboard, "sample-1"),
    (StartsWithAFullClipboard, "sample-2"),
    (StartsWithAFullClipboard, "sample-3"),
    (StartsWithAFullClipboard, "sample-4"),
    (CopyAppends, "copy-overwrites"),
    (PasteEmptiesClipboard, "pastes-twice"),
    (DeleteShrinksClipboard, "delete-keeps-clipboard"),
    (DeletesOnlyAtTheEnd, "copy-after-delete"),
    (DeletesAtMost(0), "needs-delete"),
    (DeletesAtMost(1), "two-deletes"),
    (DeletesAtMost(2), "three-deletes"),
    (DeletesAtMost(3), "four-deletes"),
    (FillsOneTableUpwards, "delete-early-and-late"),
    (FillsOneTableUpwards, "delete-mid-run"),
    (FillsOneTableUpwards, "delete-mid-run-odd"),
    (PastesPerCopyAtMost(1), "triples-twice"),
    (PastesPerCopyAtMost(1), "power-of-three"),
    (PastesPerCopyAtMost(3), "four-pastes"),
    (PastesPerCopyAtMost(5), "six-pastes"),
    (PastesPerCopyAtMost(5), "six-pastes-late"),
    (MarksTheScreenAlone, "same-screen-new-clipboard"),
    (MarksTheScreenAlone, "same-screen-new-clipboard-late"),
    (ScreenBelow(1000), "largest"),
    (ClipboardBelow(256), "clipboard-over-255"),
    (ClipboardBelow(401), "clipboard-over-400"),
    (SecondsBelow(24), "longest-run"),
    (SecondsBelow(24), "longest-run-smallest"),
];

fn one_table_upwards(target: usize) -> usize {
    let mut seconds = Vec::from_iter(0..=2 * target); // One copy, and then only pastes.
    for screen in 2..=target {
        seconds[screen] = seconds[screen].min(seconds[screen + 1] + 1);
        for factor in 2..=2 * target / screen {
            seconds[screen * factor] = seconds[screen * factor].min(seconds[screen] + factor);
        }
    }
    seconds[target]
}

/// A BFS that may run to twice the target, and is right unless it is given a mistake.
fn solve(target: usize, mistake: Option<Mistake>) -> Option<usize> {
    let is = |kind| mistake == Some(kind);
    if is(FillsOneTableUpwards) {
        return Some(one_table_upwards(target));
    }
    let mut queue = VecDeque::from([(0, [1, usize::from(is(StartsWithAFullClipboard)), 0, 0])]);
    let mut seen = HashSet::new();
    while let Some((seconds, [screen, clipboard, pastes, deletes])) = queue.pop_front() {
        // What tells one state from another, and whether this one is allowed.
        let (mark, allowed) = match mistake {
            Some(DeletesOnlyAtTheEnd) => ((clipboard, deletes.min(1)), true),
            Some(DeletesAtMost(most)) => ((clipboard, deletes), deletes <= most),
            Some(PastesPerCopyAtMost(most)) => ((clipboard, pastes), pastes <= most),
            Some(MarksTheScreenAlone) => ((0, usize::from(screen == clipboard)), true),
            Some(ScreenBelow(limit)) => ((clipboard, 0), screen < limit),
            Some(ClipboardBelow(limit)) => ((clipboard, 0), clipboard < limit),
            Some(SecondsBelow(limit)) => ((clipboard, 0), seconds < limit),
            _ => ((clipboard, 0), true),
        };
        if !allowed
            || screen == 0
            || screen.max(clipboard) > 2 * target
            || !seen.insert((screen, mark))
        {
            continue;
        }
        if screen == target {
            return Some(seconds);
        }
        let mut then = |state| queue.push_back((seconds + 1, state));
        if !(is(DeletesOnlyAtTheEnd) && deletes > 0) {
            let kept = if is(PasteEmptiesClipboard) { 0 } else { clipboard };
            then([screen + clipboard, kept, pastes + 1, deletes]);
            then([screen, screen + if is(CopyAppends) { clipboard } else { 0 }, 0, deletes]);
        }
        let kept = clipboard.saturating_sub(is(DeleteShrinksClipboard).into());
        then([screen - 1, kept, pastes, deletes + 1]);
    }
    None
}

#[test]
fn each_mistake_fails_its_case() {
    support::mistakes::assert_caught("boj-14226", CAUGHT_BY, |input, mistake| {
        Some(solve(input.trim().parse().unwrap(), mistake)?.to_string())
    });
}

#[test]
fn a_table_that_stops_at_the_target_is_enough() {
    for target in 2..=1000 {
        let within = textbook::fewest_seconds(target);
        assert_eq!(solve(target, None), Some(within), "S = {target}");
    }
}
