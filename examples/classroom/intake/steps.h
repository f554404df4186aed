/* What only the files of intake offer each other. They are listed from the bottom layer to the top. */
#ifndef INTAKE_STEPS_H
#define INTAKE_STEPS_H

#include "intake.h"

enum { MOST_FILES = 1000, MOST_SOURCE_MEGABYTES = 4 };
enum { MOST_ARCHIVES = 20, MOST_NESTING = 3, MOST_UNPACKED_MEGABYTES = 64 };
enum { MOST_DOWNLOAD_FILES = 200000, MOST_DOWNLOAD_MEGABYTES = 16000, MOST_WRAPPERS = 2 };

/* ---- contents.c, items.c: lists of the teacher's files ---- */

/* A file or a folder that is named on the command line, or that lies beside one. */
typedef struct Item {
    File file;         /* it has the name that the student gave it */
    const char *name;  /* in the teacher's folder */
    const char *stem;  /* that name without its ending, and without a browser's number */
    const char *owner; /* the same for all items of one student, or NULL while nothing joins it to another */
    Proof proof;
    const char *student, *id;
    const char *stamp;  /* the time or the file's id in a platform's name, or empty */
    unsigned functions; /* a bit for each of those that count, if it or a loose item of its owner seems to define it */
    bool has_code, is_named;
    const File *zip; /* the download that it was unpacked from, or NULL */
    bool is_repeat;  /* it is a download's zip, and its files are named too */
} Item;

typedef struct Items {
    Item *first, *end;
} Items;

typedef int Order(const Item *one, const Item *other);

File *add_file(File **list, File file);
Item item_at(const char *path);
Items no_items(void);
void add_item(Items *items, Item item);
bool is_hidden(const char *name);
/* They are sorted by name, and the hidden ones are among them, except for macOS's. */
Items items_in(const char *folder);
bool is_code(const Item *item);
/* Work is a source, an archive, or a folder that holds code or an archive. */
bool is_work(const Item *item);
/* An ordinary file that is within the limit on a student's sources. */
bool is_small_file(const char *path);
void read_functions(Item *item, Intake intake);
Order by_name, by_owner;
/* Items that are equal in that order go by name. A run is all that are equal to the first. */
void sort_items(Items items, Order *order);
Item *find_item(Items items, Item wanted, Order *order);
Items run_at(Item *first, Items items, Order *order);

/* ---- platforms.c: the names that learning platforms give ---- */

/* They are tried in this order. Canvas is last, as it fits the most. */
typedef enum Platform { MOODLE, BLACKBOARD, BRIGHTSPACE, CANVAS, NO_PLATFORM } Platform;

/* Capitals and an upload's ending make no difference. */
bool has_stem(const char *path, const char *stem);
/* One of a folder's items, with what its name tells if it fits that platform. The folder is sorted by name. */
Item as_named_by(Platform platform, const Item *plain, Items folder);
void take_off_blackboards_title(Items named);

/* ---- folders.c: decides what a folder is ---- */

typedef struct Folder {
    const char *path;
    Items items; /* sorted by name; a hidden one is among them only if the platform has named it */
    Platform platform;
    int students;         /* those that the platform has named, and who have work */
    bool is_all_named;    /* by the platform */
    int as_a_download[2]; /* how many students is_download has found, for each value of is_alone; or NONE */
} Folder;

/* Every call for one full path gets the same answer. */
Folder *read_folder(const char *path, Intake intake);
/* Whether it is a download or wraps one. `is_alone` tells that nothing else is named on the command line. */
bool is_download(const char *path, bool is_alone, Intake intake);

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

/* ---- copying.c: copies a submission's files. Its problems are in words that go on from the submission's name. ---- */

typedef struct Copying {
    File *newest; /* of the work's files */
    int file_count, source_count, archive_count, upload_count;
    int top_rank; /* among the submission's files */
    long bytes_left;
    Budget for_zips;
} Copying;

/* Returns NULL for an ordinary file or a folder that may be read. */
const char *why_unreadable(const File *file);
const char *copy(Work *work, File file);
/* Copies a file, or all that a folder or a zip holds. `nesting` counts the student's zips around it. */
const char *take(Work *work, File file, int nesting);

/* ---- downloads.c: reads the command line ---- */

/* An item for each name, or for each file in it if it is a download. */
Items read_command_line(char **names, int count, Intake intake);

/* ---- ranks.c: what the command line says about each file ---- */

Order by_folder;
/* One item for each thing that is named, sorted by folder. */
Items with_ranks(Items names);
/* All items of a folder, with what the command line says about each. Both lists are sorted by name. */
Items with_names(Items all, Items named);

#endif
