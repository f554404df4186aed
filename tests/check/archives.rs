//! Zips, and the limits on what is handed in.

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use assert_cmd::prelude::*;
use zip::unstable::write::FileOptionsExt;

use super::marks::*;
use crate::support::assert_only_complains;
use crate::support::classroom::Class;
use crate::support::zips::*;

#[test]
fn a_zip_is_opened_wherever_it_lies_and_stays_as_it_is() {
    let class = class();
    class.hand_in("unpacked/src/func1.c", part_a(&[OWN_HEADER]));
    class.hand_in("unpacked/Func1.h", FIGURE);
    let zip = zip_of([
        ("/", vec![]),
        ("hw/src/func1.c", part_a(&[OWN_HEADER]).into()),
        ("hw/Func1.h", FIGURE.into()),
        ("hw/src/._func1.c", vec![0]),
        ("hw/browse.db", vec![0; 70_000_000]),
    ]);
    for name in [
        "a[1].zip",
        "in/HW.ZIP",
        "unpacked/HW.ZIP",
        "leeann_11_501_hw.zip",
    ] {
        class.hand_in(name, &zip);
    }
    class.hand_in_zip("outer.zip", "in", "in/");
    let crashing = part_a(&[("    printf", "if (fig->up) abort(); printf")]);
    class.hand_in("windows.zip", zip_of([("src\\func1.c", crashing)]));
    class.hand_in("a1.zip", "another student's");
    class.hand_in("zipfile.py", "raise SystemExit");
    let before = class.snapshot();
    let names = "a[1].zip in outer.zip unpacked leeann_11_501_hw.zip";
    let mut command = class.command(names);
    let marks = marks(&class, command.arg("windows.zip").env("PYTHONPATH", "."), 1);
    for name in names.split(' ') {
        marks[name].assert(ONLY_A, "");
    }
    marks["windows.zip"].assert("fail .F WWWWWW WWWWW", "at windows.zip/src/func1.c:9");
    assert_eq!(class.snapshot(), before);
}

#[test]
fn a_name_follows_the_rule_of_the_zip_format() {
    let class = class();
    let (name, in_cp949) = ("카드.h", b"\xc4\xab\xb5\xe5.h");
    let source = |header: &[u8]| {
        let text = part_a(&[(FIGURE, "")]);
        [b"#include \"", header, b"\"\n", text.as_bytes()].concat()
    };
    let zip = |included: &[u8], header: &str| {
        zip_of([("func1.c", source(included)), (header, FIGURE.into())])
    };
    // The writer flags every name that is not ASCII, and refuses a field with a wrong checksum.
    let with_field = |checksum_of: &[u8]| {
        let checksum = crc32fast::hash(checksum_of).to_le_bytes();
        let mut options = stored();
        let field = [b"\x01", &checksum[..], name.as_bytes()].concat();
        options.add_extra_data(0xbabe, field, true).unwrap();
        let zip = zip_with(|zip| {
            add(zip, "func1.c", source(name.as_bytes()), stored());
            add(zip, "XXXX.h", FIGURE, options);
        });
        replaced(
            replaced(zip, b"\xbe\xba\x0d\0", b"up\x0d\0"),
            b"XXXX.h",
            in_cp949,
        )
    };
    let unflagged = replaced(
        zip(name.as_bytes(), "XXXXXX.h"),
        b"XXXXXX.h",
        name.as_bytes(),
    );
    class.hand_in("flagged.zip", zip(name.as_bytes(), name));
    class.hand_in("unflagged.zip", unflagged);
    class.hand_in("field.zip", with_field(in_cp949));
    class.hand_in("stale_field.zip", with_field(b"another name"));
    class.hand_in(
        "bytes.zip",
        replaced(zip(in_cp949, "XXXX.h"), b"XXXX.h", in_cp949),
    );
    class.hand_in("mixed.zip", zip(in_cp949, name));
    let names = "flagged.zip unflagged.zip field.zip stale_field.zip bytes.zip mixed.zip";
    let marks = marks(&class, &mut class.command(names), 1);
    for zip in ["flagged.zip", "unflagged.zip", "field.zip"] {
        marks[zip].assert(ONLY_A, name);
    }
    marks["stale_field.zip"].assert(UNREAD, "The header 카드.h is missing");
    marks["bytes.zip"].assert(ONLY_A, "");
    marks["mixed.zip"].assert(UNREAD, "Save the source as UTF-8");
}

