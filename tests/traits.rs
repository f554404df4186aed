//! How the public types print, parse and cross threads.

mod support;

use std::panic::{RefUnwindSafe, UnwindSafe};

use cardmatch::{Contest, Error, Game, Memory, Outcome, Player, Seat, Simulation, Strategy, View};
use support::size;

/// Programs may rely on these, which a new private field could take away unnoticed.
const _: () = {
    const fn shared<T: Clone + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    const fn plain<T: Copy + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    shared::<(Game, Memory<u8>)>();
    plain::<(Simulation, Seat, View, Error)>();
};

#[test]
fn every_strategy_reads_back_from_its_name() {
    for &strategy in Strategy::ALL {
        assert_eq!(strategy.to_string().to_uppercase().parse(), Ok(strategy));
        let refusal = "best".parse::<Strategy>().unwrap_err().to_string();
        assert!(refusal.contains(&strategy.to_string()));
    }
}

#[test]
fn a_game_prints_no_hidden_number() {
    let [one, other] =
        [1, 2].map(|seed| Game::from_seed(size(4, 5), &[Seat::Human], seed).unwrap());
    assert_eq!(one.to_string(), [" #  #  #  #  #"; 4].join("\n"));
    assert_eq!(format!("{one:?}"), format!("{other:?}"));
    assert!(format!("{one:?}").len() < 120);
}

#[test]
fn a_contest_prints_its_settings() {
    let players = [Player::computer(Strategy::Greedy, 7)];
    let text = format!("{:?}", Contest::new(size(4, 5), &players, 42).shuffled());
    for setting in ["Greedy", "seed: 42", "Shuffled"] {
        assert!(text.contains(setting), "{text}");
    }
}

#[test]
fn whatever_prints_as_one_line_obeys_a_width_and_only_a_name_is_cut() {
    let card = cardmatch::Figure::default();
    let values: [(&dyn std::fmt::Display, &str); 6] = [
        (&Outcome::Winner(1), "seat 1 wins"),
        (&Outcome::Tie, "a tie"),
        (&size(3, 4), "3 x 4"),
        (&card, "(0, 0) = 0 (0)"),
        (&Strategy::Basic, "basic"),
        (&Error::GameOver, "the game is over"),
    ];
    for (value, text) in values {
        assert_eq!(
            format!("{value}|{value:20}|{value:*>20}|{value:é^20}|{value:2}"),
            format!("{text}|{text:20}|{text:*>20}|{text:é^20}|{text:2}")
        );
        let kept = if text == "basic" { "bas" } else { text };
        assert_eq!(
            format!("{value:.3}|{value:8.3}"),
            format!("{kept}|{kept:8}")
        );
    }
}
