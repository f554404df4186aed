//! Simulation and exact answers, against mathematics and each other.

mod support;

use std::f64::consts::LN_2;

use cardmatch::Strategy::{Basic, Greedy};
use cardmatch::{Error, Game, Simulation, Summary, expected_moves};
use support::{computer, expected, play_out, size};

fn exact(pairs: i32, k: usize) -> f64 {
    expected_moves(size(2, pairs), Greedy, k).unwrap()
}

#[test]
fn simulated_means_are_within_four_standard_errors_of_the_exact_ones() {
    for (strategy, rows) in [(Basic, expected::BASIC), (Greedy, expected::GREEDY)] {
        for &(pairs, k, moves) in rows {
            let simulation = Simulation::new(size(2, pairs), strategy, k, 1).threads(0);
            let summary = simulation.run(0..(100_000.0 / moves) as u64).unwrap();
            let gap = (summary.mean() - moves).abs();
            assert!(
                gap < 4.0 * summary.std_error(),
                "{simulation:?} is off by {gap}"
            );
        }
    }
}

#[test]
fn exact_values_equal_the_known_ones() {
    for &(pairs, k, moves) in expected::GREEDY {
        assert!(
            (exact(pairs, k) - moves).abs() < 1e-6,
            "{pairs} pairs, k = {k}"
        );
    }
    for k in [0, 1, 2, usize::MAX] {
        assert_eq!(exact(1, k), 1.0);
    }
}

#[test]
fn no_memory_takes_pairs_squared_moves() {
    for pairs in [1, 7, 1000, 500_000] {
        assert!((exact(pairs, 0) / f64::from(pairs).powi(2) - 1.0).abs() < 1e-12);
    }
}

/// Velleman and Warrington, "What to Expect in a Game of Memory", American Mathematical Monthly
/// 120(9), 2013.
#[test]
fn ample_memory_approaches_optimal_play() {
    let optimal = (3.0 - 2.0 * LN_2) * 1000.0 + 7.0 / 8.0 - 2.0 * LN_2;
    assert!((exact(1000, 1001) - optimal).abs() < 1e-3);
    assert_eq!(exact(1000, usize::MAX), exact(1000, 1001));
}

#[test]
fn game_0_is_the_real_game_of_the_seed() {
    for seed in 0..200 {
        let (strategy, k) = ([Basic, Greedy][seed as usize % 2], seed as usize % 11);
        let mut game = Game::from_seed(size(4, 5), &[computer(strategy, k)], seed).unwrap();
        play_out(&mut game);
        let summary = Simulation::new(size(4, 5), strategy, k, seed).run(0..1);
        assert_eq!(summary.unwrap().max, game.moves());
    }
}

#[test]
fn the_statistics_are_those_of_the_single_games() {
    use statrs::statistics::Statistics;

    let simulation = Simulation::new(size(4, 4), Basic, 2, 3);
    let single = |number| simulation.run(number..number + 1).unwrap();
    let moves: Vec<f64> = (0..100).map(|number| single(number).mean()).collect();
    let (moves, summary) = (&moves, simulation.run(0..100).unwrap());
    assert!((summary.mean() - moves.mean()).abs() < 1e-9);
    assert!((summary.std_dev() - moves.std_dev()).abs() < 1e-9);
    assert!((summary.std_error() - moves.std_dev() / 10.0).abs() < 1e-9);
    assert_eq!(summary.min as f64, Statistics::min(moves));
    assert_eq!(summary.max as f64, Statistics::max(moves));
    assert_eq!((single(0).std_dev(), single(0).std_error()), (0.0, 0.0));
}

#[test]
fn a_small_spread_of_long_games_is_not_rounded_away() {
    let game = |moves: u64| Summary {
        games: 1,
        min: moves,
        max: moves,
        sum: moves.into(),
        sum_of_squares: u128::from(moves).pow(2),
    };
    let long = 10_u64.pow(11);
    assert_eq!(
        game(long)
            .merge(game(long + 1))
            .merge(game(long + 2))
            .std_dev(),
        1.0
    );
}

#[test]
fn no_work_and_too_much_work_are_refused() {
    let small = Simulation::new(size(4, 4), Greedy, 3, 1);
    assert_eq!(small.run(5..5), Err(Error::NoGames));
    assert_eq!(small.check(1_000_000_000), Ok(()));
    assert!(matches!(
        small.run(0..u64::MAX),
        Err(Error::TooManyMoves { .. })
    ));

    let large = size(1000, 1000);
    let error = Simulation::new(large, Greedy, 0, 1).run(0..1).unwrap_err();
    assert!(
        error.to_string().contains(
            "about 250001000000 moves, so 1 of them would pass the limit of 100000000000 "
        )
    );
    let states = 250_000_000_000;
    assert_eq!(
        expected_moves(large, Greedy, usize::MAX),
        Err(Error::TooManyStates { states })
    );
}
