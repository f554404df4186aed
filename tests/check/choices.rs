//! Each kind of choice between versions is tried, and a tidy project has none that matters.

use assert_cmd::prelude::*;

use super::marks::*;
use crate::support::classroom::{Class, commands_in};

type Case<'a> = (&'a [(&'a str, &'a str)], &'a str, &'a str);

/// Marks each case as a folder, and returns the rows. A case has its files, its signs and its words.
#[track_caller]
fn assert_cases(class: &Class, cases: &[Case]) -> Vec<Mark> {
    let names = Vec::from_iter((0..cases.len()).map(|number| format!("s{number}")));
    for (folder, (files, ..)) in names.iter().zip(cases) {
        for (name, text) in *files {
            class.hand_in(&format!("{folder}/{name}"), text);
        }
    }
    let mut marks = marks(class, class.command("").args(&names), 1);
    let marks = Vec::from_iter(names.iter().map(|name| marks.remove(name).unwrap()));
    let mut wrong = String::new();
    for (number, (mark, (_, signs, words))) in marks.iter().zip(cases).enumerate() {
        if !mark.is(signs, words) {
            wrong += &format!("\n{number}: {signs} {words}\n   {mark:?}");
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
    marks
}

/// The verdict of one check from each of the row's commands.
fn pasted(class: &Class, mark: &Mark, check: &str) -> Vec<String> {
    let verdict = |command| {
        let report = class.paste(command);
        let line = report.lines().find(|line| line.contains(check)).unwrap();
        line[..14].trim().to_owned()
    };
    commands_in(&mark.words).into_iter().map(verdict).collect()
}

/// Part (a), which prints this for the face.
fn showing(start: &str, face: &str) -> String {
    part_a(&[
        (FIGURE, &format!("{FIGURE}\n{start}")),
        ("fig->up)", &format!("{face})")),
    ])
}

fn including(start: &str) -> String {
    format!("{start}\n#include \"func1.c\"\nint main(void) {{ return 0; }}")
}

const FORGET: &str = "void free_memory(void) {}";
const A_AND_FORGET: &str = "fail .. WWWWWW WW---";

#[test]
fn the_row_says_what_each_version_gets_and_keeps_the_verdicts_that_agree() {
    let class = class();
    let forgetful = solution(&[("room = k,", "room = 1,")]);
    let (right, also_right) = (solution(&[]), solution(&[("used = 0", "used = k - k")]));
    let marks = assert_cases(
        &class,
        &[
            (
                &[("func1.c", &right), ("old/func1.c", &forgetful)],
                "incomplete .. ...... -----",
                "",
            ),
            (
                &[("func1.c", &right), ("a_backup/func1.c", &also_right)],
                PASS,
                "The version a_backup/func1.c was tried too",
            ),
            (
                &[("func1.c", &part_a(&[])), ("b.c", &showing("", "0"))],
                RIGHT_OR_WRONG,
                "func1.c fails b_positions; b.c fails a_face_up.",
            ),
            (
                &[("a.c", &showing("", "0")), ("b.c", &showing("", "0 * 1"))],
                WRONG,
                "tried too",
            ),
            (
                &[("a.c", &parts_a_c(&[])), ("b.c", &part_a(&[]))],
                "incomplete .. WWWWWW -----",
                "a.c fails b_positions; b.c fails b_positions and c_insert.",
            ),
        ],
    );
    let commands = "To judge func1.c: make check-func1 ARGS=\"s0 s0/func1.c\" \
        To judge old/func1.c: make check-func1 ARGS=\"s0 s0/old/func1.c\"";
    assert_eq!(
        marks[0].words,
        format!(
            "func1.c passes; old/func1.c fails c_insert.\npass\npass\nnot checked\n{commands}\n"
        )
    );
    assert_eq!(marks[0].facts[2..], ["", ""]);
    assert_eq!(marks[1].facts[2..], ["13", "s1/func1.c"]);

    let chosen = super::marks::marks(&class, &mut class.command("s2 s3 s2/b.c"), 1);
    assert!(chosen.len() == 2 && chosen["s2"].is(WRONG, ""));
    let report = output(&mut class.command("--free undo s2"), 1);
    assert!(
        report.contains("different verdicts:\nfunc1.c fails")
            && report.contains("ARGS=\"--free undo s2 s2/b.c\"")
            && report.ends_with("Result: incomplete\n"),
        "{report}"
    );
}

#[test]
fn an_old_version_never_stands_in_unless_it_is_an_earlier_stage() {
    let (card, wrong) = (part_a(&[]), showing("", "0"));
    let (fuller, open) = (card.clone() + FORGET, format!("/* my second try\n{FORGET}"));
    let broken_main = card.clone() + "int main(void) { return }";
    let lacking = "incomplete .. WWWWWW WW---";
    assert_cases(
        &class(),
        &[
            (
                &[("func1.c", &card), ("old/func1.c", &fuller)],
                "incomplete .. WWWWWW WW---",
                "",
            ),
            (
                &[("func1.c", &fuller), ("old/func1.c", &card)],
                A_AND_FORGET,
                "old/func1.c was not counted, because it is an earlier stage",
            ),
            (&[("func1.c", &fuller), ("first.c", &card)], lacking, ""),
            (&[("a/func1.c", &fuller), ("ab/c/f.c", &card)], lacking, ""),
            (
                &[("func1.c", &fuller), ("old/func1.c", &wrong)],
                "incomplete .- WWWWWW WW---",
                "",
            ),
            (
                &[
                    ("func1.c", &(parts_a_b(&[]) + FORGET)),
                    ("old/func1.c", &parts_a_c(&[])),
                ],
                "incomplete .. ------ -----",
                "",
            ),
            (
                &[("func1.c", &card), ("func1-1.c", "")],
                "incomplete -- WWWWWW WWWWW",
                "func1-1.c fails a_face_down",
            ),
            (
                &[("func1.c", &open), ("old/func1.c", &card)],
                UNREAD,
                "func1.c does not compile; old/func1.c fails|unterminated",
            ),
            (
                &[("func1.c", &card), ("week2/other.c", &open)],
                ONLY_A,
                "other.c was left out, because it does not compile",
            ),
            (
                &[("func1.c", &broken_main), ("old/func1.c", &card)],
                UNREAD,
                "func1.c does not compile",
            ),
            (
                &[
                    ("func1.c", &showing("", "fig->up++ + 0")),
                    ("old/func1.c", &showing("", "fig->up + ++0")),
                ],
                UNREAD,
                "old/func1.c does not compile",
            ),
        ],
    );
}

#[test]
fn a_source_is_tried_with_each_includer_and_without_one() {
    let class = class();
    let card = showing("#ifndef UP\n#define UP fig->up\n#endif", "UP");
    let (calling, mock) = (showing("", "face(fig->up)"), including("#define UP 0"));
    let (table, adding) = (part_b(&[]), including("#define UP 0") + FORGET);
    let (dealing, freer) = table.split_once(FREE).unwrap();
    let unity = "#include \"card.c\"\n#include \"memory.c\"";
    let marks = assert_cases(
        &class,
        &[
            (
                &[("func1.c", &card), ("test.c", &mock)],
                RIGHT_OR_WRONG,
                "func1.c alone fails b_positions; func1.c with test.c fails a_face_up.",
            ),
            (
                &[("func1.c", &card), ("main.c", &including(""))],
                ONLY_A,
                "func1.c with main.c was tried too",
            ),
            (
                &[("func1.c", &card), ("main.c", &adding)],
                "fail .F WWWWWW WW---",
                "",
            ),
            (
                &[
                    ("func1.c", &card),
                    ("memory.c", FORGET),
                    ("test.c", &adding),
                ],
                "incomplete .- WWWWWW WW---",
                "",
            ),
            (
                &[
                    ("func1.c", &calling),
                    ("main.c", &including("#define face(up) up")),
                ],
                ONLY_A,
                "",
            ),
            (
                &[
                    ("func1.c", &calling),
                    ("main.c", &including("int face(int up) { return up; }")),
                ],
                ONLY_A,
                "",
            ),
            (
                &[
                    ("func1.c", dealing),
                    ("main.c", &(including("") + "\n" + FREE + freer)),
                ],
                "fail WW ----.. WWWWW",
                "",
            ),
            (
                &[
                    ("card.c", &card),
                    ("memory.c", "void free_memory(void) { struct Figure f; }"),
                    ("main.c", unity),
                ],
                A_AND_FORGET,
                "",
            ),
            (
                &[
                    ("func1.c", &part_a(&[(FIGURE, "")])),
                    ("func1-1.c", &part_a(&[(FIGURE, "int again;")])),
                    ("main.c", &including(FIGURE)),
                ],
                ONLY_A,
                "func1-1.c was tried too",
            ),
            (
                &[
                    ("func1.c", &showing("int set;", "set")),
                    ("main.c", &including("").replace("return 0", "set = 1")),
                ],
                WRONG,
                "only main sets it",
            ),
        ],
    );
    assert_eq!(pasted(&class, &marks[0], "a_face_up"), ["pass", "fail"]);
    assert_eq!(marks[1].facts[3], "s1/func1.c");
    let named = super::marks::marks(&class, &mut class.command("s0/func1.c s4/func1.c"), 1);
    assert!(named.values().all(|mark| mark.is(ONLY_A, "")), "{named:?}");
}

#[test]
fn functions_in_a_header_or_in_a_shared_source_make_no_versions() {
    let card = part_a(&[]);
    let inline = card.replace("void print", "static inline void print");
    let own = |text: &str| format!("#include \"func1.h\"\n{text}");
    let shared = |text: &str| format!("#include \"card.c\"\n{text}");
    let marks = assert_cases(
        &class(),
        &[
            (
                &[
                    ("func1.h", &inline),
                    ("func1.c", &own(FORGET)),
                    ("main.c", &own("int main(void) { return }")),
                    ("menu.c", &own("void menu(void) {}")),
                ],
                A_AND_FORGET,
                "",
            ),
            (
                &[
                    ("func1.h", &inline),
                    ("func1.c", &own(FORGET)),
                    ("more.c", &own("void alloc_memory(int k) {}")),
                ],
                A_AND_FORGET,
                "",
            ),
            (
                &[
                    ("func1.h", &card),
                    ("main.c", MAIN),
                    ("test.c", &own("int x = ;")),
                ],
                ONLY_A,
                "",
            ),
            (
                &[
                    ("card.c", &card),
                    ("one.c", &shared(FORGET)),
                    ("two.c", &shared("void alloc_memory(int k) {}")),
                ],
                A_AND_FORGET,
                "",
            ),
        ],
    );
    for mark in marks {
        assert!(!mark.words.contains("The version"), "{mark:?}");
    }
}

#[test]
fn a_name_of_the_library_is_tried_with_and_without_a_helper() {
    let class = class();
    let (zero, abs) = (
        "(int a, int b) { return 0; }",
        "int rand(void) { return -1; }",
    );
    let (min, own_min) = (format!("int min{zero}"), format!("static int min{zero}"));
    let rolling = showing("", "rand() < 0 ? 0 : fig->up");
    let least = showing("", "min(fig->up, 1)");
    let own_random = "int random(int up) { return up; }";
    let marks = assert_cases(
        &class,
        &[
            (
                &[("func1.c", &rolling), ("old/test.c", abs)],
                RIGHT_OR_WRONG,
                "func1.c alone fails b_positions; func1.c with old/test.c fails a_face_up.",
            ),
            (
                &[("func1.c", &least), ("practice.c", &min)],
                RIGHT_OR_WRONG,
                "",
            ),
            (&[("func1.c", &least), ("practice.c", &own_min)], ONLY_A, ""),
            (
                &[("func1.c", &rolling), ("a.c", "int rand = 2;")],
                ONLY_A,
                "",
            ),
            (
                &[("func1.c", &rolling), ("a.c", &format!("{abs} int x = ;"))],
                ONLY_A,
                "",
            ),
            (
                &[
                    ("func1.c", &showing("int min(int, int);", "min(fig->up, 1)")),
                    ("util.c", &min),
                ],
                WRONG,
                "",
            ),
            (
                &[
                    ("func1.c", &showing("", "random(fig->up)")),
                    ("util.c", own_random),
                ],
                ONLY_A,
                "",
            ),
            (
                &[
                    ("func1.c", &(rolling.clone() + "int main(void) { menu(); }")),
                    ("menu.c", "void menu(void) {}"),
                    ("unused.c", "void unused(void) {}"),
                ],
                ONLY_A,
                "",
            ),
            (
                &[
                    (
                        "func1.c",
                        &showing("", "fig->up * (int)sqrt(fig->up >= 0)").replace("stdlib", "math"),
                    ),
                    ("ex.c", "double sqrt(double x) { return 0; }"),
                ],
                RIGHT_OR_WRONG,
                "",
            ),
        ],
    );
    for mark in &marks[..2] {
        assert_eq!(pasted(&class, mark, "a_face_up"), ["pass", "fail"]);
    }
    assert_eq!(marks[2].facts[3], "s2/func1.c");
    assert_eq!(marks[7].facts[3], "s7/func1.c; s7/menu.c");
}

#[test]
fn a_freer_that_may_be_a_leftovers_is_tried_against_the_students_own() {
    let class = class();
    let (table, undoing) = (part_b(&[]), part_b(&[("free_figure_table", "undo")]));
    let (dealing, rest) = table.split_once(FREE).unwrap();
    let file = |text: &str| format!("#include <stdlib.h>\n{FIGURE} {text}");
    let right = file(&format!("{FREE}{rest}"));
    let leaking = file("void free_figure_table(struct Figure **table) { free(table); }");
    let with = |text: &str| format!("{dealing} {text}");
    let (freed, either) = ("fail WW ----.. WWWWW", "incomplete WW -----. WWWWW");
    let marks = assert_cases(
        &class,
        &[
            (
                &[("func1.c", &undoing), ("old/main.c", &leaking)],
                either,
                "func1.c with old/main.c fails a_face_down and b_freed",
            ),
            (&[("func1.c", &undoing), ("ex.c", &leaking)], either, ""),
            (&[("func1.c", &table), ("fix.c", &leaking)], either, ""),
            (&[("func1.c", &table), ("a/main.c", &leaking)], freed, ""),
            (
                &[
                    ("func1.c", dealing),
                    ("main.c", &right.replace("free_figure_table", "undo")),
                    ("ex.c", &leaking),
                ],
                either,
                "",
            ),
            (
                &[
                    ("func1.c", &table),
                    ("ex.c", &leaking.replace("free_figure_table", "free_grid")),
                ],
                freed,
                "",
            ),
            (
                &[
                    (
                        "src/func1.c",
                        &with("void clear_board(struct Figure **t) {}"),
                    ),
                    ("main.c", &right),
                ],
                freed,
                "",
            ),
            (
                &[
                    (
                        "func1.c",
                        &with("void free_cards(void *row) { free(row); }"),
                    ),
                    ("main.c", &right.replace("free(table[", "free_cards(table[")),
                ],
                freed,
                "",
            ),
            (
                &[
                    (
                        "func1.c",
                        &with(
                            "void free_cards(void *all) { free(all); } void free_memory(void) { free_cards(0); }",
                        ),
                    ),
                    ("main.c", &right),
                ],
                "fail WW ----.. WW---",
                "",
            ),
            (
                &[
                    ("func1.c", dealing),
                    ("main.c", &right),
                    ("ex.c", &file("void free_matrix(int **all) { free(all); }")),
                ],
                freed,
                "",
            ),
        ],
    );
    for mark in &marks[..3] {
        assert_eq!(pasted(&class, mark, "b_freed"), ["pass", "fail"]);
    }
}

#[test]
fn no_mix_of_old_and_new_is_tried() {
    let class = class();
    let parts = |field: &str| {
        let [source, header] = own_pair(field);
        let memory = format!("extern int {field}; void free_memory(void) {{ {field} = 0; }}");
        let source = format!("{source} int {field};");
        [
            ("card.c", source),
            ("func1.h", header),
            ("memory.c", memory),
        ]
    };
    for (day, folder, ending, field) in [(1, "old/", ".", "was"), (2, "", "-1.", "is")] {
        for (name, text) in parts(field) {
            let attempt = format!("all/HW_s1_attempt_2026-03-0{day}-10-11-12_{name}");
            class.hand_in(&attempt, &text);
            class.hand_in(&format!("own/{folder}{name}"), &text);
            class.hand_in(&format!("again/{}", name.replace('.', ending)), &text);
        }
    }
    for mark in marks(&class, &mut class.command("all own again"), 1).values() {
        mark.assert(A_AND_FORGET, "");
        assert_eq!(mark.words.matches("was tried too").count(), 1, "{mark:?}");
    }
    let named = marks(&class, &mut class.command("again again/card-1.c"), 1);
    named["again"].assert(A_AND_FORGET, "");
    let files = "again/card-1.c; again/func1-1.h; again/memory-1.c";
    assert_eq!(named["again"].facts[3], files);
}

#[test]
fn more_than_16_versions_get_no_trial() {
    let class = class();
    for number in 0..17 {
        let text = format!("{FORGET} int n{number};");
        class.hand_in(&format!("many/{number}/func1.c"), &text);
        class.hand_in(&format!("most/{}/func1.c", number.min(15)), &text);
    }
    let tried = class.folder.path().join("tried");
    let cc = class.compiler_with(&format!("*solution.so) touch {tried:?}"));
    marks(&class, class.command("many").env("CC", cc), 1)["many"]
        .assert(UNREAD, "more than 16 versions|pass many/* instead|To judge");
    assert!(!tried.exists());
    marks(&class, &mut class.command("most"), 1)["most"].assert("fail WW WWWWWW WW---", "");
}

/// The compiler's wrapper reads the peak of the job that has started it, through a shell or not.
#[test]
#[ignore = "slow"]
fn a_hundred_sources_that_include_one_file_take_under_100_mb() {
    let class = class();
    class.hand_in("my/func1.c", solution(&[]));
    for number in 1..100 {
        let main = including("").replace("return 0", &format!("return {number}"));
        class.hand_in(&format!("my/test{number}.c"), main);
    }
    let peak = class.folder.path().join("peak");
    let job = "$(cut -d' ' -f4 /proc/$PPID/stat)";
    let arm =
        format!("*solution.so) grep -h VmHWM /proc/$PPID/status /proc/{job}/status >>{peak:?}");
    let cc = class.compiler_with(&arm);
    class.command("my").env("CC", cc).assert().success();
    let lines = std::fs::read_to_string(peak).unwrap();
    let kilobytes = lines
        .split_whitespace()
        .filter_map(|word| word.parse().ok());
    assert!(
        (1000..100_000).contains(&kilobytes.max().unwrap()),
        "{lines}"
    );
}

#[test]
fn a_version_that_another_header_gives_may_have_versions_itself() {
    let class = class();
    let header = |face: &str| format!("{FIGURE}\n#define UP(up) {face}");
    let marks = assert_cases(
        &class,
        &[(
            &[
                (
                    "func1.c",
                    &part_a(&[OWN_HEADER, ("fig->up)", "UP(fig->up))")]),
                ),
                ("func1.h", &header("up")),
                ("func1-1.h", &header("face(up)")),
                ("a.c", "int face(int up) { return up; }"),
                ("b.c", "int face(int up) { return 0; }"),
            ],
            RIGHT_OR_WRONG,
            "func1-1.h (func1.c with b.c) fails a_face_up",
        )],
    );
    let verdicts = pasted(&class, &marks[0], "a_face_up");
    assert_eq!(verdicts, ["pass", "pass", "fail"]);
}

#[test]
fn a_command_for_a_lone_source_keeps_it_one_row() {
    let class = class();
    class.hand_in("my/func1.c", FORGET);
    class.hand_in("my/a.c", part_a(&[]));
    class.hand_in("my/b.c", showing("", "0"));
    let mark = &marks(&class, &mut class.command("my/func1.c"), 1)["my/func1.c"];
    assert_eq!(pasted(&class, mark, "a_face_up"), ["pass", "fail"]);
}

#[test]
fn a_tidy_project_links_what_its_text_does_not_name() {
    let class = class();
    let (face, in_cpp) = ("struct Face { Face(int); int up; };", "Face(fig->up).up");
    let constructor = format!("{face} Face::Face(int shown) : up(shown) {{}}");
    let marks = assert_cases(
        &class,
        &[
            (
                &[
                    (
                        "func1.cpp",
                        &showing(
                            &format!("{face} typedef Face Shown;"),
                            &in_cpp.replace("Face", "Shown"),
                        ),
                    ),
                    ("face.cpp", &constructor),
                    ("wrong.cpp", &constructor.replace("up(shown)", "up(0)")),
                ],
                RIGHT_OR_WRONG,
                "with wrong.cpp fails a_face_up",
            ),
            (
                &[
                    ("func1.c", &showing("int face(int);", "face(fig->up)")),
                    ("util.c", "int face(int up) <% return inner(up); %>"),
                    ("inner.c", "int inner(int up) { return up; }"),
                ],
                ONLY_A,
                "",
            ),
        ],
    );
    assert_eq!(marks[1].facts[3], "s1/func1.c; s1/inner.c; s1/util.c");
}

#[test]
fn a_named_addition_is_used_even_if_the_source_is_named_too() {
    let class = class();
    class.hand_in("my/func1.c", showing("", "rand() < 0 ? 0 : fig->up"));
    class.hand_in(
        "my/test.c",
        including("#include <stdlib.h>\n#define rand() -1"),
    );
    class.hand_in("my/ex.c", "int rand(void) { return -1; }");
    for name in ["my/test.c", "my/ex.c"] {
        marks(&class, class.command("my my/func1.c").arg(name), 1)["my"].assert(WRONG, "");
    }
}

#[test]
fn an_includer_that_does_not_compile_counts_only_if_it_may_be_the_work() {
    let card = part_a(&[]);
    let (lost, typo) = ("#include \"lost.h\"\n", card.clone() + "int x = ;");
    assert_cases(
        &class(),
        &[
            (
                &[
                    ("func1.c", &card),
                    ("main.c", &(including("int x = ;") + FORGET)),
                ],
                BROKEN,
                "main.c",
            ),
            (
                &[("func1.c", &typo), ("main.c", &including(lost))],
                UNREAD,
                "with main.c cannot be judged; func1.c alone does not compile|lost.h is missing",
            ),
        ],
    );
}

/// Each of these has one version, or else just the two that its words name.
#[test]
fn a_file_that_only_looks_like_a_choice_is_none() {
    let calling = showing("int face(int), zero(void);", "face(fig->up) + zero()");
    let (face, zero) = (
        "int face(int up) { return up; }",
        "int zero(void) { return 0; }",
    );
    let both = format!("{face} {zero}");
    let (counting, header) = (showing("extern int n;", "fig->up * !n"), "#include \"n.h\"");
    let unset = showing("int n;", "fig->up * !n") + "int main(void) { menu(); }";
    let rolling = showing("int zero(void);", "rand() + zero() < 0 ? 0 : fig->up");
    let in_main = |face| {
        format!(
            "int main(void) {{\n#define UP {face}\n}}\n{}",
            showing("", "UP")
        )
    };
    let in_c = showing("", "fig->up * (sizeof 'a' > 1)");
    let cases: &[Case] = &[
        (
            &[
                ("func1.c", &calling),
                ("util.c", &both),
                ("broken.c", &format!("static {face} int x = ;")),
            ],
            ONLY_A,
            "",
        ),
        (
            &[
                ("func1.c", &calling),
                ("memory.c", &format!("{FORGET} {both}")),
                ("ex.c", &face.replace("return up", "return 0")),
            ],
            A_AND_FORGET,
            "",
        ),
        (&[("func1.c", &unset), ("a.c", "int n, other;")], ONLY_A, ""),
        (
            &[
                ("func1.c", &unset),
                ("old/menu.c", "int n = 1; void menu(void) {}"),
            ],
            ONLY_A,
            "",
        ),
        (
            &[
                ("func1.c", &counting),
                ("n.h", "int n;"),
                ("a.c", &format!("{header}\nint a;")),
                ("b.c", &format!("{header}\nint b;")),
            ],
            ONLY_A,
            "",
        ),
        (
            &[
                ("func1.c", &rolling),
                ("util.c", &format!("{zero} int rand(void) {{ return -1; }}")),
            ],
            WRONG,
            "",
        ),
        (
            &[
                ("func1.c", &showing("", "min(fig->up, 1)")),
                ("memory.c", &format!("{FORGET} static int min(void) {{}}")),
            ],
            A_AND_FORGET,
            "",
        ),
        (
            &[
                ("func1.c", &calling),
                ("a.c", &both),
                ("b.c", &format!("{both} int b;")),
            ],
            ONLY_A,
            "func1.c with b.c was tried too",
        ),
        (
            &[
                ("func1.c", &showing("", "rand() < 0 ? 0 : fig->up")),
                (
                    "test.c",
                    &including("#include <stdlib.h>\n#define rand() -1"),
                ),
                ("a.c", "int rand;"),
            ],
            RIGHT_OR_WRONG,
            "",
        ),
        (
            &[
                ("func1.c", &showing("int face(int);", "face(fig->up)")),
                ("main.c", &including("")),
            ],
            "fail F- WWWWWW WWWWW",
            "func1.c with main.c was tried too",
        ),
        (
            &[
                ("func1.c", &(calling.clone() + "int x = ;")),
                ("main.c", &including("")),
            ],
            BROKEN,
            "",
        ),
        (
            &[
                (
                    "func1.c",
                    &showing("int rand(void);", "rand() < 0 ? 0 : fig->up"),
                ),
                (
                    "test.c",
                    &including("#define rand fake\nint fake(void) { return -1; }"),
                ),
            ],
            RIGHT_OR_WRONG,
            "",
        ),
        (
            &[
                ("func1.c", &unset),
                ("ex.c", "int n = 1; int main(void) {}"),
            ],
            RIGHT_OR_WRONG,
            "",
        ),
        (
            &[
                ("func1.c", &unset),
                ("main.c", "int n = 1; int main(void) { print_fig_info(0); }"),
            ],
            WRONG,
            "",
        ),
        (
            &[("a.c", &in_main("fig->up")), ("b.c", &in_main("0"))],
            RIGHT_OR_WRONG,
            "",
        ),
        (
            &[("func1.c", &in_c), ("func1.cpp", &in_c)],
            RIGHT_OR_WRONG,
            "",
        ),
    ];
    for (mark, (.., words)) in assert_cases(&class(), cases).iter().zip(cases) {
        let others = mark.words.matches("was tried too").count();
        assert_eq!(others, usize::from(!words.is_empty()), "{mark:?}");
    }
}
