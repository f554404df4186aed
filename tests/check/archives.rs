//! Zips, and the limits on what is handed in.

use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

use assert_cmd::prelude::*;

use super::marks::*;
use crate::support::assert_only_complains;
use crate::support::classroom::Class;

#[test]
fn a_zip_is_opened_wherever_it_lies_and_stays_as_it_is() {
    let class = class();
    class.hand_in("hw/src/func1.c", part_a(&[OWN_HEADER]));
    class.hand_in("hw/Func1.h", FIGURE);
    class.hand_in("hw/src/._func1.c", "\0");
    class.hand_in(
        "windows/src\\func1.c",
        part_a(&[("    printf", "if (fig->up) abort(); printf")]),
    );
    class.hand_in("a1.zip", "another student's");
    class.shell(
        "head -c 70000000 /dev/zero > hw/browse.db; zip -qr a.zip hw; mv a.zip 'a[1].zip'; rm hw/browse.db
         mkdir in; cp 'a[1].zip' in/HW.ZIP; zip -qr outer.zip in; cp -r hw unpacked; cp in/HW.ZIP unpacked
         cp in/HW.ZIP leeann_11_501_hw.zip; cd windows; zip -q ../windows.zip *",
    );
    let before = class.snapshot();
    let names = "a[1].zip in outer.zip unpacked leeann_11_501_hw.zip";
    let marks = marks(&class, class.command(names).arg("windows.zip"), 1);
    for name in names.split(' ') {
        marks[name].assert(ONLY_A, "");
    }
    marks["windows.zip"].assert("fail .F WWWWWW WWWWW", "at windows.zip/src/func1.c:9");
    assert_eq!(class.snapshot(), before);
}

#[test]
fn a_name_in_the_zips_unicode_field_comes_out_right() {
    let class = class();
    let name = "카드목록1.h";
    class.hand_in(
        "func1.c",
        part_a(&[(FIGURE, &format!("#include \"{name}\""))]),
    );
    class.hand_in("x.h", FIGURE);
    class.shell("zip -qm a.zip func1.c x.h");
    // In the zip's index, the field takes the place of the 24 bytes of times and owners that follow the last name.
    let mut bytes = std::fs::read(class.folder.path().join("a.zip")).unwrap();
    let start = bytes.windows(3).rposition(|three| three == b"x.h").unwrap() + 3;
    let field = [
        b"up\x14\0\x01",
        &crc32fast::hash(b"x.h").to_le_bytes()[..],
        name.as_bytes(),
    ];
    bytes[start..start + 24].copy_from_slice(&field.concat());
    class.hand_in("a.zip", bytes);
    marks(&class, &mut class.command("a.zip"), 1)["a.zip"].assert(ONLY_A, name);
}

#[test]
fn a_name_with_backslashes_cannot_climb_out_of_its_zip() {
    let class = class();
    class.hand_in("in/..\\..\\..\\..\\..\\func1.c", part_a(&[]));
    class.shell("cd in; zip -qm ../up.zip ..?*");
    let before = class.snapshot();
    marks(&class, &mut class.command("up.zip"), 1)["up.zip"].assert(ONLY_A, "is in up.zip/func1.c");
    assert_eq!(class.snapshot(), before);
}

#[test]
fn what_cannot_be_opened_or_is_past_a_limit_is_incomplete() {
    let class = class();
    class.hand_in("func1.c", part_a(&[]));
    class.shell(
        "zip -q0 good.zip func1.c; zip -q -P secret locked.zip func1.c; head -c 200 good.zip > cut.zip
         sed s/printf/PRINTF/ good.zip > changed.zip; mkdir rar; cp func1.c rar; touch rar/new.rar
         ln -s $PWD/func1.c link.c; zip -qy link.zip link.c
         cp func1.c func2.c; zip -q0 two.zip func1.c func2.c; sed s/func2.c/func1.c/g two.zip > twice.zip
         cp good.zip empty.zip; zip -qd empty.zip func1.c
         zip -q 2.zip good.zip; zip -q 3.zip 2.zip; zip -q 4.zip 3.zip
         head -c 70000000 /dev/zero > bomb.c; zip -q1m bomb.zip bomb.c
         mkdir large sources headers zips; head -c 5000000 /dev/zero > large/func1.c
         cd sources; touch $(seq -f %g.c 101); cd ../headers; touch $(seq -f %g.h 1001); zip -q ../headers.zip *
         for n in $(seq 21); do cp ../good.zip ../zips/$n.zip; done",
    );
    let causes = [
        ("locked.zip", "locked.zip, which is encrypted"),
        ("cut.zip", "is damaged"),
        ("changed.zip", "is damaged"),
        ("twice.zip", "two files of one name"),
        ("empty.zip", "It has no C file."),
        ("rar", "rar/new.rar, which is not a zip"),
        ("link.zip", "it is a link in an archive"),
        ("4.zip", "more than 3 deep"),
        ("bomb.zip", "unpacks to more than 64 MB"),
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
}

/// The search path, with a script in front that stands in for `unzip`.
fn path_with_unzip(class: &Class, script: &str) -> String {
    class.hand_in("bin/unzip", format!("#!/bin/sh\n{script}"));
    class.shell("chmod +x bin/unzip");
    format!(
        "{}/bin:{}",
        class.folder.path().display(),
        std::env::var("PATH").unwrap()
    )
}

#[test]
fn a_fault_of_the_machine_is_not_blamed_on_the_zip() {
    let class = class();
    class.hand_in("empty.c", "");
    for name in ["ann_4471_501_func1.c", "bob_4472_502_func1.c"] {
        class.hand_in(&format!("all/{name}"), "");
    }
    class.shell("zip -q own.zip empty.c; zip -qr all.zip all");
    let on_a_full_disk =
        "case \"$*\" in *' -d '*) echo 'a.c:  write error (disk full?).'; exit 50; esac
        PATH=${PATH#*:} exec unzip \"$@\"";
    for (script, cause) in [
        // This is how the shell answers for a program that is missing.
        ("exit 127", "unzip is not installed"),
        ("echo BusyBox >&2; exit 1", "needs Info-ZIP's unzip"),
        (on_a_full_disk, "the temporary folder is full"),
    ] {
        let path = path_with_unzip(&class, script);
        marks(
            &class,
            class.command("own.zip empty.c").env("PATH", &path),
            1,
        )["own.zip"]
            .assert(UNREAD, cause);
        assert_only_complains(
            class.command("all.zip").env("PATH", &path).assert().code(3),
            cause,
        );
    }
}

#[test]
fn a_signal_stops_a_compiler_that_hangs() {
    let class = class();
    class.hand_in("my/func1.c", part_a(&[]));
    class.make_fifo("compiling");
    let fifo = class.folder.path().join("compiling");
    let cc = class.compiler_with(&format!("-Wall) echo > {fifo:?}; exec sleep 200"));
    let mut child = class
        .command("my")
        .env("CC", cc)
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    class.shell(&format!(
        "timeout 60 cat compiling && kill -TERM {}",
        child.id()
    ));
    assert_eq!(child.wait().unwrap().signal(), Some(15));
    class.assert_tidy();
}
