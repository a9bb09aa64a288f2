//! Lists our descendants on Unix: from `/proc` on Linux, and from `ps` elsewhere.

use super::Usage;
use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Process {
    pub id: u32,
    parent: u32,
    pub usage: Usage,
}

pub fn descendants() -> Vec<Process> {
    let all = if cfg!(target_os = "linux") { from_proc() } else { from_ps() }.unwrap_or_default();
    let mut found = Vec::new();
    let mut parents = vec![std::process::id()];
    while let Some(parent) = parents.pop() {
        for &child in all.iter().filter(|process| process.parent == parent) {
            parents.push(child.id);
            found.push(child);
        }
    }
    found
}

fn from_proc() -> Option<Vec<Process>> {
    let describe = |entry: fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        // Fields are numbered as in proc(5). The second is a name in brackets, and may hold spaces.
        let fields: Vec<_> = stat.rsplit_once(')')?.1.split_whitespace().collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let hundredths = (14..=17).map(field).sum::<Option<u64>>()?;
        let cpu = Duration::from_millis(10 * hundredths);
        let usage = Usage { cpu, memory_kb: field(24)? * super::side::page_kb() };
        Some(Process { id, parent: field(4)? as u32, usage })
    };
    Some(fs::read_dir("/proc").ok()?.flatten().filter_map(describe).collect())
}

fn from_ps() -> Option<Vec<Process>> {
    let mut ps = Command::new("ps");
    ps.args(["-A", "-o", "pid=", "-o", "ppid=", "-o", "rss=", "-o", "time="]);
    let ps = ps.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().ok()?;
    let own_id = ps.id();
    let listing = ps.wait_with_output().ok()?.stdout;
    let listing = String::from_utf8_lossy(&listing);
    Some(listing.lines().filter_map(ps_row).filter(|process| process.id != own_id).collect())
}

/// From a row such as `501 1 2048 1:02.50`.
fn ps_row(row: &str) -> Option<Process> {
    let mut words = row.split_whitespace();
    let mut number = || words.next()?.parse::<u32>().ok();
    let id = number()?;
    let parent = number()?;
    let memory_kb = number()?.into();
    let mut seconds = 0.0;
    for part in words.next()?.split(':') {
        seconds = 60.0 * seconds + part.parse::<f64>().ok()?;
    }
    let cpu = Duration::from_millis((1000.0 * seconds) as u64);
    Some(Process { id, parent, usage: Usage { cpu, memory_kb } })
}

#[test]
fn ps_lists_our_children_but_not_itself() {
    let mut child = Command::new("sleep").arg("60").spawn().unwrap();
    let listed = from_ps().unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    let ours = listed.iter().filter(|process| process.parent == std::process::id());
    assert_eq!(ours.map(|process| process.id).collect::<Vec<_>>(), [child.id()]);
    let usage = ps_row("  501     1   2048   1:02.50").unwrap().usage;
    assert_eq!((usage.cpu.as_millis(), usage.memory_kb), (62_500, 2048));
}
