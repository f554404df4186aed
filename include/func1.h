/*
 * func1.h: cardmatch, a library for the card game Memory (Concentration).
 * It works as C89 or later, and as C++11 or later. MIT licence.
 *
 * THE PARTS OF THIS FILE (for the assignment, you need only part 1)
 *   1. The assignment: struct Figure and the nine functions
 *   2. Helpers for the assignment, and rules that hold for every function
 *   3. The game: seats, turns and scores, and the error codes
 *   4. Strategies of your own
 *   5. Saves
 *   6. Simulations and contests
 *
 * A FIRST PROGRAM
 *   #include "func1.h"
 *   int main(void) {
 *       struct Figure **table = create_figure_table(3, 4);
 *       alloc_memory(3, 4, 5);
 *       mem_insert_fig(get_figure(table, 1, 2));
 *       print_fig_info(find_pairable_fig(table[1][2].num));
 *       free_memory(3, 4, 5);
 *       free_figure_table(table, 3);
 *       return 0;
 *   }
 *
 * WORDS
 *   board   The cards, laid out in rows and columns. Each number is on exactly
 *           two cards. Rows and columns are counted from 0.
 *   table   A board that you hold yourself, from create_figure_table.
 *   memory  The list of cards that a computer player remembers. When it is
 *           full, the oldest card is forgotten first.
 *   k       The most cards that a memory can remember.
 *   seat    A player's place in the order of turns, counted from 0.
 *   move    Two flips by one seat. They are a match if the numbers are equal,
 *           and a mismatch if they are not.
 *   pick    A computer player's choice of the next card to flip.
 *   heap    The space that malloc hands out. If the heap is full, a call fails
 *           with the message "out of memory".
 */

/* build.rs generates this file from src/ffi/. Make your changes there. */

#ifndef CARDMATCH_FUNC1_H
#define CARDMATCH_FUNC1_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ============================================================================
 * 1. THE ASSIGNMENT
 *
 * When one of these functions fails, it changes nothing, and it returns NULL if
 * it returns anything. To see why a call failed, run your program with
 * CARDMATCH_DEBUG=1 in its environment, or call cardmatch_last_error.
 * ========================================================================== */

/**
 * One card: where it lies, its number, and which side is up.
 */
typedef struct Figure {
  /**
   * The row, counted from 0.
   */
  int row;
  /**
   * The column, counted from 0.
   */
  int col;
  /**
   * The number, from 1 to half the board's cards.
   */
  int num;
  /**
   * 1 if the number is visible, 0 if the card is face down.
   */
  int revealed;
} Figure;

/**
 * Prints "(row, col) = num (revealed)" and a newline, as in "(1, 3) = 7 (0)".
 *
 * It uses printf, so the line keeps its place among your own output. fig may
 * be any Figure, one on the stack too. Fails if fig is NULL or printf fails.
 */
void print_fig_info(struct Figure *fig);

/**
 * Deals a table of `row` rows and `col` columns, face down, with each number
 * from 1 to row * col / 2 exactly twice. The shuffle is unbiased, though from
 * 24 cards on there are more arrangements than its 2^64 seeds can reach.
 *
 * table[r][c] is the card, and you may write to any of its fields. You own the
 * table: release it with free_figure_table, never with free.
 *
 * Deals differ from call to call, from run to run, and between a parent and
 * its forked child, unless you call cardmatch_seed. srand has no effect.
 *
 * Returns NULL if a side is not positive, the number of cards is odd or above
 * CARDMATCH_MAX_CARDS, memory runs out, or CARDMATCH_SEED is malformed.
 */
struct Figure **create_figure_table(int row, int col);

/**
 * Returns &table[row][col], which is valid until the table is freed.
 *
 * Returns NULL if the position is off the board, or if the table is NULL, was
 * freed, or did not come from create_figure_table. Such a table is never read.
 */
struct Figure *get_figure(struct Figure **table, int row, int col);

