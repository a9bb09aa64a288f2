//! The scripts, end to end, as a user runs them.
#![cfg(unix)]

#[path = "../../swea-2382/cases/mod.rs"]
mod cases;
mod explain;
mod run;
mod stress;
#[path = "../../testdata/support/mod.rs"]
mod support;
mod verdicts;

use assert_cmd::{assert::Assert, Command};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::Duration;
use std::{env, fs, process};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// A user's folder. It holds a link to the checkout, and both have awkward names.
struct Desk(PathBuf);

const CHECKOUT: &str = "내 풀이 $(x)";

impl Desk {
    fn new(name: &str) -> Desk {
        let name = format!("책상 {name} {}", process::id());
        let desk = Desk(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
        fs::create_dir_all(&desk.0).unwrap();
        std::os::unix::fs::symlink(root(), desk.0.join(CHECKOUT)).unwrap();
        static BUILT: Once = Once::new();
        BUILT.call_once(|| drop(desk.run("--help").success()));
        desk
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Desk {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }

    fn case(&self, name: &str, input: &str, output: &str) -> &Desk {
        self.write(&format!("{name}.in"), input).write(&format!("{name}.out"), output)
    }

    fn process(&self, script: &str, arguments: &str) -> process::Command {
        let mut command = process::Command::new(self.0.join(CHECKOUT).join("scripts").join(script));
        command.args(arguments.split_whitespace()).current_dir(&self.0);
        command
    }

    fn script(&self, script: &str, arguments: &str) -> Command {
        let mut command = Command::from_std(self.process(script, arguments));
        command.timeout(Duration::from_secs(300)); // Only so that a hang ends.
        command
    }

    fn run(&self, arguments: &str) -> Assert {
        self.script("run.sh", arguments).assert()
    }

    /// A `PATH` with what the scripts need and nothing else, unless it is written into `bin`.
    fn bare_path(&self) -> PathBuf {
        let bin = self.0.join("bin");
        fs::create_dir_all(&bin).unwrap();
        for tool in ["bash", "cat", "cksum", "dirname", "rustc"] {
            let mut places = Vec::from_iter(env::split_paths(&env::var_os("PATH").unwrap()));
            places.retain(|place| place.join(tool).is_file());
            std::os::unix::fs::symlink(places[0].join(tool), bin.join(tool)).unwrap();
        }
        bin
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0); // This unlinks the checkout, and never enters it.
    }
}

fn stdout(run: &Assert) -> String {
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

fn our(file: &str) -> String {
    fs::read_to_string(root().join(file)).unwrap()
}

#[test]
fn the_benchmark_prints_ratios_to_the_floor() {
    let text =
        stdout(&Desk::new("bench").script("bench.sh", "12886 --rounds 3").assert().success());
    let row =
        |name| Vec::from_iter(text.lines().find(|l| l.contains(name)).unwrap().split_whitespace());
    assert_eq!(row("empty.rs")[2], "1.00");
    assert!(row("main.rs")[2].parse::<f64>().unwrap() > 0.0);
    assert!(row("bfs_12886.rs")[2].parse::<f64>().unwrap() > 0.0);
}
