//! A program for the judge's tests to judge. Its input says how to behave.

// Only the tests build this, and they need a newer Rust than the judge does.
#![allow(clippy::incompatible_msrv)]

use std::process::{self, Command};
use std::{fs, io, thread, time::Duration};

fn recurse(kibibytes: u32) -> u8 {
    let frame = std::hint::black_box([1; 1024]);
    if kibibytes == 0 {
        return 0;
    }
    recurse(kibibytes - 1) & std::hint::black_box(&frame)[0]
}

/// Starts a child outside our process group, and records both IDs and our folder.
fn spawn(record: &str) -> io::Result<()> {
    let child =
        std::os::unix::process::CommandExt::process_group(Command::new("sleep").arg("600"), 0)
            .spawn()?;
    let folder = std::env::current_dir()?;
    fs::write(record, format!("{}\n{}\n{}\n", process::id(), child.id(), folder.display()))
}

fn main() -> io::Result<()> {
    for line in io::stdin().lines() {
        let line = line?;
        match line.split_once(' ').unwrap_or((&line, "")) {
            ("say", text) => print!("{}", text.replace("\\r", "\r").replace("\\n", "\n")),
            ("log", text) => (0..10_000).for_each(|i| eprintln!("{text} {i}")),
            ("recurse", depth) => print!("{}", recurse(depth.parse().unwrap())),
            ("spawn", record) => spawn(record)?,
            ("write", name) => fs::write(name, vec![0; 100 << 20])?,
            ("exit", _) => process::exit(3),
            ("abort", _) => process::abort(),
            ("flood", _) => loop {
                println!("{:1000}", "flood");
            },
            ("eat", _) => {
                std::mem::forget(std::hint::black_box(vec![1u8; 300 << 20]));
                thread::sleep(Duration::from_secs(600));
            }
            _ => thread::sleep(Duration::from_secs(600)),
        }
    }
    Ok(())
}
