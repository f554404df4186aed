/*
 * Tells what the sources in a private folder define, and compiles and links them.
 * The files are listed from the bottom layer to the top. Each calls only those before it.
 */
#ifndef BUILD_H
#define BUILD_H

#include "../intake/intake.h"

/* ---- sources.c: the sources of one private folder ---- */

/* A file that a source reads. For the source's own file, that is the includer too. */
typedef struct Use {
    const File *file, *includer;
    const char *wanted; /* the name in the #include */
    struct Use *next;
} Use;

typedef struct Source {
    const char *name, *folder; /* the folder is the private one */
    const File *file;
    const char *search; /* the options that find the student's headers */
    const char *object;
    Use *uses, *lacks;    /* it lacks the headers in quotes that the student does not have */
    const char *borrowed; /* a header that it includes and that is not certainly its own, or NULL */
    bool takes_librarys_header;
    char *messages;   /* what the compiler said last */
    bool has_failed;  /* to compile */
    const char *text; /* the student's own part of what the preprocessor makes of it, or NULL */
    struct Definition *definitions, *last_definition;
    void **by_name; /* a tree of the definitions in all of the submission's sources */

    enum { HELPER, WANTED, NEEDED, LEFT_OUT } role; /* a helper is linked only if the linker finds a use for it */
    const char *why_left_out;                       /* or NULL, if it is a part of another source */
    int rank;                                       /* its file's, or that of a source that it includes */
    const char *symbols, *outdone_in;
    const struct Source *outdone_by; /* the one whose version of `outdone_in` is meant instead, or NULL */
    const struct Source *twin;       /* the one that counts as the same version and is kept, or NULL */
} Source;

typedef struct Sources {
    Source *items;
    int count;
} Sources;

static inline Source *end_of(Sources sources)
{
    return sources.items + sources.count;
}

void leave_out(Source *source, const char *why);
/* The names of the sources that are not left out, and of the headers that they include. */
char *files_judged(const Work *work, Sources sources);

/* ---- namesakes.c, includes.c: tells which file an #include means ---- */

/* There are none if the work has a problem, or gets one here. */
Sources sources_of(Work *work);

/* ---- definitions.c: tells what a source defines ---- */

typedef struct Definition {
    enum { FUNCTION, VARIABLE, UNSET_VARIABLE, TYPE } kind;
    const char *name, *file;
    const char *parameters, *body; /* the text between ( and ), and from { to }, or a variable's from its name on */
    bool is_static;
    int search; /* lets a search mark the definitions that it has met */
    const Source *source;
    struct Definition *next, *namesake; /* the next in its source, and another of that name in any source */
} Definition;

void add_definition(Source *source, Definition definition);
/* Walks through those of all sources that are not left out. It starts and ends with NULL. */
const Definition *next_definition(Sources sources, const Definition *last);
/* A function, or a variable with a value. */
const Definition *definition_of(const Source *source, const char *name);
/* The same, or else a variable without a value. */
const Definition *any_definition(const Source *source, const char *name);

/* ---- reach.c, likeness.c: follows names to their definitions, and compares those ---- */

/* This text, and the bodies of all functions and variables of these sources that it names, at any remove. */
char *reach_of(Sources sources, const char *text);

/* ---- messages.c: reads a compiler's messages ---- */

/* The first error, or else the last line. */
char *first_error(const char *messages);
/* The same without the place, for a file that is not the student's. */
const char *first_cause(const char *messages);
/* As many of them as a beginner would read. */
const char *first_messages(const char *messages);

/* ---- compile.c: one dialect of C and one of C++, whatever the compiler ---- */

/* What the compiler's messages call an appendix. */
#define APPENDIX "(appendix)"

void find_compiler(void);
/* If the source cannot be preprocessed, this goes by its text as it stands. */
void read_definitions(Source *source, const char *options);
/* Each of these returns whether it succeeded. */
bool run_compiler(const char *arguments, char **messages);
bool run_on(Source *source, const char *options);
/* `appendix` is C text that follows the source's own, so it sees static names too. */
bool compile(Source *source, const char *options, const char *appendix);
/* Options and an appendix for code that a sanitizer is to explain, and for the same code where there is none. */
const char *debugging_options(const Source *source, bool is_sanitized);
const char *debugging_appendix(Sources sources, const Source *source);
/* Compiles a file of the project's own, and returns its object as a word of a command. */
const char *compiled_once(const char *source);
#define STAND_INS_FOR_BOTH CLASSROOM "build/linked/for_both.c"
/* What nm says of its object. */
char *symbols_of(const Source *source);
/* The compiled sources, as words of a link line. The helpers go into a new archive beside `library`. */
const char *objects_of(Sources sources, const char *library);
bool link_library(const char *objects, const char *options, const char *library, char **messages);

/* ---- twins.c, helpers.c, versions.c: tells which version is meant, for both programs ---- */

typedef struct Doubt {
    const File *files[2]; /* NULL if there is none */
    const char *name;     /* what both define, or NULL if they are two files of one name */
} Doubt;

static inline bool is_doubt(Doubt doubt)
{
    return doubt.files[0] != NULL;
}

/*
 * Gives each source its role, once all have been through the compiler. `names` has the functions that count.
 * A source that has failed may still be WANTED or NEEDED. A single source keeps its role.
 */
Doubt choose_versions(const Work *work, Sources sources, Names names);

/* ---- doubts.c: puts a doubt into words ---- */

/* As in "both a.c and b.c define f". */
const char *doubt_in_words(Doubt doubt);
/* For each of the two files, a line with the command that judges it. That shows the teacher's folders. */
const char *how_to_settle(const Work *work, Doubt doubt, const char *target);

#endif
