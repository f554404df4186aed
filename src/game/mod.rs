//! The public game: one flip at a time, and all that a screen needs.

mod engine;
mod rules;
pub(crate) mod save;

pub(crate) use engine::{Engine, Foul, check_seat_count, check_seats};
pub(crate) use rules::Rules;
pub use rules::{Flip, Outcome, Phase};

use std::fmt;

use crate::Error;
use crate::board::{Board, Figure, Place, Size, write_grid};
use crate::limits;
use crate::rng::fresh_seed;
use crate::strategy::{Plans, Seat, SeatState, View};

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
#[derive(Clone)]
pub struct Game {
    engine: Engine,
    plans: Plans,
}

/// Two games are equal when they will go on alike, however each came to where it is.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.engine == other.engine
    }
}

impl Eq for Game {}

/// Starting a game.
impl Game {
    /// The most seats that a game can have.
    pub const MAX_SEATS: usize = limits::MAX_SEATS;

    /// Starts a fresh game. Its [`seed`](Self::seed) replays it.
    ///
    /// # Errors
    /// Those of [`from_seed`](Self::from_seed), or [`Error::NoEntropy`].
    pub fn new(size: Size, seats: &[Seat]) -> Result<Self, Error> {
        Self::from_seed(size, seats, fresh_seed()?)
    }

    /// Starts the game of this seed, on the board of [`Board::from_seed`]. The seed fixes the
    /// computers' picks too, on every platform and in every release.
    ///
    /// # Errors
    /// [`Error::SeatCount`], [`Error::TableTooLarge`] or [`Error::OutOfMemory`].
    pub fn from_seed(size: Size, seats: &[Seat], seed: u64) -> Result<Self, Error> {
        // Refused before a deal that may take long.
        check_seats(size, seats.iter().copied())?;
        Self::from_board(Board::from_seed(size, seed)?, seats, seed)
    }

    /// Starts a game on your own board, turned face down. The seed fixes the computers' picks.
    ///
    /// # Errors
    /// [`Error::SeatCount`], [`Error::TableTooLarge`] or [`Error::OutOfMemory`].
    pub fn from_board(board: Board, seats: &[Seat], seed: u64) -> Result<Self, Error> {
        Self::from_rules(Rules::new(board, seats.len())?, seats, seed)
    }

    fn from_rules(rules: Rules, seats: &[Seat], seed: u64) -> Result<Self, Error> {
        check_seats(rules.size(), seats.iter().copied())?;
        let plans = Plans::solve(rules.size(), seats)?;
        let engine = Engine::new(rules, seats, seed)?;
        Ok(Self { engine, plans })
    }

    /// `clone` that reports running out of memory, where that would abort.
    ///
    /// A clone has the hidden board and makes the same picks, so whoever holds one can see ahead.
    ///
    /// ```
    /// # use cardmatch::{Game, Seat, Size};
    /// let mut game = Game::new(Size::new(4, 4)?, &[Seat::Human])?;
    /// let before = game.try_clone()?;
    /// game.flip(0, 0)?;
    /// game = before; // undone
    /// assert_eq!(game.card(0, 0)?.revealed, 0);
    /// # Ok::<(), cardmatch::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn try_clone(&self) -> Result<Self, Error> {
        let (engine, plans) = (self.engine.try_clone()?, self.plans.try_clone()?);
        Ok(Self { engine, plans })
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
        Ok(self.turn_up(self.rules().face_down_at(row, col)?).1)
    }

    /// Lets the computer whose turn it is make one flip. Returns the card, and what the flip did.
    ///
    /// # Errors
    /// [`Error::GameOver`], [`Error::MismatchWaiting`], [`Error::HumansTurn`] or
    /// [`Error::CustomTurn`].
    pub fn step(&mut self) -> Result<(Figure, Flip), Error> {
        let seat = self.seat_to_flip(|seat| matches!(seat, Seat::Computer { .. }))?;
        let place = self.engine.built_in_pick(&self.plans);
        Ok(self.turn_up(place.ok_or(Error::CustomTurn { seat })?))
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
        self.seat_to_flip(|seat| matches!(seat, Seat::Custom { .. }))?;
        let (row, col) = self.engine.ask(pick);
        Ok(self.turn_up(self.rules().face_down_at(row, col)?))
    }

    /// Turns a mismatch face down, and passes the turn to the next seat.
    ///
    /// # Errors
    /// [`Error::GameOver`] or [`Error::NoMismatch`].
    pub fn conceal(&mut self) -> Result<(), Error> {
        self.engine.conceal()
    }

    /// The seat that may flip now, provided that it is of the caller's kind.
    fn seat_to_flip(&self, is_callers: impl Fn(Seat) -> bool) -> Result<usize, Error> {
        let seat = self.rules().seat_to_flip()?;
        match self.engine.seats()[seat].seat() {
            kind if is_callers(kind) => Ok(seat),
            Seat::Human => Err(Error::HumansTurn { seat }),
            Seat::Computer { .. } => Err(Error::ComputersTurn { seat }),
            Seat::Custom { .. } => Err(Error::CustomTurn { seat }),
        }
    }

    fn turn_up(&mut self, place: Place) -> (Figure, Flip) {
        let flip = self.engine.flip(place);
        (self.rules().visible(place), flip)
    }
}

