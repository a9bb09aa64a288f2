//! The judge's top-level modules form no cycle, and neither do the files of `source`.

use crate::{our, root};
use std::{collections::BTreeMap, fs, path::Path};

fn sources(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap_or_default(),
    }
}

/// The first name of each path that is imported after `start`.
fn imports(text: &str, start: &str) -> Vec<String> {
    let mut names = Vec::new();
    for import in text.split(start).skip(1) {
        let mut depth = 0;
        let import = import.split_once(';').unwrap().0;
        for path in import.strip_prefix('{').unwrap_or(import).split(',') {
            if depth == 0 {
                names.push(path.trim().split([':', '}']).next().unwrap().to_string());
            }
            depth += path.matches('{').count() as i32 - path.matches('}').count() as i32;
        }
    }
    names.retain(|name| !name.is_empty());
    names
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
        for used in imports(&text, "use crate::") {
            assert!(!modules[..index].contains(&&used[..]), "{module} uses {used}");
        }
    }
}

#[test]
fn the_files_of_the_rewriter_form_no_cycle() {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(root().join("scripts/judge/src/source")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_string();
        files.insert(name, imports(&sources(&path), "use super::"));
    }
    files.remove("mod"); // It uses all the others, so an import from it is never resolved below.
    assert!(files.len() > 5);
    let mut resolved = Vec::new();
    while !files.is_empty() {
        let next = files.iter().find(|(_, used)| used.iter().all(|name| resolved.contains(name)));
        let name = next.unwrap_or_else(|| panic!("there is a cycle among {files:?}")).0.clone();
        files.remove(&name);
        resolved.push(name);
    }
}
