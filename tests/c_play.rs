//! The terminal game, through pipes. The other `c_play_` files have its saves and its terminal.
#![cfg(all(feature = "capi", unix))]

mod support;

use cardmatch::{Contest, Player};
use support::play::{PERFECT, assert_fails, build, last_line, play};
use support::{code_block_after, size, stdout_of};

#[test]
fn it_takes_a_card_however_it_is_typed() {
    let typed = "\u{feff}0 0\n0,3\n(0, 1)\n1\t3\r\n  0   2  \n( 2 , 1 )\r\n\
                 1 ,0\n(2 0)\n01 1\n1, 2\n2 2\n2 3";
    let output = play(&build(), "", typed);
    assert_eq!(last_line(&output), "You win, 6 to 0.");
    assert!(!output.contains("Not a card") && !output.contains('\x1b'));
}

#[test]
fn it_gives_a_reason_for_anything_else_and_goes_on() {
    let long = "1".repeat(10_000) + " 1";
    let junk = [
        "",
        "a b",
        "1",
        "1 2 3",
        "1,,2",
        "(1 2",
        "1 2)",
        "1.5 2",
        "1-2",
        "1 2x",
        "1 2\0",
        "qq",
        "hints",
        "y",
        "0 0 0 1 0 2",
        "0 0 x",
        "4294967296 0",
        &long,
    ];
    let output = play(
        &build(),
        "",
        &(junk.join("\n") + "\n3 0\n-1 0\n0 0\n0 0\n0 3\n"),
    );
    assert_eq!(output.matches("\nNot a card: ").count(), junk.len());
    assert_eq!(output.matches(" is off the 3 x 4 board").count(), 2);
    assert!(output.contains("the card at (0, 0) is already face up"));
    assert_eq!(last_line(&output), "You quit at 1 to 0.");
}

#[test]
fn it_shows_a_mismatch_and_what_the_computer_remembers() {
    let program = build();
    for quit in ["q\n0 0\n", " Quit\r\n0 0\n", ""] {
        let output = play(&program, "", &format!("0 0\n0 1\n{quit}"));
        assert!(output.contains(" 0 [2] [5] [#] [#]\n"));
        assert!(output.contains("remembers, oldest first: (0,0) (0,1)\n"));
        assert_eq!(output.matches("You turn up").count(), 2);
        assert!(last_line(&output).starts_with("You quit at 0 to "));
    }
}

#[test]
fn it_repeats_a_watched_game_from_its_seed() {
    let program = build();
    let options = [
        "--watch",
        "--cols=3",
        "--memory",
        "2",
        "--strategy",
        "basic",
    ];
    let first = stdout_of(program.command().args(options));
    let seed = first.split_once("seed ").unwrap().1.lines().next().unwrap();
    assert_eq!(
        stdout_of(program.command().args(options).args(["--seed", seed])),
        first
    );
    assert!(last_line(&first).contains(" wins, ") || last_line(&first) == "A tie, 3 to 3.");
}

#[test]
fn it_names_what_is_wrong_with_its_options() {
    let program = build();
    assert!(stdout_of(program.command().arg("--help")).starts_with("Usage: play"));
    for (options, cause) in [
        ("--rows 3 --cols 3", "odd number of cards"),
        ("--rows 4x", "--rows takes a whole number"),
        ("--memory -1", "--memory takes a whole number"),
        ("--seed 18446744073709551616", "--seed takes a whole number"),
        ("--strategy best", "basic, greedy or expert, not 'best'"),
        ("--level brutal", "easy, medium or hard, not 'brutal'"),
        (
            "--level hard --rows 2147483647 --cols 2147483646",
            "2147483647",
        ),
        (
            "--level easy --memory 3",
            "--level does not go with --memory",
        ),
        ("--watch --players 2", "--players does not go with --watch"),
        ("--players 0", "from 1 to 4"),
        ("--players 5", "from 1 to 4"),
        ("--delay -1", "--delay takes seconds"),
        ("--delay nan", "--delay takes seconds"),
        ("--delay 1,5", "--delay takes seconds"),
        ("--delay=", "--delay takes seconds"),
        ("--colour", "--colour"),
        ("--c 4", "--c"),
        ("--co 4", "--co"),
        ("4", "unexpected argument '4'"),
    ] {
        assert_fails(program.command().args(options.split(' ')), 2, cause);
    }
}

#[test]
fn it_takes_both_cards_of_a_move_on_one_line() {
    let program = build();
    let typed = "0 0 0 3\n0,1 1,3\n(0,2)(2,1)\n(1, 0), (2, 0)\n1 1, 1 2\n2 2 2 3\n";
    assert!(play(&program, "", typed).ends_with("\nGame over after 6 moves.\nYou win, 6 to 0.\n"));

    let output = play(&program, "", "9 9 0 0\n0 0 9 9\n0 3 0 1\n0 3\n");
    assert_eq!(output.matches("Try again").count(), 3);
    assert_eq!(output.matches("You turn up").count(), 2);
    assert_eq!(last_line(&output), "You quit at 1 to 0.");
}

