//! Work from Visual Studio: C++, its headers, and its additions to `stdio.h`.

use super::marks::*;

/// ARRAY as a C++ student would write it.
fn in_cpp(edits: Edits) -> String {
    let cpp = [
        (
            "#include <stdio.h>",
            "#include <iostream>\nusing namespace std; int size;",
        ),
        (
            "printf(\"(%d, %d) = %d (%d)\\n\", fig->row, fig->col, fig->num, fig->up)",
            "cout << '(' << fig->row << \", \" << fig->col << \") = \" << fig->num << \" (\" << fig->up << \")\\n\"",
        ),
        ("malloc(row * sizeof *table)", "new Figure *[row]"),
        ("malloc(col * sizeof **table)", "new Figure[col]"),
        ("malloc(k * sizeof *slots)", "new Figure *[k]"),
        ("free(", "delete[] ("),
    ];
    edited(&solution(&cpp), edits)
}

#[test]
#[ignore = "slow"]
fn cpp_is_compiled_as_cpp_and_new_is_dynamic() {
    let class = class();
    class.hand_in("ann/func1.cpp", in_cpp(&[]) + "void main() {}");
    let marks = marks(&class, &mut class.command("ann"), 0);
    marks["ann"].assert(
        PASS,
        "ann/func1.cpp was compiled as C++, but the assignment says C",
    );
}

#[test]
#[ignore = "slow"]
fn cpp_has_its_own_styles_and_faults() {
    let class = class();
    let with_a_vector = before_the_memory(&in_cpp(&[])).to_owned()
        + "#include <algorithm>\n#include <optional>\n#include <vector>
        struct Store { vector<Figure *> cards; optional<int> k; Figure *find_pairable_fig(); } store;
        Figure *Store::find_pairable_fig() { return nullptr; }
        bool operator==(const Figure &a, const Figure &b) { return a.num == b.num; }
        void alloc_memory(int, int, int k) { try { throw k; } catch (int n) { store.k = n; } }
        extern \"C\" {
        void mem_delete_fig(Figure *f) { auto &v = store.cards; v.erase(remove(v.begin(), v.end(), f), v.end()); }
        }
        namespace {
        void mem_insert_fig(Figure *f) {
            if ((int)store.cards.size() == *store.k) mem_delete_fig(store.cards[0]);
            store.cards.push_back(f); }
        }
        Figure *find_pairable_fig(int num) { for (auto f : store.cards) if (f->num == num) return f; return nullptr; }
        void free_memory(int, int, int) { store.cards.clear(); }";
    let overloaded = in_cpp(&[]) + "void print_fig_info(int) {}";
    let undefined = [
        (MEMORY, "static Figure **slots; void grow(int);"),
        ("room = k,", "if (!k) grow(k); room = k,"),
    ];
    for (name, text) in [
        ("vector/hw.CPP", with_a_vector),
        ("leaks/func1.cc", in_cpp(&[("delete[] (slots);", "")])),
        (
            "mismatch/func1.cpp",
            in_cpp(&[("delete[] (table);", "free(table);")]),
        ),
        ("undefined/func1.cpp", in_cpp(&undefined)),
        ("overloaded/func1.cpp", overloaded),
        (
            "huge/func1.cpp",
            in_cpp(&[("new Figure *[k]", "new Figure *[k + (1L << 50)]")]),
        ),
        (
            "typo/func1.cpp",
            in_cpp(&[("return table;", "return tabel;")]),
        ),
    ] {
        class.hand_in(name, text);
    }
    let marks = marks(
        &class,
        &mut class.command("vector leaks mismatch undefined overloaded huge typo"),
        1,
    );
    marks["vector"].assert(PASS, "");
    marks["leaks"].assert(
        "fail .. ...... ..F..",
        "leaks 24 bytes|leaks/func1.cc:46, in alloc_memory.",
    );
    marks["mismatch"].assert("fail .. ....F- .....", "freed a block the wrong way");
    marks["undefined"].assert("fail .. ...... F----", "alloc_memory uses grow(int)");
    marks["overloaded"].assert(UNREAD, "cannot call its functions");
    assert!(!marks["overloaded"].words.contains("appendix"));
    marks["huge"].assert(
        "fail .. ...... F----",
        "asked new for more memory than there is",
    );
    marks["typo"].assert(BROKEN, "does not compile|tabel");
}

#[test]
#[ignore = "slow"]
fn without_a_cpp_compiler_only_cpp_is_incomplete() {
    let class = class();
    class.hand_in("ann/hw.cpp", in_cpp(&[]));
    class.hand_in("bob/func1.c", part_a(&[]));
    class.hand_in("bob/stdafx.cpp", "");
    let cc = class.compiler_with("-xc++) exit 1");
    let marks = marks(&class, class.command("ann bob").env("CC", cc), 1);
    marks["ann"].assert(UNREAD, "Install the package g++");
    marks["bob"].assert(ONLY_A, "bob/stdafx.cpp was left out");
}

