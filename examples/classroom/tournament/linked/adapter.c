/* Compiled straight after an entry's text, so its pick may be a function or a variable, static too. */
#include "func1.h"

_Static_assert(_Generic(pick, CardmatchPick: 1, default: 0), "the type of pick");

__attribute__((__visibility__("default"))) CardmatchPick tournament_pick(void)
{
    return pick;
}
