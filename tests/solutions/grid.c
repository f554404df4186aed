/* A correct solution with bit fields, one block for all cards, and a memory that keeps copies in a grid. */
#include <stdio.h>
#include <stdlib.h>

struct Figure { unsigned hidden : 1, num : 13; unsigned char row; short col; };

void print_fig_info(struct Figure *fig)
{
    printf("(%d, %d) = %d (%d)\n", fig->row, fig->col, fig->num, !fig->hidden);
}

struct Figure **create_figure_table(int row, int col)
{
    struct Figure **table = malloc(row * sizeof *table);
    struct Figure *cards = calloc(row * col, sizeof *cards);
    for (int r = 0; r < row; r++)
        table[r] = cards + r * col;
    for (int i = 0; i < row * col; i++) {
        int place = rand() % (row * col);
        while (cards[place].num != 0)
            place = rand() % (row * col);
        cards[place].num = i / 2 + 1;
        cards[i].row = i / col;
        cards[i].col = i % col;
        cards[i].hidden = 1;
    }
    return table;
}

struct Figure *get_figure(struct Figure **table, int row, int col)
{
    return table[row] + col;
}

void end_round(struct Figure **table)
{
    free(table[0]);
    free(table);
}

static struct Figure *copies;
static long *ages, now;
static int cols, places, room;

void alloc_memory(int row, int col, int k)
{
    cols = col;
    places = row * col;
    room = k;
    copies = calloc(places, sizeof *copies);
    ages = calloc(places, sizeof *ages);
}

void mem_insert_fig(struct Figure *fig)
{
    int used = 0, oldest = -1;
    for (int i = 0; i < places; i++) {
        used += ages[i] != 0;
        if (ages[i] != 0 && (oldest < 0 || ages[i] < ages[oldest]))
            oldest = i;
    }
    if (used == room)
        ages[oldest] = 0;
    copies[fig->row * cols + fig->col] = *fig;
    ages[fig->row * cols + fig->col] = ++now;
}

struct Figure *find_pairable_fig(int num)
{
    for (int i = places - 1; i >= 0; i--)
        if (ages[i] != 0 && copies[i].num == num)
            return &copies[i];
    return NULL;
}

void mem_delete_fig(struct Figure *fig)
{
    ages[fig->row * cols + fig->col] = 0;
}

void free_memory(int row, int col, int k)
{
    (void)row; (void)col; (void)k;
    free(copies);
    free(ages);
}
