/* How a program here ends when it cannot go on. */
#include "common.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static void stop(int status, const char *advice, const char *format, va_list values)
{
    close_scratch();
    fprintf(stderr, "%s: ", PROGRAM_NAME);
    vfprintf(stderr, format, values);
    fprintf(stderr, "\n%s", advice);
    exit(status);
}

void fail(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    stop(FAILURE_STATUS, "", format, values);
    va_end(values);
}

void refuse(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    stop(2, "Try --help.\n", format, values);
    va_end(values);
}

void finish(int status)
{
    if (fflush(stdout) != 0 || ferror(stdout))
        fail("cannot write the output: %s", strerror(errno));
    close_scratch();
    exit(status);
}

void *allocate_zeros(size_t count, size_t size)
{
    void *block = calloc(count, size);
    if (block == NULL)
        fail("out of memory");
    return block;
}

char *text_of(const char *format, ...)
{
    char *text;
    va_list values;
    va_start(values, format);
    if (vasprintf(&text, format, values) < 0)
        fail("out of memory");
    va_end(values);
    return text;
}
