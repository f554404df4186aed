//! Which of two versions is meant.

use super::marks::*;

#[test]
fn versions_that_differ_are_never_guessed_between() {
    let class = class();
    let with_helper = |face| {
        let helper = format!("static int face(int up) {{ return {face}; }}\nvoid print_fig_info");
        part_a(&[
            ("void print_fig_info", &helper),
            ("fig->up)", "face(fig->up))"),
        ])
    };
    let asserting = part_a(&[
        ("<stdlib.h>", "<assert.h>"),
        ("    printf", "assert(fig); printf"),
    ]);
    let calling = part_a(&[("fig->up)", "face(fig->up))")]);
    let deleting_nothing = (
        "mem_delete_fig(struct Figure *fig)\n{",
        "mem_delete_fig(struct Figure *fig)\n{ return;",
    );
    for (name, text) in [
        ("two/v1/func1.c", part_a(&[])),
        ("two/v2/func1.c", part_a(&[("fig->up)", "0)")])),
        (
            "skeleton/func1.c",
            format!("{FIGURE} void print_fig_info(struct Figure *fig) {{}}"),
        ),
        ("skeleton/project/func1.c", part_a(&[])),
        ("late/v1/func1.c", solution(&[])),
        ("late/v2/func1.c", solution(&[deleting_nothing])),
        ("helper/a.c", with_helper("up")),
        ("helper/b.c", with_helper("0")),
        ("apart/func1.c", calling),
        ("apart/new.c", "int face(int up) { return up; }".into()),
        ("apart/old.c", "int face(int up) { return 0; }".into()),
        ("header/v1/func1.c", part_a(&[OWN_HEADER])),
        ("header/v2/func1.c", part_a(&[OWN_HEADER])),
        ("header/v1/func1.h", FIGURE.into()),
        ("header/v2/func1.h", FIGURE.replace("up", "down")),
        ("copies/func1.c", asserting.clone()),
        (
            "copies/backup/hw.c",
            format!("// mine\n{asserting}").replace('\n', "\r\n"),
        ),
        (
            "copies/main.c",
            "#include \"func1.c\"\nint main(void) { return 0; }".into(),
        ),
        ("mains/func1.c", with_helper("up")),
        ("mains/main1.c", "int face(int up) { return 1; }".into()),
        ("mains/main2.c", "int face(int up) { return 2; }".into()),
        ("named/func1.c", part_a(&[])),
        ("named/a.c", part_a(&[("fig->up)", "0)")])),
        ("named/b.c", part_a(&[("fig->up)", "1)")])),
        ("empty/func1.c", String::new()),
        ("empty/s1.c", part_a(&[])),
    ] {
        class.hand_in(name, text);
    }
    let names =
        "two two/v2 late skeleton helper apart header copies mains named/func1.c empty/func1.c";
    let marks = marks(&class, &mut class.command(names), 1);
    marks["two"].assert(
        RIGHT_OR_WRONG,
        "v2/func1.c fails a_face_up|ARGS=\"two two/v2/func1.c\"",
    );
    marks["two/v2"].assert("fail .F WWWWWW WWWWW", "");
    marks["late"].assert(
        "incomplete .. ...... .----",
        "v1/func1.c passes; v2/func1.c fails c_delete.",
    );
    marks["skeleton"].assert(
        "incomplete -- WWWWWW WWWWW",
        "cannot be judged in a_face_down",
    );
    for name in ["helper", "apart"] {
        marks[name].assert(RIGHT_OR_WRONG, "");
    }
    marks["header"].assert(UNREAD, "v2/func1.c does not compile");
    marks["mains"].assert(ONLY_A, "");
    marks["copies"].assert(ONLY_A, "func1.c with main.c was tried too");
    assert!(!marks["copies"].words.contains("hw.c"));
    marks["named/func1.c"].assert(ONLY_A, "named/a.c was left out|named/b.c was left out");
    marks["empty/func1.c"].assert(UNREAD, "empty/s1.c beside it");
}

