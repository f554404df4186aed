//! Who can sit at a game.

use std::fmt;
use std::str::FromStr;

use crate::Error;

/// Who makes the flips of one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Seat {
    /// A person, whose flips come through [`Game::flip`](crate::Game::flip).
    Human,
    /// A computer, which flips on [`Game::step`](crate::Game::step).
    Computer {
        /// How it picks its cards.
        strategy: Strategy,
        /// The most cards that it remembers.
        k: usize,
    },
    /// A computer with a strategy of yours, which flips on
    /// [`Game::step_with`](crate::Game::step_with).
    Custom {
        /// The most cards that it remembers.
        k: usize,
    },
}

impl Seat {
    /// The most cards that the game remembers for it.
    pub(crate) fn k(self) -> usize {
        match self {
            Self::Human => 0,
            Self::Computer { k, .. } | Self::Custom { k } => k,
        }
    }

    /// The built-in strategy that it really plays in a game with this many seats.
    pub(crate) fn strategy_among(self, seats: usize) -> Option<Strategy> {
        match self {
            Self::Human | Self::Custom { .. } => None,
            Self::Computer { strategy, .. } if strategy != Strategy::Expert || seats == 2 => {
                Some(strategy)
            }
            Self::Computer { .. } => Some(Strategy::Greedy),
        }
    }
}

/// How a computer picks its cards.
///
/// Every computer watches all seats. After a mismatch it remembers the first card and then the
/// second, and after a match it forgets both. Its random picks are uniform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The assignment's player. It flips any face-down card, then the partner if it remembers it,
    /// and otherwise any other face-down card.
    Basic,
    /// It takes a pair if it remembers both cards. Otherwise it plays as `Basic` does, but never
    /// spends a random pick on a card that it remembers.
    Greedy,
    /// Against one opponent it shows only as many new cards, two, one or none, as give it the best
    /// expected lead. Alone, or with three seats or more, it is `Greedy`, pick for pick.
    ///
    /// It passes only once in a position, so that every game ends. A player who always passes back
    /// beats it. For two seats it works out a plan of pairs × k bytes, and that product may be at
    /// most 10⁷. A k above the number of pairs needs no plan.
    Expert,
}

impl Strategy {
    /// Every built-in strategy, weakest first. Later releases may add more.
    pub const ALL: &'static [Self] = &[Self::Basic, Self::Greedy, Self::Expert];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Basic => "basic",
            Self::Greedy => "greedy",
            Self::Expert => "expert",
        }
    }
}

/// The name in lower case, such as `greedy`.
impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a name in any case, or gives [`Error::UnknownStrategy`].
///
/// ```
/// assert_eq!("Greedy".parse(), Ok(cardmatch::Strategy::Greedy));
/// ```
impl FromStr for Strategy {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let is_named = |strategy: &&Self| strategy.name().eq_ignore_ascii_case(name.trim());
        Self::ALL
            .iter()
            .find(is_named)
            .copied()
            .ok_or(Error::UnknownStrategy)
    }
}
