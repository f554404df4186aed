/* A student's mistakes, in C89 and with no header but func1.h. */
#include "func1.h"

int main(void)
{
    struct Figure **table = create_figure_table(3, 4);
    mem_insert_fig(get_figure(table, 0, 0));
    print_fig_info(get_figure(table, 3, 4));
    free_figure_table(table, 3);
    cardmatch_contest_shuffled(4, 4, NULL, 2, 1, 1, 1, NULL, NULL);
    return cardmatch_game_turn(NULL) != CARDMATCH_ERROR_NULL;
}
