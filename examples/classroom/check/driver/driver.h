/* The driver loads one solution and makes one check. It knows a card only by what print_fig_info prints. */
#ifndef DRIVER_H
#define DRIVER_H

#include "trial.h"

#include <stdint.h>

typedef struct Card {
    long row, col, number, face;
    bool is_readable, is_exact; /* whether four numbers were printed, and in the assignment's format */
    char line[NAME_SIZE];
} Card;

typedef struct Table {
    void *handle;
    int rows, cols;
} Table;

extern Trial *trial;

/* ---- main.c ---- */

/* Each of these ends the check. `fail_call` goes on from the last call, as in "should be NULL". */
void conclude(Verdict verdict, const char *format, ...);
void fail_call(const char *format, ...);
/* Returns the exit status of `work` in a copy of this process, or NONE if it was killed. A failure gives 1. */
int in_a_fork(int (*work)(const void *), const void *argument);

/* ---- calls.c: every call into the solution ---- */

void load_solution(void);
/* Stops the clock of the last call. */
void rest(void);
extern size_t card_size; /* 0 if the solution has no struct Figure */
void tell(const char *format, ...);
/* Describes the next call. */
void announce(const char *format, ...);
void *call(Function function, intptr_t first, intptr_t second, intptr_t third);
Card read_card(const void *figure);
Table create_table(int rows, int cols);
void *get_card(Table table, int row, int col);
void free_table(Table table);

/* ---- heap.c: the blocks that the solution allocates ---- */

void watch_heap(void);
/* Fails if a block since watch_heap is not freed, or if there was none although one is required. */
void require_all_freed(const char *what, bool needs_a_block);
bool holds_too_much(void);

/* ---- The checks of parts (a), (b) and (c) ---- */

void check_card(void);
void check_table(void);
void check_memory(void);

#endif
