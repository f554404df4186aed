/* The command line, and the entries that it names. */
#include "tournament.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <sys/resource.h>

static const char USAGE[] =
    "Usage: make tournament ARGS=\"[OPTION]... [ENTRY]...\"\n"
    "Rank strategies against each other and against Basic, Greedy and Expert.\n"
    "An entry is a C file, a folder or a zip that defines a CardmatchPick named pick.\n"
    "For a class, pass the zip or the folder that a learning platform gave you, or else class/*.\n"
    "Without entries, the samples play.\n"
    "On Linux 5.13 or later, an entry can write, make, rename and remove files only in a folder\n"
    "of its own. Code that is written to attack can still read your files.\n"
    "\n"
    "  --rows N              rows of the board (default 6)\n"
    "  --cols N              columns of the board (default 6)\n"
    "  --memory K            cards that each seat remembers (default: every card)\n"
    "  --games N             games in each match, an even number (default 1000)\n"
    "  --seed N              fixes the deals (default: a fresh seed, which is printed)\n"
    "  --time-limit SECONDS  processor time for an entry's picks in one game (default 2)\n"
    "  --ram-limit MB        RAM that an entry may use (default 512)\n"
    "  --built-ins-only      play each entry against Basic, Greedy and Expert alone\n"
    "  --watch ENTRY         show the game in which ENTRY fails, or else one against Greedy\n"
    "  --csv                 print CSV, for a spreadsheet\n"
    "  --unconfined          run the entries without that protection, so that they can change your files\n"
    "  --help                show this text\n";

static const struct option OPTIONS[] = {
    {"rows", required_argument, NULL, 'r'},   {"cols", required_argument, NULL, 'c'},
    {"memory", required_argument, NULL, 'm'}, {"games", required_argument, NULL, 'g'},
    {"seed", required_argument, NULL, 's'},   {"time-limit", required_argument, NULL, 't'},
    {"csv", no_argument, NULL, 'v'},          {"help", no_argument, NULL, 'h'},
    {"watch", required_argument, NULL, 'w'},  {"ram-limit", required_argument, NULL, 'l'},
    {"built-ins-only", no_argument, NULL, 'b'},
    {"unconfined", no_argument, NULL, 'u'},
    {NULL, 0, NULL, 0},
};

static const Entry BUILT_IN[] = {
    {.name = "Basic", .kind = CARDMATCH_BASIC},
    {.name = "Greedy", .kind = CARDMATCH_GREEDY},
    {.name = "Expert", .kind = CARDMATCH_EXPERT},
};
static char *SAMPLES[] = {"examples/entries/pass_back.c", SIMPLE_SAMPLE};

static const Rules DEFAULTS = {.rows = 6, .cols = 6, .k = NONE, .deals = 500, .time_limit = 2, .ram_limit = 512};

enum { MOST_GAMES = 10000000, MOST_OPEN_FILES = 500 };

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

/* The library's func1.h is the one that counts, since a student's folder may still have the assignment's. */
const Intake INTAKE = {(const char *const[]){"pick", NULL}, .takes_cpp = false, .supplied_header = "func1.h"};

static bool is_watched(const Submission *submission)
{
    for (const File *file = submission->files; file != NULL; file = file->next)
        if (file->is_watched)
            return true;
    return false;
}

/* They are sorted, so that the order on the command line changes nothing. A file named twice enters once. */
static void enter(char **names, int count, const char *watched)
{
    Intake intake = INTAKE;
    int watched_count = 0;
    intake.watched = watched;
    open_scratch();
    const Class *class = tournament.class = group_submissions(names, count, intake);
    const Submission *submissions = class->submissions;
    if ((count = class->count) == 0)
        refuse("name a C file, a folder or a zip, as in: make tournament ARGS=mine.c");
    tournament.entries = allocate_zeros((size_t)(COUNT(BUILT_IN) + count), sizeof(Entry));
    memcpy(tournament.entries, BUILT_IN, sizeof BUILT_IN);
    tournament.entry_count = COUNT(BUILT_IN);
    for (int i = 0; i < count; i++) {
        Entry *entry = &tournament.entries[tournament.entry_count++];
        *entry = (Entry){submissions[i].name, &submissions[i], .kind = CARDMATCH_CUSTOM};
        if (is_watched(&submissions[i]) && watched_count++ == 0)
            tournament.watched = entry;
    }
    if (watched != NULL && watched_count != 1)
        refuse("--watch takes an entry, and '%s' is none", watched);
}

static void pick_nothing(const CardmatchView *view, void *user, int *row, int *col)
{
    (void)view, (void)user, (void)row, (void)col;
}

/* Lets the library judge the board and k, and choose a seed if the user gave none. */
static void check_the_game(Rules *rules, const uint64_t *seed)
{
    const CardmatchSeat seats[] = {{CARDMATCH_EXPERT, rules->k}, {CARDMATCH_HUMAN, 0}};
    CardmatchGame *game = cardmatch_game_new(rules->rows, rules->cols, seats, 2, seed);
    if (game == NULL)
        refuse("%s", cardmatch_last_error());
    cardmatch_game_seed(game, &rules->seed);
    cardmatch_game_free(game);

    /* If this contest is not too much work, its first pick ends it. */
    const CardmatchPlayer idle = {CARDMATCH_CUSTOM, rules->k, pick_nothing, NULL}, players[] = {idle, idle};
    CardmatchStanding standings[2];
    if (cardmatch_contest(rules->rows, rules->cols, players, 2, 1, 0, 1, standings, NULL) ==
        CARDMATCH_ERROR_TOO_MUCH_WORK)
        refuse("%s", cardmatch_last_error());
}

