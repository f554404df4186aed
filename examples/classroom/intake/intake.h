/*
 * Intake tells whose files are whose, and copies each submission into a private folder. A submission is what one
 * student handed in, and it gets one row. Only intake reads the teacher's folders. Only three things join files:
 *
 * 1. A folder or a zip holds them. A func1.c that is named without any classmate stands for the folder that it is in.
 * 2. A platform's names do. The platform is decided once for a folder, by most of the work in it.
 * 3. Loose files have one stem, as ann.c and ann.h have, or one mark. A mark is what a student puts before or after
 *    the assignment's stem, as s17_ in s17_func1.c, and then also in s17_main.c. Neither takes in a zip or a folder, or
 *    joins two sources that define the same one of the functions that count.
 *
 * Any other name is a submission by itself, except for a header, which a source beside it may borrow, and for what is
 * no work in a download. The files listed here call only those before them, and those in steps.h.
 */
#ifndef INTAKE_H
#define INTAKE_H

#include "../base/base.h"

enum { MOST_SOURCES = 100, MOST_FUNCTIONS = 9 };

/* What a program tells intake. */
typedef struct Intake {
    Names functions; /* those that count */
    bool takes_cpp;
    const char *stem;            /* what the assignment calls its files, or NULL */
    const char *supplied_header; /* a student's header of this name is not taken; or NULL */
    const char *report_start;    /* how the program's own reports start, or NULL */
    const char *watched;         /* one more name, which gets a row but adds no rank; or NULL */
} Intake;

typedef struct File {
    const char *path;  /* where the teacher has it */
    const char *name;  /* where it goes in the private folder */
    const char *given; /* how the command line names it, or could name it */
    int rank;          /* how many names on the command line stand for it, or for a folder or a zip that holds it */
    bool is_folder, is_watched;
    bool is_receipt;          /* the platform wrote it */
    struct File *singled_out; /* the files in it that are named too; each name goes on from this file's */
    struct File *next;

    /* take_in fills in the rest. */
    const struct File *holder;  /* the submission's folder or zip that holds it, or NULL */
    int upload;                 /* it differs between files that came to a platform separately; NONE if loose */
    const char *copy, *problem; /* its real path in the private folder, or else why it cannot be read */
    const char *ending;         /* what an upload may have added to its stem; NULL for a loose file itself */
    int number;                 /* the same in every private folder of one submission; a loose file has one too */
    bool is_compiled;
    bool is_borrowed; /* it lies beside the student's files, and is not certainly one of them */
} File;

/* What joins a submission's files. A single file, folder or zip is ALONE. The order means nothing. */
typedef enum Proof { ALONE, BY_STEM, BY_MARK, BY_PLATFORM, BY_FOLDER } Proof;

static inline bool is_unmarked(Proof proof)
{
    return proof == ALONE || proof == BY_STEM;
}

typedef struct Submission {
    const char *name;         /* of its row: a name from the command line */
    const char *student, *id; /* the id is empty unless a platform gives one */
    const char *handed_in;    /* the full path of the file or folder that stands for it */
    const char *origin;       /* the name of the download's zip that it lies in, or else of its folder */
    Proof proof;
    File *files;            /* files, folders and archives */
    File *loose;            /* the headers and the sources beside them that are nobody's */
    const char *other_half; /* a loose source that may be this student's too, or NULL */
    const char *if_a_class; /* a full stop and advice, if it is the only row and may be a class; or empty */
    const struct Class *class;
} Submission;

typedef struct Class {
    Submission *submissions; /* in the order of their names */
    int count;
    const char *platforms; /* as in "Canvas", or empty */
    File *strays;          /* the named files that belong to no row */
    bool *is_used;         /* for each stray, whether a row has borrowed it; all processes share this */
} Class;

/* What a folder holds at any depth, as far as the first work. */
typedef struct Contents {
    int reports;
    const char *work;     /* a source, a header or an archive, or NULL */
    const char *document; /* a file that is neither a text nor a CSV, or NULL */
} Contents;

/* These stand in the lowest files of steps.h. */
Contents contents_of(const char *folder, const char *report_start);
bool is_report(const char *path, const char *report_start);
/* The end of a stem that an upload or a browser may have added, as in func1-1 and "func1 (1)". It may be empty. */
const char *uploads_ending(const char *stem);

/* ---- grouping.c: turns the command line into submissions ---- */

/* A download stands for its files, so the temporary folder must be open. */
Class *group_submissions(char **names, int count, Intake intake);
/* For more than one submission, prints a line on stderr that tells how the names were read, and these results. */
void sum_up(const Class *class, const char *results);
/* A source beside the submission that is nobody's and has this word, or NULL. */
const char *loose_source_with(const Submission *submission, const char *word);

/* ---- naming.c: names a submission again, for a command to paste ---- */

/* Each word has a space before it. With `may_be_none`, files that all have the same rank get no word. */
const char *names_of(const Submission *submission, bool may_be_none);

/* ---- taking.c: makes the private folder ---- */

/* Compilers run in the private folder, and see a part of the checkout through links. */
#define PRIVATE_FOLDER "/files"
#define CHECKOUT "../cardmatch/"

typedef struct Work {
    const Submission *submission;
    Intake intake;
    const char *folder;  /* it holds the private folder */
    const char *problem; /* NULL, or words that go on from the submission's name */
    File *files;
    File *outranked;    /* those that a named file of the same name has put out of `files` */
    const char *unread; /* a file that is neither a source nor a header, or NULL */
    int plain_rank;     /* that of a source which nobody has singled out */
    struct Copying *copying;
} Work;

Work *take_in(const Submission *submission, Intake intake, const char *folder);
/* Every file's number is below this. */
int number_limit(const Work *work);

/* ---- borrowing.c: what an #include may have of the teacher's other files ---- */

bool leads_to_another_row(const Work *work, const File *includer, const char *wanted);
/* Takes in that one of the submission's loose files, or if it is NULL, the file at the path `wanted`. It may refuse. */
File *borrow(Work *work, const File *includer, const File *loose, const char *wanted);
/* What words_in gives for one of the work's files or a loose one, or NULL if that cannot be read. */
char *words_of(const File *file);

#endif
