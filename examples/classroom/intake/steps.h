/* What only the files of intake offer each other. They are listed from the bottom layer to the top. */
#ifndef INTAKE_STEPS_H
#define INTAKE_STEPS_H

#include "intake.h"

enum { MOST_FILES = 1000, MOST_SOURCE_MEGABYTES = 4 };
enum { MOST_ARCHIVES = 20, MOST_NESTING = 3, MOST_UNPACKED_MEGABYTES = 64 };
enum { MOST_DOWNLOAD_FILES = 200000, MOST_DOWNLOAD_MEGABYTES = 16000 };

/* ---- items.c: lists of the teacher's files ---- */

/* A file or a folder that is named on the command line, or that lies beside one. */
typedef struct Item {
    File file;          /* it has the name that the student gave it */
    const char *name;   /* in the teacher's folder */
    const char *given;  /* its name on the command line, or NULL */
    const char *key;    /* the same for all items that go together, and at first the path */
    unsigned functions; /* a bit for each of those that count, if it or an item with its key seems to define it */
    bool has_code;
    Proof proof;
    const char *student, *id;
    const char *stamp; /* the time or the file's id in a platform's name, or empty */
} Item;

typedef struct Items {
    Item *first, *end;
    const char *platform; /* that has named them, or NULL */
    bool has_attempts;    /* each stamp is the time of a whole submission */
} Items;

File *add_file(File **list, File file);
Items no_items(void);
Item *add_item(Items *items, const char *path, bool is_from_a_zip);
void add_named(Items *items, const char *path, const char *given, bool is_from_a_zip);
bool is_hidden(const char *path);
/* The `named` items, which are sorted by name, and the others of their folder. */
Items read_folder(const char *path, Items named, bool is_from_a_zip);
bool is_code(const Item *item);
void read_functions(Item *item, Intake intake);
/* Sorts by key, and then by name. A group is the run of items that have one key. */
void sort_items(Items items);
Items group_at(Item *first, Items items);
/* Whether two of them seem to be solutions of their own. */
bool has_rivals(Items items);

/* ---- platforms.c: the names that learning platforms give ---- */

/* Joins the items of each student, if a platform has named them. */
void join_by_platform(Items *folder);
bool is_uploads_ending(const char *ending);

/* ---- loose.c: joins the files that no platform has named ---- */

void join_loose_files(Items folder, Intake intake);
/* A source that has only functions that this one lacks, and that may be the same student's; or NULL. */
const char *other_half_of(const Item *item, Items folder);

/* ---- zip.c: opens a zip ---- */

typedef struct Zip {
    char *names;         /* a line for each file that is left in it */
    const char *problem; /* NULL, or words that go on from its name */
    bool is_the_machines_fault;
} Zip;

typedef struct Budget {
    bool takes_all;
    int files, megabytes;
    long long bytes_used;
} Budget;

/* Puts its files into `folder`, or only lists them if that is NULL. */
Zip open_zip(const char *path, const char *folder, Budget *budget);
/* Why the file at this path could not be unpacked, or NULL. */
const char *why_lost(const char *path);

/* ---- downloads.c: takes a platform's download as it comes ---- */

/* An item for each name, or for each file in it if it is a class. */
Items read_command_line(char **names, int count);

/* ---- copying.c: copies a submission's files. Its problems are in words that go on from the submission's name. ---- */

typedef struct Copying {
    const Submission *submission;
    Intake intake;
    const char *folder; /* the private one */
    Work work;
    File *newest; /* of its files */
    int file_count, source_count, archive_count;
    long bytes_left;
    Budget for_zips;
} Copying;

/* Returns NULL for an ordinary file or a folder that may be read. */
const char *why_unreadable(const File *file);
const char *copy(Copying *copying, File file);
/* Copies a file, or all that a folder or a zip holds. `nesting` counts the student's zips around it. */
const char *take(Copying *copying, File file, int nesting);

/* ---- headers.c: tells which file an #include means ---- */

/* Returns the text after the next #include, or NULL. `wanted` gets its opening sign and its file. */
const char *next_include(const char *text, char wanted[256]);
/* The likeliest of the files, or NULL. *rival gets one that is just as likely. */
File *header_for(File *files, const File *includer, const char *wanted, const File **rival);
bool is_the_assignments(const char *wanted, Intake intake);
/* The header that stands for the assignment's because it has the includer's stem, or NULL. */
File *header_by_stem(File *files, const File *includer, Intake intake);

/* ---- includes.c: lets a source find its headers as it did on its author's computer ---- */

const char *follow_includes(Copying *copying, File *source, File *includer);

#endif
