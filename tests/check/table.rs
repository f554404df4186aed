//! Part (b).

use super::marks::*;

fn edit(old: &str, new: &str) -> String {
    parts_a_b(&[(old, new)])
}

#[test]
fn one_wrong_value_hides_no_other() {
    let unset_col = (
        "card->row = i / col, card->col = i % col",
        "card->row = i / col",
    );
    let unshuffled = ("rand() % (i + 1)", "i");
    assert_marks(&[
        (
            parts_a_b(&[unset_col, unshuffled, ("card->up = 0;", "card->up = 1;")]),
            "fail .. F.FF.. WWWWW",
            "the card's column was never set",
        ),
        (
            edit("i / 2 + 1", "i == 998 ? 1 : i / 2 + 1"),
            "fail .. .F.-.. WWWWW",
            "(8, 125)|the number 1 on 3",
        ),
        (
            edit("malloc(col *", "malloc(row *"),
            "fail .. -----F WWWWW",
            "outside a block from malloc at 2/func1.c:20|has 48 bytes, and was allocated at 2/func1.c:16",
        ),
    ]);
}

#[test]
fn one_function_is_chosen_to_free_the_table() {
    let with = |text: &str| part_b(&[(FREE, text)]);
    let helper = "static void free_rows(struct Figure **table, int row) {";
    let twice = with(helper)
        + "void end(struct Figure **table, int row) { free_rows(table, row); free(table); }";
    let leaks = format!("malloc(8);{DEAL}");
    let end_round = (FREE, "void end_round(struct Figure **table, int row) {");
    assert_marks(&[
        (twice, "fail WW ----F- WWWWW", ""),
        (
            part_b(&[end_round, (DEAL, &leaks)]),
            "fail WW ----F. WWWWW",
            "",
        ),
        (
            with(
                "void give_back(int n, int row_count, struct Figure ***all) { struct Figure **table = *all; int row = row_count;",
            ),
            "fail WW ----.. WWWWW",
            "",
        ),
        (
            part_b(&[
                (FREE, "void show_all(struct Figure **table, int row) {"),
                ("free(", "("),
            ]),
            "fail WW ----W- WWWWW",
            "",
        ),
    ]);
}

