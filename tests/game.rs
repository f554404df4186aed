//! The rules.

mod support;

use cardmatch::Strategy::{Basic, Greedy};
use cardmatch::{Board, Error, Flip, Game, Outcome, Phase, Seat};
use proptest::prelude::*;
use support::{any_computer, any_seat, computer, play_out, seeded, size};

/// One row on which columns 0 and 1 are a pair, 2 and 3, and so on.
fn in_pairs(pairs: i32, seats: &[Seat]) -> Game {
    let numbers: Vec<i32> = (1..=pairs).flat_map(|num| [num, num]).collect();
    let board = Board::from_numbers(size(1, 2 * pairs), &numbers).unwrap();
    Game::from_board(board, seats, 0).unwrap()
}

fn make_move(game: &mut Game, first: i32, second: i32) -> Flip {
    assert_eq!(game.flip(0, first), Ok(Flip::First));
    game.flip(0, second).unwrap()
}

fn pass(game: &mut Game) {
    let last = game.size().cols() - 1;
    assert_eq!(make_move(game, last, last - 2), Flip::Mismatch);
    game.conceal().unwrap();
}

fn scores(game: &Game) -> Vec<usize> {
    (0..game.seat_count())
        .map(|seat| game.score(seat).unwrap())
        .collect()
}

#[test]
fn a_card_does_not_match_itself() {
    let mut game = in_pairs(2, &[Seat::Human]);
    game.flip(0, 0).unwrap();
    assert_eq!(game.flip(0, 0), Err(Error::FaceUp { row: 0, col: 0 }));
    assert_eq!(
        (game.phase(), game.score(0), game.moves()),
        (Phase::Second, Ok(0), 0)
    );
}

#[test]
fn a_mismatch_shows_until_it_is_concealed_and_no_third_card_opens() {
    let mut game = in_pairs(2, &[Seat::Human; 2]);
    assert_eq!(game.conceal(), Err(Error::NoMismatch));
    assert_eq!(make_move(&mut game, 0, 2), Flip::Mismatch);
    assert_eq!(game.flip(0, 1), Err(Error::MismatchWaiting));
    let shown = |game: &Game| [0, 1, 2, 3].map(|col| game.card(0, col).unwrap().num);
    assert_eq!((shown(&game), game.turn()), ([1, 0, 2, 0], 0));
    game.conceal().unwrap();
    assert_eq!((shown(&game), game.turn(), game.moves()), ([0; 4], 1, 1));
}

#[test]
fn a_match_scores_keeps_the_turn_and_cannot_be_flipped_again() {
    let mut game = in_pairs(3, &[Seat::Human; 2]);
    pass(&mut game);
    assert_eq!(make_move(&mut game, 1, 0), Flip::Match);
    assert_eq!((scores(&game), game.turn()), (vec![0, 1], 1));
    assert_eq!(game.flip(0, 0), Err(Error::FaceUp { row: 0, col: 0 }));
    game.flip(0, 2).unwrap();
    assert_eq!(game.flip(0, 1), Err(Error::FaceUp { row: 0, col: 1 }));
    assert_eq!(
        (game.owner(0, 0), game.owner(0, 2)),
        (Ok(Some(1)), Ok(None))
    );
}

#[test]
fn only_a_score_above_all_others_wins() {
    for (wanted, outcome) in [
        (&[2, 2, 0][..], Outcome::Tie),
        (&[2, 0, 2], Outcome::Tie),
        (&[1, 1, 2], Outcome::Winner(2)),
        (&[0, 4], Outcome::Winner(1)),
        (&[4], Outcome::Winner(0)),
    ] {
        let mut game = in_pairs(4, &vec![Seat::Human; wanted.len()]);
        let mut next = 0;
        for &score in wanted {
            for _ in 0..score {
                assert_eq!(game.outcome(), None);
                make_move(&mut game, next, next + 1);
                next += 2;
            }
            if !game.is_over() {
                pass(&mut game);
            }
        }
        assert_eq!(
            (&scores(&game)[..], game.outcome()),
            (wanted, Some(outcome))
        );
    }
}

#[test]
fn everything_is_refused_after_the_end() {
    let mut game = in_pairs(1, &[Seat::Human]);
    make_move(&mut game, 0, 1);
    assert_eq!(game.flip(0, 0), Err(Error::GameOver));
    assert_eq!(game.step(), Err(Error::GameOver));
    assert_eq!(game.step_with(|_| unreachable!()), Err(Error::GameOver));
    assert_eq!(game.conceal(), Err(Error::GameOver));
}

