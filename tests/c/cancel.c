/* A cancelled thread finishes its call, and ends at its own next cancellation point. */
#include "check.h"

#include <pthread.h>

static void print_more_than_a_buffer(void)
{
    Figure card = {1, 3, 7, 0};
    for (int line = 0; line < 5000; line++)
        print_fig_info(&card);
}

static void deal_fresh(void)
{
    next_deal(4, 4);
}

static void start_fresh(void)
{
    CardmatchSeat seat = {CARDMATCH_HUMAN, 0};
    cardmatch_game_free(cardmatch_game_new(2, 2, &seat, 1, NULL));
}

static void simulate_on_threads(void)
{
    CardmatchSummary summary;
    for (int threads = 0; threads < 5; threads++)
        CHECK_OK(cardmatch_simulate(4, 4, CARDMATCH_GREEDY, 0, 900, 1, threads, &summary) == 0);
}

static void guess_at_a_cancellation_point(const CardmatchView *view, void *user, int *row, int *col)
{
    pthread_testcancel();
    guess(view, user, row, col);
}

static void call_picks(void)
{
    const CardmatchPlayer player = {CARDMATCH_CUSTOM, 2, guess_at_a_cancellation_point, NULL};
    const CardmatchSeat seat = {CARDMATCH_CUSTOM, 2};
    CardmatchStanding standing;
    CardmatchGame *game = cardmatch_game_new(2, 2, &seat, 1, NULL);
    CHECK_OK(cardmatch_game_step_with(game, player.pick, NULL, NULL) == CARDMATCH_FIRST);
    cardmatch_game_free(game);
    CHECK_OK(cardmatch_contest(4, 4, &player, 1, 100, 1, 3, &standing, NULL) == 0);
}

static void fail_aloud(void)
{
    CHECK(create_figure_table(3, 3) == NULL);
}

typedef struct Job {
    void (*call)(void);
    int finished;
} Job;

static void *run_cancelled(void *argument)
{
    Job *job = argument;
    pthread_cancel(pthread_self());
    job->call();
    job->finished = 1;
    pthread_testcancel();
    return NULL;
}

int main(void)
{
    void (*const calls[])(void) = {print_more_than_a_buffer, deal_fresh, start_fresh,
                                   simulate_on_threads, call_picks, fail_aloud};
    CHECK(freopen("/dev/null", "w", stdout) != NULL && freopen("/dev/null", "w", stderr) != NULL);
    CHECK(setenv("CARDMATCH_DEBUG", "1", 1) == 0);
    for (int i = 0; i < COUNT(calls); i++) {
        Job job = {calls[i], 0};
        pthread_t thread;
        void *result;
        CHECK(pthread_create(&thread, NULL, run_cancelled, &job) == 0);
        CHECK(pthread_join(thread, &result) == 0 && result == PTHREAD_CANCELED && job.finished);
    }
    return 0;
}
