//! Saving, loading, cloning and comparing games. `tests/c/save.c` plays the fixtures to their ends.

mod support;

use std::fs;

use cardmatch::Strategy::{Basic, Expert, Greedy};
use cardmatch::{Board, Error, Game, Phase, Seat};
use proptest::prelude::*;
use support::forged::{play_on, plays_out_if_it_loads, with_checksum};
use support::{any_seat, code_block, computer, in_project, project_text, seeded, size};

fn fixture(name: &str) -> String {
    project_text(&format!("tests/saves/{name}.txt"))
}

fn fixtures() -> Vec<String> {
    let files = fs::read_dir(in_project("tests/saves")).unwrap();
    let mut texts: Vec<String> = files
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
        .collect();
    texts.sort();
    texts
}

/// Users keep saves, so these files never change.
#[test]
fn the_fixtures_are_the_saves_of_known_games() {
    let (human, custom) = (Seat::Human, Seat::Custom { k: 3 });
    let everyone = [
        human,
        computer(Basic, 2),
        custom,
        computer(Greedy, 9),
        computer(Expert, 6),
    ];
    let experts = [computer(Expert, 16), computer(Expert, 7)];
    let duel = [human, computer(Greedy, 5)];
    for (name, seats, seed, calls, phase) in [
        ("new", &everyone[..], 42, 0, Phase::First),
        ("first", &everyone, 42, 23, Phase::First),
        (
            "second",
            &[custom, computer(Basic, 4)],
            42,
            19,
            Phase::Second,
        ),
        ("mismatch", &duel, 42, 12, Phase::Mismatch),
        ("passing", &experts, 44, 22, Phase::Second),
        ("over", &duel, 42, 37, Phase::Over),
    ] {
        let (mut game, mut luck) = (Game::from_seed(size(4, 4), seats, seed).unwrap(), 1);
        (0..calls).for_each(|_| play_on(&mut game, &mut luck));
        assert_eq!((game.phase(), game.save()), (phase, Ok(fixture(name))));
        assert_eq!(Game::load(fixture(name)), Ok(game));
    }
}

#[test]
fn the_docs_show_a_real_save() {
    assert_eq!(
        code_block("docs/saves.md", "text").trim_end(),
        fixture("mismatch")
    );
}

#[test]
fn a_save_is_small_and_fit_for_mail() {
    let save = |rows, cols| {
        Game::from_seed(
            size(rows, cols),
            &[computer(Expert, usize::MAX); 2],
            u64::MAX,
        )
        .unwrap()
        .save()
    };
    assert!(save(4, 4).unwrap().len() < 1000);
    for line in save(40, 40).unwrap().split('\n') {
        assert!(line.len() <= 72 && line.bytes().all(|byte| matches!(byte, b' '..=b'~')));
    }
}

#[test]
fn what_editors_and_mail_do_is_forgiven() {
    let text = fixture("first");
    for changed in [
        format!("\u{feff}{text}\n"),
        format!("\n \t{text} \r\n\r\n"),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \r\r") + "\r\n",
        text.replace('\n', " \t\n  "),
        text.replace('\n', "\r\r\n\n"),
    ] {
        assert_eq!(Game::load(changed).unwrap(), Game::load(&text).unwrap());
    }
}

#[test]
fn each_prefix_and_each_changed_character_is_refused() {
    for text in fixtures().into_iter().map(String::into_bytes) {
        for at in 0..text.len() {
            let in_body = at > "cardmatch 1".len();
            let is_refused = |text: &[u8]| {
                Game::load(text).is_err_and(|error| !in_body || error == Error::DamagedSave)
            };
            assert!(is_refused(&text[..at]));
            let mut changed = text.clone();
            for byte in (0..=255).filter(|&byte| byte != text[at]) {
                changed[at] = byte;
                assert!(is_refused(&changed), "{byte} at {at}");
            }
        }
    }
}

