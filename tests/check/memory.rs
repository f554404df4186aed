//! Part (c).

use super::marks::*;

fn edit(old: &str, new: &str) -> String {
    parts_a_c(&[(old, new)])
}

const FIXED: Edits = &[
    ("slots = malloc(k * sizeof *slots);", ""),
    ("free(slots);", ""),
    (
        "static int room",
        "static struct Figure *fixed[100];\n#define slots fixed\nstatic int room",
    ),
];

#[test]
fn a_fault_in_the_memory_is_shown_by_a_short_series() {
    assert_marks(&[
        (
            solution(&[(
                "return slots[i];",
                "{ struct Figure *f = slots[i]; take_out(i); return slots[used++] = f; }",
            )]),
            "fail .. ...... F----",
            "k = 3: insert A, B, C; find(A's number); insert D; then find(B's number) should be B, but it is NULL.",
        ),
        (edit("take_out(0);", "exit(0);"), "fail .. WWWWWW F----", ""),
        (
            edit("slots[i] == fig", "slots[i]->num == fig->num"),
            "fail .. WWWWWW .F---",
            "",
        ),
        (edit("free(slots);", ""), "fail .. WWWWWW ..F..", ""),
        (
            edit("room = k, used = 0", "room = k"),
            "fail .. WWWWWW ...F-",
            "",
        ),
        (
            edit("k * sizeof *slots", "k * sizeof(char)"),
            "fail .. WWWWWW ----F",
            "",
        ),
        (
            edit("room = k,", "if (!slots) prinft(\"full\"); room = k,"),
            "fail .. WWWWWW F----",
            "",
        ),
    ]);
}

