//! Downloads from learning platforms.

use std::fs;

use assert_cmd::prelude::*;

use super::marks::*;
use crate::support::assert_only_complains;
use crate::support::classroom::{Class, summary_of};
use crate::support::zips::*;

/// Hands in each student's source, header and main under these names.
fn hand_in_students(class: &Class, folder: &str, students: &[[&str; 3]]) {
    for (number, names) in students.iter().enumerate() {
        let [source, header] = own_pair(&format!("face{number}"));
        for (name, text) in names.iter().zip([&source, &header, MAIN]) {
            class.hand_in(&format!("{folder}/{name}"), text);
        }
    }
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
#[ignore = "slow"]
fn each_student_gets_one_row_and_one_report_whatever_the_platform() {
    let class = class();
    let (mut names, mut rows) = (Vec::new(), Vec::new());
    for (folder, students) in FOLDERS {
        hand_in_students(&class, folder, students);
        names.extend(class.all_in(folder));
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
            class.all_in("out").len(),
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
    let both = marks(&class, class.command("").args(class.all_in("all")), 1);
    assert_eq!(both.len(), 1);
    both[&(name(1) + ".c")].assert(
        RIGHT_OR_WRONG,
        "2026-03-01-10-11-12/func1.c fails b_positions; 2026-03-02-10-11-12/func1.c fails a_face_up",
    );
    let second = name(2) + ".c";
    marks(&class, &mut class.command(&second), 1)[&second].assert(WRONG, "");
}

#[test]
fn a_download_gives_the_same_rows_as_a_zip_as_a_folder_and_with_a_star() {
    let class = class();
    let owners = [
        "anon_x7Kq2 x7Kq2, kimbo 12, team_1 4471",
        "Zoë Li Participant 44, 김민수 Participant 45",
        "ann_lee ann_lee, s1 s1",
        "Ann Lee 7, '=Bo Kim 8",
    ];
    let mut ways: [Vec<String>; 4] = Default::default();
    for (folder, students) in &FOLDERS[..4] {
        hand_in_students(&class, folder, students);
        class.hand_in_zip(&format!("{folder}.zip"), folder, "");
        hand_in_students(&class, &format!("{folder}-mac/{folder}"), students);
        class.hand_in(&format!("{folder}-mac/__MACOSX/{folder}/._func1.c"), "");
        class.hand_in_zip(
            &format!("wrapped-{folder}.zip"),
            &format!("{folder}-mac"),
            "",
        );
        ways[0].extend(class.all_in(folder));
        ways[1].push(format!("{folder}/"));
        ways[2].push(format!("{folder}.zip"));
        ways[3].push(format!("wrapped-{folder}.zip"));
    }
    let before = class.snapshot();
    let [starred, others @ ..] = ways.map(|names| marks(&class, class.command("").args(names), 1));
    assert_eq!(class.snapshot(), before);
    for (marks, start) in others.iter().zip(["", "", "wrapped-"]) {
        assert_eq!(marks.len(), starred.len());
        for (name, mark) in marks {
            let name = name
                .split_once(".zip/")
                .map_or(name.clone(), |(zip, rest)| match start {
                    "" => format!("{zip}/{rest}"),
                    _ => rest.to_owned(),
                });
            assert_eq!(*mark, starred[&name]);
        }
    }
    for ((folder, _), owners) in FOLDERS.iter().zip(owners) {
        let rows = starred.iter().filter(|row| row.0.starts_with(folder));
        let shown = Vec::from_iter(rows.map(|row| row.1.facts[..2].join(" ")));
        assert_eq!(shown.join(", "), owners);
    }
    assert_eq!(
        starred["Canvas/team_1_4471_501_func1.c"].facts[2..],
        ["2", "func1.c; func1.h"]
    );
}

#[test]
fn one_command_marks_a_download_and_sums_it_up() {
    let class = class();
    let zip = zip_with(|zip| {
        add(zip, "ann_4471_501_func1.c", solution(&[]), stored());
        add(zip, "bob_4472_502_func1.c", part_a(&[]), stored());
        add(zip, "cyd_4473_503_hw.zip", "PK", stored());
        add(zip, "func1.h", "", stored());
        zip.add_symlink("dan_4474_504_func1.c", "ann_4471_501_func1.c", stored())
            .unwrap();
        let bomb = zip_of([("a.c", vec![0; 70_000_000])]);
        add(zip, "eve_4475_505_hw.zip", bomb, stored());
    });
    class.hand_in("all.zip", zip);
    let run = class
        .command("--csv --reports out all.zip")
        .assert()
        .code(1);
    assert_eq!(
        summary_of(&run),
        "5 students from 6 files, read as a Canvas download: 1 pass, 1 fail, 3 incomplete; in no row: func1.h\n"
    );
    let text = String::from_utf8_lossy(&run.get_output().stdout);
    for words in [
        ",ann,4471,13,func1.c\n",
        ",cyd,4473,,\n",
        "a link in an archive",
        "more than 64 MB",
    ] {
        assert!(text.contains(words), "{words}: {text}");
    }
    let report =
        fs::read_to_string(class.folder.path().join("out/bob_4472_502_func1.c.txt")).unwrap();
    assert!(
        report.ends_with("\nFiles: func1.c\nResult: fail\n"),
        "{report}"
    );
    assert_eq!(
        output(&mut class.command("all.zip/bob_4472_502_func1.c"), 1),
        report
    );
}

#[test]
fn reports_inside_a_download_get_no_row() {
    let class = class();
    for name in ["all/ann_4471_501_func1.c", "all/bob_4472_502_func1.c"] {
        class.hand_in(name, "");
    }
    for _ in 0..2 {
        assert_eq!(
            marks(&class, &mut class.command("--reports all/out all"), 1).len(),
            2
        );
    }
}

/// A real zip would have to unpack to 16,000 MB, so this `python3` only says that it did.
#[test]
fn a_zip_that_passed_a_limit_halfway_is_not_taken_for_whole_when_it_is_named_again() {
    let class = class();
    for start in [
        "all/ann_11_51",
        "all/bob_12_52",
        "late/cyd_13_53",
        "late/dan_14_54",
    ] {
        class.hand_in(&format!("{start}_func1.c"), part_a(&[]));
    }
    class.hand_in_zip("all/late.zip", "late", "");
    let script = "PATH=${PATH#*:}\n\
        python3 \"$@\" | sed '/^python /d; s/^done [1-9].*/large/'";
    let path = path_with_python(&class, script);
    let run = class.command("all all/late.zip").env("PATH", path).assert();
    assert_only_complains(run.code(2), "all/late.zip unpacks to more than 16000 MB");
    class.assert_tidy();
}

#[test]
fn a_download_that_is_damaged_or_past_a_limit_is_refused() {
    let class = class();
    for number in 1..=5 {
        class.hand_in(
            &format!("all/s{number}_447{number}_50{number}_func1.c"),
            part_a(&[]),
        );
    }
    class.hand_in_zip("all.zip", "all", "");
    let bytes = fs::read(class.folder.path().join("all.zip")).unwrap();
    class.hand_in("cut.zip", &bytes[..900]);
    // Each entry states a size of nearly 4 GB.
    class.hand_in(
        "large.zip",
        with_each_entry(bytes, |entry| entry[27] = 0xf0),
    );
    for (name, cause) in [
        ("cut.zip", "cut.zip is damaged"),
        (
            "large.zip",
            "more than 16000 MB, which is the limit. Unpack it",
        ),
        ("all.zip/nobody.c", "cannot find"),
    ] {
        assert_only_complains(class.command(name).assert().code(2), cause);
        class.assert_tidy();
    }
}

#[test]
fn a_student_whose_name_starts_with_a_dot_gets_a_report_that_is_not_hidden() {
    let class = class();
    class.hand_in("all/. Lee_73_assignsubmission_file/func1.c", "");
    output(&mut class.command("--reports out all"), 1);
    assert_eq!(
        class.all_in("out"),
        ["out/Lee_73_assignsubmission_file.txt"]
    );
}

#[test]
fn a_student_in_two_downloads_gets_reports_named_after_them() {
    let class = class();
    let files = ["hw/ann_4471_501_func1.c", "hw/bob_4472_502_func1.c"];
    for name in ["monday.zip", "tuesday.zip"] {
        class.hand_in(name, zip_of(files.map(|file| (file, ""))));
    }
    output(
        &mut class.command("--reports out monday.zip tuesday.zip"),
        1,
    );
    let reports = class.all_in("out");
    for zip in ["monday.zip", "tuesday.zip"] {
        let report = format!("out/ann_4471_501_func1.c ({zip}).txt");
        assert!(reports.contains(&report), "{reports:?}");
    }
}
