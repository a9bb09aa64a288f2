//! Builds a submission, runs it under limits, and decides the verdict.

pub mod choice;
pub mod comparison;
mod program;
pub mod reading;
mod scratch;
pub mod supervisor;
pub mod verdict;

pub use program::{Program, Source};
pub use verdict::{judge, Judged, Verdict};
