/* Deals and the lock across fork. */
#include "check.h"

#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

static Deal deal_in_a_child(void)
{
    Deal deal;
    int ends[2], status;
    CHECK(pipe(ends) == 0);
    pid_t child = fork();
    CHECK(child >= 0);
    if (child == 0) {
        alarm(60); /* ends a deadlock */
        deal = next_deal(8, 8);
        CHECK(write(ends[1], &deal, sizeof deal) == sizeof deal);
        /* Not exit, at which valgrind would count the other threads' blocks as this child's. */
        execlp("true", "true", (char *)NULL);
        _exit(1);
    }
    CHECK(waitpid(child, &status, 0) == child && status == 0);
    CHECK(read(ends[0], &deal, sizeof deal) == sizeof deal);
    close(ends[0]);
    close(ends[1]);
    return deal;
}

/* Takes the library's lock over and over, until the memory is freed. */
static void *keep_busy(void *unused)
{
    do
        find_pairable_fig(1);
    while (cardmatch_last_error() == NULL);
    return unused;
}

static void own_handler(void)
{
    CHECK_OK(cardmatch_memory_count() == 0);
}

/* As early as a program can run code. */
__attribute__((constructor(101))) static void register_early(void)
{
#ifndef __APPLE__
    CHECK(pthread_atfork(own_handler, own_handler, own_handler) == 0);
#endif
}

int main(void)
{
    pthread_t busy;
    alarm(200); /* ends a deadlock */
    CHECK(pthread_atfork(own_handler, own_handler, own_handler) == 0);

    next_deal(8, 8);
    Deal elder = deal_in_a_child(), younger = deal_in_a_child(), own = next_deal(8, 8);
    CHECK(!same_deal(elder, younger) && !same_deal(elder, own) && !same_deal(younger, own));

    cardmatch_seed(5);
    Deal inherited = deal_in_a_child();
    CHECK(same_deal(inherited, next_deal(8, 8)));

    alloc_memory(2, 2, 1);
    CHECK(pthread_create(&busy, NULL, keep_busy, NULL) == 0);
    for (int i = 0; i < 25; i++)
        deal_in_a_child();
    free_memory(2, 2, 1);
    CHECK(pthread_join(busy, NULL) == 0);
    return 0;
}
