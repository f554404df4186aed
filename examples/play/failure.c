/* Ending with a reason. */
#include "play.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void complain(const char *format, va_list values)
{
    leave_full_screen();
    fputs("play: ", stderr);
    vfprintf(stderr, format, values);
    fputs("\n", stderr);
}

void refuse(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    complain(format, values);
    va_end(values);
    fputs("Try --help.\n", stderr);
    exit(2);
}

void fail(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    complain(format, values);
    va_end(values);
    exit(1);
}

void *allocate_zeros(size_t count, size_t size)
{
    void *block = calloc(count, size);
    if (block == NULL)
        fail("out of memory");
    return block;
}