/// All that a screen needs to draw the game.
impl Game {
    /// The board's rows and columns.
    pub fn size(&self) -> Size {
        self.rules().size()
    }

    /// The seed in use. With the same size, seats and flips of the people, it replays the game.
    /// If the game began on a board of your own, the seed decides only the computers' picks.
    pub fn seed(&self) -> u64 {
        self.engine.seed()
    }

    /// The number of seats, which are counted from 0.
    pub fn seat_count(&self) -> usize {
        self.engine.seats().len()
    }

    /// The seat whose turn it is. That changes only when a mismatch is concealed.
    pub fn turn(&self) -> usize {
        self.rules().turn()
    }

    /// What the game waits for.
    pub fn phase(&self) -> Phase {
        self.rules().phase()
    }

    /// Whether every pair is found.
    pub fn is_over(&self) -> bool {
        self.phase() == Phase::Over
    }

    /// The winner or the tie, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.rules().outcome()
    }

    /// The moves that all seats have made. A move counts from its second flip.
    pub fn moves(&self) -> u64 {
        self.rules().moves()
    }

    /// The card at a position. Its `num` is 0 while it is face down.
    ///
    /// # Errors
    /// [`Error::OffBoard`].
    pub fn card(&self, row: i32, col: i32) -> Result<Figure, Error> {
        Ok(self.rules().visible(self.rules().place_at(row, col)?))
    }

    /// The seat that took the card at a position, or `None` while it is unmatched.
    ///
    /// # Errors
    /// [`Error::OffBoard`].
    pub fn owner(&self, row: i32, col: i32) -> Result<Option<usize>, Error> {
        Ok(self.rules().owner(self.rules().place_at(row, col)?))
    }

    /// Who sits in a seat.
    ///
    /// # Errors
    /// [`Error::NoSuchSeat`].
    pub fn seat(&self, seat: usize) -> Result<Seat, Error> {
        Ok(self.seat_state(seat)?.seat())
    }

    /// The pairs that a seat has found.
    ///
    /// # Errors
    /// [`Error::NoSuchSeat`].
    pub fn score(&self, seat: usize) -> Result<usize, Error> {
        self.seat_state(seat).map(|_| self.rules().scores()[seat])
    }

    /// The cards that a seat remembers, oldest first, with their numbers. A person has none.
    ///
    /// # Errors
    /// [`Error::NoSuchSeat`].
    pub fn remembered(&self, seat: usize) -> Result<impl ExactSizeIterator<Item = Figure>, Error> {
        let cards = self.seat_state(seat)?.remembered();
        Ok(cards.map(|(place, num)| Figure {
            num,
            ..self.rules().visible(place)
        }))
    }

    fn rules(&self) -> &Rules {
        self.engine.rules()
    }

    fn seat_state(&self, seat: usize) -> Result<&SeatState, Error> {
        let seats = self.seat_count();
        let seat_state = self.engine.seats().get(seat);
        seat_state.ok_or(Error::NoSuchSeat { seat, seats })
    }
}

/// The board as the players see it: [`Board`]'s layout, with `#` for a face-down card.
///
/// ```
/// use cardmatch::{Game, Seat, Size};
///
/// let mut game = Game::from_seed(Size::new(3, 4)?, &[Seat::Human], 42)?;
/// game.flip(0, 1)?;
/// assert_eq!(game.to_string(), "# 5 # #\n# # # #\n# # # #");
/// # Ok::<(), cardmatch::Error>(())
/// ```
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = 0..self.size().cards() as Place;
        write_grid(
            f,
            self.size(),
            places.map(|place| self.rules().visible(place)),
        )
    }
}

/// Shows no hidden number, and not the seed, which would give them all.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("size", &self.size())
            .field("phase", &self.phase())
            .field("turn", &self.turn())
            .field("scores", &self.rules().scores())
            .field("moves", &self.moves())
            .finish_non_exhaustive()
    }
}
