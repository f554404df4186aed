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

/** One card: where it lies, its number, and which side is up. */
typedef struct Figure {
  /** The row, counted from 0. */
  int row;
  /** The column, counted from 0. */
  int col;
  /** The number, from 1 to half the board's cards. */
  int num;
  /** 1 if the number is visible, 0 if the card is face down. */
  int revealed;
} Figure;

/**
 * Prints a card as "(row, col) = num (revealed)" and a newline, for example
 * "(1, 3) = 7 (0)". It prints with printf, so the line appears in order with
 * your own output.
 *
 * fig may point to any Figure, also to one that you made yourself. The call
 * fails if fig is NULL or if printf fails.
 */
void print_fig_info(struct Figure *fig);

/**
 * Deals a table with `row` rows and `col` columns. All its cards are face down,
 * and each number from 1 to row * col / 2 is on exactly two of them.
 *
 * table[r][c] is the card in row r and column c, and you may change its fields.
 * When you are done, free the table with free_figure_table, never with free.
 *
 * Every call deals differently, and so does every run of your program. To get
 * the same tables on each run, call cardmatch_seed. srand has no effect.
 *
 * Returns NULL if row or col is not positive, if row * col is odd or more than
 * CARDMATCH_MAX_CARDS, if the heap is full, or if the environment variable
 * CARDMATCH_SEED is set to something that is not a number.
 */
struct Figure **create_figure_table(int row, int col);

/**
 * Returns a pointer to the card table[row][col]. You can use that pointer until
 * the table is freed.
 *
 * Returns NULL if the position is off the board. It also returns NULL, and does
 * not crash, if the table is NULL or did not come from create_figure_table.
 * The same holds for a table that was freed, but only until a newer table gets
 * its address. From then on, you get a card of the newer table.
 */
struct Figure *get_figure(struct Figure **table, int row, int col);

/**
 * Frees a table. The memory forgets that table's cards, so you may free the
 * table and the memory in either order. `row` is ignored.
 *
 * If table is NULL, nothing happens. If the table was already freed, or did not
 * come from create_figure_table, the call fails and does no harm. But do not
 * rely on that: a newer table may have the address of a freed one, and then the
 * call frees the newer table.
 */
void free_figure_table(struct Figure **table, int row);

/**
 * Makes an empty memory that can remember k cards. A program has only one
 * memory, so this replaces any earlier one. Free it with free_memory.
 *
 * `row` and `col` are ignored. With k = 0 the memory remembers nothing. A huge
 * k is fine, because the memory takes space only for the cards that you insert.
 * If k is negative, the call fails and the earlier memory stays as it was.
 */
void alloc_memory(int row, int col, int k);

/**
 * Remembers a card. If the memory is full, it forgets its oldest card first.
 *
 * The memory keeps the pointer fig, and the number that the card has now. It
 * never reads, changes or frees the card afterwards. If you made the Figure
 * yourself, delete it from the memory before it goes out of scope.
 *
 * Inserting a card that is already remembered does not make it newer. But if
 * you have changed its number meanwhile, it becomes the newest card.
 *
 * The call fails if fig is NULL, if you have not called alloc_memory, or if the
 * heap is full.
 */
void mem_insert_fig(struct Figure *fig);

/**
 * Returns a remembered card with the number num, as the pointer that you
 * inserted. If there are several, it returns the oldest. If there is none, it
 * returns NULL, and that is not an error. Finding a card does not make it
 * newer. The call fails, and returns NULL, if you have not called alloc_memory.
 *
 * BEWARE: find_pairable_fig(card->num) can return `card` itself, and a card is
 * not a pair with itself. cardmatch_find_partner avoids that. With the
 * assignment's functions alone, find the partner of a flipped card like this:
 *
 *    struct Figure *partner = find_pairable_fig(card->num);
 *    if (partner == card) {
 *        mem_delete_fig(card);
 *        partner = find_pairable_fig(card->num);
 *    }
 *
 * The memory may now have forgotten `card`, so insert it if the move ends in a
 * mismatch.
 */
struct Figure *find_pairable_fig(int num);

/**
 * Forgets a card. That makes room for another card at once.
 *
 * The memory compares only the pointers, so a copy of a card counts as a
 * different card. If fig is not remembered, or is NULL, nothing happens. The
 * call fails if you have not called alloc_memory.
 */
void mem_delete_fig(struct Figure *fig);

