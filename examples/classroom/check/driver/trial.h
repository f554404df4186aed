/* One check of one solution: what the check's program tells the driver, and what the driver answers. */
#ifndef TRIAL_H
#define TRIAL_H

#include "../../common/common.h"

typedef enum Check {
    A_FACE_DOWN, A_FACE_UP,
    B_POSITIONS, B_NUMBERS, B_FACE_DOWN, B_SHUFFLED, B_FREED, B_ACCESS,
    C_INSERT, C_DELETE, C_FREED, C_SECOND_GAME, C_ACCESS,
    CHECK_COUNT
} Check;

/* FREE_TABLE has no fixed name, and LOADING stands for any code that runs before the first call. */
typedef enum Function { PRINT, CREATE, GET, ALLOC, INSERT, FIND, DELETE, FREE_MEMORY, FREE_TABLE, LOADING } Function;

typedef enum Verdict { NOT_CHECKED, PASS, FAIL, NOT_WRITTEN, MACHINES_FAULT } Verdict;

enum { NAME_SIZE = 100, STORY_SIZE = 1500, MOST_MEGABYTES = 512 };

/* A way to call the function that frees the table. */
typedef struct FreeCall {
    char name[NAME_SIZE];
    char arguments[4]; /* a letter for each: the table, a pointer to it, rows, columns, or the number of cards */
    bool is_a_guess;   /* its name does not say that it frees the table */
} FreeCall;

typedef struct Setup {
    Check check;
    int parameter_counts[FREE_TABLE]; /* NONE for a function that is not written */
    FreeCall free_call;               /* without a name, tables are not freed */
    bool can_deal, may_use_mmap;
} Setup;

typedef struct Trial {
    Report report;
    Setup setup;
    Check blamed;           /* the check that fails if the driver ends now */
    Function function;      /* the one that was called last */
    char call[NAME_SIZE * 2];
    char story[STORY_SIZE]; /* the calls that led up to it */
    Verdict verdict;
    char text[TEXT_SIZE];   /* what follows the call in a sentence about a failure, or else a remark */
    bool is_about_call;
    bool is_only_format;    /* a card is printed wrongly, but its four numbers can be read */
} Trial;

static inline const char *name_of(Function function)
{
    static const char *const NAMES[] = {"print_fig_info", "create_figure_table", "get_figure",     "alloc_memory",
                                        "mem_insert_fig", "find_pairable_fig",   "mem_delete_fig", "free_memory"};
    return NAMES[function];
}

#endif
