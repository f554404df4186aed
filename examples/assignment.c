/* Parts (a), (b) and (c) of the assignment. Run it with `make run`. */
#include <stdio.h>

#include "func1.h"

enum { ROWS = 3, COLS = 4, K = 3 };

static void show_memory(void)
{
    Figure *remembered[K];
    int count = cardmatch_memory_list(remembered, K);
    printf("    memory, oldest first:");
    for (int i = 0; i < count; i++)
        printf("  (%d, %d) = %d", remembered[i]->row, remembered[i]->col, remembered[i]->num);
    printf("\n");
}

static void look_up(int num)
{
    Figure *found = find_pairable_fig(num);
    printf("find %d: ", num);
    if (found != NULL)
        print_fig_info(found);
    else
        printf("not remembered\n");
}

int main(void)
{
    printf("(a) One card\n");
    Figure card = {.row = 1, .col = 3, .num = 7, .revealed = 0};
    print_fig_info(&card);

    printf("\n(b) A %d x %d table\n", ROWS, COLS);
    cardmatch_seed(42); /* without this line, every run deals a new table */
    Figure **table = create_figure_table(ROWS, COLS);
    if (table == NULL) {
        fprintf(stderr, "%s\n", cardmatch_last_error());
        return 1;
    }
    for (int r = 0; r < ROWS; r++)
        for (int c = 0; c < COLS; c++)
            printf("%d%c", get_figure(table, r, c)->num, c + 1 < COLS ? ' ' : '\n');
    if (get_figure(table, ROWS, 0) == NULL)
        printf("refused: %s\n", cardmatch_last_error());

    printf("\n(c) A memory of %d cards\n", K);
    alloc_memory(ROWS, COLS, K);
    for (int r = 0; r < 2; r++) {
        for (int c = 0; c < 2; c++) {
            if (cardmatch_memory_count() == K)
                printf("full, so the next insert evicts the oldest card\n");
            printf("insert ");
            print_fig_info(&table[r][c]);
            mem_insert_fig(&table[r][c]);
            show_memory();
        }
    }
    look_up(table[0][0].num);
    look_up(table[1][0].num);
    printf("delete ");
    print_fig_info(&table[1][0]);
    mem_delete_fig(&table[1][0]);
    show_memory();

    free_memory(ROWS, COLS, K);
    free_figure_table(table, ROWS);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("cannot write the output");
        return 1;
    }
    return 0;
}
