//! Finds Java output that stays in a buffer.

use super::{code::Code, java_files::is_unused};
use std::collections::HashSet;

const WRITERS: &str = "BufferedWriter|PrintWriter|OutputStreamWriter|BufferedOutputStream (";
const READERS: &str = "Scanner|BufferedReader|InputStreamReader|Reader|InputStream";

/// The line of a buffered writer on standard output, if nothing in the source could flush it.
pub fn unflushed_writer(code: &Code) -> Option<usize> {
    let readers: HashSet<_> = code.find(READERS).into_iter().map(|i| code.word(i + 1)).collect();
    let closes = code.find(".|:: close");
    let may_close_it = closes.into_iter().any(|dot| !readers.contains(code.before(dot)));
    let writers = code.find(WRITERS);
    if may_close_it || code.uses("flush") > 0 || writers.iter().any(|&i| flushes_itself(code, i)) {
        return None;
    }
    let is_on_stdout =
        |i| code.arguments(i + 1).any(|k| code.fits(k, "System|FileDescriptor . out"));
    let writer = writers.into_iter().find(|&i| is_on_stdout(i) && !is_unused(code, i))?;
    Some(code.tokens[writer].line)
}

/// A `try (...)` closes its resources, and a `PrintWriter` that is given `true` flushes each line.
fn flushes_itself(code: &Code, writer: usize) -> bool {
    let is_resource = code.ancestors(writer).any(|i| code.fits(i.wrapping_sub(1), "try ("));
    is_resource || code.arguments(writer + 1).any(|i| code.word(i) == "true")
}
