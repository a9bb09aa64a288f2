//! This solution checks its input, so it gets the stricter tests.

#[path = "../../testdata/reader.rs"]
mod reader;
