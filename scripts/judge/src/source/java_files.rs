//! Mends Java that reads or writes a file instead of the standard streams.

use super::code::Code;
use super::tokens::Kind;
use std::collections::{BTreeSet, HashSet};

/// A way to open a file, and the standard stream in the same form.
#[derive(Clone, Copy)]
struct Opener {
    name: &'static str,
    stream: &'static str,
    instead: &'static str,
    /// The type that fits both, where the opener is a class of its own.
    common_type: Option<&'static str>,
}

const IN: &str = "System.in";
const OUT: &str = "System.out";
const OPENERS: [Opener; 8] = [
    Opener {
        name: "FileInputStream",
        stream: IN,
        instead: IN,
        common_type: Some("java.io.InputStream"),
    },
    Opener {
        name: "FileReader",
        stream: IN,
        instead: "new java.io.InputStreamReader(System.in)",
        common_type: Some("java.io.Reader"),
    },
    Opener {
        name: "FileOutputStream",
        stream: OUT,
        instead: OUT,
        common_type: Some("java.io.OutputStream"),
    },
    Opener {
        name: "FileWriter",
        stream: OUT,
        instead: "new java.io.OutputStreamWriter(System.out)",
        common_type: Some("java.io.Writer"),
    },
    Opener { name: "newInputStream", stream: IN, instead: IN, common_type: None },
    Opener { name: "getResourceAsStream", stream: IN, instead: IN, common_type: None },
    Opener {
        name: "newBufferedReader",
        stream: IN,
        instead: "new java.io.BufferedReader(new java.io.InputStreamReader(System.in))",
        common_type: None,
    },
    Opener {
        name: "newBufferedWriter",
        stream: OUT,
        instead: "new java.io.BufferedWriter(new java.io.OutputStreamWriter(System.out))",
        common_type: None,
    },
];

/// An expression that opens a file. Its tokens from `first` to `last` give way to `instead`.
struct Opening {
    first: usize,
    last: usize,
    opener: Opener,
}

/// Where `new File(...)`, `Paths.get(...)` or `Path.of(...)` is named.
fn paths(code: &Code) -> Vec<usize> {
    let mut paths = code.find("File (");
    paths.retain(|&i| code.before(code.qualified(i)) == "new");
    [paths, code.find("Paths|Path . get|of (")].concat()
}

/// The variable that the statement around a token assigns to.
fn assigned(code: &Code, i: usize) -> Option<usize> {
    (code.statement(i)..i).rev().find(|&k| code.word(k + 1) == "=")
}

fn variables<'a>(code: &Code<'a>, places: &[usize]) -> HashSet<&'a str> {
    places.iter().filter_map(|&i| Some(code.word(assigned(code, i)?))).collect()
}

fn openings(code: &Code) -> Vec<Opening> {
    let mut found = Vec::new();
    for opener in OPENERS {
        for name in code.find(&format!("{} (", opener.name)) {
            let start = code.qualified(name);
            let first = start - usize::from(code.before(start) == "new");
            if let (Some(last), false) = (code.closing(name + 1), code.names_a_stream(name + 1)) {
                found.push(Opening { first, last, opener });
            }
        }
    }
    // These classes open a file only when they are given a path, or for the last two a name.
    let starts: HashSet<usize> = paths(code).into_iter().map(|i| code.qualified(i)).collect();
    let path_variables: HashSet<&str> = starts
        .iter()
        .filter_map(|&start| {
            let first = start - usize::from(code.before(start) == "new");
            (code.before(first) == "=").then(|| code.before(first - 1))
        })
        .collect();
    for name in code.find("Scanner|PrintWriter|PrintStream (") {
        let first = name + 2;
        let stream = if code.word(name) == "Scanner" { IN } else { OUT };
        let is_path = starts.contains(&(first + usize::from(code.word(first) == "new")))
            || path_variables.contains(code.word(first));
        if let (Some(end), true) =
            (code.closing(name + 1), is_path || stream == OUT && code.is(first, Kind::Literal))
        {
            let opener = Opener { name: "", stream, instead: stream, common_type: None };
            found.push(Opening { first, last: end - 1, opener });
        }
    }
    found
}