/**
 * Frees a table and removes its cards from the memory, so the table and the
 * memory may be freed in either order. `row` is ignored.
 *
 * NULL is no error. A table already freed, or one that did not come from
 * create_figure_table, is an error that does no harm. But a new table may be
 * given a freed one's address, and the old pointer then names the new table.
 */
void free_figure_table(struct Figure **table, int row);

/**
 * Starts the process's one memory: empty, first in first out, and of at most
 * k cards. It replaces any earlier one. Release it with free_memory.
 *
 * k = 0 remembers nothing, and a huge k costs nothing until cards come. `row`
 * and `col` are sizing hints that the library has no need of; any value does.
 * A negative k is an error, and leaves the earlier memory whole.
 */
void alloc_memory(int row, int col, int k);

/**
 * Remembers a card. If the memory is full, its oldest card is forgotten.
 *
 * A card is its address, and any Figure will do. Its number is read now; the
 * memory never reads, changes or frees the card afterwards. If the Figure is
 * your own, delete it from the memory before it goes out of scope.
 *
 * A card already held keeps its place, unless its number has changed: then it
 * enters as new. Fails if fig is NULL, alloc_memory was not called, or memory
 * runs out.
 */
void mem_insert_fig(struct Figure *fig);

/**
 * Returns the oldest held card with this number, as the pointer you inserted,
 * or NULL if there is none. A miss is no error, and the order never changes.
 * Fails, with NULL, if alloc_memory was not called.
 *
 * BEWARE: the result can be the very card that you just flipped, and a card
 * does not pair with itself. To pair cards, use cardmatch_find_partner.
 */
struct Figure *find_pairable_fig(int num);

/**
 * Forgets a card, which frees its place at once, wherever it was in the queue.
 *
 * Only the address counts: the card is not read, and a copy of a held card is
 * another card. A card that is not held, NULL included, is no error. Fails if
 * alloc_memory was not called.
 */
void mem_delete_fig(struct Figure *fig);

/**
 * Frees the memory, but not the cards in it. The arguments are ignored, and
 * having no memory to free is no error.
 */
void free_memory(int row, int col, int k);

/* ============================================================================
 * 2. HELPERS, AND RULES THAT HOLD FOR EVERY FUNCTION
 *
 * WHO FREES WHAT
 *   Free a table with free_figure_table, the memory with free_memory, and a
 *   game with cardmatch_game_free. Never pass a pointer from this library to
 *   free. Once you have freed what you made, the library has nothing left on
 *   the heap.
 *   The memory keeps the pointers that you give to mem_insert_fig. The library
 *   keeps no other pointer of yours after a call returns.
 *
 * WHEN A CALL FAILS
 *   A call that fails changes nothing, and cardmatch_last_error() then tells
 *   why. Passing NULL for a pointer never crashes, and a full heap is an error
 *   like any other. The library never ends your program, and it writes to
 *   stderr only if you set CARDMATCH_DEBUG=1. A call that succeeds leaves errno
 *   as it was. docs/c.md lists a few exceptions for dlopen, macOS and Windows.
 *
 * THREADS
 *   You may use tables and the memory from any thread, after fork, and in an
 *   atexit handler, but not in a signal handler. If several threads change the
 *   fields of one card, you must guard those fields yourself.
 *   Only one thread at a time may use a game. A game shares nothing with other
 *   games, with the tables or with the memory of alloc_memory.
 *   pthread_cancel never stops a thread inside one of these functions.
 * ========================================================================== */

/**
 * The most cards that a table or a game can have: 2^27.
 */
#define CARDMATCH_MAX_CARDS 134217728

/**
 * Describes the calling thread's latest library call: NULL if it succeeded,
 * otherwise one line with the cause and the offending values.
 *
 * Reading does not clear it. The library owns the text, which is valid until
 * this thread's next call of any other function here; copy it to keep it.
 *
 * With CARDMATCH_DEBUG=1 in the environment, each failed call also writes its
 * name and this line to stderr. Unset, empty or 0, nothing is written.
 */