#[test]
fn a_line_may_have_a_thousand_characters_and_a_longer_one_is_not_kept() {
    let program = build();
    let output = play(
        &program,
        "",
        &format!("{:1001}\n{:1000}\r\n{:1000}\rx\n", "0 1", "0 0", "0 1"),
    );
    assert_eq!(output.matches("longer than 1000 characters").count(), 2);
    assert!(output.contains("You turn up 2 at (0,0)."));

    #[cfg(target_os = "linux")]
    assert!(
        stdout_of(
            program
                .command_after("ulimit -v 20000")
                .write_stdin(vec![b'1'; 30_000_000])
        )
        .contains("longer than")
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_reported() {
    let program = build();
    for option in ["--watch", "--help", "--seed=1"] {
        let mut command = program.command_after("exec >/dev/full");
        assert_fails(
            command.arg(option),
            1,
            "cannot write the output: No space left",
        );
    }
}

#[test]
fn a_failed_read_is_reported() {
    let program = build();
    for setup in ["exec </", "exec <&-"] {
        let run = program.command_after(setup).assert().code(1);
        assert!(
            String::from_utf8_lossy(&run.get_output().stderr).contains("cannot read the input: ")
        );
    }
}

#[test]
fn help_says_what_to_type_and_changes_nothing() {
    let output = play(&build(), "", "help\n0 0\n ? \nHELP\r\n0 3\n");
    assert_eq!(
        output.matches("Type a card as its row and column").count(),
        3
    );
    assert!(!output.contains("Not a card"));
    assert_eq!(last_line(&output), "You quit at 1 to 0.");
}

#[test]
fn people_play_alone_or_with_each_other() {
    let program = build();
    let end = |options, typed: &str| last_line(&play(&program, options, typed)).to_owned();
    assert_eq!(end("--players 2", PERFECT), "Player 1 wins, 6 to 0.");
    assert_eq!(
        end("--players 3", &format!("0 0 0 1\n{PERFECT}")),
        "Player 2 wins, 6 to 0 to 0."
    );
    let shared = PERFECT.replace("1 0 2 0", "1 0 1 1\n1 0 2 0");
    assert_eq!(end("--players 4", &shared), "A tie, 3 to 3 to 0 to 0.");
    assert_eq!(
        end("--players 1", PERFECT),
        "You cleared the board in 6 moves. A perfect memory averages 9.16."
    );
    assert_eq!(end("--players 1", "0 0 0 3"), "You quit at 1 of 6.");

    let output = play(&program, "--players 2", &shared);
    assert!(
        output.contains(" 1  4b  6b  6b  5a\n") && output.contains("a = Player 1, b = Player 2")
    );
    assert!(output.contains("Player 2 to move.") && !output.contains("omputer"));
}

#[test]
fn the_readme_shows_a_real_screen() {
    let output = play(&build(), "", "0 0 0 3\n0 1 1 0\n1 3\n");
    assert!(output.replace(" \n", "\n").contains(&code_block_after(
        "README.md",
        "looks like this",
        "text"
    )));
}

#[test]
fn the_computer_may_start() {
    let output = play(&build(), "--computer-first --strategy expert", "0 0 0 3");
    assert!(output.find("Computer turns up").unwrap() < output.find("Your first card").unwrap());
    assert!(output.contains("expert computer, memory 4"));
    assert_eq!(last_line(&output), "You quit at 1 to 0.");
}

#[test]
fn a_hint_uses_only_the_cards_seen() {
    let typed = "hint\n0 0\nHint\n0 1\n0 3\nhint\n0 2\nhint\n1 3\nhint\n0 1\n0 0 0 3\nhint\n";
    let output = play(&build(), "--players 1", typed);
    let hints: Vec<&str> = output
        .lines()
        .filter_map(|line| line.strip_prefix("Hint: "))
        .collect();
    assert_eq!(
        hints,
        [
            "no pair has been seen yet.",
            "its partner has not been seen yet.",
            "its partner is at (0,0).",
            "(0,0) and (0,3) are a pair.",
            "its partner is at (0,1).",
            "no pair has been seen yet.",
        ]
    );
}

#[test]
fn cardmatch_seed_stands_in_for_the_option() {
    let program = build();
    let with_seed = |seed: &str, options: &[&str]| {
        stdout_of(program.command().env("CARDMATCH_SEED", seed).args(options))
    };
    assert_eq!(
        with_seed("7", &["--watch"]),
        with_seed("x", &["--watch", "--seed", "7"])
    );
    assert_ne!(with_seed("", &[]), with_seed("", &[]));
    assert_fails(
        program.command().env("CARDMATCH_SEED", "7x"),
        2,
        "CARDMATCH_SEED takes",
    );
}

#[test]
fn each_level_clearly_beats_the_one_below() {
    let program = build();
    for (rows, cols) in [(2, 3), (3, 4), (4, 4), (6, 6)] {
        let levels = ["easy", "medium", "hard"].map(|level| {
            let options = format!("--level {level} --rows {rows} --cols {cols}");
            let output = stdout_of(program.command().args(options.split(' ')));
            let title: Vec<&str> = output.split([' ', ',']).collect();
            Player::computer(title[1].parse().unwrap(), title[5].parse().unwrap())
        });
        for players in levels.windows(2) {
            let standings = Contest::new(size(rows, cols), players, 1)
                .run(0..2000)
                .unwrap();
            assert!(standings.players[1].wins > 2 * standings.players[0].wins);
        }
    }
    let large = ["--level=hard", "--rows=2", "--cols=3163"];
    let output = stdout_of(program.command_after("true").args(large));
    assert!(output.contains("Memory: expert computer"));
}
