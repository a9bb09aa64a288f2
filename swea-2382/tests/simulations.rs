//! The fast method, in Rust and in C++, against the textbook simulation and its three merges.

#[path = "../cases/mod.rs"]
mod cases;
#[path = "../../testdata/support/mod.rs"]
mod support;

use assert_cmd::{cargo::cargo_bin_cmd, Command};
use cases::colonies::{self, Shape, ANY_DIRECTION};
use cases::{generated, textbook::*};
use predicates::str::starts_with;
use std::path::{Path, PathBuf};
use std::{env, fs};
use support::tools::{self, limited, SMALL_MEMORY, SMALL_STACK};
use support::{case_files, lines, random::Random, text::tidy};

const MERGES: [Merge; 3] = [merge_by_grid, merge_by_sort, merge_by_map];
const TENFOLD: Shape = Shape { hours: 2500, ..Shape::TENFOLD };

fn assert_matches(program: &mut Command, cases: &[Case], merges: &[Merge]) {
    let run = program.write_stdin(colonies::input(cases)).assert().success().stderr("");
    let output = tidy(&run.get_output().stdout);
    assert_eq!(output.lines().count(), cases.len());
    for ((number, line), case) in (1..).zip(output.lines()).zip(cases) {
        for &merge in merges {
            let expected = format!("#{number} {}", simulate(case, merge));
            if line != expected {
                let input = colonies::input(std::slice::from_ref(case)).replace('\n', " / ");
                panic!("case: {input:.300}\nexpected: {expected}\ngot: {line}");
            }
        }
    }
}

fn legal_cases(seed: u64) -> Vec<Case> {
    let random = &mut Random(seed);
    let small = [6, 9, 20].into_iter().cycle().take(3000);
    let mut cases = Vec::from_iter(small.map(|side| Shape::varied(random, side).tie_free(random)));
    for directions in [ANY_DIRECTION, &[LEFT, RIGHT], &[DOWN, RIGHT]] {
        for (hours, area) in [(1000, (98, 98)), (197, (32, 32)), (99, (11, 98))] {
            cases.push(Shape { hours, area, directions, ..Shape::FULL_SIZE }.tie_free(random));
        }
    }
    cases
}

#[test]
fn legal_random_cases_match() {
    assert_matches(&mut cargo_bin_cmd!(), &legal_cases(1), &MERGES);
}

/// Small counts bring ties and deaths, and crowds bring three- and four-way merges.
#[test]
fn tiny_cases_with_ties_match_at_every_hour() {
    let (random, mut cases) = (&mut Random(2), Vec::new());
    for side in (3..=9usize).cycle().take(490) {
        let (area, colonies) = ((side - 2, side - 2), random.size(0..=(side - 2).pow(2)));
        let largest_count = random.pick(&[1, 3, 8, 1_000_000_000]);
        let case =
            Shape { side, area, colonies, largest_count, ..Shape::FULL_SIZE }.with_ties(random);
        cases.extend((0..=3 * side as u64).map(|hours| Case { hours, ..case.clone() }));
    }
    assert!(cases.iter().filter(|case| !colonies::ties(case).is_empty()).count() > 1000);
    assert_matches(&mut cargo_bin_cmd!(), &cases, &MERGES);
}

#[test]
fn the_largest_accepted_cases_match() {
    let random = &mut Random(3);
    let large =
        Shape { side: 1000, colonies: 9980, largest_count: 1_000_000_000, ..Shape::FULL_SIZE };
    let cases = [
        Shape { hours: 2500, area: (998, 998), colonies: 10_000, ..large },
        Shape { hours: 1999, area: (10, 998), directions: &[LEFT, RIGHT], ..large },
        Shape { hours: 34 * 999, area: (1, 998), colonies: 998, directions: &[LEFT], ..large },
        Shape { hours: 10u64.pow(18), area: (30, 30), colonies: 900, ..large },
    ];
    let mut cases = cases.map(|shape| shape.with_ties(random)).to_vec();
    cases.push(TENFOLD.diamonds(random));
    assert_matches(&mut cargo_bin_cmd!(), &cases, &[merge_by_sort]);
}

/// The count outlives 40 walls, so an earlier cut-off of the hours would show.
#[test]
fn a_count_past_2_to_the_40_is_halved_to_the_end() {
    let cases = [39_960, 40_960].map(|hours| generated::sweep(1000, hours, 1_000_000_000));
    assert_eq!(colonies::output(&cases), "#1 1\n#2 0\n");
    assert_matches(&mut cargo_bin_cmd!(), &cases, &[merge_by_sort]);
}