const char *cardmatch_last_error(void);

/**
 * Fixes the sequence of tables that create_figure_table deals from now on.
 *
 * Successive tables still differ. The first is the board of this seed: for a
 * given size it is the same on every platform and in every release.
 *
 * In a program that never calls this, the environment variable CARDMATCH_SEED
 * (decimal digits) does the same. It is read at the first deal. Empty means
 * unset; anything malformed fails the deal.
 */
void cardmatch_seed(uint64_t seed);

/**
 * Returns the oldest held card that has fig's number and is not fig itself, or
 * NULL if there is none, which is no error. Fails, with NULL, if fig is NULL
 * or alloc_memory was not called.
 */
Figure *cardmatch_find_partner(Figure *fig);

/**
 * Returns how many cards the memory holds: 0 if there is no memory.
 */
int cardmatch_memory_count(void);

/**
 * Writes up to `capacity` held cards to your array `out`, oldest first, and
 * returns how many it wrote: 0 if there is no memory.
 *
 * Fails, with 0, if capacity is negative, or positive while out is NULL.
 */
int cardmatch_memory_list(Figure **out, int capacity);

/**
 * Returns the version of the library in use as "major.minor.patch". The
 * library owns the text, which never changes.
 */
const char *cardmatch_version(void);

/* ============================================================================
 * 3. THE GAME
 *
 * A game keeps its board hidden and applies the rules. Seat 0 starts. A match
 * scores one pair, and the same seat moves again. A mismatch stays face up
 * until you call cardmatch_game_conceal, and then the next seat moves. The seat
 * with the most pairs wins.
 *
 * From here on, a function that returns an int or an int64_t returns a negative
 * number when it fails, and never otherwise. That number is one of the error
 * codes at the end of this part. Each of these functions fails with
 * CARDMATCH_ERROR_NULL if a pointer that it needs is NULL.
 * ========================================================================== */

/**
 * The most seats that a game can have.
 */
#define CARDMATCH_MAX_SEATS 64

/**
 * Kind of seat: a person.
 */
#define CARDMATCH_HUMAN 0

/**
 * Kind of seat, and strategy: the assignment's computer. It flips any
 * face-down card, then the partner if it remembers it, else any other.
 */
#define CARDMATCH_BASIC 1

/**
 * Kind of seat, and strategy: a computer that takes any pair it remembers, and
 * otherwise plays as CARDMATCH_BASIC but guesses only among unremembered cards.
 */
#define CARDMATCH_GREEDY 2

/**
 * Kind of seat, and strategy: CARDMATCH_GREEDY, except that against a single
 * opponent it shows only as many new cards, two, one or none, as give it the
 * best expected lead. For that, a game or a contest for two solves a table of
 * pairs * min(k, pairs) bytes, and is refused if that is above 1e7.
 */
#define CARDMATCH_EXPERT 3

/**
 * Kind of seat: a computer with a strategy of yours, a CardmatchPick. The game
 * keeps its memory of k cards for it.
 */
#define CARDMATCH_CUSTOM 4

/**
 * Result of a flip: it began a move.
 */
#define CARDMATCH_FIRST 0

/**
 * Result of a flip: a pair. It stays face up, and the same seat moves again.
 */
#define CARDMATCH_MATCH 1

/**
 * Result of a flip: a miss. It stays face up until cardmatch_game_conceal.
 */
#define CARDMATCH_MISMATCH 2

/**
 * A game. Seat 0 starts, a move is two flips, and the most pairs win.
 */
typedef struct CardmatchGame CardmatchGame;

/**
 * Who sits in a seat. A computer watches all seats: it remembers both cards of
 * a mismatch, first in first out, and forgets those of a match.
 */
typedef struct CardmatchSeat {
  /**
   * CARDMATCH_HUMAN, a built-in strategy, or CARDMATCH_CUSTOM.
   */
  int kind;
  /**
   * The most cards that a computer remembers, from 0. Not read for a person.
   */
  int k;
} CardmatchSeat;

