//! The judge's modules form no cycle.

use crate::{our, root};
use std::{fs, path::Path};

fn sources(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap_or_default(),
    }
}

#[test]
fn each_module_uses_only_those_that_main_lists_after_it() {
    let main = our("scripts/judge/src/main.rs");
    let modules: Vec<_> =
        main.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    assert!(modules.len() > 10);
    for (index, module) in modules.iter().enumerate() {
        let path = root().join("scripts/judge/src").join(module);
        let text = sources(&path) + &sources(&path.with_extension("rs"));
        for import in text.split("use crate::").skip(1) {
            let import = import.split_once(';').unwrap().0;
            let paths = import.split(['{', '}', ',']).map(str::trim);
            for used in paths.filter_map(|path| path.split("::").next()) {
                assert!(!modules[..index].contains(&used), "{module} uses {used}");
            }
        }
    }
}
