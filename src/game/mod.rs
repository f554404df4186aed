//! A game: the rules, with a player in each seat.

mod card_set;
mod player;
mod rules;
mod seat;
mod solo;
mod view;

pub use rules::{Flip, Outcome, Phase};
pub use seat::{Seat, Strategy};
pub(crate) use solo::Solo;
pub use view::View;

use crate::rng::{Rng, fresh_seed};
use crate::{Board, Error, Figure, Size, fallible};
use card_set::Card;
use player::Player;
use rules::Rules;

/// A game of Memory, driven one flip at a time.
///
/// Seat 0 starts, and a move is two flips. A match scores one and the same seat moves again. A
/// mismatch stays face up until [`conceal`](Self::conceal) passes the turn. A refused call changes
/// nothing. For a given number of seats, a flip takes expected constant time and allocates nothing.
///
/// ```
/// use cardmatch::{Flip, Game, Seat, Size, Strategy};
///
/// let computer = Seat::Computer { strategy: Strategy::Greedy, k: 5 };
/// let mut game = Game::from_seed(Size::new(3, 4)?, &[Seat::Human, computer], 42)?;
///
/// assert_eq!(game.flip(0, 0)?, Flip::First);
/// assert_eq!(game.flip(0, 1)?, Flip::Mismatch);
/// assert_eq!(game.card(0, 1)?.num, 5); // a screen would draw the cards now
/// game.conceal()?;
///
/// assert_eq!(game.turn(), 1);
/// assert_eq!(game.remembered(1)?.len(), 2); // the computer was watching
/// let (card, flip) = game.step()?;
/// assert_eq!((card.revealed, flip), (1, Flip::First));
/// # Ok::<(), cardmatch::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    players: Vec<Player>,
    picks: Rng,
    seed: u64,
}

/// Starting a game.
impl Game {
    /// The most seats that a game can have.
    pub const MAX_SEATS: usize = 64;

    /// Starts a fresh game. Its [`seed`](Self::seed) replays it.
    ///
    /// # Errors
    /// [`Error::SeatCount`], [`Error::OutOfMemory`] or [`Error::NoEntropy`].
    pub fn new(size: Size, seats: &[Seat]) -> Result<Self, Error> {
        Self::from_seed(size, seats, fresh_seed()?)
    }

    /// Starts the game of this seed, on the board of [`Board::from_seed`]. The seed fixes the
    /// computers' picks too.
    ///
    /// # Errors
    /// [`Error::SeatCount`] or [`Error::OutOfMemory`].
    pub fn from_seed(size: Size, seats: &[Seat], seed: u64) -> Result<Self, Error> {
        Self::check_seat_count(seats.len())?;
        Self::from_board(Board::from_seed(size, seed)?, seats, seed)
    }

    /// Starts a game on your own board, turned face down. The seed fixes the computers' picks.
    ///
    /// # Errors
    /// [`Error::SeatCount`] or [`Error::OutOfMemory`].
    pub fn from_board(board: Board, seats: &[Seat], seed: u64) -> Result<Self, Error> {
        Self::check_seat_count(seats.len())?;
        let mut players = fallible::with_capacity(seats.len())?;
        for &seat in seats {
            players.push(Player::new(seat, board.size())?);
        }
        Ok(Self {
            rules: Rules::new(board, seats.len())?,
            players,
            picks: Rng::for_picks(seed),
            seed,
        })
    }

    pub(crate) fn check_seat_count(given: usize) -> Result<(), Error> {
        match given {
            1..=Self::MAX_SEATS => Ok(()),
            _ => Err(Error::SeatCount { given }),
        }
    }
}

/// Playing. Of several reasons to refuse a call, the first one listed is given.
impl Game {
    /// Flips a card for the person whose turn it is.
    ///
    /// # Errors
    /// [`Error::GameOver`], [`Error::MismatchWaiting`], [`Error::ComputersTurn`],
    /// [`Error::CustomTurn`], [`Error::OffBoard`] or [`Error::FaceUp`].
    pub fn flip(&mut self, row: i32, col: i32) -> Result<Flip, Error> {
        self.seat_to_flip(|seat| seat == Seat::Human)?;
        Ok(self.turn_up(self.card_at(row, col)?)?.1)
    }

    /// Lets the computer whose turn it is make one flip. Returns the card, and what the flip did.
    ///
    /// # Errors
    /// [`Error::GameOver`], [`Error::MismatchWaiting`], [`Error::HumansTurn`] or
    /// [`Error::CustomTurn`].
    pub fn step(&mut self) -> Result<(Figure, Flip), Error> {
        let seat = self.seat_to_flip(|seat| matches!(seat, Seat::Computer { .. }))?;
        let card = self.players[seat].pick(self.rules.first(), &mut self.picks);
        self.turn_up(card)
    }