/**
 * Starts a game on `row` rows and `col` columns, for 1 to CARDMATCH_MAX_SEATS
 * seats, which are copied. You own it: release it with cardmatch_game_free.
 *
 * *seed fixes the computers' picks and the board, which is the first table
 * after cardmatch_seed(*seed), on every platform and in every release. If seed
 * is NULL the game gets a fresh one, whatever cardmatch_seed and
 * CARDMATCH_SEED say; cardmatch_game_seed tells it.
 *
 * Returns NULL if create_figure_table would refuse the size, if the seats are
 * wrong, or if memory runs out. Playing, reading and saving allocate nothing.
 */
CardmatchGame *cardmatch_game_new(int row,
                                  int col,
                                  const CardmatchSeat *seats,
                                  int seat_count,
                                  const uint64_t *seed);

/**
 * cardmatch_game_new on a board of your own. `nums` has row * col numbers, row
 * after row, with each of 1 to row * col / 2 exactly twice; otherwise this
 * returns NULL. They are copied. The seed fixes only the computers' picks.
 */
CardmatchGame *cardmatch_game_from_numbers(int row,
                                           int col,
                                           const int *nums,
                                           const CardmatchSeat *seats,
                                           int seat_count,
                                           const uint64_t *seed);

/**
 * Frees a game. NULL is no error. As with free, and unlike a table, a game
 * must not be used or freed again afterwards.
 */
void cardmatch_game_free(CardmatchGame *game);

/**
 * Flips a card for the person whose turn it is. Returns CARDMATCH_FIRST,
 * CARDMATCH_MATCH or CARDMATCH_MISMATCH.
 *
 * Fails with the first that applies of CARDMATCH_ERROR_NULL, _GAME_OVER,
 * _MISMATCH_WAITING, _COMPUTERS_TURN, _CUSTOM_TURN, _OFF_BOARD and _FACE_UP.
 */
int cardmatch_game_flip(CardmatchGame *game, int row, int col);

/**
 * Lets the computer whose turn it is make one flip, and copies that card to
 * *flipped unless flipped is NULL. Returns what cardmatch_game_flip does.
 *
 * Fails with the first that applies of CARDMATCH_ERROR_NULL, _GAME_OVER,
 * _MISMATCH_WAITING, _HUMANS_TURN and _CUSTOM_TURN.
 */
int cardmatch_game_step(CardmatchGame *game, Figure *flipped);

/**
 * Turns a mismatch face down and passes the turn to the next seat. Returns 0.
 *
 * Fails with CARDMATCH_ERROR_NULL, _GAME_OVER or _NO_MISMATCH.
 */
int cardmatch_game_conceal(CardmatchGame *game);

/* ---- Reading a game, to draw it on a screen ---- */

/**
 * Phase: the game waits for the first flip of a move.
 */
#define CARDMATCH_PHASE_FIRST 0

/**
 * Phase: the game waits for the second flip of a move.
 */
#define CARDMATCH_PHASE_SECOND 1

/**
 * Phase: two unequal cards wait for cardmatch_game_conceal.
 */
#define CARDMATCH_PHASE_MISMATCH 2

/**
 * Phase: every pair is found.
 */
#define CARDMATCH_PHASE_OVER 3

/**
 * In place of a seat: the card is not taken, or the game not decided, yet.
 */
#define CARDMATCH_NOBODY 1000

/**
 * In place of a seat: several seats share the highest score.
 */
#define CARDMATCH_TIE 1001

/**
 * Copies the card at a position to *card. Its num is 0 while it is face down.
 * Returns 0, or fails with CARDMATCH_ERROR_NULL or _OFF_BOARD.
 */
int cardmatch_game_card(const CardmatchGame *game, int row, int col, Figure *card);

/**
 * Returns the seat that took the card at a position, or CARDMATCH_NOBODY.
 * Fails with CARDMATCH_ERROR_NULL or _OFF_BOARD.
 */
