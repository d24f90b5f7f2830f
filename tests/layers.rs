//! The folders of `src/` import one another in one direction only.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// Each module, and those that it names.
type Imports = BTreeMap<String, BTreeSet<String>>;

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// A file's code less its comments and its `#[cfg(test)]` items. It relies on rustfmt's layout:
/// an item ends at a semicolon or a brace that is indented as its attribute is.
fn without_tests(text: &str) -> String {
    let (mut code, mut lines) = (String::new(), text.lines());
    while let Some(line) = lines.next() {
        if let Some(indent) = line.strip_suffix("#[cfg(test)]") {
            lines.find(|line| {
                let is_level = line
                    .strip_prefix(indent)
                    .is_some_and(|rest| !rest.starts_with(' '));
                is_level && line.ends_with([';', '}', ','])
            });
        } else if !line.trim_start().starts_with("//") {
            code.extend([line, "\n"]);
        }
    }
    code
}

/// The modules that a file declares outside its tests, each with its own file.
fn submodules(file: &Path) -> Vec<(String, PathBuf)> {
    let is_root = file.ends_with("mod.rs") || file.ends_with("lib.rs");
    let folder = if is_root {
        file.parent().unwrap().to_owned()
    } else {
        file.with_extension("")
    };
    let declared = |line: &str| {
        let name = line.strip_suffix(';')?.split_once("mod ")?.1;
        let places = [
            folder.join(format!("{name}.rs")),
            folder.join(name).join("mod.rs"),
        ];
        Some((
            name.to_owned(),
            places.into_iter().find(|place| place.exists())?,
        ))
    };
    let code = without_tests(&std::fs::read_to_string(file).unwrap());
    code.lines().filter_map(declared).collect()
}

/// The code of a module and of all those within it.
fn code_of(file: &Path) -> String {
    let mut code = without_tests(&std::fs::read_to_string(file).unwrap());
    code.extend(submodules(file).iter().map(|(_, file)| code_of(file)));
    code
}

fn first_word(text: &str) -> String {
    let is_in_word = |c: &char| c.is_alphanumeric() || *c == '_';
    text.trim_start().chars().take_while(is_in_word).collect()
}

/// The names that follow `prefix`: `a` in `crate::a::B`, and both in `crate::{a::{B, C}, d}`.
fn named_after(prefix: &str, code: &str) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for path in code.split(prefix).skip(1) {
        names.insert(first_word(path));
        let mut depth = 0;
        for (at, c) in path.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            if depth <= 0 {
                break;
            }
            if depth == 1 && matches!(c, '{' | ',') {
                names.insert(first_word(&path[at + 1..]));
            }
        }
    }
    names.remove("");
    names
}

/// Among the modules that `root` declares, which name one another through `prefix`.
fn imports(root: &str, prefix: &str) -> Imports {
    let of_module = |(name, file): (String, PathBuf)| {
        let mut named = named_after(prefix, &code_of(&file));
        named.remove(&name);
        (name, named)
    };
    submodules(&src().join(root))
        .into_iter()
        .map(of_module)
        .collect()
}

/// What is left once every module that is not on a circle has been taken away.
fn circles(mut imports: Imports) -> Imports {
    loop {
        let before = imports.clone();
        imports.retain(|module, named| {
            named.retain(|name| before.contains_key(name));
            !named.is_empty() && before.values().any(|named| named.contains(module))
        });
        if imports == before {
            return imports;
        }
    }
}

#[test]
fn no_folder_imports_one_that_imports_it() {
    let imports = imports("lib.rs", "crate::");
    assert!(imports["cli"].contains("analysis") && imports["sim"].contains("engine"));
    assert_eq!(circles(imports), Imports::new());
}

#[test]
fn no_file_of_the_command_line_imports_one_that_imports_it() {
    let imports = imports("cli/mod.rs", "super::");
    assert!(imports["delivery"].contains("streams"));
    assert_eq!(circles(imports), Imports::new());
}

#[test]
fn what_measures_knows_nothing_of_languages_or_views() {
    for folder in ["engine", "sim", "exact", "analysis"] {
        let code = code_of(&src().join(folder).join("mod.rs"));
        let folders = named_after("crate::", &code);
        assert!(
            !folders.contains("view") && !folders.contains("report"),
            "{folder}"
        );
        // An analysis words its own refusals and caveats.
        let knows_languages = named_after("text::", &code).contains("Lang");
        assert!(folder == "analysis" || !knows_languages, "{folder}");
    }
}

#[test]
fn only_the_command_line_reaches_the_machine() {
    for (name, file) in submodules(&src().join("lib.rs")) {
        let (code, doors) = (
            code_of(&file),
            ["fs", "env", "time", "process", "thread", "net"],
        );
        let reached = named_after("std::", &code);
        assert_eq!(
            doors.iter().any(|door| reached.contains(*door)),
            name == "cli",
            "{name}"
        );
    }
}

#[test]
fn of_the_analyses_and_all_above_them_only_the_simulator_plays() {
    let ways = [
        "sim::run(",
        "sim::find(",
        "sim::readings(",
        "Queue::",
        ".practise(",
        ".deed(",
        ".play_campaign(",
        "model.solve(",
        "model.replay(",
        ".recorder(",
        ".sampler(",
    ];
    for folder in ["analysis", "report", "request", "cli"] {
        for (name, file) in submodules(&src().join(folder).join("mod.rs")) {
            let code = code_of(&file);
            assert_eq!(
                ways.iter().any(|way| code.contains(way)),
                name == "simulator",
                "{folder}/{name}"
            );
        }
    }
}

#[test]
fn a_circle_is_found_through_a_list_of_imports_but_not_through_a_test() {
    let found = |last: &str| {
        let modules = [
            ("top", "use crate::a::A;"),
            ("a", "use crate::{leaf::{X, top}, b::B};"),
            ("leaf", ""),
            ("b", last),
        ];
        let named = |text| named_after("crate::", &without_tests(text));
        let imports = modules.map(|(name, text)| (name.to_owned(), named(text)));
        Vec::from_iter(circles(imports.into()).into_keys())
    };
    let test = "#[cfg(test)]\nmod tests {\n    use crate::a::A;\n}\n";
    assert!(found(test).is_empty());
    assert_eq!(
        found(&format!("{test}fn f() {{ crate::a::g() }}")),
        ["a", "b"]
    );
}
