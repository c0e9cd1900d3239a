//! The screens do not know each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The source of each module of `screens`, without its comments.
fn modules() -> BTreeMap<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/screens");
    let mut modules = BTreeMap::<String, String>::new();
    for path in crate::files(&root) {
        let top = Path::new(path.strip_prefix(&root).unwrap().iter().next().unwrap());
        let name = top.file_stem().unwrap().to_str().unwrap();
        let source = fs::read_to_string(&path).unwrap();
        let code = source
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        modules.entry(name.into()).or_default().extend(code);
    }
    modules
}

/// The names that come straight after `screens::` or `super::`, alone or in a list in braces.
fn siblings_named(code: &str) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    for prefix in ["screens::", "super::"] {
        for rest in code.split(prefix).skip(1) {
            let paths = match rest.strip_prefix('{') {
                Some(list) => list.split(';').next().unwrap().split(',').collect(),
                None => vec![rest],
            };
            for path in paths {
                let is_end = |character: char| !character.is_alphanumeric() && character != '_';
                names.extend(path.trim_start().split(is_end).next());
            }
        }
    }
    names
}

#[test]
fn no_screen_imports_another() {
    let modules = modules();
    let is_screen = |name: &&String| modules[*name].contains("impl Screen for");
    let screens: Vec<&String> = modules.keys().filter(is_screen).collect();
    assert!(screens.len() > 15, "{screens:?}");
    assert!(siblings_named(&modules["versus"]).contains("controller"));
    for (name, code) in &modules {
        let named = siblings_named(code);
        for &screen in &screens {
            let is_own_module = code.contains(&format!("mod {screen};"));
            assert!(
                screen == name || is_own_module || !named.contains(screen.as_str()),
                "{name} imports {screen}"
            );
        }
    }
}
