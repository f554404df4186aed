//! The command line.

use std::path::PathBuf;
use std::str::FromStr;

use cardmatch::Strategy;
use clap::Parser;

/// How many moves a computer needs alone, or how it does against another, for each size of its memory.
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
    /// basic, greedy or expert [default: basic and greedy]
    #[arg(long)]
    strategy: Option<Strategy>,
    /// Play against this computer, as in greedy or basic:3; without :K it has the same k
    #[arg(long, value_name = "STRATEGY[:K]")]
    pub versus: Option<Opponent>,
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
    /// Also plot the results against k in this file
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
}

impl Options {
    pub fn strategies(&self) -> Vec<Strategy> {
        self.strategy
            .map_or(vec![Strategy::Basic, Strategy::Greedy], |one| vec![one])
    }

    pub fn title(&self) -> String {
        let subject = match self.versus {
            None => "Moves to clear".to_owned(),
            Some(Opponent { strategy, k: None }) => {
                format!("Against {strategy} with the same k, on")
            }
            Some(Opponent {
                strategy,
                k: Some(k),
            }) => format!("Against {strategy} with k = {k}, on"),
        };
        let Self {
            rows,
            cols,
            games,
            seed,
            ..
        } = *self;
        let plural = if games == 1 { "" } else { "s" };
        format!("{subject} a {rows} x {cols} board ({games} game{plural} each, seed {seed})")
    }
}

#[derive(Clone, Copy)]
pub struct Opponent {
    pub strategy: Strategy,
    pub k: Option<u32>,
}

impl FromStr for Opponent {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, k) = text
            .split_once(':')
            .map_or((text, None), |(name, k)| (name, Some(k)));
        let not_a_k = |k| format!("'{k}' is not a number from 0 to {}", u32::MAX);
        Ok(Self {
            strategy: name
                .parse::<Strategy>()
                .map_err(|error| error.to_string())?,
            k: k.map(|k| k.trim().parse().map_err(|_| not_a_k(k)))
                .transpose()?,
        })
    }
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
