/*
 * The driver loads one submission and runs one trial of it. It knows a card only by what print_fig_info prints.
 * The files are listed from the bottom layer to the top. Each calls only those before it, and main.c is the last.
 */
#ifndef DRIVER_H
#define DRIVER_H

#include "../linked/clock.h"
#include "trial.h"

#include <stdint.h>

/* FILLING is the byte that hosts.c has the sanitizer put in every new block. */
enum { LARGEST_BOARD = 1024, FILLING = 0xbf };

typedef struct Card {
    long values[FIELD_COUNT];
    bool is_readable, is_exact; /* whether four numbers were printed, and in the assignment's format */
    char line[NAME_SIZE];
} Card;

typedef struct Table {
    void *handle;
    int rows, cols, count;
    void *figures[LARGEST_BOARD]; /* row by row */
    Card cards[LARGEST_BOARD];    /* what each of them showed */
} Table;

typedef struct Board {
    int rows, cols, deals;
} Board;

/* What part (b) deals. Small boards come first, because their faults are the easiest to follow. */
static const Board BOARDS[] = {
    {3, 4, 40}, {4, 3, 40}, {4, 4, 40}, {1, 2, 20}, {2, 1, 20},  {2, 2, 40},  {2, 3, 20},  {1, 10, 20}, {10, 1, 20},
    {5, 6, 10}, {6, 6, 10}, {8, 8, 4},  {10, 7, 4}, {16, 16, 2}, {8, 125, 1}, {125, 8, 1}, {32, 32, 2},
};

/* ---- trial.c: what the trial is doing, and how it ends ---- */

extern Trial *trial;
/* The text lasts for the next 15 calls. */
const char *phrase(const char *format, ...);
/* These add to the story, and describe the next call. */
void tell(const char *text);
void announce(const char *text);
/* Forgets what was read from stdin and written to stderr. */
void forget_streams(void);
/* Stops the clock of the last call. */
void rest(void);
/* A fork has no use for a sentence: its parent repeats what it did. Each of the next four calls this. */
void end_if_in_a_fork(void);
void end_trial(Verdict verdict, Function culprit, bool is_about_call, const char *text);
void conclude(Verdict verdict, const char *sentence);
/* These go on from the last call, as in "should be NULL". After the second, its function is not called again. */
void fail_check(const char *text);
void fail_function(const char *text);
/* Returns the result of `work` in a copy of this process, or DIED if that copy did not get to its end. */
enum { DIED = NONE };
int in_a_fork(int (*work)(const void *), const void *argument);

/* ---- heap.c: the blocks that the submission allocates ---- */

extern Function in_call;
void watch_heap(Part part);
/* Each of these looks at the blocks of that part's functions since watch_heap. */
void require_all_freed(const char *what);
void require_dynamic(const char *what, bool is_in_doubt);
void require_sanitizer(void);
bool holds_too_much(void);

/* ---- calls.c: every call into the submission ---- */

extern size_t card_size, card_alignment; /* 0 if the submission has no struct Figure */
extern Clock *own_clock;
void load_submission(void);
/* For a fork that tries cards which no table would deal: from now on, a call that loops ends the fork. */
void lose_patience(void);
void *call(Function function, intptr_t first, intptr_t second, intptr_t third);
/* Returns what print_fig_info prints. A fault in it is held against `answerable`. */
char *printed_by(const void *figure, Function answerable);
/* How many of a card's bytes the check looks at. */
size_t bytes_to_search(void);
/* Reads a card's bytes, so that a bad pointer ends the check before anything else gets it. */
void touch(const void *figure);
/* This also sets the time that a call may take. */
void set_size(Table *table, int rows, int cols);
/* Whether the next two may be called. */
bool can_deal(void);
void create_table(Table *table, int rows, int cols);
void get_cards(Table *table);
/* The call that frees the table, with these words for its numbers. */
const char *free_call(const char *rows, const char *cols, const char *count);
void free_table(Table *table);

/* ---- layout.c: cards that the check makes ---- */

/* A card of zeros, and the card (1, 3) = 7 of the assignment's text. */
void *new_card(void);
void *sample_card(void);
void write_value(void *figure, Field field, long value);
/* Whether any of these bytes has a bit of a field from `first` to `last`. */
bool holds(size_t start, size_t size, Field first, Field last);

/* ---- reading.c: what a card shows ---- */

Card read_card(const void *figure, Function answerable);
const char *line_of(const long *values);
/* What is wrong with a card, as in: it prints "(0, 0) = 0 (0)". */
const char *describe(Card card, Field wrong);
void announce_print(const Table *table, int index);
void read_cards(Table *table);
/* Creates a table, and gets and reads all its cards. */
void deal(Table *table, int rows, int cols);
/* The same, but a card that cannot be read fails the trial. */
void deal_readable_cards(Table *table, int rows, int cols);
/* Whether the values that are printed in the place of `shown` are right for `field`. */
bool fits(const Table *table, Field shown, Field field);

/* ---- learning.c: finds out where a card keeps its values ---- */

void learn_layout(void);

/* ---- hand.c: right cards for part (c), whatever the table does ---- */

/* With `blames_print`, it trusts the card where either the card or print_fig_info has a swap or an inversion. */
void deal_right_cards(Table *table, int rows, int cols, bool blames_print);

/* ---- memory.c: plays a series of calls ---- */

enum { MOST_CARDS = 120, MOST_STEPS = 1500 };

/* Card 2n and card 2n + 1 are the twins with the number n + 1, wherever they lie. */
typedef struct Step {
    Function function;
    int card;
} Step;

typedef struct Series {
    int rows, cols, k;
    bool blames_print;
    int count;
    Step steps[MOST_STEPS];
} Series;

void play_game(const Series *series, bool ends_it);

/* ---- format.c, faces.c, shuffle.c, table.c, series.c: the checks ---- */

void check_format(void);
/* Gives a PLAIN card every position and number that part (b) deals, and prints it. */
void check_every_value(void *figure);
void check_faces(void);
void check_shuffle(void);
void check_table(void);
void check_memory(void);

#endif
