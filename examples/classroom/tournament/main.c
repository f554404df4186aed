/*
 * A tournament between strategies, each in a C file of its own. Start it with `make tournament`.
 * docs/tournament.md has its rules, and tournament.h tells what each file here does.
 */
#include "tournament.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Tournament tournament;

void fail(int status, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    close_scratch();
    fputs("tournament: ", stderr);
    vfprintf(stderr, format, values);
    fputs(status == 2 ? "\nTry --help.\n" : "\n", stderr);
    va_end(values);
    exit(status);
}

void *allocate_zeros(size_t count, size_t size)
{
    void *block = calloc(count, size);
    if (block == NULL)
        fail(1, "out of memory");
    return block;
}

int main(int argc, char **argv)
{
    read_options(argc, argv);
    fprintf(tournament.is_csv ? stderr : stdout,
            "Board %d x %d, memory %d, %d games in each match, seed %" PRIu64 "\n", tournament.rows,
            tournament.cols, tournament.k, 2 * tournament.deals, tournament.seed);
    fflush(stdout);

    open_scratch();
    compile_entries();
    play_matches();
    close_scratch();

    print_ranking();
    if (fflush(stdout) != 0 || ferror(stdout))
        fail(1, "cannot write the output: %s", strerror(errno));
    return 0;
}
