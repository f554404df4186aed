//! The Rust examples, run as a user would.

mod support;

use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use assert_cmd::prelude::*;
use support::{assert_only_complains, stdout_of};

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
fn versus_gives_the_librarys_standings_and_plots_them() {
    use cardmatch::{Contest, Player, Strategy};

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("plot.svg");
    for (versus, k) in [("basic", 3), ("Basic:9", 9)] {
        let options = format!("--strategy greedy --memory 3 --games 300 --versus {versus}");
        let players = [
            Player::computer(Strategy::Greedy, 3),
            Player::computer(Strategy::Basic, k),
        ];
        let own = Contest::new(support::size(4, 4), &players, 1)
            .run(0..300)
            .unwrap()
            .players[0];
        let (lead, std_error) = (2.0 * own.pairs.mean() - 8.0, 2.0 * own.pairs.std_error());
        assert_eq!(
            stdout_of(simulate(&options).arg("--csv")),
            format!(
                "rows,cols,strategy,k,games,seed,versus,versus_k,wins,ties,losses,mean_lead,std_error\n\
                 4,4,greedy,3,300,1,basic,{k},{},{},{},{lead:.6},{std_error:.6}\n",
                own.wins, own.ties, own.losses
            )
        );
        let table = stdout_of(simulate(&options).arg("--svg").arg(&path));
        assert!(table.contains(&format!(" {:.1}% ", own.wins as f64 / 3.0)));
        assert!(
            fs::read_to_string(&path)
                .unwrap()
                .contains("greedy, losses")
        );
    }
}

#[test]
fn a_row_is_printed_while_later_ones_run() {
    use std::io::{BufRead, BufReader};

    let folder = tempfile::tempdir().unwrap();
    // The second row takes 10¹⁰ moves.
    let mut command = simulate("--rows 500 --cols 400 --memory 9999,0 --games 1 --csv --svg");
    command.arg(folder.path().join("plot.svg"));
    let mut child = command
        .stdout(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    let row = BufReader::new(child.stdout.take().unwrap()).lines().nth(1);
    child.kill().unwrap();
    assert!(!child.wait().unwrap().success());
    assert!(row.unwrap().unwrap().starts_with("500,400,basic,9999,"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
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
        ("--strategy best", "choose from basic, greedy"),
        ("--versus best:3", "choose from basic, greedy"),
        ("--versus greedy:", "is not a number"),
        (
            "--svg no/such/folder.svg",
            "could not write no/such/folder.svg",
        ),
        (
            "--rows 1000 --cols 1000 --games 1 --memory 1000,0",
            "with k = 0, too much work",
        ),
    ] {
        assert_only_complains(simulate(options).assert().failure(), cause);
    }
}
