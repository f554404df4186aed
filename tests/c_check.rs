//! The check of a `func1.c`, with solutions that are odd but right, and with a fault for each check.
#![cfg(all(feature = "capi", target_os = "linux"))]

mod support;

use std::collections::BTreeMap;
use std::process::Command;

use assert_cmd::prelude::*;
use support::c::{Link, Program, compiler};
use support::classroom::Class;
use support::{assert_only_complains, in_project, project_text};

const FIGURE: &str = "struct Figure { int row, col, num, up; };";
const DEAL: &str = "    struct Figure **table = malloc(row * sizeof *table);";
const FREE: &str = "void free_figure_table(struct Figure **table, int row)\n{";
const MEMORY: &str = "static struct Figure **slots;";

fn class() -> Class {
    Class::new("examples/classroom/check", Link::Nothing)
}

/// The correct solution, with each of these texts replaced.
#[track_caller]
fn solution(edits: &[(&str, &str)]) -> String {
    edits.iter().fold(
        project_text("tests/solution/func1.c"),
        |text, (old, new)| {
            assert!(text.contains(old), "{old}");
            text.replace(old, new)
        },
    )
}

fn dealing_after(statement: &str) -> String {
    solution(&[(DEAL, &format!("{statement}{DEAL}"))])
}

fn before_the_memory(text: &str) -> &str {
    text.split_once(MEMORY).unwrap().0
}

