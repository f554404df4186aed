/* Run under `ulimit -v` of about 100 MB. */
#include "check.h"

#include <sys/resource.h>
#include <unistd.h>

static long mapped_bytes(void)
{
    long pages = 0;
    FILE *status = fopen("/proc/self/statm", "r");
    CHECK(status != NULL && fscanf(status, "%ld", &pages) == 1);
    fclose(status);
    return pages * sysconf(_SC_PAGESIZE);
}

/* A thread may get its stack, of whichever usual size, and nothing more. */
static void a_simulation_does_without_threads_that_barely_fit(void)
{
    struct rlimit original;
    CHECK(getrlimit(RLIMIT_AS, &original) == 0);
    for (long step = 0; step < 2 * 16; step++) {
        long stack = step < 16 ? 2 << 20 : 8 << 20, spare = step % 16 << 12;
        CardmatchSummary summary;
        struct rlimit tight = {mapped_bytes() + stack + spare, original.rlim_max};
        CHECK(setrlimit(RLIMIT_AS, &tight) == 0);
        CHECK_OK(cardmatch_simulate(4, 4, CARDMATCH_GREEDY, 0, 500, 1, 2, &summary) == 0);
    }
    CHECK(setrlimit(RLIMIT_AS, &original) == 0);
}

int main(void)
{
    a_simulation_does_without_threads_that_barely_fit();
    CHECK_ERROR(create_figure_table(8192, 8192) == NULL, "out of memory");
    CHECK_ERROR(create_figure_table(CARDMATCH_MAX_CARDS, 1) == NULL, "out of memory");

    /* These fit only at 16 bytes a card, and if k and the hints cost nothing. */
    Figure **table = create_figure_table(2000, 2000);
    CHECK_OK(table != NULL);
    SUCCEEDS(alloc_memory(8192, 8192, INT_MAX));
    SUCCEEDS(mem_insert_fig(&table[0][0]));
    free_memory(0, 0, 0);
    free_figure_table(table, 2000);
    return 0;
}
