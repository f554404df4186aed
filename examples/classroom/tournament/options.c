/* The command line, and the entries that it names. */
#include "tournament.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char USAGE[] =
    "Usage: make tournament ARGS=\"[OPTION]... [FILE.c]...\"\n"
    "Rank strategies against each other and against Basic, Greedy and Expert.\n"
    "Each file defines a CardmatchPick named pick. Without files, the samples play.\n"
    "The files run with your rights, so enter only code that you trust.\n"
    "\n"
    "  --rows N              rows of the board (default 6)\n"
    "  --cols N              columns of the board (default 6)\n"
    "  --memory K            cards that each seat remembers (default: every card)\n"
    "  --games N             games in each match, an even number (default 1000)\n"
    "  --seed N              fixes the deals (default: a fresh seed, which is printed)\n"
    "  --time-limit SECONDS  how long an entry may think in one game (default 2)\n"
    "  --csv                 print CSV, for a spreadsheet\n"
    "  --help                show this text\n";

static const struct option OPTIONS[] = {
    {"rows", required_argument, NULL, 'r'},   {"cols", required_argument, NULL, 'c'},
    {"memory", required_argument, NULL, 'm'}, {"games", required_argument, NULL, 'g'},
    {"seed", required_argument, NULL, 's'},   {"time-limit", required_argument, NULL, 't'},
    {"csv", no_argument, NULL, 'v'},          {"help", no_argument, NULL, 'h'},
    {NULL, 0, NULL, 0},
};

static const Entry BUILT_IN[] = {
    {"Basic", CARDMATCH_BASIC, ""}, {"Greedy", CARDMATCH_GREEDY, ""}, {"Expert", CARDMATCH_EXPERT, ""}};
static char *SAMPLES[] = {"examples/entries/pass_back.c", SIMPLE_SAMPLE};

enum { MOST_GAMES = 10000000 };

static uint64_t whole_number(const char *name, unsigned least, uint64_t most)
{
    char *end;
    errno = 0;
    uintmax_t value = strtoumax(optarg, &end, 10);
    if (!isdigit((unsigned char)optarg[0]) || *end != '\0' || errno != 0 || value < least || value > most)
        refuse("%s takes a whole number from %u to %" PRIu64 ", not '%s'", name, least, most, optarg);
    return value;
}

static double seconds(void)
{
    char *end;
    double value = strtod(optarg, &end);
    if (*end != '\0' || !(value >= 0.1 && value <= 86400))
        refuse("--time-limit takes seconds from 0.1 to 86400, such as 1.5, not '%s'", optarg);
    return value;
}

static int by_name(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

/* Sorted, so that the order on the command line changes nothing. A file named twice enters once. */
static void enter(char **files, int count)
{
    tournament.entries = allocate_zeros((size_t)count + 3, sizeof(Entry));
    memcpy(tournament.entries, BUILT_IN, sizeof BUILT_IN);
    tournament.entry_count = 3;
    for (int i = 0; i < count; i++)
        files[i] = as_plain_path(files[i]);
    qsort(files, (size_t)count, sizeof *files, by_name);
    for (int i = 0; i < count; i++)
        if (i == 0 || strcmp(files[i], files[i - 1]) != 0)
            tournament.entries[tournament.entry_count++] = (Entry){files[i], CARDMATCH_CUSTOM, ""};
}

/* Lets the library judge the board and k, and choose a seed if the user gave none. */
static void check_the_game(const uint64_t *seed)
{
    const CardmatchSeat seats[] = {{CARDMATCH_EXPERT, tournament.k}, {CARDMATCH_HUMAN, 0}};
    CardmatchGame *game = cardmatch_game_new(tournament.rows, tournament.cols, seats, 2, seed);
    if (game == NULL)
        refuse("%s", cardmatch_last_error());
    cardmatch_game_seed(game, &tournament.seed);
    cardmatch_game_free(game);
}

void read_options(int argc, char **argv)
{
    uint64_t seed, *chosen_seed = NULL;
    int games = 1000;
    tournament = (Tournament){.rows = 6, .cols = 6, .k = NONE, .time_limit = 2};
    for (int i = 1; i < argc; i++)
        if (strlen(argv[i]) > 2 && strcmp(argv[i] + strlen(argv[i]) - 2, ".c") == 0)
            argv[i] = as_plain_path(argv[i]);

    for (int option; (option = getopt_long(argc, argv, "h", OPTIONS, NULL)) != -1;) {
        switch (option) {
        case 'r': tournament.rows = (int)whole_number("--rows", 1, INT_MAX); break;
        case 'c': tournament.cols = (int)whole_number("--cols", 1, INT_MAX); break;
        case 'm': tournament.k = (int)whole_number("--memory", 0, INT_MAX); break;
        case 'g': games = (int)whole_number("--games", 2, MOST_GAMES); break;
        case 's': seed = whole_number("--seed", 0, UINT64_MAX), chosen_seed = &seed; break;
        case 't': tournament.time_limit = seconds(); break;
        case 'v': tournament.is_csv = true; break;
        case 'h': exit(fputs(USAGE, stdout) < 0 || fflush(stdout) != 0);
        default: refuse("the options are not understood"); /* getopt_long has said which */
        }
    }
    if (games % 2 != 0)
        refuse("--games must be even, not %d, because each deal is played from both seats", games);
    tournament.deals = games / 2;
    if (tournament.k == NONE)
        tournament.k = tournament.rows > INT_MAX / tournament.cols ? INT_MAX : tournament.rows * tournament.cols;
    check_the_game(chosen_seed);
    if (optind < argc)
        enter(argv + optind, argc - optind);
    else
        enter(SAMPLES, sizeof SAMPLES / sizeof *SAMPLES);
}