int cardmatch_game_owner(const CardmatchGame *game, int row, int col);

/**
 * Returns the number of rows.
 */
int cardmatch_game_rows(const CardmatchGame *game);

/**
 * Returns the number of columns.
 */
int cardmatch_game_cols(const CardmatchGame *game);

/**
 * Copies the seed in use to *seed, and returns 0. A new game with this seed,
 * size and seats plays out the same way if the people flip the same cards,
 * unless this one began in cardmatch_game_from_numbers: no seed deals its board.
 */
int cardmatch_game_seed(const CardmatchGame *game, uint64_t *seed);

/**
 * Returns the seat whose turn it is. Only concealing a mismatch changes it.
 */
int cardmatch_game_turn(const CardmatchGame *game);

/**
 * Returns what the game waits for, as a CARDMATCH_PHASE_... value.
 */
int cardmatch_game_phase(const CardmatchGame *game);

/**
 * Returns 1 if every pair is found, and otherwise 0.
 */
int cardmatch_game_is_over(const CardmatchGame *game);

/**
 * Returns the winning seat or CARDMATCH_TIE; before the end, CARDMATCH_NOBODY.
 */
int cardmatch_game_winner(const CardmatchGame *game);

/**
 * Returns the moves of all seats together. A move counts from its second flip.
 */
int64_t cardmatch_game_moves(const CardmatchGame *game);

/**
 * Returns the number of seats. They are counted from 0, and the functions
 * below fail with CARDMATCH_ERROR_ARGUMENT for one that the game lacks.
 */
int cardmatch_game_seat_count(const CardmatchGame *game);

/**
 * Copies who sits in a seat to *out, and returns 0. A person's k reads as 0.
 */
int cardmatch_game_seat(const CardmatchGame *game, int seat, CardmatchSeat *out);

/**
 * Returns the pairs that a seat has found.
 */
int cardmatch_game_score(const CardmatchGame *game, int seat);

/**
 * Returns how many cards a seat remembers: 0 for a person.
 */
int cardmatch_game_memory_count(const CardmatchGame *game, int seat);

/**
 * Copies up to `capacity` of the cards that a seat remembers to your array
 * `out`, oldest first, and returns how many it wrote. They have their numbers
 * even while face down. out may be NULL if capacity is 0.
 */
int cardmatch_game_memory_list(const CardmatchGame *game, int seat, Figure *out, int capacity);

/* ---- Error codes ---- */

/**
 * A pointer that the call needs is NULL.
 */
#define CARDMATCH_ERROR_NULL -1

/**
 * A size, seat, strategy, k or count is out of range.
 */
#define CARDMATCH_ERROR_ARGUMENT -2

/**
 * Memory ran out.
 */
#define CARDMATCH_ERROR_OUT_OF_MEMORY -3

/**
 * The position is off the board.
 */
#define CARDMATCH_ERROR_OFF_BOARD -4

/**
 * The card is already face up.
 */
#define CARDMATCH_ERROR_FACE_UP -5

/**
 * A mismatch must be concealed before the next flip.
 */
#define CARDMATCH_ERROR_MISMATCH_WAITING -6

/**
 * There is no mismatch to conceal.
 */
#define CARDMATCH_ERROR_NO_MISMATCH -7

/**
 * It is a computer's turn: call cardmatch_game_step.
 */
#define CARDMATCH_ERROR_COMPUTERS_TURN -8

/**
 * It is a person's turn: call cardmatch_game_flip.
 */
#define CARDMATCH_ERROR_HUMANS_TURN -9

/**
 * Every pair is found.
 */
#define CARDMATCH_ERROR_GAME_OVER -10

/**
 * The call is past its limit of work.
 */
#define CARDMATCH_ERROR_TOO_MUCH_WORK -11

/**
 * The strategy has no exact answer.
 */
#define CARDMATCH_ERROR_NO_EXACT_ANSWER -12

