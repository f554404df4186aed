//! What a report adds so that a beginner can find the cause.

use super::marks::*;

#[test]
fn a_global_that_only_main_sets_is_named_under_the_part_that_fails() {
    let unset = ("room = k, used = 0;", "used = 0;");
    let sized = [
        (
            FIGURE,
            "struct Figure { int row, col, num, up; }; struct { int rows; } size;",
        ),
        (
            "return &table[row][col];",
            "return row < size.rows ? &table[row][col] : NULL;",
        ),
    ];
    // The part that reads it passes, and another fails.
    let harmless = [
        ("int room, used;", "int room, used, spare;"),
        ("room = k,", "room = k + spare,"),
        ("fig->up)", "0)"),
    ];
    let texts = [
        solution(&[unset]) + "int main(void) { room = 3; }",
        solution(&[unset]) + "void ask(void) { scanf(\"%d\", &room); } int main(void) { ask(); }",
        parts_a_b(&sized) + "int main(void) { size.rows = 3; }",
        solution(&[unset]) + "int main(void) { int room = 3; return room == 3; }",
        solution(&[unset])
            + "int main(void) { struct { int a, room; } s; s.room = 3; return room == 3; }",
        solution(&[("room = k,", "room = k + 1,")]) + "int main(void) { room = 3; }",
        solution(&harmless) + "int main(void) { spare = 0; }",
    ];
    let marks = marks_of(&texts.each_ref().map(String::as_str), 1);
    for (mark, name) in marks.iter().zip(["room", "room", "size"]) {
        let hint =
            format!("the global variable '{name}', but only main sets it, and main is not run");
        mark.assert("fail .. ?????? ?????", &hint);
    }
    for mark in &marks[3..] {
        assert!(
            mark.signs.starts_with("fail") && !mark.words.contains("main"),
            "{mark:?}"
        );
    }
}

#[test]
fn main_is_blamed_for_each_global_that_only_it_sets_and_for_no_other() {
    // Part (a) fails, and reads `seen`.
    let reading = |global: &str, statement: &str, main: &str| {
        let edits = [
            (FIGURE, format!("{FIGURE} {global};")),
            ("    printf", format!("{statement}; printf")),
            ("fig->up)", "0)".into()),
        ];
        part_a(&edits.each_ref().map(|(old, new)| (*old, new.as_str())))
            + &format!("int main(void) {{ {main}; }}")
    };
    let read = "if (seen) abort()";
    let blamed = [
        (
            reading(
                "int loud, seen",
                "if (loud + seen) abort()",
                "loud = seen = 1",
            ),
            "variables 'loud' and 'seen', but only main sets them",
        ),
        (
            reading("int seen", read, "{ int seen = 0; } seen = 1"),
            "variable 'seen'",
        ),
        (
            reading(
                "int seen[2]",
                "if (2 * seen[0] <= -1) abort()",
                "seen[0] = 1",
            ),
            "variable 'seen'",
        ),
    ];
    let blameless = [
        reading("int seen", read, "int a = abs(1), seen; seen = a"),
        reading("int seen", read, "if (1) {} unsigned long *seen; seen = 0"),
        reading("int seen", read, "for (long seen = 0; seen < 2; seen++) {}"),
        reading(
            "int seen[2]; void *memset()",
            "memset(seen, 0, 8); if (seen[0]) abort()",
            "seen[0] = 1",
        ),
        reading(
            "struct { int all[2]; } seen; void *memset()",
            "memset(seen.all, 0, 8)",
            "seen.all[0] = 1",
        ),
        reading("int seen", "seen |= 0; if (seen) abort()", "seen = 1"),
        reading(
            "int seen; void free_memory(void) { seen = 0; }",
            read,
            "seen = 1",
        ),
    ];
    let class = class();
    class.hand_in(
        "static/func1.c",
        reading("static int seen", read, "").replace("main", "unused"),
    );
    class.hand_in("static/main.c", "int seen; int main(void) { seen = 1; }");
    let texts = blamed.iter().map(|case| &case.0).chain(&blameless);
    let mut found = marks_of(&Vec::from_iter(texts.map(String::as_str)), 1);
    found.extend(marks(&class, &mut class.command("static"), 1).into_values());
    for (number, mark) in found.iter().enumerate() {
        let words = blamed.get(number).map_or("", |case| case.1);
        mark.assert("fail .F WWWWWW ?????", words);
        assert_eq!(
            mark.words.contains("only main"),
            number < blamed.len(),
            "{number} {mark:?}"
        );
    }
}

#[test]
fn the_line_of_a_bad_access_is_quoted_as_text_and_cut() {
    let class = class();
    let line = format!(
        "int check[2]; check[fig->num == 7 ? 4 : 0] = 0; /* \x1b[2J {} */",
        "가".repeat(200)
    );
    let text = part_a(&[("    printf", &format!("\t{line}\n    printf"))]);
    class.hand_in("my/func1.c", text.replace('\n', "\r\n"));
    let report = output(&mut class.command("my"), 1);
    let quote = format!(
        "after the end of the variable 'check'.\n          9 | int check[2]; check[fig->num == 7 ? 4 : 0] = 0; /* \\x1b[2J {} ...\n",
        "가".repeat(14)
    );
    assert!(report.contains(&quote), "{report}");
}

#[test]
fn a_table_that_no_function_is_given_says_what_the_assignment_asks() {
    let without_a_freer = (
        "void free_figure_table(struct Figure **table, int row)\n{",
        "void unused(int a, int b, struct Figure **table, int row) {",
    );
    let kept = "struct Figure **all; void free_memory(void) { free(all); }
        int main(void) { all = create_figure_table(2, 2); }";
    let table = parts_a_b(&[without_a_freer]);
    let marks = marks_of(&[&table, &(table.clone() + kept)], 1);
    marks[0].assert(
        "fail .. ....W- WWWWW",
        "that is given the table|--free NAME",
    );
    marks[1].assert(
        "fail .. ....W- ?????",
        "free_memory seems to free the table|that is given the table",
    );
    assert!(!marks[1].words.contains("--free"));
}

#[test]
fn a_number_on_too_many_cards_is_told_in_plain_words() {
    let marks = marks_of(&[&parts_a_b(&[("= i / 2 + 1", "= i / 4 + 1")])], 1);
    marks[0].assert(
        "fail .. .F.-.. WWWWW",
        "should put each number on 2 cards, but it puts the number 1 on 4 cards.",
    );
}
