//! Downloads from learning platforms, and other folders that hold a whole class.

use std::fs;

use super::marks::*;
use crate::support::classroom::Class;

const MAIN: &str = "#include \"func1.h\"\nint main(void) { return 0; }";
const WRONG: &str = "fail .F WWWWWW WWWWW";

/// A source and a header that compile only with each other.
fn own_pair(field: &str) -> [String; 2] {
    let source = part_a(&[OWN_HEADER, ("fig->up", &format!("fig->{field}"))]);
    [source, FIGURE.replace("up", field)]
}

/// Hands in each student's source, header and main under these names.
fn hand_in_students(class: &Class, folder: &str, students: &[[&str; 3]]) {
    for (number, names) in students.iter().enumerate() {
        let [source, header] = own_pair(&format!("face{number}"));
        for (name, text) in names.iter().zip([&source, &header, MAIN]) {
            class.hand_in(&format!("{folder}/{name}"), text);
        }
    }
}

/// What the shell makes of `folder/*`.
fn all_in(class: &Class, folder: &str) -> Vec<String> {
    let files = fs::read_dir(class.folder.path().join(folder)).unwrap();
    files
        .map(|file| format!("{folder}/{}", file.unwrap().file_name().to_str().unwrap()))
        .collect()
}

/// The names of a source, a header and one more file, for each student of each folder.
const FOLDERS: [(&str, &[[&str; 3]]); 5] = [
    (
        "Canvas",
        &[
            [
                "team_1_4471_501_func1.c",
                "team_1_4471_502_func1.h",
                "team_1_4471_503_main1.c",
            ],
            [
                "kimbo_LATE_12_504_func1-2.c",
                "kimbo_LATE_12_505_func1-1.h",
                "kimbo_12_506_main.c",
            ],
            [
                "LATE_anon_x7Kq2_507_hw.c",
                "LATE_anon_x7Kq2_508_func1 (1).h",
                "LATE_anon_x7Kq2_509_main.c",
            ],
        ],
    ),
    (
        "Moodle",
        &[
            [
                "Zoë Li_44_assignsubmission_file_func1.c",
                "Zoë Li_44_assignsubmission_file_func1.h",
                "Zoë Li_44_assignsubmission_onlinetext_text.html",
            ],
            [
                "김민수_45_assignsubmission_file_/func1.c",
                "김민수_45_assignsubmission_file_/func1.h",
                "김민수_45_assignsubmission_onlinetext_/text.html",
            ],
        ],
    ),
    (
        "Blackboard",
        &[
            [
                "HW_1_s1_attempt_2026-03-01-10-11-12_func1.c",
                "HW_1_s1_attempt_2026-03-01-10-11-12_func1.h",
                "HW_1_s1_attempt_2026-03-01-10-11-12.txt",
            ],
            [
                "HW_1_ann_lee_Tentative_2026-03-02-10-11-12_func1.c",
                "HW_1_ann_lee_Tentative_2026-03-02-10-11-12_func1.h",
                "HW_1_ann_lee_Tentative_2026-03-02-10-11-12.txt",
            ],
        ],
    ),
    (
        "Brightspace",
        &[
            [
                "7-82 - Ann Lee - Sep 24, 2026 926 PM - func1.c",
                "7-82 - Ann Lee - Sep 24, 2026 927 PM - func1.h",
                "index.html",
            ],
            [
                "8-82 - =Bo Kim- 24 September, 2026 926 PM - func1.c",
                "8-82 - =Bo Kim- 24 September, 2026 926 PM - func1.h",
                "8-82 - =Bo Kim- 24 September, 2026 927 PM - main1.c",
            ],
        ],
    ),
    (
        "marks",
        &[
            ["s1_func1.c", "s1_func1.h", "s1_main1.c"],
            ["s1_7_func1.c", "s1_7_func1.h", "s1_7_main1.c"],
            ["func1_kim.c", "func1_kim.h", "main_kim.c"],
            ["hw_1_2_func1.c", "hw_1_2_func1.h", "hw_1_2_main.c"],
            ["hw_1_3_func1.c", "hw_1_3_func1.h", "hw_1_3_main.c"],
        ],
    ),
];

#[test]
fn each_student_gets_one_row_and_one_report_whatever_the_platform() {
    let class = class();
    let (mut names, mut rows) = (Vec::new(), Vec::new());
    for (folder, students) in FOLDERS {
        hand_in_students(&class, folder, students);
        names.extend(all_in(&class, folder));
        rows.extend(
            students
                .iter()
                .map(|names| format!("{folder}/{}", names[0].split('/').next().unwrap())),
        );
    }
    let before = class.snapshot();
    let sources = names.iter().filter(|name| name.ends_with(".c"));
    let by_sources = marks(&class, class.command("").args(sources), 1);
    assert_eq!(class.snapshot(), before);
    let by_all = marks(&class, class.command("--reports out").args(names), 1);
    assert_eq!(
        [
            by_all.len(),
            all_in(&class, "out").len(),
            by_sources.len() + 1
        ],
        [rows.len(); 3]
    );
    for row in rows {
        by_all[&row].assert(ONLY_A, "not written\n\n");
        if row.ends_with(".c") {
            by_sources[&row].assert(ONLY_A, "not written\n\n");
        }
    }
}