#[test]
fn an_odd_name_is_no_damage_and_hides_no_source() {
    let class = class();
    let card = part_a(&[]);
    let named = |names: &[&str], bytes: &[u8]| {
        let texts = [card.as_str(), "void free_memory(void) {}", "int x = ;"];
        let zip = zip_of(names.iter().zip(texts));
        replaced(zip, b"XX", bytes)
    };
    let mut local = zip_of([("src\\func1.c", &card)]);
    local[30 + "src".len()] = b'/';
    class.hand_in("local.zip", local);
    class.hand_in("letter.zip", named(&["XX.c", "memory.c"], b"\x95\\"));
    class.hand_in("inside.zip", named(&["a/XXb.c", "a/memory.c"], b"\x95\\"));
    class.hand_in(
        "folder.zip",
        named(&["XX\\func1.c", "XX\\memory.c"], b"\xb0\xfa"),
    );
    class.hand_in(
        "hidden.zip",
        named(&["func1.c", "memory.c", "과\\.vs\\func1.c"], b"XX"),
    );
    let names = "letter.zip inside.zip folder.zip hidden.zip";
    let found = marks(&class, class.command(names).arg("local.zip"), 1);
    found["local.zip"].assert(ONLY_A, "");
    for (name, file) in
        names
            .split(' ')
            .zip(["/\\x95\\.c", "a/\\x95\\b.c", "\\xfa/func1.c", "/func1.c"])
    {
        found[name].assert("fail .. WWWWWW WW---", "");
        assert!(found[name].facts[3].contains(file), "{found:?}");
    }
    assert!(!found["hidden.zip"].words.contains(".vs"));

    let download = zip_of([
        ("ann_11_501_func1.c", card.as_str()),
        ("ann_11_502_é.pdf", ""),
        ("bob_12_503_é.c", &card),
    ]);
    class.hand_in("all.zip", replaced(download, "é".as_bytes(), b"\xba\xb8"));
    let found = marks(&class, &mut class.command("all.zip"), 1);
    assert!(found.len() == 2 && found.values().all(|mark| mark.is(ONLY_A, "")));
}

#[test]
fn a_download_in_deflate64_is_refused_once_and_one_such_file_costs_one_row() {
    let class = class();
    let files = ["ann_11_501_a.c", "bob_12_502_a.c", "cyd_13_503_a.c"];
    let zip = zip_of(files.map(|name| (name, part_a(&[]))));
    class.hand_in(
        "all.zip",
        with_each_entry(zip.clone(), |entry| entry[10] = 9),
    );
    let run = class.command("all.zip").assert().code(2);
    assert_only_complains(run, "such as Deflate64. Unpack it yourself");
    let anns = |entry: &mut [u8]| entry[10] += u8::from(entry[46] == b'a');
    class.hand_in("one.zip", with_each_entry(zip, anns));
    let marks = marks(&class, &mut class.command("one.zip"), 1);
    marks["one.zip/ann_11_501_a.c"].assert(UNREAD, "Unpack the zip yourself");
    marks["one.zip/bob_12_502_a.c"].assert(ONLY_A, "");
}

#[test]
fn no_name_climbs_out_of_its_zip() {
    let class = class();
    let outside = class.folder.path().join("made.h");
    let files = [
        ("..\\..\\..\\..\\..\\func1.c", part_a(&[])),
        ("../../../../../made.h", String::new()),
        (outside.to_str().unwrap(), String::new()),
    ];
    class.hand_in("up.zip", zip_of(files));
    let before = class.snapshot();
    marks(&class, &mut class.command("up.zip"), 1)["up.zip"].assert(ONLY_A, "is in up.zip/func1.c");
    assert_eq!(class.snapshot(), before);
}

#[test]
fn what_cannot_be_opened_or_is_past_a_limit_is_incomplete() {
    let class = class();
    let card = part_a(&[]);
    let good = zip_with(|zip| add(zip, "func1.c", &card, stored()));
    let locked = stored().with_deprecated_encryption(b"secret").unwrap();
    let two = zip_of([("func1.c", &card), ("func2.c", &card)]);
    let nested = |zip| zip_of([("inner.zip", zip)]);
    let bomb = zip_of([("bomb.c", vec![0; 70_000_000])]);
    for (name, bytes) in [
        (
            "locked.zip",
            zip_with(|zip| add(zip, "func1.c", &card, locked)),
        ),
        ("cut.zip", good[..200].to_vec()),
        ("changed.zip", replaced(good.clone(), b"printf", b"PRINTF")),
        (
            "deflate64.zip",
            with_each_entry(good.clone(), |entry| entry[10] = 9),
        ),
        (
            "link.zip",
            zip_with(|zip| zip.add_symlink("link.c", "func1.c", stored()).unwrap()),
        ),
        ("twice.zip", replaced(two, b"func2.c", b"func1.c")),
        ("empty.zip", zip_with(|_| {})),
        ("3.zip", nested(nested(good.clone()))),
        ("4.zip", nested(nested(nested(good.clone())))),
        (
            "liar.zip",
            with_each_entry(bomb.clone(), |entry| entry[26..28].fill(0)),
        ),
        ("bomb.zip", bomb),
        (
            "headers.zip",
            zip_of((0..1001).map(|number| (format!("{number}.h"), ""))),
        ),
        ("rar/func1.c", card.clone().into()),
        ("rar/new.rar", vec![]),
        ("large/func1.c", vec![0; 5_000_000]),
        ("zips/0.zip", good),
    ] {
        class.hand_in(name, bytes);
    }
    class.shell(
        "mkdir sources headers; cd sources; touch $(seq -f %g.c 101); cd ../headers; touch $(seq -f %g.h 1001)
         for n in $(seq 20); do cp ../zips/0.zip ../zips/$n.zip; done",
    );
    let causes = [
        ("locked.zip", "locked.zip, which is encrypted"),
        ("cut.zip", "is damaged"),
        ("changed.zip", "changed.zip/func1.c: it is damaged"),
        ("deflate64.zip", "packed in a way that Python cannot read"),
        ("twice.zip", "two files of one name"),
        ("empty.zip", "It has no C file."),
        ("rar", "rar/new.rar, which is not a zip"),
        ("link.zip", "it is a link in an archive"),
        ("4.zip", "more than 3 deep"),
        ("bomb.zip", "unpacks to more than 64 MB"),
        ("liar.zip", "unpacks to more than 64 MB"),
        ("large", "more than 4 MB"),
        ("sources", "more than 100 sources"),
        ("headers", "more than 1000 sources and headers"),
        ("headers.zip", "more than 1000 sources and headers"),
        ("zips", "more than 20 archives"),
    ];
    let found = marks(
        &class,
        class.command("3.zip").args(causes.map(|cause| cause.0)),
        1,
    );
    found["3.zip"].assert(ONLY_A, "");
    for (name, cause) in causes {
        found[name].assert(UNREAD, cause);
    }
    marks(&class, &mut class.command("locked.zip"), 1)["locked.zip"].assert(UNREAD, "is encrypted");
}

