//! The C examples and the benchmark's baseline, run as a user would.
#![cfg(all(feature = "capi", unix))]

mod support;

use assert_cmd::Command;
use support::c::{Link, Program, compiler, scratch_folder};
use support::{assert_only_complains, in_project, stdout_of};

fn example(name: &str) -> Program {
    Program::build(&format!("examples/{name}.c"), Link::Static)
}

#[test]
fn the_assignment_shows_an_eviction() {
    let output = stdout_of(&mut example("assignment").command());
    assert!(output.starts_with("(a) One card\n(1, 3) = 7 (0)\n"));
    assert!(output.contains(
        "evicts the oldest card\ninsert (1, 1) = 6 (0)\n    \
         memory, oldest first:  (0, 1) = 5  (1, 0) = 4  (1, 1) = 6\nfind 2: not remembered\n"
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
#[cfg(target_os = "linux")]
fn a_failed_write_is_reported() {
    for name in ["assignment", "player", "contest"] {
        let run = example(name)
            .command_after("exec >/dev/full")
            .assert()
            .code(1);
        assert_only_complains(run, "No space left");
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

#[test]
fn the_docs_have_a_figure_for_each_comparison_with_c() {
    let script = support::project_text("benches/compare.sh");
    let page = support::project_text("docs/performance.md");
    let rows: Vec<&str> = script.split("\nagainst_c \"").skip(1).collect();
    assert!(!rows.is_empty());
    for row in rows {
        let start = format!("| {} | ", row.split_once('"').unwrap().0);
        let mut figures = page.lines().filter_map(|line| line.strip_prefix(&start));
        assert!(figures.any(|rest| rest.contains("**")), "{start}");
    }
}