#[test]
fn a_helper_comes_from_the_folder_of_the_source_that_needs_it() {
    let class = class();
    let showing = |declaration: &str, face: &str| {
        part_a(&[
            (FIGURE, &format!("{FIGURE} {declaration}")),
            ("fig->up)", &format!("{face})")),
        ])
    };
    let calling = showing("int face(int);", "face(fig->up)");
    let reading = showing("extern int spare[];", "fig->up * !spare[0]");
    let face = |value: &str| format!("int face(int up) {{ return {value}; }}");
    let inner = |value: &str| {
        format!(
            "static int inner(int up) {{ return {value}; }}\n{}",
            face("inner(up)")
        )
    };
    for (name, text) in [
        ("backup/func1.c", calling.clone()),
        ("backup/old/util.c", face("0")),
        ("backup/util.c", face("up")),
        ("chain/func1.c", calling.clone()),
        ("chain/a/last.c", "int last(int up) { return 0; }".into()),
        ("chain/lib/last.c", "int last(int up) { return up; }".into()),
        ("chain/lib/util.c", face("last(up)")),
        ("same/func1.c", calling.clone()),
        ("same/a.c", face("up") + "int one;"),
        ("same/b.c", face(" up /* again */") + "int other;"),
        (
            "local/func1.c",
            part_a(&[("    printf", "int n = 0; printf")]),
        ),
        ("local/a.c", "int n = 1;".into()),
        ("local/b.c", "int n = 2;".into()),
        ("unset/func1.c", reading.clone()),
        ("unset/old/settings.c", "int spare[1] = {1};".into()),
        ("unset/settings.c", "int spare[1];".into()),
        ("value/func1.c", reading.clone()),
        ("value/old.c", "int spare[] = {1};".into()),
        ("value/settings.c", "int spare[] = {0};".into()),
        ("size/func1.c", reading),
        ("size/old.c", "int spare[1];".into()),
        ("size/settings.c", "int spare[2];".into()),
        ("inner/func1.c", calling.clone()),
        ("inner/a/util.c", inner("up")),
        ("inner/b/util.c", inner("0")),
        ("open/func1.c", calling.clone()),
        ("open/old/util.c", face("up")),
        ("open/util.c", format!("/* {}", face("up"))),
        (
            "header/func1.c",
            showing("#include \"n.h\"\n", "fig->up * !n").replace("; #", ";\n#"),
        ),
        ("header/n.h", "int n;".into()),
        ("header/lib/settings.c", "int n = 1;".into()),
        ("own/func1.c", showing("int n;", "fig->up * !n")),
        ("own/week2/count.c", "int n = 1;".into()),
        (
            "twice/func1.c",
            showing("int face(int), zero(void);", "face(fig->up) + zero()"),
        ),
        ("twice/util.c", face("up") + "int one(void) { return 1; }"),
        (
            "twice/zero.c",
            face("0") + "int zero(void) { return one() - 1; }",
        ),
        ("broken/func1.c", calling),
        ("broken/old/util.c", face("up")),
        ("broken/util.c", face("up +")),
        (
            "both/func1.c",
            showing("int face(int), zero(void);", "face(fig->up) + zero()"),
        ),
        (
            "both/old/util.c",
            face("0") + "int zero(void) { return 0; }",
        ),
        ("both/util.c", face("up")),
    ] {
        class.hand_in(name, text);
    }
    let names = "backup chain same local unset value size inner broken both open header own twice";
    let marks = marks(&class, &mut class.command(names), 1);
    marks["backup"].assert(
        ONLY_A,
        "backup/old/util.c was left out, because backup/util.c has the face",
    );
    for name in ["chain", "same", "local", "unset", "own"] {
        marks[name].assert(ONLY_A, "");
    }
    marks["size"].assert(ONLY_A, "func1.c with settings.c was tried too");
    marks["value"].assert(RIGHT_OR_WRONG, "with old.c fails a_face_up");
    marks["inner"].assert(RIGHT_OR_WRONG, "with b/util.c fails a_face_up");
    marks["twice"].assert(RIGHT_OR_WRONG, "");
    marks["header"].assert(WRONG, "");
    for name in ["broken", "both", "open"] {
        marks[name].assert(
            "incomplete -- WWWWWW WWWWW",
            "with util.c fails a_face_down",
        );
    }
}

#[test]
fn copies_that_differ_only_in_main_count_as_one() {
    let class = class();
    for (name, status) in [("my/a.c", 0), ("my/b.c", 1)] {
        class.hand_in(
            name,
            part_a(&[]) + &format!("int main(void) {{ return {status}; }}"),
        );
    }
    marks(&class, &mut class.command("my"), 1)["my"].assert(ONLY_A, "has the same functions");
}

