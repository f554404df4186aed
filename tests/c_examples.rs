//! The C examples and the benchmark's baseline, run as a user would.
#![cfg(all(feature = "capi", unix))]

mod support;

use assert_cmd::Command;
use support::c::{Link, Program, compiler, scratch_folder};
use support::{in_project, stdout_of};

fn example(name: &str) -> Program {
    Program::build(&format!("examples/{name}.c"), Link::Static)
}

#[test]
fn the_assignment_shows_an_eviction() {
    let output = stdout_of(&mut example("assignment").command());
    assert!(output.starts_with("(a) One card\n(1, 3) = 7 (0)\n"));
    assert!(output.contains(
        "evicts the oldest card\ninsert (1, 1) = 6 (0)\n    \
         memory, oldest first:  (0, 1) = 5  (1, 0) = 4  (1, 1) = 6\nfind 2: not held\n"
    ));
}

#[test]
fn the_students_player_pairs_each_card_once_and_never_with_itself() {
    let player = example("player");
    for seed in 0..8 {
        let output = stdout_of(player.command().env("CARDMATCH_SEED", seed.to_string()));
        let lines: Vec<&str> = output.lines().collect();
        let pairs = lines
            .chunks_exact(3)
            .filter(|lines| lines[2].contains("a pair"));
        let mut cards: Vec<&str> = pairs.flat_map(|lines| [lines[0], lines[1]]).collect();
        cards.sort();
        cards.dedup();
        assert_eq!(cards.len(), 12);
    }
}

#[test]
fn the_contests_strategy_beats_basic_and_loses_to_greedy() {
    let output = stdout_of(&mut example("contest").command_after("true"));
    let mean_pairs = |opponent| -> f64 {
        let line = output
            .lines()
            .find(|line| line.starts_with(opponent))
            .unwrap();
        line.split_whitespace().nth(4).unwrap().parse().unwrap()
    };
    assert!(mean_pairs("basic") > 10.0 && mean_pairs("greedy") < 8.0);
}

/// Plays on the 3 x 4 board 2 5 1 2 / 4 6 6 5 / 4 1 3 3.
fn play(program: &Program, input: &str) -> String {
    let mut command = program.command();
    stdout_of(
        command
            .args(["--rows", "3", "--seed", "42"])
            .write_stdin(input),
    )
}

fn last_line(output: &str) -> &str {
    output.lines().last().unwrap()
}

#[test]
fn play_takes_a_card_however_it_is_typed() {
    let typed = "\u{feff}0 0\n0,3\n(0, 1)\n1\t3\r\n  0   2  \n( 2 , 1 )\r\n\
                 1 ,0\n(2 0)\n01 1\n1, 2\n2 2\n2 3";
    let output = play(&example("play"), typed);
    assert_eq!(last_line(&output), "You win, 6 to 0.");
    assert!(!output.contains("Not a card") && !output.contains('\x1b'));
}

#[test]
fn play_gives_a_reason_for_anything_else_and_goes_on() {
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
        "4294967296 0",
        &long,
    ];
    let output = play(
        &example("play"),
        &(junk.join("\n") + "\n3 0\n-1 0\n0 0\n0 0\n0 3\n"),
    );
    assert_eq!(output.matches("\nNot a card: ").count(), junk.len());
    assert_eq!(output.matches(" is off the 3 x 4 board").count(), 2);
    assert!(output.contains("the card at (0, 0) is already face up"));
    assert_eq!(last_line(&output), "You quit at 1 to 0.");
}

#[test]
fn play_shows_a_mismatch_and_what_the_computer_remembers() {
    let program = example("play");
    for quit in ["q\n0 0\n", " Quit\r\n0 0\n", ""] {
        let output = play(&program, &format!("0 0\n0 1\n{quit}"));
        assert!(output.contains(" 0 [2] [5] [#] [#]\n"));
        assert!(output.contains("remembers, oldest first: (0,0) (0,1)\n"));
        assert_eq!(output.matches("You turn up").count(), 2);
        assert!(last_line(&output).starts_with("You quit at 0 to "));
    }
}

#[test]
fn play_repeats_a_watched_game_from_its_seed() {
    let program = example("play");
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
fn play_names_what_is_wrong_with_its_options() {
    let program = example("play");
    assert!(stdout_of(program.command().arg("--help")).starts_with("Usage: play"));
    for (options, cause) in [
        ("--rows 3 --cols 3", "odd number of cards"),
        ("--rows 4x", "--rows takes a whole number"),
        ("--memory -1", "--memory takes a whole number"),
        ("--seed 18446744073709551616", "--seed takes a whole number"),
        ("--strategy best", "basic or greedy, not 'best'"),
        ("--colour", "--colour"),
        ("4", "unexpected argument '4'"),
    ] {
        let run = program
            .command()
            .args(options.split(' '))
            .assert()
            .code(2)
            .stdout("");
        assert!(
            String::from_utf8_lossy(&run.get_output().stderr).contains(cause),
            "{options}"
        );
    }
}

/// A ratio of speeds means something only if both sides do the same work.
#[test]
fn the_benchmarks_baseline_plays_as_well_as_greedy() {
    let folder = scratch_folder();
    let driver = folder.path().join("driver");
    let mut cc = Command::from_std(compiler("-std=c99"));
    cc.args(["benches/driver.c", "benches/baseline.c"].map(in_project));
    stdout_of(cc.args(["-DBASELINE", "-o"]).arg(&driver));
    let output = stdout_of(Command::new(driver).args(["game", "6", "6", "7", "10000"]));
    let mean: f64 = output.split_whitespace().last().unwrap().parse().unwrap();
    // Four standard errors.
    assert!((mean - 35.684706).abs() < 0.17, "{mean}");
}
