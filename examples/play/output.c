/* The standard output. stdio would lose text when a signal comes, or when the terminal is non-blocking. */
#include "play.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static char pending[2 * LONGEST_TEXT];
static int pending_length;

/* Its width is 0 unless text is being measured. */
static struct Ruler {
    int width, column, lines;
} ruler;

static void measure(const char *text)
{
    for (; *text != '\0'; text++) {
        if (*text == '\n' || ruler.column == ruler.width) {
            ruler.lines++;
            ruler.column = 0;
        }
        ruler.column += *text != '\n';
    }
}

void start_measuring(int width)
{
    ruler = (struct Ruler){width, 0, 0};
}

int stop_measuring(void)
{
    ruler.width = 0;
    return ruler.lines;
}

int put(const char *format, ...)
{
    char *text = pending + pending_length;
    va_list values;
    va_start(values, format);
    vsnprintf(text, LONGEST_TEXT, format, values);
    va_end(values);
    int length = (int)strlen(text);
    if (ruler.width > 0)
        measure(text);
    else if ((pending_length += length) >= LONGEST_TEXT)
        flush_output();
    return length;
}

void set_style(const char *style)
{
    if (terminal.has_colour && ruler.width == 0)
        put("\033[%sm", style);
}

void flush_output(void)
{
    for (int done = 0; done < pending_length;) {
        int written = (int)write(STDOUT_FILENO, pending + done, (unsigned)(pending_length - done));
        if (written >= 0)
            done += written;
        else if (errno == EAGAIN)
            wait_until_ready(STDOUT_FILENO);
        else if (errno != EINTR)
            fail("cannot write the output: %s", strerror(errno));
    }
    pending_length = 0;
}
