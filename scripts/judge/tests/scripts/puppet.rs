//! A program for the judge's tests to judge. Its input says how to behave.

use std::process::{self, Command};
use std::{env, fs, io, ptr, thread, time::Duration};

/// Reads a byte in a way that the compiler cannot drop, so that its memory is really used.
fn touch(bytes: &[u8]) -> u8 {
    // SAFETY: the pointer comes from a reference.
    unsafe { ptr::read_volatile(&bytes[process::id() as usize % bytes.len()]) }
}

fn recurse(kibibytes: u32) -> u8 {
    let mut frame = [1; 1024];
    frame[kibibytes as usize % 1024] = 3;
    if kibibytes == 0 {
        return 0;
    }
    touch(&frame) & recurse(kibibytes - 1) & touch(&frame)
}

/// Starts a child that sleeps, outside our process group, and records both IDs and our folder.
fn spawn(record: &str) -> io::Result<()> {
    let mut command = Command::new(env::current_exe()?);
    #[cfg(unix)]
    #[allow(clippy::incompatible_msrv)] // Only the Windows build is made with Rust 1.63.
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let (child, folder) = (command.arg("child").spawn()?, env::current_dir()?);
    fs::write(record, format!("{}\n{}\n{}\n", process::id(), child.id(), folder.display()))
}

fn sleep() {
    thread::sleep(Duration::from_secs(600));
}

fn obey(line: &str) -> io::Result<()> {
    match line.split_once(' ').unwrap_or((line, "")) {
        ("say", text) => {
            print!("{}", text.replace("\\r", "\r").replace("\\n", "\n").replace("\\_", "\u{A0}"))
        }
        ("log", text) => (0..100_000).for_each(|i| eprintln!("{text} {i}")),
        ("recurse", depth) => print!("{}", recurse(depth.parse().unwrap())),
        ("spawn", record) => spawn(record)?,
        ("write", name) => fs::write(name, vec![0; 100 << 20])?,
        ("nap", milliseconds) => {
            thread::sleep(Duration::from_millis(milliseconds.parse().unwrap()))
        }
        ("exit", _) => process::exit(7),
        ("abort", _) => process::abort(),
        // SAFETY: none; this is the crash that is asked for.
        ("crash", _) => unsafe { ptr::write_volatile(line.len() as *mut u8, 0) },
        ("loop", _) => while touch(b"1") > 0 {},
        ("flood", _) => loop {
            println!("{:1000}", "flood");
        },
        ("reserve", _) => print!("{}", touch(&vec![0; 1 << 60])),
        ("eat", _) => {
            let meal = vec![1; 300 << 20];
            touch(&meal);
            sleep();
        }
        _ => sleep(),
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let arguments = Vec::from_iter(env::args().skip(1)).join(" ");
    match &arguments[..] {
        "" => io::stdin().lines().try_for_each(|line| obey(&line?))?,
        "child" => sleep(),
        // Under Wine it also stands in for rustc, and every program that it builds is itself.
        "--version" => println!("puppet"),
        _ => {
            fs::write(env::current_exe()?.with_file_name("arguments"), arguments)?;
            fs::write(env::current_exe()?.with_file_name("temporary"), env::var("TMP").unwrap())?;
            fs::copy(env::current_exe()?, "Main.exe")?;
        }
    }
    Ok(())
}
