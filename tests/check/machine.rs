//! A fault of the machine is no verdict.

use std::process::Command;

use assert_cmd::prelude::*;

use super::marks::*;
use crate::support::c::Link;
use crate::support::classroom::Class;
use crate::support::{assert_only_complains, stdout_of};

/// A compiler whose sanitized programs run this C text before `main`.
fn starting_with(class: &Class, statements: &str) -> String {
    let text = format!(
        "#include <fcntl.h>\n#include <stdlib.h>\n#include <unistd.h>\n\
         __attribute__((constructor)) static void early(void) {{ {statements} }}"
    );
    class.hand_in("early.c", text);
    class.compiler_with("-ldl) case \"$*\" in *-fsanitize=*) set -- \"$@\" early.c;; esac")
}

/// Fails the starts whose number, from 1, makes `condition` true.
fn failing_start(class: &Class, condition: &str) -> String {
    let counter = class.folder.path().join("starts");
    let statements = format!(
        "int file = open({counter:?}, O_WRONLY | O_CREAT | O_APPEND, 0600); write(file, \"x\", 1);\
         long n = lseek(file, 0, SEEK_CUR); close(file); if ({condition}) abort();"
    );
    starting_with(class, &statements)
}

fn only_a_table(class: &Class) -> Command {
    class.hand_in("my/func1.c", part_b(&[]));
    class.command("my")
}

#[test]
fn a_preloaded_malloc_changes_no_verdict() {
    let class = class();
    let mut command = only_a_table(&class);
    command.env("LD_PRELOAD", "libc_malloc_debug.so.0");
    marks(&class, &mut command, 1)["my"].assert("fail WW ----.. WWWWW", "");
}

#[test]
#[ignore = "slow"]
fn a_sanitizer_that_spins_or_sees_no_block_is_not_used() {
    let class = class();
    let is_not_used = |cc: String| {
        let marks = marks(&class, only_a_table(&class).env("CC", cc), 1);
        marks["my"].assert("fail WW ------ WWWWW", "");
    };
    is_not_used(starting_with(
        &class,
        "long clock(void); while (clock() < 60000000) {}",
    ));
    // As when the system itself preloads another malloc.
    is_not_used(class.compiler_with("-DSANITIZED) set -- \"$@\" -Dcalloc=__libc_calloc"));
}

#[test]
#[ignore = "slow"]
fn a_start_that_fails_is_tried_again_but_not_for_ever() {
    let class = class();
    let cc = failing_start(&class, "n % 3 != 0");
    // The count of starts lies outside the trial's folder.
    let mut command = only_a_table(&class);
    marks(&class, command.arg("--unconfined").env("CC", cc), 1)["my"]
        .assert("fail WW ----.. WWWWW", "");

    let class = super::marks::class();
    let cc = failing_start(&class, "n > 1");
    assert_only_complains(
        only_a_table(&class)
            .arg("--unconfined")
            .env("CC", cc)
            .assert()
            .code(3),
        "did not start",
    );
}

#[test]
#[ignore = "slow"]
fn a_solution_that_cannot_be_built_stops_no_other() {
    let class = class();
    class.hand_in("c/func1.c", part_a(&[]));
    class.hand_in("cpp/func1.cpp", part_a(&[]));
    for (arm, name, signs, words) in [
        (
            "*solution.so) echo no room; exit 1",
            "c",
            UNREAD,
            "cannot link it: no room",
        ),
        (
            "*solution.so) echo >\"$word\"; exit",
            "c",
            UNREAD,
            "cannot load it: file too short",
        ),
        (
            "*/0.o) echo cc: fatal error: Killed signal terminated program cc1; exit 1",
            "c",
            UNREAD,
            "could not finish c/func1.c",
        ),
        ("-lstdc++) exit 1", "cpp", UNREAD, "Install the package g++"),
    ] {
        let cc = class.compiler_with(arm);
        marks(&class, class.command(name).env("CC", cc), 1)[name].assert(signs, words);
    }
}

#[test]
fn a_job_that_ends_the_run_tells_its_cause() {
    let class = class();
    class.hand_in("c/func1.c", part_a(&[]));
    class.hand_in("c/helper.c", "");
    let run = class.command("c").env("NM", "no-such-nm").assert().code(3);
    assert_only_complains(run, "no-such-nm");
}

#[test]
fn other_jobs_and_signals_are_watched_while_a_folder_is_removed() {
    if std::thread::available_parallelism().unwrap().get() < 2 {
        return;
    }
    let class = Class::new("tests/check/slow_removal.c", Link::Nothing);
    let run = class.command("").assert().interrupted();
    run.stdout("")
        .stderr("the other job was stopped while the folder was still there\n");
    class.assert_tidy();
}

#[test]
fn a_frame_without_a_folder_still_gives_the_line() {
    let class = Class::new("tests/check/sanitizer_text.c", Link::Nothing);
    assert_eq!(
        stdout_of(&mut class.command("")),
        "went outside a block from malloc at func1.c:60, in mem_insert_fig. It wrote right after the end of the block. \
         The block has 24 bytes, and was allocated at func1.h:4, in make_slots.\n"
    );
}

#[test]
fn the_users_sanitizer_options_change_no_report() {
    let class = class();
    class.hand_in("my/func1.c", part_b(&[("malloc(col *", "malloc(row *")]));
    let plain = output(&mut class.command("my"), 1);
    assert!(plain.contains("at my/func1.c:20"), "{plain}");
    let mut command = class.command("my");
    for name in ["ASAN_OPTIONS", "LSAN_OPTIONS", "UBSAN_OPTIONS"] {
        command.env(name, "symbolize=0:print_summary=0");
    }
    assert_eq!(output(&mut command, 1), plain);
}

#[test]
#[ignore = "slow"]
fn a_large_board_has_its_long_limit_without_a_table_and_a_killed_trial_is_no_failure() {
    let thinks =
        "if (k == 48 && access(\"thought\", F_OK) != 0) { fclose(fopen(\"thought\", \"w\"));
        struct rusage used; do getrusage(RUSAGE_SELF, &used);
        while (used.ru_utime.tv_sec + used.ru_stime.tv_sec < 2); } room = k,";
    let headers = (
        "<stdlib.h>",
        "<stdlib.h>\n#include <signal.h>\n#include <sys/resource.h>\n#include <unistd.h>",
    );
    assert_marks(&[
        (
            parts_a_c(&[headers, ("room = k,", thinks)]),
            "fail .. WWWWWW .....",
            "",
        ),
        (
            solution(&[headers, ("free(slots);", "raise(SIGKILL);")]),
            "incomplete .. ...... ..---",
            "The system killed",
        ),
    ]);
}
