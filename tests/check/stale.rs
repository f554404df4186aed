//! A stale file never flips a verdict, and a row in doubt tells how to get one.

use std::collections::BTreeSet;
use std::fs;

use super::marks::*;
use crate::support::classroom::{Class, commands_in};
use crate::support::stale::*;
use crate::support::zips::zip_of;

fn files(face: &str) -> Files {
    let printed = format!("face(SHOWN({})))", face.replace("up", "fig->up"));
    [
        ("func1.c", part_a(&[OWN_HEADER, ("fig->up)", &printed)])),
        (
            "func1.h",
            format!("{FIGURE}\n#define SHOWN(up) ({face})\nint face(int);"),
        ),
        ("util.c", format!("int face(int up) {{ return {face}; }}")),
    ]
}

/// The verdict on a face-up card from each command in the row.
fn pasted_verdicts(class: &Class, mark: &Mark) -> Vec<String> {
    let reports = commands_in(&mark.words)
        .into_iter()
        .map(|command| class.paste(command));
    let lines = reports.map(|report| report.lines().nth(2).unwrap()[..14].trim().to_owned());
    lines.collect()
}

/// Each pasted command is a run of its own, so only one row in `step` has its commands tried.
fn assert_no_verdict_flips(cases: &[Case], step: usize) {
    let class = class();
    let names = hand_in_cases(&class, cases, &files("up"), &files("0"));
    let marks = marks(&class, class.command("").args(names), 1);
    assert_eq!(marks.len(), cases.len());
    for mark in marks.values() {
        let number: usize = mark.facts[0][1..].parse().unwrap();
        let case = cases[number];
        if case.is_clear() {
            let meant = if case.is_right { ONLY_A } else { WRONG };
            assert!(mark.is(meant, ""), "{case:?} {mark:?}");
        } else {
            assert!(
                mark.is(RIGHT_OR_WRONG, "fails a_face_up"),
                "{case:?} {mark:?}"
            );
            if number % step != 0 {
                continue;
            }
            let verdicts = BTreeSet::from_iter(pasted_verdicts(&class, mark));
            assert!(verdicts.iter().eq(["fail", "pass"]), "{case:?} {mark:?}");
        }
    }
}

#[test]
fn no_verdict_flips_in_a_sample() {
    assert_no_verdict_flips(&some_cases(), 3);
}

#[test]
#[ignore = "slow"]
fn no_verdict_flips_for_any_file_in_any_place() {
    assert_no_verdict_flips(&all_cases(), 7);
}

#[test]
fn whole_copies_count_as_one_wherever_they_lie() {
    let class = class();
    let resaved = files("up").map(|(name, text)| {
        let text = format!("\u{feff}// again\n{text}\n").replace('\n', "\r\n");
        (name, text)
    });
    let cases = cases_with_copies();
    let names = hand_in_cases(&class, &cases, &files("up"), &resaved);
    for mark in marks(&class, class.command("").args(names), 1).values() {
        mark.assert(ONLY_A, "");
    }
}

#[test]
fn a_file_can_be_named_in_a_students_zip_in_a_downloads_zip() {
    let class = class();
    let [right, wrong] = ["up", "0"].map(files);
    let versions = [("it's new", right), ("old", wrong)]
        .map(|(folder, files)| files.map(|(name, text)| (format!("{folder}/{name}"), text)));
    let download = [
        ("ann_4471_501_hw.zip", zip_of(versions.concat())),
        ("bob_4472_502_func1.c", vec![]),
    ];
    class.hand_in("all (1).zip", zip_of(download));
    let row = "all (1).zip/ann_4471_501_hw.zip";
    let mut command = class.command("--reports out");
    let found = marks(&class, command.arg("all (1).zip"), 1);
    assert_eq!(pasted_verdicts(&class, &found[row]), ["pass", "fail"]);

    let report = class.folder.path().join("out/ann_4471_501_hw.zip.txt");
    let report = fs::read_to_string(report).unwrap();
    assert!(report.contains("old/func1.c fails") && !report.contains("all (1)"));
    let typo = format!("{row}/new/func1.c");
    marks(&class, class.command("").arg(typo), 1)[row]
        .assert(UNREAD, "no source or header new/func1.c");
}

