//! Compiles C programs against the libraries of this very build, and runs them.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use assert_cmd::prelude::*;
use tempfile::TempDir;

use super::in_project;

/// Cargo puts the fresh libraries beside the test binary. Those a level up may be stale.
pub fn library_folder() -> PathBuf {
    env::current_exe().unwrap().parent().unwrap().to_owned()
}

pub fn scratch_folder() -> TempDir {
    TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

/// Seals this build's archive as `make` does, and returns the result.
pub fn seal_into(folder: &Path) -> PathBuf {
    let mut seal = Command::new("sh");
    seal.arg(in_project("packaging/seal.sh"));
    seal.arg(library_folder().join("libcardmatch.a"))
        .arg(folder);
    seal.assert().success();
    folder.join("libcardmatch.a")
}

#[derive(Clone, Copy)]
pub enum Link {
    Static,
    Shared,
}

/// The C compiler, with every warning an error.
pub fn compiler(standard: &str) -> Command {
    let mut cc = Command::new(env::var_os("CC").unwrap_or("cc".into()));
    cc.args([
        standard,
        "-Wall",
        "-Wextra",
        "-Werror",
        "-pedantic",
        "-g",
        "-I",
    ]);
    cc.arg(in_project("include"));
    cc
}

fn c_files(path: PathBuf) -> Vec<PathBuf> {
    let Ok(folder) = path.read_dir() else {
        return vec![path];
    };
    let files = folder.map(|file| file.unwrap().path());
    files
        .filter(|file| file.extension() == Some("c".as_ref()))
        .collect()
}

pub struct Program(TempDir);

impl Program {
    /// `source` names C files or folders of them, with spaces between.
    pub fn build(source: &str, link: Link) -> Self {
        let program = Self(scratch_folder());
        let folder = library_folder();
        let mut cc = compiler("-std=c99");
        cc.args(source.split(' ').map(in_project).flat_map(c_files))
            .arg("-o")
            .arg(program.path());
        match link {
            Link::Static => cc.arg(seal_into(program.0.path())),
            Link::Shared => cc
                .arg(format!("-L{}", folder.display()))
                .arg(format!("-Wl,-rpath,{}", folder.display()))
                .arg("-lcardmatch"),
        };
        cc.args(["-lpthread", "-ldl", "-lm"]).assert().success();
        program
    }

    pub fn both_ways(source: &str) -> [Self; 2] {
        [Link::Static, Link::Shared].map(|link| Self::build(source, link))
    }

    pub fn path(&self) -> PathBuf {
        self.0.path().join("program")
    }

    /// Runs it, under valgrind if `CARDMATCH_TEST_VALGRIND` is set.
    pub fn command(&self) -> assert_cmd::Command {
        if env::var_os("CARDMATCH_TEST_VALGRIND").is_none() {
            return isolated(Command::new(self.path()));
        }
        let mut valgrind = Command::new("valgrind");
        valgrind.args([
            "--quiet",
            "--error-exitcode=99",
            "--leak-check=full",
            "--show-leak-kinds=all",
            "--errors-for-leak-kinds=all",
            "--fair-sched=yes",
            // Leaves in place the failing malloc of out_of_memory.c.
            "--soname-synonyms=somalloc=nouserintercepts",
        ]);
        valgrind.arg(self.path());
        isolated(valgrind)
    }

    /// Runs it after a shell command, and never under valgrind.
    pub fn command_after(&self, setup: &str) -> assert_cmd::Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{setup} && exec \"$0\" \"$@\"")]);
        shell.arg(self.path());
        isolated(shell)
    }
}

/// A program inherits an ignored signal, such as SIGINT after `cargo test &`, but not a handler.
/// So these handlers, which do what the default does, give every program the default.
#[cfg(unix)]
fn stop_ignoring_signals() {
    use signal_hook::consts::{SIGINT, SIGTSTP, SIGTTIN, SIGTTOU, SIGXFSZ};
    use std::sync::{Arc, Once};

    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        for signal in [SIGINT, SIGTSTP, SIGTTIN, SIGTTOU, SIGXFSZ] {
            signal_hook::flag::register_conditional_default(signal, Arc::new(true.into())).unwrap();
        }
    });
}

/// Removes what the tests' own environment could change in a program.
pub fn isolate(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    stop_ignoring_signals();
    // Cargo's library path would win over the rpath, and may lead to a stale library.
    command
        .env_remove("LD_LIBRARY_PATH")
        .env_remove("CARDMATCH_DEBUG")
        .env_remove("CARDMATCH_SEED")
}

fn isolated(mut command: Command) -> assert_cmd::Command {
    isolate(&mut command);
    let mut command = assert_cmd::Command::from_std(command);
    // Turns a deadlock into a failure.
    command.timeout(Duration::from_secs(300));
    command
}
