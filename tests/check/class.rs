//! A class as it was handed in: what cannot be read, and the CSV.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use super::marks::*;

fn with_a_header() -> String {
    part_a(&[OWN_HEADER])
}

#[test]
fn what_cannot_be_read_is_incomplete_and_stops_nobody() {
    let class = class();
    let at = |name: &str| class.folder.path().join(name);
    let card = part_a(&[]);
    let utf_16 = Vec::from_iter(
        "\u{feff}"
            .encode_utf16()
            .chain(card.encode_utf16())
            .flat_map(u16::to_le_bytes),
    );
    for name in ["good/func1.c", "old/func1.c", "wide draft/draft.c"] {
        class.hand_in(name, &card);
    }
    for name in ["bob.zip", "index.html", "zipped/hw.zip"] {
        class.hand_in(name, "PK");
    }
    class.hand_in("fifo/func1.c", with_a_header());
    class.hand_in("wide/func1.c", &utf_16);
    class.hand_in("wide draft/hw1.c", &utf_16);
    let swapped = utf_16.chunks(2).flat_map(|pair| [pair[1], pair[0]]);
    class.hand_in("big-endian/func1.c", Vec::from_iter(swapped));
    fs::create_dir(at("empty")).unwrap();
    symlink("nowhere", at("broken")).unwrap();
    symlink("nowhere", at("old/old.c")).unwrap();
    for name in ["fifo/func1.h", "pipe.c", "good/pipe"] {
        class.make_fifo(name);
    }
    let causes = [
        ("bob.zip", "bob.zip, which is damaged"),
        ("index.html", "no C file, but it has index.html"),
        ("zipped", "zipped/hw.zip, which is damaged"),
        ("empty", "no C file"),
        ("broken", "a link to something that does not exist"),
        ("old", "old/old.c: it is a link"),
        ("fifo", "fifo/func1.h: it is neither an ordinary file"),
        ("pipe.c", "neither an ordinary file"),
        ("wide", "saved as UTF-16"),
        ("wide draft", "hw1.c cannot be judged|saved as UTF-16"),
        ("big-endian", "saved as UTF-16"),
    ];
    let found = marks(
        &class,
        class.command("good").args(causes.map(|cause| cause.0)),
        1,
    );
    found["good"].assert(ONLY_A, "");
    for (name, cause) in causes {
        found[name].assert(UNREAD, cause);
    }
    marks(&class, &mut class.command("empty"), 1)["empty"].assert(UNREAD, "");
}

#[test]
#[ignore = "slow"]
fn a_file_or_a_folder_without_permission_is_incomplete() {
    let class = class();
    for name in ["ann/func1.c", "ann/old.c", "bob/src/func1.c", "cyd/func1.c"] {
        class.hand_in(name, part_a(&[]));
    }
    let set_modes = |mode| {
        for name in ["ann/old.c", "bob/src"] {
            fs::set_permissions(
                class.folder.path().join(name),
                PermissionsExt::from_mode(mode),
            )
            .unwrap();
        }
    };
    set_modes(0);
    let mut command = class.command("ann bob cyd");
    if fs::read(class.folder.path().join("ann/old.c")).is_ok() {
        // Root reads everything, unless it gives up that right.
        command = Command::new("setpriv");
        command.arg("--bounding-set=-dac_override,-dac_read_search");
        command
            .arg(class.program.path())
            .args(["ann", "bob", "cyd"])
            .current_dir(&class.folder);
    }
    let marks = marks(&class, &mut command, 1);
    set_modes(0o700);
    marks["ann"].assert(UNREAD, "ann/old.c: Permission denied");
    marks["bob"].assert(UNREAD, "bob/src: Permission denied");
    marks["cyd"].assert(ONLY_A, "");
}

#[test]
fn in_one_folder_for_all_each_file_has_its_own_header() {
    let class = class();
    let with_field = |name| {
        let header =
            format!("#include \"types.h\"\nstruct Figure {{ whole row, col, num, {name}; }};");
        (
            edited(&with_a_header(), &[("fig->up", &format!("fig->{name}"))]),
            header,
        )
    };
    let names = [
        ("flat/s1_", ""),
        ("flat/s17_", ""),
        ("flat/", "-2"),
        ("flat/", ""),
        ("sorted/s9_", ""),
    ];
    for ((before, after), field) in names.into_iter().zip(["a", "b", "c", "d", "e"]) {
        let (source, header) = with_field(field);
        class.hand_in(&format!("{before}func1{after}.c"), source);
        class.hand_in(&format!("{before}func1{after}.h"), header);
        class.hand_in(&format!("{before}types{after}.h"), "typedef int whole;");
    }
    class.hand_in("flat/s5_func1.c", with_a_header());
    class.make_fifo("flat/s5_func1.h");
    class.hand_in("lost/s6_func1.c", with_a_header());
    let own = "flat/s1_func1.c flat/s17_func1.c flat/func1-2.c flat/func1.c sorted";
    let marks = marks(
        &class,
        &mut class.command(&format!("{own} flat/s5_func1.c lost/s6_func1.c")),
        1,
    );
    for name in own.split(' ') {
        marks[name].assert(ONLY_A, "");
        assert!(!marks[name].words.contains("left out"));
    }
    marks["flat/s5_func1.c"].assert(UNREAD, "read: s5_func1.h");
    marks["lost/s6_func1.c"].assert(UNREAD, "The header func1.h is missing");
}

#[test]
fn the_csv_ends_with_the_parts_and_the_notes() {
    let class = class();
    class.hand_in("two/func1.c", part_a(&[]));
    for name in ["two/func1_final.c", "two/old.c"] {
        class.hand_in(name, part_a(&[]));
    }
    class.hand_in(
        "mixed/func1.c",
        parts_a_c(&[("    printf", "if (fig->num == 7) exit(0); printf")]),
    );
    let left_out = |name| {
        format!("The file two/{name} was left out, because two/func1.c has the same functions.")
    };
    let text = output(&mut class.command("--csv two mixed"), 1);
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!(
        lines[0],
        "solution,result,a_face_down,a_face_up,b_positions,b_numbers,b_face_down,b_shuffled,b_freed,b_access,\
         c_insert,c_delete,c_freed,c_second_game,c_access,first_fault,part_a,part_b,part_c,notes,student,id,passed,files"
    );
    assert!(
        lines[1].contains(",fail,not written,not checked,\"The struct"),
        "{text}"
    );
    let notes = [left_out("func1_final.c"), left_out("old.c")].join(" ")
        + " The struct Figure is in two/func1.c, but the assignment asks for it in func1.h.";
    assert!(
        lines[2].ends_with(&format!(
            ",pass,not written,not written,\"{notes}\",two,,2,two/func1.c"
        )),
        "{text}"
    );
}
