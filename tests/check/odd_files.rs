//! What one odd file does to the rows. No student's file is compiled.

use super::grouping::{Folder, NO_SOLUTION, SOLUTION};
use crate::support::stdout_of;
use crate::support::zips::zip_of;

const CANVAS: [&str; 2] = ["ann_4471_501_func1.c", "bob_4472_502_func1.c"];
const SCREENSHOT: &str = "Screenshot_20260301_101112_Chrome.jpg";

/// The students of the rows that `all/*` gives, in the order of the rows.
fn students(files: &[&str]) -> String {
    Folder::with("all/", files).students(&["all/*"])
}

#[test]
fn a_courses_names_are_those_where_one_name_or_id_has_most_solutions() {
    let course = ["hw_10_20260001_one.c", "hw_10_20260002_two.c"];
    let rows = "hw_10_20260001_one, hw_10_20260002_two";
    assert_eq!(students(&course), rows);
    assert!(students(&[course[0], course[1], SCREENSHOT]).ends_with(rows));
    assert!(students(&[course[0], course[1], "kim_10_3_hw.c"]).starts_with(rows));
    assert_eq!(
        students(&["a_10_1_hw.c", "b_10_2_hw.c"]),
        "a_10_1_hw, b_10_2_hw"
    );
    let two_sections = [
        "a_1_1_x.c",
        "a_1_2_x.c",
        "a_1_3_x.c",
        "b_2_4_x.c",
        "b_2_5_x.c",
        "b_2_6_x.c",
    ];
    assert_eq!(students(&two_sections).split(", ").count(), 6);
}

#[test]
fn a_students_number_is_no_second_upload() {
    for own in ["hw-2026000#.c", "hw-#.c", "hw (2026000#).c", "hw-0#.zip"] {
        let files = ["1", "2", "3"].map(|number| format!("cs_101_3_{}", own.replace('#', number)));
        assert_eq!(
            students(&files.each_ref().map(String::as_str))
                .split(", ")
                .count(),
            3,
            "{own}"
        );
    }
    let weeks = ["cs_101_3_hw-20260001.c", "cs_101_4_hw-20260002.c"];
    assert_eq!(students(&weeks).split(", ").count(), 2);
}

#[test]
fn dated_copies_in_a_students_folder_are_no_download() {
    for [first, second] in [
        ["2026_03_01", "2026_03_01"],
        ["2026_11_30", "2025_12_24"],
        ["20260301_0930_old", "20260302_0930_old"],
        ["20260301_1030_old", "20260301_1030_old"],
    ] {
        let dated = [format!("func1_{first}.c"), format!("main_{second}.c")];
        let folder = Folder::with("ann/", &dated);
        folder.add("ann/", &["func1.c", "main.c"]);
        assert_eq!(folder.students(&["ann"]), "ann", "{dated:?}");
    }
}

#[test]
fn a_real_download_may_repeat_a_number_or_an_upload() {
    for files in [
        &["ann_4471_501_func1.c", "bob_4472_501_func1.c"][..],
        &[CANVAS[0], CANVAS[1], "ann_4471_501_func1.h"],
        &[
            "ann_7_501_func1.c",
            "ann_7_503_func1-1.c",
            "ann_7_504_func1-2.c",
            CANVAS[1],
        ],
        &[
            CANVAS[0],
            CANVAS[1],
            "ann_4471_503_hw.zip",
            "bob_4472_504_hw.zip",
        ],
        &["ann_7_501_2026_hw.c", "ann_7_501_func1.h", CANVAS[1]],
        &[
            CANVAS[0],
            CANVAS[1],
            SCREENSHOT,
            "marks.csv",
            ".ann_4471_501_func1.c.swp",
        ],
    ] {
        assert_eq!(students(files), "ann, bob", "{files:?}");
    }
    let long = [
        "team_101_4471_501_func1.c",
        "team_101_4471_502_func1.h",
        CANVAS[1],
    ];
    assert_eq!(students(&long), "bob, team_101");
}

#[test]
fn a_platform_needs_half_of_the_work() {
    assert_eq!(
        students(&[CANVAS[0], CANVAS[1], "x.c", "y/func1.c"]),
        "ann, bob, x, y"
    );
    assert_eq!(
        students(&[CANVAS[0], CANVAS[1], "x.c", "y/func1.c", "z.zip"]),
        "ann_4471_501, bob_4472_502, x, y, z"
    );
    let unpacked = [
        "ann_4471_501_a/a.c",
        "ann_4471_501_b/a.c",
        "ann_4471_501_c/a.c",
    ];
    assert!(students(&[&CANVAS[..], &unpacked].concat()).ends_with(", bob"));
}

