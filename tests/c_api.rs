//! Runs the programs of `tests/c/` against the static and the shared library.
#![cfg(all(feature = "capi", unix))]

mod support;

use assert_cmd::prelude::*;
use cardmatch::Board;
use support::c::{Program, compiler};
use support::{in_project, project_text, size, stdout_of};

fn programs(name: &str) -> [Program; 2] {
    Program::both_ways(&format!("tests/c/{name}.c"))
}

#[track_caller]
fn prints(name: &str, expected: &str) {
    for program in programs(name) {
        assert_eq!(stdout_of(&mut program.command()), expected);
    }
}

/// A test for each program that does its own checking, and is silent if all is well.
macro_rules! self_checking {
    ($($name:ident),*) => {$(
        #[test]
        fn $name() {
            prints(stringify!($name), "");
        }
    )*};
}

self_checking!(tables, deals, memory, threads, fork, game, simulation, abi);
self_checking!(contest, save, guest, unset_fields);
#[cfg(target_env = "gnu")]
self_checking!(out_of_memory, stale_free, fork_waits, thread_starts, cancel);

#[test]
fn output_keeps_its_order_in_a_pipe() {
    prints(
        "print",
        "before (1, 3) = 7 (0)\nbetween\n(-2147483648, 2147483647) = -1 (2)\nafter\n",
    );
}

#[test]
fn an_atexit_handler_may_call_the_library() {
    prints("at_exit", "cleaned up\n");
}

#[test]
#[cfg(target_os = "linux")]
fn what_does_not_fit_is_an_error_and_no_abort() {
    for program in ["address_limit", "full_heap"]
        .into_iter()
        .flat_map(programs)
    {
        assert_eq!(
            stdout_of(&mut program.command_after("ulimit -v 100000")),
            ""
        );
    }
}

#[test]
fn a_seed_gives_rusts_board_by_call_or_by_environment() {
    for program in programs("show_deal") {
        for seed in [0, 42, u64::MAX] {
            let board = Board::from_seed(size(8, 8), seed).unwrap();
            let lines: String = board.iter().map(|card| format!("{card}\n")).collect();
            let seed = seed.to_string();
            assert_eq!(
                stdout_of(program.command().env("CARDMATCH_SEED", &seed)),
                lines
            );
            assert_eq!(
                stdout_of(program.command().env("CARDMATCH_SEED", "x").arg(&seed)),
                lines
            );
        }
    }
}

#[test]
fn runs_differ_when_the_seed_is_unset_or_empty() {
    for program in programs("show_deal") {
        assert_ne!(
            stdout_of(&mut program.command()),
            stdout_of(&mut program.command())
        );
        let with_empty = || stdout_of(program.command().env("CARDMATCH_SEED", ""));
        assert_ne!(with_empty(), with_empty());
    }
}

#[test]
fn a_malformed_seed_fails_the_deal_and_is_named() {
    for program in programs("show_deal") {
        let error = |seed: &str| stdout_of(program.command().env("CARDMATCH_SEED", seed));
        for seed in ["abc", "-1", "12x", "0x10", " 7", "18446744073709551616"] {
            let expected = format!(
                "CARDMATCH_SEED must be a decimal number from 0 to {}, not \"{seed}\"\n",
                u64::MAX
            );
            assert_eq!(error(seed), expected);
        }
        assert_eq!(error(&"9".repeat(5000)).len(), 256);
    }
}

#[test]
fn every_macro_of_the_header_has_the_prefix_and_is_pinned() {
    let (header, pins) = (
        project_text("include/func1.h"),
        project_text("tests/c/abi.c"),
    );
    let macros = header
        .lines()
        .filter_map(|line| line.strip_prefix("#define "));
    let lasting = macros.filter(|rest| !rest.starts_with("CARDMATCH_VERSION_"));
    let constants: Vec<_> = lasting.filter_map(|rest| rest.split_once(' ')).collect();
    assert_eq!(constants.len(), pins.matches("CHECK(CARDMATCH_").count());
    for (name, _) in constants {
        assert!(name.starts_with("CARDMATCH_") && pins.contains(&format!("CHECK({name} ==")));
    }
}

#[test]
fn the_header_alone_gives_null_and_is_clean_in_every_standard() {
    for standard in ["-std=c89", "-std=c99", "-std=c17"] {
        let mut cc = compiler(standard);
        cc.args(["-Wstrict-prototypes", "-fsyntax-only"]);
        cc.arg(in_project("tests/c/mistakes.c")).assert().success();
    }
    let header = project_text("include/func1.h");
    assert!(!header.contains("stdio.h") && !header.contains("stdlib.h"));
}

#[test]
fn cardmatch_debug_names_each_failed_call() {
    for program in programs("mistakes") {
        program.command().env("CARDMATCH_DEBUG", "1").assert().success().stderr(
            "cardmatch: mem_insert_fig: no memory is allocated: call alloc_memory first\n\
             cardmatch: get_figure: (3, 4) is off the 3 x 4 board: rows are 0 to 2, columns 0 to 3\n\
             cardmatch: print_fig_info: fig is NULL\n\
             cardmatch: cardmatch_contest_shuffled: standings is NULL\n\
             cardmatch: cardmatch_game_turn: game is NULL\n",
        );
        stdout_of(&mut program.command());
        for off in ["", "0"] {
            stdout_of(program.command().env("CARDMATCH_DEBUG", off));
        }
    }
}
