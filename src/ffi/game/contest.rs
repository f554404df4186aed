//! Contests.

use std::ffi::{c_int, c_void};

use super::custom::{CardmatchPick, strategy_of};
use super::seat::{read_seats, seat_from_c};
use super::simulation::{CardmatchSummary, summary_to_c};
use super::threads::CThreads;
use crate::board::Size;
use crate::ffi::boundary::guard::{Failure, guard, guard_code, non_negative, non_null, null};
use crate::ffi::boundary::output::{write_list, write_unless_null};
use crate::ffi::boundary::system::uncancelled;
use crate::rng::nth_seed;
use crate::simulation::{Contest, Player, Seating};
use crate::strategy::Seat;
use crate::support::fallible;

/// A computer in a contest.
#[repr(C)]
pub struct CardmatchPlayer {
    /// Any kind of seat except CARDMATCH_HUMAN.
    pub kind: c_int,
    /// The most cards that it remembers: 0 or more.
    pub k: c_int,
    /// Your strategy. It is ignored unless kind is CARDMATCH_CUSTOM.
    pub pick: CardmatchPick,
    /// A pointer of yours, which is passed to each call of `pick`.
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
    /// The mean number of pairs that it took in a game.
    pub mean_pairs: f64,
    /// The standard error of that mean.
    pub std_error: f64,
}

/// Lets computers play `games` games against each other, and returns 0.
/// `players` and `standings` are your arrays of player_count entries each, and
/// player_count is 1 to CARDMATCH_MAX_SEATS. standings[i] gets the results of
/// players[i]. Unless moves is NULL, *moves gets how many moves the games took.
///
/// The games are counted from 0. Game i is the game that cardmatch_game_new
/// starts with the seed cardmatch_nth_seed(seed, i). The seats are fair. Two
/// players take turns to start, so player i % 2 sits in seat 0. Three or more sit
/// in a random order in each game, which cardmatch_shuffled_seats tells.
///
/// k limits only the memory that the game keeps for a player. A strategy can
/// keep notes of its own and so remember more. To compare strategies that other
/// people wrote, give every player a k of row * col.
///
/// `threads` means the same as for cardmatch_simulate. With 1, your strategies
/// are called only on your own thread. Otherwise they run on several threads at
/// once, so you must guard any data that they share. If each pick depends only
/// on its view, the results are the same for any number of threads. No strategy
/// is called after this function returns.
///
/// The whole contest fails if one game does, and cardmatch_last_error then names
/// the first such game. A game fails with:
/// - CARDMATCH_ERROR_OFF_BOARD or CARDMATCH_ERROR_FACE_UP if a player picks a
///   card that cannot be flipped.
/// - CARDMATCH_ERROR_STALLED if 100 * row * col * player_count moves in a row
///   find no pair.
///
/// The library estimates that one game takes this many moves, where k is the
/// largest k of any player: player_count * (pairs * pairs / (k + 1) + 2 * pairs).
/// If all games together would take more than 100 billion moves, the call fails
/// at once with CARDMATCH_ERROR_TOO_MUCH_WORK.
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
        let (arrays, series) = ((players, standings, player_count), (games, seed, threads));
        run(Seating::Fair, (row, col), arrays, series, moves)
    })
}

/// Does what cardmatch_contest does, with one difference. Two players sit in a
/// random order in each game, instead of taking turns to start.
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
        let (arrays, series) = ((players, standings, player_count), (games, seed, threads));
        run(Seating::Shuffled, (row, col), arrays, series, moves)
    })
}

/// Tells who sits where in one game of a contest of three or more, so that you
/// can replay that game. `players` is your array of player_count ints. For each
/// seat s, players[s] is set to the index of the player in that seat. Returns 0.
/// If player_count is 2, the answer holds only for cardmatch_contest_shuffled.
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

/// Returns the seed of game number `index` of a contest or a simulation. Pass it
/// to cardmatch_game_new to replay that game. For index 0, it returns `seed`
/// itself.
#[unsafe(no_mangle)]
pub extern "C" fn cardmatch_nth_seed(seed: u64, index: u64) -> u64 {
    guard(0, || Ok(nth_seed(seed, index)))
}

/// The body of both kinds of contest.
///
/// # Safety
/// Each pointer is NULL or as the header says: `count` players, each with the fields that its kind
/// needs, room for `count` standings, and room for a summary.
unsafe fn run(
    seating: Seating,
    (row, col): (c_int, c_int),
    (players, standings, count): (*const CardmatchPlayer, *mut CardmatchStanding, c_int),
    (games, seed, threads): (i64, u64, c_int),
    moves: *mut CardmatchSummary,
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
            (Seat::Custom { .. }, None) => {
                Err(null(format_args!("the pick function of player {index}")))
            }
            (Seat::Human, _) => Err(Failure::new(format_args!(
                "player {index} is CARDMATCH_HUMAN, but a contest is for computers"
            ))),
        });
    let players = fallible::try_collect(players)?;
    let contest = Contest::new(size, &players, seed)
        .seating(seating)
        .threads(non_negative("threads", threads)?);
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
