//! Contests.

use std::ffi::{c_int, c_void};

use super::custom::{CardmatchPick, strategy_of};
use super::seat::{read_seats, seat_from_c};
use super::simulation::{CardmatchSummary, summary_to_c};
use crate::board::Size;
use crate::ffi::boundary::CThreads;
use crate::ffi::boundary::guard::{Failure, guard, guard_code, non_negative, non_null, null};
use crate::ffi::boundary::output::{write_list, write_unless_null};
use crate::ffi::boundary::system::uncancelled;
use crate::simulation::{Contest, Player};
use crate::strategy::Seat;
use crate::support::fallible;
use crate::support::rng::nth_seed;

/// A computer in a contest.
#[repr(C)]
pub struct CardmatchPlayer {
    /// A built-in strategy, or CARDMATCH_CUSTOM.
    pub kind: c_int,
    /// The most cards that it remembers, from 0.
    pub k: c_int,
    /// Its strategy. Read only for CARDMATCH_CUSTOM, as is `user`.
    pub pick: CardmatchPick,
    /// Passed to each call of `pick`.
    pub user: *mut c_void,
}

/// How one player did in a contest.
#[repr(C)]
pub struct CardmatchStanding {
    /// The games in which it alone had the highest score.
    pub wins: i64,
    /// The games in which it shared the highest score.
    pub ties: i64,
    /// The other games.
    pub losses: i64,
    /// The mean pairs that it took in a game.
    pub mean_pairs: f64,
    /// The standard error of that mean.
    pub std_error: f64,
}

/// Plays `games` games between 1 to CARDMATCH_MAX_SEATS computers. Fills an
/// entry of your array `standings` for each, in the order given, and *moves
/// unless moves is NULL. Returns 0.
///
/// Game i, counted from 0, is the ordinary game of cardmatch_nth_seed(seed, i),
/// with player i % player_count in seat 0 and the others following in order.
/// That is fair for two players only. With three or more, each always follows
/// the same player, and whoever follows a weak one wins more often. Use
/// cardmatch_contest_shuffled then.
///
/// `threads` is as for cardmatch_simulate, and never changes a result as long
/// as each pick depends only on its view. With 1, every pick is called on your
/// thread; otherwise picks run on several at once, so guard what they share.
/// None is called after the contest returns.
///
/// An illegal pick fails with CARDMATCH_ERROR_OFF_BOARD or _FACE_UP, and
/// 100 * cards * player_count moves in a row without a pair with _STALLED. The
/// message names the lowest such game. The limit on work is that of
/// cardmatch_simulate, for the largest k and times player_count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_contest(
    row: c_int,
    col: c_int,
    players: *const CardmatchPlayer,
    player_count: c_int,
    games: i64,
    seed: u64,
    threads: c_int,
    standings: *mut CardmatchStanding,
    moves: *mut CardmatchSummary,
) -> c_int {
    // SAFETY: the caller passes `player_count` players, and room for the results.
    guard_code(|| unsafe {
        let board = (row, col);
        let arrays = (players, standings, player_count);
        run(board, arrays, (games, seed, threads), moves, |rotating| {
            rotating
        })
    })
}

/// Does what cardmatch_contest does, but seats the players of each game in a
/// random order, with every order equally likely. That is fair for any number
/// of players.
///
/// Game i is the ordinary game of cardmatch_nth_seed(seed, i), with the players
/// seated as cardmatch_shuffled_seats tells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_contest_shuffled(
    row: c_int,
    col: c_int,
    players: *const CardmatchPlayer,
    player_count: c_int,
    games: i64,
    seed: u64,
    threads: c_int,
    standings: *mut CardmatchStanding,
    moves: *mut CardmatchSummary,
) -> c_int {
    // SAFETY: the caller passes `player_count` players, and room for the results.
    guard_code(|| unsafe {
        let board = (row, col);
        let arrays = (players, standings, player_count);
        run(board, arrays, (games, seed, threads), moves, |contest| {
            contest.shuffled()
        })
    })
}

