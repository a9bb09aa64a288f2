//! The README's transcript.

use crate::{our, root, stdout, support::tools, TestDir};
use assert_cmd::Command;

#[test]
fn the_transcript_can_be_rerun() {
    if tools::find_or_skip(&["g++", "clang++"], "the README's transcript").is_none() {
        return;
    }
    let (dir, readme) = (TestDir::new("readme"), our("README.md"));
    for folder in ["scripts", "swea-2382"] {
        std::os::unix::fs::symlink(root().join(folder), dir.0.join(folder)).unwrap();
    }
    let transcript = readme.split_once("```console\n$ ").unwrap().1.split_once("```").unwrap().0;
    for step in transcript.split("$ ") {
        let (command, shown) = step.split_once('\n').unwrap();
        let printed =
            stdout(&Command::new("sh").args(["-c", command]).current_dir(&dir.0).assert());
        for part in shown.split("...\n") {
            assert!(printed.contains(part), "{command} did not print\n{part}but\n{printed}");
        }
    }
}
