//! The grouping alone, on made-up classes whose owners are known. No student's file is compiled.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::support::c::Link;
use crate::support::classroom::Class;
use crate::support::{seeded, stdout_of};

const NAMES: &[&str] = &[
    "kim",
    "kim_lee",
    "de_la_cruz",
    "s1",
    "s17",
    "s1_x",
    "team_1",
    "team_2",
    "team_12",
    "김민",
    "김민수",
    "zoë",
];

/// What one student hands in.
const HAND_INS: &[&[&str]] = &[
    &["func1.c"],
    &["func1.c", "func1.h", "main.c"],
    &["func1.c", "func1-1.c", "func1 (1).h"],
    &["2026_hw.c", "func1.h"],
    &["2026_0001_과제.zip"],
    &["hw - 2.zip", "essay.pdf"],
    &["old.zip", "new.zip"],
];

/// Each has the student as it is to be shown, the id, and a file's name.
const PLATFORMS: &[[&str; 3]] = &[
    ["{name}", "{id}", "{name}_{id}_{file}_{own}"],
    ["{name}", "{id}", "{name}_LATE_{id}_{file}_{own}"],
    ["anon_x{id}", "x{id}", "anon_x{id}_{file}_{own}"],
    ["{name}", "{id}", "{name}_{id}_assignsubmission_file_{own}"],
    ["{name}", "{id}", "{name}_{id}_assignsubmission_file_/{own}"],
    [
        "{name} group",
        "",
        "{name} group_assignsubmission_file_{own}",
    ],
    [
        "u{id}",
        "u{id}",
        "HW_1_u{id}_attempt_2026-03-01-10-11-12_{own}",
    ],
    [
        "u{id}",
        "u{id}",
        "과제 1_u{id}_尝试_2026-03-01-10-11-12_{own}",
    ],
    [
        "{name}",
        "{id}",
        "{id}-82 - {name} - Sep 24, 2026 {file} PM - {own}",
    ],
    [
        "{name}",
        "{id}",
        "{id}-82 - {name}- 24 September, 2026 {file} PM - {own}",
    ],
    [
        "2026{id} {name}",
        "{id}",
        "{id}-82 - 2026{id} {name} - 2026-03-05 {file} PM/{own}",
    ],
];

/// The first file has the solution, and any others are the same student's.
const MADE_UP: &[&[&str]] = &[
    &["{name}_func1.c", "{name}_func1.h", "{name}_main.c"],
    &["func1_{name}.c", "func1_{name}.h"],
    &["{name}func1.c"],
    &["{id}_{name}.c", "{id}_{name}.h"],
    &["{name}.zip"],
    &["{name}/func1.c"],
    &["hw3_func1.c", "hw3_func1.h"],
    &["hw3_{name}.c"],
    &["hw3_{name}.zip"],
    &["hw3_func1_{name}.c", "hw3_main_{name}.c"],
    &["hw_1_2026{id}_{name}.zip"],
    &["hw_1_2026{id}_{name}.c"],
    &["p3_2_{id}_{name}.zip"],
    &["lab_2026_{id}_func1.c", "lab_2026_{id}_func1.h"],
    &["func1.c", "func1.h"],
];

/// The row of each named file, with its student and its id. The row of a file that is nobody's is empty.
fn rows_of<'a>(files: impl Iterator<Item = &'a String>) -> BTreeMap<String, [String; 3]> {
    let class = Class::new("tests/check/grouping.c", Link::Nothing);
    let mut named = BTreeSet::new();
    for file in files {
        let text = match file.contains("main") || file.ends_with(".h") {
            true => "/* void print_fig_info(void) {} */ int main(void) { return 0; }",
            false => "void print_fig_info(void) {}",
        };
        class.hand_in(&format!("all/{file}"), text);
        named.insert(top_of(file));
    }
    let text = stdout_of(
        class
            .command("")
            .args(named.iter().map(|name| format!("all/{name}"))),
    );
    let lines = text
        .lines()
        .map(|line| line.split('\t').map(String::from).collect::<Vec<_>>());
    let rows = BTreeMap::from_iter(
        lines.map(|cells| (cells[0].clone(), [1, 2, 3].map(|i| cells[i].clone()))),
    );
    assert!(
        rows.keys().eq(named) && text.lines().count() == rows.len(),
        "a file is lost, or in two rows: {text}"
    );
    rows
}

fn top_of(file: &str) -> &str {
    file.split('/').next().unwrap()
}

fn filled(pattern: &str, name: &str, number: usize) -> String {
    pattern
        .replace("{name}", name)
        .replace("{id}", &(4471 + number).to_string())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_platforms_students_get_exactly_one_row_each(
        [student, id, pattern] in select(PLATFORMS),
        names in subsequence(NAMES, 2..7),
        hand_ins in prop::collection::vec(select(HAND_INS), 7),
    ) {
        let mut owners = BTreeMap::new();
        for (number, (name, hand_in)) in names.iter().zip(hand_ins).enumerate() {
            for own in hand_in {
                let file = pattern.replace("{file}", &(501 + owners.len()).to_string()).replace("{own}", own);
                owners.insert(filled(&file, name, number), [student, id].map(|part| filled(part, name, number)));
            }
        }
        let rows = rows_of(owners.keys());
        for (file, owner) in &owners {
            prop_assert_eq!(&rows[top_of(file)][1..], owner);
        }
        prop_assert_eq!(BTreeSet::from_iter(rows.values()).len(), names.len());
    }

    #[test]
    fn no_row_has_two_owners_solutions_whatever_names_people_make_up(
        names in subsequence(NAMES, 2..9),
        habits in subsequence(MADE_UP, 1..4),
        choices: [prop::sample::Index; 9],
    ) {
        let (mut files, mut solutions) = (BTreeSet::new(), BTreeSet::new());
        for (number, (name, choice)) in names.iter().zip(choices).enumerate() {
            let habit = choice.get(&habits);
            files.extend(habit.iter().map(|pattern| filled(pattern, name, number)));
            solutions.insert(filled(habit[0], name, number));
        }
        let rows = rows_of(files.iter());
        let own_rows = BTreeSet::from_iter(solutions.iter().map(|file| rows[top_of(file)][0].as_str()));
        prop_assert!(own_rows.len() == solutions.len() && !own_rows.contains(""), "{:#?}", rows);
    }
}