/**
 * A fault of the library or the system, not of the call.
 */
#define CARDMATCH_ERROR_INTERNAL -13

/**
 * It is a custom seat's turn: call cardmatch_game_step_with.
 */
#define CARDMATCH_ERROR_CUSTOM_TURN -14

/**
 * A game of a contest went on and on without a pair.
 */
#define CARDMATCH_ERROR_STALLED -15

/* ============================================================================
 * 4. STRATEGIES OF YOUR OWN
 *
 * A strategy is a function of yours that makes the picks for a seat of the kind
 * CARDMATCH_CUSTOM. It gets a view, which shows only what that player could
 * know. examples/entries/simple.c is a short strategy to copy.
 * ========================================================================== */

/**
 * What a computer knows when it is to flip: the face-down cards, its memory
 * and the scores. It gives no hidden number and not the seed. It is valid
 * only during the call of your CardmatchPick that receives it.
 */
typedef struct CardmatchView CardmatchView;

/**
 * A strategy of yours: sets *row and *col to the card to flip next. Both start
 * at -1, so a pick that sets nothing is refused as off the board. `user` is
 * your own pointer, passed through.
 *
 * A pick may call the library, but calls on the game that called it fail. It
 * must return: it must not throw, longjmp out or end its thread.
 */
typedef void (*CardmatchPick)(const struct CardmatchView *view, void *user, int *row, int *col);

/**
 * If this move's first card is up, copies it to *card and returns 1. While it
 * is still to be picked, returns 0.
 */
int cardmatch_view_first(const CardmatchView *view, Figure *card);

/**
 * If the first card is up and the seat remembers its partner, copies the
 * partner to *card and returns 1. Otherwise returns 0.
 */
int cardmatch_view_partner(const CardmatchView *view, Figure *card);

/**
 * Copies face-down card number `index`, counted from 0, to *card and returns 1.
 * Its num is 0, and the order says nothing of the numbers. Past the last one
 * returns 0. A negative index fails with CARDMATCH_ERROR_ARGUMENT.
 */
int cardmatch_view_face_down(const CardmatchView *view, int index, Figure *card);

/**
 * Returns how many cards are face down, which is at least 1.
 */
int cardmatch_view_face_down_count(const CardmatchView *view);

/**
 * Returns 1 if the seat remembers the card at a position, and otherwise 0.
 * Fails with CARDMATCH_ERROR_NULL or _OFF_BOARD.
 */
int cardmatch_view_remembers(const CardmatchView *view, int row, int col);

/**
 * Returns how many cards the seat remembers.
 */
int cardmatch_view_memory_count(const CardmatchView *view);

/**
 * As cardmatch_game_memory_list, for the seat that is to flip.
 */
int cardmatch_view_memory_list(const CardmatchView *view, Figure *out, int capacity);

/**
 * Returns a uniform draw from 0 to bound - 1, a new one on each call. Draws
 * depend only on the game's seed and on how far the game has come, so, unlike
 * rand, they keep a game repeatable on any thread. A bound below 1 fails with
 * CARDMATCH_ERROR_ARGUMENT.
 */
int cardmatch_view_random(const CardmatchView *view, int bound);

/**
 * Returns the number of rows.
 */
int cardmatch_view_rows(const CardmatchView *view);

/**
 * Returns the number of columns.
 */
int cardmatch_view_cols(const CardmatchView *view);

/**
 * Returns the seat that is to flip. In a contest it changes from game to game.
 */
int cardmatch_view_seat(const CardmatchView *view);

/**
 * Returns the number of seats.
 */
int cardmatch_view_seat_count(const CardmatchView *view);

/**
 * Returns the pairs that a seat has found. Fails with CARDMATCH_ERROR_ARGUMENT
 * for a seat that the game lacks.
 */
int cardmatch_view_score(const CardmatchView *view, int seat);

/**
 * Returns the moves of all seats so far.
 */
int64_t cardmatch_view_moves(const CardmatchView *view);

