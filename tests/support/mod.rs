//! What the test files share.
#![allow(dead_code, reason = "each test file uses its own part")]

pub mod c;
#[cfg(unix)]
pub mod classroom;
pub mod expected;
pub mod forged;
pub mod play;
#[cfg(unix)]
pub mod stale;
#[cfg(unix)]
pub mod terminal;
#[cfg(unix)]
pub mod zips;

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::assert::{Assert, OutputAssertExt};
use cardmatch::{Flip, Game, Seat, Size, Strategy, View};
use proptest::prelude::{Just, Strategy as _, prop_oneof};
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use statrs::distribution::{ChiSquared, ContinuousCDF};

pub fn size(rows: i32, cols: i32) -> Size {
    Size::new(rows, cols).unwrap()
}

pub fn computer(strategy: Strategy, k: usize) -> Seat {
    Seat::Computer { strategy, k }
}

/// Plays a game of computers to its end, and returns the positions flipped.
pub fn play_out(game: &mut Game) -> Vec<(i32, i32)> {
    let mut flips = Vec::new();
    while !game.is_over() {
        assert!(flips.len() < 1_000_000, "the game does not end");
        let (card, flip) = game.step().unwrap();
        flips.push((card.row, card.col));
        if flip == Flip::Mismatch {
            game.conceal().unwrap();
        }
    }
    flips
}

/// A strategy of one's own: the partner if it is known, and otherwise any card.
pub fn guesser(view: &View) -> (i32, i32) {
    let guess = view.nth_face_down(view.random(view.face_down().len()).unwrap());
    view.partner().or(guess).unwrap()
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn project_text(path: &str) -> String {
    fs::read_to_string(in_project(path)).unwrap()
}

/// The output of a run that succeeds and writes nothing to stderr.
#[track_caller]
pub fn stdout_of(command: impl OutputAssertExt) -> String {
    let run = command.assert().success().stderr("");
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

/// That a run wrote nothing to stdout, and named this cause on stderr.
#[track_caller]
pub fn assert_only_complains(run: Assert, cause: &str) {
    let run = run.stdout("");
    let stderr = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(stderr.contains(cause), "{cause}: {stderr}");
}

/// The first code block in `language` of a Markdown page.
pub fn code_block(page: &str, language: &str) -> String {
    code_block_after(page, "", language)
}

pub fn code_block_after(page: &str, words: &str, language: &str) -> String {
    let text = project_text(page);
    let (_, text) = text.split_once(words).unwrap();
    let (_, rest) = text.split_once(&format!("```{language}\n")).unwrap();
    rest.split_once("```").unwrap().0.to_owned()
}

pub fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A chi-square test that all `outcomes` occur, and equally often.
#[track_caller]
pub fn assert_uniform<T>(counts: &HashMap<T, u32>, outcomes: usize) {
    assert_eq!(counts.len(), outcomes);
    let expected = f64::from(counts.values().sum::<u32>()) / outcomes as f64;
    let deviation = |&count| (f64::from(count) - expected).powi(2) / expected;
    let statistic = counts.values().map(deviation).sum();
    let p = ChiSquared::new(outcomes as f64 - 1.0)
        .unwrap()
        .sf(statistic);
    assert!(p > 0.001, "chi-square {statistic} over {outcomes} outcomes");
}

/// That `count` of `games` is within four standard errors of `share`.
#[track_caller]
pub fn assert_near_share(count: u64, games: u64, share: f64) {
    let std_error = (share * (1.0 - share) / games as f64).sqrt();
    let gap = count as f64 / games as f64 - share;
    assert!(
        gap.abs() <= 4.0 * std_error,
        "{count} of {games}, not {share}"
    );
}

pub fn any_computer() -> impl proptest::prelude::Strategy<Value = Seat> {
    let k = prop_oneof![4 => 0..8_usize, 1 => Just(usize::MAX)];
    (select(Strategy::ALL), k).prop_map(|(strategy, k)| computer(strategy, k))
}

pub fn any_seat() -> impl proptest::prelude::Strategy<Value = Seat> {
    prop_oneof![2 => any_computer(), 1 => Just(Seat::Human), 1 => Just(Seat::Custom { k: 2 })]
}
