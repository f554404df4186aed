/*
 * What the files of the check offer each other. Include it first: it asks for POSIX.
 *
 * A submission is what one student handed in. A check is one of the 13 things that are asked of it. A trial is one run
 * of the driver, to settle a check. Marks are the verdicts and all that explains them. Each version of a submission has
 * marks of its own, until they are merged into its row.
 *
 * The files are listed from the bottom layer to the top. Each calls only those before it, and main.c is the last.
 */
#ifndef CHECK_H
#define CHECK_H

#include "../build/build.h"
#include "driver/trial.h"

#define LINKED CLASSROOM "check/linked/"
#define FIRST_LINE "(a) The card" /* of a report */

/* A submission that is BROKEN does not compile or load, and fails. One that is UNREAD is not the student's failure. */
typedef enum Standing { JUDGED, BROKEN, UNREAD } Standing;

/* What compiling a submission found out. */
typedef struct Findings {
    Report report;
    Standing standing;
    char cause[4 * TEXT_SIZE]; /* why it is not judged */
    Setup setup;
    char set_in_main[PART_COUNT][TEXT_SIZE];
    struct Flaw {
        Verdict verdict;
        char text[TEXT_SIZE]; /* why the function cannot be called, or empty */
    } flaws[FUNCTION_COUNT];
    int version_count; /* if it has versions that each need a build of their own; or 0 */
    bool may_name_a_classmates_file;
    char home[PATH_MAX]; /* the upload and the folder of its main source */
} Findings;

/* A submission in the process that compiles it. */
typedef struct Build {
    const Submission *submission;
    const char *folder, *free_name, *picks;
    Work *work;
    Sources sources;
    struct Recipe {
        const char *text; /* all that its object was made with, or NULL */
        bool tells_the_card;
    } recipes[MOST_SOURCES];
    const Definition *functions[FUNCTION_COUNT];
    bool knows_the_card, has_unread_source, is_in_doubt;
    const char *messages, *notes, *asides;
    Findings *findings;
} Build;

typedef struct Result {
    Verdict verdict;
    bool is_settled;
    int obstacle;     /* the check that keeps this one from running, or NONE */
    const char *text; /* why it did not pass, or a remark on a pass, or NULL */
    const char *quote; /* the student's line that crashed, or NULL */
} Result;

typedef struct Marks {
    const Submission *submission;
    const char *folder;                /* in the temporary folder */
    const char *label, *picks, *words; /* as a Version has them, or empty for the submission as it is */
    bool may_name_a_classmates_file;   /* in that label */
    const char *outcomes;              /* what each version gets, if that differs; or NULL */
    const char *commands;              /* a line for each version that the teacher has to choose among */
    Findings findings;
    const char *messages, *notes; /* the compiler's errors or else its warnings, and a line for each remark */
    const char *asides;           /* remarks that name the teacher's files, which stay out of a report to hand back */
    const char *files;            /* the names of those that were judged */
    Result results[CHECK_COUNT];
    Facts facts;
    int turn;                      /* how many checks are behind it */
    int obstacles[FUNCTION_COUNT]; /* the check that keeps this part from calling each function, or NONE */
} Marks;

typedef struct Marking {
    Class *class;
    Marks *marks; /* for each version while they are built and tried, and otherwise for each submission */
    int count;
    const char *free_name; /* from --free, or NULL */
    const char *reports;   /* from --reports, or NULL */
    bool is_csv, is_unconfined, is_sanitized;
} Marking;

extern Marking marking;

static inline void add_note(const char **notes, const char *note)
{
    *notes = text_of("%s%s\n", *notes, note);
}

/* A step of the build returns whether the next one can follow, so this returns false. */
static inline bool give_up(Findings *findings, Standing standing, const char *cause)
{
    findings->standing = standing;
    snprintf(findings->cause, sizeof findings->cause, "%s", cause);
    return false;
}

/* ---- code.c: what the text of a submission tells ---- */

extern const Intake INTAKE;

