//! Rewrites Java that reads or writes a file instead of the standard streams.

use super::code::Code;
use super::tokens::Kind;
use std::collections::{BTreeSet, HashSet};

const IN: &str = "System.in";
const OUT: &str = "System.out";
const LASTING_OUT: &str =
    "new java.io.PrintStream(System.out) { public void close() { flush(); } }";
/// Each way to open a file, and the standard stream in the same form.
const OPENERS: [(&str, &str); 6] = [
    ("FileInputStream|newInputStream|getResourceAsStream", IN),
    ("FileOutputStream|newOutputStream", OUT),
    ("FileReader", "new java.io.InputStreamReader(System.in)"),
    ("FileWriter", "new java.io.OutputStreamWriter(System.out)"),
    ("newBufferedReader", "new java.io.BufferedReader(new java.io.InputStreamReader(System.in))"),
    ("newBufferedWriter", "new java.io.BufferedWriter(new java.io.OutputStreamWriter(System.out))"),
];

/// An expression that opens a file. Its tokens from `first` to `last` give way to `instead`.
#[derive(Clone, Copy)]
struct Opening {
    first: usize,
    last: usize,
    /// The class or method that opens it.
    name: usize,
    instead: &'static str,
}

/// Where the expression starts that calls or constructs `name`.
fn start_of(code: &Code, name: usize) -> usize {
    let start = code.qualified(name);
    start - usize::from(code.before(start) == "new")
}

/// Where `new File(...)`, `Paths.get(...)` or `Path.of(...)` is named.
fn paths(code: &Code) -> Vec<usize> {
    let mut paths = code.find("File (");
    paths.retain(|&i| code.word(start_of(code, i)) == "new");
    [paths, code.find("Paths|Path . get|of (")].concat()
}

/// The variable that the statement around a token assigns to.
fn assigned(code: &Code, i: usize) -> Option<usize> {
    (code.statement(i)..i).rev().find(|&k| code.word(k + 1) == "=")
}

fn openings(code: &Code) -> Vec<Opening> {
    let mut found = Vec::new();
    for (names, instead) in OPENERS {
        for name in code.files(&format!("{names} (")) {
            if let Some(last) = code.closing(name + 1) {
                found.push(Opening { first: start_of(code, name), last, name, instead });
            }
        }
    }
    // These classes open a file only when they are given a path, or for the last two a name.
    let starts: HashSet<_> = paths(code).into_iter().map(|i| start_of(code, i)).collect();
    let assignments = starts.iter().filter(|&&start| code.before(start) == "=");
    let variables: HashSet<_> = assignments.map(|start| code.before(start - 1)).collect();
    let names: HashSet<_> = code.find("String|File").iter().map(|i| code.word(i + 1)).collect();
    for name in code.find("Scanner|PrintWriter|PrintStream (") {
        let first = name + 2;
        let instead = if code.word(name) == "Scanner" { IN } else { OUT };
        let is_path = starts.contains(&first) || variables.contains(code.word(first));
        let is_name = code.is(first, Kind::Literal)
            || code.is(code.argument_end(first), Kind::Literal)
            || code.is(first, Kind::Word) && names.contains(code.word(first));
        let is_file = is_path || instead == OUT && is_name;
        if let Some(end) = code.closing(name + 1).filter(|_| is_file) {
            found.push(Opening { first, last: end - 1, name, instead });
        }
    }
    found
}

/// Leaves out what is in a branch of a program that asks whether it is on this site.
fn unguarded(code: &Code, mut places: Vec<usize>) -> Vec<usize> {
    let is_branch = |i: usize| {
        let start = code.statement(i);
        code.fits(start, "if|else") || (start..i).any(|k| code.word(k) == "?")
    };
    if code.site.defines.iter().any(|name| code.has(&format!("( \"{name}\""))) {
        places.retain(|&i| !code.ancestors(i).take(8).chain([i]).any(is_branch));
    }
    places
}

fn opening_places(code: &Code) -> Vec<usize> {
    openings(code).iter().map(|opening| opening.first).collect()
}

pub fn files(code: &Code) -> Vec<usize> {
    unguarded(code, [paths(code), opening_places(code), code.find("RandomAccessFile (")].concat())
}

/// The bracket after each class or method that opens a file for writing.
pub fn outputs(code: &Code) -> Vec<usize> {
    let outputs = openings(code).into_iter().filter(|opening| opening.instead.contains(OUT));
    outputs.map(|opening| opening.name + 1).collect()
}

/// Removes each `System.setIn`, `setOut` or `setErr` that is given a file.
pub fn redirects(code: &mut Code) {
    let places: HashSet<_> = opening_places(code).into_iter().collect();
    let variables: HashSet<_> =
        places.iter().filter_map(|&i| Some(code.word(assigned(code, i)?))).collect();
    let mut removed = Vec::new();
    for call in unguarded(code, code.find("setIn|setOut|setErr (")) {
        let end = code.closing(call + 1).unwrap_or(call);
        let has_file =
            (call + 2..end).any(|i| places.contains(&i) || variables.contains(code.word(i)));
        if has_file && code.remove_statement(code.qualified(call), end) {
            code.fixed(call, format!("remove System.{}", code.word(call)));
            removed.push(call);
        }
    }
    keep_catches_legal(code, &removed);
}

