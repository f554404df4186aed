/*
 * Tells what the sources in a private folder define, and compiles and links them.
 * The files are listed from the bottom layer to the top. Each calls only those before it.
 */
#ifndef BUILD_H
#define BUILD_H

#include "../intake/intake.h"

#include <stdint.h>

/* ---- sources.c: the sources of one private folder ---- */

/* A file that a source reads. For the source's own file, that is the includer too. */
typedef struct Use {
    const File *file, *includer;
    const char *wanted; /* the name in the #include */
    struct Use *next;
} Use;

typedef struct Symbol {
    char kind;               /* nm's letter */
    const char *text, *name; /* they differ only in C++, where the name is the last word before the parameters */
} Symbol;

typedef struct Symbols {
    Symbol *items;
    int count;
} Symbols;

typedef enum Role {
    WANTED,   /* it has some of the functions that count */
    NEEDED,   /* those can reach it */
    HELPER,   /* only other code in the linked sources needs it, such as a main */
    SPARE,    /* from here on, it is not linked */
    INCLUDER, /* of a WANTED source */
    LEFT_OUT
} Role;

typedef struct Source {
    const char *name, *folder; /* the folder is the private one */
    const File *file;
    const char *search; /* the options that find the student's headers */
    const char *object;
    Use *uses, *lacks;    /* it lacks the headers in quotes that the student does not have */
    const char *borrowed; /* a header that it includes and that is not certainly its own, or NULL */
    bool takes_librarys_header;
    char *messages;         /* what the compiler said last */
    const char *complaints; /* what it said before a remedy helped, or NULL */
    bool has_failed;        /* to compile */
    const char *text;       /* the student's own part of what the preprocessor makes of it, or NULL */
    struct Definition *definitions, *last_definition;
    void **by_name; /* a tree of the definitions in all of the submission's sources */
    const Work *work;
    Symbols symbols;
    const File *origins[MOST_FUNCTIONS]; /* for each function that counts, the file that it has it from, or NULL */
    bool needs_includer;

    /* The rest holds for one version. */
    Role role;
    const char *why_left_out; /* or NULL, if that needs no note */
    const File *outdone_by;   /* the file that was chosen over it for the name `outdone_in`, or NULL */
    const char *outdone_in;
    bool has_lost;  /* not merely by where it lies, so it loses for every source that needs it */
    bool goes_last; /* on the link line */
} Source;

typedef struct Sources {
    Source *items;
    int count;
} Sources;

static inline Source *end_of(Sources sources)
{
    return sources.items + sources.count;
}

static inline bool is_linked(const Source *source)
{
    return source->role < SPARE;
}

bool reads(const Source *source, const File *file);
/* Whether they are in one folder. */
bool lie_together(const File *one, const File *other);
void leave_out(Source *source, const char *why);
/* The names of the sources that are linked, and of the headers that they include. */
char *files_judged(const Work *work, Sources sources);

/* ---- definitions.c: tells what a source defines ---- */

typedef struct Definition {
    enum { FUNCTION, VARIABLE, UNSET_VARIABLE, TYPE, DECLARATION } kind;
    const char *name, *file;
    const char *parameters, *body; /* the text between ( and ), and from { to }, or a variable's from its name on */
    bool is_static;
    int search; /* lets a search mark the definitions that it has met */
    const Source *source;
    const File *origin; /* the file that it stands in */
    struct Definition *next, *namesake; /* the next in its source, and another of that name in any source */
} Definition;

void add_definition(Source *source, Definition definition);
/* Walks through those of all sources that are not left out. It starts and ends with NULL. */
const Definition *next_definition(Sources sources, const Definition *last);
/* A function, or a variable with a value. */
const Definition *definition_of(const Source *source, const char *name);
/* The same, or else a variable without a value. */
const Definition *any_definition(const Source *source, const char *name);
/* Whether the student's own files have a prototype or an extern for it. */
bool declares(const Source *source, const char *name);
/* For a source that does not compile, adds those of the functions that its text seems to have, and tells of any. */
bool guess_definitions(Source *source, Names functions);

/* ---- reach.c: follows names to their definitions ---- */

/* This text, and the bodies of all functions and variables of these sources that it names, at any remove. */
char *reach_of(Sources sources, const char *text);

