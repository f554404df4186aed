/* What only the files of this folder offer each other. */
#ifndef BUILD_STEPS_H
#define BUILD_STEPS_H

#include "build.h"

/* Fills in a source's text and definitions. */
void read_preprocessed(Source *source, char *preprocessed);
/* The latest of all that have this name, in any source of the same submission, or NULL. */
Definition *definitions_named(const Source *source, const char *name);
/* Whether two texts differ in nothing but layout. */
bool are_alike(const char *text, const char *other);

#endif
