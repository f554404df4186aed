/*
 * What runs in the process of one leg. It needs only run/inside.c, so that --watch can put it in a host.
 * The files are listed from the bottom layer to the top. Each calls only those before it.
 */
#ifndef LEG_H
#define LEG_H

#include "../../run/run.h"
#include "func1.h"
#include "heap.h"

#include <limits.h>

/* How a game ended. The first two are the winner's seat. */
enum { FIRST_WON, SECOND_WON, TIED, STALLED };

/* An entry may be asleep for this many times its limit on processor time. */
enum { PATIENCE = 10 };

typedef struct Rules {
    int rows, cols, k, deals, file_limit;
    uint64_t seed;
    double time_limit, ram_limit;
} Rules;

typedef struct LegReport {
    Report report;
    Rules rules;
    struct {
        int kind;
        char name[TEXT_SIZE], library[PATH_MAX];
    } seats[2];
    int shown_seat, shown_deal; /* NONE for the seat shows nothing, and NONE for the deal shows the loading */

    volatile int deal; /* the one in play, or NONE */
    volatile int seat; /* the one whose code ran last, or NONE */
    unsigned char outcomes[];
} LegReport;

/* ---- meter.c: what each entry's own picks have used ---- */

typedef struct Account {
    double seconds, waiting_seconds; /* in this game */
    double megabytes;                /* how much the process has grown in this entry's code */
    int open_files;                  /* how many more it has opened than closed */
    const Heap *heap;                /* what it holds from malloc, or NULL where that is not counted */
} Account;

/* Charges all that was used since the last call to an account, or to nobody if that is NULL. */
void charge(Account *account);
double process_megabytes(void);
bool is_overwritten(const Account *account);
double megabytes_of(const Account *own, const Account *opponents);

/* ---- transcript.c: the game that --watch shows ---- */

/* Takes the file that stdout goes to as the transcript. */
void open_transcript(void);
/* Sends stdout and stderr to the transcript, or nowhere. */
void let_output_through(bool is_shown);
void say(const char *format, ...);

/* ---- play.c: loads the entries and plays the deals ---- */

/* Returns NULL, and says why in the report, if the compiled entry cannot be loaded. */
CardmatchPick load_pick(const char *library, double ram_limit, Account *account, Report *report);
void play_leg(LegReport *leg);

#endif
