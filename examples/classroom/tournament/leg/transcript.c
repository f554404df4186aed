/* The flips of one game and an entry's output, in one file. Nothing is buffered, so a crash loses nothing. */
#include "leg.h"

#include <fcntl.h>
#include <stdarg.h>

static int transcript, nowhere;

void open_transcript(void)
{
    setvbuf(stdout, NULL, _IONBF, 0);
    nowhere = open("/dev/null", O_WRONLY);
    transcript = dup(STDOUT_FILENO);
    let_output_through(false);
}

void let_output_through(bool is_shown)
{
    fflush(stdout);
    dup2(is_shown ? transcript : nowhere, STDOUT_FILENO);
    dup2(is_shown ? transcript : nowhere, STDERR_FILENO);
}

void say(const char *format, ...)
{
    char last;
    if (pread(transcript, &last, 1, lseek(transcript, 0, SEEK_END) - 1) == 1 && last != '\n')
        dprintf(transcript, "\n");
    va_list values;
    va_start(values, format);
    vdprintf(transcript, format, values);
    va_end(values);
}