    /// [`step`](Self::step) for a [`Seat::Custom`]: `pick` gives the row and column to flip.
    ///
    /// ```
    /// use cardmatch::{Flip, Game, Seat, Size, View};
    ///
    /// /// The partner if it is known; else a new card; else, with all seen, any card.
    /// fn curious(view: &View) -> (i32, i32) {
    ///     let guess = || view.face_down().min_by_key(|&(row, col)| view.remembers(row, col));
    ///     view.partner().or_else(guess).unwrap()
    /// }
    ///
    /// let mut game = Game::from_seed(Size::new(4, 4)?, &[Seat::Custom { k: 16 }], 1)?;
    /// while !game.is_over() {
    ///     if game.step_with(curious)?.1 == Flip::Mismatch {
    ///         game.conceal()?;
    ///     }
    /// }
    /// assert!(game.moves() <= 16);
    /// # Ok::<(), cardmatch::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::GameOver`], [`Error::MismatchWaiting`], [`Error::HumansTurn`] or
    /// [`Error::ComputersTurn`], without calling `pick`; [`Error::OffBoard`] or [`Error::FaceUp`]
    /// for the position that it gives.
    pub fn step_with(
        &mut self,
        pick: impl FnOnce(&View<'_>) -> (i32, i32),
    ) -> Result<(Figure, Flip), Error> {
        let seat = self.seat_to_flip(|seat| matches!(seat, Seat::Custom { .. }))?;
        let (row, col) = pick(&self.players[seat].view(self.rules.first()));
        self.turn_up(self.card_at(row, col)?)
    }

    /// Turns a mismatch face down, and passes the turn to the next seat.
    ///
    /// # Errors
    /// [`Error::GameOver`] or [`Error::NoMismatch`].
    pub fn conceal(&mut self) -> Result<(), Error> {
        self.rules.conceal()
    }

    /// The seat that may flip now, provided that it is of the caller's kind.
    fn seat_to_flip(&self, is_callers: impl Fn(Seat) -> bool) -> Result<usize, Error> {
        let seat = self.rules.seat_to_flip()?;
        match self.players[seat].seat {
            kind if is_callers(kind) => Ok(seat),
            Seat::Human => Err(Error::HumansTurn { seat }),
            Seat::Computer { .. } => Err(Error::ComputersTurn { seat }),
            Seat::Custom { .. } => Err(Error::CustomTurn { seat }),
        }
    }

    /// Makes a flip that every seat watches.
    fn turn_up(&mut self, card: Card) -> Result<(Figure, Flip), Error> {
        let flip = self.rules.flip(card)?;
        for player in &mut self.players {
            player.watch(flip, self.rules.latest_move());
        }
        Ok((self.rules.visible(card), flip))
    }

    fn card_at(&self, row: i32, col: i32) -> Result<Card, Error> {
        Ok(self.size().index(row, col)? as Card)
    }
}

/// All that a screen needs to draw the game.
impl Game {
    /// The board's rows and columns.
    pub fn size(&self) -> Size {
        self.rules.size()
    }

    /// The seed in use.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The number of seats, which are counted from 0.
    pub fn seat_count(&self) -> usize {
        self.players.len()
    }

    /// The seat whose turn it is. That changes only when a mismatch is concealed.
    pub fn turn(&self) -> usize {
        self.rules.turn()
    }

    /// What the game waits for.
    pub fn phase(&self) -> Phase {
        self.rules.phase()
    }

    /// Whether every pair is found.
    pub fn is_over(&self) -> bool {
        self.phase() == Phase::Over
    }

    /// The winner or the tie, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.rules.outcome()
    }

    /// The moves that all seats have made. A move counts from its second flip.
    pub fn moves(&self) -> u64 {
        self.rules.moves()
    }

    /// The card at a position. Its `num` is 0 while it is face down.
    ///
    /// # Errors
    /// [`Error::OffBoard`].
    pub fn card(&self, row: i32, col: i32) -> Result<Figure, Error> {
        Ok(self.rules.visible(self.card_at(row, col)?))
    }

    /// The seat that took the card at a position, or `None` while it is unmatched.
    ///
    /// # Errors
    /// [`Error::OffBoard`].
    pub fn owner(&self, row: i32, col: i32) -> Result<Option<usize>, Error> {
        Ok(self.rules.owner(self.card_at(row, col)?))
    }

    /// Who sits in a seat.
    ///
    /// # Errors
    /// [`Error::NoSuchSeat`].
    pub fn seat(&self, seat: usize) -> Result<Seat, Error> {
        Ok(self.player(seat)?.seat)
    }

    /// The pairs that a seat has found.
    ///
    /// # Errors
    /// [`Error::NoSuchSeat`].
    pub fn score(&self, seat: usize) -> Result<usize, Error> {
        self.player(seat).map(|_| self.rules.score(seat))
    }

    /// The cards that a seat remembers, oldest first, with their numbers. A person has none.
    ///
    /// # Errors
    /// [`Error::NoSuchSeat`].
    pub fn remembered(&self, seat: usize) -> Result<impl ExactSizeIterator<Item = Figure>, Error> {
        Ok(self.player(seat)?.memory.iter().map(|(card, num)| Figure {
            num,
            ..self.rules.visible(card)
        }))
    }

    fn player(&self, seat: usize) -> Result<&Player, Error> {
        let seats = self.seat_count();
        let player = self.players.get(seat);
        player.ok_or(Error::NoSuchSeat { seat, seats })
    }
}