/**
 * Frees the memory, but not the cards that it remembers. All three arguments
 * are ignored. If there is no memory, nothing happens.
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

/* The version of this header, for use in #if. cardmatch_version tells the
 * version of the library that the program runs with. */
#define CARDMATCH_VERSION_MAJOR 1
#define CARDMATCH_VERSION_MINOR 8
#define CARDMATCH_VERSION_PATCH 0

/** The most cards that a board can have. It is 2 to the power of 27. */
#define CARDMATCH_MAX_CARDS 134217728

/**
 * Tells how this thread's latest call of the library went. Returns NULL if that
 * call succeeded. Otherwise returns one line of text that says what was wrong.
 *
 * The text stays valid until this thread calls another function of the library,
 * so copy it if you need it for longer. Do not free it. A call that frees
 * something counts too, and so does a C++ destructor that makes such a call.
 *
 * If you run your program with CARDMATCH_DEBUG=1 in its environment, each call
 * that fails also writes its name and this text to stderr. If that variable is
 * unset, empty or 0, nothing is written.
 */
const char *cardmatch_last_error(void);

/**
 * Makes create_figure_table deal the same series of tables on every run. The
 * tables within that series still differ from each other. A seed gives the same
 * tables on every platform and in every release.
 *
 * If a program never calls this, you can give it a seed in the environment
 * variable CARDMATCH_SEED, as decimal digits. The first call of
 * create_figure_table reads that variable. An empty value counts as no value.
 */
void cardmatch_seed(uint64_t seed);

/**
 * Returns a remembered card that has the same number as fig and is not fig
 * itself. If there are several, it returns the oldest. If there is none, it
 * returns NULL, and that is not an error.
 *
 * The call fails, and returns NULL, if fig is NULL or if you have not called
 * alloc_memory.
 */
Figure *cardmatch_find_partner(Figure *fig);

/** Returns how many cards the memory remembers, or 0 if there is no memory. */
int cardmatch_memory_count(void);

/**
 * Fills your array `out` with pointers to the remembered cards, oldest first.
 * `capacity` is the length of that array. Returns how many pointers it wrote,
 * which is 0 if there is no memory.
 *
 * The call fails, and returns 0, if capacity is negative, or if out is NULL and
 * capacity is not 0.
 */
int cardmatch_memory_list(Figure **out, int capacity);

/**
 * Returns the version of the library, such as "1.5.0". The text stays valid for
 * as long as the program runs. Do not free it.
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

/** The most seats that a game can have. */
#define CARDMATCH_MAX_SEATS 64

/** A kind of seat: a person. */
#define CARDMATCH_HUMAN 0

/**
 * A kind of seat: the assignment's computer player. It flips a random face-down
 * card. If it remembers that card's partner, it flips the partner next.
 * Otherwise it flips another random card.
 */
#define CARDMATCH_BASIC 1

/**
 * A kind of seat: a computer that takes a pair whenever it remembers both
 * cards. Otherwise it plays like CARDMATCH_BASIC, except that its random picks
 * are only among the cards that it does not remember.
 */
#define CARDMATCH_GREEDY 2

/**
 * A kind of seat: a computer that plays like CARDMATCH_GREEDY, but flips a card
 * that it already remembers when a new card would help its opponent more than
 * itself. It does that only in a game with exactly two seats. docs/game.md
 * tells whom it beats, and who beats it.
 *
 * For two seats it first works out a plan. The plan takes as many bytes as the
 * pairs on the board, multiplied by k. If that is more than 10 million, the game
 * or the contest is refused. A k above the number of pairs needs no plan.
 */
#define CARDMATCH_EXPERT 3

/**
 * A kind of seat: a computer whose picks are made by a function of yours (see
 * part 4). The game keeps a memory of k cards for it.
 */
#define CARDMATCH_CUSTOM 4

/** The result of a flip: it was the first flip of a move. */
#define CARDMATCH_FIRST 0

/**
 * The result of a flip: a match. Both cards stay face up, and the same seat
 * moves again.
 */
#define CARDMATCH_MATCH 1

/**
 * The result of a flip: a mismatch. Both cards stay face up until you call
 * cardmatch_game_conceal.
 */
#define CARDMATCH_MISMATCH 2

/**
 * A game. You only ever hold a pointer to it, and pass that to the functions
 * below.
 */
typedef struct CardmatchGame CardmatchGame;