#[test]
fn two_attempts_are_two_versions_until_one_is_named() {
    let class = class();
    let name = |day| format!("all/HW_s1_attempt_2026-03-0{day}-10-11-12_func1");
    let [source, header] = own_pair("up");
    class.hand_in(&(name(1) + ".c"), &source);
    class.hand_in(&(name(1) + ".h"), header);
    class.hand_in(&(name(2) + ".c"), source.replace("fig->up)", "0)"));
    let both = marks(&class, class.command("").args(all_in(&class, "all")), 1);
    assert_eq!(both.len(), 1);
    both[&(name(1) + ".c")].assert(
        UNREAD,
        "2026-03-01-10-11-12/func1.c and 2026-03-02-10-11-12/func1.c",
    );
    let second = name(2) + ".c";
    marks(&class, &mut class.command(&second), 1)[&second].assert(WRONG, "");
}

#[test]
fn no_student_is_judged_on_a_classmates_file_and_none_is_dropped() {
    let class = class();
    let [source, header] = own_pair("up");
    for (name, text) in [
        ("singles/func1.c", ""),
        ("singles/func1.h", &header),
        ("singles/s1.c", &part_a(&[])),
        ("singles/s2.c", &source),
        ("singles/s3_func1.h", &header),
        ("singles/s4.pdf", ""),
        ("singles/lab_1_5_func1.c", &part_a(&[])),
        ("singles/lab_1_6_func1.c", &part_a(&[])),
        ("given/func1.h", &header),
        ("given/s1.c", &source),
        ("my/func1.c", &source),
        ("my/func1.h", &header),
        ("my/main1.c", MAIN),
    ] {
        class.hand_in(name, text);
    }
    let names = ["singles", "given", "my"]
        .map(|folder| all_in(&class, folder))
        .concat();
    let marks = marks(&class, class.command("").args(names), 1);
    let expected = [
        ("singles/func1.c", UNREAD, "none of the nine functions"),
        ("singles/s1.c", ONLY_A, ""),
        ("singles/s2.c", ONLY_A, "func1.h, which lies loose"),
        ("singles/s3_func1.h", UNREAD, "no C file"),
        ("singles/s4.pdf", UNREAD, "no C file"),
        ("singles/lab_1_5_func1.c", ONLY_A, ""),
        ("singles/lab_1_6_func1.c", ONLY_A, ""),
        ("given/s1.c", ONLY_A, ""),
        ("my/func1.c", ONLY_A, ""),
    ];
    assert_eq!(marks.len(), expected.len(), "{marks:?}");
    for (name, signs, words) in expected {
        marks[name].assert(signs, words);
    }
}

#[test]
fn loose_files_are_joined_only_on_proof_and_a_doubt_is_no_failure() {
    let class = class();
    let [[one, ones], [two, twos], [three, threes]] = ["a", "b", "c"].map(own_pair);
    let memory = "void free_memory(void) {}";
    let helped = part_a(&[("fig->up)", "face(fig->up))")]);
    for (name, text) in [
        ("inbox/one_func1.c", one.as_str()),
        ("inbox/func1.h", &ones),
        ("inbox/two_func1.c", &two),
        ("inbox/func1 (1).h", &twos),
        ("inbox/1003_three.c", &three),
        ("inbox/1003_three.h", &threes),
        ("inbox/main.c", MAIN),
        ("inbox/five.c", &helped),
        ("inbox/util.c", "int face(int up) { return up; }"),
        ("halves/four.c", &part_a(&[])),
        ("halves/memory.c", memory),
        ("marked/s1_func1.c", &part_a(&[])),
        ("marked/s2_func1.c", memory),
        ("start/hw3_func1.c", &one),
        ("start/hw3_func1.h", &ones),
        ("start/hw3_three.c", &part_a(&[("fig->up)", "0)")])),
        ("start/func1.c", &part_a(&[])),
    ] {
        class.hand_in(name, text);
    }
    class.shell("cd start; zip -qm hw3_two.zip func1.c");
    let names = ["inbox", "halves", "marked", "start"].map(|folder| all_in(&class, folder));
    let marks = marks(&class, class.command("").args(names.concat()), 1);
    let expected = [
        (
            "inbox/one_func1.c",
            ONLY_A,
            "with func1.h, which lies loose",
        ),
        (
            "inbox/two_func1.c",
            UNREAD,
            "does not compile with func1.h, which lies loose",
        ),
        ("inbox/1003_three.c", ONLY_A, ""),
        ("inbox/main.c", UNREAD, "does not tell whose it is"),
        ("inbox/five.c", "fail -- WWWWWW WWWWW", ""),
        ("inbox/util.c", UNREAD, "does not tell whose it is"),
        ("halves/four.c", UNREAD, "memory.c beside it"),
        ("halves/memory.c", UNREAD, "four.c beside it"),
        ("marked/s1_func1.c", ONLY_A, ""),
        ("marked/s2_func1.c", "fail WW WWWWWW WW---", ""),
        ("start/hw3_func1.c", ONLY_A, ""),
        ("start/hw3_two.zip", ONLY_A, ""),
        ("start/hw3_three.c", WRONG, ""),
    ];
    assert_eq!(marks.len(), expected.len(), "{marks:?}");
    for (name, signs, words) in expected {
        marks[name].assert(signs, words);
    }
}
