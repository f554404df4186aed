/* A stale free, aimed at the very address of a table that is being dealt. It needs glibc. */
#include "check.h"

#include <pthread.h>

enum { ROWS = 101, COLS = 2000 };

void *__libc_malloc(size_t size);

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static Figure **newest;

/* Gives the newest table's address, after changing it if `table` is not NULL. */
static Figure **exchange(Figure **table)
{
    pthread_mutex_lock(&mutex);
    table = newest = table != NULL ? table : newest;
    pthread_mutex_unlock(&mutex);
    return table;
}

/* A table's address is that of its row pointers. */
void *malloc(size_t size)
{
    void *block = __libc_malloc(size);
    if (size == ROWS * sizeof(Figure *))
        exchange(block);
    return block;
}

static void *free_as_soon_as_possible(void *unused)
{
    for (;;) {
        Figure **table = exchange(NULL);
        free_figure_table(table, ROWS);
        if (table != NULL && cardmatch_last_error() == NULL)
            return unused;
    }
}

/* Freed mid-deal, the cards would be unmapped, and the deal would crash. */
int main(void)
{
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, free_as_soon_as_possible, NULL) == 0);
    CHECK_OK(create_figure_table(ROWS, COLS) != NULL);
    CHECK(pthread_join(thread, NULL) == 0);
    return 0;
}
