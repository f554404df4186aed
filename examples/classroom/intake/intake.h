/*
 * Intake tells whose files are whose, and copies each submission into a private folder. A submission is what one
 * student handed in, and it gets one row. Only intake knows the teacher's folders. Only three things join files:
 *
 * 1. A folder or a zip holds them. A func1.c that is named without any classmate stands for the folder that it is in.
 * 2. A platform's names do. The platform is decided once for a folder, from all of its names.
 * 3. Loose files have one mark, as s17_func1.c and s17_main.c have, or one stem, as ann.c and ann.h have. That never
 *    takes in a zip or a folder, and never joins two sources that define the same one of the functions that count.
 *
 * Any other name is a submission by itself, except for a header, which a source beside it may borrow.
 * The files listed here call only those before them, and those in steps.h.
 */
#ifndef INTAKE_H
#define INTAKE_H

#include "../base/base.h"

enum { MOST_SOURCES = 100 };

/* What a program tells intake. */
typedef struct Intake {
    const char *const *functions; /* the names of those that count, and then NULL */
    bool takes_cpp;
    const char *stem;            /* what the assignment calls its files, or NULL */
    const char *supplied_header; /* a student's header of this name is not taken; or NULL */
} Intake;

typedef struct File {
    const char *path; /* where the teacher has it */
    const char *name; /* where it goes in the private folder */
    bool is_named;    /* on the command line, itself or the folder or zip that holds it */
    bool is_held;     /* by a folder or a zip of the student's */
    bool is_borrowed; /* it lies beside the student's files, and is not certainly one of them */
    bool is_receipt;  /* the platform wrote it */
    bool is_folder, is_from_a_zip;
    struct File *next;

    /* take_in fills in the rest. */
    const char *copy, *problem;    /* its real path in the private folder, or else why it cannot be read */
    bool is_read_by[MOST_SOURCES]; /* the sources that are this file, or that include it */
    bool is_compiled, takes_librarys_header;
    int number;           /* among the sources */
    const char *search;   /* the options that find a source's headers */
    const char *missing;  /* a header in quotes that it asks for and the student does not have, or NULL */
    const char *borrowed; /* a header that it includes and that is not certainly its own, or NULL */
} File;

typedef enum Proof { ALONE, BY_STEM, BY_MARK, BY_PLATFORM, BY_FOLDER } Proof;

typedef struct Submission {
    const char *name;         /* of its row: a name from the command line */
    const char *student, *id; /* the id is empty unless a platform gives one */
    const char *handed_in;    /* the full path of the file or folder that stands for it */
    const char *origin;       /* the name of the download's zip that it lies in, or else of its folder */
    Proof proof;              /* what joins its files */
    File *files;              /* files, folders and archives */
    File *loose;              /* the headers and the sources beside them that are nobody's */
    const char *other_half;   /* a loose source that may be this student's too, or NULL */
    const char *if_a_class;   /* a full stop and advice, if it may hold a whole class; or empty */
    const struct Class *class;
} Submission;

typedef struct Class {
    Submission *submissions; /* in the order of their names */
    int count;
    const char *platforms; /* as in "Canvas", or empty */
    File *strays;          /* the named files that belong to no row */
} Class;

/* ---- grouping.c: turns the command line into submissions ---- */

/* A download with more than one student stands for its files, so the temporary folder must be open. */
Class *group_submissions(char **names, int count, Intake intake);
/* For more than one submission, prints a line on stderr that tells how the names were read, and these results. */
void sum_up(const Class *class, const char *results);
/* A source beside the submission that is nobody's and has this word, or NULL. */
const char *loose_source_with(const Submission *submission, const char *word);

/* ---- taking.c: makes the private folder ---- */

/* Compilers run in the private folder, and see a part of the checkout through links. */
#define PRIVATE_FOLDER "/files"
#define CHECKOUT "../cardmatch/"

typedef struct Work {
    const char *folder;  /* it holds the private folder */
    const char *problem; /* NULL, or words that go on from the submission's name */
    File *files;
    const char *unread; /* a file that is neither a source nor a header, or NULL */
} Work;

Work take_in(const Submission *submission, Intake intake, const char *folder);

#endif
