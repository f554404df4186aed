//! The results as text.

use std::iter;

use crate::{Options, Row};

const HEADINGS: [&str; 8] = [
    "strategy",
    "k",
    "mean",
    "std_dev",
    "std_error",
    "min",
    "max",
    "exact",
];

fn cells(row: &Row, decimals: usize) -> [String; 8] {
    let decimal = |value: f64| format!("{value:.decimals$}");
    [
        row.strategy.to_string(),
        row.k.to_string(),
        decimal(row.summary.mean()),
        decimal(row.summary.std_dev()),
        decimal(row.summary.std_error()),
        row.summary.min.to_string(),
        row.summary.max.to_string(),
        row.exact.map(decimal).unwrap_or_default(),
    ]
}

pub fn csv(options: &Options, rows: &[Row]) -> String {
    let board = format!("{},{}", options.rows, options.cols);
    let run = format!("{},{}", options.games, options.seed);
    let mut text = format!(
        "rows,cols,strategy,k,games,seed,{}\n",
        HEADINGS[2..].join(",")
    );
    for row in rows {
        let [strategy, k, results @ ..] = cells(row, 6);
        text += &format!("{board},{strategy},{k},{run},{}\n", results.join(","));
    }
    text
}

pub fn aligned(options: &Options, rows: &[Row]) -> String {
    let lines: Vec<[String; 8]> = iter::once(HEADINGS.map(String::from))
        .chain(rows.iter().map(|row| cells(row, 3)))
        .collect();
    let widths: [usize; 8] =
        std::array::from_fn(|col| lines.iter().map(|line| line[col].len()).fold(0, usize::max));
    let mut text = format!("{}\n\n", options.title());
    for [strategy, numbers @ ..] in &lines {
        text += &format!("{strategy:<0$}", widths[0]);
        for (number, width) in numbers.iter().zip(&widths[1..]) {
            text += &format!("  {:>width$}", if number.is_empty() { "-" } else { number });
        }
        text += "\n";
    }
    if rows
        .iter()
        .any(|row| row.strategy == cardmatch::Strategy::Basic)
    {
        text += "\nNo recurrence gives exact values for basic.\n";
    }
    text
}
