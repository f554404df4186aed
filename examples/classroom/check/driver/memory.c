/* Part (c): series of calls, compared with a plain first-in, first-out list. */
#include "driver.h"

enum { MOST_CARDS = 120, MOST_STEPS = 1500, MOST_TRIES = 400 };

/* Card 2n and card 2n + 1 are the twins with the number n + 1, wherever they lie. */
typedef struct Step {
    Function function;
    int card;
} Step;

typedef struct Series {
    int rows, cols, k, count;
    Step steps[MOST_STEPS];
} Series;

/* A game in play. Each series has a process of its own, so no series inherits another's globals. */
static struct Game {
    void *figures[MOST_CARDS];
    Card cards[MOST_CARDS];
    int remembered[MOST_CARDS], count; /* oldest first */
    int named[MOST_CARDS / 2], name_count;
    Function told_last;
    bool has_changed_a_card;
} game;

static int random_below(int bound)
{
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (int)((state >> 33) % (uint64_t)bound);
}

/* The cards are A, B, C and so on, in the order in which the story meets them. */
static const char *card_name(int card, bool with_twin)
{
    static char names[4][20];
    static int turn;
    int index = 0;
    while (index < game.name_count && game.named[index] / 2 != card / 2)
        index++;
    if (index == game.name_count)
        game.named[game.name_count++] = card;
    char *name = names[turn++ % 4];
    snprintf(name, sizeof *names, "%c%.0d%s", 'A' + index % 26, index < 26 ? 0 : index / 26 + 1,
             with_twin && game.named[index] != card ? "'s twin" : "");
    return name;
}

static int place_of(int card)
{
    for (int i = 0; i < game.count; i++)
        if (game.remembered[i] == card)
            return i;
    return NONE;
}

static void forget(int place)
{
    if (place != NONE)
        memmove(&game.remembered[place], &game.remembered[place + 1], (size_t)(--game.count - place) * sizeof(int));
}

/* The memory may keep copies, so a card is known by what it prints. Either twin is right. */
static void find(int card, int card_count)
{
    int expected = place_of(card) != NONE ? card : place_of(card ^ 1) != NONE ? card ^ 1 : NONE, found = 0;
    const char *wanted = expected != NONE ? card_name(expected, true) : "NULL";
    void *figure = call(FIND, card / 2 + 1, 0, 0);
    if (figure == NULL && expected != NONE)
        fail_call("should be %s, but it is NULL", wanted);
    if (figure == NULL)
        return;
    announce("printing the card from find(%s's number)", card_name(card, false));
    Card seen = read_card(figure);
    announce("find(%s's number)", card_name(card, false));
    while (found < card_count && (seen.row != game.cards[found].row || seen.col != game.cards[found].col ||
                                  seen.number != game.cards[found].number))
        found++;
    if (found == card_count)
        fail_call("should be %s, but it is a card that is not on the board, \"%s\"", wanted, seen.line);
    if (found / 2 != card / 2 || place_of(found) == NONE)
        fail_call("should be %s, but it is %s", wanted, card_name(found, true));
}

static void take(Step step, const Series *series)
{
    void *figure = game.figures[step.card];
    if (step.function == INSERT && place_of(step.card) != NONE)
        return; /* the assignment leaves this open */
    const char *name = card_name(step.card, step.function != FIND);
    announce(step.function == INSERT ? "insert %s" : step.function == DELETE ? "delete %s" : "find(%s's number)", name);
    if (step.function == FIND) {
        find(step.card, series->rows * series->cols);
    } else {
        unsigned char before[256];
        size_t size = card_size < sizeof before ? card_size : sizeof before;
        memcpy(before, figure, size);
        call(step.function, (intptr_t)figure, 0, 0);
        game.has_changed_a_card |= memcmp(before, figure, size) != 0;
        forget(step.function == DELETE ? place_of(step.card) : game.count == series->k ? 0 : NONE);
        if (step.function == INSERT)
            game.remembered[game.count++] = step.card;
    }
    bool goes_on = step.function == game.told_last && step.function != FIND;
    tell(goes_on                   ? ", %s"
         : game.told_last == ALLOC ? " %s"
                                   : "; %s",
         goes_on ? card_name(step.card, true) : trial->call);
    game.told_last = step.function;
}

/* The course's own test program calls alloc_memory(k) and free_memory(). */
static void call_with_sizes(Function function, const Series *series)
{
    int count = trial->setup.parameter_counts[function];
    if (count == 3)
        announce("%s(%d, %d, %d)", name_of(function), series->rows, series->cols, series->k);
    else
        announce("%s(%.0d)", name_of(function), count == 1 ? series->k : 0);
    call(function, count == 1 ? series->k : series->rows, series->cols, series->k);
}

