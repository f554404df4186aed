/* What the files of the check offer each other. Include it first: it asks for POSIX. */
#ifndef CHECK_H
#define CHECK_H

#include "driver/trial.h"

enum { MOST_FREE_CALLS = 24 };

/* What compiling a solution found out. */
typedef struct Build {
    Report report; /* its fault is why the solution cannot be read */
    bool is_compiled;
    Setup setup;
    FreeCall free_calls[MOST_FREE_CALLS]; /* the likeliest first */
    int free_call_count;
} Build;

typedef struct Result {
    Verdict verdict;
    bool is_settled;
    int cause;        /* the check whose failure keeps this one from running, or NONE */
    const char *text; /* why it did not pass, or a note on a pass, or NULL */
} Result;

typedef struct Solution {
    const char *name, *folder; /* the folder is the temporary one */
    Build build;
    const char *messages, *notes; /* the compiler's errors, and a line for each remark */
    Result results[CHECK_COUNT];
    int free_calls_tried;
    const char *first_free_fault; /* what the likeliest of them did wrong */
    bool is_first_free_harmless;  /* it only leaked */
    bool has_crashed_in_print;    /* with a card from its own table */
    bool can_read_cards;
} Solution;

typedef struct Marking {
    Solution *solutions;
    int count;
    const char *free_name; /* from --free, or NULL */
    bool is_csv, is_sanitized;
} Marking;

extern Marking marking;

/* ---- questions.c: what is asked, and which checks can run ---- */

typedef struct Question {
    const char *column, *title;
    unsigned calls, rests_on; /* a bit for each function, and for each check */
} Question;

extern const Question QUESTIONS[CHECK_COUNT];

void settle(Solution *solution, Check check, Verdict verdict, const char *text);
void skip(Solution *solution, Check check, int cause);
/* Settles all that can be told without running the solution. */
void look_at_build(Solution *solution);
/* Returns the next check to run, or NONE. */
int next_check(Solution *solution);

/* ---- trials.c ---- */

void run_checks(void);

/* ---- build.c ---- */

void build_solutions(void);

/* ---- free_calls.c ---- */

int count_parameters(const Definition *function);
/* How much a function looks like the one that frees the table. */
enum { UNLIKE, POSSIBLE, LIKELY_HELPER, LIKELY, CERTAIN };
int likeness_to_free(const Definition *function);
void add_free_calls(Build *build, const Definition *function);
char *describe_free_call(const FreeCall *call);
const char *no_free_function(void);

/* ---- report.c ---- */

/* Returns whether any solution failed. */
bool print_results(void);

#endif