/**
 * Who sits in a seat. Each computer has its own memory, and watches the moves
 * of all seats. It remembers both cards of a mismatch, and forgets both cards
 * of a match.
 */
typedef struct CardmatchSeat {
  /** One of the five kinds of seat above. */
  int kind;
  /** The most cards that a computer remembers: 0 or more. Ignored for a person. */
  int k;
} CardmatchSeat;

/**
 * Starts a game on a board with `row` rows and `col` columns. `seats` is an
 * array of seat_count seats, and seat_count is 1 to CARDMATCH_MAX_SEATS. The
 * game copies that array. Free the game with cardmatch_game_free.
 *
 * `seed` points to a number that decides the board and the computers' picks, on
 * every platform and in every release. The board is the same as the first table
 * after cardmatch_seed with that number. If seed is NULL, the game gets a fresh
 * seed, which cardmatch_game_seed tells you. A game takes no notice of
 * cardmatch_seed or of CARDMATCH_SEED.
 *
 * Returns NULL if create_figure_table would refuse the size, if a seat is
 * wrong, or if the heap is full. Once a game exists, playing, reading and
 * saving it need no more heap.
 */
CardmatchGame *cardmatch_game_new(int row,
                                  int col,
                                  const CardmatchSeat *seats,
                                  int seat_count,
                                  const uint64_t *seed);

/**
 * Does what cardmatch_game_new does, but on a board that you lay out yourself.
 * `nums` is an array with the number of each card, row after row. The game
 * copies it. The seed decides only the computers' picks.
 *
 * Also returns NULL unless each number from 1 to row * col / 2 is in the array
 * exactly twice.
 */
CardmatchGame *cardmatch_game_from_numbers(int row,
                                           int col,
                                           const int *nums,
                                           const CardmatchSeat *seats,
                                           int seat_count,
                                           const uint64_t *seed);

/**
 * Frees a game. If game is NULL, nothing happens. Do not use the game or free
 * it again afterwards, because the library cannot detect that mistake.
 *
 * Like any call that succeeds, this clears cardmatch_last_error. So in C++,
 * game.reset(cardmatch_game_load(text)) loses the cause of a failed load when it
 * frees the old game. Check the new pointer first.
 */
void cardmatch_game_free(CardmatchGame *game);

/**
 * Flips a card for the person whose turn it is. Returns CARDMATCH_FIRST,
 * CARDMATCH_MATCH or CARDMATCH_MISMATCH.
 *
 * It checks for these errors in this order, and returns the first that it
 * finds:
 * - CARDMATCH_ERROR_NULL
 * - CARDMATCH_ERROR_GAME_OVER
 * - CARDMATCH_ERROR_MISMATCH_WAITING
 * - CARDMATCH_ERROR_COMPUTERS_TURN or CARDMATCH_ERROR_CUSTOM_TURN
 * - CARDMATCH_ERROR_OFF_BOARD
 * - CARDMATCH_ERROR_FACE_UP
 */
int cardmatch_game_flip(CardmatchGame *game, int row, int col);

/**
 * Lets the computer whose turn it is flip one card. It copies that card to
 * *flipped, unless flipped is NULL. Returns CARDMATCH_FIRST, CARDMATCH_MATCH or
 * CARDMATCH_MISMATCH.
 *
 * It checks for these errors in this order, and returns the first that it
 * finds:
 * - CARDMATCH_ERROR_NULL
 * - CARDMATCH_ERROR_GAME_OVER
 * - CARDMATCH_ERROR_MISMATCH_WAITING
 * - CARDMATCH_ERROR_HUMANS_TURN or CARDMATCH_ERROR_CUSTOM_TURN
 */
int cardmatch_game_step(CardmatchGame *game, Figure *flipped);

/**
 * Turns the two cards of a mismatch face down, and passes the turn to the next
 * seat. Returns 0.
 *
 * Fails with CARDMATCH_ERROR_GAME_OVER or CARDMATCH_ERROR_NO_MISMATCH if no
 * mismatch is face up.
 */
int cardmatch_game_conceal(CardmatchGame *game);

/* ---- Reading a game, to draw it on a screen ---- */

/** A phase: the game waits for the first flip of a move. */
#define CARDMATCH_PHASE_FIRST 0

/** A phase: the game waits for the second flip of a move. */
#define CARDMATCH_PHASE_SECOND 1

