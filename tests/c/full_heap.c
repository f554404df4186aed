/* Run under `ulimit -v`. The heap is full before the first call, and again before each later one. */
#include "check.h"

static void *volatile block;

static void fill_the_heap(void)
{
    for (size_t bytes = 1 << 26; bytes >= 8; bytes /= 2)
        while ((block = malloc(bytes)) != NULL) {}
}

int main(void)
{
    CardmatchSummary summary;
    for (int threads = 0; threads < 3; threads++) {
        for (int games = 1; games <= 4000; games *= 4000) {
            fill_the_heap();
            REFUSED(cardmatch_simulate(4, 4, CARDMATCH_GREEDY, 3, games, 1, threads, &summary),
                    OUT_OF_MEMORY, "out of memory");
        }
    }
    CHECK_ERROR(create_figure_table(4, 4) == NULL, "out of memory");
    return 0;
}
