//! The Rust examples, run as a user would.

mod support;

use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use assert_cmd::prelude::*;
use support::stdout_of;

/// Builds with this run's features, or the libraries that the C tests link would be replaced.
fn example(name: &str) -> PathBuf {
    let mut build = escargot::CargoBuild::new().example(name).current_release();
    if !cfg!(feature = "capi") {
        build = build.no_default_features();
    }
    build.run().unwrap().path().to_owned()
}

fn simulate(options: &str) -> std::process::Command {
    static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| example("simulate"));
    let mut command = std::process::Command::new(&*PROGRAM);
    command.args(options.split(' '));
    command
}

#[test]
fn the_assignment_shows_an_eviction() {
    let output = stdout_of(&mut std::process::Command::new(example("assignment")));
    assert!(
        output.contains("evicts the oldest card, at (0, 0)\nfind 2: None\nfind 4: Some((1, 0))")
    );
}

#[test]
fn csv_has_the_librarys_results_for_both_strategies() {
    use cardmatch::{Simulation, Size, Strategy};

    let output = stdout_of(&mut simulate(
        "--rows 2 --cols 3 --memory 4,1-2 --games 500 --seed 7 --csv",
    ));
    let mut expected =
        "rows,cols,strategy,k,games,seed,mean,std_dev,std_error,min,max,exact\n".to_owned();
    for (strategy, exact) in [
        (Strategy::Basic, [""; 3]),
        (Strategy::Greedy, ["4.333333", "5.800000", "4.533333"]),
    ] {
        for (k, exact) in [4, 1, 2].into_iter().zip(exact) {
            let moves = Simulation::new(Size::new(2, 3).unwrap(), strategy, k, 7)
                .run(0..500)
                .unwrap();
            let (mean, std_dev, std_error) = (moves.mean(), moves.std_dev(), moves.std_error());
            expected += &format!(
                "2,3,{strategy},{k},500,7,{mean:.6},{std_dev:.6},{std_error:.6},{},{},{exact}\n",
                moves.min, moves.max
            );
        }
    }
    assert_eq!(output, expected);
}

#[test]
fn the_table_is_aligned() {
    let output = stdout_of(&mut simulate(
        "--cols 10 --memory 0,5,1000 --strategy greedy --games 20",
    ));
    let widths: Vec<usize> = output.lines().skip(2).map(str::len).collect();
    assert_eq!(widths, [widths[0]; 4]);
    assert!(output.contains("400.000\n"));
}

#[test]
fn the_plot_is_drawn_even_if_the_pipe_is_closed() {
    let folder = tempfile::tempdir().unwrap();
    for memory in ["0-3", "5", "4294967295,0"] {
        let path = folder.path().join(memory);
        let mut command = simulate(&format!("--games 200 --memory {memory} --svg"));
        // Closed before the child starts, so that its very first write fails.
        let (reader, writer) = os_pipe::pipe().unwrap();
        drop(reader);
        stdout_of(command.arg(&path).stdout(writer));
        let svg = fs::read_to_string(path).unwrap();
        assert!(svg.contains("basic, simulated") && svg.contains("greedy, exact"));
    }
}

#[test]
fn bad_options_are_refused_with_their_cause() {
    for (options, cause) in [
        ("--rows 3 --cols 3", "odd number of cards"),
        ("--rows -4", "must be positive"),
        ("--games 0", "at least one game"),
        ("--memory 9-0", "runs backwards"),
        ("--memory -1", "neither a number"),
        ("--memory 1,,2", "neither a number"),
        ("--memory 0-4000000000", "more than 100000 values"),
        ("--strategy best", "basic and greedy"),
        (
            "--rows 1000 --cols 1000 --games 1 --memory 1000,0",
            "with k = 0, too much work",
        ),
    ] {
        let run = simulate(options).assert().failure().stdout("");
        assert!(
            String::from_utf8_lossy(&run.get_output().stderr).contains(cause),
            "{options}"
        );
    }
}
