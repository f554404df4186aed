//! Solutions that are odd but right.

use super::marks::*;

#[test]
#[ignore = "slow"]
fn correct_solutions_pass_in_any_style() {
    let class = class();
    class.hand_in(
        "old style/HW3.C",
        solution(&[
            (FIGURE, "typedef enum { false, true } bool; int index, time; int random(int n) { return rand() % n; }\n\
                      typedef struct { unsigned up : 1, num : 13; short col; unsigned char row; } Figure;"),
            ("struct Figure", "Figure"),
            ("rand() % (i + 1)", "random(i + 1) + index + time"),
            ("void free_figure_table(Figure **table, int row)", "release(m, table, n) Figure **table;"),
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
            "int j = floor(rand() / (RAND_MAX + 1.0) * (i + 1));",
        ),
        (
            DEAL,
            &format!("srand(time(NULL)); printf(\"dealing\"); system(\"clear\"); sleep(1);{DEAL}"),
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
        (
            "main.c",
            "#include <graphics.h>\nint main(void) { get_figure(0, 0, 0); }",
        ),
        ("src/._func1.c", "\0\x05"),
        ("src/old/func1.c", &format!("/* a copy */ {table}")),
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
    assert_eq!(marks.len(), names.len());
    for name in ["old style", "split"] {
        marks[name].assert(PASS, "");
    }
    marks["no header/func1.c"].assert(PASS, "so it took the library's");
    marks["Zoë"].assert("incomplete .- ...... .....", "may be a pointer");
}

#[test]
fn the_compiler_decides_whether_a_function_exists() {
    let class = class();
    let head = "void print_fig_info(struct Figure *fig)\n{";
    let styles = [
        (
            "noexcept.cpp",
            "void print_fig_info(struct Figure *fig) noexcept(true) {",
            "}",
        ),
        (
            "arrow.cpp",
            "auto print_fig_info(Figure *fig) throw() -> void {",
            "}",
        ),
        (
            "try.cpp",
            "void print_fig_info(Figure *fig) try {",
            "} catch (...) {}",
        ),
        (
            "space.cpp",
            "namespace hw { void print_fig_info(Figure *fig) {",
            "} } using namespace hw;",
        ),
        (
            "raw.cpp",
            "auto s = R\"(\"{)\";\nvoid print_fig_info(Figure *fig) {",
            "}",
        ),
        (
            "digraph.c",
            "void print_fig_info(struct Figure *fig) <%",
            "%>",
        ),
    ];
    for (name, start, end) in styles {
        class.hand_in(
            name,
            part_a(&[
                (head, start),
                ("fig->up);\n}", &format!("fig->up);\n{end}")),
            ]),
        );
    }
    let declared =
        format!("{FIGURE} void print_fig_info(struct Figure *); void Print_Fig_Inof(void) {{}}");
    class.hand_in("declared/func1.c", declared);
    let marks = marks(
        &class,
        class.command("declared").args(styles.map(|style| style.0)),
        1,
    );
    for (name, ..) in styles {
        marks[name].assert(ONLY_A, "");
    }
    marks["declared"].assert(
        "fail WW WWWWWW WWWWW",
        "but there is one named Print_Fig_Inof",
    );
}