#[test]
fn a_later_attempt_may_mend_a_header_or_replace_an_archive() {
    let class = class();
    let [source, header] = own_pair("up");
    let name = |user, day, own| format!("all/HW_{user}_attempt_2026-03-0{day}-10-11-12_{own}");
    for day in [1, 2] {
        class.hand_in(&name("s1", day, "func1.c"), &source);
    }
    class.hand_in(&name("s1", 1, "func1.h"), header.clone() + "int x = ;");
    class.hand_in(&name("s1", 2, "func1.h"), header);
    class.hand_in(&name("s2", 1, "hw.rar"), "");
    class.hand_in(&name("s2", 2, "func1.c"), part_a(&[]));
    let found = marks(&class, &mut class.command("all"), 1);
    found[&name("s1", 1, "func1.c")].assert(UNREAD, "12/func1.c does not compile");
    found[&name("s2", 2, "func1.c")].assert(UNREAD, "not a zip");
    let names = [
        name("s1", 2, "func1.c"),
        name("s1", 2, "func1.h"),
        name("s2", 2, "func1.c"),
    ];
    for mark in marks(&class, class.command("").args(names), 1).values() {
        mark.assert(ONLY_A, "");
    }
}

#[test]
fn a_report_to_hand_back_names_no_classmates_file() {
    let class = class();
    let [source, header] = own_pair("up");
    let helped = part_a(&[("fig->up)", "face(fig->up))")]);
    for (name, text) in [
        ("halves/ann.c", part_a(&[]).as_str()),
        ("halves/secret.c", "void free_memory(void) {}"),
        ("helper/bob.c", &helped),
        ("helper/secret.c", "int face(int up) { return up; }"),
        ("cyd/func1.c", ""),
        ("cyd/secret.c", &part_a(&[])),
        ("dan/func1.c", &part_a(&[])),
        ("dan/secret.c", &part_a(&[("fig->up)", "0)")])),
        ("eve/func1.c", &helped),
        ("eve/secret.c", "int face(int up) { return up; }"),
        ("eve/secret2.c", "int face(int up) { return 0; }"),
        ("saved/func1 (1).c", &source),
        ("saved/func1 (7).h", &header),
        ("saved/func1 (8).h", FIGURE.replace("up", "other").as_str()),
    ] {
        class.hand_in(name, text);
    }
    let mut command = class
        .command("--reports out halves/ann.c helper/bob.c cyd/func1.c dan/func1.c eve/func1.c");
    let found = marks(&class, command.arg("saved/func1 (1).c"), 1);
    for mark in found.values() {
        assert!(
            mark.words.contains("secret.c") || mark.words.contains("(8).h"),
            "{mark:?}"
        );
    }
    for name in class.all_in("out") {
        let report = fs::read_to_string(class.folder.path().join(name)).unwrap();
        assert!(
            !["secret", "(7)", "(8)"]
                .iter()
                .any(|word| report.contains(word)),
            "{report}"
        );
    }
}

#[test]
fn each_upload_is_separate_and_none_is_an_earlier_stage() {
    let class = class();
    let [right, wrong] = ["up", "0"].map(files);
    let start = |user: &str| format!("all/{user}_1_assignsubmission_file/");
    for (name, text) in &right {
        class.hand_in(&(start("Zip") + name), text);
        class.hand_in(&(start("Report") + name), text);
        class.hand_in(&format!("all/Flat_1_assignsubmission_file_{name}"), text);
    }
    class.hand_in(&(start("Zip") + "fix.zip"), zip_of([wrong[1].clone()]));
    class.hand_in(
        "all/Flat_1_assignsubmission_file_fix.zip",
        zip_of([("face.c", &wrong[2].1)]),
    );
    let report = "(a) The card\nNote: print_fig_info(card) is accepted";
    class.hand_in(&(start("Report") + "func1.c.txt"), report);
    let mut more = right.clone();
    more[0].1 += "void free_memory(void) {}";
    more[1].1 += "void free_memory(void);";
    class.hand_in(&(start("More") + "hw.zip"), zip_of(right));
    for (name, text) in more {
        class.hand_in(&(start("More") + name), text);
    }
    for mark in marks(&class, &mut class.command("all"), 1).values() {
        match &mark.facts[0][..] {
            "Zip" | "Flat" => mark.assert(RIGHT_OR_WRONG, "fix.zip/"),
            "More" => mark.assert("incomplete .. WWWWWW WW---", "hw.zip/func1.c fails"),
            _ => mark.assert(ONLY_A, ""),
        }
    }
}

