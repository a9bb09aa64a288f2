//! What the tests, the case generator and the local judge share. Each uses only a part.
#![allow(dead_code)]

#[cfg(test)]
pub mod mistakes;
pub mod notes;
pub mod pairs;
pub mod random;
pub mod text;
#[cfg(test)]
pub mod tools;