#[test]
fn other_text_and_a_newer_save_are_told_apart() {
    for text in [
        "",
        "hello",
        "cardmatch is a game",
        "cardmatch 0",
        "cardmatch1",
        "\0",
    ] {
        assert_eq!(Game::load(text), Err(Error::NotASave));
    }
    assert_eq!(
        Game::load("cardmatch 2\n?"),
        Err(Error::NewerSave { version: 2 })
    );
}

fn forged(text: &str, from: &str, to: &str) -> Vec<u8> {
    assert!(text.contains(from), "{from}");
    let body = text.rsplit_once('\n').unwrap().0;
    with_checksum(body.replacen(from, to, 1).as_bytes())
}

#[test]
fn an_error_names_the_same_line_whatever_ends_the_lines() {
    let text = String::from_utf8(forged(&fixture("mismatch"), "moves 5", "moves x")).unwrap();
    for line_end in ["\n", "\r\n", "\r"] {
        let error = Game::load(text.replace('\n', line_end)).unwrap_err();
        assert!(
            matches!(error, Error::IllegalSave { line: 10, .. }),
            "{error}"
        );
    }
}

#[test]
fn a_forgery_is_refused_with_its_cause() {
    #[rustfmt::skip]
    let forgeries = [
        ("mismatch", "size 4 4", "size 3 5", "odd"),
        ("mismatch", "size 4 4", "size 4 6", "24"),
        ("mismatch", "seats 2", "seats 65", "65"),
        ("mismatch", "seats 2", "seats 1", "an owner is a seat that the game does not have"),
        ("mismatch", "seed 42", "seed 18446744073709551616", "line 4, a number is missing or too large"),
        ("mismatch", "seed 42", "sead 42", "a field is missing or out of place"),
        ("passing", "17480951318281049888 11900542322605863305 16192572871786485668\n8960992971327612656", "0 0 0 0", "are 0"),
        ("mismatch", "board 2 8", "board 2 2", "twice"),
        ("mismatch", "owners - -", "owners -", "one entry for each pair"),
        ("mismatch", "owners - - 0", "owners - - 1", "the score is not the number of pairs that \"owners\" gives this seat"),
        ("mismatch", "showing 2 12", "showing 2 14", "neither one card nor a mismatch"),
        ("mismatch", "showing 2 12", "showing 2 2", "neither one card nor a mismatch"),
        ("mismatch", "showing 2 12", "showing 2 12 4", "neither one card nor a mismatch"),
        ("mismatch", "showing 2 12", "showing 2 16", "a card is off the board"),
        ("mismatch", "showing 2 12", "showing 2 10", "a card is already matched"),
        ("mismatch", "moves 5", "moves 2", "too few moves"),
        ("mismatch", "moves 5", "moves 18446744073709551615", "too many moves"),
        ("mismatch", "turn 0", "turn 2", "line 11, the turn belongs to a seat that the game does not have"),
        ("mismatch", "turn 0", "turn 1", "after this many moves it would be another seat's turn"),
        ("mismatch", "seat greedy", "seat wizard", "the kind of seat is unknown"),
        ("mismatch", "k 5", "k 4", "more than k cards"),
        ("mismatch", "6:6", "6:7", "a remembered card has a different number on the board"),
        ("mismatch", "6:6", "10:3", "a card is already matched"),
        ("mismatch", "6:6", "3:2", "the memory lists a card twice"),
        ("mismatch", "guesses 0", "guesses 6", "\"guesses\" lists a remembered card, which this strategy never guesses"),
        ("mismatch", "guesses 0", "guesses 13", "\"guesses\" lists a card twice"),
        ("mismatch", "guesses 0", "guesses", "\"guesses\" leaves out a card that this seat could guess"),
        ("mismatch", "pairs 14", "pairs", "\"pairs\" must list one card of each pair in the memory, and no other"),
        ("mismatch", "pairs 14", "pairs 6", "\"pairs\" must list one card of each pair in the memory, and no other"),
        ("mismatch", "pairs 14", "pairs 14 2", "\"pairs\" must list one card of each pair in the memory, and no other"),
        ("mismatch", "pairs 14", "pairs 14 14 14 14 14", "more pairs than this seat can have seen"),
        ("mismatch", "passed 0", "passed 1", "must be 0, or 1 for an expert"),
        ("mismatch", "passed 0", "passed 0 seat", "more text after the last seat"),
        ("passing", "passed 1", "passed 0", "would not have flipped the card that is showing"),
        ("passing", "showing 13", "showing 14", "would not have flipped the card that is showing"),
    ];
    for (name, from, to, cause) in forgeries {
        let error = Game::load(forged(&fixture(name), from, to)).unwrap_err();
        assert!(error.to_string().contains(cause), "{to}: {error}");
    }
}

