//! Which file an `#include` gets.

use super::marks::*;
use crate::support::zips::{add, stored, zip_with};

fn including(name: &str) -> String {
    part_a(&[(FIGURE, &format!("#include \"{name}\""))])
}

#[test]
fn a_header_is_the_students_own_or_else_a_note_says_whose() {
    let class = class();
    for (name, text) in [
        ("own/func1.c", including("func1.h")),
        ("own/func1.h", FIGURE.into()),
        (
            "fits/func1.c",
            including("func1.h").replace("->up", "->revealed"),
        ),
        ("missing/func1.c", including("func1.h")),
        ("classmate/func1.c", including("../own/func1.h")),
        ("elsewhere/func1.c", including("..\\Inc\\Card.h")),
        ("elsewhere/card.h", "#include \"fields.txt\"".into()),
        ("elsewhere/fields.txt", FIGURE.into()),
        ("project/src/func1.c", including("../include/func1.h")),
        ("project/include/func1.h", FIGURE.into()),
        ("project/src/func1.h", "stale".into()),
        ("unclear/func1.c", including("func1.h")),
        ("unclear/a/func1.h", FIGURE.into()),
        ("unclear/b/func1.h", FIGURE.replace("up", "down")),
    ] {
        class.hand_in(name, text);
    }
    let names = "own fits missing classmate elsewhere project/src/func1.c unclear";
    let marks = marks(&class, &mut class.command(names), 1);
    for name in ["own", "project/src/func1.c"] {
        marks[name].assert(ONLY_A, "not written\n\n");
    }
    marks["fits"].assert(ONLY_A, "so it took the library's");
    for name in ["missing", "classmate"] {
        marks[name].assert(UNREAD, "The header func1.h is missing");
    }
    marks["elsewhere"].assert(
        ONLY_A,
        "is in elsewhere/fields.txt, but the assignment asks for it in func1.h",
    );
    marks["unclear"].assert(
        UNREAD,
        "with a/func1.h fails|with b/func1.h does not compile",
    );
}

#[test]
fn a_missing_header_is_no_failure_and_a_comment_asks_for_nothing() {
    let class = class();
    let with_a_typo = |start: &str| format!("{start}\n{}", part_a(&[("fig->up);", "fig->up)")]));
    let comments =
        "/* #include \"func1.c\" */ // #include \"lost.h\"\nchar *hint = \"#include <lost.h>\";";
    for (name, text) in [
        ("lost/func1.c", including("queue.h")),
        ("namesake/func1.c", including("memory.h")),
        ("garbled/func1.c", including("카드.h")),
        ("garbled/ý½╡σ.h", FIGURE.into()),
        ("comment/func1.c", part_a(&[]) + comments),
        ("comment/a/lost.h", "int a;".into()),
        ("comment/b/lost.h", "int b;".into()),
        ("typo/func1.c", including("stdio.h")),
        (
            "system/func1.c",
            with_a_typo("#include \"sys/time.h\"\n#include \"memory.h\""),
        ),
        (
            "unused/func1.c",
            with_a_typo("#ifdef _WIN32\n#include \"colours.h\"\n#endif"),
        ),
        (
            "second/func1.c",
            format!("#include \"sys/time.h\"\n{}", including("card.h")),
        ),
    ] {
        class.hand_in(name, text);
    }
    let marks = marks(
        &class,
        &mut class.command("lost namesake garbled comment typo system unused second"),
        1,
    );
    for (name, header) in [
        ("lost", "queue.h"),
        ("namesake", "memory.h"),
        ("garbled", "카드.h"),
        ("second", "card.h"),
    ] {
        marks[name].assert(UNREAD, &format!("The header {header} is missing"));
    }
    marks["comment"].assert(ONLY_A, "");
    for name in ["typo", "system", "unused"] {
        marks[name].assert(BROKEN, "does not compile");
    }
}

