/* Counts the threads that the library starts, and refuses some. It needs dlsym's RTLD_NEXT. */
#define _GNU_SOURCE
#include "check.h"

#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>

static int starts, allowed;

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*start)(void *),
                   void *argument)
{
    int (*real)(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);
    void *address = dlsym(RTLD_NEXT, "pthread_create");
    memcpy(&real, &address, sizeof real);
    if (__sync_add_and_fetch(&starts, 1) > allowed)
        return EAGAIN;
    return real(thread, attributes, start, argument);
}

static int starts_of(int threads, int games)
{
    CardmatchSummary alone, summary;
    starts = 0;
    CHECK_OK(cardmatch_simulate(4, 4, CARDMATCH_GREEDY, 0, games, 1, 1, &alone) == 0);
    CHECK_OK(cardmatch_simulate(4, 4, CARDMATCH_GREEDY, 0, games, 1, threads, &summary) == 0);
    CHECK(memcmp(&alone, &summary, sizeof alone) == 0);
    return starts;
}

static int picks_elsewhere;

static void guess_and_note_the_thread(const CardmatchView *view, void *caller, int *row, int *col)
{
    if (!pthread_equal(pthread_self(), *(pthread_t *)caller))
        __sync_add_and_fetch(&picks_elsewhere, 1);
    guess(view, NULL, row, col);
}

static void contests_start_the_threads_asked_for(void)
{
    pthread_t caller = pthread_self();
    const CardmatchPlayer player = {CARDMATCH_CUSTOM, 2, guess_and_note_the_thread, &caller};
    CardmatchStanding standing;
    for (int threads = 1; threads <= 5; threads += 4) {
        starts = 0;
        CHECK_OK(cardmatch_contest(4, 4, &player, 1, 200, 1, threads, &standing, NULL) == 0);
        CHECK_OK(cardmatch_contest_shuffled(4, 4, &player, 1, 200, 1, threads, &standing, NULL) == 0);
        CHECK(starts == 2 * (threads - 1) && (threads > 1 || picks_elsewhere == 0));
    }
}

int main(void)
{
    allowed = INT_MAX;
    contests_start_the_threads_asked_for();
    CHECK(starts_of(1, 1500) == 0 && starts_of(2, 1500) == 1 && starts_of(5, 1500) == 4);
    CHECK(starts_of(5, 1) == 0);
    for (allowed = 0; allowed < 3; allowed++)
        CHECK(starts_of(5, 1500) > allowed);
    return 0;
}
