/*
 * Linked into each entry, so that srand(time(NULL)) does the same in every run. The time moves on
 * at each call, or else every deal would be the same one. It is weak, because the name may be taken.
 */
#include <time.h>

__attribute__((weak)) time_t time(time_t *result)
{
    static time_t now = 1700000000;
    now++;
    return result != NULL ? *result = now : now;
}
