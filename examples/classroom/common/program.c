/* How a program here ends, and the calls that end it when they fail. */
#include "common.h"

#include <errno.h>
#include <stdarg.h>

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

static char *read_to_end(FILE *stream)
{
    char *text;
    size_t size;
    FILE *copy = open_memstream(&text, &size);
    for (int byte; copy != NULL && stream != NULL && (byte = getc_unlocked(stream)) != EOF;)
        putc_unlocked(byte != '\0' ? byte : '?', copy);
    if (copy == NULL || fclose(copy) != 0)
        fail("out of memory");
    return text;
}

char *rest_of(FILE *stream)
{
    char *text = read_to_end(stream);
    if (stream != NULL)
        fclose(stream);
    return text;
}

char *read_file(const char *path)
{
    return rest_of(fopen(path, "r"));
}

bool run_command(const char *command, char **output)
{
    FILE *pipe = popen(text_of("exec 2>&1 </dev/null; export LC_ALL=C; %s", command), "r");
    if (pipe == NULL)
        fail("cannot start a process: %s", strerror(errno));
    *output = read_to_end(pipe);
    return pclose(pipe) == 0;
}