/**
 * A phase: a mismatch is face up, and the game waits for
 * cardmatch_game_conceal.
 */
#define CARDMATCH_PHASE_MISMATCH 2

/** A phase: every pair has been found. */
#define CARDMATCH_PHASE_OVER 3

/**
 * Returned instead of a seat when nobody has taken the card, or won the game,
 * yet.
 */
#define CARDMATCH_NOBODY 1000

/** Returned instead of a seat when several seats share the highest score. */
#define CARDMATCH_TIE 1001

/**
 * Copies the card at a position to *card, and returns 0. While the card is face
 * down, the copy's num is 0. Fails with CARDMATCH_ERROR_OFF_BOARD if there is
 * no such position.
 */
int cardmatch_game_card(const CardmatchGame *game, int row, int col, Figure *card);

/**
 * Returns the seat that took the card at a position, or CARDMATCH_NOBODY. Fails
 * with CARDMATCH_ERROR_OFF_BOARD if there is no such position.
 */
int cardmatch_game_owner(const CardmatchGame *game, int row, int col);

/** Returns the number of rows. */
int cardmatch_game_rows(const CardmatchGame *game);

/** Returns the number of columns. */
int cardmatch_game_cols(const CardmatchGame *game);

/**
 * Copies the game's seed to *seed, and returns 0. To replay the game, start a
 * new one with the same seed, size and seats, and let the people flip the same
 * cards.
 *
 * You cannot replay a game from cardmatch_game_from_numbers in that way,
 * because its board came from your array and not from the seed.
 */
int cardmatch_game_seed(const CardmatchGame *game, uint64_t *seed);

/**
 * Returns the seat whose turn it is. The turn changes only when you call
 * cardmatch_game_conceal.
 */
int cardmatch_game_turn(const CardmatchGame *game);

/** Returns what the game waits for, as one of the four phases above. */
int cardmatch_game_phase(const CardmatchGame *game);

/** Returns 1 if every pair is found, and otherwise 0. */
int cardmatch_game_is_over(const CardmatchGame *game);

/**
 * Returns the seat that won, or CARDMATCH_TIE. While the game is not over, it
 * returns CARDMATCH_NOBODY.
 */
int cardmatch_game_winner(const CardmatchGame *game);

/**
 * Returns how many moves all seats together have made. A move is counted once
 * its second card is flipped.
 */
int64_t cardmatch_game_moves(const CardmatchGame *game);

/**
 * Returns the number of seats. The next four functions fail with
 * CARDMATCH_ERROR_ARGUMENT if you ask for a seat that the game does not have.
 */
int cardmatch_game_seat_count(const CardmatchGame *game);

/**
 * Copies the kind and the k of a seat to *out, and returns 0. For a person, k
 * is 0.
 */
int cardmatch_game_seat(const CardmatchGame *game, int seat, CardmatchSeat *out);

/** Returns the pairs that a seat has found. */
int cardmatch_game_score(const CardmatchGame *game, int seat);

/** Returns how many cards a seat remembers. For a person, that is 0. */
int cardmatch_game_memory_count(const CardmatchGame *game, int seat);

/**
 * Copies the cards that a seat remembers to your array `out`, oldest first.
 * `capacity` is the length of that array, and out may be NULL if capacity is 0.
 * Returns how many cards it copied. The copies show their numbers, even for
 * cards that are face down.
 */
int cardmatch_game_memory_list(const CardmatchGame *game, int seat, Figure *out, int capacity);

/* ---- Error codes ---- */

/** A pointer that the call needs is NULL. */
#define CARDMATCH_ERROR_NULL -1

/** An argument is wrong, such as a size, a seat, a strategy, a k or a count. */
#define CARDMATCH_ERROR_ARGUMENT -2

/** The heap is full. */
#define CARDMATCH_ERROR_OUT_OF_MEMORY -3

/** The position is off the board. */
#define CARDMATCH_ERROR_OFF_BOARD -4

/** The card is already face up. */
#define CARDMATCH_ERROR_FACE_UP -5

/** A mismatch is face up: call cardmatch_game_conceal before the next flip. */
#define CARDMATCH_ERROR_MISMATCH_WAITING -6

/** There is no mismatch to conceal. */
#define CARDMATCH_ERROR_NO_MISMATCH -7

/** It is a computer's turn: call cardmatch_game_step. */
#define CARDMATCH_ERROR_COMPUTERS_TURN -8

