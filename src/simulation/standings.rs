//! The results of a contest.

use super::summary::Summary;

/// How one player did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// The games in which it alone had the highest score.
    pub wins: u64,
    /// The games in which it shared the highest score.
    pub ties: u64,
    /// The other games.
    pub losses: u64,
    /// The pairs that it took in each game.
    pub pairs: Summary,
}

/// The results of some games of a [`Contest`](crate::Contest). The default is that of no games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standings {
    /// An entry for each player, in the order given.
    pub players: Vec<Standing>,
    /// The moves that each game took, those of all players together.
    pub moves: Summary,
}

impl Standings {
    /// The standings of the games of both. A player that one of them lacks has no games there.
    #[must_use]
    pub fn merge(mut self, mut other: Self) -> Self {
        if self.players.len() < other.players.len() {
            std::mem::swap(&mut self, &mut other);
        }
        for (own, other) in self.players.iter_mut().zip(other.players) {
            own.wins = own.wins.saturating_add(other.wins);
            own.ties = own.ties.saturating_add(other.ties);
            own.losses = own.losses.saturating_add(other.losses);
            own.pairs = own.pairs.merge(other.pairs);
        }
        self.moves = self.moves.merge(other.moves);
        self
    }
}
