//! Files that no platform has named.

use std::collections::BTreeMap;

use assert_cmd::prelude::*;

use super::marks::*;
use crate::support::classroom::summary_of;
use crate::support::zips::zip_of;

/// There are these rows and no others, each with its signs and its words.
#[track_caller]
fn assert_rows(marks: &BTreeMap<String, Mark>, expected: &[(&str, &str, &str)]) {
    assert_eq!(marks.len(), expected.len(), "{marks:?}");
    for &(name, signs, words) in expected {
        marks[name].assert(signs, words);
    }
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
        .map(|folder| class.all_in(folder))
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
    assert_rows(&marks, &expected);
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
    ] {
        class.hand_in(name, text);
    }
    class.hand_in("start/hw3_two.zip", zip_of([("func1.c", part_a(&[]))]));
    let names = ["inbox", "halves", "marked", "start"].map(|folder| class.all_in(folder));
    let marks = marks(&class, class.command("").args(names.concat()), 1);
    let expected = [
        (
            "inbox/one_func1.c",
            UNREAD,
            "lies loose beside it|with func1 (1).h|with func1.h",
        ),
        (
            "inbox/two_func1.c",
            UNREAD,
            "lies loose beside it|with func1 (1).h|with func1.h",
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
    assert_rows(&marks, &expected);
}

#[test]
fn a_class_without_a_platform_is_one_student_and_the_row_says_what_to_pass() {
    let class = class();
    class.hand_in("all/ann/func1.c", part_a(&[]));
    class.hand_in("all/bob/func1.c", part_a(&[("fig->up)", "0)")]));
    for name in ["my/func1.c", "my/in_11_21_a.txt", "my/out_12_22_b.txt"] {
        class.hand_in(name, part_a(&[]));
    }
    class.hand_in_zip("all.zip", "all", "all/");
    for (name, advice) in [("all", "pass all/* instead"), ("all.zip", "unpack it")] {
        let advice = format!("If it is a whole class, {advice}");
        marks(&class, &mut class.command(name), 1)[name].assert(RIGHT_OR_WRONG, &advice);
    }
    let marks = marks(&class, &mut class.command("all all.zip my"), 1);
    assert!(marks.values().all(|mark| !mark.words.contains("whole")));
    marks["my"].assert(ONLY_A, "");
    assert_eq!(marks["all.zip"].facts[..3], ["all", "", ""]);
}

#[test]
fn a_loose_header_may_be_borrowed_and_is_then_in_a_row() {
    let class = class();
    let [[one, ones], [two, _]] = ["a", "b"].map(own_pair);
    let helped = format!("#include \"util.c\"\n{}", part_a(&[]));
    for (name, text) in [
        ("all/one.c", one.as_str()),
        ("all/two.c", &two),
        ("all/three.c", &helped),
        ("all/func1.h", &ones),
        ("all/spare.h", ""),
        ("all/util.c", "int spare;"),
    ] {
        class.hand_in(name, text);
    }
    let marks = marks(&class, class.command("").args(class.all_in("all")), 1);
    marks["all/one.c"].assert(ONLY_A, "with func1.h, which lies loose");
    marks["all/two.c"].assert(UNREAD, "does not compile with func1.h, which lies loose");
    marks["all/three.c"].assert(UNREAD, "util.c is missing");
    let run = class.command("").args(class.all_in("all")).assert();
    assert!(summary_of(&run).ends_with("; in no row: spare.h\n"));
}
