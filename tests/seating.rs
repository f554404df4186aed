//! Shuffled seats. `contest.rs` replays such contests, and `seeds.rs` pins the orders.

mod support;

use std::collections::HashMap;

use cardmatch::Strategy::{Basic, Greedy};
use cardmatch::{Board, Contest, Error, Game, Player, View, nth_seed};
use support::{assert_uniform, computer, size};

fn order(seed: u64, game: u64, count: usize) -> Vec<usize> {
    Contest::shuffled_seats(seed, game, count)
        .unwrap()
        .collect()
}

#[test]
fn equal_players_come_out_level_wherever_they_stand() {
    for count in 3..=5 {
        for weak in 0..count {
            let mut players = vec![Player::computer(Greedy, 7); count];
            players[weak] = Player::computer(Basic, 0);
            // The gap between the best and the worst of the equals, in standard errors.
            let gap = |contest: Contest| {
                let mut equals = contest.run(0..3000).unwrap().players;
                equals.remove(weak);
                equals.sort_by_key(|standing| standing.wins);
                let (least, most) = (equals[0].wins, equals[count - 2].wins);
                (most - least) as f64 / ((most + least) as f64).sqrt()
            };
            let contest = Contest::new(size(6, 6), &players, 1);
            assert!(gap(contest) < 4.0, "{count} players, {weak}");
        }
    }
}

#[test]
fn a_larger_memory_ranks_higher_even_beside_a_weak_player() {
    let players = [(Basic, 2), (Greedy, 12), (Greedy, 13), (Greedy, 14)];
    let players = players.map(|(strategy, k)| Player::computer(strategy, k));
    let contest = Contest::new(size(6, 6), &players, 1);
    let standings = contest.run(0..4000).unwrap();
    assert!(standings.players.is_sorted_by_key(|standing| standing.wins));
    assert_eq!(contest.shuffled().run(0..4000).unwrap(), standings);
}

#[test]
fn every_order_is_equally_likely_over_games_and_over_seeds() {
    let (mut by_game, mut by_seed) = (HashMap::new(), HashMap::new());
    for index in 0..12_000 {
        *by_game.entry(order(1, index, 5)).or_insert(0) += 1;
        *by_seed.entry(order(index, 0, 5)).or_insert(0) += 1;
    }
    assert_uniform(&by_game, 120);
    assert_uniform(&by_seed, 120);
}

#[test]
fn the_order_is_independent_of_the_deal_and_of_the_picks() {
    let mut counts = HashMap::new();
    for number in 0..15_000 {
        let seed = nth_seed(1, number);
        let board = Board::from_seed(size(2, 2), seed).unwrap();
        let mut game = Game::from_seed(size(2, 2), &[computer(Basic, 0); 3], seed).unwrap();
        let (card, _) = game.step().unwrap();
        let all = (order(1, number, 3), board.to_string(), card.row, card.col);
        *counts.entry(all).or_insert(0) += 1;
    }
    assert_uniform(&counts, 6 * 6 * 4);
}

#[test]
fn an_illegal_pick_names_the_player_and_not_its_seat() {
    let off_board = |_: &View| (9, 9);
    for culprit in 0..4 {
        let mut players = [Player::computer(Basic, 0); 4];
        players[culprit] = Player::custom(0, &off_board);
        let run = Contest::new(size(6, 6), &players, 1).run(3..9);
        assert!(
            matches!(run, Err(Error::IllegalPick { game: 3, player, .. }) if player == culprit)
        );
    }
}

#[test]
fn a_count_that_no_game_can_have_is_refused() {
    for given in [0, 65, usize::MAX] {
        let refusal = Contest::shuffled_seats(1, 0, given).err();
        assert_eq!(refusal, Some(Error::SeatCount { given }));
    }
}
