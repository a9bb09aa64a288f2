//! Reads what each stored case is for from the tables in `testdata/README.md`, its one home.

use std::collections::BTreeMap;

/// By case: its column's heading and its cell, as in `catches a program that never deletes`.
pub fn of(readme: &str, member: &str) -> BTreeMap<String, String> {
    let section = readme.lines().skip_while(|line| line.strip_prefix("### ") != Some(member));
    let mut notes = BTreeMap::new();
    let mut heading = String::new();
    for row in section.skip(1).take_while(|line| !line.starts_with('#')) {
        match row.split('|').map(str::trim).collect::<Vec<_>>()[..] {
            ["", "Case", title, ""] => heading = title.to_lowercase(),
            ["", names, cell, ""] => {
                let names = names.split('`').skip(1).step_by(2);
                notes.extend(names.map(|name| (name.into(), format!("{heading} {cell}"))));
            }
            _ => {}
        }
    }
    notes
}
