//! How many moves does a memory of k cards need? Simulates, and sets the exact answer beside it.
//!
//! `cargo run --release --example simulate -- --help` lists the options.

mod options;
mod plot;
mod table;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{fs, thread};

use cardmatch::{Error, Simulation, Size, Strategy, Summary, expected_moves};
use clap::Parser;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use options::Options;

type Failure = Box<dyn std::error::Error>;

/// The result for one strategy and one k.
struct Row {
    strategy: Strategy,
    k: u32,
    summary: Summary,
    exact: Option<f64>,
}

fn main() -> ExitCode {
    match run(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            note(format_args!("error: {error}"));
            ExitCode::FAILURE
        }
    }
}

/// `eprintln!` would panic if stderr were a closed pipe.
fn note(line: std::fmt::Arguments<'_>) {
    let _ = writeln!(io::stderr(), "{line}");
}

fn run(options: &Options) -> Result<(), Failure> {
    let rows = measure(options)?;
    let text = if options.csv {
        table::csv(options, &rows)
    } else {
        table::aligned(options, &rows)
    };
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => return Err(error.into()),
        _ => {}
    }
    if let Some(path) = &options.svg {
        fs::write(path, plot::svg(options, &rows)?)
            .map_err(|error| format!("could not write {}: {error}", path.display()))?;
    }
    Ok(())
}

fn measure(options: &Options) -> Result<Vec<Row>, Failure> {
    let size = Size::new(options.rows, options.cols)?;
    // Every job is checked before any is run, so that a refusal comes at once.
    let mut jobs = Vec::new();
    for strategy in options.strategies() {
        for &k in &options.memory.0 {
            let simulation = Simulation::new(size, strategy, k as usize, options.seed);
            simulation
                .check(options.games)
                .map_err(|error| format!("with k = {k}, {error}"))?;
            jobs.push((strategy, k, simulation.threads(options.threads)));
        }
    }

    // The bar draws on stderr, and only if that is a terminal.
    let style = ProgressStyle::with_template("{msg:20} {wide_bar} {percent:>3}%")?;
    let progress = ProgressBar::new(options.games * jobs.len() as u64)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    let mut rows = Vec::new();
    for (strategy, k, simulation) in jobs {
        progress.set_message(format!("{strategy}, k = {k}"));
        let summary = run_in_parts(&simulation, options.games, &progress)?;
        let exact = match expected_moves(size, strategy, k as usize) {
            Err(Error::NoExactAnswer { .. }) => None,
            Err(error @ Error::TooManyStates { .. }) => {
                progress.suspend(|| note(format_args!("note: with k = {k}, {error}")));
                None
            }
            result => Some(result?),
        };
        rows.push(Row {
            strategy,
            k,
            summary,
            exact,
        });
    }
    Ok(rows)
}

/// Runs the games in parts that are short enough to keep the bar moving.
fn run_in_parts(
    simulation: &Simulation,
    games: u64,
    progress: &ProgressBar,
) -> Result<Summary, Error> {
    let mut total = Summary::default();
    let mut part_len = thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
    while total.games < games {
        let started = Instant::now();
        let part = simulation.run(total.games..games.min(total.games + part_len))?;
        if started.elapsed() < Duration::from_millis(100) {
            part_len *= 2;
        }
        progress.inc(part.games);
        total = total.merge(part);
    }
    Ok(total)
}
