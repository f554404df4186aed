//! The command line.

use std::path::PathBuf;
use std::str::FromStr;

use cardmatch::Strategy;
use clap::Parser;

pub const STRATEGIES: [Strategy; 2] = [Strategy::Basic, Strategy::Greedy];

/// How many moves a computer needs to clear a board alone, for each size of its memory.
#[derive(Parser)]
#[command(
    name = "simulate",
    allow_negative_numbers = true,
    args_override_self = true
)]
pub struct Options {
    /// Rows of the board
    #[arg(long, default_value_t = 4)]
    pub rows: i32,
    /// Columns of the board
    #[arg(long, default_value_t = 4)]
    pub cols: i32,
    /// Cards remembered: a number, a range or a list, as in 5, 0-9 or 0-4,8,16
    #[arg(long, value_name = "K", default_value = "0-9")]
    pub memory: MemorySizes,
    /// basic or greedy [default: both]
    #[arg(long, value_parser = strategy_named)]
    strategy: Option<Strategy>,
    /// Games for each strategy and k
    #[arg(long, default_value_t = 10_000)]
    pub games: u64,
    /// Fixes the deals and the computer's picks
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// Threads to play on, 0 for one for each core; the results are the same
    #[arg(long, default_value_t = 0)]
    pub threads: usize,
    /// Print CSV instead of a table
    #[arg(long)]
    pub csv: bool,
    /// Also plot moves against k in this file
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
}

impl Options {
    pub fn strategies(&self) -> Vec<Strategy> {
        self.strategy.map_or(STRATEGIES.into(), |one| vec![one])
    }

    pub fn title(&self) -> String {
        format!(
            "Moves to clear a {} x {} board ({} game{} each, seed {})",
            self.rows,
            self.cols,
            self.games,
            if self.games == 1 { "" } else { "s" },
            self.seed
        )
    }
}

fn strategy_named(name: &str) -> Result<Strategy, &'static str> {
    let is_named = |strategy: &Strategy| strategy.to_string().eq_ignore_ascii_case(name);
    let found = STRATEGIES.into_iter().find(is_named);
    found.ok_or("the strategies are basic and greedy")
}

/// The values of k, in the order given.
#[derive(Clone)]
pub struct MemorySizes(pub Vec<u32>);

impl FromStr for MemorySizes {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        const MOST_VALUES: usize = 100_000;
        let mut sizes = Vec::new();
        for item in list.split(',').map(str::trim) {
            let (low, high) = item.split_once('-').unwrap_or((item, item));
            let (Ok(low), Ok(high)) = (low.trim().parse::<u32>(), high.trim().parse()) else {
                return Err(format!(
                    "'{item}' is neither a number from 0 to {} nor a range such as 0-9",
                    u32::MAX
                ));
            };
            if low > high {
                return Err(format!("'{item}' runs backwards: write {high}-{low}"));
            }
            sizes.extend((low..=high).take(MOST_VALUES + 1));
            if sizes.len() > MOST_VALUES {
                return Err(format!("that is more than {MOST_VALUES} values"));
            }
        }
        Ok(Self(sizes))
    }
}
