//! Part (a), and what the other parts can still learn from a faulty `print_fig_info`.

use super::marks::*;

const PRINT: &str = "    printf";

fn printing_after(statement: &str) -> String {
    part_a(&[(PRINT, &format!("{statement};{PRINT}"))])
}

fn with_face(field: &str, shown: &str) -> String {
    let shown = format!("{shown})");
    part_a(&[
        ("num, up;", &format!("num; {field};")),
        ("fig->up)", &shown),
    ])
}

#[test]
fn a_card_is_judged_without_a_table() {
    let edit = |old, new| part_a(&[(old, new)]);
    let face_up_prints = |format| {
        printing_after(&format!(
            "if (fig->up) {{ printf(\"{format}\", fig->row, fig->col, fig->num); return; }}"
        ))
    };
    assert_marks(&[
        (
            part_a(&[]),
            ONLY_A,
            "b_positions: There is no function named create_figure_table",
        ),
        (
            String::new(),
            "fail WW WWWWWW WWWWW",
            "no function named print_fig_info",
        ),
        (
            edit("Figure *fig)", "Figure *fig, int n)"),
            "fail F- WWWWWW WWWWW",
            "1 parameter, but it has 2",
        ),
        (
            edit("= %d (", "= %02d ("),
            "fail F- WWWWWW WWWWW",
            "print \"(1, 3) = 7 (0)\"|\"(1, 3) = 07 (0)\"",
        ),
        (
            parts_a_b(&[("= %d (", "= %s (")]),
            "fail F- ----.. WWWWW",
            "crashed|4/func1.c:9",
        ),
        (printing_after("return"), "fail -- WWWWWW WWWWW", ""),
        (
            edit("fig->up);", "fig->up); fig->row = 0;"),
            "fail F? WWWWWW WWWWW",
            "should print the same again",
        ),
        (
            printing_after("if (fig->num == 500) exit(0)"),
            "fail F- WWWWWW WWWWW",
            "number 500 exited",
        ),
        (
            edit("fig->up)", "0)"),
            "fail .F WWWWWW WWWWW",
            "turned face up should print|no value of any field",
        ),
        (
            edit("fig->up)", "1)"),
            "fail .F WWWWWW WWWWW",
            "turned face down should print",
        ),
        (
            face_up_prints("(%d, %d) = %d [1]"),
            "fail .F WWWWWW WWWWW",
            "but it prints \"(1, 3) = 7 [1]\"",
        ),
        (
            face_up_prints("(%d, %d) = %x (1)"),
            "fail .F WWWWWW WWWWW",
            "the number 10 should print",
        ),
        (
            printing_after("if (fig->up == 1) abort(); fig->up = !!fig->up"),
            "fail .F WWWWWW WWWWW",
            "face up crashed|12/func1.c:9",
        ),
    ]);
}

#[test]
#[ignore = "slow"]
fn a_face_of_any_type_is_found_and_a_doubt_is_no_failure() {
    let text = [
        ("num, up;", "num; char up[8];"),
        ("<stdlib.h>", "<stdlib.h>\n#include <string.h>"),
        ("fig->up)", "!strcmp(fig->up, \"up\"))"),
        ("card->up = 0;", "strcpy(card->up, \"down\");"),
    ];
    let careful = (PRINT, "if (fig->num < 1) return; printf");
    let unnamed = [("struct Figure", "struct Card")];
    let negative = [
        ("fig->num, fig->up)", "abs(fig->num), fig->num > 0)"),
        ("= i / 2 + 1", "= -(i / 2 + 1)"),
    ];
    let crashes = (PRINT, "if (*fig->up) abort(); printf");
    assert_marks(&[
        (with_face("char up", "fig->up == 'Y'"), ONLY_A, ""),
        (with_face("int up", "fig->up == -1"), ONLY_A, ""),
        (
            with_face(
                "short colour; char up",
                "(int[]){0, 0}[fig->colour] + fig->up",
            ),
            ONLY_A,
            "",
        ),
        (
            with_face("unsigned spare : 3, up : 1", "fig->up"),
            ONLY_A,
            "",
        ),
        (
            edited(
                &with_face("int up; void *next", "fig->up"),
                &[(PRINT, "if (fig->up) abort(); printf")],
            ),
            "fail .F WWWWWW WWWWW",
            "crashed",
        ),
        (printing_after("printf(\"\\n\\t\")"), ONLY_A, ""),
        (
            printing_after("printf(\"%3000s|\\n\", \"|\"); printf(\"|%3000s\\n\", \"|\")"),
            ONLY_A,
            "",
        ),
        (
            parts_a_b(&[("int row, col, num, up;", "unsigned char row, col, num, up;")]),
            "fail .. .F.-.. WWWWW",
            "(8, 125)",
        ),
        (
            parts_a_b(&[(PRINT, "if (fig->num < 1 || fig->row == 2) return; printf")]),
            "fail .. F---.- WWWWW",
            "either",
        ),
        (
            edited(&parts_a_b(BEHIND_A_POINTER), &[("*get_figure", "*card_at")]),
            "fail -- W---.- WWWWW",
            "",
        ),
        (with_face("float up", "fig->up == 1"), ONLY_A, ""),
        (with_face("double up", "fig->up == 1"), ONLY_A, ""),
        (
            with_face("enum { DOWN = 1, UP } up", "fig->up - 1"),
            ONLY_A,
            "",
        ),
        (
            with_face("int colour, up", "(int[]){0, 0}[fig->colour] + fig->up"),
            ONLY_A,
            "",
        ),
        (
            with_face("int *up", "fig->up ? *fig->up : 0"),
            "fail .- WWWWWW WWWWW",
            "",
        ),
        (
            with_face("char name[300], up", "fig->up"),
            "fail .- WWWWWW WWWWW",
            "",
        ),
        (
            printing_after(&format!("if (fig->num > 100000) {SPIN}")),
            ONLY_A,
            "",
        ),
        (
            parts_a_b(&[
                ("{ int row,", "{ int *row,"),
                ("fig->row,", "fig->row ? *fig->row : 0,"),
                ("i / 2 + 1", "i / 2"),
                (
                    "card->row = i / col",
                    "static int rows[125]; card->row = &rows[i / col], *card->row = i / col",
                ),
            ]),
            "fail .. .F.-.. WWWWW",
            "",
        ),
        (
            printing_after("if (fig->num > 100000) getchar()"),
            ONLY_A,
            "",
        ),
        (part_a(&[careful]), "fail -- WWWWWW WWWWW", ""),
        (part_a(&BEHIND_A_POINTER[..2]), "fail -- WWWWWW WWWWW", ""),
        (edited(&part_a(&[]), &unnamed), "fail -- WWWWWW WWWWW", ""),
        (
            edited(&parts_a_b(BEHIND_A_POINTER), &[("= %d (", "= %2d  (")]),
            "fail F- ...... WWWWW",
            "should print",
        ),
        (
            solution(&text),
            "incomplete .- ...... .....",
            "no way to turn a card of this struct face up",
        ),
        (
            solution(&unnamed),
            "incomplete .- ...... .....",
            "no way to turn a card of this struct face up",
        ),
        (parts_a_b(&negative), "fail .. ...... WWWWW", ""),
        (
            edited(&solution(BEHIND_A_POINTER), &[crashes]),
            "incomplete .- ...... .....",
            "crashed or stopped|may be a pointer",
        ),
    ]);
}

