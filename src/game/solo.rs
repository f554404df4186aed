//! One computer clearing board after board in the same storage, for simulation.

use super::player::Player;
use super::rules::Rules;
use crate::rng::Rng;
use crate::{Board, Error, Flip, Phase, Seat, Size, Strategy};

/// The rules and the player of a one-seat [`Game`](crate::Game), without the seat lookup that
/// each of its flips pays for.
pub(crate) struct Solo {
    rules: Rules,
    player: Player,
}

impl Solo {
    pub(crate) fn new(size: Size, strategy: Strategy, k: usize) -> Result<Self, Error> {
        Ok(Self {
            rules: Rules::new(Board::blank(size)?, 1)?,
            player: Player::new(Seat::Computer { strategy, k }, size)?,
        })
    }

    /// Plays the game of this seed, and returns its moves.
    pub(crate) fn play(&mut self, seed: u64) -> Result<u64, Error> {
        self.rules.deal_again(seed);
        self.player.start_again();
        let mut picks = Rng::for_picks(seed);
        while self.rules.phase() != Phase::Over {
            self.step(&mut picks)?;
            if self.step(&mut picks)? == Flip::Mismatch {
                self.rules.conceal()?;
            }
        }
        Ok(self.rules.moves())
    }

    #[inline(always)]
    fn step(&mut self, picks: &mut Rng) -> Result<Flip, Error> {
        let card = self.player.pick(self.rules.first(), picks);
        let flip = self.rules.flip(card)?;
        self.player.watch(flip, self.rules.latest_move());
        Ok(flip)
    }
}