/* Both entries of a match must be able to hold this many files at once, with some to spare. */
static int file_limit(void)
{
    struct rlimit limit = {0, 0};
    const rlim_t spare = 24, wanted = 2 * MOST_OPEN_FILES + spare;
    getrlimit(RLIMIT_NOFILE, &limit);
    if (limit.rlim_cur < wanted) {
        limit.rlim_cur = limit.rlim_max < wanted ? limit.rlim_max : wanted;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
    return limit.rlim_cur >= wanted ? MOST_OPEN_FILES : limit.rlim_cur > spare ? (int)(limit.rlim_cur - spare) / 2 : 0;
}

void read_options(int argc, char **argv)
{
    uint64_t seed, *chosen_seed = NULL;
    int games = 2 * DEFAULTS.deals;
    char *watched = NULL;
    Rules *rules = &tournament.rules;
    *rules = DEFAULTS;
    tell_files_from_options(argc, argv);
    for (int option; (option = getopt_long(argc, argv, ":h", OPTIONS, NULL)) != -1;) {
        switch (option) {
        case 'r': rules->rows = (int)whole_number("--rows", 1, INT_MAX); break;
        case 'c': rules->cols = (int)whole_number("--cols", 1, INT_MAX); break;
        case 'm': rules->k = (int)whole_number("--memory", 0, INT_MAX); break;
        case 'g': games = (int)whole_number("--games", 2, MOST_GAMES); break;
        case 's': seed = whole_number("--seed", 0, UINT64_MAX), chosen_seed = &seed; break;
        case 't': rules->time_limit = seconds(); break;
        case 'l': rules->ram_limit = (double)whole_number("--ram-limit", 8, 1 << 20); break;
        case 'b': tournament.is_built_ins_only = true; break;
        case 'u': tournament.is_unconfined = true; break;
        case 'w': watched = optarg; break;
        case 'v': tournament.is_csv = true; break;
        case 'h': exit(fputs(USAGE, stdout) < 0 || fflush(stdout) != 0);
        default: refuse_option(argv);
        }
    }
    if (games % 2 != 0)
        refuse("--games must be even, not %d, because each deal is played from both seats", games);
    if (watched != NULL && access(watched, R_OK) != 0 && errno != ENOTDIR)
        refuse("--watch cannot read '%s': %s", watched, strerror(errno));
    rules->deals = games / 2;
    if (rules->k == NONE)
        rules->k = rules->rows > INT_MAX / rules->cols ? INT_MAX : rules->rows * rules->cols;
    check_the_game(rules, chosen_seed);
    bool has_entries = optind < argc || watched != NULL;
    if (has_entries)
        enter(argv + optind, argc - optind, watched);
    else
        enter(SAMPLES, COUNT(SAMPLES), NULL);
    tournament.has_only_samples = !has_entries;
    choose_confinement(has_entries ? tournament.entry_count - COUNT(BUILT_IN) : 1, tournament.is_unconfined);
    rules->file_limit = file_limit();

    char *flags = read_file(text_of("%s/link-flags", folder_in(argv[0])));
    if ((tournament.link_flags = strtok(flags, "\n")) == NULL)
        fail("the file link-flags is not beside this program; run make tournament at the top of the checkout");
}

static const char *option_unless(bool is_default, const char *name, double value)
{
    return is_default ? "" : text_of(" %s %.10g", name, value);
}

char *watch_command(const Entry *entry)
{
    const Rules *rules = &tournament.rules;
    const Leg *leg = entry->failed_leg;
    const Entry *opponent = leg != NULL ? leg->seats[leg->seats[0] == entry] : NULL;
    char *words = text_of("--watch %s --seed %" PRIu64 "%s%s%s%s%s%s", as_typed_word(entry->name), rules->seed,
                          option_unless(rules->rows == DEFAULTS.rows, "--rows", rules->rows),
                          option_unless(rules->cols == DEFAULTS.cols, "--cols", rules->cols),
                          option_unless(rules->k == rules->rows * rules->cols, "--memory", rules->k),
                          option_unless(rules->deals == DEFAULTS.deals, "--games", 2 * rules->deals),
                          option_unless(rules->time_limit == DEFAULTS.time_limit, "--time-limit", rules->time_limit),
                          option_unless(rules->ram_limit == DEFAULTS.ram_limit, "--ram-limit", rules->ram_limit));
    bool is_against_a_student = opponent != NULL && opponent->kind == CARDMATCH_CUSTOM;
    return as_make_command(PROGRAM_NAME, text_of("%s%s%s", words, names_of(entry->submission, true),
                                                 is_against_a_student ? names_of(opponent->submission, false) : ""));
}
