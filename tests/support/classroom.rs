//! Runs a program of `examples/classroom` on the files that a class hands in.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use super::c::{Link, Program, isolate, scratch_folder};
use super::in_project;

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
        let program = Program::build(&format!("examples/classroom/common {sources}"), link);
        Self { program, folder }
    }

    pub fn hand_in(&self, name: &str, text: impl AsRef<[u8]>) {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn make_fifo(&self, name: &str) {
        let made = Command::new("mkfifo")
            .arg(self.folder.path().join(name))
            .status();
        assert!(made.unwrap().success());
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

    #[track_caller]
    pub fn assert_tidy(&self) {
        let left = self.folder.path().join("tmp").read_dir().unwrap();
        assert_eq!(left.count(), 0);
    }
}