/**
 * cardmatch_game_step for a CARDMATCH_CUSTOM seat: calls your `pick` once,
 * with `user`, and flips the card that it names.
 *
 * Fails without calling it with the first that applies of CARDMATCH_ERROR_NULL,
 * _GAME_OVER, _MISMATCH_WAITING, _HUMANS_TURN and _COMPUTERS_TURN; and with
 * _OFF_BOARD or _FACE_UP for the card named.
 */
int cardmatch_game_step_with(CardmatchGame *game, CardmatchPick pick, void *user, Figure *flipped);

/* ============================================================================
 * 5. SAVES
 *
 * A save is a game written as text. docs/saves.md describes that text.
 * ========================================================================== */

/**
 * Returns a copy that goes on as the game would, or NULL if memory runs out.
 * You own it. It has the hidden board and makes the same picks, so whoever
 * holds it can see ahead.
 */
CardmatchGame *cardmatch_game_clone(const CardmatchGame *game);

/**
 * Writes a game, in any phase, to your buffer `out` as a string of printable
 * ASCII. Returns its length without the terminator, as snprintf does; if that
 * is `capacity` or more, the buffer gets an empty string. To learn the length,
 * pass NULL and 0.
 *
 * The text is the same on every platform, and every later release loads it.
 * It shows the hidden board to whoever reads it.
 */
int64_t cardmatch_game_save(const CardmatchGame *game, char *out, int64_t capacity);

/**
 * Returns the game of a string from cardmatch_game_save. It goes on exactly as
 * the saved one would have, and you own it. A byte order mark, CRLF, and white
 * space around the text or its lines do no harm.
 *
 * Returns NULL, and the message says which, for text that is no save, a save
 * from a newer release, one cut short or changed, or one that is no legal game.
 */
CardmatchGame *cardmatch_game_load(const char *text);

/* ============================================================================
 * 6. SIMULATIONS AND CONTESTS
 *
 * In a simulation, one computer plays many games alone. In a contest, several
 * computers play many games against each other. In the formulas below, pairs is
 * the number of pairs on the board, row * col / 2.
 * ========================================================================== */

/**
 * How many moves the games of a simulation or a contest took.
 */
typedef struct CardmatchSummary {
  /**
   * The number of games.
   */
  int64_t games;
  /**
   * The mean moves of a game.
   */
  double mean;
  /**
   * The sample standard deviation of a game's moves; 0 for a single game.
   */
  double std_dev;
  /**
   * The standard error of the mean.
   */
  double std_error;
  /**
   * The moves of the shortest game.
   */
  int64_t min;
  /**
   * The moves of the longest game.
   */
  int64_t max;
} CardmatchSummary;

/**
 * A computer in a contest.
 */
typedef struct CardmatchPlayer {
  /**
   * A built-in strategy, or CARDMATCH_CUSTOM.
   */
  int kind;
  /**
   * The most cards that it remembers, from 0.
   */
  int k;
  /**
   * Its strategy. Read only for CARDMATCH_CUSTOM, as is `user`.
   */
  CardmatchPick pick;
  /**
   * Passed to each call of `pick`.
   */
  void *user;
} CardmatchPlayer;

/**
 * How one player did in a contest.
 */
typedef struct CardmatchStanding {
  /**
   * The games in which it alone had the highest score.
   */
  int64_t wins;
  /**
   * The games in which it shared the highest score.
   */
  int64_t ties;
  /**
   * The other games.
   */
  int64_t losses;
  /**
   * The mean pairs that it took in a game.
   */
  double mean_pairs;
  /**
   * The standard error of that mean.
   */
  double std_error;
} CardmatchStanding;