#[test]
fn one_student_is_a_download_if_all_files_have_the_platforms_names() {
    let folder = Folder::with(
        "late/",
        &[CANVAS[0], "ann_4471_502_func1.h", "index.html", "marks.csv"],
    );
    folder.add("my/", &["hw_10_20260001_one.c", SCREENSHOT]);
    folder.add("mixed/", &[CANVAS[0], "main.c"]);
    folder.add(
        "moodle/",
        &["Ann_7_assignsubmission_file/func1.c", "notes.pdf"],
    );
    folder.0.hand_in_zip("late.zip", "late", "");
    for (names, expected) in [
        (&["late"][..], "ann"),
        (&["late/*"], "ann"),
        (&["late.zip"], "ann"),
        (&["my"], "my"),
        (&["mixed"], "mixed"),
        (&["late", "late.zip", "moodle"], "late, late, Ann"),
    ] {
        assert_eq!(folder.students(names), expected, "{names:?}");
    }
}

#[test]
fn a_wrapper_stays_one_beside_marks_reports_and_its_own_zip() {
    let folder = Folder::with("all/hw/", &CANVAS);
    folder.add("all/", &["marks.csv", "reports/ann.txt", "task.pdf"]);
    folder.0.hand_in_zip("all/hw.zip", "all/hw", "");
    folder.add("flat/", &CANVAS);
    folder.0.hand_in_zip("flat/hw.zip", "all/hw", "");
    for name in ["all", "all/*", "all/hw.zip", "flat", "flat/*"] {
        assert_eq!(folder.students(&[name]), "ann, bob", "{name}");
    }
    folder.0.hand_in(
        &format!("flat/{}", CANVAS[0]),
        format!("{SOLUTION} int later;"),
    );
    assert_eq!(folder.students(&["flat"]), "ann, bob, ann, bob");
    folder.add("my/tests/", &CANVAS);
    folder.add("my/", &["func1.c", "main.c"]);
    assert_eq!(folder.students(&["my"]), "my");
}

#[test]
fn a_zip_keeps_its_rows_if_a_file_in_an_unpacked_folder_has_changed() {
    let files = ["Ann_7", "Bob_8"].map(|name| format!("{name}_assignsubmission_file/func1.c"));
    let folder = Folder::with("all/", &files);
    folder.0.hand_in_zip("all.zip", "all", "");
    assert_eq!(folder.students(&["all", "all.zip"]), "Ann, Bob");
    folder.0.hand_in(&format!("all/{}", files[1]), NO_SOLUTION);
    assert_eq!(folder.students(&["all", "all.zip"]), "Ann, Bob, Ann, Bob");
}

#[test]
fn what_a_platform_has_named_is_one_students_whatever_it_holds() {
    let inner = zip_of(CANVAS.map(|name| (name, SOLUTION)));
    let folder = Folder::with("all/", &["dan_4474_504_func1.c"]);
    folder.0.hand_in("all/cyd_4473_503_hw.zip", &inner);
    for name in ["all", "all/*"] {
        assert_eq!(folder.students(&[name]), "cyd, dan");
    }
    assert_eq!(folder.students(&["all/cyd_4473_503_hw.zip"]), "cyd");
    folder.0.hand_in("all/late.zip", &inner);
    assert_eq!(folder.students(&["all/*"]), "cyd, dan, ann, bob");
}

#[test]
fn a_dot_hides_no_student_and_a_files_own_name_splits_none() {
    let moodle = [
        ". Three_73_assignsubmission_file/func1.c",
        "._One_71_assignsubmission_file_func1.c",
        ".One_71_assignsubmission_file_func1.c.swp",
        "One_71_assignsubmission_file_func1.c",
        "Two_72_assignsubmission_file_Two_9_assignsubmission_file_func1.c",
    ];
    let folder = Folder::with("all/", &moodle);
    for name in ["all", "all/*"] {
        assert_eq!(folder.students(&[name]), ". Three, One, Two");
    }
    assert_eq!(folder.students(&[&format!("all/{}", moodle[3])]), "One");
    let blackboard = [
        "HW_ann_attempt_2026-03-01-10-11-12_func1.c",
        "HW_ann_attempt_2026-03-01-10-11-12_my_log_2026-02-28-09-00-00.txt",
        "HW_bob_attempt_2026-03-01-10-11-12_old_hw_2026-02-28-09-00-00_func1.c",
    ];
    assert_eq!(students(&blackboard), "ann, bob");
}

#[test]
fn a_start_that_other_work_has_is_no_mark() {
    assert_eq!(
        students(&["hw3_func1.c", "hw3_main.c", "hw3_lee.pdf"]),
        "hw3"
    );
    for (other, expected) in [
        ("hw3_kim.zip", "hw3_func1, hw3_kim, hw3_lee"),
        ("hw3_kim/func1.c", "hw3_func1, hw3_kim, hw3_lee"),
        ("hw3_func1_kim.c", "hw3_func1, hw3_kim, hw3_lee"),
        ("hw3_kim_func1.c", "hw3, hw3_kim, hw3_lee"),
    ] {
        assert_eq!(students(&["hw3_func1.c", other, "hw3_lee.pdf"]), expected);
    }
}

