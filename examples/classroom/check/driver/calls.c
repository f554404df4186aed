/* Every call into the submission goes through here, to be limited, described and overheard. */
#include "driver.h"

#include <dlfcn.h>
#include <sys/time.h>

/* Every system passes ints and pointers alike, and ignores spare arguments, so one type serves for all. */
typedef void *(*AnyFunction)(intptr_t, intptr_t, intptr_t);

size_t card_size, card_alignment;
Clock *own_clock;

static AnyFunction functions[FUNCTION_COUNT];
static int cards_in_play;
static bool is_impatient;

void lose_patience(void)
{
    is_impatient = true;
}

static void begin(Function answerable)
{
    double seconds = cards_in_play > 100 ? 10 : 1;
    trial->running = answerable;
    if (is_impatient)
        setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {0, 200000}}, NULL);
    begin_step((Limits){seconds, seconds + 4, MOST_MEGABYTES});
}

static void fail_for_restarts(void)
{
    in_call = NO_FUNCTION;
    fail_function("calls srand again and again with the same seed, so rand gives the same number until the clock "
                  "moves on. Call srand once, before the loop");
}

/* Each call starts early in a second of its own, as if the program had been started anew. */
static void wind_the_clock(void)
{
    long long second = own_clock->microseconds / 1000000 + 1;
    *own_clock = (Clock){second * 1000000 + second * 7919 % 100000, 0, 0, fail_for_restarts};
}

void load_submission(void)
{
    announce("Loading the solution");
    begin(LOADING);
    void *library = dlopen(trial->library, RTLD_LAZY);
    if (library == NULL)
        end_trial(NOT_CHECKED, LOADING, false, phrase("The check cannot load it:%s.", strrchr(dlerror(), ':') + 1));
    own_clock = dlsym(library, "cardmatch_clock");
    const size_t *shape = dlsym(library, "cardmatch_probe_card");
    if (shape != NULL) {
        card_size = shape[0];
        card_alignment = shape[1];
    }
    for (Function function = PRINT; function < FUNCTION_COUNT; function++) {
        void *address = dlsym(library, phrase("cardmatch_probe_%s", name_of(function)));
        AnyFunction (*probe)(void);
        memcpy(&probe, &address, sizeof probe); /* ISO C has no cast for this */
        if (address != NULL)
            functions[function] = probe();
    }
}

static void *call_for(Function answerable, Function function, intptr_t first, intptr_t second, intptr_t third)
{
    begin(answerable);
    wind_the_clock();
    in_call = function;
    void *result = functions[function](first, second, third);
    in_call = NO_FUNCTION;
    fflush(stdout);
    rest();
    if (lseek(STDIN_FILENO, 0, SEEK_CUR) > 0)
        fail_function("should need no input, but it reads from the keyboard");
    if (holds_too_much())
        fail_function(phrase("returns, but the solution then has more than %d MB allocated", MOST_MEGABYTES / 2));
    return result;
}

void *call(Function function, intptr_t first, intptr_t second, intptr_t third)
{
    return call_for(function, function, first, second, third);
}

char *printed_by(const void *figure, Function answerable)
{
    static char output[1 << 16];
    off_t start = lseek(STDOUT_FILENO, 0, SEEK_END);
    if (start > (off_t)sizeof output && ftruncate(STDOUT_FILENO, 0) == 0) /* the file must never fill up */
        start = 0;
    call_for(answerable, PRINT, (intptr_t)figure, 0, 0);
    ssize_t size = pread(STDOUT_FILENO, output, sizeof output - 1, start);
    output[size > 0 ? size : 0] = '\0';
    return output;
}

size_t bytes_to_search(void)
{
    return card_size < MOST_CARD_BYTES ? card_size : MOST_CARD_BYTES;
}

void touch(const void *figure)
{
    static char copy[MOST_CARD_BYTES];
    memcpy(copy, figure, card_size > 0 ? bytes_to_search() : 1);
}

bool can_deal(void)
{
    return trial->can_call[CREATE] && trial->can_call[GET];
}

void set_size(Table *table, int rows, int cols)
{
    table->rows = rows;
    table->cols = cols;
    table->count = cards_in_play = rows * cols;
}

void create_table(Table *table, int rows, int cols)
{
    set_size(table, rows, cols);
    trial->story[0] = '\0';
    announce(phrase("create_figure_table(%d, %d)", rows, cols));
    table->handle = call(CREATE, rows, cols, 0);
    if (table->handle == NULL)
        fail_function("should return a table, but it returns NULL");
    tell(trial->call);
}

void get_cards(Table *table)
{
    for (int i = 0; i < table->count; i++) {
        int row = i / table->cols, col = i % table->cols;
        const char *name = phrase("get_figure(table, %d, %d)", row, col);
        announce(name);
        table->figures[i] = call(GET, (intptr_t)table->handle, row, col);
        if (table->figures[i] == NULL)
            fail_function("should return a card, but it returns NULL");
        announce(phrase("reading the card from %s", name));
        touch(table->figures[i]);
    }
}

const char *free_call(const char *rows, const char *cols, const char *count)
{
    const char *words[] = {['t'] = "table", ['p'] = "&table", ['r'] = rows, ['c'] = cols, ['n'] = count};
    const char *way = trial->setup.freer.ways[trial->facts.way], *arguments = "";
    for (const char *letter = way; *letter != '\0'; letter++)
        arguments = phrase("%s%s%s", arguments, letter > way ? ", " : "", words[(int)*letter]);
    return phrase("%s(%s)", trial->setup.freer.name, arguments);
}

void free_table(Table *table)
{
    const intptr_t values[] = {['t'] = (intptr_t)table->handle, ['p'] = (intptr_t)&table->handle,
                               ['r'] = table->rows, ['c'] = table->cols, ['n'] = table->count};
    const char *way = trial->setup.freer.ways[trial->facts.way];
    if (!trial->can_call[CREATE] || !trial->can_call[FREE_TABLE])
        return;
    announce(free_call(phrase("%d", table->rows), phrase("%d", table->cols), phrase("%d", table->count)));
    call(FREE_TABLE, values[(int)way[0]], values[(int)way[1]], values[(int)way[2]]);
}
