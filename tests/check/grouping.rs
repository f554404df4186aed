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
    [
        "{name}",
        "Participant {id}",
        "{name}_{id}_assignsubmission_file_{own}",
    ],
    [
        "{name}",
        "Participant {id}",
        "{name}_{id}_assignsubmission_file_/{own}",
    ],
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
    &["func1.c", "func1.h"],
];

/// What a course may prescribe. It has the shape of Canvas's names.
const PRESCRIBED: &[&[&str]] = &[
    &["hw_{number}_2026{id}_{name}.zip"],
    &["hw_{number}_2026{id}_{name}.c"],
    &["p3_{number}_{id}_{name}.zip"],
    &["{name}_{number}_2026{id}_hw.c"],
    &["lab_{number}_{id}_func1.c", "lab_{number}_{id}_func1.h"],
    &["cs_101_{number}_hw-2026{id}.c"],
    &["cs_101_{number}_hw (2026{id}).zip"],
];

/// Loose files, with student numbers, dates and dashes.
const LOOSE: &[&[&str]] = &[
    &["2026{id}.c", "2026{id}.h"],
    &["func1-2026{id}.c", "func1-2026{id}.h"],
    &["2026{id}-func1.c", "2026{id}-func1.h", "2026{id}-main.c"],
    &["hw-3-{name}-2026-03-01.c"],
    &["{name}_2026_03_01.c", "{name}_2026_03_01.h"],
    &["{name}_2026_11_30.zip"],
    &["{name}-{id}_func1.c", "{name}-{id}_main.c"],
    &["func1_{id}_2026-11-30.c"],
];

/// `{own}` is the name of one of the class's files, and `{start}` is that name as far as the student's own part.
const ODD_FILES: &[&str] = &[
    "Screenshot_20260301_101112_Chrome.jpg",
    "img_20260301_101112_1.png",
    "Copy of {own}",
    "{own}.txt",
    "{start}func1 (2).c",
    "{start}types.h",
    "zed_9999_501_func1.c",
    "zed_10_20269999_hw.zip",
    "Other 2_zed_attempt_2026-03-01-10-11-12_func1.c",
    "Zed_9_assignsubmission_file_func1.c",
    "my homework.c",
    "homework.zip",
    "func1-20269999.c",
    "func1_2026_03_01.c",
    "main_2026_11_30.c",
    "old_{own}",
    "marks.csv",
    "index.html",
    "reports/ann.txt",
    "model/func1.c",
    "func1.c",
    "func1.h",
];

pub const SOLUTION: &str = "void print_fig_info(void) {}";
pub const NO_SOLUTION: &str = "/* void print_fig_info(void) {} */ int main(void) { return 0; }";

/// The row of each file by its last name, with its student and its id. The row of a file that is nobody's is empty.
type Rows = BTreeMap<String, [String; 3]>;

pub struct Folder(pub Class);

impl Folder {
    pub fn with(start: &str, files: &[impl AsRef<str>]) -> Self {
        let folder = Self(Class::new("tests/check/grouping.c", Link::Nothing));
        folder.add(start, files);
        folder
    }

    /// Each file has a solution, unless it is a header or is called main.
    pub fn add(&self, start: &str, files: &[impl AsRef<str>]) {
        for file in files.iter().map(AsRef::as_ref) {
            let has_none = file.contains("main") || file.ends_with(".h");
            let text = if has_none { NO_SOLUTION } else { SOLUTION };
            self.0.hand_in(&format!("{start}{file}"), text);
        }
    }

    fn lines(&self, names: &[&str]) -> Vec<Vec<String>> {
        let names = names.iter().flat_map(|name| match name.strip_suffix("/*") {
            Some(folder) => self.0.all_in(folder),
            None => vec![name.to_string()],
        });
        let text = stdout_of(self.0.command("").args(names));
        let cells = |line: &str| line.split('\t').map(String::from).collect();
        text.lines().map(cells).collect()
    }

    pub fn rows(&self, names: &[&str]) -> Rows {
        let lines = self.lines(names);
        let row = |cells: &Vec<String>| (cells[0].clone(), [1, 2, 3].map(|i| cells[i].clone()));
        let rows = Rows::from_iter(lines.iter().map(row));
        assert_eq!(rows.len(), lines.len(), "a file is in two rows: {lines:?}");
        rows
    }

    pub fn students(&self, names: &[&str]) -> String {
        let mut lines = self.lines(names);
        lines.retain(|cells| !cells[1].is_empty());
        lines.dedup_by_key(|cells| cells[1].clone());
        Vec::from_iter(lines.iter().map(|cells| cells[2].as_str())).join(", ")
    }

    /// The rows of `all/*`, where no file may be lost.
    fn all_rows(&self) -> Rows {
        let rows = self.rows(&["all/*"]);
        assert_eq!(rows.len(), self.0.all_in("all").len(), "{rows:?}");
        rows
    }
}

fn top_of(file: &str) -> &str {
    file.split('/').next().unwrap()
}

fn filled(pattern: &str, name: &str, number: usize) -> String {
    pattern
        .replace("{name}", name)
        .replace("{id}", &(4471 + number).to_string())
}

