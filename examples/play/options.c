/* The command line, and the seats that it asks for. */
#include "play.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const char USAGE[] =
    "Usage: play [OPTION]...\n"
    "Play Memory. Without options, you move first against the computer.\n"
    "\n"
    "  --rows N          rows of the board (default 4)\n"
    "  --cols N          columns of the board (default 4)\n"
    "  --level NAME      easy, medium or hard: a strategy and a memory for the board\n"
    "  --strategy NAME   basic, greedy or expert (default greedy)\n"
    "  --memory K        cards that the computer remembers (default 4)\n"
    "  --computer-first  let the computer start\n"
    "  --players N       1 to 4 people, and no computer\n"
    "  --watch           watch two computers play each other\n"
    "  --delay SECONDS   how long a mismatch shows (default 2)\n"
    "  --save FILE       resume the unfinished game in FILE, with its own size and\n"
    "                    seats, or start one; save there after every flip\n"
    "  --seed N          replay the game of this seed (default: CARDMATCH_SEED, or\n"
    "                    else a fresh one)\n"
    "  --help            show this text\n"
    "\n"
    "Type a card as its row and column, counted from 0: 1 2, 1,2 or (1, 2).\n"
    "Both cards of a move may share a line. Type hint for a hint, or q to quit.\n"
    "Enter skips a pause, and help repeats this. Set NO_COLOR for no colour.\n";

static const struct option OPTIONS[] = {
    {"rows", required_argument, NULL, 'r'},
    {"cols", required_argument, NULL, 'c'},
    {"level", required_argument, NULL, 'l'},
    {"strategy", required_argument, NULL, 't'},
    {"memory", required_argument, NULL, 'm'},
    {"computer-first", no_argument, NULL, 'f'},
    {"players", required_argument, NULL, 'p'},
    {"watch", no_argument, NULL, 'w'},
    {"delay", required_argument, NULL, 'd'},
    {"save", required_argument, NULL, 'v'},
    {"seed", required_argument, NULL, 's'},
    {"help", no_argument, NULL, 'h'},
    {NULL, 0, NULL, 0},
};

enum { EASY, MEDIUM, HARD };
enum { LONGEST_DELAY = 3600 };

static const char *const LEVELS[] = {[EASY] = "easy", [MEDIUM] = "medium", [HARD] = "hard"};
static const char *const STRATEGIES[] = {
    [CARDMATCH_BASIC] = "basic", [CARDMATCH_GREEDY] = "greedy", [CARDMATCH_EXPERT] = "expert"};

const char *strategy_name(int kind)
{
    return STRATEGIES[kind];
}

/* Returns the index of the word. The list may have gaps. */
#define ONE_OF(name, text, words) one_of(name, text, words, sizeof words / sizeof *words)

static int one_of(const char *name, const char *text, const char *const *words, int count)
{
    char list[LONGEST_TEXT] = "";
    for (int index = 0; index < count; index++) {
        if (words[index] != NULL && strcmp(text, words[index]) == 0)
            return index;
        if (words[index] != NULL)
            strcat(strcat(list, list[0] == '\0' ? "" : index < count - 1 ? ", " : " or "), words[index]);
    }
    refuse("%s takes %s, not '%s'", name, list, text);
    return 0;
}

static uint64_t whole_number(const char *name, const char *text, unsigned least, uint64_t most)
{
    char *end;
    errno = 0;
    uintmax_t value = strtoumax(text, &end, 10);
    if (!isdigit((unsigned char)text[0]) || *end != '\0' || errno != 0 || value < least || value > most)
        refuse("%s takes a whole number from %u to %" PRIu64 ", not '%s'", name, least, most, text);
    return value;
}

static double delay_in(const char *text)
{
    char *end;
    double seconds = strtod(text, &end);
    if (end == text || *end != '\0' || text[strspn(text, "0123456789.")] != '\0' || seconds > LONGEST_DELAY)
        refuse("--delay takes seconds from 0 to %d, such as 1.5, not '%s'", LONGEST_DELAY, text);
    return seconds;
}

/* docs/play.md has the contests that chose these. */
static CardmatchSeat computer_of_level(int level, int rows, int cols)
{
    int64_t cards = (int64_t)rows * cols;
    int pairs = cards > CARDMATCH_MAX_CARDS ? 0 : (int)cards / 2;
    if (level == EASY)
        return (CardmatchSeat){CARDMATCH_BASIC, pairs / 4};
    if (level == MEDIUM)
        return (CardmatchSeat){CARDMATCH_GREEDY, pairs / 2};
    return (CardmatchSeat){CARDMATCH_EXPERT, 2 * pairs};
}

/* `given` tells, by its letter, whether each option was. */
static void refuse_together(const bool *given, int one, const char *others)
{
    for (const struct option *first = OPTIONS; first->name != NULL; first++)
        for (const struct option *second = OPTIONS; second->name != NULL; second++)
            if (first->val == one && given[one] && strchr(others, second->val) && given[second->val])
                refuse("--%s does not go with --%s", first->name, second->name);
}

Options read_options(int argc, char **argv)
{
    Options options = {.rows = 4, .cols = 4, .seat_count = 2, .delay = 2};
    CardmatchSeat computer = {CARDMATCH_GREEDY, 4};
    const char *seed = getenv("CARDMATCH_SEED");
    bool given[CHAR_MAX + 1] = {false};
    int level = MEDIUM;

    for (int option; (option = getopt_long(argc, argv, "h", OPTIONS, NULL)) != -1; given[option] = true) {
        switch (option) {
        case 'r': options.rows = (int)whole_number("--rows", optarg, 0, INT_MAX); break;
        case 'c': options.cols = (int)whole_number("--cols", optarg, 0, INT_MAX); break;
        case 'l': level = ONE_OF("--level", optarg, LEVELS); break;
        case 't': computer.kind = ONE_OF("--strategy", optarg, STRATEGIES); break;
        case 'm': computer.k = (int)whole_number("--memory", optarg, 0, INT_MAX); break;
        case 'p': options.seat_count = (int)whole_number("--players", optarg, 1, MOST_PLAYERS); break;
        case 'd': options.delay = delay_in(optarg); break;
        case 'v': options.save_path = optarg; break;
        case 's': seed = optarg; break;
        case 'f': case 'w': break;
        case 'h': put("%s", USAGE), flush_output(), exit(0);
        default: refuse("the options are not understood"); /* getopt_long has said which */
        }
    }
    if (optind < argc)
        refuse("unexpected argument '%s'", argv[optind]);
    refuse_together(given, 'p', "ltmfw");
    refuse_together(given, 'l', "tm");

    options.is_seeded = given['s'] || (seed != NULL && seed[0] != '\0');
    if (options.is_seeded)
        options.seed = whole_number(given['s'] ? "--seed" : "CARDMATCH_SEED", seed, 0, UINT64_MAX);
    if (given['l'])
        computer = computer_of_level(level, options.rows, options.cols);
    for (int seat = 0; seat < options.seat_count; seat++) {
        bool is_computer = given['w'] || (!given['p'] && seat == (given['f'] ? 0 : 1));
        options.seats[seat] = is_computer ? computer : (CardmatchSeat){CARDMATCH_HUMAN, 0};
    }
    return options;
}
