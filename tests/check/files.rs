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
