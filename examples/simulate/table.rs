//! The results as text, a line at a time.

use cardmatch::Strategy;

use crate::Options;
use crate::job::{Job, Row};

const ALONE: &[&str] = &["mean", "std_dev", "std_error", "min", "max", "exact"];
const VERSUS: &[&str] = &[
    "versus",
    "versus_k",
    "wins",
    "ties",
    "losses",
    "mean_lead",
    "std_error",
];

pub struct Table<'a> {
    options: &'a Options,
    /// The columns after the strategy and k.
    headings: &'static [&'static str],
    k_width: usize,
    /// Chosen before any result is known.
    number_width: usize,
}

impl<'a> Table<'a> {
    pub fn new(options: &'a Options, jobs: &[Job]) -> Self {
        let digits =
            |of: fn(&Job) -> u64| jobs.iter().map(of).fold(1, u64::max).ilog10() as usize + 1;
        let (headings, number_width) = match options.versus {
            None => (ALONE, digits(|job| 10 * job.effort()) + ".000".len()),
            Some(_) => (
                VERSUS,
                digits(|job| job.opponent.map_or(0, |(_, k)| k.into())).max(7),
            ),
        };
        let k_width = digits(|job| job.k.into());
        Self {
            options,
            headings,
            k_width,
            number_width,
        }
    }

    pub fn head(&self) -> String {
        if self.options.csv {
            return format!(
                "rows,cols,strategy,k,games,seed,{}\n",
                self.headings.join(",")
            );
        }
        let headings = self.aligned("strategy", "k", self.headings);
        format!("{}\n\n{headings}", self.options.title())
    }

    pub fn line(&self, row: &Row) -> String {
        let Options {
            rows,
            cols,
            games,
            seed,
            csv,
            ..
        } = *self.options;
        let (Job { strategy, k, .. }, cells) = (&row.job, cells(row, csv));
        if csv {
            return format!(
                "{rows},{cols},{strategy},{k},{games},{seed},{}\n",
                cells.join(",")
            );
        }
        self.aligned(&strategy.to_string(), &k.to_string(), &cells)
    }

    pub fn foot(&self) -> String {
        let has_gaps =
            self.headings == ALONE && self.options.strategies().contains(&Strategy::Basic);
        match has_gaps && !self.options.csv {
            true => "\nNo recurrence gives exact values for basic.\n".to_owned(),
            false => String::new(),
        }
    }

    fn aligned(&self, strategy: &str, k: &str, cells: &[impl AsRef<str>]) -> String {
        let mut line = format!("{strategy:8}  {k:>0$}", self.k_width);
        for (cell, heading) in cells.iter().map(AsRef::as_ref).zip(self.headings) {
            let width = self.number_width.max(heading.len());
            line += &format!("  {:>width$}", if cell.is_empty() { "-" } else { cell });
        }
        line + "\n"
    }
}

fn cells(row: &Row, csv: bool) -> Vec<String> {
    let decimal = |value: f64| format!("{value:.*}", if csv { 6 } else { 3 });
    let Some((opponent, k)) = row.job.opponent else {
        let moves = row.moves;
        let mut cells = [moves.mean(), moves.std_dev(), moves.std_error()]
            .map(decimal)
            .to_vec();
        cells.extend([moves.min, moves.max].map(|moves| moves.to_string()));
        cells.push(row.exact.map(decimal).unwrap_or_default());
        return cells;
    };
    let mut cells = vec![opponent.to_string(), k.to_string()];
    cells.extend(row.outcomes().map(|games| match csv {
        true => games.to_string(),
        false => format!("{:.1}%", row.percent(games)),
    }));
    cells.extend(row.lead().map(decimal));
    cells
}
