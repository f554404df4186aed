/* A correct solution with a block for each card, a linked list, and a print_fig_info that knows only two faces. */
#include <stdio.h>
#include <stdlib.h>

typedef struct Figure { int open; int number; int row; int col; } Figure;

static int width;

void print_fig_info(Figure *fig)
{
    if (fig->open == 1)
        printf("(%d, %d) = %d (1)\n", fig->row, fig->col, fig->number);
    else if (fig->open == 0)
        printf("(%d, %d) = %d (0)\n", fig->row, fig->col, fig->number);
}

Figure **create_figure_table(int row, int col)
{
    Figure **table = malloc(row * col * sizeof *table);
    width = col;
    for (int i = 0; i < row * col; i++) {
        table[i] = malloc(sizeof(Figure));
        table[i]->row = i / col;
        table[i]->col = i % col;
        table[i]->number = i / 2 + 1;
        table[i]->open = 0;
    }
    for (int i = row * col - 1; i > 0; i--) {
        int j = rand() % (i + 1), kept = table[i]->number;
        table[i]->number = table[j]->number;
        table[j]->number = kept;
    }
    return table;
}

Figure *get_figure(Figure **table, int row, int col)
{
    return table[row * width + col];
}

void destroy_board(Figure **table, int m, int n)
{
    for (int i = 0; i < m * n; i++)
        free(table[i]);
    free(table);
}

static struct Node { Figure *card; struct Node *next; } *head;
static int room, used;

void alloc_memory(int row, int col, int k)
{
    (void)row; (void)col;
    head = NULL;
    room = k;
    used = 0;
}

static void unlink_node(struct Node **link)
{
    struct Node *node = *link;
    *link = node->next;
    free(node);
    used--;
}

void mem_insert_fig(Figure *fig)
{
    struct Node **link = &head;
    if (used == room)
        unlink_node(&head);
    while (*link != NULL)
        link = &(*link)->next;
    *link = malloc(sizeof **link);
    (*link)->card = fig;
    (*link)->next = NULL;
    used++;
}

Figure *find_pairable_fig(int num)
{
    for (struct Node *node = head; node != NULL; node = node->next)
        if (node->card->number == num)
            return node->card;
    return NULL;
}

void mem_delete_fig(Figure *fig)
{
    struct Node **link = &head;
    while (*link != NULL && (*link)->card != fig)
        link = &(*link)->next;
    if (*link != NULL)
        unlink_node(link);
}

void free_memory(int row, int col, int k)
{
    (void)row; (void)col; (void)k;
    while (head != NULL)
        unlink_node(&head);
}
