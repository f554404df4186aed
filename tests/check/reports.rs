//! The folder of reports.

use std::fs;

use assert_cmd::prelude::*;

use super::marks::*;
use crate::support::assert_only_complains;

#[test]
#[ignore = "slow"]
fn each_submission_gets_a_report_without_the_teachers_paths() {
    let class = class();
    let crashing = part_a(&[("    printf", "int unused; if (fig->up) abort(); printf")]);
    for name in [
        "secret/mon/ann/src/hw.c",
        "secret/tue/ann/func1.c",
        "other/mon/Ann/func1.c",
        "secret/flat/s1_func1.c",
    ] {
        class.hand_in(name, &crashing);
    }
    class.hand_in("secret/mon/bob/func1.c", "#include \"func1.h\"");
    class.hand_in("secret/mon/bob/func1.h", "int x = ;");
    class.hand_in("secret/mon/cyd.zip", "PK");
    let mut command = class.command(
        "--reports out secret/mon/ann secret/tue/ann/func1.c other/mon/Ann/. secret/mon/cyd.zip",
    );
    command
        .arg(class.folder.path().join("secret/flat/s1_func1.c"))
        .arg("other/../secret/mon/bob");
    assert_eq!(output(&mut command, 1).lines().count(), 6);
    let out = class.folder.path().join("out");
    let expected = [
        (
            "Ann (mon).txt",
            " at Ann/func1.c:9|\nAnn/func1.c:9:|unused variable",
        ),
        ("ann (mon) 2.txt", " at ann/src/hw.c:9|\nann/src/hw.c:9:"),
        ("ann (tue).txt", " at ann/func1.c:9"),
        ("s1_func1.c.txt", " at s1_func1.c:9"),
        (
            "bob.txt",
            "does not compile: bob/func1.h:1:|from bob/func1.c:1",
        ),
        ("cyd.zip.txt", "damaged|Result: incomplete"),
    ];
    assert_eq!(out.read_dir().unwrap().count(), expected.len());
    for (name, words) in expected {
        let report = fs::read_to_string(out.join(name)).expect(name);
        assert!(
            report.starts_with("(a) The card")
                && words.split('|').all(|words| report.contains(words)),
            "{report}"
        );
        assert!(
            !["secret", "other/", "mon/", "/tmp"]
                .iter()
                .any(|path| report.contains(path)),
            "{report}"
        );
    }
    let run = class
        .command("--reports secret/mon/cyd.zip secret/mon/bob")
        .assert()
        .code(2);
    assert_only_complains(run, "cannot write reports into");
    fs::create_dir_all(out.join("full/bob.txt")).unwrap();
    let run = class
        .command("--reports out/full secret/mon/bob")
        .assert()
        .code(3);
    assert_only_complains(run, "cannot write out/full/bob.txt");
}

#[test]
fn a_folder_that_holds_work_or_an_input_is_refused_and_left_as_it_is() {
    let class = class();
    for name in [
        "class/ann/src/func1.c",
        "class/bob.c",
        "class/cyd/essay.pdf",
        "texts/dan.txt",
        "out/bob.c.txt",
    ] {
        class.hand_in(name, "mine");
    }
    let before = class.snapshot();
    for (arguments, cause) in [
        (
            "--reports class/ann class/bob.c",
            "holds class/ann/src/func1.c",
        ),
        (
            "--reports class/cyd class/bob.c",
            "holds class/cyd/essay.pdf",
        ),
        ("--reports class class/ann class/bob.c", "it holds class/"),
        (
            "--reports texts texts/dan.txt",
            "holds the solution texts/dan.txt",
        ),
        ("--reports out class/bob.c", "out/bob.c.txt is not a report"),
    ] {
        assert_only_complains(class.command(arguments).assert().code(2), cause);
    }
    assert_eq!(class.snapshot(), before);
}

#[test]
fn earlier_reports_are_no_submission_and_are_mentioned() {
    let class = class();
    let long = format!("class/x{}", "é".repeat(120));
    for name in ["class/ann", "class/bob", &long] {
        class.hand_in(&format!("{name}/notes.pdf"), "");
    }
    output(
        class
            .command("--reports class/reports class/ann class/bob")
            .arg(&long),
        1,
    );
    let cut = format!("class/reports/x{}.txt", "é".repeat(99));
    assert!(class.folder.path().join(cut).exists());
    for (arguments, warning) in [
        (
            "--csv --reports class/reports class/ann class/reports",
            "still has 2 reports of an earlier run",
        ),
        (
            "--csv class/ann class/reports",
            "class/reports has reports and no code",
        ),
    ] {
        let run = class.command(arguments).assert().code(1);
        assert!(String::from_utf8_lossy(&run.get_output().stderr).contains(warning));
        assert_eq!(
            String::from_utf8_lossy(&run.get_output().stdout)
                .lines()
                .count(),
            2
        );
    }
}

#[test]
fn a_report_has_only_the_first_messages() {
    let class = class();
    let warnings: String = (0..100)
        .map(|number| format!("int unused{number}; "))
        .collect();
    class.hand_in(
        "my/func1.c",
        part_a(&[("    printf", &format!("{warnings} printf"))]),
    );
    let report = output(&mut class.command("my"), 1);
    assert!(
        report.contains("unused") && report.contains("The later messages are left out."),
        "{report}"
    );
    assert!(report.len() < 20_000, "{}", report.len());
}