/** It is a person's turn: call cardmatch_game_flip. */
#define CARDMATCH_ERROR_HUMANS_TURN -9

/** Every pair is found. */
#define CARDMATCH_ERROR_GAME_OVER -10

/** The call would take too long, so it was not started. */
#define CARDMATCH_ERROR_TOO_MUCH_WORK -11

/** There is no formula for this strategy's mean number of moves. */
#define CARDMATCH_ERROR_NO_EXACT_ANSWER -12

/** Something went wrong in the library or in the system. Your call was correct. */
#define CARDMATCH_ERROR_INTERNAL -13

/** It is a custom seat's turn: call cardmatch_game_step_with. */
#define CARDMATCH_ERROR_CUSTOM_TURN -14

/** In a contest, the players of one game stopped finding pairs. */
#define CARDMATCH_ERROR_STALLED -15

/* ============================================================================
 * 4. STRATEGIES OF YOUR OWN
 *
 * A strategy is a function of yours that makes the picks for a seat of the kind
 * CARDMATCH_CUSTOM. It gets a view, which shows only what that player could
 * know. examples/entries/simple.c is a short strategy to copy.
 * ========================================================================== */

/**
 * What a computer knows when it has to pick: which cards are face down, what it
 * remembers, and the scores. A view tells neither a hidden number nor the seed.
 * You may use a view only until the function that received it returns.
 */
typedef struct CardmatchView CardmatchView;

/**
 * The type of a strategy of yours. The function must set *row and *col to the
 * position of the card to flip next. Both are -1 at first, so if it sets
 * nothing, the pick is refused as off the board. `user` is the pointer that you
 * gave the library along with the function. Use it for data of your own.
 *
 * The function may call this library, but any call on the game that it is
 * playing fails. It must end by returning: it must not throw an exception, call
 * longjmp or end its thread.
 */
typedef void (*CardmatchPick)(const struct CardmatchView *view, void *user, int *row, int *col);

/**
 * If the first card of this move is already flipped, copies it to *card and
 * returns 1. If you are to pick the first card now, returns 0.
 */
int cardmatch_view_first(const CardmatchView *view, Figure *card);

/**
 * If the first card of this move is flipped and the seat remembers its partner,
 * copies the partner to *card and returns 1. Otherwise returns 0.
 */
int cardmatch_view_partner(const CardmatchView *view, Figure *card);

/**
 * The view has a list of the face-down cards, in an order that tells nothing
 * about their numbers. This copies the card at `index` in that list to *card,
 * and returns 1. The first index is 0, and the copy's num is 0.
 *
 * Returns 0 if index is past the end of the list. Fails with
 * CARDMATCH_ERROR_ARGUMENT if index is negative.
 */
int cardmatch_view_face_down(const CardmatchView *view, int index, Figure *card);

/** Returns how many cards are face down, which is at least 1. */
int cardmatch_view_face_down_count(const CardmatchView *view);

/**
 * Returns 1 if the seat remembers the card at a position, and otherwise 0.
 * Fails with CARDMATCH_ERROR_OFF_BOARD if there is no such position.
 */
int cardmatch_view_remembers(const CardmatchView *view, int row, int col);

/** Returns how many cards the seat remembers. */
int cardmatch_view_memory_count(const CardmatchView *view);

/** Does what cardmatch_game_memory_list does, for the seat that has to pick. */
int cardmatch_view_memory_list(const CardmatchView *view, Figure *out, int capacity);

/**
 * Returns a random number from 0 to bound - 1, with each equally likely. Use it
 * instead of rand: its numbers follow from the game's seed, so the game can be
 * replayed. Fails with CARDMATCH_ERROR_ARGUMENT if bound is less than 1.
 */
int cardmatch_view_random(const CardmatchView *view, int bound);

/** Returns the number of rows. */
int cardmatch_view_rows(const CardmatchView *view);

/** Returns the number of columns. */
int cardmatch_view_cols(const CardmatchView *view);

/**
 * Returns the seat that has to pick. In a contest, a player's seat changes from
 * game to game.
 */
int cardmatch_view_seat(const CardmatchView *view);

/** Returns the number of seats. */
int cardmatch_view_seat_count(const CardmatchView *view);

/**
 * Returns the pairs that a seat has found. Fails with CARDMATCH_ERROR_ARGUMENT
 * if the game does not have that seat.
 */
int cardmatch_view_score(const CardmatchView *view, int seat);

