//! One thread's share of a contest: seats the players for each game, and keeps their standings.

use super::player::{Player, StrategyCopy};
use super::seating::{Order, Seating};
use super::standings::{Standing, Standings};
use super::summary::Summary;
use crate::Error;
use crate::board::{Board, Size};
use crate::game::{Engine, Foul, Outcome, Rules};
use crate::rng::nth_seed;
use crate::strategy::{Plans, Seat};
use crate::support::fallible;

pub(super) struct Referee<'a> {
    engine: Engine,
    plans: &'a Plans,
    /// The custom players' strategies, in the players' order.
    copies: Vec<Option<Box<dyn StrategyCopy + 'a>>>,
    seating: Seating,
    /// Where the players sit now.
    order: Order,
    seed: u64,
    pub(super) standings: Standings,
}

impl<'a> Referee<'a> {
    /// Allocates all that its games need.
    pub(super) fn new(
        size: Size,
        players: &[Player<'a>],
        seats: &[Seat],
        plans: &'a Plans,
        seating: Seating,
        seed: u64,
    ) -> Result<Self, Error> {
        Ok(Self {
            engine: Engine::new(Rules::new(Board::blank(size)?, seats.len())?, seats, seed)?,
            copies: fallible::try_collect(players.iter().map(Player::copy))?,
            plans,
            seating,
            order: std::array::from_fn(|player| player as u8),
            seed,
            standings: Standings {
                players: fallible::filled(Standing::default(), players.len())?,
                moves: Summary::default(),
            },
        })
    }

    fn seat_the_players(&mut self, game: u64) {
        let count = self.copies.len();
        // One player has nowhere else to sit, and simulations are too quick to pay for asking.
        if count == 1 {
            return;
        }
        let wanted = self.seating.order(self.seed, game, count);
        for (seat, player) in wanted[..count - 1].iter().enumerate() {
            if let Some(other) = (seat + 1..count).find(|&other| self.order[other] == *player) {
                self.order.swap(seat, other);
                self.engine.swap_seats(seat, other);
            }
        }
    }

    /// Plays the game with this number. After an error it must not be called again.
    pub(super) fn play(&mut self, game: u64) -> Result<(), Error> {
        self.seat_the_players(game);
        let player_in = |seat: usize| usize::from(self.order[seat]);
        self.engine.deal_again(nth_seed(self.seed, game));
        self.copies
            .iter_mut()
            .flatten()
            .for_each(|copy| copy.start_again());

        let played = self.engine.play_out(self.plans, &mut |view| {
            let copy = self.copies[player_in(view.seat())].as_mut();
            copy.map_or((-1, -1), |copy| copy.pick(view))
        });
        let rules = self.engine.rules();
        played.map_err(|foul| match foul {
            Foul::Pick(row, col) => Error::IllegalPick {
                game,
                player: player_in(rules.turn()),
                row,
                col,
                size: rules.size(),
            },
            Foul::Stall(moves) => Error::Stalled { game, moves },
        })?;

        let (scores, outcome) = (rules.scores(), rules.outcome());
        for (seat, score) in scores.iter().enumerate() {
            let standing = &mut self.standings.players[player_in(seat)];
            standing.pairs = standing.pairs.merge(Summary::of_game(*score as u64));
            match outcome {
                Some(Outcome::Winner(winner)) if winner == seat => standing.wins += 1,
                Some(Outcome::Tie) if Some(score) == scores.iter().max() => standing.ties += 1,
                _ => standing.losses += 1,
            }
        }
        self.standings.moves = self.standings.moves.merge(Summary::of_game(rules.moves()));
        Ok(())
    }
}
