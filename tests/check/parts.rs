//! Each part gets its own verdict, whatever the others do.

use super::marks::*;

/// Which of the parts have a check that failed, as in "ac".
fn failed_parts(mark: &Mark) -> String {
    let parts = "abc".chars().zip(mark.signs.split(' ').skip(1));
    let failed = parts.filter(|(_, signs)| signs.contains('F'));
    failed.map(|(part, _)| part).collect()
}

#[test]
#[ignore = "slow"]
fn each_way_to_go_wrong_in_each_function_fails_its_own_part_and_no_other() {
    let functions = [
        ("print_fig_info", "fail F- ----.. -----"),
        ("create_figure_table", "fail .. ?????? ....."),
        ("get_figure", "fail .. ?????? ....."),
        ("free_figure_table", "fail .. ....?? ....."),
        ("alloc_memory", "fail .. ...... ?????"),
        ("mem_insert_fig", "fail .. ...... ?????"),
        ("find_pairable_fig", "fail .. ...... ?????"),
        ("mem_delete_fig", "fail .. ...... .????"),
        ("free_memory", "fail .. ...... ..???"),
    ];
    let ways = [
        ("exit(0);", "exited with status 0"),
        ("_exit(0);", "exited with status 0"),
        ("abort();", "crashed (Aborted)"),
        ("*(volatile int *)0 = 1;", "following a NULL pointer"),
        ("{ char *one = malloc(1); one[1] = 0; }", "outside a block"),
        (SPIN, "does not return"),
        ("getchar();", "reads from the keyboard"),
    ];
    let mut cases = Vec::new();
    for ((name, signs), part) in functions.into_iter().zip("abbbccccc".chars()) {
        for (statement, words) in ways {
            let mut text = solution(&[]);
            let start = text.find(&format!("{name}(")).unwrap();
            text.insert_str(start + text[start..].find('{').unwrap() + 1, statement);
            cases.push((text, part, signs, words));
        }
    }
    let marks = marks_of(&Vec::from_iter(cases.iter().map(|case| case.0.as_str())), 1);
    for (mark, (_, part, signs, words)) in marks.iter().zip(cases) {
        mark.assert(signs, words);
        assert_eq!(failed_parts(mark), part.to_string(), "{mark:?}");
    }
}

#[test]
#[ignore = "slow"]
fn faults_of_different_parts_are_all_found_in_each_design() {
    let format = (") = %d", ")= %d");
    let memory_faults = [
        (ARRAY, ("take_out(0)", "take_out(used - 1)")),
        (LIST, ("        unlink_node(link);", "unlink_node(&head);")),
        (GRID, ("    free(ages);", "")),
    ];
    let table_faults = [
        ("i / 2 + 1", "i / 2"),
        ("->row = i / col", "->row = i / row"),
        (
            "    return table;",
            "(*(char **)table)[-1] = 0; return table;",
        ),
        ("    return table;", SPIN),
        ("    return table;", "exit(0);"),
        ("create_figure_table", "make_table"),
    ];
    let mut cases = Vec::new();
    for (path, memory_fault) in memory_faults {
        cases.push((design(path, &[format, memory_fault]), "FPF"));
        for (old, new) in table_faults {
            let [old, new] = [old, new].map(|text| match path {
                GRID => text.replace("->", "."),
                _ => text.to_owned(),
            });
            let table_fault = (old.as_str(), new.as_str());
            cases.push((design(path, &[format, table_fault]), "FFP"));
            cases.push((design(path, &[table_fault, memory_fault]), "PFF"));
        }
    }
    let marks = marks_of(&Vec::from_iter(cases.iter().map(|case| case.0.as_str())), 1);
    for (mark, (text, wanted)) in marks.iter().zip(cases) {
        let verdict = |signs: &str| match signs {
            _ if signs.contains(['F', 'W']) => 'F',
            _ if signs.contains('-') => '-',
            _ => 'P',
        };
        let found: String = mark.signs.split(' ').skip(1).map(verdict).collect();
        assert_eq!(found, wanted, "{mark:?}\n{text}");
    }
}

/// GRID, with a memory that needs a field and a global from the table.
fn borrower(edits: Edits) -> String {
    let borrowing = [
        ("short col; };", "short col; int id; }; int total;"),
        ("fig->row * cols + fig->col", "fig->id"),
        ("places = row * col;", "places = total;"),
        (
            "cards[i].hidden = 1;",
            "cards[i].hidden = 1; cards[i].id = i; total = row * col;",
        ),
    ];
    edited(&design(GRID, &borrowing), edits)
}

