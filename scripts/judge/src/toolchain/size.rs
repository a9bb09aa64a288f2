//! Asks `size` how much memory a built program's global variables take.

use super::commands::executable;
use crate::{support::text::tidy, system};
use std::path::Path;
use std::process::{Command, Stdio};

/// The data and bss of the program in `folder`, unless `size` is missing or fails.
pub fn global_bytes(folder: &Path) -> Option<u64> {
    let mut size = Command::new("size");
    size.arg(executable()).current_dir(folder);
    let table = tidy(&system::feed(&mut size, b"", Stdio::piped)?.stdout);
    // In both GNU's format and Apple's, they are the two figures after the code's.
    let mut figures = table.lines().nth(1)?.split_whitespace().skip(1);
    let data: u64 = figures.next()?.parse().ok()?;
    let bss: u64 = figures.next()?.parse().ok()?;
    data.checked_add(bss)
}