/**
 * Lets one computer, with a built-in strategy and a memory of k cards,
 * clear `games` boards alone. Fills *summary and returns 0.
 *
 * A game depends only on the seed and its number, so every strategy and k meet
 * the same deals, and `threads` never changes the result. Up to that many
 * threads play, yours among them: 1 starts none, 0 means one for each core.
 *
 * Fails at once with CARDMATCH_ERROR_ARGUMENT for no games, and with
 * _TOO_MUCH_WORK if games * (pairs * pairs / (k + 1) + 2 * pairs), an estimate
 * of the moves, is above 1e11.
 *
 * If memory is short, fewer threads play or it fails with _OUT_OF_MEMORY.
 */
int cardmatch_simulate(int row,
                       int col,
                       int strategy,
                       int k,
                       int64_t games,
                       uint64_t seed,
                       int threads,
                       CardmatchSummary *summary);

/**
 * Writes to *moves the exact mean that cardmatch_simulate estimates, without
 * playing, and returns 0. The time grows with pairs * min(k, pairs).
 *
 * Fails with CARDMATCH_ERROR_TOO_MUCH_WORK if that is above 1e10, and with
 * _NO_EXACT_ANSWER for CARDMATCH_BASIC, which has no such recurrence.
 */
int cardmatch_expected_moves(int row, int col, int strategy, int k, double *moves);

/**
 * Plays `games` games between 1 to CARDMATCH_MAX_SEATS computers. Fills an
 * entry of your array `standings` for each, in the order given, and *moves
 * unless moves is NULL. Returns 0.
 *
 * Game i, counted from 0, is the ordinary game of cardmatch_nth_seed(seed, i),
 * with player i % player_count in seat 0 and the others following in order.
 * That is fair for two players only. With three or more, each always follows
 * the same player, and whoever follows a weak one wins more often. Use
 * cardmatch_contest_shuffled then.
 *
 * `threads` is as for cardmatch_simulate, and never changes a result as long
 * as each pick depends only on its view. With 1, every pick is called on your
 * thread; otherwise picks run on several at once, so guard what they share.
 * None is called after the contest returns.
 *
 * An illegal pick fails with CARDMATCH_ERROR_OFF_BOARD or _FACE_UP, and
 * 100 * cards * player_count moves in a row without a pair with _STALLED. The
 * message names the lowest such game. The limit on work is that of
 * cardmatch_simulate, for the largest k and times player_count.
 */
int cardmatch_contest(int row,
                      int col,
                      const CardmatchPlayer *players,
                      int player_count,
                      int64_t games,
                      uint64_t seed,
                      int threads,
                      CardmatchStanding *standings,
                      CardmatchSummary *moves);

/**
 * Does what cardmatch_contest does, but seats the players of each game in a
 * random order, with every order equally likely. That is fair for any number
 * of players.
 *
 * Game i is the ordinary game of cardmatch_nth_seed(seed, i), with the players
 * seated as cardmatch_shuffled_seats tells.
 */
int cardmatch_contest_shuffled(int row,
                               int col,
                               const CardmatchPlayer *players,
                               int player_count,
                               int64_t games,
                               uint64_t seed,
                               int threads,
                               CardmatchStanding *standings,
                               CardmatchSummary *moves);

/**
 * Tells who sits where in one game of cardmatch_contest_shuffled, so that you
 * can replay that game. `players` is your array of player_count ints. For each
 * seat s, players[s] is set to the index of the player in that seat. Returns 0.
 *
 * The order depends only on the seed, the game's number and player_count. It is
 * the same on every platform and in every release.
 *
 * Fails with CARDMATCH_ERROR_NULL if players is NULL, and with
 * CARDMATCH_ERROR_ARGUMENT unless player_count is 1 to CARDMATCH_MAX_SEATS.
 */
int cardmatch_shuffled_seats(uint64_t seed, uint64_t game, int player_count, int *players);

/**
 * Returns the seed of game `index` of a contest or a simulation, with which
 * cardmatch_game_new replays that game. Index 0 gives `seed` itself.
 */
uint64_t cardmatch_nth_seed(uint64_t seed, uint64_t index);

#ifdef __cplusplus
}
#endif

#endif /* CARDMATCH_FUNC1_H */