#[test]
fn no_include_reaches_another_row_or_goes_through_a_link_from_a_zip() {
    let class = class();
    let thieves = [
        ("all/source.c", "source.c", "bob.c"),
        ("all/text.c", "text.c", "fields.txt"),
        ("all/stem.c", "stem.c", "bob.h"),
        ("all/below.c", "below.c", "cyd/card.h"),
        ("all/above/func1.c", "above/func1.c", "../cyd/card.h"),
        ("all/linked/func1.c", "linked", "link/card.h"),
        ("all/zipped/func1.c", "zipped.zip", "link/card.h"),
    ];
    for (file, _, header) in thieves {
        class.hand_in(file, including(header) + "void free_memory(void) {}");
    }
    for name in [
        "all/bob.h",
        "all/fields.txt",
        "all/cyd/card.h",
        "private/card.h",
    ] {
        class.hand_in(name, FIGURE);
    }
    class.hand_in("all/bob.c", format!("{FIGURE} void free_memory(void);\nvoid alloc_memory(int k) {{}}\n#if 0\nvoid print_fig_info() {{}}\n#endif"));
    class.shell("ln -s ../cyd all/linked/link");
    let zip = zip_with(|zip| {
        add(zip, "func1.c", including("link/card.h"), stored());
        let private = class.folder.path().join("private");
        zip.add_symlink("link", private.display(), stored())
            .unwrap();
    });
    class.hand_in("all/zipped.zip", zip);
    let mut command = class.command("all/bob.c all/fields.txt all/cyd");
    let marks = marks(
        &class,
        command.args(thieves.map(|thief| format!("all/{}", thief.1))),
        1,
    );
    for (_, row, _) in thieves {
        marks[&format!("all/{row}")].assert(UNREAD, "is missing");
    }
}

#[test]
fn no_include_reaches_another_row_by_a_path_that_leaves_the_private_folder() {
    let class = class();
    class.hand_in("ann/card.h", FIGURE);
    let full = class.folder.path().join("ann/card.h");
    let full = full.to_str().unwrap();
    class.hand_in("ann/func1.c", including(full));
    let climbing = format!("{}{full}", "/..".repeat(30));
    let thieves = [
        ("full", including(full)),
        (
            "in_angles",
            part_a(&[(FIGURE, &format!("#include <{full}>"))]),
        ),
        ("climbing", including(&climbing[1..])),
        ("to_the_copy", including("../../../0/files/ann/card.h")),
    ];
    for (name, text) in &thieves {
        class.hand_in(&format!("{name}/func1.c"), text);
    }
    let mut command = class.command("ann climbing full in_angles to_the_copy");
    let marks = marks(&class, &mut command, 1);
    marks["ann"].assert(ONLY_A, "");
    for name in ["climbing", "full", "in_angles"] {
        marks[name].assert(UNREAD, "card.h, which is another student's file");
    }
    // With many cores, the copy may not be there yet, and is then said to be missing.
    marks["to_the_copy"].assert(UNREAD, "card.h");
}

/// The compiler looks for headers in the checkout's `include`, and a class may lie beside that.
#[test]
fn no_include_reaches_a_classmate_at_the_top_of_the_checkout() {
    let class = class();
    class.shell("mkdir copy; cp include/* copy; rm include; mv copy include");
    class.hand_in("ann/func1.c", including("../bob/card.h"));
    class.hand_in("bob/card.h", FIGURE);
    marks(&class, &mut class.command("ann bob"), 1)["ann"].assert(UNREAD, "card.h is missing");
}

#[test]
fn many_headers_with_long_names_stop_nobody() {
    let class = class();
    let long = "x".repeat(200);
    let includes = String::from_iter((0..900).map(|number| format!("#include \"{number}.h\"\n")));
    for number in 0..900 {
        class.hand_in(&format!("one/{long}/{number}.h"), "");
        class.hand_in(&format!("many/{long}{number}/{number}.h"), "");
    }
    for name in ["one/func1.c", "many/func1.c"] {
        class.hand_in(name, includes.clone() + &part_a(&[]));
    }
    let marks = marks(&class, &mut class.command("one many"), 1);
    marks["one"].assert(ONLY_A, "");
    marks["many"].assert(UNREAD, "too long for one command");
}

#[test]
fn a_note_spells_a_headers_name_as_the_student_did() {
    let class = class();
    let folder = r#"별"1"\101"#;
    class.hand_in(&format!("{folder}/func1.c"), including("카드.h"));
    class.hand_in(&format!("{folder}/카드.h"), FIGURE);
    let note = format!("is in {folder}/카드.h, but");
    marks(&class, &mut class.command(folder), 1)[folder].assert(ONLY_A, &note);
}

#[test]
fn the_folder_and_the_spelling_in_an_include_tell_two_headers_apart() {
    let class = class();
    for (name, text) in [
        ("folder/func1.c", including("../Inc/card.h")),
        ("folder/hw/a_old/card.h", "stale".into()),
        ("folder/hw/inc/card.h", FIGURE.into()),
        ("spelling/func1.c", including("card.h")),
        ("spelling/inc/Card.h", "stale".into()),
        ("spelling/inc/card.h", FIGURE.into()),
    ] {
        class.hand_in(name, text);
    }
    for mark in marks(&class, &mut class.command("folder spelling"), 1).values() {
        mark.assert(ONLY_A, "");
    }
}
