/* Part (c): makes up series of calls, and shortens the first that fails. */
#include "driver.h"

enum { MOST_TRIES = 400 };

static int next_random(int bound)
{
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (int)((state >> 33) % (uint64_t)bound);
}

/* How many of ten steps are deletes. Spells with few fill the memory, and spells with many empty it. */
static int deletes_at(int step, int k)
{
    if (trial->check == C_INSERT)
        return 0;
    return step / (8 * k) % 3 == 2 ? 7 : 2;
}

/* It draws on few enough cards that twins meet often, and ends by asking for each of their numbers. */
static void make_up(Series *series, int rows, int cols, int k, int length, bool has_twins)
{
    int pairs = k + 3 < rows * cols / 2 ? k + 3 : rows * cols / 2;
    *series = (Series){.rows = rows, .cols = cols, .k = k};
    for (int i = 0; i < length; i++) {
        int draw = next_random(10), pair = next_random(pairs), twin = next_random(1 + has_twins);
        Function function = draw < 7 ? INSERT : FIND;
        series->steps[series->count++] = (Step){draw < deletes_at(i, k) ? DELETE : function, 2 * pair + twin};
    }
    for (int pair = 0; pair < pairs; pair++)
        series->steps[series->count++] = (Step){FIND, 2 * pair};
}

static int play(const void *argument)
{
    const Series *series = argument;
    trial->story[0] = '\0';
    if (trial->check == C_SECOND_GAME) {
        Series first = {series->cols, series->rows, 2 + series->k % 2, series->blames_print, 3 + series->k % 3,
                        {{INSERT, 0}, {INSERT, 2}, {INSERT, 4}, {INSERT, 6}, {INSERT, 8}}};
        play_game(&first, true);
    }
    play_game(series, trial->check >= C_FREED);
    return true;
}

/* A series fails only if it does so whether the table or print_fig_info has a fault that they could share. */
static bool fails(const Series *series)
{
    Series other = *series;
    other.blames_print = true;
    return in_a_fork(play, series) == DIED && (trial->facts.cards == AS_DEALT || in_a_fork(play, &other) == DIED);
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
            if (fails(&shorter))
                *series = shorter;
        }
    }
}

static void check_series(int rows, int cols, int k, int length, bool has_twins)
{
    static Series series;
    make_up(&series, rows, cols, k, length, has_twins);
    if (!fails(&series))
        return;
    shorten(&series);
    play(&series);
    conclude(FAIL, phrase("A series of calls with k = %d failed once, but not when it was repeated.", k));
}

void check_memory(void)
{
    static const int SHORT_KS[] = {3, 2, 1, 4}, LONG_KS[] = {1, 2, 3, 4, 5, 6, 7, 8, 11, 16, 17, 24, 33, 48};
    /* Short series without twins come first, because their faults are the easiest to follow. */
    for (int i = 0; i < 6 * COUNT(SHORT_KS); i++)
        check_series(3 + i % 2, 4 - i % 2, SHORT_KS[i / 6], 12 + 36 * (i % 3), i % 6 >= 3);
    for (int i = 0; i < COUNT(LONG_KS); i++) {
        int k = LONG_KS[i], rows = (k > 8 ? 10 : 4) + i % 2 * 2, cols = (k > 8 ? 12 : 6) - i % 2 * 2;
        check_series(rows, cols, k, trial->check == C_DELETE ? MOST_STEPS - MOST_CARDS / 2 : 8 * k + 20, true);
    }
    if (trial->check == C_FREED)
        require_sanitizer();
}