#[test]
fn a_mark_is_a_whole_word_and_a_browsers_number_is_none() {
    assert_eq!(
        students(&["s1func1.c", "s1func1.h", "s17_main.c"]),
        "s17_main, s1"
    );
    let rows = Folder::with(
        "all/",
        &["func1.c", "func1.h", "func1 (1).c", "func1 (1).h"],
    )
    .rows(&["all/*"]);
    for header in ["func1.h", "func1 (1).h"] {
        assert_eq!(rows[header][0], "");
    }
}

#[test]
fn a_lone_source_takes_its_folder_but_no_solution_with_a_mark() {
    let folder = Folder::with(
        "my/",
        &["func1.c", "main.c", "s2_func1.c", "s2_func1.h", "old.c"],
    );
    assert!(
        folder
            .rows(&["my/func1.c"])
            .keys()
            .eq(["func1.c", "main.c", "old.c"])
    );
    let folder = Folder::with("my/", &["func1.c", "essay.pdf"]);
    folder.0.hand_in("my/util.c", NO_SOLUTION);
    assert_eq!(folder.students(&["my/*"]), "essay, my");
}

#[test]
fn a_teachers_lone_source_takes_nothing_that_a_platform_has_named() {
    let folder = Folder::with("all/", &[CANVAS[0], CANVAS[1], "func1.c"]);
    assert!(folder.rows(&["all/func1.c"]).keys().eq(["func1.c"]));
}

#[test]
fn a_second_header_from_a_browser_keeps_the_first_from_a_source() {
    let folder = Folder::with("all/", &["func1.c", "func1.h", "func1 (1).h", "ann.c"]);
    let rows = folder.rows(&["all/*"]);
    assert_eq!([&rows["func1.h"][0], &rows["func1 (1).h"][0]], ["", ""]);
}

#[test]
fn one_file_with_another_title_changes_no_name_on_blackboard() {
    let of = |labels: &str| {
        let name = |label| format!("{label}_attempt_2026-03-01-10-11-12_func1.c");
        let folder = Folder::with("all/", &Vec::from_iter(labels.split(' ').map(name)));
        folder.students(&["all"])
    };
    assert_eq!(
        of("HW_1_a_x HW_1_b HW_1_c HW_1_d HW_2_e"),
        "a_x, b, c, d, e"
    );
    assert_eq!(of("A_1_z HW_1_a_x HW_1_b HW_1_c HW_1_d"), "z, a_x, b, c, d");
    assert_eq!(
        of("HW_kim HW_s_a HW_s_b HW_s_c HW_s_d"),
        "kim, s_a, s_b, s_c, s_d"
    );
}

#[test]
fn a_receipt_tells_the_user_name_on_blackboard() {
    let start = |user: &str| format!("HW_{user}_attempt_2026-03-01-10-11-12");
    let users = ["cs_101", "cs_102", "cs_103", "cs_104", "cs_105"];
    let folder = Folder::with("all/", &users.map(|user| start(user) + "_func1.c"));
    for (user, receipt) in [
        (
            "cs_101",
            "\u{feff}이름: Ann (Annie) Lee (cs_101) \r\nAssignment: HW (3)",
        ),
        ("cs_102", "Name: Bo Kim (cs_102@example)"),
        ("cs_103", "Name: Cyd (on leave) Oh\n(other)"),
        ("cs_104", "Name: ()"),
    ] {
        folder
            .0
            .hand_in(&format!("all/{}.txt", start(user)), receipt);
    }
    let ids = folder
        .rows(&["all"])
        .into_iter()
        .filter(|row| row.0.ends_with(".c"));
    let ids = Vec::from_iter(ids.map(|row| row.1[2].clone()));
    assert_eq!(
        ids,
        ["cs_101", "cs_102@example", "cs_103", "cs_104", "cs_105"]
    );
}

#[test]
fn a_path_may_start_with_two_slashes() {
    let folder = Folder::with("my/", &["func1.c"]);
    let path = format!("/{}/my", folder.0.folder.path().display());
    assert_eq!(folder.students(&[&path, &format!("{path}/func1.c")]), "my");
}

/// To walk through all folders again for each file would take more than the 30 MB that this allows.
#[test]
fn many_odd_files_do_not_multiply_the_work() {
    for pair in [["s#/func1.c", "#.pdf"], ["hw_#/a.c", "hw_func1 (#).c"]] {
        let numbered = |number: u32| pair.map(|name| name.replace('#', &number.to_string()));
        let Folder(class) = Folder::with("all/", &Vec::from_iter((0..1000).flat_map(numbered)));
        let mut command = class.program.command_after("ulimit -d 30000");
        command.current_dir(&class.folder).args(class.all_in("all"));
        assert_eq!(stdout_of(&mut command).lines().count(), 2000);
    }
}