/// Puts a standard stream in place of a file.
pub fn streams(code: &mut Code) {
    let live: HashSet<_> = unguarded(code, opening_places(code)).into_iter().collect();
    let mut replaced = Vec::new();
    for (stream, field) in [(IN, "in"), (OUT, "out")] {
        let mut found = openings(code);
        found.retain(|opening| opening.instead.contains(stream) && live.contains(&opening.first));
        // A file that only served a redirect is now unused, so it cannot disturb the stream.
        let is_used = code.has(&format!("System|FileDescriptor . {field}|*"))
            && !found.iter().all(|opening| is_unused(code, opening.first));
        let names: Vec<_> = found.iter().map(|opening| opening.name).collect();
        if code.sole(&names, stream == OUT, is_used).is_some() {
            let Opening { first, last, name, instead } = found[0];
            let opener = code.word(name);
            // A variable of the type `FileReader` has to become a `Reader`, and so on.
            if let Some(general) = opener.strip_prefix("File") {
                for i in code.find(opener) {
                    if code.word(code.statement(i)) != "import" && code.word(i + 1) != "(" {
                        code.replace(code.qualified(i)..=i, &format!("java.io.{general}"));
                    }
                }
            }
            // A file that is appended to may be closed and opened again, but System.out cannot.
            let appends = code.arguments(name + 1).any(|i| code.fits(i, "true|APPEND"));
            let out = if appends { LASTING_OUT } else { OUT };
            code.replace(first..=last, &instead.replace(OUT, out));
            code.fixed(first, format!("use {stream} instead of this file"));
            replaced.push(first);
        }
    }
    keep_catches_legal(code, &replaced);
}

/// Whether the value at `i` goes into a variable that nothing else names.
pub fn is_unused(code: &Code, i: usize) -> bool {
    assigned(code, i)
        .map_or(false, |name| code.uses(code.word(name)) == 1 && code.before(name) != ",")
}

pub fn unused_paths(code: &mut Code) {
    for i in unguarded(code, paths(code)) {
        let end = code.next(i, "(").and_then(|bracket| code.closing(bracket)).unwrap_or(i);
        if is_unused(code, i) && code.remove_statement(code.statement(i), end) {
            code.fixed(i, "remove this unused file");
        }
    }
}

/// Java refuses to catch an `IOException` that cannot be thrown, so a rewrite must see to its `try`.
fn keep_catches_legal(code: &mut Code, rewrites: &[usize]) {
    let tries = |&i: &usize| code.ancestors(i).filter_map(|bracket| try_body(code, bracket));
    let bodies: BTreeSet<_> = rewrites.iter().flat_map(tries).collect();
    let reads = code.find(". readLine (");
    for (body, end) in bodies {
        let mut last = end;
        let mut caught = Vec::new();
        while let Some((types, block_end)) = catch_at(code, last + 1) {
            caught.extend(types);
            last = block_end;
        }
        let next_read = reads.get(reads.partition_point(|&read| read < body));
        let still_throws = next_read.map_or(false, |&read| read < end);
        let is_empty = (body + 1..end).all(|i| code.is_replaced(i));
        if is_empty && code.before(body) == "try" && code.word(last + 1) != "finally" {
            let is_a_body = code.statement(body - 1) != body - 1;
            code.replace(body - 1..=last, if is_a_body { "{}" } else { "" });
            code.fixed(body, "remove the try and catch around the redirect");
        } else if caught.contains(&"FileNotFoundException")
            || caught.contains(&"IOException") && !still_throws
        {
            code.replace(body..=body, "{ if (false) throw new java.io.FileNotFoundException();");
            code.fixed(end + 1, "without the file this catch has nothing to catch: remove it, or keep it legal with a throw under if (false)");
        }
    }
}

/// The braces of a `try`, from the bracket that opens its body or its resources.
fn try_body(code: &Code, bracket: usize) -> Option<(usize, usize)> {
    let body = if code.word(bracket) == "(" { code.partner(bracket)? + 1 } else { bracket };
    let head = if code.before(body) == ")" { code.partner(body - 1)? } else { body };
    (code.before(head) == "try" && code.word(body) == "{").then_some((body, code.partner(body)?))
}

/// The words that a `catch` at `i` names, and the end of its block.
fn catch_at<'a>(code: &Code<'a>, i: usize) -> Option<(Vec<&'a str>, usize)> {
    let end =
        code.closing(i + 1).filter(|&end| code.word(i) == "catch" && code.word(end + 1) == "{")?;
    Some(((i + 2..end).map(|k| code.word(k)).collect(), code.partner(end + 1)?))
}
