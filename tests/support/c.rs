//! Compiles C programs against the libraries of this very build, and runs them.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, LazyLock, Mutex, OnceLock};
use std::time::Duration;
use std::{env, fs};

use assert_cmd::prelude::*;
use tempfile::TempDir;
use walkdir::WalkDir;

use super::in_project;

/// Cargo puts the fresh libraries beside the test binary. Those a level up may be stale.
pub fn library_folder() -> PathBuf {
    env::current_exe().unwrap().parent().unwrap().to_owned()
}

pub fn scratch_folder() -> TempDir {
    TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

/// Holds what was built from the present library, C files and compiler, for all test files.
static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut hasher = DefaultHasher::new();
    let inputs = [
        "examples",
        "include",
        "packaging",
        "tests/c",
        "tests/check",
        "tests/support",
    ]
    .map(in_project);
    let archive = library_folder().join("libcardmatch.a");
    for input in inputs.into_iter().chain([archive]) {
        for file in WalkDir::new(input).sort_by_file_name() {
            let changed = file.unwrap().metadata().unwrap().modified();
            changed.unwrap().hash(&mut hasher);
        }
    }
    env::var_os("CC").hash(&mut hasher);
    let parent = library_folder().with_file_name("c-programs");
    let folder = parent.join(hasher.finish().to_string());
    fs::create_dir_all(&folder).unwrap();
    for other in parent.read_dir().unwrap().flatten() {
        if other.path() != folder {
            fs::remove_dir_all(other.path()).ok();
        }
    }
    folder
});

/// Returns the folder with this name, which `fill` fills if no test has yet.
fn built_once(name: &str, fill: impl FnOnce(&Path)) -> PathBuf {
    static TURNS: Mutex<BTreeMap<String, Arc<OnceLock<()>>>> = Mutex::new(BTreeMap::new());
    let folder = BUILT.join(name.replace('/', "-"));
    let turn = Arc::clone(TURNS.lock().unwrap().entry(name.into()).or_default());
    turn.get_or_init(|| {
        if !folder.exists() {
            let draft = TempDir::new_in(&*BUILT).unwrap();
            fill(draft.path());
            // This fails if another process was quicker.
            fs::rename(&draft, &folder).ok();
        }
    });
    folder
}

/// This build's archive, sealed as `make` does it.
pub fn sealed_archive() -> PathBuf {
    let folder = built_once("sealed", |folder| {
        let mut seal = Command::new("sh");
        seal.arg(in_project("packaging/seal.sh"));
        seal.arg(library_folder().join("libcardmatch.a"));
        seal.arg(folder).assert().success();
    });
    folder.join("libcardmatch.a")
}

#[derive(Clone, Copy, Debug)]
pub enum Link {
    Nothing,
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

pub struct Program(PathBuf);

impl Program {
    /// `source` names C files or folders of them, with spaces between.
    pub fn build(source: &str, link: Link) -> Self {
        Self(built_once(&format!("{link:?} {source}"), |folder| {
            let shared = library_folder().display().to_string();
            let mut flags = match link {
                Link::Nothing => vec![],
                Link::Static => vec![sealed_archive().display().to_string()],
                Link::Shared => vec![
                    format!("-L{shared}"),
                    format!("-Wl,-rpath,{shared}"),
                    "-lcardmatch".into(),
                ],
            };
            flags.extend(["-lpthread", "-ldl", "-lm"].map(String::from));
            // The tournament reads this file, which `make` puts beside it.
            fs::write(
                folder.join("link-flags"),
                format!("'{}'", flags.join("' '")),
            )
            .unwrap();
            let mut cc = compiler("-std=c99");
            cc.args(source.split(' ').map(in_project).flat_map(c_files));
            cc.args(flags).arg("-o").arg(folder.join("program"));
            cc.assert().success();
        }))
    }

    pub fn both_ways(source: &str) -> [Self; 2] {
        [Link::Static, Link::Shared].map(|link| Self::build(source, link))
    }

    pub fn path(&self) -> PathBuf {
        self.0.join("program")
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

    static ONCE: std::sync::Once = std::sync::Once::new();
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
