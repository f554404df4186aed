/*
 * Times one kind of work through func1.h, whichever implementation is linked.
 *
 *     driver WORK ROWS COLS K [COUNT]
 *
 * Does the work COUNT times, or else for a fifth of a second or more. Prints the
 * nanoseconds for each, the peak resident kilobytes, and the work's mean result.
 */
#define _XOPEN_SOURCE 700

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

#include "func1.h"

static int rows, cols, k;
static Figure **table;

static Figure **deal(int deal_rows, int deal_cols)
{
    Figure **dealt = create_figure_table(deal_rows, deal_cols);
    if (dealt == NULL) {
        fprintf(stderr, "driver: could not deal %d x %d\n", deal_rows, deal_cols);
        exit(1);
    }
    return dealt;
}

/* A linear congruential generator (Knuth's MMIX constants), so that picking costs little. */
static int below(int bound)
{
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (int)((state >> 32) * (uint64_t)bound >> 32);
}

static void deal_table(void)
{
    table = deal(rows, cols);
}

static void fill_memory(void)
{
    deal_table();
    alloc_memory(rows, cols, k);
    for (int i = 0; i < k; i++)
        mem_insert_fig(&table[i / cols][i % cols]);
}

static double deal_and_free(long count, int deal_rows, int deal_cols)
{
    long sum = 0;
    for (long i = 0; i < count; i++) {
        Figure **dealt = deal(deal_rows, deal_cols);
        sum += dealt[0][0].num;
        free_figure_table(dealt, deal_rows);
    }
    return (double)sum / count;
}

static double tables(long count)
{
    return deal_and_free(count, rows, cols);
}

static double small_tables(long count)
{
    return deal_and_free(count, 4, 4);
}

static double lookups(long count)
{
    long sum = 0;
    for (long i = 0; i < count; i++) {
        int row = below(rows), col = below(cols);
        sum += get_figure(table, row, col)->num;
    }
    return (double)sum / count;
}

static double memory_steps(long count)
{
    long hits = 0;
    for (long i = 0; i < count; i++) {
        int row = below(rows), col = below(cols);
        Figure *card = &table[row][col], *found = find_pairable_fig(card->num);
        if (found == NULL)
            mem_insert_fig(card);
        else if (found != card)
            mem_delete_fig(found);
        hits += found != NULL;
    }
    return (double)hits / count;
}

static double games_on(int threads, long count)
{
    CardmatchSummary summary;
    if (cardmatch_simulate(rows, cols, CARDMATCH_GREEDY, k, count, 1, threads, &summary) != 0) {
        fprintf(stderr, "driver: the simulation failed\n");
        exit(1);
    }
    return summary.mean;
}

static double games(long count)
{
    return games_on(1, count);
}

static double games_on_two(long count)
{
    return games_on(2, count);
}

#ifndef BASELINE
static double duels(long count)
{
    const CardmatchPlayer greedy = {CARDMATCH_GREEDY, k, NULL, NULL}, players[] = {greedy, greedy};
    CardmatchStanding standings[2];
    CardmatchSummary moves;
    if (cardmatch_contest(rows, cols, players, 2, count, 1, 1, standings, &moves) != 0) {
        fprintf(stderr, "driver: the contest failed\n");
        exit(1);
    }
    return moves.mean;
}

static CardmatchGame *game;
static char *text;
static int64_t length;

static CardmatchGame *checked(CardmatchGame *made)
{
    if (made == NULL) {
        fprintf(stderr, "driver: %s\n", cardmatch_last_error());
        exit(1);
    }
    return made;
}

static CardmatchGame *new_duel(int kind)
{
    const CardmatchSeat seats[] = {{kind, k}, {kind, k}};
    const uint64_t seed = 1;
    return checked(cardmatch_game_new(rows, cols, seats, 2, &seed));
}

static double new_duels(int kind, long count)
{
    for (long i = 0; i < count; i++)
        cardmatch_game_free(new_duel(kind));
    return 0;
}

static double new_greedy_duels(long count)
{
    return new_duels(CARDMATCH_GREEDY, count);
}

static double new_expert_duels(long count)
{
    return new_duels(CARDMATCH_EXPERT, count);
}

static double saves(long count)
{
    for (long i = 0; i < count; i++)
        cardmatch_game_save(game, text, length + 1);
    return (double)length;
}

/* A game whose memories have had the time to fill. */
static void start_duel(void)
{
    game = new_duel(CARDMATCH_GREEDY);
    while (cardmatch_game_moves(game) < k && !cardmatch_game_is_over(game))
        if (cardmatch_game_step(game, NULL) == CARDMATCH_MISMATCH)
            cardmatch_game_conceal(game);
    length = cardmatch_game_save(game, NULL, 0);
    text = malloc((size_t)length + 1);
    saves(1);
}

static double loads(long count)
{
    for (long i = 0; i < count; i++)
        cardmatch_game_free(checked(cardmatch_game_load(text)));
    return (double)length;
}
#endif

static const struct Work {
    const char *name;
    void (*prepare)(void);
    double (*run)(long count);
    clockid_t clock;
} WORKS[] = {
    /* Processor time, user and system, leaves out what a busy machine spends on others. */
    {"table", NULL, tables, CLOCK_PROCESS_CPUTIME_ID},
    {"small-table", fill_memory, small_tables, CLOCK_PROCESS_CPUTIME_ID},
    {"get-figure", deal_table, lookups, CLOCK_PROCESS_CPUTIME_ID},
    {"memory-step", fill_memory, memory_steps, CLOCK_PROCESS_CPUTIME_ID},
    {"game", NULL, games, CLOCK_PROCESS_CPUTIME_ID},
#ifndef BASELINE
    {"duel", NULL, duels, CLOCK_PROCESS_CPUTIME_ID},
    {"new-greedy", NULL, new_greedy_duels, CLOCK_PROCESS_CPUTIME_ID},
    {"new-expert", NULL, new_expert_duels, CLOCK_PROCESS_CPUTIME_ID},
    {"save", start_duel, saves, CLOCK_PROCESS_CPUTIME_ID},
    {"load", start_duel, loads, CLOCK_PROCESS_CPUTIME_ID},
#endif
    /* The gain from threads shows only in elapsed time. */
    {"game-1-thread", NULL, games, CLOCK_MONOTONIC},
    {"game-2-threads", NULL, games_on_two, CLOCK_MONOTONIC},
};

static double now(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

static void measure(const struct Work *work, long count, double least_seconds)
{
    double seconds, result;
    struct rusage usage;
    if (work->prepare != NULL)
        work->prepare();
    /* The runs that are too short serve as the warm-up. */
    for (;; count *= 2) {
        double start = now(work->clock);
        result = work->run(count);
        seconds = now(work->clock) - start;
        if (seconds >= least_seconds)
            break;
    }
    getrusage(RUSAGE_SELF, &usage);
    printf("%.2f %ld %f\n", seconds * 1e9 / count, usage.ru_maxrss, result);
}

int main(int argc, char **argv)
{
    for (size_t i = 0; argc >= 5 && i < sizeof WORKS / sizeof *WORKS; i++) {
        if (strcmp(argv[1], WORKS[i].name) == 0) {
            rows = atoi(argv[2]);
            cols = atoi(argv[3]);
            k = atoi(argv[4]);
            measure(&WORKS[i], argc > 5 ? atol(argv[5]) : 1, argc > 5 ? 0 : 0.2);
            return 0;
        }
    }
    fprintf(stderr, "usage: driver WORK ROWS COLS K [COUNT]\n");
    return 2;
}
