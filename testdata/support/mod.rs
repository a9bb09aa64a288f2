//! What the tests, the case generator and the local judge share. Each uses only a part.
#![allow(dead_code)]

pub mod case_files;
mod files;
#[cfg(test)]
pub mod mistakes;
pub mod notes;
pub mod output;
mod pairing;
pub mod random;
pub mod text;
#[cfg(test)]
pub mod tools;

#[allow(unused_imports)]
pub use {
    case_files::TestCase,
    files::{cannot, create_new},
    output::lines,
    random::Random,
    text::tidy,
};