#[test]
fn its_headers_and_functions_are_there_unless_the_student_has_them() {
    let class = class();
    let starting = |text| part_a(&[("#include <stdio.h>\n#include <stdlib.h>", text)]);
    let everything = "#include \"StdAfx.h\"\n#include <Windows.h>\n#include <windows.h>\n#include <conio.h>
        #include <tchar.h>\n#include <crtdbg.h>\n#include <SDKDDKVer.h>
        int _tmain(int argc, _TCHAR *argv[]) { COORD c = {0, 0}; scanf_s(\"%d\", &argc); _CrtDumpMemoryLeaks();
            SetConsoleOutputCP(CP_UTF8); SetConsoleCP(CP_UTF8);
            return SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c) + _getch(); }";
    let secure = [
        (
            "    printf(",
            "char line[40]; BOOL ok = TRUE; Sleep(GetTickCount()); sprintf_s(line, sizeof line, ",
        ),
        ("fig->up);", "fig->up); printf_s(\"%s\", line);"),
    ];
    let all = edited(&starting(everything), &secure);
    let own = "#include \"pch.h\"\n#include <conio.h>\ntypedef char BOOL; int Sleep(char *why) { return EXIT_SUCCESS; }
        static void printf_s(void) {}";
    let reading = |call: &str| {
        edited(
            &starting(everything),
            &[(
                "    printf",
                &format!("int n; if (fig->num == 500) {call}; printf"),
            )],
        )
    };
    let cpp = edited(&all, &[("line, sizeof line, ", "line, ")]);
    for (name, text) in [
        ("all/func1.c", all),
        ("cpp/func1.cpp", cpp),
        ("own/func1.c", starting(own)),
        (
            "header/func1.c",
            starting("#include <windows.h>\nMINE mine;"),
        ),
        (
            "header/windows.h",
            "#include <stdio.h>\ntypedef int MINE;".into(),
        ),
        ("getch/func1.c", reading("_getch()")),
        ("scanf/func1.c", reading("scanf_s(\"%d\", &n)")),
    ] {
        class.hand_in(name, text);
    }
    let marks = marks(
        &class,
        &mut class.command("all cpp own header getch scanf"),
        1,
    );
    for name in ["all", "cpp", "own", "header"] {
        marks[name].assert(ONLY_A, "");
    }
    for name in ["getch", "scanf"] {
        marks[name].assert("fail F- WWWWWW WWWWW", "reads from the keyboard");
    }
}

#[test]
fn its_habits_are_accepted_and_what_the_check_lacks_is_no_failure() {
    let class = class();
    let with = |start: &str, statement: &str| {
        part_a(&[
            ("#include <stdio.h>", start),
            ("    printf", &format!("{statement}; printf")),
        ])
    };
    let windows = "#include <stdio.h>\n#include <windows.h>";
    let wizard =
        "#include \"stdafx.h\"\n#include \"targetver.h\"\n#include <process.h>\n#include <io.h>
        int _tmain(int argc, _TCHAR *argv[]) { return 0; }";
    let prototypes =
        "#include <stdio.h>\nvoid print_fig_info(struct Figure *); void add(struct Node *);
        struct Node { int n; }; void add(struct Node *node) {}";
    let unlinked = "fail -- WWWWWW WWWWW";
    let cases = [
        (
            "capitals",
            with("#include <Stdio.H>\n#include <sys\\types.h>", ""),
            ONLY_A,
            "",
        ),
        ("wizard", with(wizard, ""), ONLY_A, ""),
        ("prototypes", with(prototypes, ""), ONLY_A, ""),
        (
            "limits",
            with(
                "#include <stdio.h>",
                "if (min(INT_MAX, 2.5) + max(1, 2) != 4.5) abort()",
            ),
            ONLY_A,
            "",
        ),
        (
            "own",
            with(
                "#include <stdio.h>\nint INT_MAX; int min(int a) { return a; }",
                "min(INT_MAX)",
            ),
            ONLY_A,
            "",
        ),
        (
            "type",
            with(windows, "SYSTEMTIME now"),
            UNREAD,
            "written for Windows|SYSTEMTIME",
        ),
        (
            "constant",
            with(windows, "int key = VK_UP"),
            UNREAD,
            "written for Windows|VK_UP",
        ),
        (
            "header",
            with("#include <conio.h>\n#include <Graphics.h>", ""),
            UNREAD,
            "written for Windows|graphics.h",
        ),
        (
            "foreign",
            with("#include <Direct.h>", ""),
            UNREAD,
            "written for Windows|direct.h",
        ),
        ("function", with(windows, "Beep(440, 1)"), unlinked, ""),
        (
            "semicolon",
            with(windows, "return 1 2"),
            BROKEN,
            "does not compile",
        ),
        (
            "portable",
            with("#include <stdio.h>", "int key = VK_UP"),
            BROKEN,
            "does not compile",
        ),
    ];
    for (name, text, ..) in &cases {
        class.hand_in(&format!("{name}/func1.c"), text);
    }
    let marks = marks(
        &class,
        class.command("").args(cases.iter().map(|case| case.0)),
        1,
    );
    for (name, _, signs, words) in cases {
        marks[name].assert(signs, words);
    }
}