#[test]
fn a_later_attempt_that_notepad_saved_is_a_version_in_cpp_too() {
    let class = class();
    let [right, wrong] = ["up", "0"].map(files);
    let in_cpp = |name: &str| name.replace(".c", ".cpp").replace(".h", ".hpp");
    let [right, wrong] = [right, wrong].map(|files| {
        files.map(|(name, text)| (in_cpp(name), text.replace("func1.h", "func1.hpp")))
    });
    for (folder, later) in [
        ("same", &right[0]),
        ("source", &wrong[0]),
        ("header", &wrong[1]),
    ] {
        for (name, text) in &right {
            class.hand_in(&format!("{folder}/{name}"), text);
        }
        class.hand_in(&format!("{folder}/{}.txt", later.0), &later.1);
        class.hand_in_zip(&format!("{folder}.zip"), folder, "");
    }
    let names = "same same.zip source source.zip header header.zip";
    let marks = marks(&class, &mut class.command(names), 1);
    for name in names.split(' ') {
        match name.trim_end_matches(".zip") {
            "same" => marks[name].assert(ONLY_A, "has the same functions"),
            _ => marks[name].assert(RIGHT_OR_WRONG, "pp.txt fails a_face_up"),
        }
    }
}

#[test]
fn a_text_with_a_sources_stem_and_with_code_in_it_is_a_version() {
    let class = class();
    let (right, wrong) = (part_a(&[]), part_a(&[("fig->up)", "0)")]));
    let open = right.replace("#include <stdio.h>", "/*");
    let texts = [
        ("func1.txt", right.as_str(), RIGHT_OR_WRONG),
        ("Func1-1.TXT", &right, RIGHT_OR_WRONG),
        ("hw (1).txt", &right, RIGHT_OR_WRONG),
        ("hw.txt", &open, UNREAD),
        ("func1.txt", "I wrote print_fig_info(fig); it works.", WRONG),
        ("essay.txt", &right, WRONG),
    ];
    for (number, (name, text, _)) in texts.iter().enumerate() {
        let files = [("hw.c", wrong.as_str()), (name, text)];
        for (upload, (name, text)) in files.iter().enumerate() {
            class.hand_in(
                &format!("all/s{number}_447{number}_50{upload}_{name}"),
                text,
            );
        }
        class.hand_in(
            &format!("all/z{number}_448{number}_502_hw.zip"),
            zip_of(files),
        );
    }
    for mark in marks(&class, &mut class.command("all"), 1).values() {
        let (name, _, signs) = texts[mark.facts[0][1..].parse::<usize>().unwrap()];
        mark.assert(signs, if signs == WRONG { "" } else { name });
    }
}

#[test]
fn a_command_can_be_pasted_whatever_bytes_its_names_have() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let class = class();
    let folder = OsStr::from_bytes(b"it's 100% \\n $HOME\x1b\n");
    for (name, face) in [(&b"\xb0\xfa\xc1\xa6"[..], "fig->up)"), (b"\xb9\t\"`", "0)")] {
        let path = class
            .folder
            .path()
            .join(folder)
            .join(OsStr::from_bytes(name));
        fs::create_dir_all(&path).unwrap();
        fs::write(path.join("func1.c"), part_a(&[("fig->up)", face)])).unwrap();
    }
    let row = marks(&class, class.command("").arg(folder), 1).pop_first();
    assert_eq!(pasted_verdicts(&class, &row.unwrap().1), ["pass", "fail"]);
}
