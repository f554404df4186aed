/*
 * Intake tells whose files are whose, and copies each submission into a private folder.
 * The files are listed from the bottom layer to the top. Each calls only those before it.
 */
#ifndef INTAKE_H
#define INTAKE_H

#include "../base/base.h"

/* ---- grouping.c: intake turns the command line into submissions ---- */

typedef struct File {
    const char *path;    /* where the teacher has it */
    const char *name;    /* where it goes in the private folder */
    bool is_named;       /* on the command line, itself or the folder or archive that holds it */
    bool is_compiled;
    const char *problem; /* why it cannot be read, or NULL */
    const char *search;  /* the options that find the headers that it asks for */
    struct File *next;
} File;

typedef struct Submission {
    const char *name;       /* of its row: a name from the command line */
    const char *handed_in;  /* the full path of the file or folder that stands for it */
    File *files;            /* files, folders and archives */
    File *const *shared;    /* the headers beside them that are nobody's */
    bool has_neighbours;    /* it is a file that brought the sources beside it */
} Submission;

/* What a program asks of intake. */
typedef struct Intake {
    bool takes_cpp;
    const char *stem;                    /* what the assignment calls its files, or NULL */
    bool (*is_helper)(const char *path); /* whether a source has code, but none of what is to be judged */
    const char *supplied_header;         /* a student's header of this name is not taken; or NULL */
} Intake;

File *add_file(File **list, File file);
/* Returns the submissions in the order of their names, and puts their number in *count. */
Submission *group_submissions(char **names, int *count, Intake intake);

/* ---- copying.c: intake copies a submission into a private folder ---- */

/* The private folder ends in this. Compilers run there, and see the checkout through a link. */
#define PRIVATE_FOLDER "/files"
#define CHECKOUT "../cardmatch/"

enum { MOST_FILES = 1000, MOST_SOURCES = 100, MOST_SOURCE_MEGABYTES = 4 };
enum { MOST_ARCHIVES = 20, MOST_NESTING = 3, MOST_UNPACKED_MEGABYTES = 64 };

/* Makes the folder `work`. Returns NULL, or a problem, in words that go on from the submission's name. */
const char *take_in(const Submission *submission, Intake intake, const char *work, File **files);

#endif
