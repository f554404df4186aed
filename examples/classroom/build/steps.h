/* What only the files of this folder offer each other. build.h lists their order. */
#ifndef BUILD_STEPS_H
#define BUILD_STEPS_H

#include "build.h"

/* sources.c */
const char *shown_name(const File *file);
void add_use(Use **list, Use use);
/* The one among these files that a path in the private folder leads to, or NULL. */
const File *file_at(const File *files, const char *path);

/* namesakes.c */
/* Whether one has the other's name, perhaps with an upload's ending. */
bool are_namesakes(const File *one, const File *other);
/* Whether a file has the name that an #include asks for, or that of a source. */
bool may_be_meant(const File *file, const Use *use);
Offer offer_for(const File *file, const Use *use);

/* choices.c */
/* The first of the files that an #include is most likely to mean, or NULL. */
const File *nearest_of(const File *files, const Use *use);
void drop_outranked_files(Work *work);
bool wins_over(const Search *search, Offer one, Offer other);
/* Whether the tournament plays without this includer, if it can have the same code from `other`. */
bool is_spare_main(const Search *search, const Source *includer, const Source *other);
Share *share_of(const Search *search, const File *file);
void show(Search *search, const File *file);
/* Which of so many ways this walk takes. */
int take_turn(Search *search, int count);
/* Prepares the next walk, and returns false after the last. */
bool turn_back(Search *search);

/* definitions.c */
/* The end of a word, a quotation, a pair of brackets with all between them, or else of one character. */
const char *end_of_item(const char *text);
/* Fills in a source's text and definitions. */
void read_preprocessed(Source *source, char *preprocessed);
/* The latest of all that have this name, in any source of the same submission, or NULL. */
Definition *definitions_named(const Source *source, const char *name);
/* Whether `whole` includes `part`, and not only under an #if that does not hold. */
bool has_part(const Source *whole, const Source *part);

/* providers.c */
/* Finds out once which source has which of the functions that count. */
void find_providers(Search *search);
/* The next walk starts over, and this source is then used only through an includer. */
void require_includer(Search *search, Source *part);
/* Gives every source its first role. Those that have the functions become WANTED. */
void choose_providers(Search *search);

/* helpers.c */
void choose_helpers(Search *search);
/* Makes each source a HELPER that only the rest of the linked code needs, such as a main. */
void add_other_helpers(Search *search);

/* copies.c */
/* It is the same for two files that have the same words, whatever their layout, comments and main. */
uint64_t digest_of(const Search *search, const File *file);
/* It is the same for two versions whose files are all copies. */
uint64_t digest_of_version(const Search *search);

/* labels.c */
Version describe_version(Search *search);
/* Says "alone" after a label with which another starts. */
void tell_labels_apart(Versions *versions);

#endif