#[test]
#[ignore = "slow"]
fn the_choice_of_that_function_goes_by_what_it_does() {
    let named = |name: &str, others: &str| {
        let head = format!("void {name}(struct Figure **table, int row) {{");
        parts_a_b(&[(FREE, &head)]) + others
    };
    let texts = [
        "static void free_rows(struct Figure **t, int row) { while (row) free(((void **)t)[--row]); }".to_owned()
            + &edited(&named("finish", ""), &[("while (row > 0)\n        free(table[--row]);", "free_rows(table, row);")]),
        "void quit(struct Figure **t, int row) { getchar(); free_table(t, row); }".to_owned() + &named("free_table", ""),
        named("liberar", "void clear_board(void) { puts(\"\"); }"),
        named("free_table", "void quit(struct Figure **t, int row) { getchar(); free_table(t, row); }"),
        named("free_table", "void free_cards(struct Figure **t) { free(t); }"),
        named("undo", "void play(struct Figure **t, int row) { free(malloc(1)); undo(t, row); }"),
        "void drop(int *p) { free(p); }".to_owned() + &named("undo", ""),
        "void destroy_board(struct Figure **t, int row) { free_cards(t, row); }".to_owned() + &named("free_cards", ""),
        "void free_table(struct Figure **t) { free(t); }".to_owned() + &named("free_figure_table", ""),
        named("free_figure_table", "void free_game(struct Figure **t) { free_figure_table(t, 0); free(t); }"),
        "typedef struct Figure **Rows; void *all; void free_hash_table(void) { free(all); }
        void free_memory(void) { free_hash_table(); }".to_owned() + &parts_a_b(&[(FREE, "void undo(Rows table, int row) {")]),
    ];
    let cases = texts.map(|text| {
        (
            format!("struct Figure; void free();{text}"),
            "fail .. ...... W????",
            "",
        )
    });
    assert_marks(&cases);
}

#[test]
#[ignore = "slow"]
fn each_fault_of_the_table_has_its_sentence() {
    let dealing = |statement| edit(DEAL, &format!("{statement}{DEAL}"));
    let fixed = [
        (DEAL, "static struct Figure *table[125], cards[1024];"),
        ("malloc(col * sizeof **table)", "cards + r * col"),
        ("free(", "("),
    ];
    let mapped = [
        ("<stdlib.h>", "<stdlib.h>\n#include <sys/mman.h>"),
        (
            "malloc(row * sizeof *table)",
            "mmap(0, 1 << 16, 3, MAP_PRIVATE | MAP_ANON, -1, 0)",
        ),
        (
            "malloc(col * sizeof **table)",
            "(struct Figure *)(table + 128) + r * col",
        ),
        ("free(table[--row])", "row--"),
        ("free(table)", "munmap(table, 1 << 16)"),
    ];
    let careful = ("    printf", "if (fig->num < 1) return; printf");
    let from_0 = ("i / 2 + 1", "i / 2");
    let local = ("card->up = 0;", "struct Figure other; card->up = other.up;");
    assert_marks(&[
        (
            edit("card->col = i % col", "card->col = i % row"),
            "fail .. F..... WWWWW",
            "the position (0, 3), but it prints \"(0, 0)",
        ),
        (
            edit("fig->row, fig->col", "fig->col, fig->row"),
            "fail .. F..... WWWWW",
            "either create_figure_table or print_fig_info swaps",
        ),
        (
            edit("fig->up)", "!fig->up)"),
            "fail .. ..F... WWWWW",
            "either create_figure_table|or print_fig_info inverts",
        ),
        (
            edit("card->up = 0;", ""),
            "fail .. ..F... WWWWW",
            "the card's face was never set",
        ),
        (
            parts_a_b(&[local]),
            "fail .. ..F... WWWWW",
            "the card's face was never set",
        ),
        (
            design(LIST, &[("table[i]->open = 0;", "")]),
            "fail .. ..F... .....",
            "the card's face was never set",
        ),
        (
            design(LIST, &[("table[i]->open = 0;", "table[i]->open = 2;")]),
            "fail .. F---.- .....",
            "it prints nothing: either create_figure_table",
        ),
        (
            parts_a_b(&[from_0]),
            "fail .. .F.-.. WWWWW",
            "a number from 1 to 6, but it prints",
        ),
        (
            parts_a_b(&[careful, from_0]),
            "fail .. F---.- WWWWW",
            "it prints nothing: either create_figure_table",
        ),
        (
            edited(&parts_a_b(BEHIND_A_POINTER), &[from_0]),
            "fail .- .F.-.. WWWWW",
            "or print_fig_info shows a right one wrongly",
        ),
        (
            dealing("srand(42);"),
            "fail .. ...F.. WWWWW",
            "40 calls all give the same board",
        ),
        (
            edit("free(table[--row])", "row--"),
            "fail .. ....F. WWWWW",
            "192 bytes in 3 blocks|allocated at 11/func1.c:16",
        ),
        (
            edit(
                "&table[row][col]",
                "memcpy(malloc(16), &table[row][col], 16)",
            ),
            "fail .. ....F. WWWWW",
            "in get_figure",
        ),
        (
            parts_a_b(&fixed),
            "fail .. ....F. WWWWW",
            "nothing of the table comes from malloc",
        ),
        (parts_a_b(&mapped), "fail .. ....-. WWWWW", ""),
        (
            dealing("return NULL;"),
            "fail .. F----- WWWWW",
            "should return a table",
        ),
        (
            edit("&table[row][col]", "NULL"),
            "fail .. F---.- WWWWW",
            "should return a card",
        ),
        (
            edit("&table[row][col]", "&table[col][row]"),
            "fail .. ----.F WWWWW",
            "",
        ),
        (
            edit("&table[row][col]", "&table[row][col + 1]"),
            "fail .. ----.F WWWWW",
            "reading the card from get_figure(table, 0, 3)|has 64 bytes",
        ),
        (
            dealing("fputs(\"full\\n\", stderr); exit(7);"),
            "fail .. F----- WWWWW",
            "(3, 4) exited with status 7, after it printed \"full\"",
        ),
        (
            dealing("alarm(200); for (;;) puts(\"again\");"),
            "fail .. F----- WWWWW",
            "keeps printing",
        ),
        (
            dealing("alarm(200); pause();"),
            "fail .. F----- WWWWW",
            "does not return within 5 s",
        ),
        (
            dealing("malloc(300 << 20);"),
            "fail .. F----- WWWWW",
            "more than 256 MB",
        ),
        (
            dealing("for (int i = 0; i < 1500; i++) malloc(1 << 20); exit(0);"),
            "fail .. F----- WWWWW",
            "512 MB",
        ),
    ]);
}

#[test]
#[ignore = "slow"]
fn notes_leave_a_pass_and_free_settles_a_doubt() {
    let class = class();
    let text = solution(&[
        ("rand() % (i + 1)", "i > 0 ? rand() % i : 0"),
        (
            "alloc_memory(int row, int col, int k)",
            "alloc_memory(int k)",
        ),
        ("free_memory(int row, int col, int k)", "free_memory(void)"),
        ("(void)row, (void)col", "//"),
        (
            FREE,
            "void free_table(struct Figure **table) { free(table); }\nvoid undo(struct Figure **table, int row) {",
        ),
    ]);
    class.hand_in("my/func1.c", &text);
    let report = output(&mut class.command("--free undo my"), 0);
    for words in [
        "Note: alloc_memory(int k)",
        "Note: free_memory(void)",
        "Note: The shuffle is biased: in 1800 deals",
        "undo(table, row)",
    ] {
        assert!(report.contains(words), "{report}");
    }
    class.hand_in(
        "my/func1.c",
        edited(
            before_the_memory(&text),
            &[("i > 0 ? rand() % i : 0", "i < 20 ? rand() % (i + 1) : i")],
        ),
    );
    for (options, words) in [
        ("my", "free_table(table) should free the whole table"),
        ("--free redo my", "no function named redo"),
    ] {
        let report = output(&mut class.command(options), 1);
        assert!(
            report.contains(words) && report.contains("biased: it leaves too many"),
            "{report}"
        );
    }
}

#[test]
#[ignore = "slow"]
fn two_sizes_come_in_the_order_of_creating_unless_their_names_say_otherwise() {
    let freeing = |parameters: &str, rows: &str| {
        let head =
            format!("void free_table(struct Figure **table, {parameters}) {{ int row = {rows};");
        part_b(&[(FREE, &head)])
    };
    let (right, wrong) = ("fail WW ----.. WWWWW", "fail WW -----F WWWWW");
    let by_m_and_n = [(
        "create_figure_table(int row, int col)\n{",
        "create_figure_table(int m, int n) { int row = m, col = n;",
    )];
    assert_marks(&[
        (freeing("int m, int n", "m"), right, ""),
        (freeing("int m, int n", "n"), wrong, ""),
        (freeing("int rows, int cols", "cols"), wrong, ""),
        (freeing("int cols, int rows", "rows"), right, ""),
        (freeing("int width, int height", "height"), right, ""),
        (freeing("int col_len, int row_len", "col_len"), right, ""),
        (
            edited(&freeing("int n, int m", "m"), &by_m_and_n),
            right,
            "",
        ),
        (freeing("int col_len", "col_len"), right, ""),
    ]);
}

#[test]
#[ignore = "slow"]
fn a_bad_access_is_told_in_full() {
    let dealing = |statement| edit(DEAL, &format!("{statement}{DEAL}"));
    let bad = "fail .. -----F WWWWW";
    assert_marks(&[
        (
            dealing("char *p = malloc(9);\nfree(p);\np[0] = 1;"),
            bad,
            "after it was freed at 0/func1.c:16|allocated at 0/func1.c:14|It was freed at 0/func1.c:15",
        ),
        (
            dealing("int *p = malloc(8); row = p[4];"),
            bad,
            "It read 8 bytes after the end of the block.",
        ),
        (
            dealing("int *p = malloc(8); p[-1] = 0;"),
            bad,
            "It wrote 4 bytes before the start of the block.",
        ),
        (
            dealing("int deck[2]; deck[row] = 0;"),
            bad,
            "It wrote 4 bytes after the end of the variable 'deck'.",
        ),
        (
            dealing("int deck[2]; row = deck[2 - row];"),
            bad,
            "It read 4 bytes before the start of the variable 'deck'.",
        ),
        (
            dealing("static int deck[3]; deck[row] = 0;"),
            bad,
            "It wrote right after the end of the variable '|deck'.",
        ),
    ]);
}