/// Tells whether a token is in a branch of a program that asks if it is on this judge.
fn guards<'a>(code: &Code<'a>) -> impl Fn(&Code<'a>, usize) -> bool {
    let asks = code.site.rules().defines.iter().any(|name| code.has(&format!("( \"{name}\"")));
    move |code, i| {
        let is_branch = |k: usize| {
            let start = code.statement(k);
            code.fits(start, "if|else") || (start..k).any(|j| code.word(j) == "?")
        };
        asks && code.ancestors(i).take(8).chain([i]).any(is_branch)
    }
}

/// Removes each `System.setIn`, `setOut` or `setErr` that is given a file.
pub fn redirects(code: &mut Code) {
    let firsts: Vec<_> = openings(code).iter().map(|opening| opening.first).collect();
    let files = variables(code, &firsts);
    let firsts = firsts.into_iter().collect::<HashSet<usize>>();
    let is_guarded = guards(code);
    let mut removed = Vec::new();
    let mut unused = HashSet::new();
    for call in code.find("setIn|setOut|setErr (") {
        let end = code.closing(call + 1).unwrap_or(call);
        let has_file = (call + 2..end).any(|i| firsts.contains(&i) || files.contains(code.word(i)));
        if has_file && !is_guarded(code, call) && code.remove_statement(code.qualified(call), end) {
            code.fixed(call, format!("remove System.{}", code.word(call)));
            removed.push(call);
            unused.insert(code.word(call + 2));
        }
    }
    for dot in code.find(". close ( )") {
        if dot > 0
            && unused.contains(code.before(dot))
            && code.uses(code.before(dot)) == 3
            && code.remove_statement(dot - 1, dot + 3)
        {
            code.fixed(dot, "remove the close of the redirected file");
            removed.push(dot);
        }
    }
    keep_catches_legal(code, &removed);
}

/// A file stands for a standard stream only if it is the program's one source, or its one sink.
pub fn streams(code: &mut Code) {
    let is_guarded = guards(code);
    let mut replaced = Vec::new();
    for stream in [IN, OUT] {
        let mut found = openings(code);
        found.retain(|opening| opening.opener.stream == stream && !is_guarded(code, opening.first));
        if let [Opening { first, last, opener }] = &found[..] {
            if code.has(&stream.replace('.', " . ")) && !takes_over(code, *first) {
                continue;
            }
            if let Some(common_type) = opener.common_type {
                let mut mentions = code.find(opener.name);
                mentions.retain(|&i| {
                    code.word(code.statement(i)) != "import" && code.word(i + 1) != "("
                });
                mentions.into_iter().for_each(|i| code.replace(code.qualified(i)..=i, common_type));
            }
            code.replace(*first..=*last, opener.instead);
            code.fixed(*first, format!("use {stream} instead of this file"));
            replaced.push(*first);
        }
    }
    keep_catches_legal(code, &replaced);
}

/// Whether a file replaces the standard stream, or is never used, instead of serving beside it.
fn takes_over(code: &Code, opening: usize) -> bool {
    let is_a_choice = (code.statement(opening)..opening).any(|i| code.word(i) == "?");
    is_a_choice
        || assigned(code, opening).map_or(false, |name| {
            let is_declared =
                code.is(name.wrapping_sub(1), Kind::Word) && code.before(name) != "else";
            !is_declared || code.uses(code.word(name)) == 1
        })
}

/// Removes a path that nothing needs any more, and points out each file that is left.
pub fn leftovers(code: &mut Code) {
    let is_guarded = guards(code);
    let mut places = paths(code);
    places.extend(openings(code).iter().map(|opening| opening.first));
    places.extend(code.find("RandomAccessFile ("));
    places.retain(|&i| !is_guarded(code, i));
    for i in places {
        let unused = assigned(code, i)
            .filter(|&name| code.uses(code.word(name)) == 1 && code.before(name) != ",");
        let start = code.statement(i);
        let end = code.next(i, "(").and_then(|bracket| code.closing(bracket));
        let is_path = code.fits(i, "File|Paths|Path");
        if is_path && unused.is_some() && end.map_or(false, |end| code.remove_statement(start, end))
        {
            code.fixed(i, "remove this unused file");
        } else {
            code.tangled(i);
        }
    }
}

/// Java refuses to catch an `IOException` that cannot be thrown, so a mend must see to its `try`.
fn keep_catches_legal(code: &mut Code, mends: &[usize]) {
    let tries = |&i: &usize| code.ancestors(i).filter_map(|bracket| try_body(code, bracket));
    let bodies: BTreeSet<_> = mends.iter().flat_map(tries).collect();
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
