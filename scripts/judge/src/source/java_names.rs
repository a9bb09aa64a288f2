//! Rewrites the package and the class names of a Java file.

use super::code::Code;
use super::tokens::{Kind, REACH};
use std::collections::{BTreeSet, HashSet};

const TYPES: &str = "class|enum|interface";
const MAIN: &str = "public static void main(String[] args)";

/// Removes the package line, and whatever else names that package.
pub fn package(code: &mut Code) {
    let end = match code.next(0, ";") {
        Some(end) if code.word(0) == "package" && end > 1 => end,
        _ => return,
    };
    let prefix = (1..end).map(|i| code.word(i)).collect::<Vec<_>>().join(" ") + " .";
    code.replace(0..=end, "");
    code.fixed(0, "remove the package line");
    let types: HashSet<_> = code.find(TYPES).into_iter().map(|i| code.word(i + 1)).collect();
    let mut imports = BTreeSet::new();
    for start in code.find(&prefix).into_iter().filter(|&start| start > end) {
        let statement = code.statement(start);
        let name = start + end;
        if code.before(start) == "." {
            continue;
        } else if code.word(statement) == "import" {
            let last = code.next(start, ";").unwrap_or(start);
            code.replace(statement..=last, "");
            code.fixed(start, "remove this import from your own package");
            imports.insert((name..last).map(|i| code.word(i)).collect::<Vec<_>>());
        } else if types.contains(code.word(name)) {
            code.replace(start..=name - 1, "");
            code.fixed(start, "remove the package's name from in front of the class");
        }
    }
    for import in imports.iter().take(REACH) {
        qualify(code, import);
    }
}

/// Nothing can be imported without a package, so what an import such as `Main.Dir.*` brought in has
/// to be written in full outside its class.
fn qualify(code: &mut Code, import: &[&str]) -> Option<()> {
    let (owner, imported) = match import {
        [.., owner, ".", imported] => (owner, *imported),
        _ => return None,
    };
    let keyword = *code.find(&format!("{TYPES} {owner}")).first()?;
    let start = code.next(keyword, "{")?;
    let body = start..code.partner(start)?;
    let is_member = |&i: &usize| {
        let is_listed =
            code.is(i, Kind::Word) && code.fits(i - 1, "{|,|>") && code.fits(i + 1, "=|;|,|(|}");
        code.parent(i) == Some(start) && (is_listed || is_declared(code, i))
    };
    let mut names: HashSet<_> = body.clone().filter(is_member).map(|i| code.word(i)).collect();
    names.retain(|name| name != owner && (imported == "*" || imported == *name));
    // A name that is declared elsewhere too may not mean the imported one.
    for i in code.all().filter(|i| !body.contains(i) && is_declared(code, *i)) {
        names.remove(code.word(i));
    }
    let path = import[..import.len() - 1].concat();
    for i in code.all().filter(|i| !body.contains(i)) {
        let is_label = code.word(keyword) == "enum" && code.before(i) == "case";
        let is_qualified = matches!(code.before(i), "." | "::");
        if names.contains(code.word(i)) && !is_label && !is_qualified && !code.is_replaced(i) {
            code.replace(i..=i, &format!("{path}{}", code.word(i)));
            code.fixed(i, format!("write {path} before what that import brought in"));
        }
    }
    Some(())
}

/// Whether a name follows its type, or the keyword that declares it as one.
fn is_declared(code: &Code, name: usize) -> bool {
    let before = name.wrapping_sub(1);
    let is_type = code.word(before) == "]"
        || code.is(before, Kind::Word)
            && !code.fits(before, "assert|case|do|else|instanceof|new|return|throw|throws|yield");
    code.fits(before, TYPES) || is_type && code.fits(name + 1, "=|;|,|(|)|:")
}

/// A class, enum or interface that is in no other.
struct TopLevel {
    name: usize,
    public: Option<usize>,
    /// Where it declares a `main` that takes strings.
    mains: Vec<usize>,
}

fn top_levels(code: &Code) -> Vec<TopLevel> {
    let mut types = Vec::<TopLevel>::new();
    let mut public = None;
    for i in code.all() {
        let depth = code.ancestors(i).take(2).count();
        match (depth, code.word(i)) {
            (0, "public") => public = Some(i),
            (0, "class" | "enum" | "interface") if code.is(i + 1, Kind::Word) => {
                types.push(TopLevel { name: i + 1, public: public.take(), mains: Vec::new() });
            }
            (1, "void") if code.fits(i, "void main (") => {
                let takes_strings = code.arguments(i + 2).any(|k| code.word(k) == "String");
                if let Some(last) = types.last_mut().filter(|_| takes_strings) {
                    last.mains.push(i);
                }
            }
            _ => {}
        }
    }
    types
}

/// Gives the class that holds `main` the site's name, and leaves no other public.
pub fn class(code: &mut Code) {
    let types = top_levels(code);
    let wanted = code.site.class;
    let rank = |class: &&TopLevel| (code.word(class.name) != wanted, class.public.is_none());
    let main = match types.iter().filter(|class| !class.mains.is_empty()).min_by_key(rank) {
        Some(main) => main,
        None if code.tokens.is_empty() => return,
        None => {
            let advice = format!("put {MAIN} directly in a class {wanted}");
            return code.advise(types.first().map_or(0, |class| class.name), advice);
        }
    };
    // JDK 25 runs any `main`. In an interface, a method is public without saying so.
    let has = |i: usize, modifier| (code.statement(i)..i).any(|k| code.word(k) == modifier);
    let is_public = |i: usize| has(i, "public") || code.before(main.name) == "interface";
    if !main.mains.iter().any(|&i| is_public(i) && has(i, "static")) {
        code.advise(main.mains[0], format!("write {MAIN}, as the site needs"));
    }
    for other in types.iter().filter(|other| other.name != main.name) {
        if let Some(public) = other.public {
            code.replace(public..=public, "");
            code.fixed(public, format!("remove public: only {wanted} may have it"));
        }
    }
    let old = code.word(main.name);
    if old != wanted {
        let mut spares = (2..).map(|number| format!("{wanted}{number}"));
        let spare = spares.find(|name| code.uses(name) == 0).unwrap_or_default();
        if let Some(first) = rename(code, wanted, &spare) {
            code.fixed(first, format!("rename this other {wanted}, say to {spare}"));
        }
        rename(code, old, wanted);
        code.replace(main.name..=main.name, wanted);
        code.fixed(main.name, format!("rename the class {old} to {wanted}"));
    }
}

/// Renames a class wherever it is meant, and gives the first such place.
fn rename(code: &mut Code, old: &str, new: &str) -> Option<usize> {
    let mut places = code.find(old);
    places.retain(|&i| !is_method(code, i) && !code.fits(code.qualified(i), "java|javax ."));
    for &i in &places {
        code.replace(i..=i, new);
    }
    places.first().copied()
}

/// A class may share its name with a method, as in `class main`.
fn is_method(code: &Code, name: usize) -> bool {
    let after_arguments = code.partner(name + 1).map_or("", |end| code.word(end + 1));
    let is_constructor = matches!(after_arguments, "{" | "throws")
        && matches!(code.before(name), "{" | "}" | ";" | "public" | "protected" | "private");
    let is_called = code.word(name + 1) == "(" && code.before(code.qualified(name)) != "new";
    code.before(name) == "::" || is_called && !is_constructor
}