#[test]
#[ignore = "slow"]
fn a_print_that_shows_four_numbers_lets_the_other_parts_be_judged() {
    let edit = |old, new| solution(&[(old, new)]);
    let stored_from_0 = [
        ("fig->num,", "fig->num + 1,"),
        ("i / 2 + 1", "i / 2"),
        ("->num == num", "->num + 1 == num"),
    ];
    let small_line =
        "char line[16]; sprintf(line, \"(%d, %d) = %d (0)\", fig->row, fig->col, fig->num); printf";
    assert_marks(&[
        (
            edit("= %d (", "= %2d ("),
            "fail F- ...... .....",
            "\"(1, 3) =  7 (0)\"",
        ),
        (
            edit("fig->row,", "fig->row + 1,"),
            "fail F. ...... .....",
            "but it prints \"(2, 3) = 7 (0)\"",
        ),
        (
            edit("fig->num,", "fig->num + 1,"),
            "fail F. ...... .....",
            "but it prints \"(1, 3) = 8 (0)\"",
        ),
        (solution(&stored_from_0), PASS, ""),
        (
            edit("fig->up)", "1)"),
            "fail .F ..-... .....",
            "not checked\npass\n",
        ),
        (
            solution(&[
                (PRINT, "if (fig->num == 77) return; printf"),
                ("= %d (", "= %2d ("),
            ]),
            "fail F- ----.. .....",
            "",
        ),
        (
            solution(&[
                (PRINT, "if (fig->up) abort(); printf"),
                ("slots[used++] = fig;", "slots[used++] = fig; fig->up = 1;"),
            ]),
            "fail FF ...... -----",
            "",
        ),
        (
            solution(&[
                (PRINT, "if (fig->num > 100000) abort(); printf"),
                ("fig->up)", "0)"),
            ]),
            "fail .F ..-... .....",
            "no value of any field",
        ),
        (
            edited(
                &solution(BEHIND_A_POINTER),
                &[
                    ("int down;", "int down, tables;"),
                    (DEAL, &format!("if (tables++) return NULL;{DEAL}")),
                    ("free(table);", "free(table); tables--;"),
                ],
            ),
            "incomplete .- ...... .....",
            "may be a pointer",
        ),
        (edit("fig->up)", "fig->num)"), "fail .F ..-... .....", ""),
        (
            edit(PRINT, "if (fig->up) abort(); printf"),
            "fail .F ...... .....",
            "crashed (Aborted)",
        ),
        (
            edit(PRINT, small_line),
            "fail F- ----.. -----",
            "outside an array|/func1.c:9",
        ),
        (
            edit(PRINT, "static int n; if (++n > 8000) exit(0); printf"),
            "fail F. ----.. .....",
            "exited with status 0",
        ),
        (edit(PRINT, "malloc(1); printf"), PASS, ""),
        (
            edit("fig->row, fig->col", "fig->col, fig->col"),
            "fail F- ----.. -----",
            "either print_fig_info|or create_figure_table",
        ),
        (
            edit("fig->num, fig->up", "fig->up, fig->num"),
            "fail F- ----.. -----",
            "either print_fig_info|or create_figure_table",
        ),
        (
            edit("fig->num,", "fig->num % 100,"),
            "fail F- ----.. -----",
            "the number 100 should print",
        ),
        (
            edited(&solution(BEHIND_A_POINTER), &[("= %d (", "= %2d (")]),
            "fail F- ...... .....",
            "get_figure(table, 0, 0)) should print",
        ),
        (
            edited(&solution(BEHIND_A_POINTER), &[(PRINT, "return; printf")]),
            "fail F- ----.. -----",
            "it prints nothing",
        ),
    ]);
}
