//! The players that beat Expert on 6 x 6. `docs/game.md` has the command that prints its figures.

mod support;

use std::collections::HashMap;

use cardmatch::{Contest, Error, Player, Strategy, View};
use support::{assert_near_share, size};

const PAIRS: usize = 18;

fn games() -> u64 {
    std::env::var("CARDMATCH_TEST_GAMES").map_or(2000, |games| games.parse().unwrap())
}

/// How many new cards are best, by pairs left and cards remembered: the recurrence of `docs/game.md`.
fn plan(k: usize) -> HashMap<(usize, usize), usize> {
    let (mut leads, mut plan) = ([[0.0_f64; PAIRS + 3]; PAIRS + 1], HashMap::new());
    for n in 1..=PAIRS {
        for h in (0..=k.min(n)).rev() {
            let u = (2 * n - h) as f64;
            let lead = |new_cards: usize| {
                let m = (h + new_cards).min(k);
                let (known, s) = (h as f64 / u, m.saturating_sub(2));
                let luck = (new_cards - 1) as f64 * (1.0 - known) / (u - 1.0).max(1.0);
                let miss = 1.0 - known - luck * (1 + s) as f64;
                let w = known * (1.0 + leads[n - 1][h.max(1) - 1]) + luck * (1.0 + leads[n - 1][h])
                    - luck * s as f64 * (1.0 + leads[n - 1][s]);
                if m == h {
                    w / (1.0 + miss)
                } else {
                    w - miss * leads[n][m]
                }
            };
            let mut best = (2, lead(2));
            for (new_cards, needs, lead) in [(1, 1, lead(1)), (0, 2, 0.0)] {
                if h >= needs && lead > best.1 + 1e-9 {
                    best = (new_cards, lead);
                }
            }
            plan.insert((n, h), best.0);
            leads[n][h] = best.1;
        }
    }
    plan
}

/// Takes a pair among the `known` cards if it can, and otherwise flips this many new ones.
fn choose(view: &View, known: &[((i32, i32), i32)], new_cards: usize) -> (i32, i32) {
    let partner = |at, num| known.iter().find(|other| other.1 == num && other.0 != at);
    let new_card = || {
        let is_new = |at: &_| known.iter().all(|card| card.0 != *at);
        let new: Vec<(i32, i32)> = view.face_down().filter(is_new).collect();
        view.random(new.len()).map(|index| new[index])
    };
    let (found, wants_new, back) = match view.first() {
        Some(first) => (
            partner((first.row, first.col), first.num),
            new_cards == 2,
            0,
        ),
        None => (
            known.iter().find_map(|card| partner(card.0, card.1)),
            new_cards > 0,
            1,
        ),
    };
    let otherwise = || {
        if wants_new {
            new_card()
        } else {
            known.iter().nth_back(back).map(|card| card.0)
        }
    };
    found.map(|card| card.0).or_else(otherwise).unwrap()
}

fn remembered(view: &View) -> Vec<((i32, i32), i32)> {
    view.remembered()
        .map(|card| ((card.row, card.col), card.num))
        .collect()
}

/// Expert's plan, without Expert's rule of passing only once in a position.
fn passes_back(k: usize) -> impl Fn(&View) -> (i32, i32) + Clone + Sync {
    let plan = std::sync::Arc::new(plan(k));
    move |view| {
        let known = remembered(view);
        let position = (view.face_down().len().div_ceil(2), known.len());
        choose(view, &known, plan.get(&position).copied().unwrap_or(2))
    }
}

#[track_caller]
fn assert_against_expert(name: &str, player: Player, k: usize, [wins, losses]: [f64; 2]) {
    let players = [player, Player::computer(Strategy::Expert, k)];
    let standings = Contest::new(size(6, 6), &players, 1)
        .threads(0)
        .run(0..games());
    let own = standings.unwrap().players[0];
    let [won, lost] = [own.wins, own.losses].map(|count| 100.0 * count as f64 / games() as f64);
    println!("{name} against Expert with k = {k}: wins {won:.1}%, loses {lost:.1}%");
    assert_near_share(own.wins, games(), wins);
    assert_near_share(own.losses, games(), losses);
}

#[test]
fn a_player_who_passes_back_beats_it() {
    for (k, shares) in [(7, [0.489, 0.399]), (36, [0.582, 0.337])] {
        assert_against_expert(
            "passing back",
            Player::custom(k, &passes_back(k)),
            k,
            shares,
        );
    }
}

#[test]
fn two_players_who_pass_back_seldom_finish() {
    for (k, share) in [(7, 0.823), (36, 0.982)] {
        let (pick, games) = (passes_back(k), games() / 50);
        let players = [Player::custom(k, &pick); 2];
        let contest = Contest::new(size(6, 6), &players, 1);
        let stalls =
            |&game: &u64| matches!(contest.run(game..game + 1), Err(Error::Stalled { .. }));
        let stalled = (0..games).filter(stalls).count() as u64;
        println!("two who pass back with k = {k}: {stalled} of {games} games stall");
        assert_near_share(stalled, games, share);
    }
}

#[test]
fn notes_of_its_own_let_a_player_with_a_small_k_beat_it() {
    let mut notes = Vec::new();
    let keeps_notes = move |view: &View| {
        let first = view.first().map(|card| ((card.row, card.col), card.num));
        notes.retain(|&(at, _)| view.face_down().any(|down| down == at));
        for card in remembered(view).into_iter().chain(first) {
            if !notes.contains(&card) {
                notes.push(card);
            }
        }
        choose(view, &notes, 2)
    };
    assert_against_expert(
        "k = 2 and notes",
        Player::custom(2, &keeps_notes),
        7,
        [0.866, 0.086],
    );
}