static void play_game(const Series *series, bool ends_it)
{
    char earlier[STORY_SIZE];
    int dealt[MOST_CARDS / 2] = {0};
    strcpy(earlier, trial->story);
    game = (struct Game){.told_last = ALLOC};
    Table table = create_table(series->rows, series->cols);
    for (int i = 0; i < table.rows * table.cols; i++) {
        void *figure = get_card(table, i / table.cols, i % table.cols);
        Card card = read_card(figure);
        trial->blamed = B_NUMBERS;
        if (card.number < 1 || card.number > table.rows * table.cols / 2 || dealt[card.number - 1] == 2)
            fail_call("should show a number from 1 to %d that is on two cards, but it prints \"%s\"",
                      table.rows * table.cols / 2, card.line);
        int index = 2 * ((int)card.number - 1) + dealt[card.number - 1]++;
        game.figures[index] = figure;
        game.cards[index] = card;
    }
    trial->story[0] = '\0';
    tell("%s%sn a %d x %d board with k = %d:", earlier, earlier[0] != '\0' ? ". Then o" : "O", table.rows, table.cols,
         series->k);
    watch_heap();
    call_with_sizes(ALLOC, series);
    for (int i = 0; i < series->count; i++)
        take(series->steps[i], series);
    if (!ends_it)
        return;
    call_with_sizes(FREE_MEMORY, series);
    /* A few cards may fit in a fixed array, and a list that runs through the cards needs no block at all. */
    if (trial->setup.check == C_FREED)
        require_all_freed("memory", game.count > 24 && !game.has_changed_a_card);
    tell(game.told_last == ALLOC ? " %s" : "; %s", trial->call);
    free_table(table);
}

static int play(const void *argument)
{
    const Series *series = argument;
    trial->story[0] = '\0';
    if (trial->setup.check == C_SECOND_GAME) {
        Series first = {series->cols, series->rows, 2 + series->k % 2, 3 + series->k % 3,
                        {{INSERT, 0}, {INSERT, 2}, {INSERT, 4}, {INSERT, 6}, {INSERT, 8}}};
        play_game(&first, true);
    }
    play_game(series, trial->setup.check >= C_FREED);
    return 0;
}

/* It draws on few enough cards that twins meet often, and ends by asking for each of their numbers. */
static void make_up(Series *series, int rows, int cols, int k, int length, bool has_twins)
{
    int pairs = k + 3 < rows * cols / 2 ? k + 3 : rows * cols / 2;
    *series = (Series){.rows = rows, .cols = cols, .k = k};
    for (int i = 0; i < length; i++) {
        /* Spells of mostly inserts fill the memory, and spells of mostly deletes empty it. */
        int deletes = trial->setup.check == C_INSERT ? 0 : i / (8 * k) % 3 == 2 ? 7 : 2, draw = random_below(10);
        int card = 2 * random_below(pairs) + random_below(1 + has_twins);
        series->steps[series->count++] = (Step){draw < deletes ? DELETE : draw < 7 ? INSERT : FIND, card};
    }
    for (int pair = 0; pair < pairs; pair++)
        series->steps[series->count++] = (Step){FIND, 2 * pair};
}

/* Leaves out ever smaller runs of steps, as long as the series still fails. */
static void shorten(Series *series)
{
    static Series shorter;
    int tries = 0;
    for (int run = series->count, before = NONE; series->count != before; run = (run + 1) / 2) {
        before = run > 1 ? NONE : series->count; /* single steps are tried until none can go */
        for (int start = series->count - run; start >= 0 && tries++ < MOST_TRIES; start -= run) {
            shorter = *series;
            shorter.count -= run;
            memmove(&shorter.steps[start], &shorter.steps[start + run], (size_t)(shorter.count - start) * sizeof(Step));
            if (in_a_fork(play, &shorter) != 0)
                *series = shorter;
        }
    }
}

static void check_series(int rows, int cols, int k, int length, bool has_twins)
{
    static Series series;
    make_up(&series, rows, cols, k, length, has_twins);
    if (in_a_fork(play, &series) == 0)
        return;
    shorten(&series);
    play(&series);
    conclude(FAIL, "A series of calls with k = %d failed once, but not when it was repeated.", k);
}

void check_memory(void)
{
    static const int SHORT_KS[] = {3, 2, 1, 4}, LONG_KS[] = {1, 2, 3, 4, 5, 6, 7, 8, 11, 16, 17, 24, 33, 48};
    /* Short series without twins come first, because their faults are the easiest to follow. */
    for (int i = 0; i < 6 * COUNT(SHORT_KS); i++)
        check_series(3 + i % 2, 4 - i % 2, SHORT_KS[i / 6], 12 + 36 * (i % 3), i % 6 >= 3);
    for (int i = 0; i < COUNT(LONG_KS); i++) {
        int k = LONG_KS[i], rows = (k > 8 ? 10 : 4) + i % 2 * 2, cols = (k > 8 ? 12 : 6) - i % 2 * 2;
        check_series(rows, cols, k, trial->setup.check == C_DELETE ? MOST_STEPS - MOST_CARDS / 2 : 8 * k + 20, true);
    }
}
