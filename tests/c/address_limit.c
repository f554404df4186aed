/* Run under `ulimit -v` of about 100 MB. */
#include "check.h"

int main(void)
{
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