#[test]
fn stored_cases_are_legal_and_their_answers_come_from_the_simulation() {
    let stored = case_files::in_tree("../testdata/swea-2382".as_ref()).unwrap();
    for case in stored.iter().filter(|case| !case.expects_error) {
        let read = if case.name.contains('/') { parse } else { colonies::legal };
        let cases = read(&tidy(&case.input)).unwrap_or_else(|why| panic!("{}: {why}", case.name));
        assert_eq!(case.expected.trim_end(), colonies::output(&cases).trim_end(), "{}", case.name);
    }
}

#[test]
fn the_committed_files_are_the_generated_ones() {
    for (name, text) in generated::files() {
        let committed = fs::read(format!("../testdata/swea-2382/{name}")).unwrap();
        assert!(committed == text.as_bytes(), "{name} differs from what the generator writes");
    }
}

#[test]
fn the_validator_refuses_each_broken_promise() {
    let four = "1 1 1 1  1 2 1 1  1 3 1 1  2 1 7 4";
    assert!(colonies::legal(&format!("1  5 1 5  {four}  2 3 8 3")).is_ok());
    for (input, rule) in [
        (format!("51 {}", format!("5 1 5  {four}  2 3 8 3 ").repeat(51)), "T is"),
        (format!("1  101 1 5  {four}  2 3 8 3"), "N is"),
        (format!("1  5 1001 5  {four}  2 3 8 3"), "M is"),
        (format!("1  5 1 4  {four}"), "K is"),
        (format!("1  5 1 5  {four}  2 3 10001 3"), "a count is"),
        (format!("1  5 1 5  {four}  2 3 7 3"), "tie on (2, 2) at hour 1"),
        (format!("1  5 1 5  {four}  2 1 8 3"), "two colonies"),
        (format!("1  5 1 5  {four}  2 4 8 3"), "column"),
    ] {
        assert!(colonies::legal(&input).unwrap_err().contains(rule), "{rule}");
    }
}

#[test]
fn the_largest_total_is_every_colony_at_its_largest() {
    let Shape { colonies, largest_count, .. } = Shape::FULL_SIZE;
    let stored = fs::read_to_string("../testdata/swea-2382/largest-total.out").unwrap();
    assert_eq!(stored, format!("#1 {}\n", colonies as u64 * largest_count));
}

#[test]
fn the_most_meetings_fit_in_256_mb_beside_the_longest_input() {
    let cases = [TENFOLD.diamonds(&mut Random(5))];
    let mut input = colonies::input(&cases).into_bytes();
    input.resize(64 << 20, b' ');
    let mut program = Command::from_std(limited(cargo_bin_cmd!().get_program(), SMALL_MEMORY));
    program.write_stdin(input).assert().success().stdout(colonies::output(&cases));
}

fn build_cpp(source: &str, name: &str, flags: &str) -> Option<PathBuf> {
    let compiler = tools::find_or_skip(&["g++", "clang++"], source)?;
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let mut build = Command::new(compiler);
    build.args(["-std=c++14", "-O0", source]).args(flags.split_whitespace());
    build.arg("-o").arg(&program).assert().success();
    Some(program)
}

/// Builds it unoptimised, with any flags in `CXXFLAGS`, to run on SWEA's stack.
fn cpp_program(source: &str, name: &str) -> Option<Command> {
    let program = build_cpp(source, name, &env::var("CXXFLAGS").unwrap_or_default())?;
    Some(Command::from_std(limited(program, SMALL_STACK)))
}

#[test]
fn the_cpp_submission_matches() {
    if let Some(mut program) = cpp_program("submit.cpp", "submit") {
        let stored = case_files::in_tree("../testdata/swea-2382".as_ref()).unwrap();
        let mut cases = legal_cases(4);
        cases.push(generated::sweep(1000, 39_960, 1_000_000_000)); // Its count outlives 40 walls.
        for case in stored.iter().filter(|case| !case.expects_error) {
            cases.extend(parse(&tidy(&case.input)).unwrap());
        }
        assert_matches(&mut program, &cases, &[merge_by_sort]);
    }
}

