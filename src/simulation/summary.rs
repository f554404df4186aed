//! Statistics of the moves of many games.

/// How many moves some games took, or in a [`Standing`](crate::Standing) how many pairs.
///
/// It keeps whole-number sums, so merging is exact and its order does not matter. The fields are
/// public so that a summary can be sent to another machine. The default is that of no games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// The number of games.
    pub games: u64,
    /// The moves of the shortest game.
    pub min: u64,
    /// The moves of the longest game.
    pub max: u64,
    /// The moves of all games together.
    pub sum: u128,
    /// The sum of the square of each game's moves.
    pub sum_of_squares: u128,
}

impl Summary {
    pub(super) fn of_game(moves: u64) -> Self {
        Self {
            games: 1,
            min: moves,
            max: moves,
            sum: moves.into(),
            sum_of_squares: u128::from(moves).pow(2),
        }
    }

    /// The summary of the games of both.
    #[must_use]
    pub fn merge(self, other: Self) -> Self {
        match (self.games, other.games) {
            (0, _) => other,
            (_, 0) => self,
            _ => Self {
                games: self.games.saturating_add(other.games),
                min: self.min.min(other.min),
                max: self.max.max(other.max),
                sum: self.sum.saturating_add(other.sum),
                sum_of_squares: self.sum_of_squares.saturating_add(other.sum_of_squares),
            },
        }
    }

    /// The mean moves of a game. NaN if there are no games.
    pub fn mean(&self) -> f64 {
        self.sum as f64 / self.games as f64
    }

    /// The sample standard deviation of a game's moves. 0 for fewer than two games.
    pub fn std_dev(&self) -> f64 {
        if self.games < 2 {
            return 0.0;
        }
        // Squared distances from the whole part of the mean are exact, so nothing cancels.
        let (whole, rest) = (self.sum / self.games as u128, self.sum % self.games as u128);
        let shift = whole.saturating_mul(self.sum.saturating_add(rest));
        let from_whole = self.sum_of_squares.saturating_sub(shift) as f64;
        let games = self.games as f64;
        ((from_whole - (rest as f64).powi(2) / games).max(0.0) / (games - 1.0)).sqrt()
    }

    /// The standard error of the mean: the standard deviation over the root of the number of games.
    pub fn std_error(&self) -> f64 {
        self.std_dev() / (self.games.max(1) as f64).sqrt()
    }
}