/* The source's definition of that name, or NULL. */
const Definition *function_in(const Source *source, Function function);
/* How many of the nine functions it defines, by their exact names. */
int functions_in(const Source *source);
/* Adds the functions that its object has and its definitions lack, and returns whether there were any. */
bool add_missed_functions(Source *source);
int count_parameters(const Definition *function);
/* The names of the nine functions, and of the one that frees the table. */
Names judged_names(const Build *build);
char *reach_of_part(Sources sources, Part part);
/* The definition of the struct Figure, or NULL. */
const Definition *card_struct(Sources sources);
/* A function of the submission whose name is nearly that of `function`, or NULL. */
const char *near_name(Sources sources, Function function);

/* ---- globals.c: what the parts share through global variables ---- */

/* Whether the memory can see anything that other code may set, apart from a card's four values. */
bool may_lean_on_the_table(Sources sources);
/* A sentence on the globals that this part reads, and that only main and its helpers set; or an empty text. */
const char *set_only_in_main(const Build *build, Part part);
bool frees_the_table_with_the_memory(Sources sources);

/* ---- freer.c: the function that frees the table ---- */

/* The likeliest in all sources, or NULL. */
const Definition *likeliest_freer(const Build *build);
/* The one for a version. The search's context is the build. */
const Definition *choose_freer(Search *search);
void list_ways(const Build *build, const Definition *function, Freer *freer);

/* ---- excuses.c: tells the limits of the check and of the machine from a student's faults ---- */

#define NO_CPP \
    "It is written in C++, and this machine has no C++ compiler. Install the package g++, which clang needs too."

bool includes_a_windows_header(const Source *source);
/* Returns why the student is not at fault that a source does not compile, or NULL. */
const char *excuse_for(const Source *source);
/* Returns why the files of a submission may not be all that the student wrote, or NULL. */
const char *doubt_about_files(Build *build);

/* ---- flaws.c: functions that cannot be called ---- */

void find_flaws(Build *build);
/* Notes the functions that can reach a name that nothing defines. Returns link options that define those. */
const char *stub_undefined_names(Build *build, const char *objects, const char *flags);

/* ---- compiling.c: compiles a submission's sources ---- */

const char *options_for(const Build *build, const Source *source);
/* Each of these two returns whether the build can go on. The first compiles every source. */
bool compile_sources(Build *build);
bool compile_version(Build *build, const Definition *freer);

/* ---- splitting.c: gives each version marks of its own ---- */

/* In the process that compiles. If there is only one version, this makes it ready and returns true. */
bool split_or_go_on(Build *build);
/* Puts the versions in the place of all marks that have some. Returns whether there were any. */
bool take_up_versions(void);

/* ---- build.c: makes a library of each submission ---- */

void build_submissions(void);

/* ---- checks.c: what is asked, and which checks can run ---- */

typedef struct CheckRule {
    const char *column, *title;
    unsigned calls; /* a bit for each function that it cannot do without */
    int rests_on;   /* the check that must have passed, or NONE */
} CheckRule;

extern const CheckRule CHECKS[CHECK_COUNT];

void settle(Marks *marks, Check check, Verdict verdict, const char *text);
/* The check that stands for a function. */
Check home_of(Function function);
/* Whether any check of that part has it. */
bool has_verdict(const Marks *marks, Part part, Verdict verdict);
/* Settles all that can be told without running the submission. */
void look_at_findings(Marks *marks);
/* Settles the checks that need no trial, up to the next one that does. */
void advance(Marks *marks);
/* The check whose turn it is, or NONE. */
int next_check(const Marks *marks);
/* The first check that has a fault of its own: one that failed or is not written, or else one that was not checked. */
int first_fault(const Marks *marks);
bool is_failure(const Marks *marks);
const char *result_of(const Marks *marks);

/* ---- trials.c: runs the trials ---- */

void run_trials(void);

/* ---- merging.c: makes one row of a submission's versions ---- */

void merge_versions(void);

/* ---- report.c: prints the marks ---- */

/* Returns whether any submission failed or could not be read. */
bool print_results(void);
void print_in_full(const Marks *marks, bool is_to_hand_back);

/* ---- handouts.c: a report in a file for each submission ---- */

/* Such a folder is no submission. This warns of it, unless it is the one for this run. */
bool is_folder_of_reports(const char *name);
/* Makes the folder for the reports, or refuses it. */
void prepare_handouts(void);
void write_handouts(void);

#endif
