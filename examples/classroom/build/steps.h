/* What only the files of this folder offer each other. build.h lists their order. */
#ifndef BUILD_STEPS_H
#define BUILD_STEPS_H

#include "build.h"

#define NO_DOUBT ((Doubt){.name = NULL})

/* sources.c */
const char *shown_name(const File *file);
void add_use(Use **list, Use use);
bool reads(const Source *source, const File *file);
/* The source that is kept for this one and all its twins. */
const Source *original_of(const Source *source);

/* namesakes.c */
/* Whether one has the other's name, perhaps with an upload's ending. */
bool are_namesakes(const File *one, const File *other);
const char *ending_of(const File *file);
void drop_outranked_files(Work *work);
/* The first of the files that an #include is most likely to mean, or NULL. */
const File *nearest_of(const File *files, const Use *use);
bool have_same_text(const File *one, const File *other);
/* Whether this file differs from the one that is used, and may just as well be meant. */
bool is_rival(const File *file, const Use *use);

/* definitions.c */
const char *skip_space(const char *text);
/* The end of a word, a quotation, a pair of brackets with all between them, or else of one character. */
const char *end_of_item(const char *text);
/* Fills in a source's text and definitions. */
void read_preprocessed(Source *source, char *preprocessed);
/* The latest of all that have this name, in any source of the same submission, or NULL. */
Definition *definitions_named(const Source *source, const char *name);

/* likeness.c */
/* Whether two texts differ in nothing but layout. */
bool are_alike(const char *text, const char *other);
/* Whether all that `part` says, apart from its main, also stands in `whole`; or only the types that some code uses. */
bool covers(const Source *whole, const Source *part, const char *for_code);
/* Whether both have failed to compile, and read files with the same texts. */
bool have_same_files(const Source *one, const Source *other);
/* Whether their definitions of that name differ, with all that each uses in its own source. */
bool differ_in(Source *one, Source *other, const char *name);

/* twins.c */
bool defines(const Source *source, const char *name);
/* Leaves out each source that is a part of another. */
void join_included_sources(Sources sources, Names names);
/* Makes each source WANTED that has one of the names, unless a source of higher rank has that name too. */
void leave_out_the_outranked(Sources sources, Names names);
Doubt find_twins(Sources sources, Names names);

/* helpers.c */
/* Makes each source NEEDED that the WANTED ones reach, and notes which are outdone. */
Doubt find_helpers(Sources sources, Names names);

#endif
