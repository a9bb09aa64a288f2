//! What the tests, the case generator and the local judge share. Each uses only a part.
#![allow(dead_code)]

#[path = "../../boj-12886/examples/bfs_12886.rs"]
pub mod bfs_12886;
#[path = "../../boj-14226/examples/bfs_14226.rs"]
pub mod bfs_14226;
#[path = "../../swea-2382/examples/simulate_2382.rs"]
pub mod simulate_2382;

pub mod colonies;
#[cfg(test)]
pub mod mistakes;
pub mod pairs;
pub mod random;
pub mod text;
#[cfg(test)]
pub mod tools;