/** Returns how many moves all seats together have made. */
int64_t cardmatch_view_moves(const CardmatchView *view);

/**
 * Does what cardmatch_game_step does, for a seat of the kind CARDMATCH_CUSTOM.
 * It calls your function `pick` once, passes `user` on to it, and flips the
 * card that your function chooses.
 *
 * Before it calls your function, it checks for these errors in this order:
 * - CARDMATCH_ERROR_NULL
 * - CARDMATCH_ERROR_GAME_OVER
 * - CARDMATCH_ERROR_MISMATCH_WAITING
 * - CARDMATCH_ERROR_HUMANS_TURN or CARDMATCH_ERROR_COMPUTERS_TURN
 *
 * If your function chooses a card that cannot be flipped, the call fails with
 * CARDMATCH_ERROR_OFF_BOARD or CARDMATCH_ERROR_FACE_UP.
 */
int cardmatch_game_step_with(CardmatchGame *game, CardmatchPick pick, void *user, Figure *flipped);

/* ============================================================================
 * 5. SAVES
 *
 * A save is a game written as text. docs/saves.md describes that text.
 * ========================================================================== */

/**
 * Returns a copy of a game, or NULL if the heap is full. Free the copy with
 * cardmatch_game_free.
 *
 * The copy has the same hidden board, and its computers make the same picks. So
 * a player who can play on a copy can find out what is coming.
 */
CardmatchGame *cardmatch_game_clone(const CardmatchGame *game);

/**
 * Writes a game, in any phase, to your array `out` as a string of printable
 * ASCII. `capacity` is the length of that array. Returns the length of the
 * text, not counting the '\0' at its end.
 *
 * If that length is `capacity` or more, the text did not fit, and out is set to
 * an empty string. To learn the length first, pass NULL for out and 0 for
 * capacity.
 *
 * The text is the same on every platform, and every later release can load it.
 * Anyone who reads it can see the hidden board.
 */
int64_t cardmatch_game_save(const CardmatchGame *game, char *out, int64_t capacity);

/**
 * Makes a game from a string that cardmatch_game_save wrote. The game goes on
 * exactly as the saved one would have. Free it with cardmatch_game_free.
 *
 * It does no harm if an editor has changed the line ends, added a byte order
 * mark, or added white space around the lines.
 *
 * Returns NULL if the text is not a save, comes from a newer release, was cut
 * short or changed, or describes a game that cannot happen. It also returns
 * NULL if the heap is full. cardmatch_last_error tells which of these it was.
 */
CardmatchGame *cardmatch_game_load(const char *text);

/* ============================================================================
 * 6. SIMULATIONS AND CONTESTS
 *
 * In a simulation, one computer plays many games alone. In a contest, several
 * computers play many games against each other. In the formulas below, pairs is
 * the number of pairs on the board, row * col / 2.
 * ========================================================================== */

/** How many moves the games of a simulation or a contest took. */
typedef struct CardmatchSummary {
  /** The number of games. */
  int64_t games;
  /** The mean number of moves in a game. */
  double mean;
  /** The sample standard deviation of a game's moves. It is 0 for one game. */
  double std_dev;
  /** The standard error of the mean. */
  double std_error;
  /** The moves of the shortest game. */
  int64_t min;
  /** The moves of the longest game. */
  int64_t max;
} CardmatchSummary;

/** A computer in a contest. */
typedef struct CardmatchPlayer {
  /** Any kind of seat except CARDMATCH_HUMAN. */
  int kind;
  /** The most cards that it remembers: 0 or more. */
  int k;
  /** Your strategy. It is ignored unless kind is CARDMATCH_CUSTOM. */
  CardmatchPick pick;
  /** A pointer of yours, which is passed to each call of `pick`. */
  void *user;
} CardmatchPlayer;

/** How one player did in a contest. */
typedef struct CardmatchStanding {
  /** The games in which it alone had the highest score. */
  int64_t wins;
  /** The games in which it shared the highest score. */
  int64_t ties;
  /** The other games. */
  int64_t losses;
  /** The mean number of pairs that it took in a game. */
  double mean_pairs;
  /** The standard error of that mean. */
  double std_error;
} CardmatchStanding;

