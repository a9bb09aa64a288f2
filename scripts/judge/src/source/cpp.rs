//! Mends C and C++.

use super::code::{Code, REACH};
use super::tokens::Kind;
use std::collections::HashSet;

/// The usual ways to use each standard stream.
const READS: &str = "scanf|getchar|gets|cin (|>>";
const WRITES: &str = "printf|putchar|puts|cout (|<<";

pub fn visual_studio(code: &mut Code) {
    for hash in code.find("# include") {
        let last = if code.word(hash + 2) == "<" { hash + 6 } else { hash + 2 };
        let header: String = (hash + 2..=last).map(|i| code.word(i)).collect();
        let name = header.trim_matches(&['"', '<', '>'][..]).to_lowercase();
        let name = name.rsplit(['/', '\\']).next().unwrap_or_default();
        if ["pch.h", "stdafx.h", "targetver.h", "framework.h"].contains(&name) {
            code.replace(hash..=last, "");
            code.fixed(hash, format!("remove #include {header}, which only Visual Studio has"));
        }
    }
    if !code.has("errno_t ;|=") && !code.has("define errno_t") {
        for name in code.find("errno_t") {
            code.replace(name..=name, "int");
            code.fixed(name, "write int for errno_t, which the judge's compiler lacks");
        }
    }
    if !code.has("define scanf_s") {
        for call in code.find("scanf_s (") {
            code.advise(call, "write scanf for scanf_s, which only Visual Studio has");
        }
    }
}

/// Where a pattern starts, unless that is in a macro that is never used.
fn used(code: &Code, pattern: &str) -> Vec<usize> {
    let is_idle = |i: usize| {
        let line = (0..=i).rev().take(REACH).find(|&k| code.tokens[k].starts_line);
        line.map_or(false, |line| {
            code.fits(line, "# define") && code.uses(code.word(line + 2)) == 1
        })
    };
    let is_declared = |i: usize| matches!(code.before(i), "*" | ".");
    code.find(pattern).into_iter().filter(|&i| !is_idle(i) && !is_declared(i)).collect()
}

/// Where the call at `name` starts. A keyword before a leading `::` is no part of it.
fn start_of(code: &Code, name: usize) -> usize {
    match code.before(name) {
        "::" => name - 1 - usize::from(code.before(name - 1) == "std"),
        _ => name,
    }
}

/// `freopen` gives its stream when it works, so the stream can stand in for the call.
pub fn freopen(code: &mut Code) {
    for call in used(code, "freopen|freopen_s (") {
        if code.names_a_stream(call + 1) || code.is_replaced(call) {
            continue;
        }
        match code.closing(call + 1).filter(|&end| code.fits(end - 1, "stdin|stdout|stderr")) {
            Some(end) => {
                let stream = code.before(end);
                stand_in(code, call, end, stream);
                code.fixed(call, format!("remove the {} of {stream}", code.word(call)));
            }
            None => code.tangled(call),
        }
    }
}

/// Makes a call that opens a file give `stream` instead, or removes it if nothing needs the result.
fn stand_in(code: &mut Code, call: usize, end: usize, stream: &str) {
    let start = start_of(code, call);
    // Visual Studio's `_s` forms store the stream through their first argument, and give 0.
    let pointer = code.word(call + 3);
    let value = match code.word(call).ends_with("_s") {
        true if code.fits(call + 2, "&") && code.word(call + 4) == "," => {
            format!("({pointer} = {stream}, 0)")
        }
        true => "0".into(),
        false => stream.into(),
    };
    let is_needed = value.contains('=') && code.uses(pointer) > 2;
    if is_needed || !code.remove_statement(start, end) {
        code.replace(start..=end, &value);
    }
}

/// A file stands for a standard stream only if it is the program's one source, or its one sink.
pub fn fopen(code: &mut Code) {
    let writes = |code: &Code, call: usize| {
        let mode = code.closing(call + 1).map_or("", |end| code.before(end));
        mode.starts_with("\"w") || mode.starts_with("\"a")
    };
    let calls = used(code, "fopen|fopen_s (").into_iter().filter(|&i| !code.names_a_stream(i + 1));
    let (outputs, inputs): (Vec<_>, Vec<_>) = calls.partition(|&call| writes(code, call));
    for (calls, stream, rivals) in [(inputs, "stdin", READS), (outputs, "stdout", WRITES)] {
        let is_sole = calls.len() == 1 && (!code.has(rivals) || code.has(&format!("{stream} =")));
        for call in calls {
            match code.closing(call + 1).filter(|_| is_sole) {
                Some(end) => {
                    stand_in(code, call, end, stream);
                    code.fixed(call, format!("use {stream} instead of opening a file"));
                }
                None => code.tangled(call),
            }
        }
    }
}

/// Turns `ifstream in("input.txt");` into a reference to `cin`, and the same for output.
pub fn file_streams(code: &mut Code) {
    let mut mentions = used(code, "ifstream|ofstream|fstream");
    mentions.retain(|&i| {
        code.before(i) != "<"
            && code.before(start_of(code, i)) != "using"
            && !code.names_a_stream(i + 2)
    });
    let written: HashSet<&str> = code.find("<<").into_iter().map(|i| code.before(i)).collect();
    let writes = |&i: &usize| code.word(i) == "ofstream" || written.contains(code.word(i + 1));
    let (outputs, inputs): (Vec<_>, Vec<_>) = mentions.into_iter().partition(writes);
    let directions = [(inputs, "istream", "cin", READS), (outputs, "ostream", "cout", WRITES)];
    for (mentions, class, stream, rivals) in directions {
        let is_linked =
            code.has(&format!("{stream} . rdbuf")) || code.has(&format!("define {stream}"));
        let is_sole = mentions.len() == 1
            && (is_linked || code.word(mentions[0] + 1) == stream || !code.has(rivals));
        for mention in mentions {
            if is_sole && refer_to(code, mention, class, stream).is_some() {
                code.fixed(mention, format!("use {stream} instead of this {}", code.word(mention)));
            } else {
                code.tangled(mention);
            }
        }
    }
}

fn refer_to(code: &mut Code, mention: usize, class: &str, stream: &str) -> Option<()> {
    let name = code.word(mention + 1);
    let last = if code.fits(mention + 2, "(|{") { code.closing(mention + 2)? } else { mention + 1 };
    if !code.is(mention + 1, Kind::Word) || code.word(last + 1) != ";" {
        return None;
    }
    let declaration = match name == stream {
        true => format!("using std::{stream}"),
        false => format!("std::{class}& {name} = std::{stream}"),
    };
    code.replace(start_of(code, mention)..=last, &declaration);
    for call in code.find(&format!("{name} . open|close (")) {
        match code.closing(call + 3) {
            Some(end) if code.remove_statement(call, end) => {}
            _ => code.tangled(call),
        }
    }
    for call in code.find(&format!("{name} . is_open")) {
        code.replace(call + 2..=call + 2, "good");
    }
    if !code.has("iostream|stdc") {
        code.find("< fstream >").into_iter().for_each(|i| code.replace(i + 1..=i + 1, "iostream"));
    }
    Some(())
}
