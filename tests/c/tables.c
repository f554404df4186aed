/* Creating, indexing and freeing tables. */
#include "check.h"

static void has_each_number_twice_face_down(int rows, int cols)
{
    int pairs = rows * cols / 2;
    int *copies = calloc((size_t)pairs + 1, sizeof *copies);
    Figure **table = create_figure_table(rows, cols);
    CHECK_OK(table != NULL);
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            Figure *card = get_figure(table, r, c);
            CHECK_OK(card == &table[r][c]);
            CHECK(card->row == r && card->col == c && card->revealed == 0);
            CHECK(card->num >= 1 && card->num <= pairs && ++copies[card->num] <= 2);
        }
    }
    SUCCEEDS(free_figure_table(table, rows));
    free(copies);
}

static void bad_sizes_are_refused(void)
{
    CHECK_ERROR(create_figure_table(3, 3) == NULL, "3 x 3 board has an odd number");
    CHECK_ERROR(create_figure_table(0, 4) == NULL, "positive, not 0 x 4");
    CHECK_ERROR(create_figure_table(-2, -2) == NULL, "positive, not -2 x -2");
    CHECK_ERROR(create_figure_table(INT_MIN, 2) == NULL, "positive");
    CHECK_ERROR(create_figure_table(65536, 65536) == NULL, "65536 x 65536 board is too large");
    CHECK_ERROR(create_figure_table(1, CARDMATCH_MAX_CARDS + 2) == NULL, "134217728");
}

static void positions_off_the_board_are_refused(void)
{
    Figure **table = create_figure_table(3, 4);
    CHECK_ERROR(get_figure(table, 3, 0) == NULL, "(3, 0) is off the 3 x 4 board");
    CHECK_ERROR(get_figure(table, 0, 4) == NULL, "(0, 4)");
    CHECK_ERROR(get_figure(table, -1, 0) == NULL, "(-1, 0)");
    CHECK_ERROR(get_figure(table, 1, -1) == NULL, "(1, -1)");
    CHECK_ERROR(get_figure(table, INT_MAX, INT_MIN) == NULL, "off the");
    free_figure_table(table, 3);
}

static void the_caller_may_write_anything(void)
{
    Figure **table = create_figure_table(2, 2);
    Figure *top = table[0];
    table[0] = table[1];
    table[1] = top;
    for (int i = 0; i < 4; i++) {
        memset(&table[i / 2][i % 2], 0xff, sizeof(Figure));
        CHECK_OK(get_figure(table, i / 2, i % 2) == &table[i / 2][i % 2]);
    }
    SUCCEEDS(free_figure_table(table, -99));
}

static void only_live_tables_are_read(void)
{
    Figure card = {0, 0, 1, 0}, *row = &card;
    Figure **live = create_figure_table(2, 2), **freed = create_figure_table(2, 2);
    Figure **strangers[] = {freed, &row, live + 1, (Figure **)(uintptr_t)8};

    SUCCEEDS(free_figure_table(freed, 2));
    for (int i = 0; i < COUNT(strangers); i++) {
        CHECK_ERROR(get_figure(strangers[i], 0, 0) == NULL, "already freed, or did not come from");
        FAILS(free_figure_table(strangers[i], 2), "already freed, or did not come from");
    }
    CHECK_ERROR(get_figure(NULL, 0, 0) == NULL, "table is NULL");
    SUCCEEDS(free_figure_table(NULL, 2));
    SUCCEEDS(free_figure_table(live, 2));
    FAILS(free_figure_table(live, 2), "already freed");
}

static void many_tables_live_at_once(void)
{
    Figure **tables[300];
    for (int i = 0; i < COUNT(tables); i++)
        tables[i] = create_figure_table(2, i + 1);
    for (int turn = 0; turn < COUNT(tables); turn++) {
        int i = turn * 7 % COUNT(tables);
        CHECK_OK(get_figure(tables[i], 1, i) == &tables[i][1][i]);
        CHECK_ERROR(get_figure(tables[i], 1, i + 1) == NULL, "off the");
        SUCCEEDS(free_figure_table(tables[i], 2));
    }
}

static void the_error_is_the_latest_calls(void)
{
    create_figure_table(3, 3);
    CHECK(error_has("odd") && error_has("odd"));
    SUCCEEDS(cardmatch_seed(1));
}

int main(void)
{
    CHECK(cardmatch_last_error() == NULL);
    has_each_number_twice_face_down(1, 2);
    has_each_number_twice_face_down(2, 1);
    has_each_number_twice_face_down(3, 4);
    has_each_number_twice_face_down(50, 31);
    bad_sizes_are_refused();
    positions_off_the_board_are_refused();
    the_caller_may_write_anything();
    only_live_tables_are_read();
    many_tables_live_at_once();
    the_error_is_the_latest_calls();
    return 0;
}
