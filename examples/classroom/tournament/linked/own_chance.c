/* Linked into each entry, so that its opponent can neither seed its random numbers nor use them up. */
#define _DEFAULT_SOURCE

#include <stdlib.h>
#include <time.h>

/* Weak, because the entry may have these names itself. */
#define UNLESS_DEFINED __attribute__((weak))

static unsigned state = 1;

UNLESS_DEFINED int rand(void) { return rand_r(&state); }
UNLESS_DEFINED long random(void) { return rand_r(&state); }
UNLESS_DEFINED void srand(unsigned seed) { state = seed; }
UNLESS_DEFINED void srandom(unsigned seed) { state = seed; }

/* So srand(time(NULL)) does the same in every run. The time moves on, or else every deal would be the same one. */
UNLESS_DEFINED time_t time(time_t *result)
{
    static time_t now = 1700000000;
    now++;
    return result != NULL ? *result = now : now;
}
