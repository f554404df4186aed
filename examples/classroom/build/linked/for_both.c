/*
 * Linked into each submission and each entry. glibc's tmpfile ignores TMPDIR, so it would fail in a confined
 * process. This one uses the folder that the process is in. It is weak, because the name may be taken.
 */
#define _DEFAULT_SOURCE

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

__attribute__((weak)) FILE *tmpfile(void)
{
    char name[] = "tmpfile-XXXXXX";
    int file = mkstemp(name);
    if (file < 0)
        return NULL;
    unlink(name);
    return fdopen(file, "w+");
}
