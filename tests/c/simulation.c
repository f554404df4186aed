/* Simulation and exact answers. */
#include "check.h"

#include <math.h>

enum { GREEDY = CARDMATCH_GREEDY, GAMES = 3000 };

static void threads_do_not_change_the_answer(void)
{
    const int thread_counts[] = {3, 0, INT_MAX};
    CardmatchSummary one, many;
    double exact;
    CHECK_OK(cardmatch_expected_moves(4, 4, GREEDY, 5, &exact) == 0);
    CHECK(fabs(exact - 13.219842) < 1e-6);
    CHECK_OK(cardmatch_simulate(4, 4, GREEDY, 5, GAMES, 1, 1, &one) == 0);
    CHECK(one.games == GAMES && one.min >= 8 && one.min < one.mean && one.mean < one.max);
    CHECK(fabs(one.mean - exact) < 4 * one.std_error);
    CHECK(fabs(one.std_dev - one.std_error * sqrt(GAMES)) < 1e-9);
    for (int i = 0; i < COUNT(thread_counts); i++) {
        CHECK_OK(cardmatch_simulate(4, 4, GREEDY, 5, GAMES, 1, thread_counts[i], &many) == 0);
        CHECK(memcmp(&one, &many, sizeof one) == 0);
    }
    CHECK_OK(cardmatch_simulate(3, 4, CARDMATCH_BASIC, 5, GAMES, 1, 1, &one) == 0);
    CHECK(fabs(one.mean - 11.991585) < 4 * one.std_error);
}

static void a_refusal_writes_nothing(void)
{
    CardmatchSummary out = {.games = -7};
    double moves = -7;
    REFUSED(cardmatch_simulate(4, 4, GREEDY, 1, 1, 1, 1, NULL), NULL, "summary is NULL");
    REFUSED(cardmatch_simulate(3, 3, GREEDY, 1, 1, 1, 1, &out), ARGUMENT, "odd");
    REFUSED(cardmatch_simulate(4, 4, CARDMATCH_HUMAN, 1, 1, 1, 1, &out), ARGUMENT, "strategy is 0");
    REFUSED(cardmatch_simulate(4, 4, GREEDY, -1, 1, 1, 1, &out), ARGUMENT, "k must not be");
    REFUSED(cardmatch_simulate(4, 4, GREEDY, 1, 0, 1, 1, &out), ARGUMENT, "at least one game");
    REFUSED(cardmatch_simulate(4, 4, GREEDY, 1, -1, 1, 1, &out), ARGUMENT, "games must not be");
    REFUSED(cardmatch_simulate(4, 4, GREEDY, 1, 1, 1, -1, &out), ARGUMENT, "threads must not be");
    REFUSED(cardmatch_simulate(4, 4, GREEDY, 1, INT64_MAX, 1, 1, &out), TOO_MUCH_WORK, "limit");
    REFUSED(cardmatch_simulate(1000, 1000, GREEDY, 0, 1, 1, 1, &out), TOO_MUCH_WORK, "250001000000");
    REFUSED(cardmatch_expected_moves(4, 4, GREEDY, 1, NULL), NULL, "moves is NULL");
    REFUSED(cardmatch_expected_moves(4, 4, GREEDY, -1, &moves), ARGUMENT, "k must not be");
    REFUSED(cardmatch_expected_moves(4, 4, CARDMATCH_BASIC, 1, &moves), NO_EXACT_ANSWER, "basic");
    REFUSED(cardmatch_expected_moves(1000, 1000, GREEDY, INT_MAX, &moves), TOO_MUCH_WORK, "limit");
    CHECK(out.games == -7 && moves == -7);
}

int main(void)
{
    threads_do_not_change_the_answer();
    a_refusal_writes_nothing();
    return 0;
}