/**
 * Lets one computer play `games` games alone, and writes how many moves they
 * took to *summary. Returns 0. `strategy` is CARDMATCH_BASIC, CARDMATCH_GREEDY
 * or CARDMATCH_EXPERT, and the computer remembers k cards.
 *
 * The seed decides the boards, so with one seed every strategy and every k play
 * on the same boards.
 *
 * `threads` is the most threads to use, counting your own. Pass 1 to start no
 * new thread, or 0 to use one for each core. The result is the same for any
 * number of threads. If the heap is nearly full, fewer threads are used.
 *
 * Fails with CARDMATCH_ERROR_ARGUMENT if games is less than 1, and with
 * CARDMATCH_ERROR_OUT_OF_MEMORY if the heap is full.
 *
 * The library estimates that one game takes pairs * pairs / (k + 1) + 2 * pairs
 * moves. If all games together would take more than 100 billion moves, the call
 * fails at once with CARDMATCH_ERROR_TOO_MUCH_WORK.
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
 * Calculates the exact mean number of moves that a computer needs to clear a
 * board alone, without playing any game. Writes it to *moves, and returns 0.
 *
 * Fails with CARDMATCH_ERROR_NO_EXACT_ANSWER for CARDMATCH_BASIC, because there
 * is no formula for that strategy.
 *
 * The calculation takes pairs * k steps, or pairs * pairs if that is fewer. If
 * that is more than 10 billion, the call fails at once with
 * CARDMATCH_ERROR_TOO_MUCH_WORK.
 */
int cardmatch_expected_moves(int row, int col, int strategy, int k, double *moves);

/**
 * Lets computers play `games` games against each other, and returns 0.
 * `players` and `standings` are your arrays of player_count entries each, and
 * player_count is 1 to CARDMATCH_MAX_SEATS. standings[i] gets the results of
 * players[i]. Unless moves is NULL, *moves gets how many moves the games took.
 *
 * The games are counted from 0. Game i is the game that cardmatch_game_new
 * starts with the seed cardmatch_nth_seed(seed, i). The seats are fair. Two
 * players take turns to start, so player i % 2 sits in seat 0. Three or more sit
 * in a random order in each game, which cardmatch_shuffled_seats tells.
 *
 * k limits only the memory that the game keeps for a player. A strategy can
 * keep notes of its own and so remember more. To compare strategies that other
 * people wrote, give every player a k of row * col.
 *
 * `threads` means the same as for cardmatch_simulate. With 1, your strategies
 * are called only on your own thread. Otherwise they run on several threads at
 * once, so you must guard any data that they share. If each pick depends only
 * on its view, the results are the same for any number of threads. No strategy
 * is called after this function returns.
 *
 * The whole contest fails if one game does, and cardmatch_last_error then names
 * the first such game. A game fails with:
 * - CARDMATCH_ERROR_OFF_BOARD or CARDMATCH_ERROR_FACE_UP if a player picks a
 *   card that cannot be flipped.
 * - CARDMATCH_ERROR_STALLED if 100 * row * col * player_count moves in a row
 *   find no pair.
 *
 * The library estimates that one game takes this many moves, where k is the
 * largest k of any player: player_count * (pairs * pairs / (k + 1) + 2 * pairs).
 * If all games together would take more than 100 billion moves, the call fails
 * at once with CARDMATCH_ERROR_TOO_MUCH_WORK.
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
 * Does what cardmatch_contest does, with one difference. Two players sit in a
 * random order in each game, instead of taking turns to start.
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
 * Tells who sits where in one game of a contest of three or more, so that you
 * can replay that game. `players` is your array of player_count ints. For each
 * seat s, players[s] is set to the index of the player in that seat. Returns 0.
 * If player_count is 2, the answer holds only for cardmatch_contest_shuffled.
 *
 * The order depends only on the seed, the game's number and player_count. It is
 * the same on every platform and in every release.
 *
 * Fails with CARDMATCH_ERROR_NULL if players is NULL, and with
 * CARDMATCH_ERROR_ARGUMENT unless player_count is 1 to CARDMATCH_MAX_SEATS.
 */
int cardmatch_shuffled_seats(uint64_t seed, uint64_t game, int player_count, int *players);

/**
 * Returns the seed of game number `index` of a contest or a simulation. Pass it
 * to cardmatch_game_new to replay that game. For index 0, it returns `seed`
 * itself.
 */
uint64_t cardmatch_nth_seed(uint64_t seed, uint64_t index);

#ifdef __cplusplus
}
#endif

#endif /* CARDMATCH_FUNC1_H */
