//! Imports point one way.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

/// Each may import only from those before it.
const FOLDERS: [&str; 10] = [
    "engine", "model", "solving", "random", "autoplay", "session", "input", "board", "ui",
    "platform",
];

fn source_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let all = paths.flat_map(|path| if path.is_dir() { source_files(&path) } else { vec![path] });
    all.filter(|path| path.extension().is_some_and(|it| it == "rs")).collect()
}

/// The whole paths that a file's `use` lines name, and those written out in its code.
fn paths_in(source: &str) -> Vec<Vec<&str>> {
    let (mut paths, mut path, mut open_braces) = (Vec::new(), Vec::new(), Vec::new());
    let is_in_name = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    for piece in code.flat_map(|line| line.split_inclusive(|symbol| !is_in_name(symbol))) {
        let name = piece.trim_end_matches(|symbol| !is_in_name(symbol));
        path.extend(Some(name).filter(|name| !name.is_empty()));
        match &piece[name.len()..] {
            ":" => continue,
            "{" => open_braces.push(path.clone()),
            "}" => _ = open_braces.pop(),
            _ => {}
        }
        paths.push(std::mem::replace(&mut path, open_braces.last().cloned().unwrap_or_default()));
    }
    paths
}

/// The folders of `game` that a module refers to. `module` is its path below `game`.
fn folders_used<'a>(source: &'a str, module: &[&'a str]) -> BTreeSet<&'a str> {
    let folder = |path: Vec<&'a str>| match path[..] {
        ["crate", "game", folder, ..] => Some(folder),
        ["super", ..] => {
            let ups = path.iter().take_while(|&&name| name == "super").count();
            path.get(ups).copied().filter(|_| ups == module.len())
        }
        _ => None,
    };
    paths_in(source).into_iter().filter_map(folder).collect()
}

#[test]
fn each_folder_imports_only_from_those_before_it() {
    let game = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/game");
    for (place, folder) in FOLDERS.into_iter().enumerate() {
        for file in source_files(&game.join(folder)) {
            let path = file.strip_prefix(&game).unwrap().with_extension("");
            let names = path.iter().map(|name| name.to_str().unwrap());
            let module = Vec::from_iter(names.filter(|&name| name != "mod"));
            let source = fs::read_to_string(&file).unwrap();
            for used in folders_used(&source, &module) {
                assert!(FOLDERS[..=place].contains(&used), "{path:?} imports from {used}");
            }
        }
    }
    let entries = fs::read_dir(&game).unwrap().map(|entry| entry.unwrap().path());
    assert_eq!(entries.filter(|path| path.is_dir()).count(), FOLDERS.len() + 1, "and the tests");
}

#[test]
fn an_import_is_found_however_it_is_written() {
    let source = "use crate::{game::{ui::View, model::{a, b}}, solver::input};\n\
        use super::super::board;\nuse super::sibling;\nfn f() { crate::game::session::g(); }";
    let found = folders_used(source, &["engine", "alarm"]);
    assert_eq!(Vec::from_iter(found), ["board", "model", "session", "ui"]);
}
