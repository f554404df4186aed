/* Compiled straight after an entry's text, so its pick may be a function or a variable, static too. */
#include "func1.h"

CardmatchPick tournament_pick(void)
{
    return pick;
}