#[track_caller]
fn output(command: &mut Command, status: i32) -> String {
    let run = command.assert().code(status).stderr("");
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

/// Each solution's result with a sign for each check, as in "fail .. ...... .F---", and its first fault.
#[track_caller]
fn marks(class: &Class, command: &mut Command, status: i32) -> BTreeMap<String, (String, String)> {
    let text = output(command.arg("--csv"), status);
    class.assert_tidy();
    let mut table = csv::Reader::from_reader(text.as_bytes());
    let head: Vec<String> = table.headers().unwrap().iter().map(String::from).collect();
    assert_eq!(
        [&head[0], &head[1], &head[15]],
        ["solution", "result", "first_fault"]
    );
    let rows = table.records().map(|row| {
        let row = row.unwrap();
        let part = |prefix| -> String {
            let cells = head
                .iter()
                .zip(&row)
                .filter(|(name, _)| name.starts_with(prefix));
            let signs = BTreeMap::from([
                ("pass", '.'),
                ("fail", 'F'),
                ("not written", 'W'),
                ("not checked", '-'),
            ]);
            cells.map(|(_, verdict)| signs[verdict]).collect()
        };
        let signs = format!("{} {} {} {}", &row[1], part("a_"), part("b_"), part("c_"));
        (row[0].to_owned(), (signs, row[15].to_owned()))
    });
    rows.collect()
}

#[track_caller]
fn assert_faults(cases: &[(String, &str, &str)]) {
    let class = class();
    let mut command = class.command("");
    for (number, (text, _, _)) in cases.iter().enumerate() {
        class.hand_in(&format!("{number}/func1.c"), text);
        command.arg(number.to_string());
    }
    let marks = marks(&class, &mut command, 1);
    for (number, (_, signs, words)) in cases.iter().enumerate() {
        let (found_signs, fault) = &marks[&number.to_string()];
        assert_eq!(found_signs, &format!("fail {signs}"), "{number}: {fault}");
        assert!(
            words.split('|').all(|words| fault.contains(words)),
            "{number}: {fault}"
        );
    }
}

#[test]
fn correct_solutions_pass_in_any_style() {
    let class = class();
    class.hand_in(
        "old style/HW3.C",
        solution(&[
            (FIGURE, "typedef enum { false, true } bool; int index, time; int random(int n) { return rand() % n; }\n\
                      typedef struct { unsigned up : 1, num : 13; short col; unsigned char row; } Figure;"),
            ("struct Figure", "Figure"),
            ("rand() % (i + 1)", "random(i + 1) + index + time"),
            ("void free_figure_table(Figure **table, int row)", "release(n, table, m) Figure **table;"),
            ("while (row > 0)\n        free(table[--row]);", "while (m > 0) free(table[--m]);"),
            ("take_out(0)", "take_out_later(0)"),
            ("void mem_delete_fig", "void take_out_later(int i) { take_out(i); }\ninline void mem_delete_fig"),
        ]),
    );
    let chatty = solution(&[
        (
            FIGURE,
            "#include <math.h>\n#include <time.h>\nstruct Figure { int *up, num, col, row; };",
        ),
        (
            "    printf(\"(%d, %d) = %d (%d)\\n\"",
            "puts(\"card 1 2 3 4\"); printf(\"(%d, %d) = %d (%d)\"",
        ),
        ("fig->up)", "*fig->up)"),
        ("card->up = 0;", "card->up = calloc(1, sizeof(int));"),
        (
            "int j = rand() % (i + 1);",
            "srand(time(NULL)); int j = floor(rand() / (RAND_MAX + 1.0) * (i + 1));",
        ),
        (
            DEAL,
            &format!("printf(\"dealing\"); system(\"clear\"); sleep(1);{DEAL}"),
        ),
        (
            FREE,
            "void liberar(struct Figure ***all, int row, int col) { struct Figure **table = *all;\n\
                for (int i = 0; i < row * col; i++) free(table[i / col][i % col].up);",
        ),
    ]);
    // It keeps copies in a grid, and finds the other twin.
    let grid = "static struct Figure *copy; static long *age, now; static int cols, cards, room;
        void alloc_memory(int r, int c, int k) { cols = c, cards = r * c, room = k;
            copy = calloc(cards, sizeof *copy); age = calloc(cards, sizeof *age); }
        void mem_delete_fig(struct Figure *f) { age[f->row * cols + f->col] = 0; }
        void mem_insert_fig(struct Figure *f) { int n = 0, old = -1, at = f->row * cols + f->col;
            for (int i = 0; i < cards; i++) if (age[i] && (n++, old < 0 || age[i] < age[old])) old = i;
            if (n == room) age[old] = 0;
            copy[at] = *f; age[at] = ++now; }
        struct Figure *find_pairable_fig(int num) {
            for (int i = cards; i--;) if (age[i] && copy[i].num == num) return &copy[i];
            return NULL; }
        void free_memory(int r, int c, int k) { free(copy); free(age); }
        int main(void) { return not_defined_anywhere(); }";
    let text = format!("{}{grid}", before_the_memory(&chatty)).replace('\n', "\r\n");
    class.hand_in(
        "Zoë/func1.c",
        [b"\xef\xbb\xbf// caf\xe9 \xb0\xa1\r\n", text.as_bytes()].concat(),
    );

    let split = solution(&[
        (FIGURE, "#include \"Func1.h\""),
        ("slots[i]->num == num", "same(slots[i]->num, num)"),
    ]);
    let (table, memory) = split.split_once(MEMORY).unwrap();
    for (name, text) in [
        ("src/func1.c", table),
        (
            "src/mémoire.c",
            &format!("#include <stdlib.h>\n#include <func1.h>\n#include \"memory.h\"\n{memory}"),
        ),
        ("inc/func1.h", &format!("{FIGURE} int in_every_file;")),
        ("inc/memory.h", MEMORY),
        ("same.c", "int same(int a, int b) { return a == b; }"),
        ("main.c", "#include <conio.h>\nint main(void) { getch(); }"),
        ("src/._func1.c", "\0\x05"),
        ("src/old/func1.c", &solution(&[("fig->up)", "0)")])),
    ] {
        class.hand_in(&format!("split/hw/{name}"), text);
    }
    class.hand_in(
        "no header/func1.c",
        solution(&[
            (
                FIGURE,
                "#include \"func1.h\"\n#define up revealed\ntypedef Figure **RowPointers;",
            ),
            (
                "free_figure_table(struct Figure **",
                "free_figure_table(RowPointers ",
            ),
        ]),
    );

    let names = ["old style", "Zoë", "split", "no header/func1.c"];
    let marks = marks(&class, class.command("./split/").args(names), 0);
    let passed = ("pass .. ...... .....".to_owned(), String::new());
    assert_eq!(
        marks,
        names.map(|name| (name.to_owned(), passed.clone())).into()
    );
}

#[test]
fn a_fault_in_the_card_is_blamed_on_it_alone() {
    let edit = |old, new| solution(&[(old, new)]);
    assert_faults(&[
        (
            edit("= %d (", "= %2d ("),
            "F- ...... .....",
            "should print \"(0, 0) = 3 (0)\"|\"(0, 0) =  3 (0)\"",
        ),
        (
            edit("fig->row, fig->col", "fig->col, fig->row"),
            "F- ----.- -----",
            "\"(2, 5)\"|\"(5, 2) = ",
        ),
        (
            edit("= %d (", "= %s ("),
            "F- ----.- -----",
            "crashed|2/func1.c:9",
        ),
        (
            before_the_memory(&edit("fig->up)", "0)")).into(),
            ".F ..-... WWWWW",
            "turned face up should print",
        ),
        (
            edit("card->up = 0;", "card->up = 0"),
            "F- ------ -----",
            "does not compile: 4/func1.c:21:|expected",
        ),
        (
            String::new(),
            "WW WWWWWW WWWWW",
            "no function named print_fig_info",
        ),
    ]);
}

#[test]
fn a_fault_in_the_table_is_blamed_on_it_alone() {
    let edit = |old, new| before_the_memory(&solution(&[(old, new)])).to_owned();
    assert_faults(&[
        (
            edit("card->col = i % col", "card->col = i % row"),
            ".. F---.- WWWWW",
            "should show the position",
        ),
        (
            edit("i / 2 + 1", "i == 998 ? 1 : i / 2 + 1"),
            ".. .F.-.- WWWWW",
            "(8, 125)|the number 1 on 3",
        ),
        (
            edit("card->up = 0;", ""),
            ".. ..F... WWWWW",
            "should end in (0)",
        ),
        (
            edit("rand() % (i + 1)", "i"),
            ".. ...F.. WWWWW",
            "starts 1, 1, 2, 2",
        ),
        (
            edit("free(table[--row])", "row--"),
            ".. ....F- WWWWW",
            "192 bytes in 3 blocks|4/func1.c:16",
        ),
        (
            edit(FREE, "void show(struct Figure **table, int row) { return;"),
            ".. ....W- WWWWW",
            "--free NAME",
        ),
        (
            solution(&[("malloc(col *", "malloc(row *")]),
            ".. -----F -----",
            "outside a block|6/func1.c:20",
        ),
        (
            dealing_after("exit(7);"),
            ".. F----- -----",
            "(3, 4) exited with status 7",
        ),
        (
            dealing_after("getchar();"),
            ".. F----- -----",
            "reads from the keyboard",
        ),
        (
            dealing_after("for (;;) puts(\"again\");"),
            ".. F----- -----",
            "keeps printing",
        ),
        (
            dealing_after("for (int i = 0; i < 1500; i++) malloc(1 << 20); exit(0);"),
            ".. F----- -----",
            "512 MB",
        ),
    ]);
}

#[test]
fn a_fault_in_the_memory_is_shown_by_a_short_series() {
    let edit = |old, new| solution(&[(old, new)]);
    assert_faults(&[
        (
            edit(
                "return slots[i];",
                "{ struct Figure *f = slots[i]; take_out(i); return slots[used++] = f; }",
            ),
            ".. ...... F----",
            "k = 3: insert A, B, C; find(A's number); insert D; then find(B's number) should be B, but it is NULL.",
        ),
        (
            edit("room = k,", "room = k < 32 ? k : 32,"),
            ".. ...... F----",
            "k = 33",
        ),
        (
            edit("slots[i] == fig", "slots[i]->num == fig->num"),
            ".. ...... .F---",
            "insert A; delete A's twin; then find(A's number) should be A, but it is NULL.",
        ),
        (
            edit("free(slots);", ""),
            ".. ...... ..F--",
            "leaks 24 bytes|3/func1.c:45, in alloc_memory",
        ),
        (
            edit("room = k, used = 0", "room = k"),
            ".. ...... ...F-",
            "free_memory(|Then on a",
        ),
        (
            edit("k * sizeof *slots", "k * sizeof(char)"),
            ".. ...... ----F",
            "insert A went outside a block",
        ),
    ]);
}

#[test]
fn the_readmes_report_is_real_and_the_same_every_time() {
    let class = class();
    class.hand_in(
        "my/func1.c",
        solution(&[("            take_out(i);", "slots[i] = slots[--used];")]),
    );
    let report = output(&mut class.command("my"), 1);
    assert!(
        project_text("docs/check.md").contains(&format!("```text\n{report}```")),
        "{report}"
    );
    assert!(report.contains(&support::code_block("README.md", "text")));
}

#[test]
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
    let report = output(&mut class.command("my"), 0);
    for words in [
        "Note: alloc_memory(int k)",
        "Note: free_memory(void)",
        "Note: The shuffle is biased",
        "undo(table, row)",
    ] {
        assert!(report.contains(words), "{report}");
    }
    class.hand_in("my/func1.c", before_the_memory(&text));
    let report = output(&mut class.command("--free free_table my"), 1);
    assert!(
        report.contains("free_table(table) should free the whole table"),
        "{report}"
    );
}

