//! Runs the terminal game through pipes.

use assert_cmd::Command;

use super::c::{Link, Program};
use super::{assert_only_complains, stdout_of};

pub const PERFECT: &str = "0 0 0 3\n0 1 1 3\n0 2 2 1\n1 0 2 0\n1 1 1 2\n2 2 2 3\n";

pub fn build() -> Program {
    Program::build("examples/play", Link::Shared)
}

#[track_caller]
pub fn assert_fails(command: &mut Command, code: i32, cause: &str) {
    assert_only_complains(command.assert().code(code), cause);
}

/// Plays on the 3 x 4 board 2 5 1 2 / 4 6 6 5 / 4 1 3 3.
pub fn play(program: &Program, options: &str, input: &str) -> String {
    let mut command = program.command();
    command
        .args(["--rows", "3", "--seed", "42"])
        .args(options.split_terminator(' '));
    stdout_of(command.write_stdin(input))
}

pub fn last_line(output: &str) -> &str {
    output.lines().last().unwrap()
}
