/*
 * What only the files of intake offer each other.
 * The files are listed from the bottom layer to the top. Each calls only those before it.
 */
#ifndef STEPS_H
#define STEPS_H

#include "intake.h"

/* ---- platforms.c: intake reads the names that learning platforms give ---- */

typedef struct Label {
    const char *student;  /* the same for all files of one student, or NULL if no platform's shape fits */
    const char *attempt;  /* empty if the platform does not tell */
    const char *file_id;  /* empty unless each file has an id of its own */
    const char *own_name; /* the one that the student gave the file */
} Label;

Label label_of(const char *name);

/* ---- zip.c: intake opens an archive ---- */

/* Returns NULL, or a clause that says why not. What it takes out is subtracted from *bytes_left. */
const char *unzip(const char *path, const char *folder, long *bytes_left);

/* ---- headers.c: intake lets a source find its headers as it did on its author's computer ---- */

/* Returns the text after the next #include, or NULL. `wanted` gets its opening sign and its file. */
const char *next_include(const char *text, char wanted[256]);
/* The likeliest of the files that an #include may mean, or NULL. *rival gets one that is just as likely. */
const File *header_for(const File *files, const File *includer, const char *wanted, const File **rival);
/* Returns NULL, or a clause that says why a header cannot be had. */
const char *serve_headers(File *files, const char *folder);

#endif
