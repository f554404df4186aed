/*
 * A tournament between strategies, each in a C file of its own. Start it with `make tournament`.
 * docs/tournament.md has its rules, and tournament.h tells what each file here does.
 */
#include "tournament.h"

#include <inttypes.h>

const char PROGRAM_NAME[] = "tournament";
const int FAILURE_STATUS = 1;
Tournament tournament;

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
    finish(0);
}
