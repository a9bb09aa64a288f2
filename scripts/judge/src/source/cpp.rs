//! Rewrites C and C++.

use super::code::Code;
use super::tokens::{Kind, REACH};
use std::collections::HashSet;

const OPEN_CALLS: &str = "freopen|freopen_s|fopen|fopen_s (";
const STREAM_CLASSES: &str = "ifstream|ofstream|fstream";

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
            code.fixed(name, "write int for errno_t, which the site's compiler lacks");
        }
    }
    if !code.has("define scanf_s") {
        for call in code.find("scanf_s (") {
            code.advise(call, "write scanf for scanf_s, which only Visual Studio has");
        }
    }
}

/// In C++, the compiler says this itself.
pub fn void_main(code: &mut Code) {
    for i in code.find("void main (") {
        code.advise(i, "write int main, and return 0: void main can be a runtime error in C, and does not compile as C++");
    }
}

/// Where some functions or classes open a file, unless that is in a macro that is never used.
fn opened_by(code: &Code, pattern: &str) -> Vec<usize> {
    let is_opening = |&i: &usize| {
        let line = (0..=i).rev().take(REACH).find(|&k| code.tokens[k].starts_line).unwrap_or(i);
        let is_idle = code.fits(line, "# define") && code.uses(code.word(line + 2)) == 1;
        let is_only_named =
            matches!(code.before(i), "*" | "." | "<") || code.before(start_of(code, i)) == "using";
        let arguments = if code.word(i + 1) == "(" { i + 1 } else { i + 2 };
        !is_idle && !is_only_named && !code.names_a_stream(arguments)
    };
    code.find(pattern).into_iter().filter(is_opening).collect()
}

pub fn files(code: &Code) -> Vec<usize> {
    [opened_by(code, OPEN_CALLS), opened_by(code, STREAM_CLASSES)].concat()
}

/// The bracket after each function or stream that can open a file for writing.
pub fn outputs(code: &Code) -> Vec<usize> {
    let streams = opened_by(code, "ofstream|fstream");
    let names: HashSet<_> = streams.iter().map(|&class| code.word(class + 1)).collect();
    let mut openers = opened_by(code, OPEN_CALLS);
    openers.extend(streams.iter().map(|class| class + 1).filter(|name| code.fits(name + 1, "(|{")));
    let opens = code.find(". open (").into_iter().filter(|&dot| names.contains(code.before(dot)));
    openers.extend(opens.map(|dot| dot + 1));
    openers.into_iter().map(|opener| opener + 1).collect()
}

/// Whether the program reads standard input or writes standard output. Setting one up is no use.
fn uses_stream(code: &Code, is_output: bool) -> bool {
    let (names, setup) = match is_output {
        true => ("stdout|cout|printf|putchar|putchar_unlocked|puts|write", "cout . tie"),
        false => ("stdin|cin|scanf|getchar|getchar_unlocked|gets|read", "cin . tie"),
    };
    code.find(names).iter().any(|&i| code.before(i) != "." && !code.fits(i, setup))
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
    for call in opened_by(code, "freopen|freopen_s (") {
        let end = code.closing(call + 1).unwrap_or(call);
        if let stream @ ("stdin" | "stdout" | "stderr") = code.before(end) {
            if !code.is_replaced(call) {
                stand_in(code, call, end, stream);
                code.fixed(call, format!("remove the {} of {stream}", code.word(call)));
            }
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

pub fn fopen(code: &mut Code) {
    for (is_output, stream) in [(false, "stdin"), (true, "stdout")] {
        let mut calls = opened_by(code, "fopen|fopen_s (");
        calls.retain(|&call| {
            let mode = code.closing(call + 1).map_or("", |end| code.before(end));
            is_output == (mode.starts_with("\"w") || mode.starts_with("\"a"))
        });
        let call = code.sole(&calls, is_output, uses_stream(code, is_output));
        if let Some((call, end)) = call.and_then(|call| Some((call, code.closing(call + 1)?))) {
            stand_in(code, call, end, stream);
            // A file can be opened again after it is closed, but stdout cannot.
            let closes = if is_output { code.find("fclose (") } else { Vec::new() };
            for &close in &closes {
                code.replace(close..=close, "fflush");
            }
            let also = if closes.is_empty() { "" } else { ", and fflush instead of fclose" };
            code.fixed(call, format!("use {stream} instead of opening a file{also}"));
        }
    }
}

/// Turns `ifstream in("input.txt");` into a reference to `cin`, and the same for output.
pub fn file_streams(code: &mut Code) {
    let written: HashSet<&str> = code.find("<<").into_iter().map(|i| code.before(i)).collect();
    for (is_output, class, stream) in [(false, "istream", "cin"), (true, "ostream", "cout")] {
        let mut mentions = opened_by(code, STREAM_CLASSES);
        mentions.retain(|&i| {
            is_output == (code.word(i) == "ofstream" || written.contains(code.word(i + 1)))
        });
        let is_hidden = mentions.iter().any(|&i| code.word(i + 1) == stream);
        let is_used = !is_hidden && uses_stream(code, is_output);
        if let Some(mention) = code.sole(&mentions, is_output, is_used) {
            refer_to(code, mention, class, stream);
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
    code.fixed(mention, format!("use {stream} instead of this {}", code.word(mention)));
    for call in code.find(&format!("{name} . open|close (")) {
        if let Some(end) = code.closing(call + 3).filter(|&end| !code.remove_statement(call, end)) {
            code.replace(call..=end, "(void)0");
        }
    }
    for call in code.find(&format!("{name} . is_open")) {
        code.replace(call + 2..=call + 2, "good");
    }
    let lacks_header = !code.has("iostream|stdc");
    for header in code.find("< fstream >").into_iter().filter(|_| lacks_header) {
        code.replace(header + 1..=header + 1, "iostream");
    }
    Some(())
}