#[test]
fn each_kind_of_seat_takes_its_own_call_alone() {
    let custom = || in_pairs(2, &[Seat::Custom { k: 1 }]);
    let automatic = || in_pairs(2, &[computer(Basic, 1)]);
    let human = || in_pairs(2, &[Seat::Human]);
    let seat = 0;
    assert_eq!(human().step(), Err(Error::HumansTurn { seat }));
    assert_eq!(
        human().step_with(|_| (0, 0)),
        Err(Error::HumansTurn { seat })
    );
    assert_eq!(automatic().flip(0, 0), Err(Error::ComputersTurn { seat }));
    assert_eq!(
        automatic().step_with(|_| (0, 0)),
        Err(Error::ComputersTurn { seat })
    );
    assert_eq!(custom().flip(0, 0), Err(Error::CustomTurn { seat }));
    assert_eq!(custom().step(), Err(Error::CustomTurn { seat }));
}

#[test]
fn there_are_1_to_64_seats_and_the_turn_goes_round() {
    for given in [0, 65] {
        let game = Game::new(size(2, 2), &vec![Seat::Human; given]);
        assert_eq!(game, Err(Error::SeatCount { given }));
    }
    let mut game = in_pairs(2, &[Seat::Human; 64]);
    for seat in (0..64).chain([0]) {
        assert_eq!(game.turn(), seat);
        pass(&mut game);
    }
    let (seat, seats) = (64, 64);
    assert_eq!(game.score(seat), Err(Error::NoSuchSeat { seat, seats }));
}

#[test]
fn a_given_board_starts_face_down() {
    let mut board = Board::from_seed(size(2, 2), 5).unwrap();
    board.set_revealed(1, 1, true).unwrap();
    assert_eq!(
        Game::from_board(board, &[Seat::Human], 5),
        Game::from_seed(size(2, 2), &[Seat::Human], 5)
    );
}

#[test]
fn a_fresh_game_replays_from_its_seed_on_the_board_of_that_seed() {
    let (size, seats) = (size(4, 5), [computer(Basic, 3), computer(Greedy, 5)]);
    let mut fresh = Game::new(size, &seats).unwrap();
    let mut replay = Game::from_seed(size, &seats, fresh.seed()).unwrap();
    assert_eq!(play_out(&mut fresh), play_out(&mut replay));
    for card in &Board::from_seed(size, fresh.seed()).unwrap() {
        assert_eq!(fresh.card(card.row, card.col).unwrap().num, card.num);
    }
    assert_ne!(fresh.seed(), Game::new(size, &seats).unwrap().seed());
}

#[derive(Clone, Debug)]
enum Call {
    Flip(i32, i32),
    StepWith(i32, i32),
    Step,
    Conceal,
}

fn call() -> impl Strategy<Value = Call> {
    let side = || prop_oneof![20 => 0..4, 1 => Just(-1), 1 => any::<i32>()];
    prop_oneof![
        (side(), side()).prop_map(|(row, col)| Call::Flip(row, col)),
        (side(), side()).prop_map(|(row, col)| Call::StepWith(row, col)),
        Just(Call::Step),
        Just(Call::Conceal),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn random_calls_keep_the_game_whole(
        rows in 1..4,
        seats in prop::collection::vec(any_seat(), 1..4),
        seed: u64,
        calls in prop::collection::vec(call(), 0..300),
    ) {
        let mut game = Game::from_seed(size(rows, 4), &seats, seed).unwrap();
        let (mut pairs_found, mut moves) = (0, 0);
        for call in calls {
            let before = game.clone();
            let result = match call {
                Call::Flip(row, col) => game.flip(row, col).map(Some),
                Call::StepWith(row, col) => game.step_with(|_| (row, col)).map(|step| Some(step.1)),
                Call::Step => game.step().map(|step| Some(step.1)),
                Call::Conceal => game.conceal().map(|()| None),
            };
            match result {
                Err(_) => prop_assert_eq!(&game, &before),
                Ok(Some(Flip::Match)) => (pairs_found, moves) = (pairs_found + 1, moves + 1),
                Ok(Some(Flip::Mismatch)) => moves += 1,
                Ok(_) => {}
            }
            prop_assert_eq!(scores(&game).iter().sum::<usize>(), pairs_found);
            prop_assert_eq!(game.moves(), moves);
            prop_assert_eq!(game.is_over(), pairs_found == game.size().pairs());

            let cards = (0..rows * 4).map(|place| game.card(place / 4, place % 4).unwrap());
            let showing = match game.phase() {
                Phase::First | Phase::Over => 0,
                Phase::Second => 1,
                Phase::Mismatch => 2,
            };
            prop_assert!(cards.clone().all(|card| (card.num == 0) == (card.revealed == 0)));
            prop_assert_eq!(cards.filter(|card| card.revealed == 1).count(), 2 * pairs_found + showing);
        }
    }

    #[test]
    fn every_computer_game_ends(
        rows in 1..7,
        seats in prop::collection::vec(any_computer(), 1..6),
        seed: u64,
    ) {
        let mut game = Game::from_seed(size(rows, 4), &seats, seed).unwrap();
        play_out(&mut game);
        prop_assert_eq!(scores(&game).iter().sum::<usize>(), game.size().pairs());
    }
}
