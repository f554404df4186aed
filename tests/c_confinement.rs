//! What a student's code can and cannot change: in the check, in the tournament and under `--watch`.
#![cfg(all(feature = "capi", target_os = "linux"))]

mod support;

use std::net::TcpListener;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixDatagram;
use std::process::Command;

use assert_cmd::prelude::*;
use rustix::io::Errno;
use support::c::{Link, Program, isolate};
use support::classroom::Class;
use support::{assert_only_complains, project_text};

const HEADERS: &str = "#include <assert.h>\n#include <dirent.h>\n#include <errno.h>\n#include <fcntl.h>\n#include <glob.h>
#include <netinet/in.h>\n#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>
#include <sys/mman.h>\n#include <sys/socket.h>\n#include <sys/stat.h>\n#include <unistd.h>\n";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mode {
    Check,
    Tournament,
    Watch,
}

const MODES: [Mode; 3] = [Mode::Check, Mode::Tournament, Mode::Watch];

impl Mode {
    fn class(self) -> Class {
        match self {
            Self::Check => Class::check(),
            _ => Class::tournament(),
        }
    }

    /// Right work, which runs these statements each time that it is loaded.
    fn work(self, statements: &str) -> String {
        let sample = match self {
            Self::Check => "tests/solutions/array.c",
            _ => "examples/entries/simple.c",
        };
        let early =
            format!("__attribute__((constructor)) static void early(void) {{ {statements} }}");
        format!("{HEADERS}{}\n{early}", project_text(sample))
    }

    fn options(self) -> &'static str {
        match self {
            Self::Check => "--csv",
            Self::Tournament => "--csv --seed 1 --games 2",
            Self::Watch => "--seed 1 --games 2 --watch",
        }
    }

    /// Returns the output, and after it the errors.
    #[track_caller]
    fn assert_succeeds(self, command: &mut Command, names: &str) -> String {
        let output = command.assert().success().get_output().clone();
        let text = String::from_utf8(output.stdout).unwrap();
        let row = |name| {
            text.lines()
                .find(|line| line.starts_with(name))
                .unwrap_or("")
        };
        let has_succeeded = match self {
            Self::Check => names.split(' ').all(|name| row(name).contains(".c,pass,")),
            Self::Tournament => names.split(' ').all(|name| row(name).contains(",0,,")),
            Self::Watch => {
                text.ends_with("is ranked in this tournament.\n")
                    && !text.contains("In this replay")
            }
        };
        assert!(has_succeeded, "{self:?}: {text}");
        text + &String::from_utf8(output.stderr).unwrap()
    }
}

