//! An output's lines, as both the local judge and the tests compare them.

/// The lines up to the last word, without what they end in.
pub fn lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_end().lines().map(str::trim_end)
}

/// One of those lines, with all that it ends in.
pub fn whole_line(output: &str, index: usize) -> Option<&str> {
    output.split('\n').zip(lines(output)).nth(index).map(|(whole, _)| whole)
}

/// The white space that a line ends in.
pub fn line_end(line: &str) -> &str {
    &line[line.trim_end().len()..]
}

/// Whether BOJ takes one line's end for the other. It allows one space more or fewer.
pub fn ends_match(a: &str, b: &str) -> bool {
    a == b || a.strip_suffix(' ') == Some(b) || b.strip_suffix(' ') == Some(a)
}

/// The index of the first line that differs. `matches` gets both lines without their ends, expected
/// first; a missing line is empty. No line end counts after the last word of either text.
pub fn first_wrong_line(
    expected: &str,
    output: &str,
    ends_count: bool,
    matches: impl Fn(&str, &str) -> bool,
) -> Option<usize> {
    if expected.trim_end() == output.trim_end() {
        return None; // The usual case needs no walk over what may be millions of lines.
    }
    let mut expected = expected.trim_end().split_inclusive('\n');
    let mut output = output.trim_end().split_inclusive('\n');
    let mut index = 0;
    loop {
        let (wanted, got) = match (expected.next(), output.next()) {
            (None, None) => return None,
            (wanted, got) => (wanted.unwrap_or_default(), got.unwrap_or_default()),
        };
        let has_wrong_end = match (wanted.strip_suffix('\n'), got.strip_suffix('\n')) {
            (Some(wanted), Some(got)) => ends_count && !ends_match(line_end(wanted), line_end(got)),
            _ => false,
        };
        if has_wrong_end || !matches(wanted.trim_end(), got.trim_end()) {
            return Some(index);
        }
        index += 1;
    }
}