#[test]
fn without_a_sanitizer_its_checks_are_not_checked() {
    let class = class();
    class.hand_in("=leaky/func1.c", solution(&[("free(slots);", "")]));
    let cc = class.compiler_with("-fsanitize=*) exit 1");
    let marks = marks(&class, class.command("=leaky").env("CC", cc), 0);
    assert_eq!(marks["./=leaky"].0, "incomplete .. ....-- ..-.-");
}

#[test]
fn a_wrong_command_or_a_broken_machine_gives_no_verdict() {
    let class = class();
    class.hand_in("my/func1.c", "");
    for (arguments, cause) in [
        ("", "name a folder"),
        ("my yours", "'yours'"),
        ("--mark my", "--mark"),
    ] {
        assert_only_complains(class.command(arguments).assert().code(2), cause);
    }
    let cannot_link = class.compiler_with("-ldl) echo no linker; exit 1");
    for (cc, cause) in [("no-such-cc", "no-such-cc"), (&cannot_link, "no linker")] {
        assert_only_complains(class.command("my").env("CC", cc).assert().code(3), cause);
    }
    class.assert_tidy();
}

#[test]
fn a_terminal_sees_progress_and_a_line_for_each_solution() {
    let class = class();
    class.hand_in("ann/func1.c", "int x = ;");
    class.hand_in("bob.zip", "PK");
    let mut terminal =
        rexpect::session::spawn_command(class.command("bob.zip ann"), Some(60_000)).unwrap();
    for words in [
        "Checking: 2 of 2",
        "fail        ann  a_face_down: The solution does not compile",
        "fail        bob.zip",
    ] {
        terminal.exp_string(words).unwrap();
    }
}

/// The programs compile these without warnings switched on.
#[test]
fn the_code_that_is_compiled_at_run_time_is_clean() {
    Program::build(
        "examples/classroom/check/driver examples/classroom/common/inside.c",
        Link::Nothing,
    );
    let mut cc = compiler("-std=c11");
    cc.current_dir(in_project("examples/classroom"));
    cc.args([
        "-fsyntax-only",
        "-DSANITIZED",
        "common/inside.c",
        "check/driver/heap.c",
        "check/linked/stand_ins.c",
    ]);
    cc.args(["host.c", "own_heap.c", "own_rand.c"].map(|name| format!("tournament/linked/{name}")));
    cc.arg(in_project("tests/solution/func1.c"))
        .assert()
        .success();
    for entry in ["entries/simple.c", "entries/pass_back.c"] {
        let mut cc = compiler("-std=c11");
        cc.current_dir(in_project("examples"));
        cc.args([
            "-fsyntax-only",
            "-include",
            entry,
            "classroom/tournament/linked/adapter.c",
        ]);
        cc.assert().success();
    }
}
