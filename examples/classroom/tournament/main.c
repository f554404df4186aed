/*
 * A tournament between strategies, each in a C file or a folder of its own. Start it with `make tournament`.
 * docs/tournament.md has its rules, and tournament.h tells what each file here does.
 */
#include "tournament.h"

#include <inttypes.h>

const char PROGRAM_NAME[] = "tournament";
const int FAILURE_STATUS = 1;
Tournament tournament;

int main(int argc, char **argv)
{
    const Rules *rules = &tournament.rules;
    read_options(argc, argv);
    fprintf(tournament.is_csv ? stderr : stdout,
            "Board %d x %d, memory %d, %d games in each match, seed %" PRIu64 "\n", rules->rows,
            rules->cols, rules->k, 2 * rules->deals, rules->seed);
    fflush(stdout);

    compile_entries();
    play_matches();
    if (tournament.watched != NULL) {
        watch(tournament.watched);
    } else {
        locate_overruns();
        close_scratch();
        print_ranking();
    }
    finish(0);
}
