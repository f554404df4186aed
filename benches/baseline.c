/*
 * The func1.c that a careful student would write instead of linking cardmatch.
 * It has what the driver calls, and no argument checks, locks or error messages.
 */
#include <stdlib.h>

#include "func1.h"

Figure **create_figure_table(int row, int col)
{
    int cards = row * col;
    int *nums = malloc(cards * sizeof *nums);
    for (int i = 0; i < cards; i++)
        nums[i] = i / 2 + 1;
    for (int i = cards - 1; i > 0; i--) {
        int j = rand() % (i + 1), num = nums[i];
        nums[i] = nums[j];
        nums[j] = num;
    }
    Figure **table = malloc(row * sizeof *table);
    for (int r = 0; r < row; r++) {
        table[r] = malloc(col * sizeof **table);
        for (int c = 0; c < col; c++)
            table[r][c] = (Figure){r, c, nums[r * col + c], 0};
    }
    free(nums);
    return table;
}

Figure *get_figure(Figure **table, int row, int col)
{
    return &table[row][col];
}

void free_figure_table(Figure **table, int row)
{
    for (int r = 0; r < row; r++)
        free(table[r]);
    free(table);
}

/* A circular array: `count` cards, the oldest at `head`. */
static Figure **queue;
static int capacity, head, count;

static Figure **nth(int age)
{
    int slot = head + age;
    return &queue[slot < capacity ? slot : slot - capacity];
}

/* `count` if the card is not remembered. */
static int age_of(Figure *fig)
{
    int age = 0;
    while (age < count && *nth(age) != fig)
        age++;
    return age;
}

void alloc_memory(int row, int col, int k)
{
    (void)row, (void)col;
    queue = malloc(k * sizeof *queue);
    capacity = k;
    head = count = 0;
}

void mem_insert_fig(Figure *fig)
{
    if (capacity == 0)
        return;
    if (count == capacity) {
        head = head + 1 < capacity ? head + 1 : 0;
        count--;
    }
    *nth(count++) = fig;
}

Figure *find_pairable_fig(int num)
{
    for (int age = 0; age < count; age++)
        if ((*nth(age))->num == num)
            return *nth(age);
    return NULL;
}

void mem_delete_fig(Figure *fig)
{
    int age = age_of(fig);
    if (age == count)
        return;
    for (count--; age < count; age++)
        *nth(age) = *nth(age + 1);
}

void free_memory(int row, int col, int k)
{
    (void)row, (void)col, (void)k;
    free(queue);
}

/* The cards not yet matched, and where in that list each position's card is. */
static Figure **unmatched;
static int *places, left;

static Figure *pick_unknown(Figure *except)
{
    Figure *card;
    do
        card = unmatched[rand() % left];
    while (card == except || age_of(card) < count);
    return card;
}

static void take(Figure *card, int cols)
{
    int place = places[card->row * cols + card->col];
    Figure *last = unmatched[place] = unmatched[--left];
    places[last->row * cols + last->col] = place;
    card->revealed = 1;
    mem_delete_fig(card);
}

static int64_t play_greedy(int rows, int cols, int k)
{
    Figure **table = create_figure_table(rows, cols);
    int64_t moves = 0;
    alloc_memory(rows, cols, k);
    for (left = 0; left < rows * cols; left++) {
        unmatched[left] = &table[left / cols][left % cols];
        places[left] = left;
    }
    while (left > 0) {
        Figure *first = pick_unknown(NULL), *second = find_pairable_fig(first->num);
        if (second == NULL)
            second = pick_unknown(first);
        moves++;
        if (first->num != second->num) {
            mem_insert_fig(first);
            mem_insert_fig(second);
            first = find_pairable_fig(second->num);
            if (first == NULL || first == second)
                continue;
            moves++;
        }
        take(first, cols);
        take(second, cols);
    }
    free_memory(rows, cols, k);
    free_figure_table(table, rows);
    return moves;
}

/* Always Greedy, on one thread, and only the mean. */
int cardmatch_simulate(int row, int col, int strategy, int k, int64_t games, uint64_t seed,
                       int threads, CardmatchSummary *summary)
{
    int64_t moves = 0;
    (void)strategy, (void)threads;
    srand((unsigned)seed);
    unmatched = malloc(row * col * sizeof *unmatched);
    places = malloc(row * col * sizeof *places);
    for (int64_t game = 0; game < games; game++)
        moves += play_greedy(row, col, k);
    free(unmatched);
    free(places);
    *summary = (CardmatchSummary){.games = games, .mean = (double)moves / games};
    return 0;
}
