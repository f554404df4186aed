//! Runs a program of `examples/classroom` on the files that a class hands in.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use assert_cmd::assert::Assert;
use assert_cmd::prelude::*;
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use super::c::{Link, Program, isolate, scratch_folder};
use super::in_project;

/// What both programs are built from. Each calls only those before it.
const SHARED_FOLDERS: [&str; 4] = ["base", "intake", "build", "run"];

/// The program, and a folder that looks like the top of a checkout.
pub struct Class {
    pub program: Program,
    pub folder: TempDir,
}

impl Class {
    pub fn new(sources: &str, link: Link) -> Self {
        let folder = scratch_folder();
        for name in ["include", "examples"] {
            std::os::unix::fs::symlink(in_project(name), folder.path().join(name)).unwrap();
        }
        fs::create_dir(folder.path().join("tmp")).unwrap();
        let shared = SHARED_FOLDERS.map(|name| format!("examples/classroom/{name}"));
        let program = Program::build(&format!("{} {sources}", shared.join(" ")), link);
        Self { program, folder }
    }

    pub fn check() -> Self {
        Self::new("examples/classroom/check", Link::Nothing)
    }

    pub fn tournament() -> Self {
        let sources = "examples/classroom/tournament examples/classroom/tournament/leg";
        Self::new(sources, Link::Static)
    }

    pub fn hand_in(&self, name: &str, text: impl AsRef<[u8]>) {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn make_fifo(&self, name: &str) {
        self.shell(&format!("mkfifo '{name}'"));
    }

    #[track_caller]
    pub fn shell(&self, script: &str) {
        let mut shell = Command::new("sh");
        shell.args(["-ec", script]).current_dir(&self.folder);
        shell.assert().success();
    }

    /// The name and the contents of everything in the folder.
    pub fn snapshot(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let entries = WalkDir::new(&self.folder).into_iter().flatten();
        let read = |entry: &DirEntry| {
            entry
                .file_type()
                .is_file()
                .then(|| fs::read(entry.path()).unwrap())
        };
        entries
            .map(|entry| (entry.path().to_owned(), read(&entry)))
            .collect()
    }

    /// The tests' own compiler, which first runs `case_arm` on each of its arguments.
    pub fn compiler_with(&self, case_arm: &str) -> String {
        let cc = std::env::var("CC").unwrap_or("cc".into());
        let text = format!("for word; do case $word in {case_arm};; esac; done\nexec {cc} \"$@\"");
        self.hand_in("odd-cc", text);
        format!("sh {}", self.folder.path().join("odd-cc").display())
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(self.program.path());
        isolate(&mut command)
            .current_dir(&self.folder)
            .env("TMPDIR", self.folder.path().join("tmp"))
            .args(arguments.split_terminator(' '));
        command
    }

    /// Pastes a command into a shell, with a `make` that runs the program, and returns what that prints.
    pub fn paste(&self, command: &str) -> String {
        let program = self.program.path().display().to_string();
        let rule = format!("check-func1 tournament:\n\t@'{program}' $(ARGS)\n");
        self.hand_in("Makefile", rule);
        let mut shell = Command::new("sh");
        shell.args(["-c", command]).current_dir(&self.folder);
        String::from_utf8(shell.env_remove("MAKELEVEL").output().unwrap().stdout).unwrap()
    }

    /// What the shell makes of `folder/*`.
    pub fn all_in(&self, folder: &str) -> Vec<String> {
        let files = fs::read_dir(self.folder.path().join(folder)).unwrap();
        let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
        let shown = names.filter(|name| !name.starts_with('.'));
        shown.map(|name| format!("{folder}/{name}")).collect()
    }

    #[track_caller]
    pub fn assert_tidy(&self) {
        let left = self.folder.path().join("tmp").read_dir().unwrap();
        assert_eq!(left.count(), 0);
    }
}

/// The line that tells how the names were read, or else nothing. It must be all that a run has on stderr.
#[track_caller]
pub fn summary_of(run: &Assert) -> String {
    let text = String::from_utf8(run.get_output().stderr.clone()).unwrap();
    assert!(
        text.is_empty() || (text.lines().count() == 1 && text.contains(" students from ")),
        "{text}"
    );
    text
}

/// The commands that a row gives to judge each version.
pub fn commands_in(row: &str) -> Vec<&str> {
    let line = row.lines().find(|line| line.contains("To judge "));
    let ways = line.unwrap().split("To judge ").skip(1);
    ways.map(|way| way.split_once(": ").unwrap().1).collect()
}
