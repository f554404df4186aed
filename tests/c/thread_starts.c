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

int main(void)
{
    allowed = INT_MAX;
    CHECK(starts_of(1, 1500) == 0 && starts_of(2, 1500) == 1 && starts_of(5, 1500) == 4);
    CHECK(starts_of(5, 1) == 0);
    for (allowed = 0; allowed < 3; allowed++)
        CHECK(starts_of(5, 1500) > allowed);
    return 0;
}