#[test]
fn a_memory_may_use_what_a_wrong_table_sets() {
    let class = class();
    class.hand_in(
        "my/func1.c",
        borrower(&[("i / 2 + 1", "i / 2 + 2"), (".row = i / col", ".row = 0")]),
    );
    let report = output(&mut class.command("my"), 1);
    assert_eq!(report.matches("  pass         c_").count(), 5, "{report}");
    assert!(
        report.contains("Note: The table's cards have wrong values"),
        "{report}"
    );
}

#[test]
#[ignore = "slow"]
fn a_right_memory_is_never_failed_for_the_fault_of_another_part() {
    let exits = ("    return table;", "exit(0);");
    let swapped = (
        "fig->row, fig->col, fig->num",
        "fig->col, fig->row, fig->num",
    );
    let only_face_down = (
        "    if (used == room)",
        "if (fig->up) return; if (used == room)",
    );
    let no_global = ("places = total;", "places = row * col;");
    let no_field = ("fig->id", "fig->row * cols + fig->col");
    let more_fields = ("num, up;", "num, up; void *next; int spare;");
    let in_vain = (
        "card->up = 0;",
        "card->up = 0; card->next = NULL; card->spare = 1;",
    );
    let uses_next = ("take_out(0)", "fig->next = NULL, take_out(used - 1)");
    let global_i = [
        ("struct Figure {", "int i; struct Figure {"),
        ("for (int i = 0", "for (i = 1, i = 0"),
        ("take_out(0)", "take_out(used - 1)"),
        exits,
    ];
    assert_marks(&[
        (
            solution(&global_i),
            "fail .. F----- -----",
            "so the check made its own",
        ),
        (
            borrower(&[("cards[i].id = i;", "cards[i].id = i / 2;"), no_global]),
            "fail .. ...... F----",
            "",
        ),
        (
            solution(&[("*get_figure", "*card_at")]),
            "fail .. W---.- .....",
            "so the check made its own",
        ),
        (
            solution(&[("&table[row][col]", "(struct Figure *)table")]),
            "fail .. ????.? .....",
            "",
        ),
        (
            solution(&[
                ("num, up;", "num, up, key;"),
                ("slots[i]->num", "slots[i]->key"),
                ("->row = i / col", "->row = 0"),
                (
                    "    return table;",
                    "for (int i = 0; i < row * col; i++) table[i / col][i % col].key = table[i / col][i % col].num; return table;",
                ),
            ]),
            "fail .. F..... .....",
            "the check made them right",
        ),
        (design(GRID, &[swapped]), "fail .. F..... .....", "swaps"),
        (
            design(
                GRID,
                &[
                    (".row = i / col", ".row = i % col"),
                    (".col = i % col", ".col = i / col"),
                ],
            ),
            "fail .. F..... .....",
            "swaps",
        ),
        (design(GRID, &[swapped, exits]), "fail .. F----- .....", ""),
        (
            design(
                GRID,
                &[("fig->row * cols", "fig->row * (places / cols)"), exits],
            ),
            "fail .. F----- F----",
            "",
        ),
        (
            solution(&[only_face_down, ("card->up = 0;", "card->up = 1;")]),
            "fail .. ..F... .....",
            "",
        ),
        (
            solution(&[only_face_down, ("card->up = 0;", "")]),
            "fail .. ..F... .....",
            "",
        ),
        (
            solution(&[only_face_down, ("fig->up);", "!fig->up);")]),
            "fail .. ..F... .....",
            "",
        ),
        (
            solution(&[("&table[row][col]", "&table[0][col]")]),
            "fail .. FF.-.. .....",
            "",
        ),
        (
            solution(&[(
                "return &table[row][col];",
                "static struct Figure copy; copy = table[row][col]; return &copy;",
            )]),
            "fail .. FF.-.. .....",
            "",
        ),
        (
            solution(&[("return &table[row][col];", "")]),
            "fail .. ?????? .....",
            "b_",
        ),
        (
            borrower(&[no_field, ("table[row] + col", "NULL")]),
            "fail .. F---.- .....",
            "",
        ),
        (borrower(&[no_field, exits]), "fail .. F----- -----", ""),
        (borrower(&[no_global, exits]), "fail .. F----- -----", ""),
        (
            solution(&[more_fields, in_vain, uses_next, exits]),
            "fail .. F----- -----",
            "",
        ),
        (
            edited(&solution(BEHIND_A_POINTER), &[("i / 2 + 1", "i / 2")]),
            "fail .- .F.-.. -----",
            "",
        ),
        (
            edited(&solution(BEHIND_A_POINTER), &[exits]),
            "fail -- F----- -----",
            "",
        ),
        (
            solution(&[(DEAL, &format!("if (row < 0) prinft(\"no\");{DEAL}"))]),
            "fail .. F----- .....",
            "create_figure_table uses prinft",
        ),
        (
            solution(&[(DEAL, &format!("if (row * col > 500) abort();{DEAL}"))]),
            "fail .. F----- .....",
            "(8, 125)",
        ),
    ]);
}