#[test]
fn in_a_download_a_file_that_cannot_be_unpacked_costs_only_its_student() {
    let class = class();
    let (card, long) = (part_a(&[]), "보고서".repeat(40));
    let zip = zip_with(|zip| {
        zip.add_directory("/", stored()).unwrap();
        for start in [
            "ann_11_501",
            "bob_12_502",
            "cyd_13_503",
            "dan_14_504",
            "eve_15_505",
        ] {
            add(zip, &format!("{start}_func1.c"), &card, stored());
        }
        add(zip, &format!("ann_11_511_{long}.pdf"), "", stored());
        add(zip, "ann_11_512_notes.txt", "SOUND", stored());
        add(zip, &format!("bob_12_521_{long}.h"), "", stored());
        add(zip, "cyd_13_531_util.c", "SOUND", stored());
        add(zip, "dan_14_541_old.zip", "SOUND", stored());
        add(zip, "gus_17_571_func1.c", &card, stored());
        add(zip, "gus_17_572_func1-1.txt", "SOUND", stored());
        add(zip, &format!("fay_16_561_{long}.c"), &card, stored());
    });
    class.hand_in("all.zip", replaced(zip, b"SOUND", b"WRONG"));
    let marks = marks(&class, &mut class.command("all.zip"), 1);
    let expected = [
        (ONLY_A, ""),
        (UNREAD, "보고서|....h: its name is too long"),
        (UNREAD, "util.c: it is damaged"),
        (UNREAD, "old.zip: it is damaged"),
        (ONLY_A, ""),
        (UNREAD, "보고서|....c: its name is too long"),
        (UNREAD, "func1-1.txt: it is damaged"),
    ];
    assert_eq!(marks.len(), expected.len());
    for (mark, (signs, words)) in marks.values().zip(expected) {
        mark.assert(signs, words);
    }
}

#[test]
fn a_fault_of_the_machine_is_not_blamed_on_the_zip() {
    let class = class();
    class.hand_in("my/func1.c", part_a(&[]));
    class.hand_in_zip("own.zip", "my", "");
    class.hand_in(
        "all.zip",
        zip_of([("ann_4471_501_func1.c", ""), ("bob_4472_502_func1.c", "")]),
    );
    for (script, cause) in [
        // This is how the shell answers for a program that is missing.
        ("exit 127", "Install Python 3.8 or later"),
        ("echo full", "the temporary folder is full"),
    ] {
        let path = path_with_python(&class, script);
        let marks = marks(&class, class.command("own.zip my").env("PATH", &path), 1);
        marks["own.zip"].assert(UNREAD, cause);
        marks["my"].assert(ONLY_A, "");
        assert_only_complains(
            class.command("all.zip").env("PATH", &path).assert().code(3),
            cause,
        );
    }
}

/// Starts the command, and sends it a signal once a program of its own has written to the FIFO `busy`.
fn assert_signal_ends(class: &Class, command: &mut Command) {
    class.make_fifo("busy");
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    class.shell(&format!("timeout 60 cat busy && kill -TERM {}", child.id()));
    assert_eq!(child.wait().unwrap().signal(), Some(15));
    assert!(!class.folder.path().join("finished").exists());
    class.assert_tidy();
}

#[test]
fn a_signal_stops_the_unpacking() {
    let class = class();
    class.hand_in("all.zip", "");
    let script = "echo > busy; for n in $(seq 100); do sleep 0.2; done; touch finished";
    let path = path_with_python(&class, script);
    assert_signal_ends(&class, class.command("all.zip").env("PATH", path));
}

#[test]
fn a_signal_stops_a_compiler_that_hangs() {
    let class = class();
    class.hand_in("my/func1.c", part_a(&[]));
    let fifo = class.folder.path().join("busy");
    let cc = class.compiler_with(&format!("-Wall) echo > {fifo:?}; exec sleep 200"));
    assert_signal_ends(&class, class.command("my").env("CC", cc));
}
