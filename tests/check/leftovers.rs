//! Two properties of folders that have leftovers in them. One run marks all of a property's folders.

use std::collections::BTreeMap;
use std::fs;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::marks::*;
use crate::support::classroom::Class;

type Files = Vec<(String, String)>;

const FREER: &str =
    "free_figure_table(struct Figure **t, int row) { while (row) free(t[--row]); free(t); }";

/// Part (b) has a freer, `rand` and `min`, so it shows each kind of leftover. FACE lets an includer mend part (a).
fn work(fault: usize) -> String {
    let faults = [
        ("free(table);", "free(table);"),
        ("FACE(fig->up)", "0"),
        ("define FACE(up) up", "define FACE(up) 0"),
        ("free(table[--row]);", "--row;"),
        ("rand() % (i + 1)", "i"),
    ];
    let face = format!("{FIGURE}\n#ifndef FACE\n#define FACE(up) up\n#endif");
    parts_a_b(&[
        (FIGURE, &face),
        ("fig->up)", "FACE(fig->up))"),
        ("i < row * col;", "i < min(row * col, 9999);"),
        ("void free_figure_table", "void undo"),
        faults[fault],
    ])
}

/// A correct or a wrong solution, in one file or in two.
fn tidy_folder(rng: &mut impl Rng) -> Files {
    let text = work([0, 0, 0, 1, 2, 3, 4][rng.random_range(0..7)]);
    let (start, freer) = text.split_once("void undo").unwrap();
    let apart = format!("#include <stdlib.h>\n{FIGURE} void undo{freer} int main(void) {{}}");
    let files = match rng.random_range(0..4) {
        0 => vec![("func1.c", start.into()), ("main.c", apart)],
        1 => vec![
            ("func1.c", text),
            ("main.c", "#include \"func1.c\"\nint main(void) {}".into()),
        ],
        _ => vec![("func1.c", text)],
    };
    Vec::from_iter(files.into_iter().map(|(name, text)| (name.into(), text)))
}

const KINDS: usize = 12;

fn leftover(kind: usize, rng: &mut impl Rng) -> (String, String) {
    let folder = ["", "a_old/", "week2/"][rng.random_range(0..3)];
    let up = if folder.is_empty() { "" } else { "../" };
    let test = |start: &str| format!("{start}\n#include \"{up}func1.c\"\nint main(void) {{}}");
    let exercise = |text: &str| format!("#include <stdlib.h>\n{FIGURE} {text} int main(void) {{}}");
    let old = if folder.is_empty() {
        "old.c"
    } else {
        "func1.c"
    };
    let (name, text) = match kind % KINDS {
        0 => (old, work(0)),
        1 => (old, work(rng.random_range(1..5))),
        2 => (old, part_a(&[])),
        3 => (old, work(0).replace("#include <stdio.h>", "/* open")),
        4 => (old, work(0).replace("return table;", "return table")),
        5 => ("test.c", test("#include <stdlib.h>\n#define rand() 0")),
        6 => ("test.c", test("#define FACE(up) up")),
        7 => ("test.c", test("#include <stdio.h>\n#define printf(...)")),
        8 => ("ex.c", exercise("int rand(void) { return 0; }")),
        9 => ("ex.c", exercise("int min(int a, int b) { return 1; }")),
        10 => ("ex.c", exercise(&format!("void {FREER}"))),
        _ => (
            "ex.c",
            exercise("void free_figure_table(struct Figure **t) { free(t); }"),
        ),
    };
    (format!("{folder}{name}"), text)
}

fn mark_all(class: &Class, folders: &BTreeMap<String, Files>) -> BTreeMap<String, Mark> {
    for (folder, files) in folders {
        for (name, text) in files {
            class.hand_in(&format!("{folder}/{name}"), text);
        }
    }
    marks(class, class.command("").args(folders.keys()), 1)
}

fn assert_one_more_file_flips_nothing(count: usize) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(count as u64);
    let mut folders = BTreeMap::new();
    for number in 0..count {
        let mut files = tidy_folder(&mut rng);
        folders.insert(format!("{number}"), files.clone());
        files.push(leftover(number, &mut rng));
        folders.insert(format!("{number}+"), files);
    }
    let marks = mark_all(&class(), &folders);
    let mut same = 0;
    for number in 0..count {
        let [before, after] = ["", "+"].map(|sign| &marks[&format!("{number}{sign}")]);
        assert!(before.signs.starts_with("fail"), "{before:?}");
        same += usize::from(after.signs == before.signs);
        assert!(
            after.signs == before.signs || after.signs.starts_with("incomplete"),
            "{number}: {before:?} {after:?} {:#?}",
            folders[&format!("{number}+")]
        );
    }
    assert!(0 < same && same < count);
}

fn assert_the_files_of_a_row_give_that_row(count: usize) {
    let class = class();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(count as u64);
    let mut folders = BTreeMap::new();
    for number in 0..count {
        let mut files = tidy_folder(&mut rng);
        files.push(leftover(number, &mut rng));
        if rng.random() {
            files.push(leftover(rng.random_range(0..KINDS), &mut rng));
        }
        folders.insert(format!("{number}"), files);
    }
    let mut whole = mark_all(&class, &folders);
    whole.retain(|_, mark| !mark.signs.starts_with("incomplete"));
    assert!(!whole.is_empty());
    let copies = whole.iter().map(|(row, mark)| {
        let read = |name: &str| fs::read_to_string(class.folder.path().join(name)).unwrap();
        let files = mark.facts[3].split("; ");
        let files = files.map(|name| (name[row.len() + 1..].into(), read(name)));
        (row.clone(), files.collect())
    });
    for (row, mark) in mark_all(&super::marks::class(), &copies.collect()) {
        assert_eq!(mark.signs, whole[&row].signs, "{:#?}", folders[&row]);
    }
}

#[test]
fn one_more_file_leaves_the_verdicts_or_gives_incomplete() {
    assert_one_more_file_flips_nothing(KINDS);
}

#[test]
fn the_files_of_a_row_alone_give_the_same_verdicts() {
    assert_the_files_of_a_row_give_that_row(KINDS);
}

#[test]
#[ignore = "slow"]
fn both_hold_for_many_leftovers_in_any_place() {
    assert_one_more_file_flips_nothing(8 * KINDS);
    assert_the_files_of_a_row_give_that_row(6 * KINDS);
}