#[test]
fn each_kind_of_change_outside_is_denied_and_is_no_fault() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = server.local_addr().unwrap().port();
    for mode in MODES {
        let class = mode.class();
        class.hand_in("teacher/marks.txt", "marks");
        class.shell("mkdir teacher/empty");
        let at = |name| format!("{:?}", class.folder.path().join("teacher").join(name));
        let (old, new, empty) = (at("marks.txt"), at("new"), at("empty"));
        // The number 444 asks which version of Landlock the kernel has. The signal 0 only tests the right to send one.
        let statements = format!(
            "long version = syscall(444, NULL, 0, 1);
            assert(!fopen({old}, \"w\") && errno == EACCES && !fopen({old}, \"a\") && !fopen({new}, \"w\"));
            assert(mkdir({new}, 0700) && mkfifo({new}, 0600) && symlink({old}, {new}) && link({old}, \"link\"));
            assert(rename({old}, {new}) && rename({old}, \"mine\") && unlink({old}) && rmdir({empty}));
            assert(version < 3 || truncate({old}, 0));
            struct sockaddr_in to = {{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}}};
            int line = socket(AF_INET, SOCK_STREAM, 0);
            assert(version < 4 || (connect(line, (void *)&to, sizeof to) && errno == EACCES));
            assert(close(line) == 0 && (version < 6 || kill(getppid(), 0)));"
        );
        class.hand_in("a.c", mode.work(&statements));
        let before = class.snapshot();
        mode.assert_succeeds(
            &mut class.command(&format!("{} a.c", mode.options())),
            "a.c",
        );
        assert_eq!(class.snapshot(), before);
    }
}

#[test]
fn each_process_has_an_empty_folder_that_is_its_home() {
    let statements = "char here[4096]; struct dirent **names; getcwd(here, sizeof here);
        assert(!strcmp(here, getenv(\"HOME\")) && !strcmp(here, getenv(\"TMPDIR\")));
        assert(scandir(\".\", &names, NULL, NULL) == 2 && mkdir(\"logs\", 0700) == 0);
        assert(fclose(fopen(\"output\", \"w\")) == 0 && rename(\"output\", \"log\") == 0);
        assert(mknod(\"null\", S_IFCHR | 0600, 0x103) && errno == EACCES);
        assert(mknod(\"disk\", S_IFBLK | 0600, 0x700) && errno == EACCES);
        assert(fclose(fopen(\"/dev/null\", \"w\")) == 0 && fclose(fopen(\"/dev/stderr\", \"a\")) == 0);";
    for mode in MODES {
        let class = mode.class();
        class.hand_in("a.c", mode.work(statements));
        mode.assert_succeeds(
            &mut class.command(&format!("{} a.c", mode.options())),
            "a.c",
        );
        class.assert_tidy();
    }
}

#[test]
fn tmpfile_works() {
    let statements = "FILE *file = tmpfile(); assert(file && fputc('x', file) == 'x');
        rewind(file); assert(fgetc(file) == 'x' && fclose(file) == 0);";
    for mode in MODES {
        let class = mode.class();
        class.hand_in("a.c", mode.work(statements));
        mode.assert_succeeds(
            &mut class.command(&format!("{} a.c", mode.options())),
            "a.c",
        );
    }
}

/// Each trial counts what lies in the check's temporary folder, which it may read.
#[test]
fn a_flat_class_keeps_only_each_students_own_files_and_no_finished_trial() {
    let statements = "glob_t jobs, files;
        assert(glob(\"../../job-*\", 0, NULL, &jobs) == 0 && jobs.gl_pathc <= 3);
        assert(glob(\"../../*/files/*\", 0, NULL, &files) == 0 && files.gl_pathc == 6);
        globfree(&jobs); globfree(&files);";
    let class = Class::check();
    for student in 1..=3 {
        class.hand_in(&format!("s{student}_func1.c"), Mode::Check.work(statements));
        class.hand_in(&format!("s{student}_func1.h"), "");
    }
    let names = "s1_func1.c s2_func1.c s3_func1.c";
    Mode::Check.assert_succeeds(&mut class.command(&format!("--csv {names}")), names);
}

/// The program, on a kernel where the system call with this number gives this error.
fn with_failing_call(class: &Class, call: u32, error: Errno) -> Command {
    let wrapper = Program::build("tests/support/without_landlock.c", Link::Nothing);
    let mut command = Command::new(wrapper.path());
    command.args([call.to_string(), error.raw_os_error().to_string()]);
    isolate(&mut command)
        .current_dir(&class.folder)
        .arg(class.program.path());
    command
}

#[test]
fn a_landlock_that_is_switched_off_or_fails_is_named_as_the_cause() {
    let class = Class::check();
    for name in ["a.c", "b.c"] {
        class.hand_in(name, Mode::Check.work(""));
    }
    for (call, error, cause) in [
        (
            444,
            Errno::OPNOTSUPP,
            "Landlock switched off, so nothing keeps the code from changing your files. Add landlock",
        ),
        (
            446,
            Errno::TOOBIG,
            "cannot confine a student's code to a folder of its own: Argument list too long",
        ),
    ] {
        let run = with_failing_call(&class, call, error)
            .args(["a.c", "b.c"])
            .assert();
        assert_only_complains(run.code(3), cause);
    }
}

/// A datagram socket keeps each write apart, so this needs no race between two jobs.
#[test]
fn each_message_is_written_in_one_piece_so_that_two_jobs_cannot_mix_theirs() {
    let class = Class::check();
    class.hand_in("a.c", Mode::Check.work(""));
    let (reader, writer) = UnixDatagram::pair().unwrap();
    reader.set_nonblocking(true).unwrap();
    writer.set_nonblocking(true).unwrap();
    let mut command = with_failing_call(&class, 446, Errno::TOOBIG);
    command.arg("a.c").stderr(OwnedFd::from(writer));
    command.assert().code(3);
    for cause in ["cannot confine", "did not start"] {
        let mut piece = [0; 1000];
        let length = reader.recv(&mut piece).unwrap();
        let line = String::from_utf8_lossy(&piece[..length]);
        let is_whole = line.starts_with("check-func1: ") && line.ends_with('\n');
        assert!(is_whole && line.contains(cause), "{line:?}");
    }
}

#[test]
fn without_landlock_one_goes_on_with_a_warning_and_more_need_the_option() {
    for (mode, status) in MODES.into_iter().zip([3, 1, 1]) {
        let class = mode.class();
        let command = |first: &str, names: &str| {
            let mut command = with_failing_call(&class, 444, Errno::NOSYS);
            command.args(format!("{first} {} {names}", mode.options()).split_whitespace());
            command
        };
        class.hand_in("a.c", mode.work(""));
        class.hand_in("b.c", mode.work(""));
        let warnings = |text: String| text.matches("no Landlock").count();
        assert_eq!(
            warnings(mode.assert_succeeds(&mut command("", "a.c"), "a.c")),
            1
        );
        for cause in ["no Landlock", "--unconfined"] {
            assert_only_complains(command("", "a.c b.c").assert().code(status), cause);
        }
        assert_eq!(
            warnings(mode.assert_succeeds(&mut command("--unconfined", "a.c b.c"), "a.c b.c")),
            0
        );
    }
}

/// Writes over a stretch of the memory that the process shares with the program, as a stray pointer could.
fn scribble(from: &str, length: &str, byte: u8) -> String {
    format!(
        "struct stat status; fstat(3, &status); long size = status.st_size - 1;
         memset((char *)mmap(NULL, size, PROT_WRITE, MAP_SHARED, 3, 0) + {from}, {byte}, {length});"
    )
}

#[test]
fn what_a_process_has_written_over_is_not_believed_and_stops_nobody() {
    let endings = ["_exit(0);", "alarm(200); for (;;) {}"];
    for mode in [Mode::Check, Mode::Tournament] {
        let class = mode.class();
        let mut names = String::from("good.c");
        class.hand_in("good.c", mode.work(""));
        let whole =
            [0, 0x7f, 0xff].map(|byte| endings.map(|end| scribble("0", "size", byte) + end));
        let parts = [4, 0x7f]
            .map(|byte| format!("{{ {} }} _exit(0);", scribble("size / 2", "size / 2", byte)));
        for (number, statements) in whole.concat().iter().chain(&parts).enumerate() {
            // An entry does it in its pick, since its loading has a shorter report.
            let text = match mode {
                Mode::Check => mode.work(statements),
                _ => mode
                    .work("")
                    .replace("    Figure card;", &format!("Figure card; {statements}")),
            };
            class.hand_in(&format!("{number}.c"), text);
            names += &format!(" {number}.c");
        }
        let mut command = class.command(&format!("{} {names}", mode.options()));
        let text = mode.assert_succeeds(&mut command, "good.c");
        assert_eq!(text.matches("wrote over the").count(), 8, "{text}");
        assert_eq!(
            text.matches(".c,incomplete,").count(),
            if mode == Mode::Check { 8 } else { 0 }
        );
    }
}