/// A 1 x 12 game in which seat 0 remembers four pairs, and seat 1 is a person.
fn with_four_pairs(
    showing: &str,
    moves: u32,
    seat: &str,
    memory: &str,
    guesses: &str,
) -> Result<Game, Error> {
    let text = format!(
        "cardmatch 1 size 1 12 seats 2 seed 1 picks 1 2 3 4 board 1 1 2 2 3 3 4 4 5 5 6 6 \
         owners - - - - - - showing {showing} moves {moves} turn 0 \
         seat {seat} score 0 k 12 memory 0:1 1:1 2:2 3:2 4:3 5:3 6:4 7:4 {memory} \
         guesses {guesses} pairs 0 2 4 6 passed 0 seat human score 0"
    );
    Game::load(with_checksum(text.as_bytes()))
}

#[test]
fn a_seat_that_has_just_missed_cannot_have_more_than_two_pairs() {
    let error = with_four_pairs("8 10", 1, "greedy", "8:5 10:6", "9 11").unwrap_err();
    assert!(error.to_string().contains("more pairs than"), "{error}");
    // One mismatch of each seat later, it can.
    assert!(with_four_pairs("", 2, "greedy", "8:5 10:6", "9 11").is_ok());
}

#[test]
fn one_mismatch_explains_two_pairs_but_not_three() {
    let load = |memory: &str, guesses: &str, pairs: &str| {
        let text = format!(
            "cardmatch 1 size 1 10 seats 1 seed 1 picks 1 2 3 4 board 1 1 2 2 3 3 4 4 5 5 \
             owners - - - - - showing moves 9 turn 0 seat greedy score 0 k 10 \
             memory 0:1 1:1 2:2 3:2 {memory} guesses {guesses} 6 7 8 9 pairs 0 2 {pairs} passed 0"
        );
        Game::load(with_checksum(text.as_bytes()))
    };
    assert!(load("", "4 5", "").is_ok());
    let error = load("4:3 5:3", "", "4").unwrap_err();
    assert!(error.to_string().contains("more pairs than"), "{error}");
}

#[test]
fn a_seat_that_remembers_a_pair_must_have_started_with_the_newest() {
    for seat in ["greedy", "expert"] {
        let starting_with = |card| with_four_pairs(card, 2, seat, "8:5", "9 10 11");
        assert!(starting_with("6").is_ok());
        for card in ["10", "8", "7", "4"] {
            let error = starting_with(card).unwrap_err();
            assert!(
                error.to_string().contains("would not have flipped"),
                "{error}"
            );
        }
    }
}

#[test]
fn a_refusal_takes_memory_in_proportion_to_the_text() {
    let mut many = Game::from_seed(size(40, 40), &[Seat::Custom { k: 1600 }; 64], 1).unwrap();
    let board = Board::from_seed(size(40, 40), 1).unwrap();
    let mut cards: Vec<_> = board.iter().collect();
    cards.sort_by_key(|card| card.num);
    for card in cards {
        many.step_with(|_| (card.row, card.col)).unwrap();
    }
    for text in [
        forged(&fixture("new"), "size 4 4", "size 8192 16384"),
        // Each of these seats is a few words, and would take a whole board's room.
        with_checksum((many.save().unwrap().replace("checksum", "seat")).as_bytes()),
    ] {
        let used = allocation_counter::measure(|| assert!(Game::load(&text).is_err()));
        assert!(used.bytes_max < 20 * text.len() as u64, "{used:?}");
    }
}

