//! Random slips in an output, against simple models of what its report should say.

use super::*;
use crate::site::BOJ;
use crate::support::Random;

/// Some rows are too long to be quoted whole.
fn picture(random: &mut Random) -> String {
    let mut rows = Vec::new();
    for _ in 0..random.size(1..=4) {
        let cell = random.pick(&["*", "* ", "0 ", "0.5 ", "별 "]);
        let cells = cell.repeat(random.pick(&[0, 1, 2, 3, 99, 100, 101, 220]));
        rows.push(" ".repeat(random.size(0..=2)) + &cells + random.pick(&["", "", " ", "  "]));
    }
    rows.join("\n")
}

/// Adds, drops or replaces a character, most often near a line break.
fn slip(text: &str, random: &mut Random) -> String {
    let mut chars: Vec<_> = text.chars().collect();
    let mut places: Vec<_> = (0..chars.len()).filter(|&i| chars[i] == '\n').collect();
    places.extend([chars.len(), random.size(0..=chars.len())]);
    let end = chars.len().min(random.pick(&places) + random.size(0..=1));
    let start = end.saturating_sub(random.size(0..=1));
    let new = random.pick(&["", "", " ", "  ", "\n", "\r", "\t", "*", "7", " 0", "\u{200B}"]);
    chars.splice(start..end, new.chars());
    chars.into_iter().collect()
}

fn rows(text: &str) -> Vec<&str> {
    let mut rows: Vec<_> = text.split('\n').collect();
    while rows.last().map_or(false, |row| row.trim().is_empty()) {
        rows.pop();
    }
    rows
}

fn first_wrong_row(expected: &[&str], output: &[&str], ends_count: bool) -> Option<usize> {
    (0..expected.len().max(output.len())).find(|&i| {
        let [a, b] = [expected, output].map(|rows| rows.get(i).copied().unwrap_or(""));
        if ends_count && i + 1 < expected.len().min(output.len()) {
            return a != b && format!("{a} ") != b && a != format!("{b} ");
        }
        a.trim_end() != b.trim_end()
    })
}

/// Whether a quote is that row, or a part of it with dots for the rest.
fn is_quote_of(quote: &str, row: Option<&&str>) -> bool {
    let row = match row {
        Some(row) => format!("{row:?}"),
        None => return quote == "nothing",
    };
    let part = quote.strip_prefix("\"...").unwrap_or(quote);
    row.contains(part.strip_suffix("...\"").unwrap_or(part))
}

#[test]
fn the_quotes_differ_and_are_the_first_wrong_line_of_both_texts() {
    let mut random = Random(1);
    let mut wrong_answers = 0;
    for _ in 0..3000 {
        let site = random.pick(&[BOJ, BOJ, SWEA]);
        let tolerance = random.pick(&[None, None, Some(1e-9)]);
        let comparison = Comparison { site, tolerance };
        let expected = picture(&mut random);
        let mut output = expected.clone();
        for _ in 0..random.size(1..=3) {
            output = slip(&output, &mut random);
        }
        let saved = expected.replace(' ', random.pick(&[" ", " ", "\u{A0}"]));
        let case = format!("{} {tolerance:?}\n{saved:?}\n{output:?}", site.name);
        let (wanted, got) = (rows(&expected), rows(&output));
        let row = first_wrong_row(&wanted, &got, site == BOJ && tolerance.is_none());
        if comparison.accepts(&saved, &output) {
            assert!(row.is_none() || site == BOJ, "{case}"); // There a line break may move.
            continue;
        }
        wrong_answers += 1;
        let row = row.expect(&case);
        let reading = comparison.reading(&saved, &output);
        let index = comparison.wrong_line(&reading, &output).expect(&case);
        let details = both_lines(index, &reading, &output, comparison);
        let shown = |heading| &details.iter().find(|it| it.0 == heading).unwrap().1;
        assert_eq!(*shown("line"), (row + 1).to_string(), "{case}");
        assert!(is_quote_of(shown("expected"), wanted.get(row)), "{case}\n{details:?}");
        assert!(is_quote_of(shown("got"), got.get(row)), "{case}\n{details:?}");
        assert_ne!(shown("expected"), shown("got"), "{case}");
    }
    assert!((1500..2700).contains(&wrong_answers), "{wrong_answers} of the outputs were wrong");
}

#[test]
fn only_cases_that_were_changed_are_called_wrong() {
    let mut random = Random(1);
    let comparison = Comparison { site: SWEA, tolerance: None };
    let mut reports = 0;
    for _ in 0..3000 {
        let count = random.size(2..=5);
        let mut expected = String::new();
        let mut output = String::new();
        let mut changed = Vec::new();
        let mut has_every_label = true;
        for k in 1..=count {
            let answer = random.pick(&[" 0\n", " 1 2\n", "\n#.\n.#\n"]);
            let right = format!("#{k}{answer}");
            expected += &right;
            let fault = random.size(0..=24);
            output += &match fault {
                0 => String::new(),
                1 => answer.trim_start().into(),
                2 => format!("#{}{answer}", k + 10),
                3 => right.replace([' ', '\n'], ""),
                4 => format!(" {right}"),
                5..=7 => format!("#{k} 7\n"),
                8 => format!("#{k}\n"),
                9 => right.replace('\n', " \n"),
                _ => right,
            };
            has_every_label &= fault > 4;
            if (5..=8).contains(&fault) {
                changed.push(k);
            }
        }
        let first = changed.first().filter(|_| has_every_label);
        let right =
            first.map(|k| format!("{} of {count} cases; the first is case {k}", changed.len()));
        let said = wrong_cases(&expected, &output, comparison).map(|(_, text)| text);
        assert_eq!(said, right, "{expected:?}\n{output:?}");
        reports += usize::from(said.is_some());
    }
    assert!(reports > 500, "only {reports} of the outputs had cases that pair up");
}
