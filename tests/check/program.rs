//! The command, its report, and the machine that it runs on.

use assert_cmd::prelude::*;

use super::marks::*;
use crate::support::c::{Link, Program, compiler};
use crate::support::{assert_only_complains, in_project, project_text};

#[test]
fn the_readmes_report_is_real_and_the_same_every_time() {
    let class = class();
    let fault = ("            take_out(i);", "slots[i] = slots[--used];");
    class.hand_in("my/func1.c", solution(&[fault, OWN_HEADER]));
    class.hand_in("my/func1.h", FIGURE);
    let report = output(&mut class.command("my"), 1);
    assert!(
        project_text("docs/check.md").contains(&format!("```text\n{report}```")),
        "{report}"
    );
    assert!(report.contains(&crate::support::code_block("README.md", "text")));
}

#[test]
#[ignore = "slow"]
fn without_a_sanitizer_its_checks_are_not_checked() {
    let class = class();
    class.hand_in("=leaky/func1.c", solution(&[("free(slots);", "")]));
    class.hand_in("two ways/func1.c", design(LIST, &[]));
    let cc = class.compiler_with("-fsanitize=*) exit 1");
    let marks = marks(
        &class,
        class.command("=leaky").arg("two ways").env("CC", cc),
        0,
    );
    for name in ["./=leaky", "two ways"] {
        marks[name].assert("incomplete .. ....-- ..-.-", "b_freed: |AddressSanitizer");
    }
}

#[test]
#[ignore = "slow"]
fn a_failing_report_has_the_warnings_and_a_passing_one_has_none() {
    let class = class();
    class.hand_in(
        "bad/func1.c",
        part_a(&[("    printf", "if (fig->up = 1) printf")]),
    );
    class.hand_in("bad/old.c", part_a(&[("    printf", "int unused; printf")]));
    let report = output(&mut class.command("bad/func1.c"), 1);
    std::fs::remove_file(class.folder.path().join("bad/old.c")).unwrap();
    assert!(!report.contains("unused"), "{report}");
    assert!(
        report.contains("The compiler says:") && report.contains("bad/func1.c:9:"),
        "{report}"
    );
    assert!(
        report.contains("warning: ") && report.contains("parentheses"),
        "{report}"
    );
    let get_figure = |body| parts_a_b(&[("return &table[row][col];", body)]);
    for (body, warning) in [
        ("", "-Wreturn-type"),
        (
            "struct Figure f = table[row][col]; return &f;",
            "local variable",
        ),
    ] {
        class.hand_in("bad/func1.c", get_figure(body));
        let report = output(&mut class.command("bad"), 1);
        let (_, warnings) = report.split_once("The compiler says:").expect(&report);
        assert!(warnings.contains(warning), "{report}");
    }
    class.hand_in("good/func1.c", dealing_after("int unused;"));
    let report = output(&mut class.command("good"), 0);
    assert!(
        !report.contains("warning") && report.ends_with("Result: pass\n"),
        "{report}"
    );
}

#[test]
fn a_wrong_command_or_a_broken_machine_gives_no_verdict() {
    let class = class();
    class.hand_in("my/func1.c", "");
    for (arguments, cause) in [
        ("", "name a folder"),
        ("my yours", "'yours'"),
        ("--mark my", "--mark"),
        ("my --free", "'--free'"),
        ("my -xy", "'-x'"),
        ("\x1b[2J\n", "'\\x1b[2J\\x0a'"),
        ("my --\x1b[2J", "'--\\x1b[2J'"),
    ] {
        assert_only_complains(class.command(arguments).assert().code(2), cause);
    }
    assert!(output(&mut class.command("--help"), 0).contains("--reports FOLDER"));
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
    class.hand_in("-cyd/func1.c", solution(&[]));
    class.hand_in("-cyd/old.c", solution(&[]));
    let mut terminal =
        rexpect::session::spawn_command(class.command("bob.zip ann -cyd"), Some(60_000)).unwrap();
    for words in [
        "Checking: 3 of 3",
        "pass        ./-cyd  Note: The file ./-cyd/old.c was left out",
        "fail        ann  The solution does not compile",
        "incomplete  bob.zip",
    ] {
        terminal.exp_string(words).unwrap();
    }
}

/// The programs compile these without warnings switched on.
#[test]
fn the_code_that_is_compiled_at_run_time_is_clean() {
    Program::build(
        "examples/classroom/check/driver examples/classroom/run/inside.c",
        Link::Nothing,
    );
    let mut cc = compiler("-std=c11");
    cc.current_dir(in_project("examples/classroom"));
    cc.args([
        "-fsyntax-only",
        "-DSANITIZED",
        "run/inside.c",
        "build/linked/for_both.c",
        "check/driver/heap.c",
        "check/linked/stand_ins.c",
    ]);
    cc.args(
        ["host.c", "own_heap.c", "own_chance.c"].map(|name| format!("tournament/linked/{name}")),
    );
    cc.args([ARRAY, LIST, GRID].map(in_project))
        .assert()
        .success();
    for header in in_project("examples/classroom/check/linked/headers")
        .read_dir()
        .unwrap()
    {
        let mut cc = compiler("-std=c11");
        cc.args(["-fsyntax-only", "-include"])
            .arg(header.unwrap().path());
        cc.arg("-include")
            .arg(in_project("examples/classroom/check/linked/secure.h"));
        cc.arg(in_project(ARRAY)).assert().success();
    }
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