#[test]
#[ignore = "slow"]
fn each_fault_of_the_memory_has_its_sentence() {
    let edit = |old, new| solution(&[(old, new)]);
    let fixed_and = |edits| edited(&solution(FIXED), edits);
    let through_the_cards = parts_a_b(&[("num, up;", "num, up; struct Figure *next;")])
        + "static struct Figure *head; static int room, used;
        void alloc_memory(int row, int col, int k) { head = NULL; room = k; used = 0; }
        static struct Figure **link_to(struct Figure *fig) {
            struct Figure **link = &head; while (*link && *link != fig) link = &(*link)->next; return link; }
        void mem_delete_fig(struct Figure *fig) { if (*link_to(fig)) { *link_to(fig) = fig->next; used--; } }
        void mem_insert_fig(struct Figure *fig) {
            if (used == room) mem_delete_fig(head); fig->next = NULL; *link_to(NULL) = fig; used++; }
        struct Figure *find_pairable_fig(int num) {
            struct Figure *fig = head; while (fig && fig->num != num) fig = fig->next; return fig; }
        void free_memory(int row, int col, int k) {}";
    let frees_the_table = [
        (
            DEAL,
            "static struct Figure **table; all = table = malloc(row * sizeof *table);",
        ),
        (FIGURE, "struct Figure { int row, col, num, up; } **all;"),
        (
            "free(slots);",
            "free(slots); while (row > 0) free(all[--row]); free(all);",
        ),
    ];
    let fails_once = "return mkdir(\"seen\", 0700) == 0 ? NULL : slots[i];";
    assert_marks(&[
        (
            edit("room = k,", "room = k < 32 ? k : 32,"),
            "fail .. ...... F----",
            "k = 33",
        ),
        (
            edit("slots[i] == fig", "slots[i]->num == fig->num"),
            "fail .. ...... .F---",
            "insert A; delete A's twin; then find(A's number) should be A, but it is NULL.",
        ),
        (
            edit("slots[i]->num == num", "1"),
            "fail .. ...... F----",
            "insert A; then find(B's number) should be NULL, but it is A.",
        ),
        (
            edit("free(slots);", ""),
            "fail .. ...... ..F..",
            "leaks 24 bytes|3/func1.c:45, in alloc_memory",
        ),
        (
            design(
                LIST,
                &[
                    ("    free(node);\n", ""),
                    (
                        "head = NULL;",
                        "head = NULL; void *own = k > 3 ? malloc(1) : 0;",
                    ),
                ],
            ),
            "fail .. ...... ..F..",
            "in mem_insert_fig",
        ),
        (
            solution(&[
                ("free(slots);", ""),
                (
                    "slots[used++]",
                    "slots = realloc(slots, room * sizeof *slots); slots[used++]",
                ),
            ]),
            "fail .. ...... ..F..",
            "k = 3: free_memory(|in alloc_memory",
        ),
        (
            edit("room = k, used = 0", "room = k"),
            "fail .. ...... ...F-",
            "free_memory(|Then on a",
        ),
        (
            edit("k * sizeof *slots", "k * sizeof(char)"),
            "fail .. ...... ----F",
            "insert A went outside a block|The block has 3 bytes",
        ),
        (
            edit("return slots[i];", "return malloc(16);"),
            "fail .. ...... F----",
            "not on the board: the field for the card's row was never set",
        ),
        (
            edit(
                "return slots[i];",
                "{ struct Figure *f = malloc(16); free(f); return f; }",
            ),
            "fail .. ...... ----F",
            "reading the card from find(A's number) used a block after",
        ),
        (
            edited(
                &solution(BEHIND_A_POINTER),
                &[("return slots[i];", "return calloc(1, 24);")],
            ),
            "fail .- ...... F----",
            "print_fig_info of the card from find",
        ),
        (
            edit("return slots[i];", fails_once),
            "fail .. ...... F----",
            "failed once, but not when it was repeated",
        ),
        (
            design(
                LIST,
                &[("    free(node);", "free(node->card); free(node);")],
            ),
            "fail .. ...... ----F",
            "used a block after it was freed",
        ),
        (
            design(
                LIST,
                &[(
                    "        unlink_node(&head);\n}",
                    "{ free(head->card); unlink_node(&head); }}",
                )],
            ),
            "fail .. ...... ..--F",
            "reading the cards, which belong to the table,",
        ),
        (
            edited(
                &solution(&frees_the_table),
                &[(
                    FREE,
                    "void unused(int a, int b, struct Figure **table, int row) {",
                )],
            ),
            "fail .. ....W- .....",
            "free_memory seems to free the table|asks for a function of its own that is given the table",
        ),
        (
            edit("room = k,", "if (!slots) prinft(\"full\"); room = k,"),
            "fail .. ...... F----",
            "alloc_memory uses prinft",
        ),
        (
            edit("free(slots);", "extern int games; games++; free(slots);"),
            "fail .. ...... ..F--",
            "free_memory uses games",
        ),
        (
            edit("void mem_delete_fig", "void mem_remove_fig"),
            "fail .. ...... .W---",
            "no function named mem_delete_fig",
        ),
        (
            solution(FIXED),
            "fail .. ...... ..F..",
            "nothing of the memory comes from malloc",
        ),
        (
            fixed_and(&[("take_out(i);", "{ take_out(i); fig->up = 1; }")]),
            "fail .. ...... ..F..",
            "nothing of the memory comes from malloc",
        ),
        (
            fixed_and(&[
                ("num, up;", "num, up, seen;"),
                (
                    "slots[used++] = fig;",
                    "slots[used++] = fig; fig->seen = 1;",
                ),
            ]),
            "incomplete .. ...... ..-..",
            "cannot tell whether the memory is dynamic",
        ),
        (through_the_cards, PASS, ""),
    ]);
}

#[test]
#[ignore = "slow"]
fn a_memory_may_keep_its_order_by_a_clock() {
    let stamped = |stamp| {
        design(
            GRID,
            &[
                ("<stdlib.h>", "<stdlib.h>\n#include <time.h>"),
                ("++now", stamp),
            ],
        )
    };
    for mark in marks_of(&[&stamped("(int)clock()"), &stamped("time(NULL)")], 0) {
        mark.assert(PASS, "");
    }
}