/* ---- messages.c: reads a compiler's messages ---- */

/* The first error, or else the last line. */
char *first_error(const char *messages);
/* The same without the place, for a file that is not the student's. */
const char *first_cause(const char *messages);
/* Where an error has the number of its line, or NULL. The compiler gives one with each of a student's own errors. */
const char *line_of(const char *error);
/* If the first error is on a line with a byte that the compiler refuses, a sentence without its full stop; or NULL. */
const char *odd_byte_in(const Source *source);
bool have_same_error(const Source *one, const Source *other);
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
/* The linked sources, as words of a link line. */
const char *objects_of(Sources sources);
bool link_library(const char *objects, const char *options, const char *library, char **messages);

/* ---- symbols.c: reads an object ---- */

/* There are none if it does not compile. */
Symbols symbols_of(Source *source);
const Symbol *symbol_in(Source *source, const char *text);

/* ---- namesakes.c, choices.c: tells what wins over what, and takes each choice where nothing does ---- */

enum { MOST_VERSIONS = 16, MOST_TURNS = 64, MOST_OFFERS = MOST_SOURCES + 1 };

typedef struct Search Search;

/* What a program tells the search. */
typedef struct Demands {
    Names functions;         /* two sources that define one of these are two versions */
    const char *stand_ins;   /* C text that has each function that the program supplies, with a bracket after it */
    const char *replaceable; /* those of them that are meant if a student has them */
    bool spares_mains;       /* an includer that has a main is used only if there is no other way */
    const Definition *(*choose_extra)(Search *search); /* one more function that counts, of any name; or NULL */
    const void *context;                               /* for that */
} Demands;

/* One way to meet a need. */
typedef struct Offer {
    const File *file;
    int rank, nearness; /* the higher, the better */
    Source *source;     /* or NULL */
    bool is_nothing;    /* it is the choice to do without the others, and the file is the one that has the need */
} Offer;

/* What one walk has decided about a file. */
typedef struct Share {
    const File *file, *replacement, *must_outrank;
    bool is_chosen, is_settled; /* over another file; among its namesakes */
    int place_in_label;         /* from 1, or 0 */
} Share;

typedef struct Way {
    int turns[MOST_TURNS];
} Way;

struct Search {
    const Work *work;
    Sources sources;
    Demands demands;
    const char *roots; /* the functions that count, as words */
    int share_count;
    uint64_t *digests;
    bool is_too_deep;

    /* The rest holds for one walk. */
    Way way;
    int widths[MOST_TURNS], depth; /* how many ways each turn had, and how many turns were taken */
    Share *shares;                 /* by a file's number */
    Source *first;                 /* the WANTED source that was taken first, or NULL */
    const Definition *extra;
    char *reach;
    int shown_count;
    bool starts_over, has_replaced;
};

/* An addition is a source that the version could do without. If it is named, it wins over one of the same rank. */
Offer offer_of(const Search *search, Source *source, bool is_an_addition);
/* There must be at least one offer. */
Offer choose(Search *search, const Offer *offers, int count, const char *name);

/* ---- includes.c: tells which file an #include means ---- */

/* There are none if the work has a problem, or gets one here. `picks` is empty, or else a version's. */
Sources sources_of(Work *work, const char *picks);

/* ---- providers.c, helpers.c, copies.c, labels.c, versions.c: lists the versions, for both programs ---- */

/* A version is what would be judged if the teacher named its files. */
typedef struct Version {
    const char *label;         /* as in "func1.c with test.c" */
    const char *picks;         /* the numbers of the files whose naming makes it the only one */
    const char *start, *words; /* the same for a command line: the submission's names, and then its own */
    bool may_name_a_classmates_file;
    int oddness; /* of versions that get the same verdicts, the one with the lowest stands for all */
    uint64_t digest;
    Way way;
} Version;

typedef struct Versions {
    Version *items; /* the plainest first */
    int count;
    bool are_too_many;
    bool is_ready; /* there is one, and the sources have their roles for it */
    const Definition *extra;
} Versions;

/* All sources must have been through the compiler. */
Versions find_versions(const Work *work, Sources sources, Demands demands);
/* A line with the command that judges a version. That shows the teacher's folders. */
const char *how_to_judge(const char *label, const char *target, const char *words);

#endif
