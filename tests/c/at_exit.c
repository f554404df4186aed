/* Calls from an atexit handler, which runs after thread-local destructors. */
#include "check.h"

static Figure **table;

static void clean_up(void)
{
    CHECK_ERROR(create_figure_table(3, 3) == NULL, "odd");
    CHECK(!same_deal(next_deal(8, 8), next_deal(8, 8)));
    SUCCEEDS(mem_insert_fig(&table[0][0]));
    SUCCEEDS(free_figure_table(table, 2));
    SUCCEEDS(free_memory(2, 2, 1));

    CardmatchSeat seat = {CARDMATCH_GREEDY, 2};
    CardmatchSummary summary;
    CardmatchGame *game = cardmatch_game_new(2, 2, &seat, 1, NULL);
    CHECK_OK(cardmatch_game_step(game, NULL) == CARDMATCH_FIRST);
    cardmatch_game_free(game);
    CHECK_OK(cardmatch_simulate(2, 2, CARDMATCH_GREEDY, 2, 10, 1, 1, &summary) == 0);
    CHECK_OK(cardmatch_simulate(4, 4, CARDMATCH_GREEDY, 0, 500, 1, 2, &summary) == 0);
    puts("cleaned up");
}

int main(void)
{
    atexit(clean_up);
    table = create_figure_table(2, 2);
    alloc_memory(2, 2, 1);
    CHECK_ERROR(get_figure(table, 5, 5) == NULL, "off the");
    return 0;
}
