//! Recovers the steps that a textbook search only counts.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

/// The states along a shortest way to a goal or, if there is none, all that can be reached.
pub fn shortest<State: Copy + Eq + Hash>(
    start: State,
    steps: impl Fn(State) -> Vec<State>,
    is_goal: impl Fn(State) -> bool,
) -> Result<Vec<State>, Vec<State>> {
    let mut parents = HashMap::from([(start, None)]);
    let mut queue = VecDeque::from([start]);
    while let Some(state) = queue.pop_front() {
        if is_goal(state) {
            let mut way: Vec<_> =
                std::iter::successors(Some(state), |next| parents[next]).collect();
            way.reverse();
            return Ok(way);
        }
        for next in steps(state) {
            parents.entry(next).or_insert_with(|| {
                queue.push_back(next);
                Some(state)
            });
        }
    }
    Err(parents.into_keys().collect())
}