#[test]
fn the_cpp_simulation_passes_every_legal_case() {
    if let Some(mut program) = cpp_program("examples/simulate_2382.cpp", "simulate") {
        for case in case_files::in_folder("../testdata/swea-2382".as_ref()).unwrap() {
            let run = program.write_stdin(tidy(&case.input)).assert().success();
            assert_eq!(
                lines(&tidy(&run.get_output().stdout)).collect::<Vec<_>>(),
                lines(&case.expected).collect::<Vec<_>>(),
                "{}",
                case.name
            );
        }
        program.write_stdin("1 5 1 1  1 1 7 5").assert().code(1).stdout(starts_with("error: "));
    }
}

/// Every colony is in a four-way merge at hour 1, which makes 3K / 2 meetings in that hour.
fn crosses(Shape { side, colonies, .. }: Shape) -> Case {
    let across = (side - 2) / 3;
    let arm = |index: usize| {
        let (row, column) = (2 + index / 4 / across * 3, 2 + index / 4 % across * 3);
        let cells = [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)];
        Colony { index, cell: cells[index % 4], count: 1 + index as u64, direction: 1 + index % 4 }
    };
    Case { side, hours: side as u64, colonies: (0..colonies).map(arm).collect() }
}

#[test]
fn the_cpp_submission_matches_on_the_most_meetings() {
    if let Some(mut program) = cpp_program("submit.cpp", "submit-full") {
        let random = &mut Random(6);
        let mut cases = vec![crosses(Shape { side: 5, colonies: 4, ..TENFOLD })];
        for size in [Shape::FULL_SIZE, TENFOLD] {
            cases.extend([crosses(size), size.diamonds(random), size.with_ties(random)]);
        }
        assert_matches(&mut program, &cases, &[merge_by_sort]);
    }
}

/// Built without `CXXFLAGS`, as the sanitizers reserve far more address space than that.
#[test]
fn submit_fits_in_256_mb_at_its_limits() {
    if let Some(program) = build_cpp("submit.cpp", "submit-memory", "") {
        let random = &mut Random(7);
        let full_rows =
            Shape { colonies: 9980, area: (10, 998), directions: &[LEFT, RIGHT], ..TENFOLD };
        let cases = [TENFOLD.diamonds(random), full_rows.with_ties(random)];
        let mut program = Command::from_std(limited(program, SMALL_MEMORY));
        assert_matches(&mut program, &cases, &[merge_by_sort]);
    }
}

#[test]
fn the_cpp_submission_refuses_each_bad_number() {
    if let Some(mut program) = cpp_program("submit.cpp", "submit-refusing") {
        for (input, cause) in [
            ("", "T:"),
            ("1", "N:"),
            ("1 1001 1 0", "N:"),
            ("1 5 99999999999999999999999 0", "M:"),
            ("1 5 1", "K:"),
            ("1 1000 1 10001", "K:"),
            ("1 5 1 2  1 1 5 4", "row:"),
            ("1 5 1 1  -1 1 5 1", "row:"),
            ("1 5 1 1  0 1 5 1", "row:"),
            ("1 5 1 1  4 1 5 1", "row:"),
            ("1 5 1 1  1 0 5 1", "column:"),
            ("1 5 1 1  1 4 5 1", "column:"),
            ("1 5 1 1  1 1 1,000 1", "count:"),
            ("1 5 1 1  1 1 5", "direction:"),
            ("1 5 1 1  1 1 5 5", "direction:"),
            ("1 5 1 2  1 1 5 4  1 1 6 4", "cell:"),
            ("1 5\u{A0}1 0", "N: expected ASCII text"),
        ] {
            let message = starts_with(format!("error: case 1, {cause}"));
            program.write_stdin(input).assert().code(1).stdout(message);
        }
        program.write_stdin("\u{FEFF}1\r\n5 1 0\r\n").assert().success().stdout("#1 0\n");
    }
}

#[test]
fn the_cpp_submission_has_no_word_that_swea_might_reject() {
    let source = fs::read_to_string("submit.cpp").unwrap();
    for line in source.lines().filter(|line| line.starts_with('#')) {
        let header = line.trim_start_matches("#include ");
        assert!(["<algorithm>", "<iostream>", "<string>", "<vector>"].contains(&header), "{line}");
    }
    for word in "system file open read write exec fork pragma stderr cerr clog asm".split(' ') {
        assert!(!source.to_lowercase().contains(word), "{word}");
    }
}
