/*
 * The assignment's computer player, written on its table and memory functions.
 * Run it with `make player`; CARDMATCH_SEED=1 makes it repeatable.
 */
#include <stdio.h>
#include <stdlib.h>

#include "func1.h"

enum { ROWS = 3, COLS = 4, K = 4 };

static Figure *flip(Figure *card)
{
    card->revealed = 1;
    print_fig_info(card);
    return card;
}

static Figure *any_face_down(Figure **table)
{
    for (;;) {
        int place = rand() % (ROWS * COLS);
        Figure *card = get_figure(table, place / COLS, place % COLS);
        if (!card->revealed)
            return card;
    }
}

int main(void)
{
    Figure **table = create_figure_table(ROWS, COLS);
    if (table == NULL) {
        fprintf(stderr, "%s\n", cardmatch_last_error());
        return 1;
    }
    alloc_memory(ROWS, COLS, K);

    int moves = 0;
    for (int pairs_left = ROWS * COLS / 2; pairs_left > 0; moves++) {
        Figure *first = flip(any_face_down(table));
        /* Not find_pairable_fig(first->num): if `first` is remembered, that can be `first` itself. */
        Figure *partner = cardmatch_find_partner(first);
        Figure *second = flip(partner != NULL ? partner : any_face_down(table));

        if (first->num == second->num) {
            printf("  a pair%s\n", partner != NULL ? ", from memory" : ", by luck");
            mem_delete_fig(first);
            mem_delete_fig(second);
            pairs_left--;
        } else {
            printf("  no match\n");
            mem_insert_fig(first);
            mem_insert_fig(second);
            first->revealed = second->revealed = 0;
        }
    }
    printf("All pairs found in %d moves.\n", moves);

    free_memory(ROWS, COLS, K);
    free_figure_table(table, ROWS);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("cannot write the output");
        return 1;
    }
    return 0;
}
