/* What the files of the check offer each other. Include it first: it asks for POSIX. */
#ifndef CHECK_H
#define CHECK_H

#include "driver/trial.h"

#define LINKED CLASSROOM "check/linked/"

/* A solution that is BROKEN does not compile or load, and fails. One that is UNREAD is not the student's failure. */
typedef enum Standing { JUDGED, BROKEN, UNREAD } Standing;

/* What compiling a solution found out. */
typedef struct Build {
    Report report;
    Standing standing;
    char cause[2 * TEXT_SIZE]; /* why it is not judged */
    Setup setup;
    char undefined[FUNCTION_COUNT][NAME_SIZE]; /* a name that each function can reach and that nothing defines */
} Build;

typedef struct Result {
    Verdict verdict;
    bool is_settled;
    int obstacle;     /* the check that keeps this one from running, or NONE */
    const char *text; /* why it did not pass, or a remark on a pass, or NULL */
} Result;

typedef struct Solution {
    const char *name, *folder; /* the folder is the temporary one */
    bool with_neighbours;      /* it is a func1.c that is checked with the files beside it */
    Build build;
    const char *messages, *notes; /* the compiler's errors or else its warnings, and a line for each remark */
    Result results[CHECK_COUNT];
    Facts facts;
    int turn;                      /* how many checks are behind it */
    int obstacles[FUNCTION_COUNT]; /* the check that keeps this part from calling each function, or NONE */
} Solution;

static inline const char *in_folder(const Solution *solution, const char *name)
{
    return text_of("%s/%s", solution->folder, name);
}

typedef struct Marking {
    Solution *solutions;
    int count;
    const char *free_name; /* from --free, or NULL */
    const char *reports;   /* from --reports, or NULL */
    bool is_csv, is_sanitized;
} Marking;

extern Marking marking;

/* ---- submission.c: the files and functions of the solution that this process compiles ---- */

typedef struct Submission {
    Solution *solution;
    Sources sources; /* the likeliest version first */
    const Definition *functions[FUNCTION_COUNT];
    bool has_librarys_header;
} Submission;

extern Submission submission;

bool is_named_func1(const char *path);
/* How many of the functions with a fixed name it defines. */
int functions_in(const Source *source);
/* A step of the build returns whether the next one can follow, so this returns false. */
bool give_up(Standing standing, const char *cause);
void leave_out(Source *source, const char *why);
bool read_submission(Solution *solution);

/* ---- build.c: compiles each solution ---- */

void build_solutions(void);

/* ---- code.c: what the text of a solution tells ---- */

/* The source's definition of that name, or NULL. */
const Definition *function_in(const Source *source, Function function);
/* The same for a source that the compiler cannot read, so it goes by the look of the text. */
bool seems_to_define(const Source *source, Function function);
int count_parameters(const Definition *function);
bool mentions(const char *text, const char *word);
/* The bodies of a function and of all that it names, at any remove. */
const char *reach_of(Sources sources, const Definition *function);
const char *reach_of_part(Sources sources, Part part);
/* A global or a field that the table's functions set and the memory's use, or an empty text. */
const char *borrowed_name(Sources sources);

/* ---- freer.c: the function that frees the table ---- */

const Definition *choose_freer(Sources sources);
void list_ways(const Definition *function, Freer *freer);
const char *no_freer(void);

/* ---- undefined.c: names that nothing defines ---- */

/* Notes them in the submission's build, and returns the words of a link line that define them. */
const char *stub_undefined_names(const char *objects, const char *flags);

/* ---- questions.c: what is asked, and which checks can run ---- */

typedef struct Question {
    const char *column, *title;
    unsigned calls; /* a bit for each function that it cannot do without */
    int rests_on;   /* the check that must have passed, or NONE */
} Question;

extern const Question QUESTIONS[CHECK_COUNT];

void add_note(Solution *solution, const char *note);
void settle(Solution *solution, Check check, Verdict verdict, const char *text);
/* The check that stands for a function. */
Check home_of(Function function);
/* Whether any check of that part has it. */
bool has_verdict(const Solution *solution, Part part, Verdict verdict);
/* Settles all that can be told without running the solution. */
void look_at_build(Solution *solution);
/* Settles the checks that need no trial, up to the next one that does. */
void advance(Solution *solution);
/* The check whose turn it is, or NONE. */
int next_check(const Solution *solution);

/* ---- trials.c: runs the checks ---- */

void run_checks(void);

/* ---- report.c ---- */

/* Returns whether any solution failed or could not be read. */
bool print_results(void);
void print_in_full(const Solution *solution);

/* ---- handouts.c: a report in a file for each solution ---- */

void write_handouts(void);

#endif
