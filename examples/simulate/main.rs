//! What is a memory of k cards worth? Simulates a computer alone, with the exact answer beside it,
//! or against an opponent.
//!
//! `cargo run --release --example simulate -- --help` lists the options.

mod job;
mod options;
mod plot;
mod table;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use cardmatch::Size;
use clap::Parser;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use job::Job;
use options::Options;
use table::Table;

type Failure = Box<dyn std::error::Error>;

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
    // All is checked before any game is played, so that a refusal comes at once.
    let jobs = Job::all(Size::new(options.rows, options.cols)?, options)?;
    if let Some(path) = &options.svg {
        check_writable(path).map_err(|error| unwritable(path, error))?;
    }

    // The bar draws on stderr, and only if that is a terminal.
    let style = ProgressStyle::with_template("{msg:20} {wide_bar} {percent:>3}%, {eta} left")?;
    let progress = ProgressBar::new(jobs.iter().map(|job| options.games * job.effort()).sum())
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    let print = |text: String| match progress.suspend(|| io::stdout().write_all(text.as_bytes())) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        written => written.map(|()| true),
    };

    let table = Table::new(options, &jobs);
    let mut has_reader = print(table.head())?;
    let mut rows = Vec::new();
    for job in jobs {
        if !has_reader && options.svg.is_none() {
            return Ok(());
        }
        progress.set_message(format!("{}, k = {}", job.strategy, job.k));
        let row = job.run(options, &progress)?;
        has_reader = print(table.line(&row))?;
        rows.push(row);
    }
    print(table.foot())?;
    if let Some(path) = &options.svg {
        fs::write(path, plot::svg(options, &rows)?).map_err(|error| unwritable(path, error))?;
    }
    Ok(())
}

/// Leaves no empty file behind, in case the run is interrupted.
fn check_writable(path: &Path) -> io::Result<()> {
    match File::create_new(path) {
        Ok(_) => fs::remove_file(path),
        Err(_) => File::options()
            .append(true)
            .create(true)
            .open(path)
            .map(drop),
    }
}

fn unwritable(path: &Path, error: io::Error) -> String {
    format!("could not write {}: {error}", path.display())
}
