//! The terminal game's `--save` file.
#![cfg(all(feature = "capi", unix))]

mod support;

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::path::Path;
use std::process::{Command, Stdio};

use cardmatch::{Game, Phase, Seat, Strategy};
use support::c::{isolate, scratch_folder};
use support::play::{PERFECT, assert_fails, build, last_line, play};
use support::terminal::{FIRST, Terminal};
use support::{computer, project_text, size, stdout_of};

fn saved(file: &Path) -> Game {
    Game::load(fs::read(file).unwrap()).unwrap()
}

#[test]
fn a_saved_game_resumes_with_its_own_size_and_seats() {
    let (program, folder) = (build(), scratch_folder());
    let (file, link) = (folder.path().join("game"), folder.path().join("link"));
    play(
        &program,
        &format!("--save {}", file.display()),
        "0 0 0 3\n0 1 0 2\n1 3",
    );
    assert_eq!(
        (saved(&file).phase(), saved(&file).score(0)),
        (Phase::Second, Ok(1))
    );

    std::os::unix::fs::symlink(&file, &link).unwrap();
    let resume = |typed: &str| {
        stdout_of(
            program
                .command()
                .args(["--players=3", "--save"])
                .arg(&link)
                .write_stdin(typed),
        )
    };
    let output = resume(&format!("hint\n0 1\n{}", &PERFECT[16..]));
    assert!(output.contains("Resumed from ") && output.contains("its partner is at (0,1)"));
    assert_eq!(last_line(&output), "You win, 6 to 0.");
    assert!(saved(&file).is_over());

    assert!(!resume("").contains("Resumed"));
    assert_eq!(
        (saved(&file).size(), saved(&file).seat_count()),
        (size(4, 4), 3)
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn it_resumes_what_other_programs_saved() {
    let (program, folder) = (build(), scratch_folder());
    let file = folder.path().join("game");
    let crowd = Game::from_seed(size(4, 4), &[computer(Strategy::Basic, 2); 64], 1).unwrap();
    let mixed = [computer(Strategy::Greedy, 2), Seat::Human, Seat::Human];
    for (text, expected) in [
        (
            project_text("tests/saves/mismatch.txt"),
            "Computer turns up 1 at (3,2).",
        ),
        (
            project_text("tests/saves/passing.txt"),
            "Computer 2 turns up 2 at (3,2)",
        ),
        (crowd.save().unwrap(), "Computer 64: "),
        (
            Game::from_seed(size(4, 4), &mixed, 1)
                .unwrap()
                .save()
                .unwrap(),
            "Player 1 to move.",
        ),
    ] {
        fs::write(&file, text).unwrap();
        assert!(
            stdout_of(program.command().arg("--save").arg(&file)).contains(expected),
            "{expected}"
        );
    }
}

#[test]
fn a_file_that_is_no_save_is_refused_and_left_alone() {
    let (program, folder) = (build(), scratch_folder());
    let saving_to = |path: &Path, code, cause| {
        assert_fails(
            program.command_after("true").arg("--save").arg(path),
            code,
            cause,
        )
    };
    let (file, over) = (
        folder.path().join("game"),
        project_text("tests/saves/over.txt"),
    );
    for (text, cause) in [
        ("", "not a saved game"),
        (&"my homework\n".repeat(1000), "not a saved game"),
        (&format!("{over}\0more"), "not plain text"),
        (&over[..200], "cut short"),
        ("cardmatch 2\n", "format 2"),
        (
            &project_text("tests/saves/second.txt"),
            "another program's strategy",
        ),
    ] {
        fs::write(&file, text).unwrap();
        saving_to(&file, 2, cause);
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    }
    saving_to(folder.path(), 2, "not an ordinary file");
    saving_to(&folder.path().join("missing/game"), 1, "cannot save to ");
}

/// A limit on the size of files stops it halfway through a write, by a signal or by an error.
#[test]
fn stopped_while_it_saves_it_leaves_the_last_save_whole() {
    let (program, folder) = (build(), scratch_folder());
    let file = folder.path().join("game");
    let text = Game::from_seed(size(30, 30), &[Seat::Human], 1)
        .unwrap()
        .save()
        .unwrap();
    fs::write(&file, &text).unwrap();
    let limited =
        |setup: &str| program.command_after(&format!("ulimit -c 0 && ulimit -f 1 && {setup}"));
    assert_fails(
        limited("trap '' XFSZ").arg("--save").arg(&file),
        1,
        "cannot save to ",
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    limited("true")
        .arg("--save")
        .arg(&file)
        .assert()
        .interrupted();
    assert_eq!(fs::read_to_string(&file).unwrap(), text);
}

#[test]
fn killed_games_leave_one_draft_and_no_lock() {
    let (program, folder) = (build(), scratch_folder());
    // The longest name that most file systems allow.
    let file = folder.path().join("é".repeat(127));
    let options = ["--rows=30", "--cols=30", "--save"];
    let files = || folder.path().read_dir().unwrap().count();
    for _ in 0..3 {
        let mut command = program.command_after("ulimit -c 0 && ulimit -f 1");
        command.args(options).arg(&file).assert().interrupted();
        assert_eq!(files(), 1);
    }
    stdout_of(program.command().args(options).arg(&file));
    assert_eq!((files(), saved(&file).size()), (1, size(30, 30)));
}

#[test]
fn a_game_never_writes_over_progress_that_it_did_not_make() {
    let (program, folder) = (build(), scratch_folder());
    let file = folder.path().join("game");
    let options = format!("--save {}", file.display());
    let mut first = Terminal::running(&format!("play {options}; echo status $?"));
    first.types("", FIRST);
    play(&program, &options, &PERFECT[..40]);

    first.types("0 0\n", "status 1");
    assert!(
        first
            .text()
            .contains("game has changed since this game last used it")
    );
    assert!(!first.screen().alternate_screen());
    assert_eq!(saved(&file).score(0), Ok(5));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_game_goes_on_after_another_only_looked_or_its_file_was_deleted() {
    let (program, folder) = (build(), scratch_folder());
    let file = folder.path().join("game");
    let options = format!("--save {}", file.display());
    let mut first = Terminal::running(&format!("play {options}"));
    first.types("", FIRST);
    play(&program, &options, "q\n");
    first.types("0 0 0 3\n", FIRST);
    fs::remove_file(&file).unwrap();
    first.types("0 1 1 3\n", FIRST);
    assert_eq!(saved(&file).score(0), Ok(2));
}

#[test]
fn of_games_that_start_at_once_on_one_file_exactly_one_saves() {
    let (program, folder) = (build(), scratch_folder());
    for round in 0..10 {
        let file = folder.path().join(round.to_string());
        let start = |seed: u64| {
            let mut command = Command::new(program.path());
            isolate(&mut command)
                .args([&format!("--seed={seed}"), "--save"])
                .arg(&file);
            command
                .stdin(Stdio::null())
                .stdout(Stdio::piped())
                .stderr(Stdio::null());
            (seed, command.spawn().unwrap())
        };
        let games: Vec<_> = (0..6).map(start).collect();
        // A game that started later than the rest has resumed the file instead.
        let began: Vec<u64> = games
            .into_iter()
            .filter_map(|(seed, game)| {
                let output = game.wait_with_output().unwrap();
                let has_resumed = String::from_utf8_lossy(&output.stdout).contains("Resumed");
                (output.status.success() && !has_resumed).then_some(seed)
            })
            .collect();
        assert_eq!(began, [saved(&file).seed()]);
    }
}

#[test]
fn a_file_keeps_its_mode_and_its_links_and_a_new_one_follows_the_umask() {
    let (program, folder) = (build(), scratch_folder());
    let at = |name| folder.path().join(name);
    fs::create_dir(at("saves")).unwrap();
    std::os::unix::fs::symlink("saves/inner", at("outer")).unwrap();
    std::os::unix::fs::symlink("game", at("saves/inner")).unwrap();
    for (setup, mode) in [
        ("umask 027", 0o640),
        ("chmod 664 outer", 0o664),
        ("chmod 600 outer", 0o600),
    ] {
        stdout_of(
            program
                .command_after(setup)
                .current_dir(&folder)
                .arg("--save=outer"),
        );
        assert_eq!(at("saves/game").metadata().unwrap().mode() & 0o777, mode);
        assert!(at("outer").is_symlink() && at("saves/inner").is_symlink());
    }
}

#[test]
#[ignore = "needs root, to play as two users"]
fn a_file_keeps_its_owner_whoever_saves_it() {
    use std::os::unix::process::CommandExt;
    const OWNER: u32 = 4001;
    const GROUP: u32 = 4000;

    // The other user must be able to reach both the program and the file.
    let folder = tempfile::tempdir().unwrap();
    let (program, file) = (folder.path().join("play"), folder.path().join("game"));
    let built = support::c::Program::build("examples/play", support::c::Link::Static);
    Command::new("cp")
        .arg(built.path())
        .arg(&program)
        .status()
        .unwrap();
    fs::set_permissions(&folder, PermissionsExt::from_mode(0o1777)).unwrap();
    for user in [0, 4002] {
        let text = Game::from_seed(size(3, 4), &[Seat::Human], 42)
            .unwrap()
            .save()
            .unwrap();
        fs::write(&file, text.replace('\n', "\n\n\n")).unwrap();
        chown(&file, Some(OWNER), Some(GROUP)).unwrap();
        fs::set_permissions(&file, PermissionsExt::from_mode(0o664)).unwrap();
        let mut command = Command::new(&program);
        command.uid(user).gid(GROUP).arg("--save").arg(&file);
        stdout_of(assert_cmd::Command::from_std(command).write_stdin("0 0 0 3\n"));

        let after = file.metadata().unwrap();
        assert_eq!(
            (after.uid(), after.gid(), after.mode() & 0o777),
            (OWNER, GROUP, 0o664)
        );
        assert_eq!(saved(&file).score(0), Ok(1));
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }
}

#[test]
fn bare_carriage_returns_load_and_utf16_is_named() {
    let (program, folder) = (build(), scratch_folder());
    let (file, text) = (
        folder.path().join("game"),
        project_text("tests/saves/mismatch.txt"),
    );
    fs::write(&file, text.replace('\n', "\r")).unwrap();
    assert!(stdout_of(program.command().arg("--save").arg(&file)).contains("Resumed"));

    for start in ["\u{feff}", ""] {
        for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = format!("{start}{text}")
                .encode_utf16()
                .flat_map(bytes_of)
                .collect();
            fs::write(&file, &bytes).unwrap();
            assert_fails(
                program.command_after("true").arg("--save").arg(&file),
                2,
                "UTF-16",
            );
            assert_eq!(fs::read(&file).unwrap(), bytes);
        }
    }
}