#[test]
fn a_source_that_another_includes_is_a_part_of_it() {
    let class = class();
    let bare = part_a(&[(FIGURE, "")]);
    let main = |start: &str, rest: &str| {
        format!("{start}\n#include \"func1.c\"\nint main(void) {{ {rest} }}")
    };
    for (name, text) in [
        ("relies/func1.c", bare.clone()),
        ("relies/main.c", main(FIGURE, "")),
        ("ending/func1-1.c", bare.clone()),
        ("ending/main-1.c", main(FIGURE, "")),
        ("mains/func1.c", bare.clone()),
        ("mains/main1.c", main(&format!("{FIGURE} int one;"), "")),
        ("mains/main2.c", main(&format!("{FIGURE} int two;"), "")),
        ("mains/main3.c", main(FIGURE, "return")),
        ("broken_main/func1.c", part_a(&[])),
        ("broken_main/main.c", main("", "return")),
        ("unused/func1.c", part_a(&[])),
        (
            "unused/main.c",
            "#if 0\n#include \"func1.c\"\n#endif".into(),
        ),
        ("lone/func1.c", bare.clone()),
        ("lone/main.c", main(FIGURE, "")),
        ("lone/old.c", part_a(&[("fig->up)", "0)")])),
        ("typo/func1.c", bare.clone() + "int x = ;"),
        ("typo/main.c", main(FIGURE, "")),
        ("changed/func1.c", bare),
        ("changed/main1.c", main(FIGURE, "")),
        (
            "changed/main2.c",
            main(&format!("{FIGURE}\n#define up row"), ""),
        ),
    ] {
        class.hand_in(name, text);
    }
    let passing = "relies ending mains broken_main unused lone/func1.c";
    let marks = marks(&class, class.command(passing).args(["typo", "changed"]), 1);
    for name in passing.split(' ') {
        marks[name].assert(ONLY_A, "");
    }
    assert_eq!(marks["relies"].facts[3], "relies/func1.c; relies/main.c");
    marks["typo"].assert(BROKEN, "typo/func1.c|expected expression");
    marks["changed"].assert("incomplete -- WWWWWW WWWWW", "with main1.c|with main2.c");
}

#[test]
fn a_version_is_all_that_a_source_reaches() {
    let class = class();
    let calling = part_a(&[("fig->up)", "face(fig->up))")]);
    let face = "int face(int up) { return up * SCALE; }";
    let broken = part_a(&[]) + "int x = ;";
    for (name, text) in [
        ("constant/func1.c", calling.clone()),
        ("constant/util.c", format!("enum {{ SCALE = 1 }}; {face}")),
        ("constant/old/func1.c", calling.clone()),
        (
            "constant/old/util.c",
            format!("enum {{ SCALE = 0 }}; {face}"),
        ),
        ("other_type/func1.c", calling.clone()),
        (
            "other_type/a.c",
            format!("enum {{ SCALE = 1 }}; enum {{ A }}; {face}"),
        ),
        (
            "other_type/b.c",
            format!("enum {{ SCALE = 1 }}; enum {{ B }}; {face}"),
        ),
        ("inline/func1.c", calling.clone()),
        (
            "inline/old.c",
            format!("{calling} enum {{ SCALE = 1 }}; {face}"),
        ),
        ("joined/func1.c", calling.clone()),
        ("joined/util.c", format!("enum {{ SCALE = 1 }}; {face}")),
        (
            "joined/whole.c",
            format!("{calling} enum {{ SCALE = 1 }}; {face}"),
        ),
        ("broken/func1.c", broken.clone()),
        ("broken/old/func1.c", broken),
    ] {
        class.hand_in(name, text);
    }
    let marks = marks(
        &class,
        &mut class.command("constant other_type inline joined broken"),
        1,
    );
    marks["constant"].assert(RIGHT_OR_WRONG, "old/func1.c fails a_face_up");
    marks["inline"].assert("incomplete -- WWWWWW WWWWW", "func1.c fails a_face_down");
    marks["other_type"].assert(ONLY_A, "");
    marks["joined"].assert(ONLY_A, "");
    marks["broken"].assert(BROKEN, "expected expression");
}
