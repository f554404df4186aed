/* What the files of the tournament offer each other. Include it first: it asks for POSIX. */
#ifndef TOURNAMENT_H
#define TOURNAMENT_H

#include "../common/common.h"
#include "func1.h"

#define SIMPLE_SAMPLE "examples/entries/simple.c"

/* How a game ended. The first two are the winner's seat. */
enum { FIRST_WON, SECOND_WON, TIED, STALLED };

typedef struct Entry {
    const char *name;
    int kind;                  /* a built-in strategy, or CARDMATCH_CUSTOM for a file */
    char fault[2 * TEXT_SIZE]; /* why it is left out, or empty */
} Entry;

/* Half of a match: every deal once, with the same entry in seat 0. */
typedef struct Leg {
    Entry *seats[2];
    unsigned char *outcomes; /* one for each deal, or NULL if the leg was not played to its end */
    Entry *culprit;          /* the entry that stopped it, or NULL */
    char *fault;             /* what that entry did */
} Leg;

typedef struct Tournament {
    int rows, cols, k, deals;
    uint64_t seed;
    double time_limit;
    bool is_csv;
    Entry *entries; /* the built-in ones, and then the files in order of name */
    int entry_count;
    Leg *legs;
    int leg_count;
} Tournament;

extern Tournament tournament;

static inline bool is_in(const Entry *entry)
{
    return entry->fault[0] == '\0';
}

/* ---- options.c ---- */

void read_options(int argc, char **argv);

/* ---- compile.c ---- */

const char *scratch_path(const Entry *entry, const char *ending);
void compile_entries(void);
/* Returns NULL, and says why in `fault`, if the compiled entry cannot be loaded. */
CardmatchPick load_pick(const Entry *entry, char fault[TEXT_SIZE]);

/* ---- matches.c ---- */

void play_matches(void);

/* ---- faults.c ---- */

/* Decides, from the legs played so far, which entries are left out. */
void leave_out_the_faulty(void);

/* ---- ranking.c ---- */

void print_ranking(void);

#endif
