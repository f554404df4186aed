/*
 * func1.h: cardmatch, the card game Memory (Concentration). MIT licence.
 *
 * Link libcardmatch.a or libcardmatch.so. Works as C99 or later, and C++11 or
 * later. Rows and columns are counted from 0.
 *
 * OWNERSHIP
 *   create_figure_table  is undone by  free_figure_table
 *   alloc_memory         is undone by  free_memory
 *   Never pass a pointer from this library to free. The memory borrows the
 *   cards that you insert. Once you have released what you made, no block is
 *   left allocated.
 *
 * ERRORS
 *   After any call, cardmatch_last_error() is NULL if the call succeeded, and
 *   otherwise says why not. A failed call changes nothing. Any pointer may be
 *   NULL, and running out of memory is an error like any other. The library
 *   does not abort or write to stderr.
 *
 * THREADS
 *   Tables and the memory may be used from any thread, after fork, and in an
 *   atexit handler, but not in a signal handler. The cards' fields are yours
 *   to guard.
 *
 * A TRAP
 *   find_pairable_fig(card->num) can return `card` itself, and a player that
 *   trusts it pairs a card with itself. cardmatch_find_partner(card) never does.
 */

#ifndef CARDMATCH_FUNC1_H
#define CARDMATCH_FUNC1_H

/* Generated from src/ffi/ by build.rs. Edit the Rust source, not this file. */

#include <stdint.h>

/**
 * The most cards that a table or a game can have: 2^27.
 */
#define CARDMATCH_MAX_CARDS 134217728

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

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Prints "(row, col) = num (revealed)" and a newline, as in "(1, 3) = 7 (0)".
 *
 * It uses printf, so the line keeps its place among your own output. fig may
 * be any Figure, one on the stack too. Fails if fig is NULL or printf fails.
 */
void print_fig_info(struct Figure *fig);

/**
 * Deals a table of `row` rows and `col` columns, face down, with each number
 * from 1 to row * col / 2 exactly twice. Every arrangement is equally likely.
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

/**
 * Returns the oldest held card that has fig's number and is not fig itself, or
 * NULL if there is none, which is no error. Fails, with NULL, if fig is NULL
 * or alloc_memory was not called.
 */
struct Figure *cardmatch_find_partner(struct Figure *fig);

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
int cardmatch_memory_list(struct Figure **out, int capacity);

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
 * Describes the calling thread's latest library call: NULL if it succeeded,
 * otherwise one line with the cause and the offending values.
 *
 * Reading does not clear it. The library owns the text, which is valid until
 * this thread's next call of any other function here; copy it to keep it.
 */
const char *cardmatch_last_error(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* CARDMATCH_FUNC1_H */