#[test]
fn equal_games_are_those_that_go_on_alike() {
    let after = |other: Seat, cols: [i32; 4]| {
        let board = Board::from_numbers(size(1, 8), &[1, 1, 2, 2, 3, 3, 4, 4]).unwrap();
        let mut game = Game::from_board(board, &[Seat::Human, other], 0).unwrap();
        cols.into_iter()
            .for_each(|col| _ = game.flip(0, col).unwrap());
        game
    };
    let (person, watcher) = (Seat::Human, computer(Basic, 2));
    assert_eq!(after(person, [0, 1, 2, 3]), after(person, [3, 2, 1, 0]));
    assert_eq!(after(person, [0, 1, 2, 4]), after(person, [1, 0, 4, 2]));
    assert_ne!(after(person, [0, 1, 2, 4]), after(person, [0, 1, 2, 5]));
    assert_ne!(after(watcher, [0, 1, 2, 4]), after(watcher, [0, 1, 4, 2]));

    let passing = fixture("passing");
    for (from, to) in [
        ("seed 44", "seed 45"),
        ("picks 1", "picks "),
        ("moves 8", "moves 10"),
        ("k 16", "k 17"),
        ("2:3 0:1", "0:1 2:3"),
        ("guesses 11 1", "guesses 1 11"),
        ("passed 0", "passed 1"),
    ] {
        assert_ne!(
            Game::load(forged(&passing, from, to)).unwrap(),
            Game::load(&passing).unwrap()
        );
    }
}

fn any_seats() -> impl Strategy<Value = Vec<Seat>> {
    prop_oneof![
        prop::collection::vec(any_seat(), 1..6),
        (0..12_usize, any_seat()).prop_map(|(k, other)| vec![computer(Expert, k), other]),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_game_kept_before_every_call_goes_on_as_the_original(rows in 1..6, seats in any_seats(), seed: u64) {
        let mut game = Game::from_seed(size(rows, 4), &seats, seed).unwrap();
        let (mut kept, mut lucks) = (game.clone(), [seed; 2]);
        while !game.is_over() {
            kept = Game::load(kept.save().unwrap()).unwrap().try_clone().unwrap();
            prop_assert_eq!(&kept, &game);
            play_on(&mut game, &mut lucks[0]);
            play_on(&mut kept, &mut lucks[1]);
            prop_assert_eq!((kept.to_string(), kept.turn()), (game.to_string(), game.turn()));
        }
        prop_assert_eq!(Game::load(kept.save().unwrap()), Ok(game));
    }

    #[test]
    fn whatever_loads_behind_a_mended_checksum_plays_to_its_end(
        seats in any_seats(),
        seed: u64,
        calls in 0..40,
        forgeries in prop::collection::vec(any::<(prop::sample::Index, prop::sample::Index)>(), 60),
    ) {
        let (mut game, mut luck) = (Game::from_seed(size(3, 4), &seats, seed).unwrap(), seed);
        for _ in 0..calls {
            if !game.is_over() {
                play_on(&mut game, &mut luck);
            }
        }
        let text = game.save().unwrap();
        let words: Vec<&str> = text.rsplit_once('\n').unwrap().0.split_whitespace().collect();
        let loads = |words: &[&str]| plays_out_if_it_loads(&with_checksum(words.join(" ").as_bytes()));
        prop_assert!(loads(&words));
        for (one, other) in forgeries {
            let (one, other) = (one.index(words.len()), other.index(words.len()));
            let [mut swapped, mut replaced, mut longer, mut shorter] = [(); 4].map(|()| words.clone());
            swapped.swap(one, other);
            replaced[one] = words[other];
            longer.insert(one, words[other]);
            shorter.remove(one);
            [swapped, replaced, longer, shorter].iter().for_each(|words| _ = loads(words));
        }
    }
}
