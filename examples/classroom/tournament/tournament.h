/*
 * What the files of the tournament offer each other. Include it first: it asks for POSIX.
 * The files are listed from the bottom layer to the top. Each calls only those before it, and main.c is the last.
 */
#ifndef TOURNAMENT_H
#define TOURNAMENT_H

#include "../build/build.h"
#include "leg/leg.h"

#define SIMPLE_SAMPLE "examples/entries/simple.c"
#define LINKED CLASSROOM "tournament/linked/"

typedef struct Entry {
    const char *name;
    const Submission *submission; /* NULL for a built-in strategy */
    int kind;                     /* a built-in strategy, or CARDMATCH_CUSTOM for a student's */
    const char *fault;            /* why it is left out, or NULL */
    const char *advice;           /* a line for each way to settle a doubt between versions */
    const struct Leg *failed_leg; /* where that happened, or NULL if it never played */
    bool is_unreadable, fails_to_load;
} Entry;

/* Half of a match: every deal once, with the same entry in seat 0. */
typedef struct Leg {
    Entry *seats[2];
    unsigned char *outcomes; /* one for each deal, or NULL if the leg was not played to its end */
    Entry *culprit;          /* the entry that stopped it, or NULL */
    const char *fault;       /* what that entry did */
    Ending ending;
    int deal;
} Leg;

typedef struct Tournament {
    Rules rules;
    bool is_csv, is_built_ins_only, is_unconfined, has_only_samples;
    const Class *class;
    const char *link_flags; /* what links a program with cardmatch */
    Entry *entries;         /* the built-in ones, and then the students' in order of name */
    int entry_count;
    Entry *watched;
    Leg *legs;
    int leg_count;
} Tournament;

extern Tournament tournament;

static inline bool is_in(const Entry *entry)
{
    return entry->fault == NULL;
}

/* ---- options.c: the command line ---- */

extern const Intake INTAKE;

void read_options(int argc, char **argv);
/* The command that shows why an entry is left out. */
char *watch_command(const Entry *entry);

/* ---- faults.c: what went wrong, and who is left out ---- */

/* What went wrong in a job that ran an entry's code, or NULL if nothing did. */
const char *fault_in(const Report *report, bool is_loading);
/* Decides, from the legs played so far, which entries are left out. */
void leave_out_the_faulty(void);

/* ---- entries.c: compiles the entries ---- */

/* A plain library plays in the tournament, and a sanitized one only for --watch. */
const char *library_of(const Entry *entry, bool is_sanitized);
void compile_entries(void);
bool compile_sanitized(const Entry *entry);
/* All that the compiler said about the watched entry. */
char *compilers_messages(void);

/* ---- matches.c: plays them ---- */

void play_matches(void);
size_t leg_report_size(void);
void set_up_leg(const Leg *leg, LegReport *report);
/* Notes in `leg` how it ended. */
void note_leg(Leg *leg, const LegReport *report);

/* ---- ranking.c: adds up the points ---- */

void print_ranking(void);

/* ---- watch.c: plays a game again, to show it ---- */

/* Adds the line to the fault of each entry that went outside an array, if a sanitizer can tell it. */
void locate_overruns(void);
void watch(const Entry *entry);

#endif
