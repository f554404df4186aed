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
            "went outside an array|It wrote right after the end of the variable 'seen'.",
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
    marks["brace"].assert(UNREAD, "func1.c does not compile; draft.c fails");
    marks["split"].assert(BROKEN, "does not compile: split/memory.c");
    marks["draft"].assert(UNREAD, "draft.c fails b_positions; hw1.c does not compile");
    marks["listed"].assert("fail F- WWWWWW WWWWW", "uses prinft");
    marks["early"].assert(BROKEN, "Loading the solution exited with status 0");
    marks["leftover"].assert(
        ONLY_A,
        "leftover/main.c was left out, because it does not compile",
    );
    marks["versions"].assert(
        "incomplete .. ------ -----",
        "func1.c fails b_positions; func1_final.c passes.",
    );
    marks["menu"].assert(ONLY_A, "");
}

#[test]
fn without_any_of_the_functions_a_file_that_was_not_read_is_named() {
    let class = class();
    for name in [
        "hidden/essay.pdf",
        "hidden/func1.c.txt",
        "hidden/main.c",
        "empty/func1.c",
        "empty/.gitignore",
    ] {
        class.hand_in(name, "");
    }
    class.hand_in_zip("hidden.zip", "hidden", "hidden/");
    let marks = marks(&class, &mut class.command("hidden hidden.zip empty"), 1);
    for name in ["hidden", "hidden.zip"] {
        marks[name].assert(UNREAD, "func1.c.txt, which was not read");
    }
    marks["empty"].assert("fail WW WWWWWW WWWWW", "");
}

#[test]
fn a_link_to_a_folder_is_not_followed() {
    let class = class();
    class.hand_in("ann/func1.c", "");
    class.hand_in("bob/func1.c", part_a(&[]));
    class.shell("ln -s ../bob ann/link");
    marks(&class, &mut class.command("ann"), 1)["ann"].assert("fail WW WWWWWW WWWWW", "");
}

#[test]
fn a_byte_that_the_compiler_refuses_is_no_failure() {
    let class = class();
    let card = part_a(&[]);
    let with = |old: &str, new: &[u8]| {
        let (before, after) = card.split_once(old).unwrap();
        [before.as_bytes(), new, after.as_bytes()].concat()
    };
    let before_printf = |text: &[u8]| with("    printf", &[text, b"printf"].concat());
    // clang reads some of these, and then the work passes.
    let odd = [
        (before_printf("\u{a0}\u{a0}".as_bytes()), 9),
        (before_printf(b"int \xc5\xa9\xb1\xe2;"), 9),
        (before_printf("/* a\r\n b */ \u{200b}int n;".as_bytes()), 10),
        (before_printf("puts(\u{201c}\u{201d});".as_bytes()), 9),
        (before_printf("char c = '\u{ac00}';".as_bytes()), 9),
        (with(" <stdlib", "\u{a0}<stdlib".as_bytes()), 3),
    ];
    let own_faults = [
        before_printf("int 크기 = ;".as_bytes()),
        before_printf(b"int n = /* \xb0\xa1 */ ; puts(\"\xb0\xa1\");"),
        "\u{feff}int n = ;".into(),
        before_printf("int n = ;\n\u{a0}".as_bytes()),
    ];
    for (number, text) in odd
        .iter()
        .map(|case| &case.0)
        .chain(&own_faults)
        .enumerate()
    {
        class.hand_in(&format!("all/{number}/func1.c"), text);
    }
    class.hand_in("all/header/func1.c", part_a(&[OWN_HEADER]));
    class.hand_in(
        "all/header/func1.h",
        [b"\nint \xb1\xe2;", FIGURE.as_bytes()].concat(),
    );
    let marks = marks(&class, class.command("").args(class.all_in("all")), 1);
    marks["all/header"].assert(UNREAD, "Line 2 of header/func1.h has a character");
    for (number, (_, line)) in odd.iter().enumerate() {
        let mark = &marks[&format!("all/{number}")];
        let words = format!(
            "Line {line} of {number}/func1.c|Retype the character, or save the file as UTF-8."
        );
        assert!(mark.is(UNREAD, &words) || mark.is(ONLY_A, ""), "{mark:?}");
    }
    for number in odd.len()..odd.len() + own_faults.len() {
        marks[&format!("all/{number}")].assert(BROKEN, "expected expression");
    }
}
