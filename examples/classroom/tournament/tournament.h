/* What the files of the tournament offer each other. Include it first: it asks for POSIX. */
#ifndef TOURNAMENT_H
#define TOURNAMENT_H

#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE

#include <stdbool.h>
#include <stddef.h>

#include "func1.h"

#define SIMPLE_SAMPLE "examples/entries/simple.c"

enum { TEXT_SIZE = 400, NONE = -1 };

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

/* ---- main.c ---- */

/* Prints a line to stderr and exits: with 2 for what the user asked, with 1 for what went wrong. */
void fail(int status, const char *format, ...);
void *allocate_zeros(size_t count, size_t size);

/* ---- options.c ---- */

void read_options(int argc, char **argv);

/* ---- jobs.c: runs work in processes of its own, and cleans up after them ---- */

/* Memory that a job shares with the tournament, so that it can be read after a crash too. */
typedef struct Report {
    volatile int deal; /* the one in play, or NONE */
    volatile int seat; /* the one whose code ran last, or NONE. The clock runs for that seat. */
    volatile bool is_finished;
    char fault[TEXT_SIZE];
    unsigned char outcomes[];
} Report;

typedef struct Jobs {
    const char *label;
    int count;
    double time_limit; /* the seconds that one seat may take in one deal */
    void (*run)(int job, Report *report);    /* called in the job's process */
    void (*finish)(int job, Report *report); /* called here; report->fault is set if the job failed */
} Jobs;

/* Makes the folder for temporary files, which goes when the program ends. */
void open_scratch(void);
void close_scratch(void);
/* The path of an entry's temporary file. It is valid until the fourth call after this one. */
const char *scratch_path(const Entry *entry, const char *ending);
void run_jobs(Jobs jobs);

/* ---- compile.c ---- */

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
