//! The textbook simulation and the inputs built on it, for this member's tests and the local judge.
#![allow(dead_code)]

pub mod colonies;
pub mod generated;
#[path = "../examples/simulate_2382.rs"]
pub mod textbook;