/// Tells who sits where in one game of cardmatch_contest_shuffled, so that you
/// can replay that game. `players` is your array of player_count ints. For each
/// seat s, players[s] is set to the index of the player in that seat. Returns 0.
///
/// The order depends only on the seed, the game's number and player_count. It is
/// the same on every platform and in every release.
///
/// Fails with CARDMATCH_ERROR_NULL if players is NULL, and with
/// CARDMATCH_ERROR_ARGUMENT unless player_count is 1 to CARDMATCH_MAX_SEATS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_shuffled_seats(
    seed: u64,
    game: u64,
    player_count: c_int,
    players: *mut c_int,
) -> c_int {
    guard_code(|| {
        let count = non_negative("player_count", player_count)?;
        let order = Contest::shuffled_seats(seed, game, count)?.map(|player| player as c_int);
        non_null("players", players)?;
        // SAFETY: the caller passes room for `player_count` numbers.
        unsafe { write_list(order, players, player_count)? };
        Ok(0)
    })
}

/// Returns the seed of game `index` of a contest or a simulation, with which
/// cardmatch_game_new replays that game. Index 0 gives `seed` itself.
#[unsafe(no_mangle)]
pub extern "C" fn cardmatch_nth_seed(seed: u64, index: u64) -> u64 {
    guard(0, || Ok(nth_seed(seed, index)))
}

/// Runs a contest, after `seat` has chosen how its players are seated.
///
/// # Safety
/// Each pointer is NULL or as the header says: `count` players, each with the fields that its kind
/// needs, room for `count` standings, and room for a summary.
unsafe fn run(
    (row, col): (c_int, c_int),
    (players, standings, count): (*const CardmatchPlayer, *mut CardmatchStanding, c_int),
    (games, seed, threads): (i64, u64, c_int),
    moves: *mut CardmatchSummary,
    seat: fn(Contest<'_>) -> Contest<'_>,
) -> Result<c_int, Failure> {
    non_null("standings", standings)?;
    let size = Size::new(row, col)?;
    // SAFETY: by the contract above.
    let read = |player: *const CardmatchPlayer| unsafe {
        let seat = seat_from_c(&raw const (*player).kind, &raw const (*player).k)?;
        let is_custom = matches!(seat, Seat::Custom { .. });
        let pick = is_custom.then(|| strategy_of((*player).pick, (*player).user));
        Ok((seat, pick.flatten()))
    };
    let entries = read_seats(("players", players), ("player_count", count), read)?;
    let players = entries
        .iter()
        .enumerate()
        .map(|(index, entry)| match *entry {
            (Seat::Computer { strategy, k }, _) => Ok(Player::computer(strategy, k)),
            (Seat::Custom { k }, Some(ref pick)) => Ok(Player::custom(k, pick)),
            (Seat::Custom { .. }, None) => Err(null(format_args!("the pick of player {index}"))),
            (Seat::Human, _) => Err(Failure::new(format_args!(
                "player {index} is CARDMATCH_HUMAN, but a contest is for computers"
            ))),
        });
    let players = fallible::try_collect(players)?;
    let contest =
        seat(Contest::new(size, &players, seed)).threads(non_negative("threads", threads)?);
    let range = 0..non_negative("games", games)?;
    let results = uncancelled(|| contest.run_on::<CThreads>(range))?;

    let each = results.players.iter().map(|player| CardmatchStanding {
        wins: player.wins as i64,
        ties: player.ties as i64,
        losses: player.losses as i64,
        mean_pairs: player.pairs.mean(),
        std_error: player.pairs.std_error(),
    });
    // SAFETY: by the contract above.
    unsafe {
        write_list(each, standings, count)?;
        write_unless_null(moves, summary_to_c(results.moves));
    }
    Ok(0)
}
