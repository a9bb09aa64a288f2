//! `--explain`: replays the printed steps under the rules.

use crate::support::case_files::{self, TestCase};
use crate::{cases::textbook::parse, support::text};
use crate::{root, stdout, TestDir};
use predicates::str::contains;
use std::collections::BTreeMap;

/// The stored cases with the given names, each with its explanation.
fn explained(member: &str, names: &[&str]) -> Vec<(TestCase, String)> {
    let dir = TestDir::new(member);
    let mut cases = case_files::in_folder(&root().join("testdata").join(member)).unwrap();
    cases.retain(|case| names.contains(&&case.name[..]));
    assert_eq!(cases.len(), names.len());
    let explain = |case: TestCase| {
        let text =
            stdout(&dir.write("in", &case.input).run(&format!("{member} in --explain")).success());
        let answers = text.lines().filter_map(|line| line.strip_prefix("Answer: "));
        assert!(answers.eq(case.expected.lines()), "{text}");
        (case, text)
    };
    cases.into_iter().map(explain).collect()
}

fn numbers_in(line: &str) -> Vec<u64> {
    line.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

#[test]
fn the_operations_reach_the_target_in_the_fewest_seconds() {
    for (case, text) in explained("boj-14226", &["sample-1", "needs-delete", "longest-run"]) {
        let (mut second, mut screen, mut clipboard) = (0, 1, 0);
        for line in text.lines().skip(2).filter(|line| !line.starts_with("Answer")) {
            match line.split_whitespace().nth(1).unwrap() {
                "copy" => clipboard = screen,
                "paste" if clipboard > 0 => screen += clipboard,
                "delete" => screen -= 1,
                other => panic!("{other} is not allowed here"),
            }
            second += 1;
            assert_eq!(numbers_in(line), [second, screen, clipboard]);
        }
        assert_eq!(text::numbers(&text::tidy(&case.input)).unwrap(), [screen]);
        assert_eq!(numbers_in(&case.expected), [second]);
    }
}

#[test]
fn the_moves_make_the_piles_equal_or_none_exist() {
    let names = ["sample-1", "sample-2", "smallest", "longest-way", "sum-divisible-but-stuck"];
    for (case, text) in explained("boj-12886", &names) {
        let mut piles = text::numbers(&text::tidy(&case.input)).unwrap();
        for step in text.lines().filter(|line| line.starts_with("move")).map(numbers_in) {
            let (x, y) = (step[1], step[2]);
            assert!(x < y && step[3..5] == [x + x, y - x], "{text}");
            let [i, j] = [x, y].map(|pile| piles.iter().position(|&p| p == pile).unwrap());
            (piles[i], piles[j]) = (x + x, y - x);
            piles.sort_unstable();
            assert_eq!(piles, step[5..]);
        }
        let solvable = case.expected.trim() == "1";
        assert_eq!(piles.iter().all(|&pile| pile == piles[0]), solvable);
        assert_eq!(text.contains("No moves work"), !solvable);
    }
}

/// Each cell's count and arrow.
type Grid = BTreeMap<(usize, usize), (u64, char)>;

fn drawn(hour: &str) -> Grid {
    let rows = hour.lines().filter(|line| line.starts_with(' ') && !line.contains(':')).skip(1);
    let mut grid = Grid::new();
    for (row, line) in rows.enumerate() {
        for (column, word) in line.split_whitespace().skip(1).enumerate() {
            let colony = numbers_in(word).pop().zip(word.chars().last());
            grid.extend(colony.map(|colony| ((row, column), colony)));
        }
    }
    grid
}

/// The next grid, and how many halvings and merges lead to it.
fn an_hour_after(grid: &Grid, side: usize) -> (Grid, [usize; 2]) {
    let (mut arrivals, mut halvings) = (BTreeMap::<_, Vec<(u64, char)>>::new(), 0);
    for (&(row, column), &(count, arrow)) in grid {
        let (cell, back) = match arrow {
            '^' => ((row - 1, column), 'v'),
            'v' => ((row + 1, column), '^'),
            '<' => ((row, column - 1), '>'),
            _ => ((row, column + 1), '<'),
        };
        let poisoned = cell.0 % (side - 1) == 0 || cell.1 % (side - 1) == 0;
        halvings += usize::from(poisoned);
        arrivals.entry(cell).or_default().push(if poisoned {
            (count / 2, back)
        } else {
            (count, arrow)
        });
    }
    let merges = arrivals.values().filter(|list| list.len() > 1).count();
    let merge =
        |list: Vec<(u64, char)>| (list.iter().map(|c| c.0).sum(), list.iter().max().unwrap().1);
    let next = arrivals.into_iter().map(|(cell, list)| (cell, merge(list)));
    (next.filter(|(_, (count, _))| *count > 0).collect(), [halvings, merges])
}

#[test]
fn each_grid_follows_from_the_one_before() {
    for (stored, text) in explained("swea-2382", &["sample", "four-way-merge", "random-small"]) {
        for (case, text) in
            parse(&text::tidy(&stored.input)).unwrap().iter().zip(text.split("Case ").skip(1))
        {
            let hours = Vec::from_iter(text.split("hour ").skip(1));
            let arrow = |direction: usize| char::from(b" ^v<>"[direction]);
            let mut grid = Grid::from_iter(
                case.colonies.iter().map(|c| (c.cell, (c.count, arrow(c.direction)))),
            );
            assert_eq!(drawn(hours[0]), grid);
            for hour in &hours[1..] {
                let events = ["halves", "merge"].map(|event| hour.matches(event).count());
                assert_eq!((drawn(hour), events), an_hour_after(&grid, case.side), "{text}");
                grid = drawn(hour);
            }
            assert!(hours.len() as u64 == case.hours + 1 || grid.is_empty(), "{text}");
            assert_eq!(numbers_in(text).pop(), Some(grid.values().map(|colony| colony.0).sum()));
        }
    }
}

#[test]
fn large_input_says_so_and_bad_input_is_refused() {
    let dir = TestDir::new("large");
    let explain =
        |problem, input: &str| dir.write("in", input).run(&format!("{problem} in --explain"));
    explain("14226", "120241")
        .success()
        .stdout(contains("too large to show"))
        .stdout(contains("Answer: 39"));
    explain("12886", "501 501 501").success().stdout(contains("too large to show"));
    explain("2382", "1 5 5000 0").success().stdout(contains("too large to show.\nAnswer: #1 0"));
    explain("2382", "1 99 2 1 1 1 7 1")
        .success()
        .stdout(contains("hour 1\n  (0, 1): 7^ halves to 3v"));
    explain("14226", "abc").code(1).stdout("").stderr(contains("expected one integer"));
}

#[test]
fn every_form_of_input_that_the_solutions_take_is_explained() {
    let dir = TestDir::new("forms");
    for member in ["boj-14226", "boj-12886", "swea-2382"] {
        let explain = |input: &[u8]| {
            stdout(&dir.write("in", input).run(&format!("{member} in --explain")).success())
        };
        let forms =
            case_files::in_folder(&root().join("testdata").join(member).join("extended")).unwrap();
        let plain = forms.iter().find(|case| case.name == "crlf").unwrap();
        let expected = explain(&plain.input);
        assert!(!expected.contains("too large"));
        for end in ["\x1A\x1A", " \x1A\x1A\r\n", "\u{3000}\u{85}\x0B\x1A\u{A0}"] {
            assert_eq!(explain(&[&plain.input, end.as_bytes()].concat()), expected, "{end:?}");
        }
        let same = Vec::from_iter(forms.iter().filter(|case| case.expected == plain.expected));
        assert!(same.len() >= 6);
        for case in same.iter().filter(|case| !["huge-yes", "largest"].contains(&&case.name[..])) {
            assert_eq!(explain(&case.input), expected, "{}", case.name);
        }
    }
}

#[test]
fn stuck_piles_get_the_gcd_and_what_the_search_reached() {
    let dir = TestDir::new("stuck");
    let text = stdout(&dir.write("in", "1 2 6").run("12886 in --explain").success());
    // The moves reach 1 2 6, 2 2 5, 1 4 4 and 2 3 4.
    for part in ["keeps the gcd, 1,", "9 / 3 = 3", "order aside: 4\n", "among them: 6\n"] {
        assert!(text.contains(part), "{part} is not in\n{text}");
    }
}
