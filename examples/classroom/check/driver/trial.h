/* One trial of one submission: what the check's program tells the driver, and what the driver answers. */
#ifndef TRIAL_H
#define TRIAL_H

#include "../../run/run.h"

#include <limits.h>

typedef enum Part { CARD, TABLE, MEMORY, PART_COUNT } Part;

typedef enum Check {
    A_FACE_DOWN, A_FACE_UP,
    B_POSITIONS, B_NUMBERS, B_FACE_DOWN, B_SHUFFLED, B_FREED, B_ACCESS,
    C_INSERT, C_DELETE, C_FREED, C_SECOND_GAME, C_ACCESS,
    CHECK_COUNT
} Check;

typedef enum Function {
    PRINT, CREATE, GET, FREE_TABLE, ALLOC, INSERT, FIND, DELETE, FREE_MEMORY,
    FUNCTION_COUNT,
    LOADING, /* any code of the submission that runs before the first call */
    NO_FUNCTION
} Function;

/* The four values of a card, in the order in which they are printed. */
typedef enum Field { ROW, COL, NUMBER, FACE, FIELD_COUNT } Field;

typedef enum Verdict { NOT_CHECKED, PASS, FAIL, NOT_WRITTEN } Verdict;

enum { NAME_SIZE = 100, STORY_SIZE = 1500, MOST_MEGABYTES = 512, MOST_CARD_BYTES = 256, MOST_WAYS = 6 };

#define NO_SANITIZER "This needs a compiler whose AddressSanitizer works here."

/* The function that frees the table, and the ways in which it might want to be called, the likeliest first. */
typedef struct Freer {
    char name[NAME_SIZE];
    char ways[MOST_WAYS][4]; /* a letter for each argument: the table, a pointer to it, rows, columns, or cards */
    int way_count;
} Freer;

typedef struct Setup {
    int parameter_counts[FUNCTION_COUNT]; /* NONE for a function that is not written */
    Freer freer;
    bool may_use_mmap, is_cpp;
    bool may_lean_on_the_table; /* the memory can see a global or a field that other code may set */
} Setup;

/* Where a card keeps its values. */
typedef struct Layout {
    enum {
        OPAQUE,  /* print_fig_info needs more than the check can guess, such as a pointer */
        TANGLED, /* it prints any card, but the values have no bits of their own */
        PLAIN    /* the check can write a card */
    } kind;
    signed char owners[8 * MOST_CARD_BYTES]; /* the field that each bit changes, or NONE */
    signed char powers[8 * MOST_CARD_BYTES]; /* the power of two that it adds, or NONE */
    long limits[FIELD_COUNT];                /* the first value that a field is not known to hold */
    long blanks[FIELD_COUNT];                /* what a card of zeros shows */
    long slips[FIELD_COUNT];                 /* what print_fig_info adds by mistake */
} Layout;

/* What one trial finds out and later ones use. */
typedef struct Facts {
    Layout layout;
    bool holds_text;
    bool hides_values, hides_face; /* print_fig_info does not show them truly */
    bool are_right[FIELD_COUNT];   /* on every table that part (b) deals */
    int way;                       /* to call the function that frees the table */
    enum { AS_DEALT, CORRECTED, MADE } cards; /* the most that part (c) had to do to get right ones */
} Facts;

typedef struct Trial {
    Report report;
    char library[PATH_MAX];
    Check check;
    Setup setup;
    bool can_call[FUNCTION_COUNT];
    bool is_print_sound; /* nothing in part (a) has failed */
    Facts facts;
    Function running;       /* the one that is at fault if the driver ends now */
    char call[NAME_SIZE * 2];
    char story[STORY_SIZE]; /* the calls that led up to it */
    int forks_answer;
    Verdict verdict;
    bool is_about_call;
    char text[TEXT_SIZE];   /* what follows the call in a sentence, or else a whole sentence */
    char note[TEXT_SIZE];
} Trial;

static const char *const FUNCTION_NAMES[] = {
    "print_fig_info", "create_figure_table", "get_figure",     "free_figure_table", "alloc_memory",
    "mem_insert_fig", "find_pairable_fig",   "mem_delete_fig", "free_memory",       NULL};

static inline const char *name_of(Function function)
{
    return FUNCTION_NAMES[function];
}

static inline bool is_one_of_the_nine(const char *name)
{
    for (Function function = PRINT; function < FUNCTION_COUNT; function++)
        if (strcmp(name, name_of(function)) == 0)
            return true;
    return false;
}

static inline Part part_of_function(Function function)
{
    if (function == PRINT)
        return CARD;
    return function <= FREE_TABLE ? TABLE : MEMORY;
}

static inline Part part_of(Check check)
{
    if (check <= A_FACE_UP)
        return CARD;
    return check <= B_ACCESS ? TABLE : MEMORY;
}

#endif
