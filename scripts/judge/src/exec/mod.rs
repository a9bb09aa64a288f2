//! Builds a submission, runs it under limits, and decides the verdict.

pub mod program;
mod scratch;
pub mod supervisor;
pub mod verdict;
