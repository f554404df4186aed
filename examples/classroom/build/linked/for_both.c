/* Linked into each submission and each entry. Each function is weak, because its name may be taken. */
#define _DEFAULT_SOURCE

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* "cls", "clear" or "pause" would take time that no limit sees. */
__attribute__((weak)) int system(const char *command) { (void)command; return 0; }

/* glibc's ignores TMPDIR, so it would fail in a confined process. This one uses the folder that the process is in. */
__attribute__((weak)) FILE *tmpfile(void)
{
    char name[] = "tmpfile-XXXXXX";
    int file = mkstemp(name);
    if (file < 0)
        return NULL;
    unlink(name);
    return fdopen(file, "w+");
}
