//! Which of a submission's files are judged.

use super::marks::*;

#[test]
#[ignore = "slow"]
fn a_global_array_is_watched_and_a_global_may_stand_in_two_files() {
    let class = class();
    let with = |globals: &str, statement: &str| {
        let start = format!("{globals}\nvoid print_fig_info");
        part_a(&[
            ("void print_fig_info", &start),
            ("    printf", &format!("{statement}; printf")),
        ])
    };
    class.hand_in(
        "overrun/func1.c",
        with("int seen[100];", "seen[fig->num % 101] = 1"),
    );
    class.hand_in(
        "beside/func1.c",
        with("int n, seen[100];", "seen[fig->num % 101] = 1"),
    );
    class.hand_in("beside/main.c", "int n = 5; int main(void) { return n; }");
    for (name, variable, value) in [("zero", "int n", 0), ("five", "int n = 5", 5)] {
        let statement = format!("if (other() != &n || n != {value}) exit(1)");
        class.hand_in(
            &format!("{name}/func1.c"),
            with("int n, *other(void);", &statement),
        );
        class.hand_in(
            &format!("{name}/n.c"),
            format!("{variable}; int *other(void) {{ return &n; }}"),
        );
    }
    let marks = marks(&class, &mut class.command("overrun beside zero five"), 1);
    for name in ["overrun", "beside"] {
        marks[name].assert(
            "fail F- WWWWWW WWWWW",
            "went outside an array|It wrote right after the end of seen.",
        );
    }
    for name in ["zero", "five"] {
        marks[name].assert(ONLY_A, "");
    }
}

#[test]
fn a_file_that_cannot_be_compiled_matters_if_it_has_a_function() {
    let class = class();
    let unreadable = |text: &str| format!("#include <graphics.h>\n{text}");
    let card = part_a(&[]);
    for (name, text) in [
        (
            "semicolon/func1.c",
            solution(&[("free(slots);", "free(slots)")]),
        ),
        ("alone/hw1.c", unreadable("")),
        ("brace/func1.c", format!("int first(void) {{\n{card}")),
        ("brace/draft.c", card.clone()),
        ("draft/hw1.c", unreadable(&card)),
        ("draft/draft.c", card.clone()),
        ("split/card.c", card.clone()),
        (
            "split/memory.c",
            unreadable("void mem_delete_fig(struct Figure *fig) // later\n{}"),
        ),
        ("leftover/src/hw1.c", card.clone()),
        (
            "leftover/main.c",
            "void free_table(int **t) { free(t) }".into(),
        ),
        ("versions/func1.c", card.clone()),
        ("versions/func1_final.c", solution(&[])),
        (
            "early/func1.c",
            card.clone() + "__attribute__((constructor)) void early(void) { exit(0); }",
        ),
        (
            "listed/func1.c",
            part_a(&[("    printf", "if (!fig) prinft(); printf")])
                + "void *all[] = {print_fig_info};",
        ),
        (
            "menu/func1.c",
            card.clone() + "void play(void) { getch(); } void (*menu[])(void) = {play};",
        ),
    ] {
        class.hand_in(name, text);
    }
    let marks = marks(
        &class,
        &mut class.command("semicolon alone brace draft split leftover versions early listed menu"),
        1,
    );
    marks["semicolon"].assert(
        BROKEN,
        "The solution does not compile: semicolon/func1.c:|expected",
    );
    marks["alone"].assert(BROKEN, "does not compile|graphics.h");
    marks["brace"].assert(UNREAD, "brace/draft.c and brace/func1.c define");
    marks["split"].assert(BROKEN, "does not compile: split/memory.c");
    marks["draft"].assert(
        UNREAD,
        "draft/draft.c and draft/hw1.c define print_fig_info",
    );
    marks["listed"].assert("fail F- WWWWWW WWWWW", "uses prinft");
    marks["early"].assert(BROKEN, "Loading the solution exited with status 0");
    marks["leftover"].assert(
        ONLY_A,
        "leftover/main.c was left out, because it does not compile",
    );
    marks["versions"].assert(
        PASS,
        "versions/func1_final.c has the same functions, and more",
    );
    marks["menu"].assert(ONLY_A, "");
}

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
        ("header/v2/func1.h", FIGURE.replace("int", "char")),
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
        UNREAD,
        "two/v1/func1.c and two/v2/func1.c define print_fig_info|To check one",
    );
    marks["two/v2"].assert("fail .F WWWWWW WWWWW", "");
    marks["late"].assert(UNREAD, "define mem_delete_fig");
    for name in ["skeleton", "helper", "apart", "header"] {
        marks[name].assert(UNREAD, "two versions");
    }
    marks["mains"].assert(ONLY_A, "");
    marks["copies"].assert(ONLY_A, "has the same functions");
    marks["named/func1.c"].assert(ONLY_A, "named/a.c was left out|named/b.c was left out");
    marks["empty/func1.c"].assert(UNREAD, "empty/s1.c beside it");
}

#[test]
fn a_header_is_the_students_own_or_else_a_note_says_whose() {
    let class = class();
    let including = |name: &str| part_a(&[(FIGURE, &format!("#include \"{name}\""))]);
    for (name, text) in [
        ("own/func1.c", including("func1.h")),
        ("own/func1.h", FIGURE.into()),
        (
            "fits/func1.c",
            including("func1.h").replace("->up", "->revealed"),
        ),
        ("missing/func1.c", including("func1.h")),
        ("classmate/func1.c", including("../own/func1.h")),
        ("elsewhere/func1.c", including("..\\Inc\\Card.h")),
        ("elsewhere/card.h", "#include \"fields.txt\"".into()),
        ("elsewhere/fields.txt", FIGURE.into()),
        ("project/src/func1.c", including("../include/func1.h")),
        ("project/include/func1.h", FIGURE.into()),
        ("unclear/func1.c", including("func1.h")),
        ("unclear/a/func1.h", FIGURE.into()),
        ("unclear/b/func1.h", FIGURE.replace("int", "char")),
    ] {
        class.hand_in(name, text);
    }
    let names = "own fits missing classmate elsewhere project/src/func1.c unclear";
    let marks = marks(&class, &mut class.command(names), 1);
    for name in ["own", "project/src/func1.c"] {
        marks[name].assert(ONLY_A, "not written\n\n");
    }
    marks["fits"].assert(ONLY_A, "so it took the library's");
    for name in ["missing", "classmate"] {
        marks[name].assert(UNREAD, "The header func1.h is missing");
    }
    marks["elsewhere"].assert(
        ONLY_A,
        "is in elsewhere/fields.txt, but the assignment asks for it in func1.h",
    );
    marks["unclear"].assert(UNREAD, "unclear/a/func1.h and unclear/b/func1.h");
}
