/* Prints an 8 x 8 deal or its error, seeded by the argument if there is one. */
#include "check.h"

int main(int argc, char **argv)
{
    if (argc > 1)
        cardmatch_seed(strtoull(argv[1], NULL, 10));
    Figure **table = create_figure_table(8, 8);
    if (table == NULL) {
        puts(cardmatch_last_error());
        CHECK_ERROR(create_figure_table(8, 8) == NULL, "CARDMATCH_SEED");
        cardmatch_seed(1);
        next_deal(8, 8);
        return 0;
    }
    for (int i = 0; i < 64; i++)
        print_fig_info(&table[i / 8][i % 8]);
    free_figure_table(table, 8);
    return 0;
}