/// The files of a download, each with its student and its id.
fn download(
    [student, id, pattern]: [&str; 3],
    names: &[&str],
    hand_ins: &[&[&str]],
) -> BTreeMap<String, [String; 2]> {
    let mut owners = BTreeMap::new();
    for (number, (name, hand_in)) in names.iter().zip(hand_ins).enumerate() {
        for own in *hand_in {
            let file = pattern.replace("{file}", &(501 + owners.len()).to_string());
            let owner = [student, id].map(|part| filled(part, name, number));
            owners.insert(filled(&file.replace("{own}", own), name, number), owner);
        }
    }
    owners
}

/// The names of a class of five or more, and how the first file's name starts.
fn class_of_five_or_more() -> impl Strategy<Value = (Vec<String>, String)> {
    let names = || subsequence(NAMES, 5..9);
    let hand_ins = prop::collection::vec(select(HAND_INS), 9);
    let by_platform =
        (select(PLATFORMS), names(), hand_ins).prop_map(|(platform, names, hand_ins)| {
            let files = Vec::from_iter(download(platform, &names, &hand_ins).into_keys());
            let first = download(platform, &names, &[&[""]]).pop_first().unwrap().0;
            (files, first)
        });
    let by_course = (select(PRESCRIBED), names(), 1..30u32).prop_map(|(habit, names, task)| {
        let files = names.iter().enumerate().flat_map(|(number, name)| {
            habit
                .iter()
                .map(move |file| filled(file, name, number).replace("{number}", &task.to_string()))
        });
        (files.collect(), format!("hw_{task}_20264471_"))
    });
    let habits = prop::collection::vec(select(LOOSE), 9);
    let loose = (names(), habits).prop_map(|(names, habits)| {
        let students = names.iter().zip(habits).enumerate();
        let files = students.flat_map(|(number, (name, habit))| {
            habit.iter().map(move |file| filled(file, name, number))
        });
        (files.collect(), "20264471-".to_owned())
    });
    prop_oneof![2 => by_platform, 1 => by_course, 2 => loose]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, ..seeded() })]

    /// Of two students, one with two zips may have most of the solutions.
    #[test]
    fn a_platforms_students_get_exactly_one_row_each(
        platform in select(PLATFORMS),
        names in subsequence(NAMES, 3..7),
        hand_ins in prop::collection::vec(select(HAND_INS), 7),
    ) {
        let owners = download(platform, &names, &hand_ins);
        let folder = Folder::with("all/", &Vec::from_iter(owners.keys()));
        let rows = folder.all_rows();
        for (file, owner) in &owners {
            prop_assert_eq!(&rows[top_of(file)][1..], owner);
        }
        prop_assert_eq!(BTreeSet::from_iter(rows.values()).len(), names.len());
        prop_assert_eq!(folder.rows(&["all"]), rows);
    }

    /// With one solution under a course's names, nothing tells them from one late student's on Canvas.
    #[test]
    fn no_row_has_two_owners_solutions_if_people_make_up_names_or_two_follow_a_courses(
        names in subsequence(NAMES, 2..9),
        habits in subsequence([MADE_UP, LOOSE].concat(), 0..3),
        prescribed in select(PRESCRIBED),
        task in prop_oneof![1..30u32, Just(2026)],
        choices: [(prop::sample::Index, bool); 9],
    ) {
        let habits = [&habits[..], &[prescribed]].concat();
        let folder = Folder::with("", &["all/index.html"]);
        let (mut solutions, mut followers) = (BTreeSet::new(), 0);
        for (number, (name, (choice, is_solved))) in names.iter().zip(choices).enumerate() {
            let habit = choice.get(&habits);
            let files = habit.iter().map(|file| filled(file, name, number).replace("{number}", &task.to_string()));
            let files = Vec::from_iter(files);
            folder.add("all/", &files);
            followers += usize::from(*habit == prescribed);
            if is_solved || (*habit == prescribed && followers <= 2) || !files[0].ends_with(".c") {
                solutions.insert(files[0].clone());
            } else if !solutions.contains(&files[0]) {
                folder.0.hand_in(&format!("all/{}", files[0]), NO_SOLUTION);
            }
        }
        let rows = folder.all_rows();
        let own_rows = BTreeSet::from_iter(solutions.iter().map(|file| rows[top_of(file)][0].as_str()));
        prop_assert!(own_rows.len() == solutions.len() && !own_rows.contains(""), "{:#?}", rows);
    }

    #[test]
    fn one_more_file_changes_no_row_but_the_one_that_it_joins(
        (files, start) in class_of_five_or_more(),
        odd in select(ODD_FILES),
        copied: prop::sample::Index,
    ) {
        let folder = Folder::with("all/", &files);
        let before = folder.all_rows();
        let odd = odd.replace("{own}", &files[copied.index(files.len())]).replace("{start}", &start);
        folder.add("all/", &[&odd]);
        let after = folder.all_rows();
        let joined = &after[top_of(&odd)][0];
        let mut changed = BTreeSet::new();
        for (file, row) in &before {
            if after[file][0] == *joined && !joined.is_empty() {
                changed.insert(row);
            } else {
                prop_assert_eq!(&after[file], row, "{}", odd);
            }
        }
        prop_assert!(changed.len() <= 1, "{}: {:?}", odd, changed);
    }
}
